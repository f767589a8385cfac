#pragma once

#include "core/bytes/Lists.h"
#include "core/operations/packs/ApplyPack.h"
#include "core/operations/packs/MakePack.h"
#include "core/operations/packs/PackFiles.h"
#include "core/sample/Sample.h"
#include "tests/core/support/Opened.h"

namespace reliquary::test {

/// The sample's folder for one game. It is written once, and must not be saved into.
inline Path packSample(std::string_view game)
{
    static const Scratch folder;
    static const std::vector<Path> written = take(writeSample(folder.path()));
    return folder / game;
}

inline Path packUnsaved(const Workspace& workspace, const Path& target)
{
    Job job;
    take(writePack(take(makePack(workspace, Side::onDisk(workspace), job)), target, job));
    return target;
}

inline AppliedPack applyPackTo(Workspace& workspace, const Path& pack, const PackChoices& choices = {})
{
    Job job;
    AppliedPack applied = take(applyPack(
        *workspace.snapshot(), take(readPack(pack, workspace.catalog(), job)), "pack", choices, job));
    workspace.apply(applied.outcome.edit);
    return applied;
}

inline Texts leftAfterPack(const Workspace& applied, const Workspace& wanted,
                           std::string_view collection = {})
{
    Job job;
    return mapped(
        take(compare(Side::of(applied), Side::of(wanted), collection, job)),
        [](const Difference& each) { return each.collection + ' ' + each.id + ": " + each.describe(); });
}

inline void editIn(Workspace& workspace, std::string_view collection,
                   const std::function<void(const Collection&, Draft&)>& edit)
{
    Draft draft(*workspace.snapshot());
    edit(*take(workspace.collection(collection)), draft);
    workspace.apply(draft.finish({}));
}

/// `id` is added first if it is not there.
inline void setIn(Workspace& workspace, std::string_view name, std::string_view id, const Texts& assignments)
{
    editIn(workspace, name, [&](const Collection& collection, Draft& draft) {
        const auto found = collection.find(draft.snapshot(), id);
        const Key key = found ? *found : take(collection.add(draft, id));
        Record record = take(collection.record(draft.snapshot(), key));
        for (const std::string& each : assignments) {
            assign(collection.fields(), record, Assignment::parse(each));
        }
        take(collection.setRecord(draft, key, record));
    });
}

inline std::string shownIn(const Workspace& workspace, std::string_view name, std::string_view id,
                           std::string_view path)
{
    const auto collection = take(workspace.collection(name));
    const Record record =
        take(collection->record(*workspace.snapshot(), take(collection->resolve(*workspace.snapshot(), id))));
    const FieldPath field = FieldPath::parse(collection->fields(), path);
    return field.find(record) != nullptr ? formatValue(field.leaf(collection->fields()), *field.find(record))
                                         : "none";
}

} // namespace reliquary::test
