#pragma once

#include "core/sample/SampleFiles.h"

namespace reliquary::sample {

/// The palette, the ground and flats of every climate, an animated fire, a banner and two skies.
Files provinceArtwork();

} // namespace reliquary::sample
