#pragma once

#include "core/games/ultima/Facet.h"
#include "core/games/ultima/TileSet.h"
#include "core/workspace/SceneCollection.h"

namespace reliquary::ultima {

/// One facet: its land and the statics on it.
class Map : public WorldCollection {
public:
    Map(CollectionInfo info, Facet facet, std::shared_ptr<const TileSource> tiles);

    std::vector<Key> keys(const Snapshot& snapshot) const override;
    bool isModified(const Snapshot& snapshot, Key key) const override;

    Image drawFromAbove(const Snapshot& snapshot, WorldView view, Rect cells, int step,
                        Job& job) const override;
    Image drawIsometric(const Snapshot& snapshot, Rect pixels, Job& job) const override;
    std::optional<Point> groundAt(const Snapshot& snapshot, Point pixel) const override;
    int heightAt(const Snapshot& snapshot, Point cell) const override;

protected:
    Record readRecord(const Snapshot& snapshot, Key key) const override;
    bool reencodesIdentically(const Snapshot& snapshot, Key key) const override;
    void writeRecord(Draft& draft, Key key, const Record& values) const override;
    std::size_t paintCells(Draft& draft, const Spans& spans, std::int64_t value) const override;

private:
    /// These fail if the folder lacks the file.
    Address landAddress(Point cell) const;
    Address staticsAddress(Point cell) const;
    Blob landBlock(const Snapshot& snapshot, Point cell) const;
    std::vector<Static> staticsOfBlock(const Snapshot& snapshot, Point cell) const;
    void writeStatics(Draft& draft, Point cell, const Rows& rows) const;

    Facet m_facet;
    std::shared_ptr<const TileSource> m_tiles;
};

} // namespace reliquary::ultima
