#pragma once

#include "core/sample/ultima/LandSet.h"
#include "core/sample/ultima/objects/ItemSet.h"

namespace reliquary::sample {

/// The first of the hues in hues.mul, by their number in the game.
enum class Hue : std::uint16_t { None, Crimson, Marigold, Buttercup, Moss, Cornflower, Violet, Rose };

Bytes encodeTileData(const LandSet& land, const ItemSet& items);
/// The mean color of each tile's art.
Bytes encodeRadarColors(const LandSet& land, const ItemSet& items);
Bytes encodeHues();

} // namespace reliquary::sample
