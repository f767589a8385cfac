#pragma once

#include "core/workspace/Capabilities.h"
#include "core/workspace/PictureCollection.h"
#include "core/workspace/TableCollection.h"

namespace reliquary::ultima {

/// A table that verdata.mul may patch.
class PatchableTable : public TableCollection {
public:
    using TableCollection::TableCollection;

    /// `fields` with a column that marks the patched rows, if the container has any.
    static FieldTable fieldsFor(const Container& container, FieldTable fields);

protected:
    Record readRecord(const Snapshot& snapshot, Key key) const override;
};

/// A table with a field of 15-bit colours, which are its icon.
class ColorTable : public PatchableTable, public Icons {
public:
    using PatchableTable::PatchableTable;

    Image icon(const Snapshot& snapshot, Key key) const override;
};

/// Tile data whose icon is the tile's art.
class IllustratedTileData : public PatchableTable, public Icons {
public:
    IllustratedTileData(CollectionInfo info, FieldTable fields, std::shared_ptr<const PictureCollection> art);

    Image icon(const Snapshot& snapshot, Key key) const override;

private:
    std::shared_ptr<const PictureCollection> m_art;
};

} // namespace reliquary::ultima
