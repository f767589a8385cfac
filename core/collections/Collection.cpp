#include "core/collections/Collection.h"

#include "core/assets/fields/FieldText.h"
#include "core/bytes/Text.h"
#include "core/collections/Outlined.h"

#include <array>
#include <utility>

namespace reliquary {

std::string_view nameOf(AssetKind kind)
{
    constexpr std::array names{"picture", "record", "grid", "scene", "track", "sound", "bytes"};
    return names.at(static_cast<std::size_t>(kind));
}

std::shared_ptr<const ReferenceIndex> Collection::references() const
{
    auto index = m_index.lock();
    if (!index) {
        fail("the workspace of {} is not open", m_info.name);
    }
    return index;
}

std::vector<Key> Collection::keys(const Snapshot& snapshot) const
{
    const KeyRange& range = m_info.range;
    std::vector<Key> ids;
    for (const Key key : snapshot.keys(range.container)) {
        if (key >= range.first && key - range.first < range.count) {
            ids.push_back(key - range.first);
        }
    }
    return ids;
}

std::string Collection::idOf(const Snapshot& /*snapshot*/, Key key) const
{
    return std::to_string(key);
}

std::string Collection::labelOf(const Snapshot& /*snapshot*/, Key /*key*/) const
{
    return {};
}

std::optional<Key> Collection::find(const Snapshot& snapshot, std::string_view id) const
{
    const auto number = parseInteger(id);
    const bool inRange = number && *number >= 0 && std::cmp_less(*number, m_info.range.count);
    return inRange && snapshot.contains(addressOf(*number)) ? std::optional<Key>(*number) : std::nullopt;
}

std::string CollectionInfo::shownId(const std::string& id) const
{
    const auto number = hasHexIds ? parseInteger(id) : std::nullopt;
    return number ? fmt::format("0x{:04X}", *number) : id;
}

bool Collection::isModified(const Snapshot& snapshot, Key key) const
{
    return snapshot.isModified(addressOf(key));
}

bool Collection::hasUnsavedEdits(const Snapshot& edited, const Snapshot& saved) const
{
    const std::vector<Key> present = keys(edited);
    return std::ranges::any_of(present, [&](Key key) { return isModified(edited, key); }) ||
           present.size() != keys(saved).size();
}

Result<Key> Collection::resolve(const Snapshot& snapshot, std::string_view id) const
{
    if (const auto key = find(snapshot, id)) {
        return *key;
    }
    return tl::unexpected(
        Error{.file = m_info.source, .cause = fmt::format("{} has no entry {}", m_info.name, id)});
}

Result<Key> Collection::slot(const Snapshot& /*snapshot*/, std::string_view id) const
{
    return guarded([&] { return slotFor(id); });
}

Result<Record> Collection::record(const Snapshot& snapshot, Key key) const
{
    return attemptDecoding(snapshot, key, [&] { return readRecord(snapshot, key); });
}

Result<Content> Collection::contentOf(const Snapshot& snapshot, Key key) const
{
    return attemptDecoding(snapshot, key, [&] {
        Record values = readRecord(snapshot, key);
        return Content{idOf(snapshot, key), m_fields, std::move(values),
                       attemptDecoding(snapshot, key, [&] { return readAsset(snapshot, key); })};
    });
}

Result<bool> Collection::verify(const Snapshot& snapshot, Key key) const
{
    return attemptDecoding(snapshot, key, [&] { return reencodesIdentically(snapshot, key); });
}

Result<void> Collection::setRecord(Draft& draft, Key key, const Record& values) const
{
    return attempt(draft.snapshot(), key, [&] {
        const auto count = omittedCountOf(*this);
        const bool isOutline = count && values.at(*count).integer() == 0;
        const Record before =
            isOutline ? take(outlineOf(draft.snapshot(), *this, key)) : readRecord(draft.snapshot(), key);
        if (before != values) {
            validateChanges(fields(), before, values);
            writeRecord(draft, key, values);
        }
    });
}

Result<Key> Collection::setContent(Draft& draft, std::optional<Key> key, const Content& content) const
{
    return guarded([&] {
        if (!content.asset) {
            throw Failure(content.asset.error());
        }
        const Key written = writeAsset(draft, key, content.id, *content.asset);
        const Record present = take(record(draft.snapshot(), written));
        Record values = content.laidOver(fields(), present);
        for (std::size_t index = 0; index < values.size(); ++index) {
            if (fields()[index].isReadOnly) {
                values[index] = present[index];
            }
        }
        take(setRecord(draft, written, values));
        return written;
    });
}

Result<Key> Collection::add(Draft& draft, std::string_view id, std::optional<Key> original) const
{
    return guarded([&] { return within(m_info.source, "", [&] { return addEntry(draft, id, original); }); });
}

Result<void> Collection::remove(Draft& draft, Key key) const
{
    return attempt(draft.snapshot(), key, [&] { removeEntry(draft, key); });
}

Error Collection::locate(const Snapshot& snapshot, Key key, const Error& error) const
{
    return error.within(sourceOf(snapshot, key), fmt::format("{} {}", m_info.name, idOf(snapshot, key)));
}

void Collection::writeRecord(Draft& /*draft*/, Key /*key*/, const Record& /*values*/) const
{
    fail("these entries cannot be edited");
}

Asset Collection::readAsset(const Snapshot& /*snapshot*/, Key /*key*/) const
{
    return {};
}

Key Collection::writeAsset(Draft& draft, std::optional<Key> key, std::string_view id,
                           const Asset& /*asset*/) const
{
    return key ? *key : take(add(draft, id));
}

Key Collection::addEntry(Draft& draft, std::string_view id, std::optional<Key> original) const
{
    if (!m_info.canAdd || !original) {
        fail("{} takes no blank entries", m_info.name);
    }
    const Key key = freeSlotFor(draft, id);
    draft.put(addressOf(key), draft.snapshot().require(addressOf(*original)));
    return key;
}

void Collection::removeEntry(Draft& draft, Key key) const
{
    if (!m_info.canRemove) {
        fail("these entries cannot be removed");
    }
    draft.put(addressOf(key), std::nullopt);
}

std::string Collection::sourceOf(const Snapshot& /*snapshot*/, Key /*key*/) const
{
    return m_info.source;
}

Key Collection::slotFor(std::string_view id) const
{
    const auto number = parseInteger(id);
    if (!number || *number < 0 || std::cmp_greater_equal(*number, m_info.range.count)) {
        fail("\"{0}\" is not an id of {1}, which run from 0 to {2} (0x{2:X})", id, m_info.name,
             m_info.range.count - 1);
    }
    return *number;
}

Key Collection::freeSlotFor(Draft& draft, std::string_view id,
                            const std::function<bool(Key)>& isSpokenFor) const
{
    if (id.empty()) {
        const KeyRange& range = m_info.range;
        const Key key = draft.firstVacant(addressOf(m_info.firstUsable), [&](Key stored) {
            return isSpokenFor && stored - range.first < range.count && isSpokenFor(stored - range.first);
        }) - range.first;
        if (key >= range.count) {
            fail("{} has no free id", m_info.name);
        }
        return key;
    }
    const Key key = slotFor(id);
    if (draft.snapshot().contains(addressOf(key))) {
        fail("{} already has an entry {}", m_info.name, key);
    }
    return key;
}

} // namespace reliquary
