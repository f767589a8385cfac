#include "core/games/ultima/archives/IndexedPair.h"

#include "core/bytes/Writer.h"

#include <limits>
#include <unordered_map>

namespace reliquary::ultima {
namespace {

constexpr std::size_t rowSize = 12;
static_assert(sizeof(IndexRow) == rowSize);

/// A piece at a time, since memory for a facet's whole index would cost more than reading it.
std::vector<IndexRow> readIndex(const File& index)
{
    constexpr std::uint64_t piece = 4096 * rowSize;
    std::vector<IndexRow> rows;
    rows.reserve(index.size() / rowSize);
    for (std::uint64_t offset = 0; offset < index.size(); offset += piece) {
        const std::vector<IndexRow> more =
            parseIndex(index.read(offset, std::min(piece, index.size() - offset)));
        rows.insert(rows.end(), more.begin(), more.end());
    }
    return rows;
}

Bytes encodeIndex(const std::vector<IndexRow>& rows, ByteView partialRow = {})
{
    Writer index;
    for (const IndexRow& row : rows) {
        index.write(row);
    }
    index.bytes(partialRow);
    return index.finish();
}

} // namespace

std::vector<IndexRow> parseIndex(ByteView index)
{
    std::vector<IndexRow> rows(index.size() / rowSize);
    std::copy_n(index.data(), rows.size() * rowSize, reinterpret_cast<std::uint8_t*>(rows.data()));
    return rows;
}

IndexedPair::IndexedPair(const File& index, File data, std::size_t padding)
    : m_indexFile(index.known()),
      m_rows(readIndex(index)),
      m_partialRow(index.read(m_rows.size() * rowSize, index.size() % rowSize)),
      m_data(std::move(data)),
      m_openedSize(m_data.size()),
      m_padding(padding)
{
}

std::vector<Key> presentKeys(const Container& container, Key count)
{
    std::vector<Key> keys = keysBelow(count);
    std::erase_if(keys, [&](Key key) { return !container.contains(key); });
    return keys;
}

std::optional<Entry> IndexedPair::read(Key key) const
{
    if (!contains(key)) {
        return std::nullopt;
    }
    const IndexRow& row = m_rows[key];
    if (!isInsideData(row)) {
        return Entry{.extra = row.extra,
                     .damage =
                         fmt::format("{} gives it bytes {} to {}, but the file ends at {}",
                                     fileNameOf(m_indexFile.path), row.offset, row.end(), m_openedSize)};
    }
    return Entry{m_data.read(row.offset, row.length), row.extra};
}

std::vector<std::optional<Entry>> IndexedPair::readRun(Key first, std::size_t count) const
{
    std::uint64_t start = m_openedSize;
    std::uint64_t end = 0;
    std::uint64_t wanted = 0;
    for (Key key = first; key < std::min<Key>(first + count, m_rows.size()); ++key) {
        if (const IndexRow& row = m_rows[key]; isInsideData(row)) {
            start = std::min<std::uint64_t>(start, row.offset);
            end = std::max(end, row.end());
            wanted += row.length;
        }
    }
    constexpr std::uint64_t cheapWaste = 8192;
    if (wanted == 0 || end - start > 2 * wanted + cheapWaste) {
        return Container::readRun(first, count);
    }
    const Blob run = m_data.read(start, end - start);
    std::vector<std::optional<Entry>> entries(count);
    for (Key key = first; key < std::min<Key>(first + count, m_rows.size()); ++key) {
        if (const IndexRow& row = m_rows[key]; isInsideData(row)) {
            entries[key - first].emplace(Entry{run.slice(row.offset - start, row.length), row.extra});
        } else if (row.isPresent()) {
            entries[key - first] = read(key);
        }
    }
    return entries;
}

IndexRow IndexedPair::commonestAbsentRow() const
{
    std::map<IndexRow, std::size_t> counts;
    IndexRow commonest;
    for (const IndexRow& row : m_rows) {
        // Some readers test only the offset, so a spelling with a live offset is never copied.
        if (!row.isPresent() && row.offset <= 0 && ++counts[row] > counts[commonest]) {
            commonest = row;
        }
    }
    return commonest;
}

SavePlan IndexedPair::planSave(const Changes& changes) const
{
    const IndexRow absent = commonestAbsentRow();
    std::vector<IndexRow> rows = m_rows;
    std::map<Key, Appended> appended = m_appended;
    std::vector<Blob> payloads;
    std::uint64_t end = m_data.size();
    for (const auto& [key, entry] : changes) {
        if (entry == read(key)) {
            continue;
        }
        rows.resize(std::max<std::size_t>(rows.size(), key + 1), absent);
        if (!entry || entry->bytes.empty()) {
            rows[key] = absent;
            continue;
        }
        if (appended[key].bytes != entry->bytes) {
            if (end < m_padding) {
                payloads.emplace_back(Bytes(m_padding - end));
                end = m_padding;
            }
            if (end + entry->bytes.size() > std::numeric_limits<std::int32_t>::max()) {
                throw Failure({.file = name(), .cause = "would grow past 2 GiB, which the game cannot read"});
            }
            appended[key] = {entry->bytes, static_cast<std::int32_t>(end)};
            payloads.push_back(entry->bytes);
            end += entry->bytes.size();
        }
        rows[key] = {appended[key].offset, static_cast<std::int32_t>(entry->bytes.size()), entry->extra};
    }

    // Rows that a truncated file has lost must go on pointing past its end, not into other entries' new
    // bytes.
    for (Key key = 0; key < m_rows.size(); ++key) {
        const bool isLost = contains(key) && !isInsideData(m_rows[key]) &&
                            (!changes.contains(key) || changes.at(key) == read(key));
        if (isLost && rows[key].end() <= end) {
            rows[key].offset = static_cast<std::int32_t>(end);
        }
    }

    SavePlan plan;
    if (!payloads.empty()) {
        plan.writes.push_back({m_data.known(), [this, payloads](Output& output) {
                                   output.copy(m_data, 0, m_data.size());
                                   for (const Blob& payload : payloads) {
                                       output.write(payload);
                                   }
                               }});
    }
    const Blob index = encodeIndex(rows, m_partialRow);
    plan.writes.push_back({m_indexFile, [index](Output& output) { output.write(index); }});
    plan.writes.back().restsOn = {m_data.path()};
    plan.reopen = [this, appended] {
        auto pair = std::make_shared<IndexedPair>(*this);
        pair->m_data = File(m_data.path());
        pair->m_appended = appended;
        return pair;
    };
    return plan;
}

PairBytes encodePair(const std::map<Key, Entry>& entries, std::size_t rowCount, std::size_t padding,
                     EqualPayloads equalPayloads)
{
    std::vector<IndexRow> rows(
        std::max<std::size_t>(rowCount, entries.empty() ? 0 : entries.rbegin()->first + 1));
    std::unordered_map<std::string_view, std::size_t> offsets;
    Writer data;
    data.zeros(padding);
    for (const auto& [key, entry] : entries) {
        const std::size_t offset = equalPayloads == EqualPayloads::Repeat
                                       ? data.size()
                                       : offsets.try_emplace(asText(entry.bytes), data.size()).first->second;
        if (offset == data.size()) {
            data.bytes(entry.bytes);
        }
        if (!std::in_range<std::int32_t>(data.size())) {
            fail("would pass 2 GiB, which the game cannot read");
        }
        rows[key] = {static_cast<std::int32_t>(offset), static_cast<std::int32_t>(entry.bytes.size()),
                     entry.extra};
    }
    return {encodeIndex(rows), data.finish()};
}

} // namespace reliquary::ultima
