#include "core/games/ultima/TableCollections.h"

#include "core/games/ultima/Color16.h"

namespace reliquary::ultima {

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
    : TableCollection(std::move(info), std::move(fields)), m_art(std::move(art))
{
}

Image IllustratedTileData::icon(const Snapshot& snapshot, Key key) const
{
    return m_art->picture(snapshot, key).value_or(Image());
}

} // namespace reliquary::ultima
