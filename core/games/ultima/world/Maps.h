#pragma once

#include "core/collections/Capabilities.h"
#include "core/collections/Spanning.h"
#include "core/collections/Surveying.h"
#include "core/collections/kinds/WorldCollection.h"
#include "core/games/ultima/world/BlockStatics.h"
#include "core/games/ultima/world/FacetCopies.h"
#include "core/games/ultima/world/drawing/TileSet.h"

namespace reliquary::ultima {

struct WorldFault;

/// One facet: its land and the statics on it. What changes whole areas is in MapEditing.cpp. What
/// finds and mends faults is in upkeep/MapChecking.cpp.
class Map : public WorldCollection, public Advice, public Surveying, public Spanning {
public:
    /// `patched` is the same map under its dif files, if it has any.
    Map(CollectionInfo info, Facet facet, FacetCopies copies, std::shared_ptr<const TileSource> tiles,
        std::shared_ptr<const Map> patched = nullptr);

    /// Under patches, only the blocks that those replace.
    std::vector<Key> keys(const Snapshot& snapshot) const override;
    bool isModified(const Snapshot& snapshot, Key key) const override;
    bool hasUnsavedEdits(const Snapshot& edited, const Snapshot& saved) const override;
    Revision revision(const Snapshot& snapshot) const override;
    std::vector<ContainerId> containers() const override { return m_copies.containers(m_facet); }

    Image drawFromAbove(const Snapshot& snapshot, WorldView view, Rect cells, int step, Job& job,
                        WorldOptions options) const override;
    Image drawIsometric(const Snapshot& snapshot, Rect pixels, Job& job, WorldOptions options) const override;
    std::optional<Placement> objectAt(const Snapshot& snapshot, Point pixel,
                                      WorldOptions options) const override;
    Scene sceneOf(const Snapshot& snapshot, const Placements& objects) const override;
    std::optional<Point> groundAt(const Snapshot& snapshot, Point pixel) const override;
    int heightAt(const Snapshot& snapshot, Point cell) const override;
    std::shared_ptr<const TileTraits> traits(const Snapshot& snapshot) const override
    {
        return m_tiles->tiles(snapshot);
    }
    Materials materials() const override { return {"land", "items", "multis", firstDrawnTile}; }
    Names objectFlags() const override { return m_tiles->itemFlags(); }
    std::function<bool(const Placement&)> objectFilter(const Snapshot& snapshot,
                                                       WorldOptions options) const override;
    bool hasPatches() const override { return m_patched != nullptr; }
    const Map& shownWith(WorldOptions options) const override;
    /// Of that cell alone.
    Problems advice(const Snapshot& snapshot, Key key) const override;
    /// What concerns whole files is said of the first cell.
    Survey survey(const Snapshot& snapshot, Job& job) const override;
    /// The corners of the blocks that a save would change.
    std::vector<Point> unsavedBlocks(const Snapshot& snapshot) const;
    /// Whether the radar view is what the game would show, with no stand-ins.
    bool hasTrueRadar(const Snapshot& snapshot) const;

    Piece read(const Snapshot& snapshot, Rect cells, Layers layers) const override;
    void changeGround(Draft& draft, const Spans& spans,
                      const std::function<void(Point, Ground&)>& change) const override;
    void changeObjects(Draft& draft, Rect cells,
                       const std::function<bool(Placement&)>& change) const override;
    void addObjects(Draft& draft, const Placements& objects) const override;

protected:
    Record readRecord(const Snapshot& snapshot, Key key) const override;
    bool reencodesIdentically(const Snapshot& snapshot, Key key) const override;
    void writeRecord(Draft& draft, Key key, const Record& values) const override;
    std::size_t paintCells(Draft& draft, const Spans& spans, std::int64_t value) const override;

private:
    Key blockKeyOf(Point cell) const { return m_facet.keyOfBlock(Facet::blockOf(cell)); }
    /// The blocks that an edit of the cell's land must reach. Fails if it cannot.
    std::vector<std::pair<Address, Bytes>> landToEdit(const Snapshot& snapshot, Point cell) const;
    static Blob landAt(const Snapshot& snapshot, Address address);
    static Statics staticsAt(const Snapshot& snapshot, Address address);
    /// As shown. The folder must have land, but need not have statics.
    Blob landBlock(const Snapshot& snapshot, Point cell) const;
    Statics staticsOfBlock(const Snapshot& snapshot, Point cell) const;
    void putStatics(Draft& draft, Point cell, const Statics& statics) const;
    /// Changes the block and each patch over it by itself.
    void changeEachVersion(Draft& draft, Point cell, const std::function<void(Statics&)>& change) const;
    Problem problemOf(const WorldFault& fault) const;
    void mend(Draft& draft, const WorldFault& fault) const;
    void requireInside(Rect cells) const;
    /// Only the layers asked for.
    Facet facetWith(Layers layers) const;

    Facet m_facet;
    FacetCopies m_copies;
    std::shared_ptr<const TileSource> m_tiles;
    std::shared_ptr<const Map> m_patched;
};

} // namespace reliquary::ultima
