#pragma once

#include "core/sample/drawing/Vector.h"

// Randomness as a function of place. With no generator state, neither the order of calls nor the standard
// library can change the sample. Each function gives values from 0 up to 1.
namespace reliquary::sample {

/// Unrelated to the value at any other place or seed.
double chance(int x, int y, int seed);

/// Rolls smoothly, with features about one unit across. Ignores z.
double noise(Vector place, int seed);
/// Repeats after `period` units each way, so that tiles meet without a seam.
double tilingNoise(Vector place, int period, int seed);
/// Noise with ever finer detail on top, like a coastline. The largest features are about `size` across.
double fractalNoise(Vector place, double size, int octaves, int seed);

} // namespace reliquary::sample
