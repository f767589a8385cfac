#include "core/games/morrowind/records/kinds/Cells.h"

#include "core/bytes/Reader.h"
#include "core/bytes/Text.h"
#include "core/games/morrowind/plugins/MasterPlaces.h"

namespace reliquary::morrowind {
namespace {

constexpr std::int64_t interiorFlag = 1;

std::optional<std::pair<std::int64_t, std::int64_t>> gridPositionIn(std::string_view id)
{
    const std::vector<std::string_view> parts = split(id, ',');
    const auto x = parseInteger(parts.front());
    const auto y = parseInteger(parts.back());
    return parts.size() == 2 && x && y ? std::optional(std::pair(*x, *y)) : std::nullopt;
}

} // namespace

PluginRecord Cells::withoutReferences(PluginRecord cell)
{
    cell.subrecords.erase(endOfHead(cell.subrecords), cell.subrecords.end());
    eraseSubrecords(cell.subrecords, "NAM0");
    return cell;
}

std::string Cells::labelOf(const Snapshot& snapshot, Key key) const
{
    std::string name;
    if (const auto cell =
            guarded([&] { return snapshot.require(order().winner(snapshot, "CELL", key).address).bytes; })) {
        forEachSubrecord(*cell, [&](std::string_view tag, ByteView data) {
            name = tag == "NAME" ? decodeText(beforeNul(data), order().codePage()) : "";
            return tag != "NAME";
        });
    }
    return name == idOf(snapshot, key) ? "" : name;
}

Cells::Identity Cells::identityOf(const Record& row) const
{
    return {foldCase(row[m_plugin].text()), row[m_number].integer()};
}

Rows Cells::named(const Snapshot& snapshot, const Version& version, Rows rows) const
{
    const std::vector<Master> masters = mastersIn(snapshot, order(), version.plugin);
    // A plugin that is opened by itself goes unnamed, so that a copy under another name compares as equal.
    const std::string own =
        order().plugins()[version.plugin].showsIgnored ? "" : order().fileAt(version.plugin).name();
    for (Record& row : rows) {
        const std::int64_t place = parseInteger(row[m_plugin].text()).value_or(0);
        row[m_plugin] = place >= 1 && place <= std::ssize(masters) ? masters[place - 1].name : own;
    }
    return rows;
}

std::vector<Cells::Placed> Cells::placedBy(const Snapshot& snapshot, std::span<const Version> versions) const
{
    std::vector<Placed> placed;
    std::map<Identity, std::size_t> places;
    for (const Version& version : versions) {
        Record values = valuesOf(snapshot, decode(snapshot, version));
        std::size_t position = 0;
        for (Record& row : named(snapshot, version, std::move(values[m_references].rows()))) {
            const auto [known, isNew] = places.try_emplace(identityOf(row), placed.size());
            // A number that repeats within one file is shown twice, so that neither is hidden.
            if (isNew || placed[known->second].plugin == version.plugin) {
                placed.push_back({std::move(row), version.plugin, position++});
            } else {
                const Record earlier = placed[known->second].row;
                // A deletion stores no position, so it shows what it deletes.
                if (row[m_isDeleted].boolean()) {
                    row = earlier;
                    row[m_isDeleted] = true;
                }
                placed[known->second] = {std::move(row), version.plugin, position++, earlier};
            }
        }
    }
    return placed;
}

PluginRecord Cells::headOf(const Snapshot& snapshot, std::span<const Version> versions) const
{
    PluginRecord head = withoutReferences(decode(snapshot, versions.back()));
    const auto has = [&](std::string_view tag) { return findSubrecord(head.subrecords, tag) != nullptr; };
    for (std::size_t index = versions.size() - 1; index-- > 0;) {
        for (const Subrecord& each : withoutReferences(decode(snapshot, versions[index])).subrecords) {
            const bool isWater = each.tag == "WHGT" || each.tag == "INTV";
            if (isWater ? !has("WHGT") && !has("INTV")
                        : (each.tag == "RGNN" || each.tag == "AMBI") && !has(each.tag)) {
                head.subrecords.push_back(each);
            }
        }
    }
    return head;
}

Record Cells::valuesAfter(const Snapshot& snapshot, std::span<const Version> versions) const
{
    Record values = valuesOf(snapshot, headOf(snapshot, versions));
    for (Placed& each : placedBy(snapshot, versions)) {
        values[m_references].rows().push_back(std::move(each.row));
    }
    return values;
}

Record Cells::readRecord(const Snapshot& snapshot, Key key) const
{
    const std::string source = order().fileAt(order().winner(snapshot, "CELL", key).plugin).name();
    return withSource(source, valuesAfter(snapshot, order().versions(snapshot, "CELL", key)));
}

Record Cells::readOutline(const Snapshot& snapshot, Key key) const
{
    const std::string source = order().fileAt(order().winner(snapshot, "CELL", key).plugin).name();
    return withSource(source, valuesOf(snapshot, headOf(snapshot, order().versions(snapshot, "CELL", key))));
}

std::vector<EntryVersion> Cells::versions(const Snapshot& snapshot, Key key) const
{
    const std::vector<Version> stored = order().versions(snapshot, "CELL", key);
    std::vector<EntryVersion> all;
    for (const Version& version : stored) {
        const auto values =
            guarded([&] { return valuesAfter(snapshot, std::span(stored).first(all.size() + 1)); });
        all.push_back({order().fileAt(version.plugin).name(), values.value_or(Record())});
    }
    return all;
}

std::vector<std::pair<Record, std::optional<std::size_t>>>
Cells::rowsToHold(const Snapshot& snapshot, Key key, std::size_t plugin, const Rows& wanted) const
{
    const std::vector<Version> all = order().versions(snapshot, "CELL", key);
    const std::vector<Placed> placed = placedBy(snapshot, all);
    std::multimap<Identity, const Placed*> unclaimed;
    for (const Placed& each : placed) {
        unclaimed.emplace(identityOf(each.row), &each);
    }
    const std::vector<Master> masters = mastersIn(snapshot, order(), plugin);
    std::set<Identity> seen;
    std::vector<std::pair<Record, std::optional<std::size_t>>> held;
    const auto hold = [&](const Record& row, const Placed& was) {
        const bool isOwn = was.plugin == plugin;
        // An override that is back to what it overrides goes.
        if (row != was.row ? !isOwn || was.earlier != row : isOwn) {
            held.emplace_back(row, isOwn ? std::optional(was.position) : std::nullopt);
        }
    };
    for (const Record& row : wanted) {
        const Identity identity = identityOf(row);
        const bool isRepeat = !seen.insert(identity).second;
        if (const auto known = unclaimed.lower_bound(identity);
            known != unclaimed.end() && known->first == identity) {
            hold(row, *known->second);
            unclaimed.erase(known);
            continue;
        }
        held.emplace_back(row, std::nullopt);
        // Only a change to something in a master that is not loaded keeps its number.
        if (isRepeat || placeAmong(masters, identity.first) == 0 || order().positionOf(identity.first)) {
            held.back().first[m_plugin] = "";
            const bool isOwn =
                identity.first.empty() || equalFolded(identity.first, order().fileAt(plugin).name());
            held.back().first[m_number] = isOwn && !isRepeat ? identity.second : 0;
        }
    }
    for (const auto& [identity, removed] : unclaimed) {
        const bool isMarked = removed->row[m_isDeleted].boolean();
        if (removed->plugin != plugin || (removed->earlier && !isMarked)) {
            Record deletion = removed->row;
            deletion[m_isDeleted] = true;
            hold(deletion, *removed);
        }
    }
    if (all.size() > 1) {
        // Rows are shown in the order of the first version that has them, which is not this file's.
        std::ranges::stable_sort(held, {},
                                 [&](const auto& each) { return each.second.value_or(placed.size()); });
    }
    return held;
}

Record Cells::placedAtId(Record values) const
{
    if ((values[indexOf("flags")].integer() & interiorFlag) != 0) {
        values[indexOf("name")] = values.front();
    } else if (const auto position = gridPositionIn(values.front().text())) {
        std::tie(values[indexOf("x")], values[indexOf("y")]) = *position;
    } else {
        fail("an outdoor cell's id is its position, such as 3,-2");
    }
    return values;
}

void Cells::writeRecord(Draft& draft, Key key, const Record& values) const
{
    const std::size_t plugin = order().patch().value_or(order().winner(draft.snapshot(), "CELL", key).plugin);
    std::set<std::string> placers;
    for (const auto& [row, position] :
         rowsToHold(draft.snapshot(), key, plugin, values[m_references].rows())) {
        placers.insert(row[m_plugin].text());
    }
    placers.erase("");
    std::vector<std::string> inOrder(placers.begin(), placers.end());
    std::ranges::stable_sort(inOrder, {}, [&](const std::string& name) { return order().positionOf(name); });
    for (const std::string& name : inOrder) {
        requireMaster(draft, order(), plugin, {name});
    }
    Records::writeRecord(draft, key, values);
}

void Cells::apply(PluginRecord& record, const Record& values) const
{
    const std::string id = decodedIdOf(record.encode(), order().codePage());
    const bool isRenamed = values.front().text() != id;
    Records::apply(record, isRenamed ? placedAtId(values) : values);
    if (!isRenamed && !equalFolded(decodedIdOf(record.encode(), order().codePage()), id)) {
        fail("an interior is known by its name and an outdoor cell by its position; set the id to change "
             "that");
    }
}

PluginRecord Cells::edited(const Snapshot& snapshot, Key key, const Record& values) const
{
    const std::vector<Version> all = order().versions(snapshot, "CELL", key);
    const std::size_t plugin = order().patch().value_or(all.back().plugin);
    if (values[deletedField()].boolean()) {
        return Records::edited(snapshot, key, values);
    }
    PluginRecord record = decode(snapshot, all.back());
    if (all.back().plugin != plugin) {
        record = withoutReferences(std::move(record));
    }
    if (record.isDeleted()) {
        record.subrecords.erase(std::ranges::find(record.subrecords, "DELE", &Subrecord::tag));
        record.flags &= ~deletedFlag;
    }
    Record stored = valuesOf(snapshot, record);
    const Record shown = valuesOf(snapshot, headOf(snapshot, all));
    // What was inherited is written only with a structure that changes.
    for (std::size_t changed = 0; changed < m_references; ++changed) {
        for (std::size_t each = 0; values[changed] != shown[changed] && each < m_references; ++each) {
            stored[each] = fields()[each].tag == fields()[changed].tag ? values[each] : stored[each];
        }
    }

    const std::vector<Master> masters = mastersIn(snapshot, order(), plugin);
    Rows rows;
    auto held = rowsToHold(snapshot, key, plugin, values[m_references].rows());
    std::vector<Record*> fresh;
    for (auto& [row, position] : held) {
        if (!position && row[m_plugin].text().empty()) {
            fresh.push_back(&row);
        }
    }
    numberNewRows(snapshot, plugin, fresh);
    for (auto& [row, position] : held) {
        if (position && row[m_isDeleted].boolean() &&
            stored[m_references].rows()[*position][m_isDeleted].boolean()) {
            row = stored[m_references].rows()[*position];
        }
        const std::size_t place = placeAmong(masters, row[m_plugin].text());
        row[m_plugin] = position ? stored[m_references].rows()[*position][m_plugin]
                                 : Value(place != 0 ? std::to_string(place) : "");
        rows.push_back(std::move(row));
    }
    stored[m_references] = std::move(rows);
    apply(record, stored);
    return record;
}

PluginRecord Cells::created(const Snapshot& snapshot, const std::string& id,
                            std::optional<Key> original) const
{
    Record values = original ? readRecord(snapshot, *original) : defaultRecord(fields());
    if (values[deletedField()].boolean()) {
        fail("a deleted record has nothing to copy");
    }
    Value& flags = values[indexOf("flags")];
    flags = gridPositionIn(id) ? flags.integer() & ~interiorFlag : flags.integer() | interiorFlag;
    values[indexOf("id")] = id;
    if (!original && !gridPositionIn(id)) {
        // Without any light, a new room would be black.
        for (const char* light : {"ambient_red", "ambient_green", "ambient_blue"}) {
            values[indexOf(light)] = 71;
        }
    }
    Rows& rows = values[m_references].rows();
    std::erase_if(rows, [&](const Record& row) { return row[m_isDeleted].boolean(); });
    std::uint32_t number =
        rows.empty() ? 0 : highestNumberIn(snapshot, order().patch().value_or(order().plugins().size() - 1));
    for (Record& row : rows) {
        row[m_plugin] = "";
        row[m_number] = ++number;
        row[columnOf("moved")] = false;
    }
    return type().encode(placedAtId(values), order().codePage());
}

bool Cells::repeats(const Snapshot& snapshot, const PluginRecord& overridden,
                    const PluginRecord& record) const
{
    return endOfHead(record.subrecords) == record.subrecords.end() &&
           Records::repeats(snapshot, withoutReferences(overridden), withoutReferences(record));
}

Key Cells::writeAsset(Draft& draft, std::optional<Key> key, std::string_view id, const Asset& asset) const
{
    const auto& parts = assetAs<RawRecord>(asset);
    const PluginRecord given = PluginRecord::decode(parts.empty() ? Blob() : parts.back().bytes);
    PluginRecord cell = withoutReferences(given);
    // A patch's deletion holds only the id, which the fields see to.
    if (given.isDeleted() && order().patch()) {
        return key ? *key : addEntry(draft, id, {});
    }
    if (given.isDeleted() || !key) {
        return Records::writeAsset(draft, key, id, given.isDeleted() ? parts : rawPartsOf(cell.encode()));
    }
    const std::vector<Version> all = order().versions(draft.snapshot(), "CELL", *key);
    const PluginRecord present = decode(draft.snapshot(), all.back());
    if (withoutReferences(present).encode() == cell.encode()) {
        return *key;
    }
    if (order().isWritable(all.back().plugin)) {
        const auto firstReference = endOfHead(present.subrecords);
        std::copy_if(present.subrecords.begin(), firstReference, std::back_inserter(cell.subrecords),
                     [](const Subrecord& each) { return each.tag == "NAM0"; });
        cell.subrecords.insert(cell.subrecords.end(), firstReference, present.subrecords.end());
    }
    if (all.size() > 1 && all.back().plugin == order().patch() &&
        repeats(draft.snapshot(), decode(draft.snapshot(), all[all.size() - 2]), cell)) {
        order().drop(draft, all.back());
        return *key;
    }
    return Records::writeAsset(draft, key, id, rawPartsOf(cell.encode()));
}

} // namespace reliquary::morrowind
