#include "core/operations/Outcome.h"

#include "core/bytes/Lists.h"
#include "core/bytes/Text.h"
#include "core/collections/Capabilities.h"
#include "core/collections/Outlined.h"
#include "core/collections/RecordCapabilities.h"
#include "core/collections/ReferenceIndex.h"
#include "core/containers/PackLedger.h"
#include "core/operations/references/Renaming.h"
#include "core/operations/references/Uses.h"

#include <array>

namespace reliquary {

std::string_view nameOf(ChangeKind kind)
{
    constexpr std::array names{"added", "removed", "changed"};
    return names.at(static_cast<std::size_t>(kind));
}

void Batch::modify(Key key, const std::function<void(Record&)>& change)
{
    const Record before = take(recordWithoutCount(snapshot(), *m_collection, key));
    Record values = before;
    if (const auto changed = guarded([&] { change(values); }); !changed) {
        throw Failure(m_collection->locate(snapshot(), key, changed.error()));
    }
    if (values == before) {
        return;
    }
    const std::string id = m_collection->idOf(snapshot(), key);
    const bool wasJustAdded = !m_changes.empty() && m_changes.back().key == key &&
                              m_changes.back().kind == ChangeKind::Added &&
                              m_changes.back().collection == m_collection->info().name;
    if (m_collection->as<Renamable>() != nullptr &&
        !equalFolded(values.front().text(), before.front().text())) {
        renameAndModify(key, before, values);
        return;
    }
    write(key, [&](Draft& draft) { take(m_collection->setRecord(draft, key, values)); });
    if (const auto* overrides = m_collection->as<Overrides>();
        overrides != nullptr && values[overrides->deletedField()].boolean()) {
        m_removed[m_collection][key] = id;
    }
    auto fields = changedFields(m_collection->fields(), before,
                                recordWithoutCount(snapshot(), *m_collection, key).value_or(values));
    // Of the derived fields only categories are news: a ratio changes with every edit of its terms.
    std::erase_if(fields, [&](const FieldChange& field) {
        return field.isDerived &&
               m_collection->fields()[requireField(m_collection->fields(), field.path)].type !=
                   FieldType::Enum;
    });
    if (!wasJustAdded && !fields.empty()) {
        note({key, id, ChangeKind::Changed, std::move(fields)});
    }
    // An id can follow from other fields, as a room's does from its name.
    if (Job job; m_collection->as<Renamable>() != nullptr) {
        followNewId(*this, {id, m_collection->idOf(snapshot(), key)}, job);
    }
}

void Batch::renameAndModify(Key key, const Record& before, const Record& values)
{
    Job job;
    modify(renameIn(*this, key, values.front().text(), false, job), [&](Record& renamed) {
        for (std::size_t index = 1; index < values.size(); ++index) {
            renamed[index] = values[index] != before[index] ? values[index] : renamed[index];
        }
    });
}

void Batch::write(Key key, const std::function<void(Draft&)>& change)
{
    const auto* remarks = m_collection->as<EditRemarks>();
    const std::optional<Snapshot> earlier = remarks != nullptr ? std::optional(snapshot()) : std::nullopt;
    change(m_draft);
    if (earlier) {
        for (std::string& text : remarks->remarksOnEdit(*earlier, snapshot(), key)) {
            remark(std::move(text));
        }
    }
}

Key Batch::add(std::string_view id, std::optional<Key> original)
{
    const Key key = take(m_collection->add(m_draft, id, original));
    note({key, m_collection->idOf(snapshot(), key), ChangeKind::Added});
    return key;
}

void Batch::remove(Key key)
{
    note({key, m_collection->idOf(snapshot(), key), ChangeKind::Removed});
    m_removed[m_collection][key] = m_changes.back().id;
    take(m_collection->remove(m_draft, key));
}

void Batch::note(EntryChange change)
{
    if (change.collection.empty()) {
        change.collection = m_collection->info().name;
    }
    m_changes.push_back(std::move(change));
}

void Batch::remark(std::string text)
{
    appendOnce(m_notes, std::move(text));
}

std::vector<Use> Batch::findBroken()
{
    constexpr std::size_t mostFound = 10'000;
    std::vector<Use> broken;
    for (auto& [collection, removed] : m_removed) {
        // Removing an override brings back the version before it.
        const auto* overrides = collection->as<Overrides>();
        for (const Key key : collection->referableKeys(snapshot())) {
            const auto isDeleted = [&](const Record& record) {
                return record[overrides->deletedField()].boolean();
            };
            if (removed.contains(key) &&
                (overrides == nullptr ||
                 !collection->record(snapshot(), key).map(isDeleted).value_or(true))) {
                removed.erase(key);
            }
        }
        Job job;
        const std::vector<std::string> ids = mapped(removed, [](const auto& each) { return each.second; });
        // Damage elsewhere is no reason to refuse a removal.
        std::vector<Use> uses =
            guarded([&, target = collection] {
                return ids.empty() ? std::vector<Use>()
                                   : target->references()->usesOf(snapshot(), *target, ids, job, mostFound);
            }).value_or(std::vector<Use>());
        std::ranges::move(uses, std::back_inserter(broken));
    }
    if (!broken.empty()) {
        remark("what is deleted is still named by " + describeUsers(broken));
    }
    return broken;
}

Outcome Batch::finish(std::string_view verb)
{
    const std::string subject =
        m_changes.size() == 1 ? m_changes.front().id : fmt::format("{} entries", m_changes.size());
    std::vector<Use> broken = findBroken();
    std::vector<PackLedger::Place> vacated;
    for (const EntryChange& change : m_changes) {
        // An id that is added to was free, even if a restore or another program freed it.
        if (change.kind != ChangeKind::Changed) {
            vacated.push_back({change.collection, change.id});
        }
    }
    PackLedger::record(m_draft, {}, vacated);
    return {m_draft.finish(fmt::format("{} {} ({})", verb, subject, m_title)), std::move(m_changes),
            std::move(m_notes), std::move(broken)};
}

Result<Outcome> inBatch(const Snapshot& snapshot, const Collection& collection, std::string_view verb,
                        const std::function<void(Batch&)>& steps)
{
    return guarded([&] {
        Batch batch(snapshot, collection);
        steps(batch);
        return batch.finish(verb);
    });
}

} // namespace reliquary
