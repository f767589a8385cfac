#include "core/operations/references/Uses.h"

#include "app/cli/Arguments.h"
#include "app/cli/Printing.h"
#include "app/cli/commands/Commands.h"
#include "app/cli/terminal/Progress.h"
#include "core/exchange/tables/RecordJson.h"

namespace reliquary::cli {
namespace {

class UsesCommand final : public Command {
public:
    Syntax syntax() override
    {
        return {"uses",
                "List what refers to an entry",
                "demo/morrowind armor warden_cuirass",
                {m_opening.parameters(), {required({"ID", &m_id, "The entry", ValueKind::Entry})}}};
    }

    ExitStatus run() override
    {
        // A land tile can lie on millions of cells.
        constexpr std::size_t mostListed = 200'000;
        const Context context = m_opening.open();
        const FoundUses found = showingProgress("Searching", [&](Job& job) {
            return findUses(context.snapshot(), context.collection(), m_id, mostListed, job);
        });
        wantsJson() ? printAsJson(context, found.uses) : printAsTable(found.uses);
        if (!found.isComplete) {
            printNotes({fmt::format("only the first {} uses are listed", mostListed)});
        }
        return ExitStatus::Done;
    }

private:
    static void printAsJson(const Context& context, const std::vector<Use>& uses)
    {
        Json all = Json::array();
        for (const Use& use : uses) {
            all.push_back(
                {{"collection", use.collection},
                 {"id", idToJson(take(context.workspace().collection(use.collection))->fields(), use.id)},
                 {"field", use.field},
                 {"source", use.source},
                 {"in_text", use.isInText()},
                 {"line", use.line}});
        }
        print(formatJson(all));
    }

    static void printAsTable(const std::vector<Use>& uses)
    {
        TextTable table{{"collection", "id", "field", "source"}};
        for (const Use& use : uses) {
            table.push_back({use.collection, use.id, use.field, use.source});
            if (use.isInText()) {
                table.back().push_back(use.line);
            }
        }
        if (std::ranges::any_of(uses, &Use::isInText)) {
            table.front().emplace_back("line of text");
        }
        uses.empty() ? print("nothing refers to it\n") : printTable(table);
    }

    Opening m_opening;
    std::string m_id;
};

} // namespace

const CommandMaker usesCommand = makeCommand<UsesCommand>;

} // namespace reliquary::cli
