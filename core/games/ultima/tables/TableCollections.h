#pragma once

#include "core/collections/Capabilities.h"
#include "core/collections/ExchangeFormat.h"
#include "core/collections/Mentioning.h"
#include "core/collections/TableCapabilities.h"
#include "core/collections/kinds/PictureCollection.h"
#include "core/collections/kinds/TableCollection.h"
#include "core/games/ultima/tables/Tables.h"

// The fixed tables. Each takes the art that illustrates it, which is null where the folder has none.
namespace reliquary::ultima {

using SharedPictures = std::shared_ptr<const PictureCollection>;

/// A table that verdata.mul may patch.
class PatchableTable : public TableCollection {
public:
    using TableCollection::TableCollection;

    /// `fields` with a column that marks the patched rows, if the container has any.
    static FieldTable fieldsFor(const Container& container, FieldTable fields);

protected:
    Record readRecord(const Snapshot& snapshot, Key key) const override;

private:
    static constexpr const char* markName = "verdata";

    std::optional<std::size_t> m_markField = findField(fields(), markName);
};

/// Names are written as UTF-8. The code page is for reading those that are not.
class TileData : public PatchableTable, public OwnFormats, public Advice {
public:
    TileData(CollectionInfo info, FieldTable fields, CodePage page, SharedPictures art = {});

    std::vector<View> views() const override;
    std::string labelOf(const Snapshot& snapshot, Key key) const override;
    /// False for a tile without a row.
    bool hasFlag(const Snapshot& snapshot, Key key, TileFlag flag) const;
    Problems advice(const Snapshot& snapshot, Key key) const override;
    std::vector<ExchangeFormat> ownFormats() const override;

protected:
    Record readRecord(const Snapshot& snapshot, Key key) const override;
    void writeRecord(Draft& draft, Key key, const Record& values) const override;

private:
    SharedPictures m_art;
};

/// A table of 15-bit colors, which are its icon.
class ColorTable : public PatchableTable, public Swatches {
public:
    using PatchableTable::PatchableTable;

    std::vector<View> views() const override;
    Color colorOf(std::int64_t stored) const override;
    std::int64_t storedFor(Color color, std::int64_t stored) const override;
    std::string trialCollection() const override { return {}; }
    Image triedOn(const Snapshot& /*snapshot*/, Key /*key*/, std::string_view /*pictureId*/) const override
    {
        return {};
    }
};

class Hues : public ColorTable {
public:
    Hues(CollectionInfo info, FieldTable fields, SharedPictures items, CodePage page = CodePage::Win1252);

    std::string trialCollection() const override { return m_items ? m_items->info().name : ""; }
    Image triedOn(const Snapshot& snapshot, Key key, std::string_view pictureId) const override;

private:
    SharedPictures m_items;
};

class RadarColors : public ColorTable, public Computable {
public:
    RadarColors(CollectionInfo info, SharedPictures land, SharedPictures items);

    std::string computedFrom() const override { return "the art"; }
    /// The mean of the opaque pixels.
    void compute(const Snapshot& snapshot, Key key, Record& record) const override;

private:
    SharedPictures m_land;
    SharedPictures m_items;
};

/// animdata.mul: the items that an animated item shows in turn.
class ItemAnimations : public TableCollection, public Playable, public Mentioning {
public:
    ItemAnimations(CollectionInfo info, SharedPictures items);

    std::string labelOf(const Snapshot& snapshot, Key key) const override;
    std::vector<View> views() const override;
    /// The items that it shows in turn. One that would lie below 0 wraps around.
    std::vector<Key> framesOf(const Snapshot& snapshot, Key item) const;
    Film film(const Snapshot& snapshot, Key key) const override;
    /// The other items whose frames include this one.
    std::vector<Use> usesOf(const Snapshot& snapshot, const Collection& target,
                            const std::string& id) const override;
    /// Fails if there are any, since frames are counted from their item.
    Redirected redirect(Draft& draft, const Collection& target, const IdChange& change) const override;

private:
    SharedPictures m_items;
};

} // namespace reliquary::ultima
