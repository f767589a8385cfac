#include "core/operations/packs/PackNamings.h"

#include "core/bytes/Text.h"
#include "core/containers/NamesFile.h"
#include "core/operations/packs/PackHashes.h"

namespace reliquary {
namespace {

std::vector<std::string> tagsOnlyOf(Naming naming, const Naming& other)
{
    naming.removeTag(join(other.tags, " "));
    return naming.tags;
}

} // namespace

std::vector<PackedNaming> packNamings(const Snapshot& before, const Snapshot& after,
                                      const Collection& collection)
{
    std::map<std::string, std::pair<Naming, Naming>> sides;
    const auto earlier = NamesFile::namingsOf(before, collection.info().name);
    const auto later = NamesFile::namingsOf(after, collection.info().name);
    for (const auto& [id, naming] : *earlier) {
        sides[id].first = naming;
    }
    for (const auto& [id, naming] : *later) {
        sides[id].second = naming;
    }
    std::vector<PackedNaming> changes;
    for (const auto& [id, both] : sides) {
        const auto& [old, fresh] = both;
        PackedNaming change{
            .id = id, .addedTags = tagsOnlyOf(fresh, old), .removedTags = tagsOnlyOf(old, fresh)};
        if (fresh.name != old.name) {
            change.name = fresh.name;
            change.replaces = packHashOfName(old.name);
        }
        if (change.name || !change.addedTags.empty() || !change.removedTags.empty()) {
            changes.push_back(std::move(change));
        }
    }
    return changes;
}

std::vector<EntryChange> applyPackedNamings(Draft& draft, const PackedCollection& packed,
                                            PackReferee& referee, const Job& job)
{
    const CollectionInfo& info = packed.collection->info();
    const auto present = NamesFile::namingsOf(draft.snapshot(), info.name);
    Namings changed;
    std::vector<EntryChange> changes;
    for (const PackedNaming& each : packed.namings) {
        job.checkpoint();
        const Naming before = present->contains(each.id) ? present->at(each.id) : Naming();
        Naming after = before;
        if (each.name && *each.name != before.name &&
            (packHashOfName(before.name) == each.replaces ||
             referee.settle(info.name, each.id, std::string(namingField), before.name, *each.name))) {
            after.name = *each.name;
        }
        after.removeTag(join(each.removedTags, " "));
        after.addTag(join(each.addedTags, " "));
        if (after != before && changed.emplace(each.id, after).second) {
            changes.push_back({.key = packed.collection->find(draft.snapshot(), each.id)
                                          .value_or(parseInteger(each.id).value_or(0)),
                               .id = each.id,
                               .fields = {{std::string(namingField), before.spelled(), after.spelled()}},
                               .collection = info.name});
        }
    }
    if (!changed.empty()) {
        NamesFile::change(draft, info.name, changed, info.hasHexIds);
    }
    return changes;
}

} // namespace reliquary
