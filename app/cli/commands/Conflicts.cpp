#include "app/cli/Arguments.h"
#include "app/cli/Printing.h"
#include "app/cli/commands/Commands.h"
#include "app/cli/terminal/Progress.h"
#include "core/bytes/Lists.h"
#include "core/bytes/Text.h"
#include "core/exchange/tables/RecordJson.h"
#include "core/operations/patches/Patches.h"

namespace reliquary::cli {
namespace {

Json clashAsJson(const Clash& clash)
{
    return {{"field", clash.field},
            {"original", clash.original ? Json(*clash.original) : Json()},
            {"values", mapped(clash.claims, [](const Claim& claim) -> Json {
                 return {{"plugin", claim.source}, {"value", claim.value}};
             })}};
}

Json conflictAsJson(const Conflict& conflict)
{
    return {{"collection", conflict.collection},
            {"id", conflict.id},
            {"plugins", conflict.plugins},
            {"lost", conflict.lost},
            {"differing", conflict.differing},
            {"mergeable", conflict.isMergeable},
            {"clashes", mapped(conflict.clashes, clashAsJson)}};
}

std::string firstFewOf(const std::vector<std::string>& fields)
{
    constexpr std::ptrdiff_t mostNamed = 3;
    return std::ssize(fields) <= mostNamed
               ? join(fields, ", ")
               : fmt::format("{} and {} more", join({fields.begin(), fields.begin() + mostNamed}, ", "),
                             fields.size() - mostNamed);
}

class ConflictsCommand final : public Command {
public:
    Syntax syntax() override
    {
        return {"conflicts",
                "List the records that several plugins define, and the changes that the winner loses",
                "demo/morrowind leveled-items",
                {m_opening.parameters(false), {{"--lost", &m_isOnlyLost, "Only those that lose a change"}}}};
    }

    ExitStatus run() override
    {
        const Context context = m_opening.open();
        const std::string collection = m_opening.collection.empty() ? "" : context.collection().info().name;
        std::vector<Conflict> conflicts = showingProgress("Comparing", [&](Job& job) {
            return patchingOf(context.workspace().catalog()).conflicts(context.snapshot(), collection, job);
        });
        const auto losing =
            std::ranges::count_if(conflicts, [](const Conflict& each) { return !each.lost.empty(); });
        const std::string total = fmt::format("{} in several plugins, {} with lost changes\n",
                                              counted(conflicts.size(), "record", "records"), losing);
        std::erase_if(conflicts, [&](const Conflict& each) { return m_isOnlyLost && each.lost.empty(); });
        if (wantsJson()) {
            print(formatJson(mapped(conflicts, conflictAsJson)));
            return ExitStatus::Done;
        }
        TextTable table{{"collection", "id", "lost", "plugins"}};
        for (const Conflict& each : conflicts) {
            table.push_back({each.collection, each.id, firstFewOf(each.lost), join(each.plugins, ", ")});
        }
        printTable(conflicts.empty() ? TextTable() : table);
        print(total);
        return ExitStatus::Done;
    }

private:
    Opening m_opening;
    bool m_isOnlyLost = false;
};

} // namespace

const CommandMaker conflictsCommand = makeCommand<ConflictsCommand>;

} // namespace reliquary::cli
