#pragma once

#include "core/sample/ultima/Buildings.h"
#include "core/sample/ultima/Furnishings.h"
#include "core/sample/ultima/Plants.h"
#include "core/sample/ultima/Tables.h"

namespace reliquary::sample {

/// Everything that can stand on the island.
struct Props {
    Plants plants;
    Furnishings furnishings;
    Buildings buildings;
    Multi boat;
};

struct Placement {
    ItemId item = 0;
    Point cell;
    int z = 0;
    Hue hue = Hue::None;
};

/// The village as planned, and around it whatever grows on each ground.
std::vector<Placement> placeScenery(const Terrain& terrain, const Props& props);

} // namespace reliquary::sample
