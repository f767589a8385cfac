#include "app/cli/ChangingCommand.h"
#include "app/cli/commands/Commands.h"
#include "app/cli/terminal/Progress.h"
#include "core/bytes/Text.h"
#include "core/operations/patches/Patches.h"

#include <set>

namespace reliquary::cli {
namespace {

class RebuildingCommand : public Command {
public:
    ExitStatus run() final
    {
        Context context = m_opening.open();
        const Patching& patching = patchingOf(context.workspace().catalog());
        Recipe recipe = patching.recipe(context.snapshot());
        amend(recipe, context);
        const auto rebuild = [&] {
            return showingProgress("Merging", [&](Job& job) {
                return rebuildPatch(context.snapshot(), patching, recipe, "Rebuild", job);
            });
        };
        RebuiltPatch rebuilt = rebuild();
        if (!m_preferences.empty()) {
            for (const std::string& preference : m_preferences) {
                addChoices(recipe, choicesPreferring(preference, rebuilt.clashes));
            }
            rebuilt = rebuild();
        }
        noteClashes(rebuilt);
        saveAndReport(context.workspace(), rebuilt.outcome, m_saving, wantsJson());
        return ExitStatus::Done;
    }

protected:
    explicit RebuildingCommand(PatchPurpose purpose) : m_opening{.purpose = purpose} {}

    Opening& opening() { return m_opening; }
    Parameters sharedParameters()
    {
        Parameters parameters = m_saving.parameters();
        parameters.push_back(
            {"--prefer", &m_preferences,
             "Settle clashes for PLUGIN, ID=PLUGIN or ID.FIELD=PLUGIN. The patch remembers it"});
        return parameters;
    }
    const Opening& opening() const { return m_opening; }
    virtual void amend(Recipe& recipe, const Context& context) const = 0;

private:
    static void noteClashes(RebuiltPatch& rebuilt)
    {
        constexpr std::size_t mostNamed = 20;
        const std::size_t named = std::min(rebuilt.clashes.size(), mostNamed);
        for (const auto& [collection, id, clash] : std::span(rebuilt.clashes).first(named)) {
            rebuilt.outcome.notes.push_back(fmt::format("clash in {} {}, {}; {} counts", collection, id,
                                                        describe(clash), clash.claims[clash.chosen].source));
        }
        if (named < rebuilt.clashes.size()) {
            rebuilt.outcome.notes.push_back(fmt::format("{} more clashes; `conflicts --json` lists them",
                                                        rebuilt.clashes.size() - named));
        }
    }

    Opening m_opening;
    Saving m_saving;
    std::vector<std::string> m_preferences;
};

class MergeCommand final : public RebuildingCommand {
public:
    MergeCommand() : RebuildingCommand(PatchPurpose::Merging) {}

    Syntax syntax() override
    {
        return {"merge",
                "Merge the plugins' lists and records into one patch, by default Reliquary Merged.esp",
                "demo/morrowind --dry-run",
                {opening().parameters(false), sharedParameters()}};
    }

private:
    void amend(Recipe& recipe, const Context& context) const override
    {
        if (opening().collection.empty()) {
            recipe.mergesAll = true;
            recipe.mergedCollections.clear();
        } else if (const std::string& name = context.collection().info().name; !recipe.merges(name)) {
            recipe.mergedCollections.push_back(name);
        }
    }
};

class RebuildCommand final : public RebuildingCommand {
public:
    RebuildCommand() : RebuildingCommand(PatchPurpose::Rebuilding) {}

    Syntax syntax() override
    {
        return {
            "rebuild",
            "Make a patch anew from the present load order, by its recipe, and keep what was done by hand",
            "demo/morrowind --dry-run",
            {opening().wholeGameParameters(),
             sharedParameters(),
             {{"--forget", &m_forgotten, "Take back a step: its number as `recipe` lists it, or merge"}}}};
    }

private:
    void amend(Recipe& recipe, const Context& /*context*/) const override
    {
        std::set<std::int64_t, std::greater<>> numbers;
        for (const std::string& step : m_forgotten) {
            const std::int64_t number = parseInteger(step).value_or(0);
            if (equalFolded(step, "merge")) {
                recipe = {.edits = recipe.edits};
            } else if (number < 1 || number > std::ssize(recipe.edits)) {
                fail("there is no step {}: the patch remembers {}", step,
                     counted(recipe.edits.size(), "bulk edit", "bulk edits"));
            } else {
                numbers.insert(number);
            }
        }
        for (const std::int64_t number : numbers) {
            recipe.edits.erase(recipe.edits.begin() + number - 1);
        }
    }

    std::vector<std::string> m_forgotten;
};

} // namespace

const CommandMaker mergeCommand = makeCommand<MergeCommand>;
const CommandMaker rebuildCommand = makeCommand<RebuildCommand>;

} // namespace reliquary::cli
