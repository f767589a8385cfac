#include "core/operations/records/Editing.h"

#include "core/bytes/Text.h"
#include "core/collections/Outlined.h"
#include "core/collections/RecordCapabilities.h"
#include "core/operations/grids/GridChanges.h"
#include "core/operations/query/Expression.h"

namespace reliquary {
namespace {

/// A batch reads records without their costly count, so a change that may read it is lent it.
void modifyWithCount(Batch& batch, Key key, const std::function<void(Record&)>& change)
{
    const auto count = omittedCountOf(batch.collection());
    if (!count) {
        batch.modify(key, change);
        return;
    }
    batch.modify(key, [&, field = *count](Record& values) {
        const Record whole = take(batch.collection().record(batch.snapshot(), key));
        values[field] = whole[field];
        change(values);
        validateChanges(batch.collection().fields(), whole, values);
        values[field] = 0;
    });
}

void assignTo(Batch& batch, const std::vector<Key>& keys, const std::vector<Assignment>& assignments)
{
    const auto change = compileAssignments(batch.collection().fields(), assignments);
    const bool needsCount = std::ranges::any_of(assignments, [&](const Assignment& each) {
        return namesOmittedField(batch.collection(), each.path + '=' + each.text);
    });
    for (const Key key : keys) {
        needsCount ? modifyWithCount(batch, key, change) : batch.modify(key, change);
    }
}

} // namespace

Result<Outcome> changeCells(const Snapshot& snapshot, const Collection& area, std::string_view verb,
                            const std::function<std::size_t(Draft&)>& change)
{
    return guarded([&] {
        Draft draft(snapshot);
        const std::size_t changed = change(draft);
        const std::string cells = counted(changed, "cell", "cells");
        Outcome outcome{draft.finish(fmt::format("{} {} ({})", verb, cells, area.info().title)), {}};
        if (changed > 0) {
            outcome.changes.push_back({.summary = cells, .collection = area.info().name});
        }
        return outcome;
    });
}

Result<Outcome> setFields(const Snapshot& snapshot, const Collection& collection,
                          const std::vector<Key>& keys, const std::vector<Assignment>& assignments)
{
    const std::string verb =
        assignments.size() == 1 ? fmt::format("Set {} of", assignments.front().path) : "Edit";
    return inBatch(snapshot, collection, verb, [&](Batch& batch) { assignTo(batch, keys, assignments); });
}

Result<Outcome> modifyRecords(const Snapshot& snapshot, const Collection& collection,
                              const std::vector<Key>& keys, std::string_view verb,
                              const std::function<void(Record&)>& change)
{
    return inBatch(snapshot, collection, verb, [&](Batch& batch) {
        for (const Key key : keys) {
            modifyWithCount(batch, key, change);
        }
    });
}

Result<Outcome> addEntry(const Snapshot& snapshot, const Collection& collection, std::string_view id,
                         std::optional<Key> original, const std::vector<Assignment>& assignments)
{
    return inBatch(snapshot, collection, "Add",
                   [&](Batch& batch) { assignTo(batch, {batch.add(id, original)}, assignments); });
}

Result<Outcome> duplicateEntries(const Snapshot& snapshot, const Collection& collection,
                                 const std::vector<Key>& keys, Job& job)
{
    return inBatch(snapshot, collection, "Duplicate as", [&](Batch& batch) {
        job.addWork(keys.size());
        for (const Key key : keys) {
            batch.add("", key);
            job.advance();
        }
    });
}

Result<Outcome> removeEntries(const Snapshot& snapshot, const Collection& collection, std::vector<Key> keys)
{
    return inBatch(snapshot, collection, "Remove", [&](Batch& batch) {
        // The last first, for collections that renumber what follows a removed entry.
        std::ranges::sort(keys, std::greater());
        keys.erase(std::ranges::unique(keys).begin(), keys.end());
        for (const Key key : keys) {
            batch.remove(key);
        }
    });
}

Result<Outcome> removeOverrides(const Snapshot& snapshot, const Collection& collection,
                                const std::vector<Key>& keys)
{
    return inBatch(snapshot, collection, "Remove the override of", [&](Batch& batch) {
        const auto& overrides = collection.needing<Overrides>("{} has no overrides");
        for (const Key key : keys) {
            const std::string id = collection.idOf(snapshot, key);
            within("", id, [&] { overrides.removeOverride(batch.draft(), key); });
            batch.note({key, id, ChangeKind::Removed, {}, "its override"});
        }
    });
}

Result<Outcome> paintArea(const Snapshot& snapshot, const AreaCollection& area, const Spans& spans,
                          std::int64_t value)
{
    return changeCells(snapshot, area, "Paint",
                       [&](Draft& draft) { return take(area.paint(draft, spans, value)); });
}

Result<Outcome> patchGrid(const Snapshot& snapshot, const GridCollection& collection, const GridPatch& patch,
                          std::string_view verb)
{
    return changeCells(snapshot, collection, verb, [&](Draft& draft) {
        Grid cells = take(collection.grid(snapshot));
        for (const auto& [value, spans] : patch) {
            collection.requireCells(spans);
            for (const Span& span : spans) {
                std::ranges::fill(cells.row(span.y).subspan(span.x, span.length), value);
            }
        }
        return take(collection.setGrid(draft, cells));
    });
}

Outcome importGridReading(const Snapshot& snapshot, const GridCollection& collection,
                          const GridReading& reading)
{
    Outcome outcome = take(changeCells(snapshot, collection, "Import", [&](Draft& draft) {
        return take(collection.setGrid(draft, reading.grid));
    }));
    outcome.notes = describeGains(take(collection.grid(snapshot)), reading.grid, collection.legend());
    if (reading.mixedCells > 0) {
        outcome.notes.push_back(fmt::format("{} painted only in part, and went by the majority of pixels.",
                                            counted(reading.mixedCells, "cell was", "cells were")));
    }
    if (reading.faintPixels > 0) {
        outcome.notes.push_back(fmt::format("{} less than half opaque, and counted as clear.",
                                            counted(reading.faintPixels, "pixel was", "pixels were")));
    }
    return outcome;
}

} // namespace reliquary
