#include "core/sample/morrowind/meshes/Smithy.h"

#include "core/bytes/Lists.h"
#include "core/sample/drawing/Vector.h"

namespace reliquary::sample {
namespace {

constexpr auto wholeTurn = static_cast<float>(fullTurn);
/// The side of a texture on the figure, who is 130 tall.
constexpr float swatchSide = 8;

float shareAt(int step, int steps)
{
    return static_cast<float>(step) / static_cast<float>(steps);
}

/// A Catmull-Rom spline through `count` points, at a place from 0 to 1.
template <class PointAt>
Vec3 splineThrough(int count, float place, PointAt pointAt)
{
    const float scaled = place * static_cast<float>(count - 1);
    const int first = std::min(static_cast<int>(scaled), count - 2);
    const float t = scaled - static_cast<float>(first);
    const Vec3 from = pointAt(first);
    const Vec3 to = pointAt(first + 1);
    const Vec3 leaving = first > 0 ? (to - pointAt(first - 1)) * 0.5F : to - from;
    const Vec3 arriving = first + 2 < count ? (pointAt(first + 2) - from) * 0.5F : to - from;
    return from + (to - from) * (t * t * (3 - 2 * t)) + leaving * (t * (t - 1) * (t - 1)) +
           arriving * (t * t * (t - 1));
}

/// Even, so that a keel gets a column of its own.
int columnsFor(const Hoop& hoop, HoopArc arc)
{
    const float whole = hoop.pleats > 0 ? 48 : hoop.halfWidth > 5 ? 14 : 8;
    return 2 * std::max(static_cast<int>(whole * (arc.to - arc.from)), 3);
}

} // namespace

Vec3 Hoop::at(float turns) const
{
    constexpr float keelReach = 0.2F;
    constexpr float foldsInTurn = 16;
    const float nearness = std::max(1 - std::abs(turns) / keelReach, 0.0F);
    const float point = nearness * nearness;
    const float angle = wholeTurn * turns;
    const float fold = pleats * cosine(foldsInTurn * angle);
    return center + Vec3{-sine(angle) * (halfWidth + fold), cosine(angle) * (halfDepth + fold) + keel * point,
                         -dip * point};
}

void Smithy::sheet(Stuff stuff, int columns, int rows, const std::function<Vec3(float, float)>& surface)
{
    MeshShape& shape = m_shapes[stuff];
    shape.coordinateSets.resize(1);
    const int first = static_cast<int>(shape.positions.size());
    const auto number = [&](int column, int row) {
        return static_cast<std::uint16_t>(first + row * (columns + 1) + column);
    };
    const auto point = [&](int column, int row) { return shape.positions[number(column, row)]; };
    forEachPoint({0, 0, columns + 1, rows + 1}, [&](Point at) {
        shape.positions.push_back(m_placement.ofPoint(surface(shareAt(at.x, columns), shareAt(at.y, rows))));
    });

    float width = 0;
    for (int column = 0; column < columns; ++column) {
        width += (point(column + 1, rows / 2) - point(column, rows / 2)).length();
    }
    const bool isClosed = (point(0, rows / 2) - point(columns, rows / 2)).length() < 0.01F;
    const float repeats = std::max(std::round(width / swatchSide), 1.0F);
    float height = 0;
    for (int row = 0; row <= rows; ++row) {
        height += (point(0, row) - point(0, std::max(row - 1, 0))).length();
        for (int column = 0; column <= columns; ++column) {
            const int before = column > 0 ? column - 1 : isClosed ? columns - 1 : 0;
            const int after = column < columns ? column + 1 : isClosed ? 1 : columns;
            const int below = std::max(row - 1, 0);
            const int above = std::min(row + 1, rows);
            // A row that has shrunk to a point has no direction of its own.
            const Vec3 across =
                point(after, below) - point(before, below) + point(after, above) - point(before, above);
            shape.normals.push_back(across.cross(point(column, above) - point(column, below)).unit());
            shape.coordinateSets[0].push_back({repeats * shareAt(column, columns), -height / swatchSide});
            if (row < rows && column < columns) {
                shape.faces.push_back(
                    {number(column, row), number(column + 1, row), number(column + 1, above)});
                shape.faces.push_back(
                    {number(column, row), number(column + 1, above), number(column, above)});
            }
        }
    }
}

void Smithy::shell(Stuff stuff, const std::vector<Hoop>& hoops, HoopArc arc)
{
    const int count = static_cast<int>(hoops.size());
    sheet(stuff, columnsFor(hoops.front(), arc), 2 * (count - 1), [&](float along, float up) {
        return splineThrough(count, up,
                             [&](int at) { return hoops[at].at(std::lerp(arc.from, arc.to, along)); });
    });
}

void Smithy::plate(const std::vector<Hoop>& hoops, HoopArc arc)
{
    shell(Stuff::Main, hoops, arc);
    rim(hoops.front(), arc);
}

void Smithy::rod(Stuff stuff, const std::vector<Vec3>& points, float radius, bool tapers)
{
    const int count = static_cast<int>(points.size());
    // Many points are a curve already.
    const int steps = count > 6 ? count - 1 : 4 * (count - 1);
    std::vector<Vec3> path;
    for (int step = 0; step <= steps; ++step) {
        path.push_back(splineThrough(count, shareAt(step, steps), [&](int at) { return points[at]; }));
    }
    // Each cross section takes over from the one before, so that the rod does not twist.
    std::vector<Transform> sections;
    Vec3 side{0.8F, 0.5F, 0.33F};
    for (int step = 0; step <= steps; ++step) {
        const Vec3 ahead = (path[std::min(step + 1, steps)] - path[std::max(step - 1, 0)]).unit();
        side = (side - ahead * side.dot(ahead)).unit();
        const float size = tapers ? radius * sine(wholeTurn / 2 * shareAt(step, steps)) : radius;
        sections.push_back({side * size, ahead.cross(side) * size, ahead, path[step]});
    }
    sheet(stuff, radius < 0.6F ? 4 : 8, steps, [&](float around, float along) {
        return sections[std::lround(along * static_cast<float>(steps))].ofPoint(
            {cosine(wholeTurn * around), sine(wholeTurn * around), 0});
    });
}

void Smithy::rim(const Hoop& hoop, HoopArc arc, float radius)
{
    const int columns = columnsFor(hoop, arc);
    std::vector<Vec3> points;
    for (int column = 0; column <= columns; ++column) {
        points.push_back(hoop.at(std::lerp(arc.from, arc.to, shareAt(column, columns))));
    }
    rod(Stuff::Trim, points, radius);
}

void Smithy::ball(Stuff stuff, Vec3 center, Vec3 radii)
{
    const int rows = radii.length() < 1 ? 3 : 7;
    sheet(stuff, 2 * rows, rows, [&](float around, float up) {
        const float girth = sine(wholeTurn / 2 * up);
        return Hoop{center, radii.x * girth, radii.y * girth}.at(around) -
               Vec3{0, 0, radii.z * cosine(wholeTurn / 2 * up)};
    });
}

void Smithy::studs(Stuff stuff, const Hoop& hoop, int count, HoopArc arc)
{
    for (int stud = 0; stud < count; ++stud) {
        ball(stuff, hoop.at(std::lerp(arc.from, arc.to, shareAt(2 * stud + 1, 2 * count))),
             {0.4F, 0.4F, 0.4F});
    }
}

void Smithy::sun(Vec3 center, float radius)
{
    constexpr int rays = 12;
    for (int ray = 0; ray < rays; ++ray) {
        const float angle = wholeTurn * shareAt(ray, rays);
        const Vec3 outward = Vec3{sine(angle), -0.12F, cosine(angle)} * (ray % 2 == 0 ? 1 : 0.72F);
        rod(Stuff::Trim, {center, center + outward * radius}, radius / 11, true);
    }
    ball(Stuff::Trim, center, Vec3{1, 0.55F, 1} * (radius / 3));
}

Mesh Smithy::mesh(const Livery& livery) const
{
    // The game does not draw a shape that is called "shadow".
    constexpr std::array names{"Main", "Trim", "Cloth", "Mail", "Leather", "Dark"};
    return {mapped(m_shapes, [&](const auto& made) {
        MeshShape shape = made.second;
        shape.name = names.at(static_cast<std::size_t>(made.first));
        shape.material = materialOf(made.first, livery);
        return shape;
    })};
}

Transform leaning(Vec3 pivot, float radians)
{
    return {{cosine(radians), 0, -sine(radians)}, {0, 1, 0}, {sine(radians), 0, cosine(radians)}, pivot};
}

} // namespace reliquary::sample
