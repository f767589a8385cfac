#include "core/bytes/Text.h"
#include "core/collections/RecordCapabilities.h"
#include "core/operations/packs/PackApplying.h"
#include "core/operations/packs/PackHashes.h"

namespace reliquary {
namespace {

/// A format may hold less than the pack's file does, so writing it is what tells.
bool holdsPackedAsset(const Snapshot& snapshot, const Collection& collection, Key key, const Asset& asset)
{
    Draft trial(snapshot);
    const auto written = guarded(
        [&] { return writePackedAsset(trial, collection, key, collection.idOf(snapshot, key), asset); });
    return written && trial.finish({}).empty();
}

std::string describePackedAsset(const Asset& asset)
{
    if (const auto* image = std::get_if<Image>(&asset)) {
        return fmt::format("a picture of {} x {}", image->width(), image->height());
    }
    if (const auto* sound = std::get_if<Sound>(&asset)) {
        return fmt::format("a sound of {:.2f} s", sound->seconds());
    }
    if (std::holds_alternative<Movement>(asset) || std::holds_alternative<Blob>(asset)) {
        return "a motion";
    }
    return std::holds_alternative<Clips>(asset) ? "a figure" : "a record";
}

bool holdsSameRows(const Field& list, const Rows& rows, std::size_t first, const Rows& wanted)
{
    const auto areAlike = [&](const Record& one, const Record& other) {
        for (std::size_t column = 0; column < one.size(); ++column) {
            if (isPackable(list.columns[column]) && one[column] != other[column]) {
                return false;
            }
        }
        return true;
    };
    return !std::ranges::search(std::span(rows).subspan(first), wanted, areAlike).empty();
}

class PackedEntryMerger {
public:
    PackedEntryMerger(const Snapshot& original, Draft& draft, const Collection& collection,
                      const EntryInPack& entry, PackReferee& referee)
        : m_original(original),
          m_draft(draft),
          m_collection(collection),
          m_entry(entry),
          m_referee(referee),
          m_id(entry.id.empty() && collection.find(original, collection.info().source)
                   ? collection.info().source
                   : entry.id),
          m_key(keyIn(original))
    {
    }

    std::optional<EntryChange> run()
    {
        if (m_entry.kind == ChangeKind::Removed) {
            return m_key ? remove(*m_key) : std::nullopt;
        }
        if (m_entry.kind == ChangeKind::Added || !m_entry.movedFrom.empty()) {
            return !m_key || mayOverwrite(*m_key) ? putWhole() : std::nullopt;
        }
        if (m_key) {
            return change(*m_key);
        }
        if (!m_entry.asset && m_entry.values.empty()) {
            fail("the pack changes it, and there is no such entry");
        }
        return settle("entry", "absent", "changed: " + describeOwn()) ? putWhole() : std::nullopt;
    }

private:
    /// Real plugins have records without an id, which `find` does not know.
    std::optional<Key> keyIn(const Snapshot& snapshot) const
    {
        if (!m_id.empty()) {
            return m_collection.find(snapshot, m_id);
        }
        for (const Key key : m_collection.keys(snapshot)) {
            if (m_collection.idOf(snapshot, key).empty()) {
                return key;
            }
        }
        return std::nullopt;
    }

    bool settle(std::string field, std::string mine, std::string theirs)
    {
        return m_referee.settle(m_collection.info().name, m_id, std::move(field), std::move(mine),
                                std::move(theirs));
    }

    /// For a new entry whose id is there already.
    bool mayOverwrite(Key key)
    {
        if (holdsPackedEntry(m_original, m_collection, key, m_entry)) {
            return false;
        }
        if (m_entry.wasApplied) {
            return settle("entry", "edited since: " + describePresent(key), "as added: " + describeOwn());
        }
        return !m_entry.movedFrom.empty() || settle("id", describePresent(key), "new: " + describeOwn());
    }

    bool isMarkedDeleted(const Record& values) const
    {
        const auto* overrides = m_collection.as<Overrides>();
        return overrides != nullptr && values[overrides->deletedField()].boolean();
    }

    std::string describe(const Asset& asset, const Record& values) const
    {
        const FieldTable& fields = m_collection.fields();
        for (std::size_t index = 1; index < values.size(); ++index) {
            if (fields[index].type == FieldType::Text && isPackable(fields[index]) &&
                !values[index].text().empty()) {
                return '"' + values[index].text() + '"';
            }
        }
        return describePackedAsset(asset);
    }

    std::string describePresent(Key key) const
    {
        const Result<Content> content = m_collection.contentOf(m_original, key);
        return content && content->asset ? describe(*content->asset, content->values) : "a damaged entry";
    }

    std::string describeOwn() const
    {
        Record values = defaultRecord(m_collection.fields());
        for (const PackedField& each : m_entry.values) {
            values[each.field] = each.value;
        }
        return describe(m_entry.asset ? unpackedAssetOf(*m_entry.asset) : Asset(), values);
    }

    std::optional<EntryChange> remove(Key key)
    {
        const Result<Content> content = m_collection.contentOf(m_original, key);
        const bool isExpected =
            guarded([&] { return packHashOf(take(content)); }).value_or("") == m_entry.replaces;
        if (!isExpected && content && isMarkedDeleted(content->values)) {
            return std::nullopt;
        }
        if (!isExpected && !settle("entry", "changed: " + describePresent(key), "removed")) {
            return std::nullopt;
        }
        if (const auto present = keyIn(m_draft.snapshot())) {
            take(m_collection.remove(m_draft, *present));
        }
        return EntryChange{key, m_id, ChangeKind::Removed};
    }

    std::optional<EntryChange> putWhole()
    {
        const std::optional<Key> present = keyIn(m_draft.snapshot());
        EntryChange done{present.value_or(0), m_id, m_key ? ChangeKind::Changed : ChangeKind::Added};
        if (m_entry.asset) {
            done.key =
                writePackedAsset(m_draft, m_collection, present, m_id, unpackedAssetOf(*m_entry.asset));
        } else if (!present) {
            done.key = take(m_collection.add(m_draft, m_id));
        }
        const Record before = take(m_collection.record(m_draft.snapshot(), done.key));
        Record values = before;
        for (const PackedField& each : m_entry.values) {
            values[each.field] = each.value;
        }
        take(m_collection.setRecord(m_draft, done.key, values));
        if (m_key) {
            done.fields = changedFields(m_collection.fields(), before, values);
        }
        done.summary = m_entry.movedFrom.empty() ? "" : "moved from " + m_entry.movedFrom;
        return done;
    }

    std::optional<EntryChange> change(Key key)
    {
        EntryChange done{key, m_id};
        if (m_entry.asset) {
            const Asset asset = unpackedAssetOf(*m_entry.asset);
            const auto hash = guarded(
                [&] { return packHashOf(take(packableContentOf(m_original, m_collection, key).asset)); });
            m_keepsOwnAsset = hash.value_or("") != m_entry.replaces &&
                              (holdsPackedAsset(m_original, m_collection, key, asset) ||
                               !settle(std::string(nameOf(m_collection.kind())), describePresent(key),
                                       describePackedAsset(asset)));
            if (!m_keepsOwnAsset) {
                writePackedAsset(m_draft, m_collection, key, m_id, asset);
                done.summary = describePackedAsset(asset);
            }
        }
        // A stored record brings all the pack's fields, also those that only this install has changed.
        const bool hasNewRecord = m_entry.asset && m_entry.asset->isRecord() && !m_keepsOwnAsset;
        const Result<Record> original = m_collection.record(m_original, key);
        if (m_entry.changes.empty() && (!hasNewRecord || !original)) {
            return done;
        }
        Record merged = take(original);
        for (const PackedField& each : m_entry.changes) {
            merge(each, merged[each.field]);
        }
        Record values = take(m_collection.record(m_draft.snapshot(), key));
        if (!hasNewRecord || !isMarkedDeleted(values)) {
            for (std::size_t index = 1; index < values.size(); ++index) {
                if (hasNewRecord ? isPackable(m_collection.fields()[index])
                                 : std::ranges::count(m_entry.changes, index, &PackedField::field) > 0) {
                    values[index] = merged[index];
                }
            }
            take(m_collection.setRecord(m_draft, key, values));
        }
        done.fields = changedFields(m_collection.fields(), *original, merged);
        return done;
    }

    /// Whether `present` gives way to the pack's value.
    bool yields(const PackedField& change, const Value& present, const std::string& name)
    {
        const Field& field = m_collection.fields()[change.field];
        const std::string hash = packHashOf(field, present);
        if (hash == packHashOf(field, change.value)) {
            // Columns that are not hashed, such as a reference's number, go with the stored record.
            return hash == change.replaces && !m_keepsOwnAsset;
        }
        return hash == change.replaces ||
               settle(name, displayValue(field, present), displayValue(field, change.value));
    }

    void merge(const PackedField& change, Value& value)
    {
        const Field& field = m_collection.fields()[change.field];
        switch (change.part) {
        case PackedField::Part::Whole:
            value = yields(change, value, field.name) ? change.value : value;
            break;
        case PackedField::Part::Flags:
            value = (value.integer() & ~change.mask) | change.value.integer();
            break;
        case PackedField::Part::Row:
            mergeRow(field, change, value.rows());
            break;
        case PackedField::Part::Appended:
            append(field, change, value.rows());
        }
    }

    void mergeRow(const Field& list, const PackedField& change, Rows& rows)
    {
        const std::string name = fmt::format("{}.{}", list.name, change.row);
        if (change.row < rows.size()) {
            if (yields(change, Rows{rows[change.row]}, name)) {
                rows[change.row] = change.value.rows().front();
            }
        } else if (!holdsSameRows(list, rows, 0, change.value.rows()) && yields(change, Rows(), name)) {
            rows.push_back(change.value.rows().front());
        }
    }

    static void append(const Field& list, const PackedField& change, Rows& rows)
    {
        // A new row may repeat one that the list had, which must not pass for it.
        const bool beginsAsExpected =
            change.row <= rows.size() &&
            packHashOf(list, Rows(rows.begin(), rows.begin() + static_cast<std::ptrdiff_t>(change.row))) ==
                change.replaces;
        if (!holdsSameRows(list, rows, beginsAsExpected ? change.row : 0, change.value.rows())) {
            rows.insert(rows.end(), change.value.rows().begin(), change.value.rows().end());
        }
    }

    const Snapshot& m_original;
    Draft& m_draft;
    const Collection& m_collection;
    const EntryInPack& m_entry;
    PackReferee& m_referee;
    std::string m_id;
    std::optional<Key> m_key;
    bool m_keepsOwnAsset = false;
};

} // namespace

bool holdsPackedEntry(const Snapshot& snapshot, const Collection& collection, Key key,
                      const EntryInPack& entry)
{
    const Result<Record> record = collection.record(snapshot, key);
    const auto isThere = [&](const PackedField& each) {
        const Field& field = collection.fields()[each.field];
        return (*record)[each.field] == each.value ||
               (field.isTable() && packHashOf(field, (*record)[each.field]) == packHashOf(field, each.value));
    };
    if (!record || !std::ranges::all_of(entry.values, isThere)) {
        return false;
    }
    // A stored record still names the ids that the values have been moved from.
    return !entry.asset || collection.as<RawParts>() != nullptr ||
           holdsPackedAsset(snapshot, collection, key, unpackedAssetOf(*entry.asset));
}

std::optional<EntryChange> applyPackedEntry(const Snapshot& original, Draft& draft,
                                            const Collection& collection, const EntryInPack& entry,
                                            PackReferee& referee)
{
    return PackedEntryMerger(original, draft, collection, entry, referee).run();
}

} // namespace reliquary
