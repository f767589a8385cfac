#include "core/bytes/Reader.h"
#include "core/games/morrowind/plugins/MasterPlaces.h"
#include "core/games/morrowind/records/kinds/Cells.h"

// The numbers by which a plugin's own references are known, which no two of its cells may share.
namespace reliquary::morrowind {
namespace {

/// A place beyond the masters means the plugin itself, as 0 does.
void forEachOwnNumber(ByteView cell, std::size_t masters, const std::function<void(std::uint32_t)>& visit)
{
    forEachSubrecord(cell, [&](std::string_view tag, ByteView data) {
        if (tag == "FRMR" && data.size() == 4 && (data[3] == 0 || data[3] > masters)) {
            visit(readAt<std::uint32_t>(data, 0) & 0xFFFFFFU);
        }
        return true;
    });
}

} // namespace

void Cells::forEachNumberIn(const Snapshot& snapshot, std::size_t plugin,
                            const std::function<void(std::uint32_t)>& visit) const
{
    // A number that the file had is not given out again, since saved games may know it.
    const PluginFile& file = order().fileAt(plugin);
    const std::size_t masters = file.masters(order().codePage()).size();
    file.forEachRecord(file.keysOf("CELL"),
                       [&](Key /*key*/, ByteView cell) { forEachOwnNumber(cell, masters, visit); });
    const std::size_t mastersNow = mastersIn(snapshot, order(), plugin).size();
    for (const auto& [key, entry] : snapshot.overlay(order().plugins()[plugin].container).changes()) {
        if (entry && tagOf(entry->bytes) == "CELL") {
            forEachOwnNumber(entry->bytes, mastersNow, visit);
        }
    }
}

std::uint32_t Cells::highestNumberIn(const Snapshot& snapshot, std::size_t plugin) const
{
    std::uint32_t highest = 0;
    forEachNumberIn(snapshot, plugin, [&](std::uint32_t number) { highest = std::max(highest, number); });
    return highest;
}

void Cells::numberNewRows(const Snapshot& snapshot, std::size_t plugin, std::span<Record* const> rows) const
{
    if (rows.empty()) {
        return;
    }
    std::set<std::int64_t> kept;
    for (const Record* row : rows) {
        kept.insert((*row)[m_number].integer());
    }
    kept.erase(0);
    std::int64_t highest = 0;
    forEachNumberIn(snapshot, plugin, [&](std::int64_t number) {
        kept.erase(number);
        highest = std::max(highest, number);
    });
    highest = kept.empty() ? highest : std::max(highest, *kept.rbegin());
    for (Record* row : rows) {
        if (kept.erase((*row)[m_number].integer()) == 0) {
            (*row)[m_number] = ++highest;
        }
    }
}

bool Cells::isAnyUsedElsewhere(const Snapshot& snapshot, const Version& cell,
                               const std::set<std::uint32_t>& numbers) const
{
    const std::size_t masters = mastersIn(snapshot, order(), cell.plugin).size();
    const Changes changes = snapshot.overlay(cell.address.container).changes();
    bool isUsed = false;
    const auto look = [&](Key key, ByteView other) {
        forEachOwnNumber(other, masters, [&](std::uint32_t number) {
            isUsed = isUsed || (key != cell.address.key && numbers.contains(number));
        });
    };
    const PluginFile& file = order().fileAt(cell.plugin);
    std::vector<Key> untouched;
    std::ranges::copy_if(file.keysOf("CELL"), std::back_inserter(untouched),
                         [&](Key key) { return !changes.contains(key); });
    file.forEachRecord(untouched, look);
    for (const auto& [key, entry] : changes) {
        if (entry && tagOf(entry->bytes) == "CELL") {
            look(key, entry->bytes);
        }
    }
    return isUsed;
}

void Cells::adoptBytes(Draft& draft, Key key, const RawRecord& record) const
{
    const Snapshot& snapshot = draft.snapshot();
    const Version winner = order().winner(snapshot, "CELL", key);
    const Blob present = snapshot.require(winner.address).bytes;
    const Blob given = record.empty() ? present : record.back().bytes;
    if (given == present || !order().isWritable(winner.plugin)) {
        return;
    }
    const std::size_t masters = mastersIn(snapshot, order(), winner.plugin).size();
    const auto meaningOf = [&](const Blob& cell) {
        Record values = valuesIn(snapshot, cell);
        for (Record& row : values[m_references].rows()) {
            if (const auto place = parseInteger(row[m_plugin].text());
                !place || std::cmp_greater(*place, masters)) {
                row[m_plugin] = "";
                row[m_number] = 0;
            }
        }
        return values;
    };
    const auto headIn = [](const Blob& cell) {
        return withoutReferences(PluginRecord::decode(cell)).encode();
    };
    if (headIn(given) != headIn(present) || meaningOf(given) != meaningOf(present)) {
        return;
    }
    std::set<std::uint32_t> gained;
    forEachOwnNumber(given, masters, [&](std::uint32_t number) { gained.insert(number); });
    forEachOwnNumber(present, masters, [&](std::uint32_t number) { gained.erase(number); });
    if (gained.empty() || !isAnyUsedElsewhere(snapshot, winner, gained)) {
        Records::writeAsset(draft, key, idOf(snapshot, key), record);
    }
}

} // namespace reliquary::morrowind
