#pragma once

#include "core/bytes/Geometry.h"

#include <vector>

namespace reliquary::sample {

enum class Ground { Sea, Shallows, Sand, Grass, Forest, Rock, Snow, Dirt, Cobbles, Furrows };

inline constexpr Size islandSize{256, 256};
inline constexpr Point villageSquare{126, 126};
/// Fenced and ploughed.
inline constexpr Rect villageField{127, 134, 5, 5};
/// A level clearing at the end of the north road.
inline constexpr Point stoneCircle{152, 78};

/// The island's ground and height at the top corner of each cell.
class Terrain {
public:
    struct Corner {
        Ground ground = Ground::Sea;
        int z = 0;
    };

    Terrain();

    /// A cell outside gives the nearest one inside.
    Corner at(Point cell) const;
    /// Whether all four corners of the cell have that ground.
    bool isAll(Point cell, Ground ground) const;

private:
    std::vector<Corner> m_corners;
};

} // namespace reliquary::sample
