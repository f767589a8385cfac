#pragma once

#include "core/bytes/Geometry.h"

namespace reliquary::sample {

/// The invented province's height at a map pixel: below 0 under the sea, and about 1 on the highest peaks.
/// Every Daggerfall file of the sample follows from it, so that they agree on the coast.
double provinceHeight(Point pixel);

} // namespace reliquary::sample
