#pragma once

#include "core/operations/grids/Shapes.h"
#include "core/operations/world/ground/Placing.h"
#include "core/operations/world/ground/Reshaping.h"
#include "core/operations/world/ground/Scattering.h"
#include "core/operations/world/terrain/TerrainRules.h"

namespace reliquary {

struct Tracing;
struct WorldSketch;

/// What a gesture does to a world, and how that is shown beforehand.
struct WorldEffect {
    Result<Outcome> (*apply)(const Tracing&);
    WorldSketch (*sketch)(const Tracing&);

    static const WorldEffect paint, paintTerrain, fill, raise, lower, level, smooth;
    static const WorldEffect select, place, scatter, move, hue, erase, paste, carry;
};

/// A tool drawn across a view of a world. Which cells it meets depends on the heights, so that is worked out
/// where the files may be read.
struct WorldGesture {
    WorldEffect effect = WorldEffect::select;
    Coverage coverage = pathCells;
    WorldView view = WorldView::Radar;
    WorldOptions options;
    /// In the view's pixels, from press to release. Never empty.
    std::vector<Point> path;
    int brushSize = 1;
    int tile = 0;
    /// The step of raising and lowering, or what is added to the height of things placed, moved or pasted.
    int z = 0;
    int hue = 0;
    /// What `place` puts on the surface under the cursor, unless there is a stamp.
    int item = 0;
    /// The parts of a multi, around the cell under the cursor.
    std::function<Placements(const Snapshot&)> stamp;
    std::shared_ptr<const Clipping> clipboard;
    /// What `carry` moves, with its middle under the cursor.
    ObjectArea carried;
    Footing footing = Footing::Follow;
    Carrying carrying = Carrying::Objects;
    /// `paintTerrain` needs them.
    std::shared_ptr<const TerrainRules> rules;
    TerrainId terrain = noTerrain;
    Scatter scatter;
};

struct GesturePreview {
    /// Lines through the view's pixels, which together enclose the cells.
    std::vector<std::vector<Point>> outlines;
    /// What would be put down. Only in the isometric view.
    Scene ghost;
    /// The bounds of those cells.
    Rect cells;
};

/// Throws Failure.
GesturePreview previewGesture(const Snapshot& snapshot, const WorldCollection& world,
                              const WorldGesture& gesture);
Result<Outcome> applyGesture(const Snapshot& snapshot, const WorldCollection& world,
                             const WorldGesture& gesture);

} // namespace reliquary
