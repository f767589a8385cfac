#include "core/assets/fields/Reference.h"
#include "core/bytes/Lists.h"
#include "core/bytes/Text.h"
#include "core/collections/ReferenceIndex.h"
#include "core/collections/kinds/PictureCollection.h"
#include "core/collections/kinds/WorldCollection.h"
#include "core/containers/PackLedger.h"
#include "core/operations/packs/PackApplying.h"
#include "core/operations/packs/PackHashes.h"
#include "core/operations/references/Renaming.h"

#include <ranges>
#include <set>

namespace reliquary {
namespace {

/// A collection's name, and an id with its case folded.
using PackedName = std::pair<std::string, std::string>;

using PackedReferenceVisit = std::function<void(const Reference&, const Field& leaf, Value&)>;

void forEachPackedReference(const Collection& collection, std::vector<PackedField>& values,
                            const PackedReferenceVisit& visit)
{
    if (values.empty()) {
        return;
    }
    const FieldTable& fields = collection.fields();
    // Whether a value names anything can depend on those beside it.
    Record context = defaultRecord(fields);
    for (const PackedField& each : values) {
        if (fields[each.field].type != FieldType::List) {
            context[each.field] = each.value;
        }
    }
    for (PackedField& each : values) {
        const Field& field = fields[each.field];
        if (field.targets.empty() && field.columns.empty()) {
            continue;
        }
        Record record = context;
        record[each.field] = each.value;
        for (const Reference& named : referencesIn(fields, record)) {
            if (named.field == each.field) {
                visit(named, named.row ? field.columns[named.column] : field, named.valueIn(record));
            }
        }
        each.value = std::move(record[each.field]);
    }
}

void forEachPackedReference(PackedCollection& packed, const PackedReferenceVisit& visit)
{
    for (EntryInPack& entry : packed.entries) {
        forEachPackedReference(*packed.collection, entry.changes, visit);
        forEachPackedReference(*packed.collection, entry.values, visit);
    }
}

/// An entry that must move by as much as another does.
struct FellowMover {
    std::shared_ptr<const Collection> collection;
    std::int64_t offset = 0;
    /// A row that is there for every id, as opposed to a slot that must be free.
    bool describes = false;

    std::string idFor(std::int64_t number) const { return std::to_string(number + offset); }
};

class PackIdMover {
public:
    PackIdMover(const Snapshot& snapshot, ChangePack& pack, bool movesTakenIds, Job& job)
        : m_snapshot(snapshot), m_pack(pack), m_movesTakenIds(movesTakenIds), m_job(job)
    {
        for (PackedCollection& packed : pack.collections) {
            for (EntryInPack& entry : packed.entries) {
                m_entries[{packed.collection->info().name, foldCase(entry.id)}] = &entry;
            }
            forEachPackedReference(packed, [&](const Reference& named, const Field& leaf, Value& /*value*/) {
                m_namedBy[{named.target->collection, foldCase(named.id)}].emplace(&leaf,
                                                                                  named.target->offset);
            });
            for (const Description& rows :
                 packed.collection->references()->descriptionsOf(*packed.collection)) {
                m_describing.insert(rows.collection.get());
            }
        }
    }

    std::vector<std::string> run() &&
    {
        for (const PackedCollection& packed : m_pack.collections) {
            for (const EntryInPack& entry : packed.entries) {
                m_job.checkpoint();
                if (canMove(entry)) {
                    m_hashes[{packed.collection->info().name, foldCase(entry.id)}] =
                        packHashOf(*packed.collection, entry);
                }
            }
        }
        for (PackedCollection& packed : m_pack.collections) {
            settle(packed);
        }
        for (PackedCollection& packed : m_pack.collections) {
            if (!m_moves.empty()) {
                follow(packed);
                packed.sortEntries();
            }
        }
        return std::move(m_notes);
    }

private:
    /// What its entries name is settled first, so that they can be recognized after an earlier move.
    void settle(PackedCollection& packed)
    {
        if (!m_visited.insert(&packed).second) {
            return;
        }
        const Collection& collection = *packed.collection;
        const bool isRows = m_describing.contains(&collection);
        for (const Description& description : collection.references()->descriptionsOf(collection)) {
            for (PackedCollection& rows : m_pack.collections) {
                if (rows.collection == description.collection) {
                    settleNamedBy(rows);
                }
            }
        }
        settleNamedBy(packed);
        for (EntryInPack& entry : packed.entries) {
            m_job.checkpoint();
            if (entry.kind == ChangeKind::Added && entry.movedFrom.empty() && !isRows) {
                place(packed.collection, entry);
            }
        }
    }

    void place(const std::shared_ptr<const Collection>& collection, EntryInPack& entry)
    {
        const EntryInPack wanted = followed(*collection, entry);
        entry.mark = markOf(*collection, entry);
        if (const auto earlier = m_ledger.find(entry.mark);
            earlier != m_ledger.end() && collection->find(m_snapshot, earlier->second.id)) {
            recall(collection, entry, earlier->second.id);
            return;
        }
        const auto key = m_movesTakenIds ? collection->find(m_snapshot, entry.id) : std::nullopt;
        if (key && !holdsPackedEntry(m_snapshot, *collection, *key, wanted)) {
            collection->fields().front().isNumber() ? moveNumbered(collection, entry)
                                                    : moveNamed(*collection, entry);
        }
    }

    /// Tells apart two packs' entries that are equal but name different new ones, wherever those have gone.
    std::string markOf(const Collection& collection, EntryInPack& entry) const
    {
        std::string hashes = m_hashes.at({collection.info().name, foldCase(entry.id)});
        forEachPackedReference(collection, entry.values,
                               [&](const Reference& named, const Field& /*leaf*/, Value& /*value*/) {
                                   for (const std::string& name : named.target->collections()) {
                                       if (const auto found = m_hashes.find({name, foldCase(named.id)});
                                           found != m_hashes.end()) {
                                           hashes += found->second;
                                       }
                                   }
                               });
        return packHashOfName(hashes);
    }

    /// Sends the entry, and what moves with it, where an earlier time put them.
    void recall(const std::shared_ptr<const Collection>& collection, EntryInPack& entry,
                const std::string& id)
    {
        entry.wasApplied = true;
        if (equalFolded(entry.id, id)) {
            return;
        }
        if (!collection->fields().front().isNumber()) {
            move(*collection, std::string(entry.id), id);
            return;
        }
        const std::int64_t from = parseInteger(entry.id).value_or(0);
        for (const FellowMover& each : fellowsOf(collection, entry.id)) {
            EntryInPack* own = entryAt(*each.collection, each.idFor(from));
            if (own == nullptr || canMove(*own)) {
                move(*each.collection, each.idFor(from), each.idFor(parseInteger(id).value_or(0)));
            }
            if (own != nullptr) {
                own->wasApplied = true;
            }
        }
    }

    static bool canMove(const EntryInPack& entry)
    {
        return entry.movedFrom.empty() && (entry.kind == ChangeKind::Added || !entry.values.empty());
    }

    void settleNamedBy(PackedCollection& packed)
    {
        std::set<std::string> names;
        forEachPackedReference(packed, [&](const Reference& named, const Field& /*leaf*/, Value& /*value*/) {
            for (const std::string& name : named.target->collections()) {
                names.insert(name);
            }
        });
        for (PackedCollection& other : m_pack.collections) {
            if (names.contains(other.collection->info().name)) {
                settle(other);
            }
        }
    }

    void redirect(const Reference& named, const Field& leaf, Value& value) const
    {
        for (const std::string& name : named.target->collections()) {
            if (const auto move = m_moves.find({name, foldCase(named.id)}); move != m_moves.end()) {
                value = leaf.type == FieldType::Text
                            ? Value(move->second)
                            : Value(parseInteger(move->second).value_or(0) - named.target->offset);
            }
        }
    }

    EntryInPack followed(const Collection& collection, EntryInPack entry) const
    {
        forEachPackedReference(collection, entry.values, std::bind_front(&PackIdMover::redirect, this));
        return entry;
    }

    void follow(PackedCollection& packed) const
    {
        forEachPackedReference(packed, std::bind_front(&PackIdMover::redirect, this));
        for (PackedNaming& naming : packed.namings) {
            if (const auto move = m_moves.find({packed.collection->info().name, foldCase(naming.id)});
                move != m_moves.end()) {
                naming.id = move->second;
            }
        }
        const auto* world = packed.collection->as<WorldCollection>();
        if (world == nullptr) {
            return;
        }
        const Materials materials = world->materials();
        const auto renumber = [&](const std::string& name, int& number) {
            if (const auto move = m_moves.find({name, std::to_string(number)}); move != m_moves.end()) {
                number = static_cast<int>(parseInteger(move->second).value_or(0));
            }
        };
        for (auto& [corner, runs] : packed.squares) {
            for (PackedRun& run : runs) {
                if (run.layer == CellLayer::Tile) {
                    renumber(materials.ground, run.value);
                }
                for (Placement& object : run.objects) {
                    renumber(materials.objects, object.item);
                }
            }
        }
    }

    EntryInPack* entryAt(const Collection& collection, const std::string& id) const
    {
        const auto found = m_entries.find({collection.info().name, foldCase(id)});
        return found == m_entries.end() ? nullptr : found->second;
    }

    bool isSpokenFor(const Collection& collection, const std::string& id) const
    {
        return entryAt(collection, id) != nullptr || m_given.contains({collection.info().name, foldCase(id)});
    }

    void move(const Collection& collection, const std::string& from, const std::string& to)
    {
        const CollectionInfo& info = collection.info();
        m_moves[{info.name, foldCase(from)}] = to;
        m_given.emplace(info.name, foldCase(to));
        if (EntryInPack* entry = entryAt(collection, from)) {
            if (!m_describing.contains(&collection)) {
                m_notes.push_back(fmt::format("{} {} is taken, so the pack's is {}", info.name,
                                              info.shownId(from), info.shownId(to)));
            }
            entry->movedFrom = from;
            entry->id = to;
            // A stored record has its id within it.
            if (entry->asset && entry->asset->isRecord()) {
                entry->asset.reset();
            }
        }
    }

    void moveNamed(const Collection& collection, EntryInPack& entry)
    {
        constexpr int mostTried = 99;
        constexpr std::size_t longestStem = 28;
        // An id that is not stored follows from other fields, as a cell's does from its name or position.
        const bool isMovable = canRename(collection) && !collection.fields().front().tag.empty();
        for (int number = 2; number <= mostTried && isMovable; ++number) {
            const std::string id = fmt::format("{}_{}", entry.id.substr(0, longestStem), number);
            const auto key = collection.find(m_snapshot, id);
            if (!isSpokenFor(collection, id) &&
                (!key || holdsPackedEntry(m_snapshot, collection, *key, followed(collection, entry)))) {
                move(collection, std::string(entry.id), id);
                return;
            }
        }
    }

    /// Itself, its rows, and all else that a value which names it stands for, as a wearable's animation does
    /// for its paperdoll pictures.
    std::vector<FellowMover> fellowsOf(const std::shared_ptr<const Collection>& collection,
                                       const std::string& id)
    {
        const auto index = collection->references();
        std::vector<FellowMover> fellows{{collection}};
        const auto add = [&](const FellowMover& fellow) {
            const auto isSame = [&](const FellowMover& other) {
                return other.collection == fellow.collection && other.offset == fellow.offset;
            };
            if (fellow.collection && std::ranges::none_of(fellows, isSame)) {
                fellows.push_back(fellow);
            }
        };
        for (const Description& description : index->descriptionsOf(*collection)) {
            add({description.collection, description.offset, true});
        }
        for (const auto& [field, offset] : m_namedBy[{collection->info().name, id}]) {
            for (const ReferenceTarget& target : field->targets) {
                add({index->collection(target.collection), target.offset - offset});
            }
        }
        return fellows;
    }

    bool isVacant(const Collection& collection, std::int64_t number)
    {
        const std::string id = std::to_string(number);
        const auto* pictures = collection.as<PictureCollection>();
        if (pictures == nullptr) {
            return number > 0 && !collection.find(m_snapshot, id) && collection.slot(m_snapshot, id);
        }
        const auto [known, isNew] = m_freeRuns.try_emplace(pictures);
        if (isNew) {
            known->second = pictures->freeRuns(m_snapshot);
        }
        const auto next =
            std::ranges::upper_bound(known->second, static_cast<Key>(number), {}, &FreeRun::first);
        return next != known->second.begin() &&
               std::cmp_less(number, std::prev(next)->first + std::prev(next)->count);
    }

    /// Whether all of them can go from one number to another, or have gone there before.
    bool fits(const std::vector<FellowMover>& fellows, std::int64_t from, std::int64_t to)
    {
        const auto isFree = [&](const FellowMover& each) {
            const EntryInPack* entry = entryAt(*each.collection, each.idFor(from));
            const bool isThere = each.collection->find(m_snapshot, each.idFor(to)).has_value();
            if (each.describes) {
                return entry == nullptr || isThere == (entry->kind != ChangeKind::Added);
            }
            return entry != nullptr ? isVacant(*each.collection, to + each.offset) : !isThere;
        };
        const auto hasGone = [&](const FellowMover& each) {
            const EntryInPack* entry = entryAt(*each.collection, each.idFor(from));
            const auto key = each.collection->find(m_snapshot, each.idFor(to));
            return entry == nullptr || (key && holdsPackedEntry(m_snapshot, *each.collection, *key,
                                                                followed(*each.collection, *entry)));
        };
        const auto isBlocked = [&](const FellowMover& each) {
            return to + each.offset <= 0 || isSpokenFor(*each.collection, each.idFor(to));
        };
        // Rows come last in the list, and are quicker to tell apart than pictures.
        return std::ranges::none_of(fellows, isBlocked) &&
               (std::ranges::all_of(fellows, isFree) ||
                std::ranges::all_of(std::views::reverse(fellows), hasGone));
    }

    /// The search always takes the same course, so it meets an earlier copy before any free id.
    void moveNumbered(const std::shared_ptr<const Collection>& collection, const EntryInPack& entry)
    {
        constexpr std::int64_t mostTried = 1 << 17;
        const std::int64_t from = parseInteger(entry.id).value_or(0);
        const std::vector<FellowMover> fellows = fellowsOf(collection, entry.id);
        const auto mustStay = [&](const FellowMover& each) {
            const EntryInPack* own = entryAt(*each.collection, each.idFor(from));
            if (own == nullptr) {
                return !each.describes && each.collection->find(m_snapshot, each.idFor(from));
            }
            return !canMove(*own);
        };
        if (m_full.contains(collection.get()) || std::ranges::any_of(fellows, mustStay)) {
            return;
        }
        const auto count = static_cast<std::int64_t>(collection->info().range.count);
        std::int64_t& last = m_lastTried[{collection.get(), fellows.size()}];
        last = last == 0 || last + mostTried < from ? from : last;
        for (std::int64_t tried = 0; tried < std::min(count, mostTried); ++tried) {
            m_job.checkpoint();
            last = (last + 1) % count;
            if (fits(fellows, from, last)) {
                for (const FellowMover& each : fellows) {
                    move(*each.collection, each.idFor(from), each.idFor(last));
                }
                return;
            }
        }
        m_full.insert(collection.get());
        m_notes.push_back(collection->info().name + " has no free id left");
    }

    const Snapshot& m_snapshot;
    ChangePack& m_pack;
    bool m_movesTakenIds;
    Job& m_job;
    PackLedger::Places m_ledger = PackLedger::placesIn(m_snapshot);
    /// By their ids in the pack.
    std::map<PackedName, EntryInPack*> m_entries;
    /// Of the entries that can move, as the pack has them.
    std::map<PackedName, std::string> m_hashes;
    /// The fields that name an entry, and the offsets by which they do.
    std::map<PackedName, std::set<std::pair<const Field*, std::int64_t>>> m_namedBy;
    std::set<const Collection*> m_describing;
    std::set<const PackedCollection*> m_visited;
    std::map<PackedName, std::string> m_moves;
    std::set<PackedName> m_given;
    std::map<const PictureCollection*, std::vector<FreeRun>> m_freeRuns;
    /// By collection, and by how many move together.
    std::map<std::pair<const Collection*, std::size_t>, std::int64_t> m_lastTried;
    std::set<const Collection*> m_full;
    std::vector<std::string> m_notes;
};

} // namespace

std::vector<std::string> placeNewEntries(const Snapshot& snapshot, ChangePack& pack, bool movesTakenIds,
                                         Job& job)
{
    return PackIdMover(snapshot, pack, movesTakenIds, job).run();
}

} // namespace reliquary
