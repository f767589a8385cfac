#include "app/cli/Arguments.h"
#include "app/cli/Printing.h"
#include "app/cli/commands/Commands.h"
#include "core/bytes/Lists.h"
#include "core/bytes/Text.h"
#include "core/exchange/tables/RecordJson.h"
#include "core/operations/patches/Patches.h"

namespace reliquary::cli {
namespace {

class RecipeCommand final : public Command {
public:
    Syntax syntax() override
    {
        return {"recipe",
                "List the merge and the bulk edits that a patch remembers",
                "demo/morrowind",
                {m_opening.wholeGameParameters()}};
    }

    ExitStatus run() override
    {
        const Context context = m_opening.open();
        const Recipe recipe = patchingOf(context.workspace().catalog()).recipe(context.snapshot());
        wantsJson() ? print(formatJson(asJson(recipe))) : printTable(asTable(recipe));
        return ExitStatus::Done;
    }

private:
    static Json asJson(const Recipe& recipe)
    {
        return {{"merges_all", recipe.mergesAll},
                {"merged_collections", recipe.mergedCollections},
                {"choices", mapped(recipe.choices,
                                   [](const ClashChoice& choice) -> Json {
                                       return {{"collection", choice.collection},
                                               {"id", choice.id},
                                               {"field", choice.field},
                                               {"plugin", choice.source}};
                                   })},
                {"edits", mapped(recipe.edits, [](const BulkEdit& edit) -> Json {
                     return {{"collection", edit.collection},
                             {"where", edit.condition},
                             {"ids", edit.ids},
                             {"set", edit.assignments}};
                 })}};
    }

    static TextTable asTable(const Recipe& recipe)
    {
        TextTable table;
        if (recipe.merges()) {
            table.push_back(
                {"merge", recipe.mergesAll ? "all collections" : join(recipe.mergedCollections, ", ")});
        }
        for (const ClashChoice& choice : recipe.choices) {
            table.push_back({"", fmt::format("{} {}: {} from {}", choice.collection, choice.id, choice.field,
                                             choice.source)});
        }
        for (std::size_t index = 0; index < recipe.edits.size(); ++index) {
            table.push_back({std::to_string(index + 1), describe(recipe.edits[index])});
        }
        return table.empty() ? TextTable{{"the patch remembers no merge and no bulk edits"}} : table;
    }

    Opening m_opening;
};

} // namespace

const CommandMaker recipeCommand = makeCommand<RecipeCommand>;

} // namespace reliquary::cli
