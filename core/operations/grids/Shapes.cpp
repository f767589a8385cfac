#include "core/operations/grids/Shapes.h"

#include "core/render/Noise.h"

#include <cmath>
#include <limits>
#include <utility>

namespace reliquary {

void appendCell(Spans& spans, Point cell)
{
    if (spans.empty() || spans.back().y != cell.y || spans.back().x + spans.back().length != cell.x) {
        spans.push_back({cell.x, cell.y, 0});
    }
    ++spans.back().length;
}

Spans rectangleCells(Rect rect)
{
    Spans spans;
    for (int y = rect.y; y < rect.bottom(); ++y) {
        spans.push_back({rect.x, y, rect.width});
    }
    return spans;
}

Spans ellipseCells(Rect bounds)
{
    Spans spans;
    for (int row = 0; row < bounds.height; ++row) {
        const double fromMiddle = (2.0 * row + 1) / bounds.height - 1;
        const double reach = bounds.width / 2.0 * std::sqrt(1 - fromMiddle * fromMiddle);
        const int inset =
            std::min(static_cast<int>(std::lround(bounds.width / 2.0 - reach)), (bounds.width - 1) / 2);
        spans.push_back({bounds.x + inset, bounds.y + row, bounds.width - 2 * inset});
    }
    return spans;
}

Spans brushCells(Point center, int size)
{
    return ellipseCells({center.x - (size - 1) / 2, center.y - (size - 1) / 2, size, size});
}

Spans strokeCells(Point from, Point to, int size)
{
    // The swept shape is convex, so each row is one span.
    const Spans brush = brushCells({0, 0}, size);
    const Point travel = to - from;
    const int top = std::min(from.y, to.y);
    std::vector<std::pair<int, int>> rows(brush.size() + std::abs(travel.y),
                                          {std::numeric_limits<int>::max(), std::numeric_limits<int>::min()});
    const int steps = std::max({std::abs(travel.x), std::abs(travel.y), 1});
    for (int step = 0; step <= steps; ++step) {
        const auto along = [&](int distance) {
            return static_cast<int>(std::lround(static_cast<double>(distance) * step / steps));
        };
        const Point center = from + Point{along(travel.x), along(travel.y)};
        for (auto row = rows.begin() + (center.y - top); const Span& span : brush) {
            auto& [first, end] = *row++;
            first = std::min(first, center.x + span.x);
            end = std::max(end, center.x + span.x + span.length);
        }
    }
    Spans spans;
    for (int row = 0; row < std::ssize(rows) && !brush.empty(); ++row) {
        spans.push_back({rows[row].first, top + brush.front().y + row, rows[row].second - rows[row].first});
    }
    return spans;
}

Spans pathCells(std::span<const Point> path, int brushSize)
{
    Point from = path.front();
    Spans spans;
    for (const Point to : path) {
        if (to != from) {
            std::ranges::copy(strokeCells(std::exchange(from, to), to, brushSize), std::back_inserter(spans));
        }
    }
    return spans.empty() ? brushCells(from, brushSize) : spans;
}

Spans boxCells(std::span<const Point> path, int /*brushSize*/)
{
    return rectangleCells(Rect::spanning(path.front(), path.back()));
}

Spans ovalCells(std::span<const Point> path, int /*brushSize*/)
{
    return ellipseCells(Rect::spanning(path.front(), path.back()));
}

Spans lassoCells(std::span<const Point> path)
{
    // For each row, where the path crosses it, and whether downward. A loop that is drawn twice stays full.
    std::map<int, std::vector<std::pair<double, int>>> crossings;
    Point from = path.back();
    for (const Point to : path) {
        for (int y = std::min(from.y, to.y); y < std::max(from.y, to.y); ++y) {
            const double along = static_cast<double>(y - from.y) / (to.y - from.y);
            crossings[y].emplace_back(from.x + along * (to.x - from.x), to.y > from.y ? 1 : -1);
        }
        from = to;
    }
    Spans spans = pathCells(path, 1);
    std::ranges::copy(strokeCells(path.back(), path.front(), 1), std::back_inserter(spans));
    for (auto& [y, row] : crossings) {
        std::ranges::sort(row);
        int winding = 0;
        for (std::size_t index = 0; index + 1 < row.size(); ++index) {
            winding += row[index].second;
            const int left = static_cast<int>(std::ceil(row[index].first));
            if (const int right = static_cast<int>(std::floor(row[index + 1].first));
                winding != 0 && left <= right) {
                spans.push_back({left, y, right - left + 1});
            }
        }
    }
    return spans;
}

Spans scatteredCells(const Spans& spans, double share, int seed)
{
    Spans hit;
    for (const Span& span : spans) {
        forEachPoint({span.x, span.y, span.length, 1}, [&](Point cell) {
            if (chance(cell.x, cell.y, seed) < share) {
                appendCell(hit, cell);
            }
        });
    }
    return hit;
}

Point constrained(Point from, Point to, bool mayBeStraight)
{
    const Point travel = to - from;
    const int longer = std::max(std::abs(travel.x), std::abs(travel.y));
    const auto along = [&](int distance) {
        return mayBeStraight && 2 * std::abs(distance) < longer ? 0 : distance < 0 ? -longer : longer;
    };
    return from + Point{along(travel.x), along(travel.y)};
}

Spans connectedCells(const Grid& grid, Point start)
{
    Spans spans;
    if (!grid.size().contains(start)) {
        return spans;
    }
    Grid reached(grid.size(), 0);
    const auto isOpen = [&](Point cell) {
        return grid.size().contains(cell) && reached.at(cell) == 0 && grid.at(cell) == grid.at(start);
    };
    for (std::vector<Point> seeds{start}; !seeds.empty();) {
        Point cell = seeds.back();
        seeds.pop_back();
        while (isOpen(cell) && isOpen(cell - Point{1, 0})) {
            --cell.x;
        }
        const int left = cell.x;
        for (; isOpen(cell); ++cell.x) {
            reached.at(cell) = 1;
            for (const Point beside : {Point{cell.x, cell.y - 1}, Point{cell.x, cell.y + 1}}) {
                if (isOpen(beside) && (cell.x == left || !isOpen(beside - Point{1, 0}))) {
                    seeds.push_back(beside);
                }
            }
        }
        if (cell.x > left) {
            spans.push_back({left, cell.y, cell.x - left});
        }
    }
    return spans;
}

Spans cellsOfValue(const Grid& grid, std::uint8_t value)
{
    Spans spans;
    forEachPoint(Rect::of(grid.size()), [&](Point cell) {
        if (grid.at(cell) == value) {
            appendCell(spans, cell);
        }
    });
    return spans;
}

GridPatch differenceOf(const Grid& before, const Grid& after)
{
    GridPatch patch;
    for (int y = 0; y < after.size().height; ++y) {
        forEachDifference(before.row(y), after.row(y),
                          [&](int x) { appendCell(patch[after.at({x, y})], {x, y}); });
    }
    return patch;
}

Spans clipped(const Spans& spans, Rect bounds)
{
    Spans inside;
    for (const Span& span : spans) {
        if (const Rect part = Rect{span.x, span.y, span.length, 1}.intersected(bounds); !part.empty()) {
            inside.push_back({part.x, part.y, part.width});
        }
    }
    return inside;
}

Rect boundsOf(const Spans& spans)
{
    Rect bounds;
    for (const Span& span : spans) {
        bounds = bounds.united({span.x, span.y, span.length, 1});
    }
    return bounds;
}

Rect widened(Rect cells, int margin)
{
    return Rect::between(cells.x - margin, cells.y - margin, cells.right() + margin, cells.bottom() + margin);
}

} // namespace reliquary
