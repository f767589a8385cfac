#pragma once

#include "core/assets/Piece.h"
#include "core/assets/Scene.h"
#include "core/workspace/AreaCollection.h"

namespace reliquary {

inline constexpr int lowestZ = -128;
inline constexpr int highestZ = 127;

/// The names of the collections to build from. A folder may lack any.
struct Materials {
    std::string ground;
    std::string objects;
    std::string scenes;
};

struct SceneOptions {
    /// Parts that the game leaves out, such as a house's door, which the server supplies.
    bool showHidden = false;
    /// Parts above this are left out.
    int ceiling = highestZ;
};

/// Entries that are lists of parts in isometric space. The table is id, then the list of item, x, y, z and
/// visible.
class SceneCollection : public Collection {
public:
    using Collection::Collection;

    static constexpr std::size_t partsField = 1;

    AssetKind kind() const override { return AssetKind::Scene; }

    virtual Materials materials() const = 0;

    static Placements placementsOf(const Rows& rows)
    {
        Placements parts;
        for (const Record& row : rows) {
            parts.push_back(
                {row[0].asInt(), {row[1].asInt(), row[2].asInt()}, row[3].asInt(), 0, row[4].boolean()});
        }
        return parts;
    }

    static Rows rowsOf(const Placements& parts)
    {
        Rows rows;
        for (const Placement& part : parts) {
            rows.push_back({part.item, part.cell.x, part.cell.y, part.z, part.isVisible});
        }
        return rows;
    }

    /// Throws Failure.
    Placements placements(const Snapshot& snapshot, Key key) const
    {
        return placementsOf(take(record(snapshot, key))[partsField].rows());
    }

    Result<Scene> scene(const Snapshot& snapshot, Key key, SceneOptions options) const
    {
        return attempt(snapshot, key, [&] { return compose(snapshot, key, options); });
    }

protected:
    virtual Scene compose(const Snapshot& snapshot, Key key, SceneOptions options) const = 0;
};

enum class WorldView { Radar, Height, Isometric };

struct WorldOptions {
    /// Objects above this are left out of the isometric view.
    int ceiling = highestZ;
    /// From 0, day, to 31. Light sources lessen it.
    int darkness = 0;
    bool showsGrid = false;
    /// Patches that the game may lay over the world. They are only drawn: edits go to the world itself.
    bool showsPatches = false;
};

/// A scene too large to hold, drawn piece by piece. Draw it through render/WorldRenderer.h; these throw
/// Failure.
class WorldCollection : public AreaCollection {
public:
    using AreaCollection::AreaCollection;

    AssetKind kind() const override { return AssetKind::Scene; }

    /// A pixel for every `step`th cell of `cells`, in the radar or height view. Clear outside the world.
    virtual Image drawFromAbove(const Snapshot& snapshot, WorldView view, Rect cells, int step, Job& job,
                                WorldOptions options) const = 0;
    /// `pixels` is in the space of render/Isometric.h.
    virtual Image drawIsometric(const Snapshot& snapshot, Rect pixels, Job& job,
                                WorldOptions options) const = 0;
    /// The object whose pixel is on top in the isometric view.
    virtual std::optional<Placement> objectAt(const Snapshot& snapshot, Point pixel,
                                              WorldOptions options) const = 0;
    /// How objects would look if they stood in the world.
    virtual Scene sceneOf(const Snapshot& snapshot, const Placements& objects) const = 0;
    /// The cell whose ground lies under an isometric pixel.
    virtual std::optional<Point> groundAt(const Snapshot& snapshot, Point pixel) const = 0;
    virtual int heightAt(const Snapshot& snapshot, Point cell) const = 0;
    virtual Materials materials() const = 0;
    virtual bool hasPatches() const = 0;

    // These refuse cells outside the world, and values that it cannot store.
    virtual Piece read(const Snapshot& snapshot, Rect cells, Layers layers) const = 0;
    virtual void changeGround(Draft& draft, const Spans& spans,
                              const std::function<void(Point, Ground&)>& change) const = 0;
    /// `change` returns false to remove an object. One that stays must keep its cell.
    virtual void changeObjects(Draft& draft, Rect cells,
                               const std::function<bool(Placement&)>& change) const = 0;
    virtual void addObjects(Draft& draft, const Placements& objects) const = 0;
};

} // namespace reliquary
