#include "app/cli/ChangingCommand.h"

#include "app/cli/Printing.h"
#include "app/cli/terminal/Progress.h"
#include "core/bytes/Lists.h"
#include "core/bytes/Text.h"
#include "core/containers/PlannedSave.h"
#include "core/exchange/tables/RecordJson.h"

namespace reliquary::cli {
namespace {

Json changesAsJson(const Workspace& workspace, const Outcome& outcome)
{
    return mapped(outcome.changes, [&](const EntryChange& change) -> Json {
        return {{"collection", change.collection},
                {"id", idToJson(take(workspace.collection(change.collection))->fields(), change.id)},
                {"change", nameOf(change.kind)},
                {"fields", toJson(change.fields)},
                {"summary", change.summary}};
    });
}

TextTable changesAsTable(const Outcome& outcome)
{
    TextTable table;
    for (const EntryChange& change : outcome.changes) {
        const std::string kind(nameOf(change.kind));
        const std::string entry = change.collection + ' ' + change.id;
        if (change.fields.empty()) {
            table.push_back({kind, entry, change.summary});
        }
        for (const FieldChange& field : change.fields) {
            table.push_back({kind, entry, field.describe()});
        }
    }
    return table;
}

} // namespace

Parameters ChangingCommand::sharedParameters()
{
    Parameters parameters = m_opening.parameters();
    parameters.push_back(m_opening.inPlaceParameter());
    std::ranges::move(m_saving.parameters(), std::back_inserter(parameters));
    return parameters;
}

ExitStatus ChangingCommand::run()
{
    if (takesAllCollections() && equalFolded(m_opening.collection, "all")) {
        m_opening.collection.clear();
    }
    Context context = m_opening.open();
    const Outcome outcome = writingWithProgress(activity(), [&](Job& job) { return change(context, job); });
    saveAndReport(context.workspace(), outcome, m_saving, wantsJson());
    return ExitStatus::Done;
}

void saveAndReport(Workspace& workspace, const Outcome& outcome, const Saving& saving, bool asJson)
{
    const auto plan = [&](Job& /*job*/) {
        workspace.apply(outcome.edit);
        return PlannedSave(*workspace.snapshot()).targets();
    };
    const auto save = [&](Job& job) {
        workspace.apply(outcome.edit);
        return workspace.save(saving.optionsFor(job));
    };
    const std::vector<std::string> files = mapped(
        saving.isDryRun ? showingProgress("Planning", plan) : writingWithProgress("Saving", save), toUtf8);

    printNotes(outcome.notes);
    if (asJson) {
        Json report{{"changes", changesAsJson(workspace, outcome)},
                    {"notes", outcome.notes},
                    {"saved", Json::array()}};
        report[saving.isDryRun ? "would_save" : "saved"] = files;
        print(formatJson(report));
    } else if (outcome.edit.empty()) {
        print("nothing changed\n");
    } else {
        printTable(changesAsTable(outcome));
        printSaved(files, saving.isDryRun);
    }
}

} // namespace reliquary::cli
