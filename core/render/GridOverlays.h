#pragma once

#include "core/assets/Grid.h"

#include <map>

// What is drawn over a grid. One unit is one cell, and a cell's corner has the cell's coordinates.
namespace reliquary {

/// A level or upright line along the sides of cells.
struct GridEdge {
    Point from;
    Point to;

    bool operator==(const GridEdge&) const = default;
};

/// With one more cell of 0 on every side, so that a mask has borders along its rim too.
Grid withEmptyRim(const Grid& mask);

/// Around the cells that are not 0, in lines as long as they can be.
std::vector<GridEdge> outlineOf(const Grid& mask);

/// Some cells on a screen: the pixel at which each of their columns and rows starts, and the last one ends.
struct CellPixels {
    Rect cells;
    std::vector<int> columns;
    std::vector<int> rows;

    /// Of a picture that holds their borders.
    Size sizeWith(int lineWidth) const
    {
        return {columns.back() - columns.front() + lineWidth, rows.back() - rows.front() + lineWidth};
    }
};

/// Sets the pixels along the sides between those of the cells that differ. `pixels` are of the size for that
/// width.
void drawBorders(std::span<Color> pixels, const Grid& grid, const CellPixels& place, int lineWidth,
                 Color color);

/// For each value, the cell deepest inside its area. The mean of a crescent's cells would lie outside it.
std::map<std::uint8_t, Point> heartsOf(const Grid& grid);

/// Light from the north-west on an area, as translucent white and black. Level ground is clear, and so are
/// the cells where `water` is not 0.
Image hillShade(const Grid& heights, const Grid& water, Rect area);

} // namespace reliquary
