#include "core/games/ultima/TableCollections.h"

#include "core/games/ultima/Color16.h"
#include "core/games/ultima/Verdata.h"

namespace reliquary::ultima {
namespace {

constexpr std::size_t markField = 1;
constexpr const char* markName = "verdata";

} // namespace

FieldTable PatchableTable::fieldsFor(const Container& container, FieldTable fields)
{
    if (dynamic_cast<const PatchedContainer*>(&container) != nullptr) {
        fields.insert(fields.begin() + markField,
                      Field::boolean(markName).hinted("verdata.mul supplies this row").readOnly());
    }
    return fields;
}

Record PatchableTable::readRecord(const Snapshot& snapshot, Key key) const
{
    Record record = TableCollection::readRecord(snapshot, key);
    if (fields()[markField].name == markName) {
        record[markField] = isPatched(snapshot, addressOf(key));
    }
    return record;
}

Image ColorTable::icon(const Snapshot& snapshot, Key key) const
{
    const Value last = readRecord(snapshot, key).back();
    const Rows colors = fields().back().type == FieldType::List ? last.rows() : Rows{{last}};
    Image swatch({32, 32});
    for (int y = 0; y < swatch.height(); ++y) {
        for (int x = 0; x < swatch.width(); ++x) {
            swatch.at(x, y) = widen(static_cast<std::uint16_t>(colors[x % colors.size()][0].integer()));
        }
    }
    return swatch;
}

IllustratedTileData::IllustratedTileData(CollectionInfo info, FieldTable fields,
                                         std::shared_ptr<const PictureCollection> art)
    : PatchableTable(std::move(info), std::move(fields)), m_art(std::move(art))
{
}

Image IllustratedTileData::icon(const Snapshot& snapshot, Key key) const
{
    return m_art->picture(snapshot, key).value_or(Image());
}

} // namespace reliquary::ultima
