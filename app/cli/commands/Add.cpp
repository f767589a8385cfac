#include "app/cli/ChangingCommand.h"
#include "app/cli/commands/Commands.h"
#include "core/operations/records/Editing.h"

namespace reliquary::cli {
namespace {

class AddCommand final : public ChangingCommand {
public:
    Syntax syntax() override
    {
        return {"add",
                "Add an entry, blank or as a copy",
                "demo/morrowind armor my_helm name=Helm armor_rating=12",
                {sharedParameters(),
                 {required({"ID", &m_id, "The new entry's id"}),
                  {"FIELD=VALUE", &m_assignments, "Fields to set", ValueKind::Assignment},
                  {"--from", &m_original, "The entry to copy", ValueKind::Entry}}}};
    }

private:
    Result<Outcome> change(const Context& context, Job& /*job*/) override
    {
        const auto original = m_original.empty() ? std::nullopt : std::optional(context.keyOf(m_original));
        return addEntry(context.snapshot(), context.collection(), m_id, original,
                        parseAssignments(m_assignments));
    }

    std::string m_id;
    std::string m_original;
    std::vector<std::string> m_assignments;
};

} // namespace

const CommandMaker addCommand = makeCommand<AddCommand>;

} // namespace reliquary::cli
