#include "core/bytes/Text.h"
#include "core/games/morrowind/plugins/TopicNote.h"
#include "core/games/morrowind/plugins/order/FreeNumber.h"
#include "core/games/morrowind/plugins/order/Mentions.h"
#include "core/games/morrowind/records/RecordTypes.h"
#include "core/games/morrowind/records/Records.h"

namespace reliquary::morrowind {
namespace {

/// Whether a deletion keeps it, to say what is deleted.
bool identifies(std::string_view recordTag, std::string_view tag)
{
    if (recordTag == "INFO") {
        return tag == "INAM" || tag == "PNAM" || tag == "NNAM" || tag == topicNoteTag;
    }
    return tag == "NAME" || tag == "SCHD" || (recordTag == "LTEX" && tag == "INTV") ||
           ((recordTag == "SSCR" || recordTag == "CELL") && tag == "DATA");
}

PluginRecord deletionOf(const PluginRecord& record)
{
    PluginRecord deletion{record.tag, record.unused, record.flags | deletedFlag, {}};
    std::copy_if(record.subrecords.begin(), endOfHead(record.subrecords),
                 std::back_inserter(deletion.subrecords),
                 [&](const Subrecord& each) { return identifies(record.tag, each.tag); });
    deletion.subrecords.push_back({"DELE", Bytes(4)});
    return deletion;
}

/// The record in the form in which the game takes it. Fails if there is none.
Bytes encodeForGame(PluginRecord record)
{
    record.flags &= ~ignoredFlag;
    if (record.isDeleted() && record.tag == "GMST") {
        fail("a game setting cannot be deleted, because OpenMW would refuse the plugin; set its value, or "
             "remove your override");
    }
    if (record.isDeleted() && (record.tag == "MGEF" || record.tag == "SKIL")) {
        fail("the game's skills and magic effects cannot be deleted; remove your override instead");
    }
    // OpenMW refuses a deleted global that still has its type or value.
    return (record.isDeleted() && record.tag == "GLOB" ? deletionOf(record) : record).encode();
}

/// An id that fits the original game gets a copy that does. The ending shrinks first, and then the middle,
/// since the ends tell the set and the piece.
std::string idOfCopy(const std::string& original, std::uint64_t number)
{
    std::u16string id = toUtf16(original);
    std::string ending = number == 1 ? "_copy" : fmt::format("_copy{}", number);
    if (id.size() <= longestText && id.size() + ending.size() > longestText) {
        ending = fmt::format("_{}", number + 1);
        const std::size_t excess = std::max(id.size() + ending.size(), longestText) - longestText;
        id.erase((id.size() - excess) / 2, excess);
    }
    return fromUtf16(id) + ending;
}

} // namespace

void Records::apply(PluginRecord& record, const Record& values) const
{
    m_type.patch(record, values, order().codePage());
}

Blob Records::rewritten(ByteView record, const Record& values, std::optional<std::uint32_t> flags) const
{
    PluginRecord changed = PluginRecord::decode(record);
    changed.flags = flags.value_or(changed.flags);
    if (values[m_deletedField].boolean()) {
        return encodeForGame(deletionOf(changed));
    }
    apply(changed, values);
    return encodeForGame(changed);
}

bool Records::reencodesIdentically(const Snapshot& snapshot, Key key) const
{
    const PluginRecord stored = decode(snapshot, order().winner(snapshot, m_type.tag, key));
    PluginRecord again{stored.tag, stored.unused, stored.flags, {}};
    apply(again, valuesOf(snapshot, stored));
    return (stored.isDeleted() ? deletionOf(again) : again).subrecords == stored.subrecords;
}

std::optional<std::string_view> Records::ownerOfId(const Snapshot& snapshot, std::string_view id,
                                                   std::optional<Key> self) const
{
    const std::string_view ownTag = m_type.tag;
    const bool isPlaceable = nameSpaceOf(ownTag) == objectSpace;
    for (const std::string_view tag : isPlaceable ? placeableTags() : std::span(&ownTag, 1)) {
        if (const auto key = order().find(snapshot, tag, id); key && key != self) {
            return tag;
        }
    }
    return std::nullopt;
}

void Records::requireFreeId(const Snapshot& snapshot, std::string_view id, std::optional<Key> self) const
{
    if (trimmed(id).empty()) {
        fail("an id cannot be empty");
    }
    const std::string asStored = decodeText(encodeText(id, order().codePage()), order().codePage());
    if (const auto owner = ownerOfId(snapshot, asStored, self)) {
        fail("the id \"{}\" is taken by another {} record", id, *owner);
    }
}

PluginRecord Records::edited(const Snapshot& snapshot, Key key, const Record& values) const
{
    const std::vector<Version> versions = order().versions(snapshot, m_type.tag, key);
    PluginRecord record = decode(snapshot, versions.back());
    const Record before = valuesOf(snapshot, record);
    if (values[m_deletedField].boolean()) {
        if (record.isDeleted()) {
            fail("the record is marked deleted; clear that mark to edit it");
        }
        return deletionFor(record, versions.back());
    }
    if (!record.isDeleted()) {
        apply(record, values);
        return record;
    }
    // Most deletions hold only the id. Then the version that they deleted comes back.
    if (std::ranges::all_of(record.subrecords, [&](const Subrecord& each) {
            return identifies(record.tag, each.tag) || each.tag == "DELE";
        })) {
        if (versions.size() == 1) {
            fail("the deletion holds only the id, and the plugin that defines it is not loaded; remove the "
                 "record to drop the deletion");
        }
        record = decode(snapshot, versions[versions.size() - 2]);
    }
    std::erase_if(record.subrecords, [](const Subrecord& each) { return each.tag == "DELE"; });
    record.flags &= ~deletedFlag;
    Record revived = guarded([&] { return valuesOf(snapshot, record); }).value_or(values);
    for (std::size_t index = 0; index < values.size(); ++index) {
        revived[index] = values[index] != before[index] ? values[index] : revived[index];
    }
    apply(record, revived);
    return record;
}

PluginRecord Records::deletionFor(PluginRecord record, const Version& version) const
{
    if (order().patch().value_or(version.plugin) != version.plugin) {
        return deletionOf(record);
    }
    // This overwrites the only copy of these values, so they stay behind the mark, as tes3conv leaves them.
    if (!record.isDeleted()) {
        record.flags |= deletedFlag;
        record.subrecords.insert(endOfHead(record.subrecords), {"DELE", Bytes(4)});
    }
    return record;
}

void Records::writeRecord(Draft& draft, Key key, const Record& values) const
{
    const Snapshot& snapshot = draft.snapshot();
    const std::vector<Version> versions = order().versions(snapshot, m_type.tag, key);
    const bool isInPatch = versions.back().plugin == order().patch();
    if (!equalFolded(values[indexOf("id")].text(), idOf(snapshot, key))) {
        if (versions.size() > 1 || !order().isWritable(versions.back().plugin)) {
            fail("another plugin defines this id, and an override must keep it; duplicate the record to make "
                 "a new one");
        }
        requireFreeId(snapshot, values[indexOf("id")].text(), key);
    }

    const PluginRecord record = edited(snapshot, key, values);
    if (isInPatch && versions.size() > 1) {
        // An override that changes nothing would still undo other mods' changes.
        if (repeats(snapshot, decode(snapshot, versions[versions.size() - 2]), record) &&
            !order().holdsResponses(snapshot, versions.back())) {
            order().drop(draft, versions.back());
            return;
        }
    }
    order().store(draft, key, encodeForGame(record));
}

PluginRecord Records::created(const Snapshot& snapshot, const std::string& id,
                              std::optional<Key> original) const
{
    PluginRecord record{.tag = m_type.tag};
    Record values = defaultRecord(fields());
    if (original) {
        record = decode(snapshot, order().winner(snapshot, m_type.tag, *original));
        values = valuesOf(snapshot, record);
        if (record.isDeleted()) {
            fail("a deleted record has nothing to copy");
        }
    }
    values[indexOf("id")] = id;
    apply(record, values);
    return record;
}

Key Records::addEntry(Draft& draft, std::string_view id, std::optional<Key> original) const
{
    if (!info().canAdd) {
        fail("the game has a fixed set of {}, which can only be changed", info().name);
    }
    const Snapshot& snapshot = draft.snapshot();
    std::string newId(id);
    if (id.empty()) {
        const std::string stem = original ? idOf(snapshot, *original) : "new_" + asIdentifier(m_type.name);
        const auto numbered = [&](std::uint64_t number) {
            return original ? idOfCopy(stem, number) : number == 1 ? stem : stem + std::to_string(number);
        };
        newId = numbered(freeNumberFrom(
            1, [&](std::uint64_t number) { return ownerOfId(snapshot, numbered(number), {}).has_value(); }));
    }
    requireFreeId(snapshot, newId, {});
    return order().create(draft, encodeForGame(created(snapshot, newId, original)));
}

void Records::removeEntry(Draft& draft, Key key) const
{
    const Version winner = order().winner(draft.snapshot(), m_type.tag, key);
    const bool isOnlyInPatch =
        winner.plugin == order().patch() && order().versions(draft.snapshot(), m_type.tag, key).size() == 1;
    if (!order().patch() || isOnlyInPatch) {
        order().drop(draft, winner);
    } else {
        order().store(draft, key, encodeForGame(deletionFor(decode(draft.snapshot(), winner), winner)));
    }
}

void Records::removeOverride(Draft& draft, Key key) const
{
    const std::vector<Version> all = order().versions(draft.snapshot(), m_type.tag, key);
    const auto mine = std::ranges::find(all, order().patch().value_or(all.empty() ? 0 : all.back().plugin),
                                        &Version::plugin);
    if (mine == all.end() || mine == all.begin() || !info().canRemove) {
        fail("there is no override of yours to remove");
    }
    order().drop(draft, *mine);
}

Key Records::writeAsset(Draft& draft, std::optional<Key> key, std::string_view id, const Asset& asset) const
{
    if (!info().canRemove) {
        fail("these entries cannot be edited");
    }
    const auto& parts = assetAs<RawRecord>(asset);
    const Blob whole = parts.empty() ? Blob() : parts.back().bytes;
    const PluginRecord record = PluginRecord::decode(whole);
    const std::string storedId = decodedIdOf(whole, order().codePage());
    if (record.tag != m_type.tag || !equalFolded(storedId, id)) {
        fail("in this plugin's code page the stored record is the {} \"{:.80}\"",
             decodeText(asBytes(record.tag), CodePage::Win1252), storedId);
    }
    if (!key) {
        // Real plugins have records without an id, which a copy keeps.
        if (!id.empty()) {
            requireFreeId(draft.snapshot(), id, {});
        }
        return order().create(draft, encodeForGame(record));
    }
    const std::vector<Version> all = order().versions(draft.snapshot(), m_type.tag, *key);
    if (all.size() > 1 && all.back().plugin == order().patch() &&
        draft.snapshot().require(all[all.size() - 2].address).bytes == whole) {
        order().drop(draft, all.back());
    } else {
        order().store(draft, *key, encodeForGame(record));
    }
    return *key;
}

} // namespace reliquary::morrowind
