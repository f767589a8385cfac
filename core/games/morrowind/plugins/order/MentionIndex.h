#pragma once

#include "core/games/morrowind/plugins/PluginFile.h"

namespace reliquary::morrowind {

/// Which records of one file, as it was opened, name an id. Making it reads nearly all of the file.
class MentionIndex {
public:
    explicit MentionIndex(const PluginFile& file);

    /// `word` is as `indexWordOf` gives it. In no order, and a record may repeat.
    std::vector<Key> recordsWith(std::string_view word) const;
    /// Of such a record. It lives as long as the file.
    std::string_view tagAt(Key record) const { return m_tags[record]; }

private:
    /// A master has half a million of these. Chaining them spares a sort, and keeps them in one block.
    struct Link {
        std::uint64_t hash = 0;
        std::uint32_t record = 0;
        /// The link before it in its bucket. Link 0 ends every chain.
        std::uint32_t earlier = 0;
    };

    std::size_t bucketOf(std::uint64_t hash) const { return (hash ^ hash >> 32U) & (m_latest.size() - 1); }
    void add(std::uint64_t hash, Key record);

    std::vector<Link> m_links;
    /// By bucket.
    std::vector<std::uint32_t> m_latest;
    std::vector<std::string_view> m_tags;
};

} // namespace reliquary::morrowind
