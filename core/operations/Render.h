#pragma once

#include "core/workspace/SceneCollection.h"

namespace reliquary {

struct RenderRequest {
    /// Not needed for an area.
    std::optional<Key> key;
    WorldView view = WorldView::Radar;
    /// The part of an area, in cells. Empty for all of it.
    std::optional<Rect> cells;
    SceneOptions scene;
    WorldOptions world;
};

/// The pixels that the window shows for an entry or an area.
Result<Image> render(const Snapshot& snapshot, const Collection& collection, const RenderRequest& request,
                     Job& job);

} // namespace reliquary
