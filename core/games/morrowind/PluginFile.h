#pragma once

#include "core/bytes/Result.h"
#include "core/workspace/Container.h"

namespace reliquary::morrowind {

/// A plugin's records, each an entry with its 16-byte header. Key 0 is the TES3 record and the others follow
/// in file order. A record under any later key is new, and is saved behind the last of its type.
class PluginFile : public Container {
public:
    static constexpr Key headerKey = 0;

    /// Finds where the records lie and decodes none but the header. Fails on what is not a plugin.
    explicit PluginFile(const File& file);
    /// A plugin that the first save creates.
    static PluginFile toCreate(const Path& path);

    const Path& path() const { return m_file.path; }
    std::size_t size() const { return m_bytes.size(); }
    /// The first key that the file does not use.
    Key endKey() const { return m_offsets.size() - 1; }
    ByteView bytesOf(Key key) const
    {
        return m_bytes.view().subspan(m_offsets[key], m_offsets[key + 1] - m_offsets[key]);
    }
    std::size_t offsetOf(Key key) const { return m_offsets[key]; }
    const std::map<std::string, std::vector<Key>, std::less<>>& keysByTag() const { return m_keysByTag; }
    std::span<const Key> keysOf(std::string_view tag) const;
    /// Why the end of the file is not records, if it is not. Those bytes are saved as they are.
    const std::optional<Error>& brokenTail() const { return m_brokenTail; }

    std::string name() const override { return fileNameOf(m_file.path); }
    std::vector<KnownFile> files() const override { return {m_file}; }
    std::vector<Key> keys() const override;
    bool contains(Key key) const override { return key < endKey(); }
    std::optional<Entry> read(Key key) const override;
    SavePlan planSave(const Changes& changes) const override;

private:
    PluginFile(KnownFile file, Blob bytes);

    void findRecords();
    Key keyToPrecede(std::string_view tag) const;

    KnownFile m_file;
    Blob m_bytes;
    /// Of each record, and of the end of the last.
    std::vector<std::size_t> m_offsets;
    std::map<std::string, std::vector<Key>, std::less<>> m_keysByTag;
    std::optional<Error> m_brokenTail;
};

} // namespace reliquary::morrowind
