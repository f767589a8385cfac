#include "core/operations/transfer/Export.h"

#include "app/cli/Arguments.h"
#include "app/cli/Printing.h"
#include "app/cli/commands/Commands.h"
#include "app/cli/terminal/Progress.h"
#include "core/bytes/Text.h"
#include "core/operations/pictures/Render.h"
#include "core/operations/query/Selecting.h"
#include "core/operations/transfer/Formats.h"

namespace reliquary::cli {
namespace {

class ExportCommand final : public Command {
public:
    Syntax syntax() override
    {
        return {
            "export",
            "Write entries as pictures, tables, sounds or other files",
            "demo/morrowind armor --to armor.csv",
            {m_opening.parameters(),
             m_selection.parameters("None means all"),
             {{"--changed-from", &m_original,
               "For a grid as CSV or JSON: only the cells that differ from this PATH's", ValueKind::Path},
              required(
                  {"--to", &m_target, "A file, or a folder (existing, or ending in /)", ValueKind::Path}),
              {"--format", &m_format,
               fmt::format(
                   "Instead of the file's extension: {}, or a game's own. A wrong one lists the collection's",
                   join(formatNames(commonFormats()), ", ")),
               ValueKind::ExportFormat}}}};
    }

    ExitStatus run() override
    {
        const Context context = m_opening.open();
        const Path target = pathFromUtf8(m_target);
        ExportRequest request{
            {}, target, !target.has_filename() || std::filesystem::is_directory(target), m_format};
        const auto isView = [&](const std::string& id) { return namesView(context.collection(), id); };
        if (!m_selection.ids.empty() && std::ranges::all_of(m_selection.ids, isView)) {
            printWritten(writingWithProgress("Exporting",
                                             [&](Job& job) {
                                                 return exportViews(context.snapshot(), context.collection(),
                                                                    m_selection.ids, request, job);
                                             }),
                         wantsJson());
            return ExitStatus::Done;
        }
        request.keys = chosenKeys(context);
        const std::string form = exportFormatFor(context.collection(), request).name;
        printNotes(showingProgress("Exporting", [&](Job& /*job*/) {
            return lossesIn(context.snapshot(), context.collection(), request.keys, form);
        }));
        const ExportReport report = writingWithProgress("Exporting", [&](Job& job) {
            return exportEntries(context.snapshot(), context.collection(), request, job);
        });
        for (const Error& error : report.skipped) {
            printMessage("skipped: " + error.message());
        }
        printWritten(report.files, wantsJson());
        return report.skipped.empty() ? ExitStatus::Done : ExitStatus::Failed;
    }

private:
    /// Empty for all.
    std::vector<Key> chosenKeys(const Context& context) const
    {
        if (m_original.empty() && m_selection.empty()) {
            return {};
        }
        std::vector<Key> keys = m_original.empty() ? m_selection.searchIn(context) : changedCells(context);
        if (keys.empty()) {
            fail("there is nothing to export: no entry {}",
                 m_original.empty() ? "meets the condition" : "differs");
        }
        return keys;
    }

    std::vector<Key> changedCells(const Context& context) const
    {
        const Context original = Opening{m_original, m_opening.collection}.openQuietly();
        const auto* grid = context.collection().as<GridCollection>();
        const auto* originalGrid = original.collection().as<GridCollection>();
        requireApplies("--changed-from", true,
                       grid != nullptr && originalGrid != nullptr && m_selection.empty(),
                       "choosing the cells of a grid, instead of ids");
        return take(
            cellsDifferingFrom(context.snapshot(), *grid, take(originalGrid->grid(original.snapshot()))));
    }

    Opening m_opening;
    Selection m_selection;
    std::string m_original;
    std::string m_target;
    std::string m_format;
};

} // namespace

const CommandMaker exportCommand = makeCommand<ExportCommand>;

} // namespace reliquary::cli
