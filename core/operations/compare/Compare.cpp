#include "core/operations/compare/Compare.h"

#include "core/bytes/Lists.h"
#include "core/bytes/Text.h"
#include "core/operations/compare/CompareEntries.h"
#include "core/workspace/UnsavedEdits.h"

#include <unordered_map>

namespace reliquary {
namespace {

/// An entry that is named after its file, as a plugin's header is, pairs up whatever the files are called.
std::string pairingNameOf(const Collection& collection, const std::string& id)
{
    return id == collection.info().source ? std::string() : foldCase(id);
}

/// Every entry of either side, those of the first side first. Ids that repeat pair up in their order.
Differences pairEntries(const Holding& before, const Holding& after, const std::string& name)
{
    Differences pairs;
    std::unordered_map<std::string, std::vector<std::size_t>> unpaired;
    for (const Key key : before.keys()) {
        pairs.push_back({name, before.collection->idOf(before.snapshot, key), ChangeKind::Removed, key});
        unpaired[pairingNameOf(*before.collection, pairs.back().id)].push_back(pairs.size() - 1);
    }
    for (const Key key : after.keys()) {
        const std::string id = after.collection->idOf(after.snapshot, key);
        std::vector<std::size_t>& waiting = unpaired[pairingNameOf(*after.collection, id)];
        if (waiting.empty()) {
            pairs.push_back({name, id, ChangeKind::Added, {}, key});
        } else {
            pairs[waiting.front()].kind = ChangeKind::Changed;
            pairs[waiting.front()].after = key;
            waiting.erase(waiting.begin());
        }
    }
    return pairs;
}

Differences compareListed(const Holding& before, const Holding& after, const std::string& name, Job& job)
{
    Differences pairs = pairEntries(before, after, name);
    forEachInParallel(pairs.size(), job, [&](std::size_t index) {
        Difference& pair = pairs[index];
        if (!pair.before || !pair.after) {
            return;
        }
        const bool isUntouched = before.collection == after.collection && pair.before == pair.after &&
                                 !before.collection->isModified(before.snapshot, *pair.before) &&
                                 !after.collection->isModified(after.snapshot, *pair.after);
        if (!isUntouched) {
            describeChange({before, *pair.before}, {after, *pair.after}, pair);
        }
    });
    std::erase_if(pairs, [](const Difference& pair) {
        return pair.kind == ChangeKind::Changed && pair.fields.empty() && pair.summary.empty();
    });
    return pairs;
}

std::vector<std::string> namesOf(const Side& before, const Side& after)
{
    std::vector<std::string> names;
    for (const Side* side : {&before, &after}) {
        for (const auto& collection : side->collections) {
            appendOnce(names, collection->info().name);
        }
    }
    return names;
}

} // namespace

Side Side::of(const Workspace& workspace)
{
    return {workspace.snapshot(), workspace.collections()};
}

Side Side::onDisk(const Workspace& workspace)
{
    Workspace reverted = workspace;
    reverted.apply(revertingAll(*workspace.snapshot()));
    return of(reverted);
}

const Collection* Side::find(std::string_view name) const
{
    const auto found =
        std::ranges::find_if(collections, [&](const auto& each) { return each->info().name == name; });
    return found == collections.end() ? nullptr : found->get();
}

std::string Difference::describe() const
{
    constexpr std::size_t mostFields = 6;
    auto parts = mapped(std::span(fields).first(std::min(fields.size(), mostFields)), &FieldChange::describe);
    parts.insert(parts.begin(), summary.empty() ? 0 : 1, summary);
    if (fields.size() > mostFields) {
        parts.push_back(fmt::format("and {} more", fields.size() - mostFields));
    }
    return join(parts, "; ");
}

std::vector<std::string> modifiedCollections(const Workspace& workspace, Job& job)
{
    std::vector<std::string> names;
    if (!workspace.isModified()) {
        return names;
    }
    const SharedSnapshot edited = workspace.snapshot();
    const SharedSnapshot saved = Side::onDisk(workspace).snapshot;
    for (const auto& collection : workspace.collections()) {
        job.checkpoint();
        if (guarded([&] { return collection->hasUnsavedEdits(*edited, *saved); }).value_or(false)) {
            names.push_back(collection->info().name);
        }
    }
    return names;
}

std::string titleOf(const Side& before, const Side& after, const Difference& difference)
{
    const Side& side = difference.after ? after : before;
    const std::optional<Key> key = difference.after ? difference.after : difference.before;
    const Collection* collection = side.find(difference.collection);
    if (!key || collection == nullptr || !collection->info().hasHexIds) {
        return difference.id;
    }
    const std::string name = guarded([&] { return collection->labelOf(*side.snapshot, *key); }).value_or("");
    return std::string(trimmed(collection->info().shownId(difference.id) + ' ' + name));
}

std::vector<FieldChange> fieldsToShow(const Side& before, const Side& after, const Difference& difference)
{
    const bool isAdded = difference.kind == ChangeKind::Added;
    const std::optional<Key>& key = isAdded ? difference.after : difference.before;
    if (difference.kind == ChangeKind::Changed || !key) {
        return difference.fields;
    }
    const Side& side = isAdded ? after : before;
    const Collection& collection = *side.find(difference.collection);
    const Result<Record> record = collection.record(*side.snapshot, *key);
    if (!record || collection.kind() == AssetKind::Picture) {
        return {};
    }
    std::vector<FieldChange> fields =
        changedFields(collection.fields(), defaultRecord(collection.fields()), *record);
    for (FieldChange& field : fields) {
        field.before = isAdded ? std::string() : std::exchange(field.after, {});
    }
    return fields;
}

void requireSameGame(const Catalog& first, const Catalog& second)
{
    if (first.game != second.game) {
        fail("{} is {}, and {} is {}", toUtf8(first.path), first.game, toUtf8(second.path), second.game);
    }
}

Result<Differences> compare(const Side& before, const Side& after, std::string_view collection, Job& job)
{
    return guarded([&] {
        std::vector<std::string> names = namesOf(before, after);
        if (!collection.empty()) {
            if (std::ranges::count(names, foldCase(collection)) == 0) {
                fail("there is no collection \"{}\"; the collections are {}", collection, join(names, ", "));
            }
            names = {foldCase(collection)};
        }
        // All the entries are announced first, or the progress would fall back with each collection.
        const auto stepsOf = [&](const std::string& name) {
            const Collection* listed = before.find(name);
            return listed == nullptr || listed->as<AreaCollection>() != nullptr ||
                           listed->info().isSurroundings
                       ? 0
                       : listed->count(*before.snapshot);
        };
        for (const std::string& name : names) {
            job.addWork(stepsOf(name));
        }
        Differences all;
        for (const std::string& name : names) {
            job.report(job.done(), job.total() - stepsOf(name));
            const Holding first{*before.snapshot, before.find(name)};
            const Holding second{*after.snapshot, after.find(name)};
            const Collection& either = first.collection != nullptr ? *first.collection : *second.collection;
            if (collection.empty() && either.info().isSurroundings) {
                continue;
            }
            std::ranges::move(either.as<AreaCollection>() != nullptr
                                  ? compareAreas(first, second, name, job)
                                  : compareListed(first, second, name, job),
                              std::back_inserter(all));
        }
        return all;
    });
}

} // namespace reliquary
