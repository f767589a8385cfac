#include "core/operations/query/Check.h"

#include "app/cli/ChangingCommand.h"
#include "app/cli/Printing.h"
#include "app/cli/commands/Commands.h"
#include "app/cli/terminal/Progress.h"
#include "core/bytes/Text.h"
#include "core/exchange/tables/RecordJson.h"
#include "core/operations/query/Fixing.h"

namespace reliquary::cli {
namespace {

Json checkToJson(const Workspace& workspace, const CheckReport& report)
{
    Json document{{"collections", Json::array()}, {"problems", Json::array()}};
    for (const CollectionCheck& each : report.collections) {
        document["collections"].push_back({{"name", each.name},
                                           {"entries", each.entries},
                                           {"damaged", each.damaged},
                                           {"reencoded_identical", each.reencodedIdentical}});
    }
    for (const Problem& problem : report.problems) {
        const auto collection = workspace.collection(problem.collection);
        document["problems"].push_back(
            {{"severity", nameOf(problem.severity)},
             {"code", problem.code},
             {"collection", problem.collection},
             {"id", collection ? idToJson((*collection)->fields(), problem.id) : Json(problem.id)},
             {"message", problem.message},
             {"fixable", problem.fix.has_value()}});
    }
    return document;
}

void printCheck(const CheckReport& report)
{
    TextTable counts{{"COLLECTION", "ENTRIES", "DAMAGED", "RE-ENCODED IDENTICAL"}};
    for (const CollectionCheck& each : report.collections) {
        counts.push_back({each.name, std::to_string(each.entries), std::to_string(each.damaged),
                          std::to_string(each.reencodedIdentical)});
    }
    printTable(counts);
    TextTable problems{{}};
    for (const Problem& problem : report.problems) {
        const std::string subject = problem.severity == Severity::Advice
                                        ? fmt::format("{} {}: ", problem.collection, problem.id)
                                        : "";
        const std::string remedy = problem.fix ? fmt::format(" (--fix {})", problem.code) : "";
        problems.push_back(
            {std::string(nameOf(problem.severity)), fmt::format("{}{}{}", subject, problem.message, remedy)});
    }
    printTable(report.problems.empty() ? TextTable{{}, {"No problems."}} : problems);
}

class CheckCommand final : public Command {
public:
    Syntax syntax() override
    {
        return {"check",
                "Decode and re-encode everything, and list the problems",
                "demo/uo",
                {m_opening.parameters(false),
                 {{.name = "--fix",
                   .target = &m_codeToFix,
                   .help = "Apply the fixes that discard nothing, or all those of one code",
                   .implied = everyCode},
                  m_opening.inPlaceParameter()},
                 m_saving.parameters()}};
    }

    ExitStatus run() override
    {
        const bool fixes = !m_codeToFix.empty();
        requireApplies("--in-place", m_opening.isInPlace, fixes, "--fix");
        requireApplies("--dry-run", m_saving.isDryRun, fixes, "--fix");
        requireApplies("--backup-limit", m_saving.backupLimitMiB.has_value(), fixes, "--fix");
        Context context = m_opening.openQuietly();
        const Workspace& workspace = context.workspace();
        const auto collections = m_opening.collection.empty()
                                     ? workspace.collections()
                                     : std::vector{take(workspace.collection(m_opening.collection))};
        const CheckReport report = showingProgress("Checking", [&](Job& job) {
            return checkCollections(context.snapshot(), collections, context.problems(), job);
        });
        if (fixes) {
            saveAndReport(context.workspace(), fix(context, report.problems), m_saving, wantsJson());
        } else {
            wantsJson() ? print(formatJson(checkToJson(workspace, report))) : printCheck(report);
        }
        return report.foundDamage() ? ExitStatus::Failed : ExitStatus::Done;
    }

private:
    static constexpr const char* everyCode = "all";

    Outcome fix(const Context& context, const Problems& found) const
    {
        Problems chosen;
        std::ranges::copy_if(found, std::back_inserter(chosen), [&](const Problem& problem) {
            return m_codeToFix == everyCode ? !fixDiscardsContent(problem)
                                            : equalFolded(problem.code, m_codeToFix);
        });
        Outcome outcome = showingProgress("Fixing", [&](Job& job) {
            return fixProblems(context.snapshot(), context.workspace().collections(), chosen, job);
        });
        if (chosen.empty() && m_codeToFix != everyCode) {
            outcome.notes.push_back(fmt::format("no problem has the code \"{}\"", m_codeToFix));
        }
        std::map<std::string, std::size_t> withheld;
        for (const Problem& problem : found) {
            if (m_codeToFix == everyCode && fixDiscardsContent(problem)) {
                ++withheld[problem.code];
            }
        }
        for (const auto& [code, count] : withheld) {
            outcome.notes.push_back(fmt::format("{} would discard content; ask with --fix {}",
                                                counted(count, "fix", "fixes"), code));
        }
        if (const std::size_t left = found.size() - outcome.changes.size(); left > 0) {
            outcome.notes.push_back(counted(left, "problem was", "problems were") +
                                    " not fixed; check without --fix lists what is left");
        }
        return outcome;
    }

    Opening m_opening;
    Saving m_saving;
    std::string m_codeToFix;
};

} // namespace

const CommandMaker checkCommand = makeCommand<CheckCommand>;

} // namespace reliquary::cli
