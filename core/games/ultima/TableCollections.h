#pragma once

#include "core/workspace/Capabilities.h"
#include "core/workspace/PictureCollection.h"
#include "core/workspace/TableCollection.h"

namespace reliquary::ultima {

/// A table with a field of 15-bit colours, which are its icon.
class ColorTable : public TableCollection, public Icons {
public:
    using TableCollection::TableCollection;

    Image icon(const Snapshot& snapshot, Key key) const override;
};

/// Tile data whose icon is the tile's art.
class IllustratedTileData : public TableCollection, public Icons {
public:
    IllustratedTileData(CollectionInfo info, FieldTable fields, std::shared_ptr<const PictureCollection> art);

    Image icon(const Snapshot& snapshot, Key key) const override;

private:
    std::shared_ptr<const PictureCollection> m_art;
};

} // namespace reliquary::ultima
