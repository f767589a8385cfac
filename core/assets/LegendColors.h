#pragma once

#include "core/assets/Grid.h"

#include <array>

namespace reliquary {

enum class LegendColors { Screen, Exchange };

/// A color for each cell value. Values outside the legend get their own shade of magenta.
std::array<Color, 256> paletteOf(const Legend& legend, LegendColors colors);

} // namespace reliquary
