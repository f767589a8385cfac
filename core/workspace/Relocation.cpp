#include "core/workspace/Relocation.h"

#include "core/bytes/Lists.h"
#include "core/containers/NamedEntries.h"

#include <set>

namespace reliquary {
namespace {

class Relocator {
public:
    Relocator(const Container& container, const NamedEntries& names)
        : m_container(container), m_names(names), m_freeKey(names.endKey())
    {
        for (const Key key : container.keys()) {
            if (const std::optional<Entry> entry = container.read(key)) {
                m_keysByChecksum.emplace(entryChecksumOf(entry), key);
                m_keysByIdentity[names.identityOf(entry->bytes)].insert(key);
            }
        }
    }

    /// Where the entry that was edited lies now, if it is as it was.
    std::optional<Key> claimOriginal(const UnsavedEntry& edit)
    {
        const auto [first, end] = m_keysByChecksum.equal_range(edit.savedChecksum);
        if (first == end) {
            return std::nullopt;
        }
        const auto unmoved =
            std::find_if(first, end, [&](const auto& each) { return each.second == edit.key; });
        const Key key = m_keysByChecksum.extract(unmoved == end ? first : unmoved).mapped();
        m_keysByIdentity[identityAt(key)].erase(key);
        return key;
    }

    /// Only once all originals are claimed, since a removal or a rename frees an identity.
    Key place(const UnsavedEntry& edit, std::optional<Key> original)
    {
        if (!edit.entry) {
            return original ? *original : m_freeKey++;
        }
        const std::string identity = m_names.identityOf(edit.entry->bytes);
        if (original && (identity.empty() || identity == identityAt(*original))) {
            return *original;
        }
        if (identity.empty()) {
            return edit.savedChecksum ? edit.key : m_freeKey++;
        }
        if (const std::set<Key>& namesakes = m_keysByIdentity[identity]; !namesakes.empty()) {
            return *namesakes.rbegin();
        }
        if (original) {
            return *original;
        }
        const std::optional<Key> reserved = m_names.reservedKeyFor(edit.entry->bytes);
        return reserved ? *reserved : m_freeKey++;
    }

private:
    std::string identityAt(Key key) const
    {
        return m_names.identityOf(m_container.read(key).value_or(Entry{}).bytes);
    }

    const Container& m_container;
    const NamedEntries& m_names;
    Key m_freeKey;
    std::multimap<std::optional<std::uint32_t>, Key> m_keysByChecksum;
    std::map<std::string, std::set<Key>> m_keysByIdentity;
};

} // namespace

std::optional<std::uint32_t> entryChecksumOf(const std::optional<Entry>& entry)
{
    return entry ? std::optional(fingerprintOf(entry->bytes.view()).checksum) : std::nullopt;
}

std::vector<UnsavedEntry> relocated(std::vector<UnsavedEntry> entries, const Container& container)
{
    const auto* names = dynamic_cast<const NamedEntries*>(&container);
    if (names == nullptr) {
        return entries;
    }
    Relocator relocator(container, *names);
    const auto originals =
        mapped(entries, [&](const UnsavedEntry& edit) { return relocator.claimOriginal(edit); });
    for (std::size_t index = 0; index < entries.size(); ++index) {
        entries[index].key = relocator.place(entries[index], originals[index]);
    }
    return entries;
}

OpenOptions optionsToReopen(const UnsavedEdits& edits)
{
    OpenOptions options = edits.options;
    for (const UnsavedContainer& container : edits.containers) {
        for (const FileMark& file : container.files) {
            if (!options.patch && !edits.overridden.empty() &&
                std::ranges::count(edits.overridden, file.path, &FileMark::path) == 0) {
                options.patch = file.path;
            }
        }
    }
    return options;
}

} // namespace reliquary
