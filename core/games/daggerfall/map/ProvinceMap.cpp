#include "core/games/daggerfall/map/ProvinceMap.h"

#include "core/bytes/Lists.h"
#include "core/games/daggerfall/map/MapAdvice.h"
#include "core/games/daggerfall/map/MapViews.h"
#include "core/games/daggerfall/map/Province.h"
#include "core/storage/saving/Backups.h"

namespace reliquary::daggerfall {

ProvinceMap::ProvinceMap(CollectionInfo info, const Province& province, Legend legend,
                         const FieldTable& moreFields)
    : GridCollection(std::move(info), worldSize, std::move(legend), moreFields), m_province(province)
{
}

std::vector<Key> ProvinceMap::keys(const Snapshot& /*snapshot*/) const
{
    return mapped(keysBelow(worldSize.height), [](Key y) { return keyOf({0, static_cast<int>(y)}); });
}

bool ProvinceMap::isModified(const Snapshot& snapshot, Key key) const
{
    return snapshot.isModified(addressOf(cellOf(key).y));
}

std::vector<View> ProvinceMap::views() const
{
    std::vector<View> all = legend().isScale ? heightViews(*m_province.heights()) : GridCollection::views();
    all.push_back(changesView(m_province, *this));
    return all;
}

Problems ProvinceMap::advice(const Snapshot& snapshot, Key key) const
{
    return adviceOnRow(m_province, *this, snapshot, cellOf(key).y);
}

const GridCollection* ProvinceMap::regions() const
{
    return m_province.regions();
}

const Topography* ProvinceMap::topography() const
{
    return m_province.heights();
}

std::span<const Landmark> ProvinceMap::landmarks() const
{
    return m_province.landmarks();
}

std::shared_ptr<const Grid> ProvinceMap::firstCells() const
{
    // A first save backs up what was opened, so this never changes.
    return m_original.get({}, [this] { return readOriginal(); });
}

Bytes ProvinceMap::row(const Snapshot& snapshot, int y) const
{
    Bytes cells(worldSize.width);
    readRow(snapshot, y, cells);
    return cells;
}

void ProvinceMap::change(Draft& draft, const Spans& cells,
                         const std::function<int(Point, int present)>& valueOf) const
{
    std::map<int, Bytes> rows;
    for (const Span& span : cells) {
        Bytes& edited = rows[span.y];
        if (edited.empty()) {
            edited = row(draft.snapshot(), span.y);
        }
        for (int x = span.x; x < span.x + span.length; ++x) {
            edited[x] = static_cast<std::uint8_t>(valueOf({x, span.y}, edited[x]));
        }
    }
    for (const auto& [y, edited] : rows) {
        writeRow(draft, y, edited);
    }
}

std::optional<File> firstBackupOf(const Path& file)
{
    // A save goes through a symbolic link, and keeps its backup beside the real file.
    const Path real = followLinks(file);
    const Backups backups(real.parent_path());
    const auto first = std::ranges::find(backups.all(), fileNameOf(real), &Backup::file);
    return first == backups.all().end() ? std::nullopt : std::optional(backups.open(*first));
}

} // namespace reliquary::daggerfall
