#include "core/render/GridOverlays.h"

#include <array>
#include <cmath>

namespace reliquary {
namespace {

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

/// How many steps each cell lies from another value or the rim, up to 255.
Grid depthsOf(const Grid& grid)
{
    const Size size = grid.size();
    Grid depths(size, 255);
    const auto relax = [&](Point cell, Point step) {
        const Point neighbour = cell + step;
        const bool isAlike = size.contains(neighbour) && grid.at(neighbour) == grid.at(cell);
        const int depth = isAlike ? depths.at(neighbour) + 1 : 0;
        depths.at(cell) = static_cast<std::uint8_t>(std::min<int>(depths.at(cell), depth));
    };
    forEachPoint(Rect::of(size), [&](Point cell) {
        relax(cell, {-1, 0});
        relax(cell, {0, -1});
    });
    for (int y = size.height - 1; y >= 0; --y) {
        for (int x = size.width - 1; x >= 0; --x) {
            relax({x, y}, {1, 0});
            relax({x, y}, {0, 1});
        }
    }
    return depths;
}

/// Of the sum of two differences in height.
constexpr int steepestRise = 2 * 255;

/// From the steepest fall to the steepest rise.
std::array<Color, 2 * steepestRise + 1> shadesOfRises()
{
    // The shade levels off, so that one freak height neither blots out the map nor flattens the rest.
    constexpr double halfShadeSlope = 7;
    constexpr double darkest = 170;
    constexpr double lightest = 130;
    std::array<Color, 2 * steepestRise + 1> shades{};
    for (int rise = -steepestRise; rise <= steepestRise; ++rise) {
        const double strength = std::abs(rise) / (std::abs(rise) + halfShadeSlope);
        shades[steepestRise + rise] = rise > 0 ? rgba(255, 255, 255, static_cast<int>(lightest * strength))
                                               : rgba(0, 0, 0, static_cast<int>(darkest * strength));
    }
    return shades;
}

} // namespace

Grid withEmptyRim(const Grid& mask)
{
    Grid padded({mask.size().width + 2, mask.size().height + 2}, 0);
    for (int y = 0; y < mask.size().height; ++y) {
        std::ranges::copy(mask.row(y), padded.row(y + 1).begin() + 1);
    }
    return padded;
}

std::vector<GridEdge> outlineOf(const Grid& mask)
{
    constexpr Point rim{1, 1};
    const Grid padded = withEmptyRim(mask);
    std::vector<GridEdge> edges;
    std::vector<std::vector<GridEdge>> columns(padded.size().width);
    forEachBorder(padded, Rect::of(padded.size()), [&](GridEdge side) {
        std::vector<GridEdge>& line = side.from.y == side.to.y ? edges : columns[side.from.x];
        if (!line.empty() && line.back().to == side.from - rim) {
            line.back().to = side.to - rim;
        } else {
            line.push_back({side.from - rim, side.to - rim});
        }
    });
    for (const std::vector<GridEdge>& column : columns) {
        edges.insert(edges.end(), column.begin(), column.end());
    }
    return edges;
}

void drawBorders(std::span<Color> pixels, const Grid& grid, const CellPixels& place, int lineWidth,
                 Color color)
{
    const int stride = place.sizeWith(lineWidth).width;
    const auto pixelOf = [&place](Point corner) {
        return Point{place.columns[corner.x - place.cells.x] - place.columns.front(),
                     place.rows[corner.y - place.cells.y] - place.rows.front()};
    };
    forEachBorder(grid, place.cells, [=](GridEdge side) {
        const Point from = pixelOf(side.from);
        const Point to = pixelOf(side.to);
        forEachPoint(Rect::between(from.x, from.y, to.x + lineWidth, to.y + lineWidth),
                     [=](Point pixel) { pixels[pixel.y * stride + pixel.x] = color; });
    });
}

std::map<std::uint8_t, Point> heartsOf(const Grid& grid)
{
    const Grid depths = depthsOf(grid);
    std::array<int, 256> deepest{};
    deepest.fill(-1);
    std::map<std::uint8_t, Point> hearts;
    forEachPoint(Rect::of(grid.size()), [&](Point cell) {
        const std::uint8_t value = grid.at(cell);
        if (const int depth = depths.at(cell); depth > deepest[value]) {
            deepest[value] = depth;
            hearts[value] = cell;
        }
    });
    return hearts;
}

Image hillShade(const Grid& heights, const Grid& water, Rect area)
{
    static const auto shades = shadesOfRises();
    const Point last{heights.size().width - 1, heights.size().height - 1};
    Image shade(area.size());
    for (int y = area.y; y < area.bottom(); ++y) {
        const auto north = heights.row(std::max(y - 1, 0));
        const auto here = heights.row(y);
        const auto south = heights.row(std::min(y + 1, last.y));
        const auto isWet = water.row(y);
        const auto shaded = shade.row(y - area.y);
        for (int x = area.x; x < area.right(); ++x) {
            const int rise = here[std::min(x + 1, last.x)] - here[std::max(x - 1, 0)] + south[x] - north[x];
            shaded[x - area.x] = isWet[x] != 0 ? transparent : shades[steepestRise + rise];
        }
    }
    return shade;
}

} // namespace reliquary
