#include "core/games/morrowind/records/Records.h"

#include "core/assets/fields/FieldBytes.h"
#include "core/bytes/Lists.h"
#include "core/bytes/Text.h"
#include "core/games/morrowind/exchange/Tes3convFormat.h"
#include "core/games/morrowind/meshes/Meshes.h"
#include "core/games/morrowind/meshes/Wearing.h"
#include "core/games/morrowind/plugins/TopicNote.h"
#include "core/games/morrowind/plugins/order/Mentions.h"
#include "core/games/morrowind/records/RecordTypes.h"

namespace reliquary::morrowind {
namespace {

Subrecords unknownPartsOf(const PluginRecord& record, const RecordType& type)
{
    Subrecords unknown = record.subrecords;
    std::erase_if(unknown, [&](const Subrecord& each) {
        return each.tag == "DELE" || type.layout.find(each.tag) != std::string_view::npos;
    });
    return unknown;
}

/// Tools have `uses` of their own.
RecordType countingUses(RecordType type)
{
    if (needsUses(type.tag)) {
        type.fields.insert(std::ranges::find(type.fields, "deleted", &Field::name),
                           Field::integer(findField(type.fields, "uses") ? "used_by" : "uses")
                               .provenance()
                               .hinted("How many other records and scripts name it"));
    }
    return type;
}

} // namespace

Records::Records(CollectionInfo info, RecordType type, std::shared_ptr<const LoadOrder> order,
                 std::shared_ptr<const MeshLibrary> meshes)
    : Collection(std::move(info), countingUses(type).fields),
      m_type(countingUses(std::move(type))),
      m_order(std::move(order)),
      m_meshes(std::move(meshes))
{
}

std::vector<View> Records::views() const
{
    std::vector<View> all;
    // A character's model holds only its animations.
    if (const auto model = findField(fields(), "model"); model && m_type.tag != "NPC_") {
        all.push_back(
            meshView("ground", "Model", {}, [this, field = *model](const ViewInput& input, Job& job) {
                const std::string path = take(outlineOf(input.snapshot, input.key))[field].text();
                if (path.empty()) {
                    fail("{} has no model", idOf(input.snapshot, input.key));
                }
                return meshes().stage(path, input.settings, job);
            }));
    }
    if (findField(fields(), "parts")) {
        all.push_back(wornView(order(), meshes(), m_type.tag));
    }
    return all;
}

std::vector<Key> Records::keys(const Snapshot& snapshot) const
{
    return order().keys(snapshot, m_type.tag);
}

std::size_t Records::count(const Snapshot& snapshot) const
{
    return order().count(snapshot, m_type.tag);
}

std::string Records::idOf(const Snapshot& snapshot, Key key) const
{
    return order().idOf(snapshot, m_type.tag, key);
}

std::string Records::labelOf(const Snapshot& snapshot, Key key) const
{
    const auto name = findField(fields(), "name");
    const auto read = [&] {
        const PluginRecord record = decode(snapshot, order().winner(snapshot, m_type.tag, key));
        const Subrecord* text = findSubrecord(record.subrecords, fields()[*name].tag);
        return text != nullptr ? readField(fields()[*name], text->data, order().codePage()).text() : "";
    };
    return name ? guarded(read).value_or("") : "";
}

std::optional<Key> Records::find(const Snapshot& snapshot, std::string_view id) const
{
    const auto key = order().find(snapshot, m_type.tag, id);
    return key && order().isListed(snapshot, m_type.tag, *key) ? key : std::nullopt;
}

bool Records::isModified(const Snapshot& snapshot, Key key) const
{
    return order().isModified(snapshot, m_type.tag, key);
}

std::string Records::sourceOf(const Snapshot& snapshot, Key key) const
{
    const std::vector<Version> versions = order().versions(snapshot, m_type.tag, key);
    return versions.empty() ? info().source : order().fileAt(versions.back().plugin).name();
}

PluginRecord Records::decode(const Snapshot& snapshot, const Version& version) const
{
    try {
        PluginRecord record = PluginRecord::decode(snapshot.require(version.address).bytes);
        if (const Blob topic = record.tag == "INFO" ? order().topicOf(snapshot, version) : Blob();
            !topic.empty()) {
            noteTopic(record, topic);
        }
        return record;
    } catch (const Failure& failure) {
        const PluginFile& file = order().fileAt(version.plugin);
        const Key key = version.address.key;
        throw Failure(failure.error().within(
            file.name(), file.contains(key) ? fmt::format("record at byte {}", file.offsetOf(key)) : ""));
    }
}

Record Records::valuesOf(const Snapshot& /*snapshot*/, const PluginRecord& record) const
{
    Record values = m_type.read(record, order().codePage());
    values[m_deletedField] = record.isDeleted();
    if (fields().front().tag.empty()) {
        values.front() = decodedIdOf(record.encode(), order().codePage());
    }
    return values;
}

Record Records::readOutline(const Snapshot& snapshot, Key key) const
{
    const Version winner = order().winner(snapshot, m_type.tag, key);
    return withSource(order().fileAt(winner.plugin).name(), valuesOf(snapshot, decode(snapshot, winner)));
}

Result<Record> Records::outlineOf(const Snapshot& snapshot, Key key) const
{
    return attemptDecoding(snapshot, key, [&] { return readOutline(snapshot, key); });
}

Record Records::readRecord(const Snapshot& snapshot, Key key) const
{
    return withUses(snapshot, readOutline(snapshot, key));
}

Record Records::valuesIn(const Snapshot& snapshot, ByteView record) const
{
    return valuesOf(snapshot, PluginRecord::decode(record));
}

Record Records::withSource(std::string source, Record values) const
{
    values[m_sourceField] = std::move(source);
    return values;
}

Record Records::withUses(const Snapshot& snapshot, Record values) const
{
    if (m_usesField) {
        values[*m_usesField] = order().activeUsersOf(snapshot, m_type.tag, values.front().text()).size();
    }
    return values;
}

bool Records::areAlike(const Snapshot& snapshot, const Blob& first, const Blob& second) const
{
    const auto compare = [&] {
        return repeats(snapshot, PluginRecord::decode(first), PluginRecord::decode(second));
    };
    return first == second || guarded(compare).value_or(false);
}

bool Records::repeats(const Snapshot& snapshot, const PluginRecord& overridden,
                      const PluginRecord& record) const
{
    return overridden.flags == record.flags && valuesOf(snapshot, overridden) == valuesOf(snapshot, record) &&
           unknownPartsOf(overridden, m_type) == unknownPartsOf(record, m_type);
}

std::vector<Key> Records::referableKeys(const Snapshot& snapshot) const
{
    return order().keys(snapshot, m_type.tag, LoadOrder::Scope::WithMasters);
}

std::vector<EntryVersion> Records::versions(const Snapshot& snapshot, Key key) const
{
    return mapped(order().versions(snapshot, m_type.tag, key), [&](const Version& version) {
        const auto values = guarded([&] { return valuesOf(snapshot, decode(snapshot, version)); });
        return EntryVersion{order().fileAt(version.plugin).name(), values.value_or(Record())};
    });
}

std::vector<RawPart> Records::rawParts(const Snapshot& snapshot, Key key) const
{
    return rawPartsOf(stored(snapshot, key));
}

std::vector<ExchangeFormat> Records::ownFormats() const
{
    return {tes3convFormat(order(), m_type.tag)};
}

Blob Records::stored(const Snapshot& snapshot, Key key) const
{
    return snapshot.require(order().winner(snapshot, m_type.tag, key).address).bytes;
}

std::vector<RawPart> rawPartsOf(const Blob& record)
{
    std::vector<RawPart> parts;
    for (Subrecord& subrecord :
         guarded([&] { return PluginRecord::decode(record).subrecords; }).value_or(Subrecords())) {
        parts.push_back({decodeText(asBytes(subrecord.tag), CodePage::Win1252), std::move(subrecord.data)});
    }
    parts.push_back({"All", record});
    return parts;
}

} // namespace reliquary::morrowind
