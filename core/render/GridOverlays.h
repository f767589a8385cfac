#pragma once

#include "core/assets/Grid.h"

#include <cstring>
#include <map>

// What is drawn over a grid. One unit is one cell, and a cell's corner has the cell's coordinates.
namespace reliquary {

/// A level or upright line along the sides of cells.
struct GridEdge {
    Point from;
    Point to;

    bool operator==(const GridEdge&) const = default;
};

/// Calls `found` with each position in `first` at which the two differ.
template <class Found>
void forEachDifference(std::span<const std::uint8_t> first, std::span<const std::uint8_t> second, Found found)
{
    // Most of a map is alike, and comparing words skips that fastest.
    constexpr std::size_t stride = 8;
    for (std::size_t start = 0; start < first.size(); start += stride) {
        const std::size_t end = std::min(start + stride, first.size());
        if (end - start == stride && std::memcmp(&first[start], &second[start], stride) == 0) {
            continue;
        }
        for (std::size_t at = start; at < end; ++at) {
            if (first[at] != second[at]) {
                found(static_cast<int>(at));
            }
        }
    }
}

/// Row by row, visits each side between two cells of the area that differ.
template <class Visit>
void forEachBorder(const Grid& grid, Rect area, Visit visit)
{
    for (int y = area.y; y < area.bottom() && !area.empty(); ++y) {
        const auto row = grid.row(y).subspan(area.x, area.width);
        if (y > area.y) {
            forEachDifference(row, grid.row(y - 1).subspan(area.x),
                              [&](int at) { visit(GridEdge{{area.x + at, y}, {area.x + at + 1, y}}); });
        }
        forEachDifference(row.subspan(1), row,
                          [&](int at) { visit(GridEdge{{area.x + at + 1, y}, {area.x + at + 1, y + 1}}); });
    }
}

/// With one more cell of 0 on every side, so that a mask has borders along its rim too.
Grid withEmptyRim(const Grid& mask);

/// Around the cells that are not 0, in lines as long as they can be.
std::vector<GridEdge> outlineOf(const Grid& mask);

/// For each value, the cell deepest inside its area. The mean of a crescent's cells would lie outside it.
std::map<std::uint8_t, Point> heartsOf(const Grid& grid);

/// Light from the north-west on an area, as translucent white and black. Level ground is clear, and so are
/// the cells where `water` is not 0.
Image hillShade(const Grid& heights, const Grid& water, Rect area);

} // namespace reliquary
