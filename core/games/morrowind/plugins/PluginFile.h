#pragma once

#include "core/bytes/Result.h"
#include "core/containers/NamedEntries.h"
#include "core/games/morrowind/plugins/PluginHeader.h"

namespace reliquary::morrowind {

/// A plugin's records, each an entry with its 16-byte header. Key 0 is the TES3 record and the others follow
/// in file order. A record under any later key is new, and is saved behind the last of its type.
class PluginFile : public Container, public NamedEntries {
public:
    static constexpr Key headerKey = 0;
    /// Keys from here on never stand for a position, so their meaning outlasts a save.
    static constexpr Key positionLimit = Key{1} << 32U;
    /// Where an open patch has its recipe, which is no record of the file.
    static constexpr Key recipeKey = positionLimit;

    /// Finds where the records lie and decodes none but the header. Fails on what is not a plugin.
    /// A small file is read whole, a large one by offset.
    explicit PluginFile(const File& file);
    /// A plugin that the first save creates.
    static PluginFile toCreate(const Path& path);

    const Path& path() const { return m_file.path; }
    std::size_t size() const { return m_source ? m_source->size() : m_whole.size(); }
    /// The first key that the file does not use.
    Key endKey() const override { return m_offsets.size() - 1; }
    Blob bytesOf(Key key) const;
    Blob headerAfter(const Changes& changes) const;
    std::vector<Master> masters(CodePage page) const;
    /// Then its list of masters may only grow, and only at its end.
    bool namesMastersByPosition() const { return !keysOf("CELL").empty() || !keysOf("LUAL").empty(); }
    /// For ascending keys. Neighbours share a read.
    void forEachRecord(std::span<const Key> keys, const std::function<void(Key, ByteView)>& visit) const;
    /// The records that a save would write, in order.
    void forEachSaved(const Changes& changes, const std::function<void(ByteView)>& visit) const;
    std::size_t offsetOf(Key key) const { return m_offsets[key]; }
    const std::map<std::string, std::vector<Key>, std::less<>>& keysByTag() const { return m_keysByTag; }
    std::span<const Key> keysOf(std::string_view tag) const;
    bool hasIgnoredRecords() const { return m_hasIgnoredRecords; }
    /// The last DIAL record up to that key that the game does not ignore, and its id in lower case.
    std::optional<Key> topicAt(Key key) const;
    std::string topicIdAt(Key key) const;
    /// Behind the INFO records that follow the key.
    Key endOfResponses(Key key) const;
    /// Why the end of the file is not records, if it is not. Those bytes are saved as they are.
    const std::optional<Error>& brokenTail() const { return m_brokenTail; }
    /// The first record whose subrecords do not fill it exactly.
    const std::optional<Error>& malformedRecord() const { return m_malformedRecord; }

    std::string name() const override { return fileNameOf(m_file.path); }
    std::vector<KnownFile> files() const override { return {m_file}; }
    std::vector<Key> keys() const override { return keysBelow(endKey()); }
    bool contains(Key key) const override { return key < endKey(); }
    std::optional<Entry> read(Key key) const override;
    SavePlan planSave(const Changes& changes) const override;
    Changes rekeyed(const Changes& entries, const Changes& saved) const override;
    std::string identityOf(ByteView entry) const override;

private:
    struct Splice {
        Key at = 0;
        /// Insertions sort before the record that they precede.
        bool replaces = false;
        std::size_t rank = 0;
        Key key = 0;
        /// Empty for a removal.
        Blob bytes;
        /// Keeps a new topic and its responses together.
        Key topic = 0;
    };

    PluginFile(KnownFile file, std::optional<File> source, Blob whole);
    Blob bytesAt(std::size_t offset, std::size_t length) const;
    void findRecords();
    Key keyToPrecede(std::string_view tag) const;
    Blob recounted(const Blob& header, const Changes& changes) const;
    /// Adds the cells that must be rewritten for masters that the changes append.
    Changes keepingOwnObjects(Changes changes) const;
    /// Where each topic lies after the changes, by its id in lower case.
    std::map<std::string, Key> topicsAfter(const Changes& changes) const;
    /// Adds the topics that new responses need and the file lacks.
    Changes withTopics(Changes changes) const;
    /// In file order.
    std::vector<Splice> splicesFor(const Changes& changes) const;

    KnownFile m_file;
    std::optional<File> m_source;
    Blob m_whole;
    Blob m_header;
    /// Of each record, and of the end of the last.
    std::vector<std::size_t> m_offsets;
    std::map<std::string, std::vector<Key>, std::less<>> m_keysByTag;
    std::map<Key, std::string> m_topicIds;
    bool m_hasIgnoredRecords = false;
    std::optional<Error> m_brokenTail;
    std::optional<Error> m_malformedRecord;
};

} // namespace reliquary::morrowind
