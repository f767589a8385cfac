#include "core/operations/world/WorldGesture.h"

#include "core/bytes/Lists.h"
#include "core/operations/records/Editing.h"
#include "core/operations/world/terrain/TerrainPainting.h"
#include "core/render/GridOverlays.h"
#include "core/render/Isometric.h"

namespace reliquary {

struct WorldSketch {
    Rect cells;
    Placements ghost;
    /// Those of the cells that are covered, unless all are.
    Spans covered;
};

/// A gesture in cells.
struct Tracing {
    const Snapshot& snapshot;
    const WorldCollection& world;
    const WorldGesture& gesture;
    Point first = cellAt(gesture.path.front());
    Point last = cellAt(gesture.path.back());

    bool isIsometric() const { return gesture.view == WorldView::Isometric; }
    int heightAt(Point cell) const { return world.heightAt(snapshot, cell); }
    int step() const { return std::max(1, std::abs(gesture.z)); }
    Point grip() const { return gesture.carried.cells.middle(); }
    Landing landing(Point from) const { return {last - from, gesture.z, gesture.footing}; }
    /// A multi has no heights of its own to keep, so with that footing its origin is on the ground.
    Landing stampLanding() const
    {
        return {last, gesture.z + (gesture.footing == Footing::Keep ? heightAt(last) : 0), gesture.footing};
    }

    Clipping stamp() const
    {
        return clipStamp(*world.traits(snapshot), shifted(gesture.stamp(snapshot), {}, 0, gesture.hue));
    }

    /// On the floor or table that is pointed at, or that what is pointed at stands on; else on the land.
    Placement placed() const
    {
        const auto object =
            isIsometric() ? world.objectAt(snapshot, gesture.path.back(), gesture.options) : std::nullopt;
        std::optional<int> surface;
        if (object || !isIsometric()) {
            surface = surfaceAt(snapshot, world, object ? object->cell : last,
                                object ? object->z : gesture.options.ceiling);
        }
        const Point cell = object && surface ? object->cell : last;
        const int z = surface ? *surface : Relief(snapshot, world, Rect::at(cell, {1, 1})).standingAt(cell);
        return {gesture.item, cell, z + gesture.z, gesture.hue};
    }

    Point cellAt(Point pixel) const
    {
        return isIsometric() ? world.groundAt(snapshot, pixel).value_or(isometric::cellAt(pixel, 0)) : pixel;
    }

    Spans covered() const
    {
        const auto cells = mapped(gesture.path, [this](Point pixel) { return cellAt(pixel); });
        return clipped(gesture.coverage(cells, gesture.brushSize), Rect::of(world.size()));
    }

    Result<Outcome> sculpted(Sculpting how, int z) const
    {
        return sculpt(snapshot, world, covered(), how, z, gesture.carrying);
    }

    std::optional<Placement> grabbed() const
    {
        if (!isIsometric()) {
            fail("single statics can be picked in the isometric view only");
        }
        return world.objectAt(snapshot, gesture.path.front(), gesture.options);
    }

    Point pixelOf(Point corner) const
    {
        return isIsometric() ? isometric::topCorner(corner, heightAt(corner)) : corner;
    }

    /// It follows the ground from corner to corner.
    std::vector<Point> lineAlong(GridEdge edge) const
    {
        const Point step{edge.to.x > edge.from.x ? 1 : 0, edge.to.y > edge.from.y ? 1 : 0};
        std::vector<Point> pixels;
        for (Point corner = edge.from; corner != edge.to; corner = isIsometric() ? corner + step : edge.to) {
            pixels.push_back(pixelOf(corner));
        }
        pixels.push_back(pixelOf(edge.to));
        return pixels;
    }
};

namespace {

/// As far as a ghost is drawn.
Rect ghostReach(Point cell)
{
    return widened(Rect::at(cell, {1, 1}), 48);
}

/// Around the sketched cells, and not between them.
std::vector<GridEdge> rimOf(const WorldSketch& sketch)
{
    if (const Rect all = sketch.cells; sketch.covered.empty()) {
        const Point corner{all.right(), all.bottom()};
        return all.empty() ? std::vector<GridEdge>()
                           : std::vector<GridEdge>{{all.origin(), {corner.x, all.y}},
                                                   {{corner.x, all.y}, corner},
                                                   {{all.x, corner.y}, corner},
                                                   {all.origin(), {all.x, corner.y}}};
    }
    Spans spans = sketch.covered;
    std::ranges::sort(spans, {}, [](const Span& span) { return std::pair(span.y, span.x); });
    std::vector<GridEdge> edges;
    // Between two rows, the rim starts or stops wherever a run of cells in either does.
    std::map<int, std::vector<int>> turns;
    for (auto next = spans.begin(); next != spans.end();) {
        const Span first = *next;
        int end = first.x;
        for (; next != spans.end() && next->y == first.y && next->x <= end; ++next) {
            end = std::max(end, next->x + next->length);
        }
        for (const int x : {first.x, end}) {
            edges.push_back({{x, first.y}, {x, first.y + 1}});
            turns[first.y].push_back(x);
            turns[first.y + 1].push_back(x);
        }
    }
    for (auto& [y, columns] : turns) {
        std::ranges::sort(columns);
        for (std::size_t index = 0; index < columns.size(); index += 2) {
            if (columns[index] != columns[index + 1]) {
                edges.push_back({{columns[index], y}, {columns[index + 1], y}});
            }
        }
    }
    return edges;
}

WorldSketch sketchCovered(const Tracing& at)
{
    Spans spans = at.covered();
    const Rect bounds = boundsOf(spans);
    return {bounds, {}, spans == rectangleCells(bounds) ? Spans() : std::move(spans)};
}

WorldSketch sketchSelection(const Tracing& at)
{
    // A building's far walls are hidden, so no drag can be sure of them.
    const auto object = at.isIsometric() && at.first == at.last ? at.grabbed() : std::nullopt;
    return {object ? footprintAt(at.snapshot, at.world, object->cell) : boundsOf(at.covered())};
}

WorldSketch sketchLanding(const Tracing& at, const Clipping& clipping, Landing landing)
{
    const Rect cells = clipping.piece.cells;
    return {Rect::at(cells.origin() + landing.offset, cells.size()),
            at.isIsometric() ? landedObjects(at.snapshot, at.world, clipping, landing) : Placements()};
}

WorldSketch sketchPlaced(const Tracing& at)
{
    if (at.gesture.stamp) {
        return sketchLanding(at, at.stamp(), at.stampLanding());
    }
    const Placement object = at.placed();
    return {Rect::at(object.cell, {1, 1}), {object}};
}

WorldSketch sketchScattered(const Tracing& at)
{
    WorldSketch sketch = sketchCovered(at);
    if (at.isIsometric()) {
        sketch.ghost = scatteredObjects(at.snapshot, at.world, clipped(at.covered(), ghostReach(at.last)),
                                        at.gesture.scatter);
    }
    return sketch;
}

WorldSketch sketchPasted(const Tracing& at)
{
    const auto& copied = at.gesture.clipboard;
    return copied ? sketchLanding(at, *copied, at.landing(copied->piece.cells.origin())) : WorldSketch();
}

WorldSketch sketchCarried(const Tracing& at)
{
    const ObjectArea area = at.gesture.carried;
    return sketchLanding(at,
                         at.isIsometric() ? clipObjects(at.snapshot, at.world, area) : Clipping{{area.cells}},
                         at.landing(at.grip()));
}

/// What becomes of the object where a gesture starts, if anything.
using ObjectChange = std::optional<Placement> (*)(Placement, const WorldGesture&);

template <ObjectChange Change>
Result<Outcome> changeGrabbed(const Tracing& at)
{
    const auto object = at.grabbed();
    return object ? changeObject(at.snapshot, at.world, *object, Change(*object, at.gesture)) : Outcome{};
}

template <ObjectChange Change>
WorldSketch sketchGrabbed(const Tracing& at)
{
    const auto object = at.grabbed();
    if (!object) {
        return {};
    }
    const Placement ghost = Change(*object, at.gesture).value_or(*object);
    return {Rect::at(ghost.cell, {1, 1}), {ghost}};
}

std::optional<Placement> movedObject(Placement object, const WorldGesture& gesture)
{
    // It follows the cursor at its own height, wherever on its picture it was grabbed.
    object.cell = object.cell + isometric::cellsAlong(gesture.path.back() - gesture.path.front());
    object.z += gesture.z;
    return object;
}

std::optional<Placement> huedObject(Placement object, const WorldGesture& gesture)
{
    object.hue = gesture.hue;
    return object;
}

std::optional<Placement> erasedObject(Placement /*object*/, const WorldGesture& /*gesture*/)
{
    return std::nullopt;
}

} // namespace

const WorldEffect WorldEffect::paint{
    [](const Tracing& at) { return paintArea(at.snapshot, at.world, at.covered(), at.gesture.tile); },
    sketchCovered};
const WorldEffect WorldEffect::paintTerrain{[](const Tracing& at) {
                                                return reliquary::paintTerrain(
                                                    at.snapshot, at.world, *at.gesture.rules, at.covered(),
                                                    at.gesture.terrain);
                                            },
                                            sketchCovered};
const WorldEffect WorldEffect::fill{
    [](const Tracing& at) { return fillGround(at.snapshot, at.world, at.last, at.gesture.tile); },
    [](const Tracing& at) { return WorldSketch{Rect::at(at.last, {1, 1})}; }};
const WorldEffect WorldEffect::raise{
    [](const Tracing& at) { return at.sculpted(Sculpting::Raise, at.step()); }, sketchCovered};
const WorldEffect WorldEffect::lower{
    [](const Tracing& at) { return at.sculpted(Sculpting::Raise, -at.step()); }, sketchCovered};
const WorldEffect WorldEffect::level{
    [](const Tracing& at) { return at.sculpted(Sculpting::Level, at.heightAt(at.first)); }, sketchCovered};
const WorldEffect WorldEffect::smooth{[](const Tracing& at) { return at.sculpted(Sculpting::Smooth, 0); },
                                      sketchCovered};

const WorldEffect WorldEffect::select{[](const Tracing& /*at*/) { return Result<Outcome>(); },
                                      sketchSelection};
const WorldEffect WorldEffect::place{
    [](const Tracing& at) {
        return at.gesture.stamp ? stampObjects(at.snapshot, at.world, at.stamp(), at.stampLanding())
                                : placeObjects(at.snapshot, at.world, {at.placed()});
    },
    sketchPlaced};
const WorldEffect WorldEffect::scatter{
    [](const Tracing& at) { return scatterObjects(at.snapshot, at.world, at.covered(), at.gesture.scatter); },
    sketchScattered};
const WorldEffect WorldEffect::move{changeGrabbed<movedObject>, sketchGrabbed<movedObject>};
const WorldEffect WorldEffect::hue{changeGrabbed<huedObject>, sketchGrabbed<huedObject>};
const WorldEffect WorldEffect::erase{changeGrabbed<erasedObject>, sketchGrabbed<erasedObject>};
const WorldEffect WorldEffect::paste{[](const Tracing& at) {
                                         const auto& copied = at.gesture.clipboard;
                                         return copied ? pastePiece(at.snapshot, at.world, *copied,
                                                                    at.landing(copied->piece.cells.origin()))
                                                       : Outcome{};
                                     },
                                     sketchPasted};
const WorldEffect WorldEffect::carry{[](const Tracing& at) {
                                         return moveObjects(at.snapshot, at.world, at.gesture.carried,
                                                            at.landing(at.grip()));
                                     },
                                     sketchCarried};

GesturePreview previewGesture(const Snapshot& snapshot, const WorldCollection& world,
                              const WorldGesture& gesture)
{
    const Tracing at{snapshot, world.shownWith(gesture.options), gesture};
    WorldSketch sketch = gesture.effect.sketch(at);
    std::erase_if(sketch.ghost, [&](const Placement& each) {
        return !at.isIsometric() || !ghostReach(at.last).contains(each.cell);
    });
    return {.outlines = mapped(rimOf(sketch), [&](GridEdge edge) { return at.lineAlong(edge); }),
            .ghost = at.world.sceneOf(snapshot, sketch.ghost),
            .cells = sketch.cells};
}

Result<Outcome> applyGesture(const Snapshot& snapshot, const WorldCollection& world,
                             const WorldGesture& gesture)
{
    return guarded(
        [&] { return gesture.effect.apply({snapshot, world.shownWith(gesture.options), gesture}); });
}

} // namespace reliquary
