#include "app/cli/ChangingCommand.h"
#include "app/cli/commands/Commands.h"
#include "app/cli/terminal/Progress.h"
#include "core/operations/patches/Patches.h"

namespace reliquary::cli {
namespace {

class CleanCommand final : public Command {
public:
    Syntax syntax() override
    {
        return {"clean",
                "Drop what only repeats a master, the evil settings, and masters that nothing needs",
                "demo/morrowind/Sample.esp --dry-run",
                {m_opening.wholeGameParameters(), m_saving.parameters()}};
    }

    ExitStatus run() override
    {
        Context context = m_opening.open();
        const Patching& patching = patchingOf(context.workspace().catalog());
        if (const auto plugin = patching.plugin(); plugin && !stampOf(*plugin)) {
            fail("there is no {}; name the plugin to clean", toUtf8(*plugin));
        }
        const Outcome outcome = showingProgress(
            "Cleaning", [&](Job& job) { return cleanPlugin(context.snapshot(), patching, job); });
        saveAndReport(context.workspace(), outcome, m_saving, wantsJson());
        return ExitStatus::Done;
    }

private:
    Opening m_opening;
    Saving m_saving;
};

} // namespace

const CommandMaker cleanCommand = makeCommand<CleanCommand>;

} // namespace reliquary::cli
