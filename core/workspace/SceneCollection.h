#pragma once

#include "core/assets/Scene.h"
#include "core/workspace/AreaCollection.h"

namespace reliquary {

struct SceneOptions {
    /// Parts that the game leaves out, such as a house's door, which the server supplies.
    bool showHidden = false;
};

/// Entries that are lists of parts in isometric space. The table is id, then the list.
class SceneCollection : public Collection {
public:
    using Collection::Collection;

    static constexpr std::size_t partsField = 1;

    AssetKind kind() const override { return AssetKind::Scene; }

    Result<Scene> scene(const Snapshot& snapshot, Key key, SceneOptions options) const
    {
        return attempt(snapshot, key, [&] { return compose(snapshot, key, options); });
    }

protected:
    virtual Scene compose(const Snapshot& snapshot, Key key, SceneOptions options) const = 0;
};

enum class WorldView { Radar, Height, Isometric };

/// A scene too large to hold, drawn piece by piece. Draw it through render/WorldRenderer.h; these throw
/// Failure.
class WorldCollection : public AreaCollection {
public:
    using AreaCollection::AreaCollection;

    AssetKind kind() const override { return AssetKind::Scene; }

    /// A pixel for every `step`th cell of `cells`, in the radar or height view. Clear outside the world.
    virtual Image drawFromAbove(const Snapshot& snapshot, WorldView view, Rect cells, int step,
                                Job& job) const = 0;
    /// `pixels` is in the space of render/Isometric.h.
    virtual Image drawIsometric(const Snapshot& snapshot, Rect pixels, Job& job) const = 0;
    /// The cell whose ground lies under an isometric pixel.
    virtual std::optional<Point> groundAt(const Snapshot& snapshot, Point pixel) const = 0;
    virtual int heightAt(const Snapshot& snapshot, Point cell) const = 0;
};

} // namespace reliquary
