#include "core/operations/packs/MakePack.h"

#include "core/assets/ContentChange.h"
#include "core/bytes/Lists.h"
#include "core/bytes/Text.h"
#include "core/collections/RecordCapabilities.h"
#include "core/collections/kinds/AreaCollection.h"
#include "core/collections/kinds/PictureCollection.h"
#include "core/collections/kinds/TrackCollection.h"
#include "core/containers/NewFiles.h"
#include "core/operations/compare/CompareEntries.h"
#include "core/operations/grids/Shapes.h"
#include "core/operations/packs/Originals.h"
#include "core/operations/packs/PackHashes.h"
#include "core/operations/packs/PackNamings.h"

#include <set>

namespace reliquary {
namespace {

/// In the smallest parts that can be merged.
void packFieldChange(const FieldTable& fields, std::size_t index, const Value& old, const Value& fresh,
                     std::vector<PackedField>& changes)
{
    using Part = PackedField::Part;
    const Field& field = fields[index];
    if (field.type == FieldType::Flags) {
        const std::int64_t mask = old.integer() ^ fresh.integer();
        changes.push_back(
            {.field = index, .value = fresh.integer() & mask, .part = Part::Flags, .mask = mask});
        return;
    }
    const bool isList = field.type == FieldType::List;
    const std::size_t count = isList ? old.rows().size() : 0;
    if (isList && count == fresh.rows().size()) {
        for (std::size_t row = 0; row < count; ++row) {
            if (old.rows()[row] != fresh.rows()[row]) {
                changes.push_back({index, Rows{fresh.rows()[row]}, packHashOf(field, Rows{old.rows()[row]}),
                                   Part::Row, row});
            }
        }
    } else if (isList && std::ranges::mismatch(old.rows(), fresh.rows()).in1 == old.rows().end()) {
        changes.push_back({index, Rows(fresh.rows().begin() + std::ssize(old.rows()), fresh.rows().end()),
                           packHashOf(field, old), Part::Appended, count});
    } else {
        changes.push_back({index, fresh, packHashOf(field, old)});
    }
}

std::vector<PackedField> packableValuesOf(const Content& content)
{
    std::vector<PackedField> values;
    for (std::size_t index = 1; index < content.values.size(); ++index) {
        if (isPackable((*content.fields)[index])) {
            values.push_back({index, content.values[index]});
        }
    }
    return values;
}

/// The entry, if only its fields were made like those of `fresh`.
Result<Content> withFieldsOf(const HeldEntry& old, const Content& fresh)
{
    return guarded([&] {
        const Collection& collection = *old.collection;
        const Record present = take(collection.record(old.snapshot, old.key));
        Record values = fresh.laidOver(collection.fields(), present);
        for (std::size_t index = 0; index < values.size(); ++index) {
            values[index] = collection.fields()[index].isReadOnly ? present[index] : values[index];
        }
        // That would move its partners too, which have their own entries in the pack.
        if (const auto* tracks = collection.as<TrackCollection>();
            tracks != nullptr && values[tracks->framesField()] != present[tracks->framesField()]) {
            fail("the number of frames differs");
        }
        Draft trial(old.snapshot);
        take(collection.setRecord(trial, old.key, values));
        return packableContentOf(trial.snapshot(), collection, old.key);
    });
}

struct EntryPacking {
    std::optional<EntryInPack> entry;
    std::string leftOut;
};

/// Gives the entry its file, if the fields do not say all.
EntryPacking packChangedAsset(const HeldEntry& held, const Result<Content>& old, const Content& fresh,
                              EntryInPack entry)
{
    const Asset asset = take(fresh.asset);
    const bool isRecord = std::holds_alternative<RawRecord>(asset);
    const bool isMotion = std::holds_alternative<Blob>(asset);
    const Result<Content> closest = isRecord || isMotion ? withFieldsOf(held, fresh) : old;
    const std::string rest = closest ? changeBetween(*closest, fresh).summary : std::string();
    // A record that cannot be taken out, such as a header, cannot be put in whole either.
    if (isRecord && !held.collection->info().canRemove) {
        return {std::move(entry), rest};
    }
    // Records whose fields differ have no summary, so their bytes must tell.
    if (closest && closest->asset &&
        (isRecord ? packHashOf(*closest->asset) == packHashOf(asset) : rest.empty())) {
        return {std::move(entry)};
    }
    if (isMotion) {
        Draft trial(held.snapshot);
        if (const auto fits =
                guarded([&] { writePackedAsset(trial, *held.collection, held.key, entry.id, asset); });
            !fits) {
            return {{}, fits.error().cause};
        }
    }
    entry.asset = packedAssetOf(asset);
    entry.replaces = old && old->asset ? packHashOf(*old->asset) : std::string();
    return {std::move(entry)};
}

EntryPacking packChangedEntry(const HeldEntry& held, const Content& fresh, EntryInPack blank)
{
    const Result<Content> old =
        guarded([&] { return packableContentOf(held.snapshot, *held.collection, held.key); });
    EntryPacking packing = packChangedAsset(held, old, fresh, std::move(blank));
    if (!packing.entry) {
        return packing;
    }
    EntryInPack& entry = *packing.entry;
    const bool fileHasFields = entry.asset && (!old || std::holds_alternative<Blob>(*fresh.asset) ||
                                               std::holds_alternative<Clips>(*fresh.asset));
    if (fileHasFields) {
        return packing;
    }
    const Record before = take(old).laidOver(*fresh.fields, defaultRecord(*fresh.fields));
    for (std::size_t index = 1; index < before.size(); ++index) {
        if (isPackable((*fresh.fields)[index]) && before[index] != fresh.values[index]) {
            packFieldChange(*fresh.fields, index, before[index], fresh.values[index], entry.changes);
        }
    }
    if (!entry.asset && entry.changes.empty()) {
        packing.entry.reset();
    }
    return packing;
}

EntryPacking packEntry(const Holding& before, const Holding& after, const Difference& difference)
{
    const Holding& holder = difference.after ? after : before;
    const CollectionInfo& info = holder.collection->info();
    EntryInPack entry{.id = difference.id};
    if (!difference.after) {
        entry.kind = ChangeKind::Removed;
        // What is damaged has no hash.
        entry.replaces =
            guarded([&] {
                return packHashOf(
                    take(before.collection->contentOf(before.snapshot, difference.before.value_or(0))));
            }).value_or("");
        return info.canRemove ? EntryPacking{entry} : EntryPacking{{}, "no entry can be removed there"};
    }
    const Content fresh = packableContentOf(after.snapshot, *after.collection, *difference.after);
    entry.id = fresh.id == info.source ? std::string() : fresh.id;
    if (difference.before) {
        return packChangedEntry({before, *difference.before}, fresh, std::move(entry));
    }
    // A stored record can also be one of a fixed set, such as a magic effect that a plugin overrides.
    if (!info.canAdd && !(info.canRemove && std::holds_alternative<RawRecord>(take(fresh.asset)))) {
        return {{}, "no entry can be added there"};
    }
    entry.kind = ChangeKind::Added;
    entry.asset = packedAssetOf(take(fresh.asset));
    if (!std::holds_alternative<Clips>(take(fresh.asset))) {
        entry.values = packableValuesOf(fresh);
    }
    return {std::move(entry)};
}

void packEntries(const Holding& before, const Holding& after,
                 const std::vector<const Difference*>& differences, ChangePack& pack, Job& job)
{
    std::vector<EntryPacking> packed(differences.size());
    forEachInParallel(packed.size(), job, [&](std::size_t index) {
        packed[index] = packEntry(before, after, *differences[index]);
    });
    std::map<std::string, std::vector<const Difference*>> leftOut;
    for (std::size_t index = 0; index < packed.size(); ++index) {
        if (auto& entry = packed[index].entry) {
            pack.collections.back().entries.push_back(std::move(*entry));
        }
        if (!packed[index].leftOut.empty()) {
            leftOut[packed[index].leftOut].push_back(differences[index]);
        }
    }
    for (const auto& [cause, all] : leftOut) {
        constexpr std::size_t mostNamed = 8;
        const std::size_t named = std::min(all.size(), mostNamed);
        pack.leftOut.push_back(
            fmt::format("{} {}{}: {}", all.front()->collection,
                        join(mapped(std::span(all).first(named), &Difference::id), ", "),
                        all.size() > named ? fmt::format(" and {} more", all.size() - named) : "", cause));
    }
    pack.collections.back().sortEntries();
}

/// A piece may show damage as emptiness, which must not be packed. A record refuses it.
void requireSoundCells(const Holding& holding, const Spans& cells)
{
    constexpr int blockSide = 8;
    std::set<Key> blocks;
    for (const Span& span : holding.collection->kind() == AssetKind::Scene ? cells : Spans()) {
        for (const int x : {span.x, span.x + span.length - 1}) {
            if (blocks.insert(AreaCollection::keyOf({x / blockSide, span.y / blockSide})).second) {
                take(holding.collection->record(holding.snapshot, AreaCollection::keyOf({x, span.y})));
            }
        }
    }
}

/// `cells` are in reading order.
void packGround(const Piece& old, const Piece& fresh, const Spans& cells, std::vector<PackedRun>& runs)
{
    CellHashes hashes;
    for (const CellLayer layer : {CellLayer::Tile, CellLayer::Height}) {
        const auto part = layer == CellLayer::Tile ? &Ground::tile : &Ground::z;
        for (const Span& span : cells) {
            for (Point cell{span.x, span.y}; cell.x < span.x + span.length; ++cell.x) {
                const int was = old.groundAt(cell).*part;
                const int value = fresh.groundAt(cell).*part;
                if (was == value) {
                    continue;
                }
                PackedRun* last = runs.empty() ? nullptr : &runs.back();
                if (last != nullptr && last->layer == layer && last->cells.y == cell.y &&
                    last->cells.x + last->cells.length == cell.x && last->value == value &&
                    last->replaces == hashes.of(was)) {
                    ++last->cells.length;
                } else {
                    runs.push_back({{cell.x, cell.y, 1}, layer, hashes.of(was), value});
                }
            }
        }
    }
}

void packObjects(const Piece& old, const Piece& fresh, const Spans& cells, std::vector<PackedRun>& runs)
{
    ObjectsByCell before = objectsByCell(old);
    ObjectsByCell after = objectsByCell(fresh);
    for (const Span& span : cells) {
        for (std::pair cell{span.y, span.x}; cell.second < span.x + span.length; ++cell.second) {
            if (before[cell] != after[cell]) {
                runs.push_back({{cell.second, cell.first, 1},
                                CellLayer::Objects,
                                packHashOf(before[cell]),
                                0,
                                after[cell]});
            }
        }
    }
}

void packCells(const Holding& before, const Holding& after, const std::vector<const Difference*>& differences,
               ChangePack& pack, Job& job)
{
    constexpr int side = PackedCollection::squareSide;
    std::map<std::pair<int, int>, Spans> squares;
    for (const Difference* difference : differences) {
        if (difference->cells.empty()) {
            pack.leftOut.push_back(
                fmt::format("{} as a whole: {}", difference->collection, difference->summary));
        }
        for (const Span& span : difference->cells) {
            static_assert(side % patchSquareSide == 0, "no span may cross into another square");
            squares[{span.y / side * side, span.x / side * side}].push_back(span);
        }
    }
    job.addWork(squares.size());
    for (auto& [corner, cells] : squares) {
        std::ranges::sort(cells, {}, [](const Span& span) { return std::pair(span.y, span.x); });
        requireSoundCells(after, cells);
        const Piece old = before.as<AreaCollection>()->read(before.snapshot, boundsOf(cells), {});
        const Piece fresh = after.as<AreaCollection>()->read(after.snapshot, boundsOf(cells), {});
        std::vector<PackedRun>& runs = pack.collections.back().squares[corner];
        if (old.layers.ground && fresh.layers.ground) {
            packGround(old, fresh, cells, runs);
        }
        if (old.layers.objects && fresh.layers.objects) {
            packObjects(old, fresh, cells, runs);
        }
        job.advance();
    }
}

/// A row that moves to another id cannot rely on what that one holds, so it is packed whole.
void completeDescriptions(ChangePack& pack, const Snapshot& snapshot)
{
    std::set<std::pair<const Collection*, std::string>> rows;
    for (const PackedCollection& each : pack.collections) {
        for (const Description& description :
             each.collection->references()->descriptionsOf(*each.collection)) {
            for (const EntryInPack& entry : each.entries) {
                if (const auto number = parseInteger(entry.id); number && entry.kind == ChangeKind::Added) {
                    rows.emplace(description.collection.get(), std::to_string(*number + description.offset));
                }
            }
        }
    }
    for (PackedCollection& each : pack.collections) {
        const Collection& collection = *each.collection;
        for (EntryInPack& entry : each.entries) {
            if (entry.kind == ChangeKind::Changed && rows.contains({&collection, entry.id})) {
                entry.values = packableValuesOf(
                    take(collection.contentOf(snapshot, take(collection.resolve(snapshot, entry.id)))));
            }
        }
    }
}

bool holdsNothingToEdit(const Collection& collection)
{
    const auto* pictures = collection.as<PictureCollection>();
    return collection.kind() == AssetKind::Bytes || (pictures != nullptr && !pictures->canReplace()) ||
           (collection.as<Overrides>() != nullptr && !collection.info().canRemove);
}

enum class NamesPacked { OfDifferences, All };

void addNamings(ChangePack& pack, const Side& before, const Side& after, const Differences& differences,
                NamesPacked which)
{
    std::set<std::pair<std::string_view, std::string_view>> differing;
    for (const Difference& each : differences) {
        differing.emplace(each.collection, each.id);
    }
    for (const auto& collection : after.collections) {
        std::vector<PackedNaming> namings = packNamings(*before.snapshot, *after.snapshot, *collection);
        std::erase_if(namings, [&](const PackedNaming& each) {
            return which == NamesPacked::OfDifferences &&
                   !differing.contains({collection->info().name, each.id});
        });
        if (!namings.empty()) {
            const auto own = std::ranges::find(pack.collections, collection, &PackedCollection::collection);
            (own != pack.collections.end() ? *own
                                           : pack.collections.emplace_back(PackedCollection{collection}))
                .namings = std::move(namings);
        }
    }
}

ChangePack gatherPack(const std::string& game, const Side& before, const Side& after,
                      const Differences& differences, NamesPacked names, Job& job)
{
    std::map<std::string, std::vector<const Difference*>> byCollection;
    for (const Difference& difference : differences) {
        byCollection[difference.collection].push_back(&difference);
    }
    ChangePack pack{game};
    for (const auto& [name, own] : byCollection) {
        const Holding old{*before.snapshot, before.find(name)};
        const Holding fresh{*after.snapshot, after.find(name)};
        if (old.collection == nullptr || fresh.collection == nullptr) {
            pack.leftOut.push_back(name + ": only one side has its file");
        } else if (holdsNothingToEdit(*fresh.collection)) {
            pack.leftOut.push_back(name + ": its entries cannot be edited");
        } else {
            pack.collections.push_back({fresh.collection->references()->collection(name)});
            (fresh.as<AreaCollection>() != nullptr ? packCells : packEntries)(old, fresh, own, pack, job);
        }
    }
    std::erase_if(pack.collections,
                  [](const PackedCollection& each) { return each.entries.empty() && each.squares.empty(); });
    addNamings(pack, before, after, differences, names);
    if (pack.collections.empty()) {
        fail("there is nothing to pack: {}", pack.leftOut.empty()
                                                 ? "nothing differs from the original"
                                                 : "left out is " + join(pack.leftOut, "; "));
    }
    for (const NewFile& file : newFilesIn(*after.snapshot)) {
        if (!findNewFile(*before.snapshot, file.path)) {
            pack.leftOut.push_back(file.path + ": it is a file of its own");
        }
    }
    completeDescriptions(pack, *after.snapshot);
    return pack;
}

} // namespace

Result<ChangePack> makePack(const std::string& game, const Side& before, const Side& after,
                            const Differences& differences, Job& job)
{
    return guarded(
        [&] { return gatherPack(game, before, after, differences, NamesPacked::OfDifferences, job); });
}

Result<ChangePack> makePack(const Workspace& workspace, const Side& original, Job& job)
{
    return guarded([&] {
        const Side present = Side::of(workspace);
        return gatherPack(workspace.catalog().game, original, present,
                          suspectedDifferences(original, present, job), NamesPacked::All, job);
    });
}

} // namespace reliquary
