#include "core/operations/references/Renaming.h"

#include "core/assets/fields/Reference.h"
#include "core/bytes/Text.h"
#include "core/collections/ReferenceIndex.h"
#include "core/collections/kinds/AreaCollection.h"
#include "core/containers/PackLedger.h"
#include "core/operations/records/Tagging.h"
#include "core/operations/references/Uses.h"

#include <set>

namespace reliquary {
namespace {

/// Each is rewritten and reported by itself.
constexpr std::size_t mostRedirected = 200'000;

void redirectValues(const FieldTable& fields, Record& record, const std::string& target,
                    const IdChange& change)
{
    for (const Reference& each : referencesIn(fields, record)) {
        if (each.target->collection == target && each.id == change.from && each.field != 0) {
            Value& value = each.valueIn(record);
            const Field& field = each.row ? fields[each.field].columns[each.column] : fields[each.field];
            if (field.type == FieldType::Text) {
                value = change.to;
                continue;
            }
            value = parseInteger(change.to).value_or(0) - each.target->offset;
            if (each.target->isNoneAtZero && value.integer() == 0) {
                fail("{} cannot name {} {}, because 0 means none there", field.name, target, change.to);
            }
        }
    }
}

std::vector<Use> usesToRedirect(const Snapshot& snapshot, const Collection& target, const std::string& id,
                                Job& job)
{
    std::vector<Use> uses = target.references()->usesOf(snapshot, target, {id}, job, mostRedirected + 1);
    if (uses.size() > mostRedirected) {
        fail("{} {} has more than {} uses, which is the most that can be changed at once", target.info().name,
             id, mostRedirected);
    }
    return uses;
}

void noteRedirected(Batch& batch, const Redirected& redirected)
{
    const std::vector<Use>& uses = redirected.uses;
    for (auto use = uses.begin(); use != uses.end();) {
        EntryChange entry{use->key, use->id};
        for (; use != uses.end() && use->key == entry.key; ++use) {
            entry.fields.push_back({use->field, use->isInText() ? use->line : use->named,
                                    redirected.results.at(use - uses.begin())});
        }
        batch.note(std::move(entry));
    }
    for (const std::string& note : redirected.notes) {
        batch.remark(note);
    }
}

void redirectFound(Batch& batch, const Collection& target, const IdChange& change,
                   const std::vector<Use>& uses, Job& job)
{
    const Collection& own = batch.collection();
    for (const auto& source : target.references()->collections()) {
        batch.turnTo(*source);
        if (const auto* mentioning = source->as<Mentioning>()) {
            noteRedirected(batch, mentioning->redirect(batch.draft(), target, change));
            continue;
        }
        for (const Use& use : uses) {
            if (use.collection == source->info().name) {
                job.checkpoint();
                batch.modify(use.key, [&](Record& record) {
                    redirectValues(source->fields(), record, target.info().name, change);
                });
            }
        }
    }
    batch.turnTo(own);
}

void remarkOnWhatIsLeft(Batch& batch, const std::string& id, Job& job)
{
    const Collection& target = batch.collection();
    std::vector<Use> inFields = target.references()->usesOf(batch.snapshot(), target, {id}, job);
    const auto text = std::ranges::stable_partition(inFields, std::not_fn(&Use::isInText));
    const std::vector<Use> inText(text.begin(), text.end());
    inFields.erase(text.begin(), text.end());
    if (!inFields.empty()) {
        batch.remark(fmt::format("{} is still named by {}", id, describeUsers(inFields)));
    }
    if (!inText.empty()) {
        batch.remark(fmt::format("{} is still in the text of {}", id, describeUsers(inText)));
    }
}

Key renameWord(Batch& batch, Key key, const std::string& id, bool includesText, Job& job)
{
    const Collection& collection = batch.collection();
    const std::string old = collection.idOf(batch.snapshot(), key);
    const Result<Renamed> attempt =
        guarded([&] { return collection.as<Renamable>()->changeId(batch.draft(), key, id); });
    if (!attempt) {
        throw Failure(collection.locate(batch.snapshot(), key, attempt.error()));
    }
    const Renamed& renamed = *attempt;
    const IdChange change{old, collection.idOf(batch.snapshot(), renamed.key), includesText};
    if (change.to == old) {
        return key;
    }
    const bool isCopy = renamed.key != key;
    if (!isCopy) {
        PackLedger::follow(batch.draft(), {collection.info().name, old}, change.to);
    }
    batch.note({renamed.key,
                isCopy ? change.to : old,
                isCopy ? ChangeKind::Added : ChangeKind::Changed,
                {{collection.fields().front().name, old, change.to}}});
    for (const std::string& note : renamed.notes) {
        batch.remark(note);
    }
    followNewId(batch, change, job);
    return renamed.key;
}

/// Fails if a value that names the entry would lose something else by changing.
void requireSoleMeaning(const Snapshot& snapshot, const Collection& target, const std::string& id,
                        const std::vector<Use>& uses, const std::vector<Description>& descriptions)
{
    const auto index = target.references();
    std::set<std::string> moving{target.info().name};
    for (const Description& each : descriptions) {
        moving.insert(each.collection->info().name);
    }
    for (const Use& use : uses) {
        const auto source = index->collection(use.collection);
        if (source->as<AreaCollection>() != nullptr) {
            continue;
        }
        const auto named = referencesIn(source->fields(), take(source->record(snapshot, use.key)));
        for (const Reference& other : named) {
            const auto isSameValue = [&](const Reference& own) {
                return own.target->collection == target.info().name && own.id == id && &own != &other &&
                       std::tie(own.field, own.row, own.column) ==
                           std::tie(other.field, other.row, other.column);
            };
            const auto owner = index->collection(other.target->collection);
            const bool moves = moving.contains(other.target->collection) && other.id == id;
            if (owner && !moves && std::ranges::any_of(named, isSameValue) &&
                owner->find(snapshot, other.id)) {
                fail("the {} of {} {} also stands for {} {}, which it would lose", use.field, use.collection,
                     use.id, other.target->collection, other.id);
            }
        }
    }
}

Key moveToSlot(Batch& batch, Key key, const std::string& id)
{
    const Collection& collection = batch.collection();
    const std::string old = collection.idOf(batch.snapshot(), key);
    const Key moved = take(collection.add(batch.draft(), id, key));
    const std::string taken = collection.idOf(batch.snapshot(), moved);
    take(collection.remove(batch.draft(), key));
    if (collection.find(batch.snapshot(), old) || collection.find(batch.snapshot(), id) != moved) {
        fail("the ids of {} are positions, which cannot be chosen", collection.info().name);
    }
    moveNaming(batch.draft(), collection, old, taken);
    PackLedger::follow(batch.draft(), {collection.info().name, old}, taken);
    batch.note({moved, old, ChangeKind::Changed, {{collection.fields().front().name, old, taken}}});
    return moved;
}

/// Rows that cannot be removed change places, so that neither is lost.
void moveDescription(Batch& batch, const Description& description, const IdChange& change)
{
    const Collection& rows = *description.collection;
    const auto shifted = [&](const std::string& id) {
        return std::to_string(parseInteger(id).value_or(0) + description.offset);
    };
    const auto from = rows.find(batch.snapshot(), shifted(change.from));
    const auto to = rows.find(batch.snapshot(), shifted(change.to));
    batch.turnTo(rows);
    if (from && !to) {
        if (!canRename(rows)) {
            fail("{} has no row for {}", rows.info().name, change.to);
        }
        moveToSlot(batch, *from, shifted(change.to));
    } else if (from) {
        const Record first = take(rows.record(batch.snapshot(), *from));
        const Record second = take(rows.record(batch.snapshot(), *to));
        const auto overwrite = [&](Key key, const Record& values) {
            batch.modify(key, [&](Record& record) {
                for (std::size_t index = 0; index < record.size(); ++index) {
                    record[index] = rows.fields()[index].isReadOnly ? record[index] : values[index];
                }
            });
        };
        overwrite(*to, first);
        overwrite(*from, second);
    }
}

/// Fails if the new number means something already, or if more than a row hangs on the old one.
void requireMovable(const Snapshot& snapshot, const Collection& collection, const IdChange& change,
                    const std::vector<Description>& descriptions, Job& job)
{
    constexpr std::size_t enoughToName = 3;
    if (const auto users =
            collection.references()->usesOf(snapshot, collection, {change.to}, job, enoughToName);
        !users.empty()) {
        fail("{} {} has no entry, but is used by {}", collection.info().name, change.to,
             describeUsers(users));
    }
    const Collection* rows = descriptions.empty() ? nullptr : descriptions.front().collection.get();
    if (const auto key = rows != nullptr ? rows->find(snapshot, change.from) : std::nullopt) {
        for (const Reference& each : referencesIn(rows->fields(), take(rows->record(snapshot, *key)))) {
            // What a flag switches on, such as an animation, counts its frames from the id.
            if (each.field == 0 && each.target->neededFlags != 0) {
                fail("{} {} cannot move, because its row of {} counts from that id", collection.info().name,
                     change.from, each.target->collection);
            }
        }
    }
}

Key renumber(Batch& batch, Key key, const std::string& id, Job& job)
{
    const Collection& collection = batch.collection();
    const IdChange change{collection.idOf(batch.snapshot(), key),
                          std::to_string(take(collection.slot(batch.snapshot(), id)))};
    if (change.to == change.from) {
        return key;
    }
    const Key moved = moveToSlot(batch, key, change.to);
    const std::vector<Description> descriptions = collection.references()->descriptionsOf(collection);
    requireMovable(batch.snapshot(), collection, change, descriptions, job);
    const std::vector<Use> uses = usesToRedirect(batch.snapshot(), collection, change.from, job);
    requireSoleMeaning(batch.snapshot(), collection, change.from, uses, descriptions);
    redirectFound(batch, collection, change, uses, job);
    for (const Description& description : descriptions) {
        moveDescription(batch, description, change);
    }
    batch.turnTo(collection);
    return moved;
}

} // namespace

bool canRename(const Collection& collection)
{
    const Field& id = collection.fields().front();
    return collection.as<Renamable>() != nullptr
               ? !id.isReadOnly
               : id.isNumber() && collection.info().canAdd && collection.info().canRemove;
}

void redirectUses(Batch& batch, const Collection& target, const IdChange& change, Job& job)
{
    redirectFound(batch, target, change, usesToRedirect(batch.snapshot(), target, change.from, job), job);
}

void followNewId(Batch& batch, const IdChange& change, Job& job)
{
    // Another spelling of the same id needs nothing else changed.
    if (!equalFolded(change.from, change.to)) {
        redirectUses(batch, batch.collection(), change, job);
        remarkOnWhatIsLeft(batch, change.from, job);
    }
}

Key renameIn(Batch& batch, Key key, const std::string& id, bool includesText, Job& job)
{
    const Collection& collection = batch.collection();
    if (!canRename(collection)) {
        fail("the ids of {} cannot be changed", collection.info().name);
    }
    const auto* renamable = collection.as<Renamable>();
    if (renamable == nullptr) {
        return renumber(batch, key, id, job);
    }
    const std::string old = collection.idOf(batch.snapshot(), key);
    const Key renamed = renameWord(batch, key, id, includesText, job);
    for (const std::string& ending : renamable->variantEndings()) {
        const auto variant = collection.find(batch.snapshot(), old + ending);
        const auto namesake = collection.find(batch.snapshot(), id + ending);
        if (variant && variant != renamed && namesake && namesake != variant) {
            batch.remark(
                fmt::format("{} exists already, and takes the place of {}", id + ending, old + ending));
        } else if (variant && variant != renamed) {
            renameWord(batch, *variant, id + ending, includesText, job);
        }
    }
    return renamed;
}

Result<Outcome> renameEntry(const Snapshot& snapshot, const Collection& collection, Key key,
                            const std::string& id, bool includesText, Job& job)
{
    return guarded([&] {
        Batch batch(snapshot, collection);
        const Key renamed = renameIn(batch, key, std::string(trimmed(id)), includesText, job);
        const CollectionInfo& info = collection.info();
        const std::string label =
            fmt::format("Rename {} to {} ({})", info.shownId(collection.idOf(snapshot, key)),
                        info.shownId(collection.idOf(batch.snapshot(), renamed)), info.title);
        Outcome outcome = batch.finish("Rename");
        outcome.edit.label = label;
        return outcome;
    });
}

} // namespace reliquary
