#pragma once

#include "core/assets/Image.h"
#include "core/sample/drawing/Vector.h"

#include <functional>

namespace reliquary::sample {

/// The color of a material at a place, before lighting. Transparent cuts a hole.
using Paint = std::function<Color(Vector)>;

Color toned(Color color, double brightness);
/// `amount` is kept within 0 and 1.
Color blended(Color from, Color to, double amount);

Paint plain(Color color);
/// Blotches about `size` across, whose brightness varies by `contrast` in all.
Paint mottled(Color color, double size, double contrast);

/// The brightness of staggered blocks one unit wide and high, with dark joints: masonry, shingles, scales.
/// The pattern repeats after `period` blocks.
double blockwork(Vector place, int period);

} // namespace reliquary::sample
