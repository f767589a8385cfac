#pragma once

#include "core/bytes/Geometry.h"

// Isometric pixel space: the top corner of cell (0, 0) at height 0 is the origin, and y grows downward.
namespace reliquary::isometric {

inline constexpr int tileSize = 44;
inline constexpr int halfTile = tileSize / 2;
inline constexpr int pixelsPerZ = 4;

constexpr Point topCorner(Point cell, int z)
{
    return {halfTile * (cell.x - cell.y), halfTile * (cell.x + cell.y) - pixelsPerZ * z};
}

/// The top-left corner of a sprite that stands on the cell.
constexpr Point spriteOrigin(Point cell, int z, Size sprite)
{
    const Point corner = topCorner(cell, z);
    return {corner.x - sprite.width / 2, corner.y + tileSize - sprite.height};
}

/// The cell under a pixel, for ground at height z.
constexpr Point cellAt(Point pixel, int z)
{
    const int level = pixel.y + pixelsPerZ * z;
    return {floorDivide(level + pixel.x, tileSize), floorDivide(level - pixel.x, tileSize)};
}

/// How many cells something moves that is dragged so many pixels.
constexpr Point cellsAlong(Point travel)
{
    return cellAt({travel.x, travel.y + halfTile}, 0);
}

/// The pixels that the cells cover at height 0.
inline Rect boundsOf(Rect cells)
{
    return Rect::between(topCorner({cells.x, cells.bottom()}, 0).x, topCorner(cells.origin(), 0).y,
                         topCorner({cells.right(), cells.y}, 0).x,
                         topCorner({cells.right(), cells.bottom()}, 0).y);
}

/// The cells that may lie under the pixels at height 0.
inline Rect cellsUnder(Rect pixels)
{
    return Rect::between(cellAt(pixels.origin(), 0).x, cellAt({pixels.right(), pixels.y}, 0).y,
                         cellAt({pixels.right(), pixels.bottom()}, 0).x + 1,
                         cellAt({pixels.x, pixels.bottom()}, 0).y + 1);
}

} // namespace reliquary::isometric
