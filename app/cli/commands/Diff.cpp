#include "app/cli/Arguments.h"
#include "app/cli/Printing.h"
#include "app/cli/commands/Commands.h"
#include "app/cli/terminal/Progress.h"
#include "core/exchange/tables/RecordJson.h"
#include "core/operations/compare/Compare.h"

namespace reliquary::cli {
namespace {

Json differenceToJson(const Collection& collection, const Difference& difference)
{
    Json object{{"collection", difference.collection},
                {"id", difference.bounds.empty() ? idToJson(collection.fields(), difference.id)
                                                 : Json(difference.id)},
                {"change", nameOf(difference.kind)}};
    if (!difference.fields.empty() || collection.kind() == AssetKind::Record) {
        object["fields"] = toJson(difference.fields);
    }
    if (const Rect& bounds = difference.bounds; !bounds.empty()) {
        object["rect"] = {bounds.x, bounds.y, bounds.width, bounds.height};
    }
    object["summary"] = difference.summary;
    return object;
}

class DiffCommand final : public Command {
public:
    Syntax syntax() override
    {
        return {
            "diff", "List what OTHER adds, removes and changes", "Mod.esp Mod-1.1.esp armor", {parameters()}};
    }

    ExitStatus run() override
    {
        Opening ofOther = m_opening;
        ofOther.path = m_other;
        ofOther.patch.clear();
        const Context first = m_opening.openQuietly();
        const Context second = ofOther.openQuietly();
        const Catalog& catalog = first.workspace().catalog();
        requireSameGame(catalog, second.workspace().catalog());
        for (const Catalog* each : {&catalog, &second.workspace().catalog()}) {
            for (const Problem& problem : each->problems) {
                printMessage(fmt::format("warning: {}: {}", toUtf8(each->path), problem.message));
            }
        }
        const Side before = Side::of(first.workspace());
        const Side after = Side::of(second.workspace());
        const Differences differences = showingProgress(
            "Comparing", [&](Job& job) { return compare(before, after, m_opening.collection, job); });

        Json array = Json::array();
        TextTable table;
        for (const Difference& each : differences) {
            if (wantsJson()) {
                array.push_back(differenceToJson(
                    *(each.kind == ChangeKind::Added ? after : before).find(each.collection), each));
            } else {
                table.push_back(
                    {std::string(nameOf(each.kind)), each.collection + ' ' + each.id, each.describe()});
            }
        }
        wantsJson() ? print(formatJson(array))
                    : printTable(table.empty() ? TextTable{{"No differences."}} : table);
        return differences.empty() ? ExitStatus::Done : ExitStatus::Failed;
    }

    ExitStatus statusOfFailure() const override { return ExitStatus::CouldNotCompare; }

private:
    Parameters parameters()
    {
        Parameters parameters = m_opening.parameters(false);
        parameters.insert(
            parameters.begin() + 1,
            required({"OTHER", &m_other, "Another folder or file of the same game", ValueKind::Path}));
        return parameters;
    }

    Opening m_opening;
    std::string m_other;
};

} // namespace

const CommandMaker diffCommand = makeCommand<DiffCommand>;

} // namespace reliquary::cli
