#include "core/containers/Snapshot.h"

#include "core/bytes/Result.h"

#include <atomic>

namespace reliquary {
namespace {

Revision nextRevision()
{
    static std::atomic<Revision> last = 0;
    return ++last;
}

} // namespace

Snapshot::Snapshot(const std::vector<std::shared_ptr<const Container>>& containers)
    : m_revision(nextRevision())
{
    for (const auto& container : containers) {
        m_layers.push_back({container, {}, m_revision});
    }
}

std::vector<Key> Snapshot::keys(ContainerId id) const
{
    std::vector<Key> keys = base(id).keys();
    if (overlay(id).empty()) {
        return keys;
    }
    std::erase_if(keys, [&](Key key) { return overlay(id).find(key) != nullptr; });
    const auto untouched = std::ssize(keys);
    for (const auto& [key, entry] : overlay(id).changes()) {
        if (entry) {
            keys.push_back(key);
        }
    }
    std::ranges::inplace_merge(keys, keys.begin() + untouched);
    return keys;
}

bool Snapshot::contains(Address address) const
{
    const Overlay::Slot* slot = overlay(address.container).find(address.key);
    return slot != nullptr ? slot->entry.has_value() : base(address.container).contains(address.key);
}

std::optional<Entry> Snapshot::read(Address address) const
{
    const Overlay::Slot* slot = overlay(address.container).find(address.key);
    return slot != nullptr ? slot->entry : base(address.container).read(address.key);
}

std::vector<std::optional<Entry>> Snapshot::readRun(Address first, std::size_t count) const
{
    auto entries = base(first.container).readRun(first.key, count);
    for (std::size_t index = 0; index < count && !overlay(first.container).empty(); ++index) {
        if (const Overlay::Slot* slot = overlay(first.container).find(first.key + index)) {
            entries[index] = slot->entry;
        }
    }
    return entries;
}

Entry Snapshot::require(Address address) const
{
    std::optional<Entry> entry = read(address);
    if (!entry) {
        fail("there is no such entry");
    }
    if (!entry->damage.empty()) {
        throw Failure(
            {.file = base(address.container).name(), .cause = entry->damage, .kind = ErrorKind::Damaged});
    }
    return std::move(*entry);
}

Snapshot Snapshot::keepingOnly(const std::vector<ContainerId>& ids) const
{
    Snapshot kept;
    kept.m_revision = m_revision;
    kept.m_layers.resize(m_layers.size());
    for (const ContainerId id : ids) {
        kept.layer(id) = layer(id);
    }
    return kept;
}

bool Snapshot::isModified() const
{
    return std::ranges::any_of(m_layers, [](const Layer& each) { return each.overlay.isModified(); });
}

bool Snapshot::isModified(Address address) const
{
    const Overlay::Slot* slot = overlay(address.container).find(address.key);
    return slot != nullptr && slot->isModified;
}

void Snapshot::set(Address address, const std::optional<Entry>& before, std::optional<Entry> after)
{
    Layer& changed = layer(address.container);
    changed.overlay.set(address.key, before, std::move(after));
    m_revision = changed.revision = nextRevision();
}

void Snapshot::markSaved(ContainerId id, const Overlay& written, std::shared_ptr<const Container> reopened)
{
    layer(id).overlay.markSaved(written);
    if (reopened) {
        layer(id).base = std::move(reopened);
        // Only a derived file is written without an edit, and its entries are then others.
        if (!written.isModified()) {
            m_revision = layer(id).revision = nextRevision();
        }
    }
}

Snapshot withoutEdits(const Snapshot& snapshot)
{
    std::vector<std::shared_ptr<const Container>> borrowed;
    borrowed.reserve(snapshot.containerCount());
    for (std::size_t index = 0; index < snapshot.containerCount(); ++index) {
        borrowed.emplace_back(std::shared_ptr<void>(), &snapshot.base(ContainerId{index}));
    }
    return Snapshot(borrowed);
}

} // namespace reliquary
