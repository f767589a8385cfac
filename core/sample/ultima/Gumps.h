#pragma once

#include "core/assets/Image.h"

namespace reliquary::sample {

/// Panels, a scroll, a book, buttons and bars, by id. A pressed button follows its raised one.
std::vector<Image> drawGumps();

} // namespace reliquary::sample
