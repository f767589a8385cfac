#include "core/containers/Overlay.h"

namespace reliquary {
namespace {

constexpr Key pageSize = 64;

} // namespace

const Overlay::Slot* Overlay::find(Key key) const
{
    const auto page = m_pages.find(key / pageSize);
    if (page == m_pages.end()) {
        return nullptr;
    }
    const auto slot = page->second->find(key);
    return slot == page->second->end() ? nullptr : &slot->second;
}

Changes Overlay::changes() const
{
    Changes all;
    for (const auto& [number, page] : m_pages) {
        for (const auto& [key, slot] : *page) {
            all.emplace_hint(all.end(), key, slot.entry);
        }
    }
    return all;
}

void Overlay::set(Key key, const std::optional<Entry>& before, std::optional<Entry> after)
{
    const Slot* slot = find(key);
    store(key, std::move(after), slot != nullptr ? slot->saved : before);
}

void Overlay::markSaved(const Overlay& written)
{
    for (auto& [key, entry] : written.changes()) {
        if (const Slot* slot = find(key); slot != nullptr && slot->saved != entry) {
            store(key, slot->entry, std::move(entry));
        }
    }
}

void Overlay::store(Key key, std::optional<Entry> entry, std::optional<Entry> saved)
{
    std::shared_ptr<const Page>& shared = m_pages[key / pageSize];
    // An edit of many entries copies each page once, and then has it to itself.
    auto page = shared.use_count() == 1 ? std::const_pointer_cast<Page>(shared)
                : shared                ? std::make_shared<Page>(*shared)
                                        : std::make_shared<Page>();
    // Unlike use_count, letting go orders what follows after the reads of a thread that shared the page.
    shared.reset();
    shared = page;
    Slot& slot = (*page)[key];
    const bool isModified = entry != saved;
    m_modifiedCount += (isModified ? 1 : 0) - (slot.isModified ? 1 : 0);
    slot = {std::move(entry), std::move(saved), isModified};
}

} // namespace reliquary
