#include "app/cli/ChangingCommand.h"
#include "app/cli/commands/Commands.h"
#include "core/operations/patches/Patches.h"
#include "core/operations/records/Editing.h"

namespace reliquary::cli {
namespace {

class SetCommand final : public ChangingCommand {
public:
    Syntax syntax() override
    {
        return {"set",
                "Change fields of entries; a number may be a formula",
                R"(demo/morrowind armor --where "weight_class = medium" "armor_rating=armor_rating * 1.15")",
                {sharedParameters(),
                 {m_selection.conditionParameter(),
                  required({"ID FIELD=VALUE", &m_words,
                            "The entry, then the changes; a list's cell is like parts.0.slot, and += and -= "
                            "add and take away",
                            ValueKind::EntryThenAssignments})}}};
    }

private:
    Result<Outcome> change(const Context& context, Job& /*job*/) override
    {
        if (m_selection.condition.empty()) {
            m_selection.ids = {m_words.front()};
        }
        const auto assignments = parseAssignments(std::span(m_words).subspan(m_selection.ids.size()));
        if (assignments.empty()) {
            failAs(ErrorKind::Usage, "set needs an ID or --where, and at least one FIELD=VALUE");
        }
        if (!m_selection.condition.empty()) {
            return setFieldsInBulk(context.snapshot(), context.collection(),
                                   context.workspace().catalog().patching.get(), m_selection.keysIn(context),
                                   {.condition = m_selection.condition}, assignments);
        }
        return setFields(context.snapshot(), context.collection(), m_selection.keysIn(context), assignments);
    }

    Selection m_selection;
    std::vector<std::string> m_words;
};

} // namespace

const CommandMaker setCommand = makeCommand<SetCommand>;

} // namespace reliquary::cli
