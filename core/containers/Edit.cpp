#include "core/containers/Edit.h"

#include "core/storage/Spill.h"

namespace reliquary {
namespace {

/// A draft of fewer is often a trial, or soon made again.
constexpr std::size_t entriesOfLargeEdit = 64;

void spillEntry(std::optional<Entry>& entry)
{
    if (entry) {
        entry->bytes = spilled(entry->bytes);
    }
}

} // namespace

void Draft::put(Address address, std::optional<Entry> entry)
{
    std::optional<Entry> before = m_snapshot.read(address);
    if (before != entry) {
        if (m_originals.size() >= entriesOfLargeEdit && !m_originals.contains(address)) {
            spillEntry(before);
            spillEntry(entry);
        }
        m_originals.try_emplace(address, before);
        if (!entry) {
            m_shortcuts.clear();
        }
        m_snapshot.set(address, before, std::move(entry));
    }
}

Key Draft::firstVacant(Address from, const std::function<bool(Key)>& isSpokenFor)
{
    std::vector<Key*> passed;
    while (m_shortcuts.contains(from) || m_snapshot.contains(from) ||
           (isSpokenFor && isSpokenFor(from.key))) {
        passed.push_back(&m_shortcuts.try_emplace(from, from.key + 1).first->second);
        from.key = *passed.back();
    }
    for (Key* shortcut : passed) {
        *shortcut = from.key;
    }
    return from.key;
}

Edit Draft::finish(std::string label) const
{
    Edit edit{std::move(label), {}};
    for (const auto& [address, before] : m_originals) {
        if (std::optional<Entry> after = m_snapshot.read(address); after != before) {
            edit.changes.push_back({address, before, std::move(after)});
        }
    }
    return edit;
}

} // namespace reliquary
