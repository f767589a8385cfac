#include "app/cli/ChangingCommand.h"
#include "app/cli/Printing.h"
#include "app/cli/commands/Commands.h"
#include "app/cli/terminal/Progress.h"
#include "core/bytes/Lists.h"
#include "core/bytes/Text.h"
#include "core/exchange/tables/RecordJson.h"
#include "core/operations/packs/ApplyPack.h"
#include "core/operations/packs/MakePack.h"
#include "core/operations/packs/Originals.h"
#include "core/operations/packs/PackFiles.h"

namespace reliquary::cli {
namespace {

class MakePackCommand final : public Command {
public:
    Syntax syntax() override
    {
        return {"pack",
                "Write what PATH changes of an original, as a change pack",
                "shard --from client --to my-items.rqpack",
                {m_opening.wholeGameParameters(),
                 {{"--from", &m_original, "The game without the changes, instead of each file's first backup",
                   ValueKind::Path},
                  required({"--to", &m_target, "A file that ends in .rqpack, or a folder", ValueKind::Path}),
                  {"--dry-run", &m_isDryRun, "Name the files and write nothing"}}}};
    }

    ExitStatus run() override
    {
        const Context context = m_opening.open();
        const Workspace& workspace = context.workspace();
        const ChangePack pack = writingWithProgress("Comparing", [&](Job& job) {
            const OpenOptions options{.encoding = workspace.catalog().encoding};
            return makePack(workspace,
                            m_original.empty()
                                ? firstOriginalOf(workspace, options, job)
                                : openBeside(workspace, pathFromUtf8(m_original), options, job),
                            job);
        });
        const std::vector<std::string> written =
            mapped(writingWithProgress(
                       "Packing",
                       [&](Job& job) { return writePack(pack, pathFromUtf8(m_target), job, m_isDryRun); }),
                   toUtf8);
        const auto notes = mapped(pack.leftOut, [](const std::string& what) { return "left out " + what; });
        printNotes(notes);
        if (wantsJson()) {
            print(formatJson({{"written", written}, {"notes", notes}}));
            return ExitStatus::Done;
        }
        for (const std::string& file : written) {
            print(fmt::format("{} {}\n", m_isDryRun ? "dry run: would write" : "wrote", file));
        }
        print(pack.describe() + " in the pack\n");
        return ExitStatus::Done;
    }

private:
    Opening m_opening;
    std::string m_original;
    std::string m_target;
    bool m_isDryRun = false;
};

class ApplyPackCommand final : public Command {
public:
    Syntax syntax() override
    {
        Parameters opening = m_opening.wholeGameParameters();
        opening.insert(opening.begin() + 1,
                       required({"PACK", &m_pack, "A .rqpack file, or its folder", ValueKind::Path}));
        opening.push_back(m_opening.inPlaceParameter());
        return {"apply",
                "Make the changes of a change pack",
                "shard my-items.rqpack --move",
                {opening,
                 {{"--theirs", &m_choices.prefersPack, "Settle every clash for the pack"},
                  {"--mine", &m_prefersInstall, "Settle every clash for PATH"},
                  {"--move", &m_choices.movesTakenIds, "Give new entries free ids where theirs are taken"},
                  {"--partial", &m_choices.allowsPart, "Leave out what PATH has no place for"}},
                 m_saving.parameters()}};
    }

    ExitStatus run() override
    {
        if (m_choices.prefersPack && m_prefersInstall) {
            failAs(ErrorKind::Usage, "choose either --theirs or --mine");
        }
        Context context = m_opening.open();
        const Path path = pathFromUtf8(m_pack);
        AppliedPack applied = writingWithProgress("Applying", [&](Job& job) {
            return applyPack(context.snapshot(), take(readPack(path, context.workspace().catalog(), job)),
                             fileNameOf(path), m_choices, job);
        });
        if (!m_choices.prefersPack && !m_prefersInstall) {
            requireNoClash(applied.clashes);
        }
        for (const EntryClash& clash : applied.clashes) {
            applied.outcome.notes.push_back((m_prefersInstall ? "kept " : "replaced ") + describe(clash));
        }
        saveAndReport(context.workspace(), applied.outcome, m_saving, wantsJson());
        return ExitStatus::Done;
    }

private:
    static std::string describe(const EntryClash& entry)
    {
        const Clash& clash = entry.clash;
        return fmt::format("{} {}, {}: here {:.200}; in the pack {:.200}", entry.collection, entry.id,
                           clash.field, clash.claims.front().value, clash.claims.back().value);
    }

    void requireNoClash(const std::vector<EntryClash>& clashes) const
    {
        if (clashes.empty()) {
            return;
        }
        for (const EntryClash& clash : clashes) {
            printMessage("clash: " + describe(clash));
        }
        const bool mayMove =
            !m_choices.movesTakenIds &&
            std::ranges::any_of(clashes, [](const EntryClash& each) { return each.clash.field == "id"; });
        fail("{}, so nothing was changed; choose a side with --theirs or --mine{}",
             counted(clashes.size(), "clash", "clashes"), mayMove ? ", or free ids with --move" : "");
    }

    Opening m_opening;
    Saving m_saving;
    std::string m_pack;
    PackChoices m_choices;
    bool m_prefersInstall = false;
};

} // namespace

const CommandMaker packCommand = makeCommand<MakePackCommand>;
const CommandMaker applyCommand = makeCommand<ApplyPackCommand>;

} // namespace reliquary::cli
