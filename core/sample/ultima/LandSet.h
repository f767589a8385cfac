#pragma once

#include "core/assets/Image.h"
#include "core/sample/ultima/Terrain.h"

#include <string>

namespace reliquary::sample {

struct LandTile {
    std::string name;
    std::uint64_t flags = 0;
    Image art;
    /// Empty for open water, which never slopes.
    Image texture;
};

/// A tile for each way in which grounds meet on the island.
struct LandSet {
    /// The game does not draw the ids below this.
    static constexpr std::uint16_t firstId = 3;

    /// From `firstId` on.
    std::vector<LandTile> tiles;
    /// Row by row.
    std::vector<std::uint16_t> idOfCell;
};

LandSet drawLand(const Terrain& terrain);

} // namespace reliquary::sample
