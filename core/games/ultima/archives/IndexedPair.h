#pragma once

#include "core/containers/Container.h"

namespace reliquary::ultima {

struct IndexRow {
    std::int32_t offset = -1;
    std::int32_t length = -1;
    std::int32_t extra = -1;

    /// Real files spell "absent" in many ways.
    bool isPresent() const { return offset >= 0 && length > 0; }
    std::uint64_t end() const { return static_cast<std::uint64_t>(offset) + length; }
    auto operator<=>(const IndexRow&) const = default;
};

/// Those below `count` that the container has.
std::vector<Key> presentKeys(const Container& container, Key count);

/// A partial last row is left out.
std::vector<IndexRow> parseIndex(ByteView index);

/// An index and its data file. The key is the row number.
/// A save only appends to the data, so the old index stays valid against the new data file.
class IndexedPair : public Container {
public:
    /// No payload is written within the first `padding` bytes.
    IndexedPair(const File& index, File data, std::size_t padding = 0);

    const std::vector<IndexRow>& rows() const { return m_rows; }

    std::string name() const override { return m_data.name(); }
    std::vector<KnownFile> files() const override { return {m_data.known(), m_indexFile}; }
    std::vector<Key> keys() const override { return presentKeys(*this, m_rows.size()); }
    bool contains(Key key) const override { return key < m_rows.size() && m_rows[key].isPresent(); }
    std::optional<Entry> read(Key key) const override;
    std::vector<std::optional<Entry>> readRun(Key first, std::size_t count) const override;
    SavePlan planSave(const Changes& changes) const override;

private:
    struct Appended {
        Blob bytes;
        std::int32_t offset = 0;
    };

    bool isInsideData(const IndexRow& row) const { return row.isPresent() && row.end() <= m_openedSize; }
    IndexRow commonestAbsentRow() const;

    KnownFile m_indexFile;
    std::vector<IndexRow> m_rows;
    /// What the index has behind its last whole row.
    Blob m_partialRow;
    File m_data;
    std::uint64_t m_openedSize = 0;
    std::size_t m_padding = 0;
    /// What earlier saves appended, so that it is not appended again.
    std::map<Key, Appended> m_appended;
};

/// The two files of a new pair. Rows from `entries`' last key to `rowCount` are absent.
struct PairBytes {
    Bytes index;
    Bytes data;
};
enum class EqualPayloads { Repeat, Share };
/// The data begins with `padding` unused bytes, since ClassicUO draws no statics that lie at offset 0.
PairBytes encodePair(const std::map<Key, Entry>& entries, std::size_t rowCount, std::size_t padding = 4,
                     EqualPayloads equalPayloads = EqualPayloads::Repeat);

} // namespace reliquary::ultima
