#pragma once

#include "core/workspace/SceneCollection.h"

// A world's views. Their pixels are cells from above, and those of Isometric.h in the isometric view.
namespace reliquary {

/// The pixels that show these cells, with room for what stands on them.
Rect viewBounds(WorldView view, Rect cells);

/// Draws `pixels` at 1 / `reduction` of their size. The reduction is a power of two that divides the
/// rectangle.
Result<Image> drawWorldTile(const WorldCollection& world, const Snapshot& snapshot, WorldView view,
                            Rect pixels, int reduction, Job& job);

/// These draw at full size, on every core.
Result<Image> drawWorldPixels(const WorldCollection& world, const Snapshot& snapshot, WorldView view,
                              Rect pixels, Job& job);
Result<Image> drawWorld(const WorldCollection& world, const Snapshot& snapshot, WorldView view, Rect cells,
                        Job& job);

} // namespace reliquary
