#include "core/games/morrowind/plugins/order/MentionIndex.h"

#include "core/games/morrowind/plugins/order/Mentions.h"

#include <bit>

namespace reliquary::morrowind {
namespace {

/// FNV-1a of the text in lower case. It can be taken piece by piece, so no word has to be put together.
std::uint64_t foldedHashOf(std::string_view text, std::uint64_t hash = 0xCBF29CE484222325)
{
    for (const char letter : text) {
        const auto byte = static_cast<std::uint8_t>(letter);
        hash = (hash ^ (byte >= 'A' && byte <= 'Z' ? byte | 0x20U : byte)) * 0x100000001B3;
    }
    return hash;
}

std::uint64_t hashOfIndexWord(const RawMention& mention)
{
    return foldedHashOf(mention.nameSpace, foldedHashOf({"\0", 1}, foldedHashOf(mention.id)));
}

} // namespace

MentionIndex::MentionIndex(const PluginFile& file)
    : m_links(1), m_latest(std::bit_ceil(file.endKey())), m_tags(file.endKey())
{
    std::vector<RawMention> mentions;
    const auto learn = [&](Key record, ByteView bytes) {
        readRawMentions(bytes, mentions);
        for (const RawMention& mention : mentions) {
            if (!mention.isInDeletedObject) {
                add(hashOfIndexWord(mention), record);
            }
        }
    };
    for (const auto& [tag, records] : file.keysByTag()) {
        // Neither names anything. Landscape is half of a master's bytes, and topics lie scattered.
        if (tag != "LAND" && tag != "DIAL") {
            file.forEachRecord(records, learn);
            for (const Key record : records) {
                m_tags[record] = tag;
            }
        }
    }
}

void MentionIndex::add(std::uint64_t hash, Key record)
{
    std::uint32_t& latest = m_latest[bucketOf(hash)];
    if (m_links[latest].record != record || m_links[latest].hash != hash) {
        m_links.push_back({hash, static_cast<std::uint32_t>(record), latest});
        latest = static_cast<std::uint32_t>(m_links.size() - 1);
    }
}

std::vector<Key> MentionIndex::recordsWith(std::string_view word) const
{
    const std::uint64_t hash = foldedHashOf(word);
    std::vector<Key> records;
    for (std::uint32_t at = m_latest[bucketOf(hash)]; at != 0; at = m_links[at].earlier) {
        if (m_links[at].hash == hash) {
            records.push_back(m_links[at].record);
        }
    }
    return records;
}

} // namespace reliquary::morrowind
