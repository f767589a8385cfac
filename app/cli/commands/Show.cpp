#include "app/cli/Arguments.h"
#include "app/cli/RecordPrinting.h"
#include "app/cli/commands/Commands.h"

namespace reliquary::cli {
namespace {

class ShowCommand final : public Command {
public:
    Syntax syntax() override
    {
        return {"show",
                "Print decoded values",
                "demo/uo map0 120,130 --json",
                {m_opening.parameters(),
                 m_selection.parameters("Decimal or 0x hex, a record's id, or X,Y; none means all")}};
    }

    ExitStatus run() override
    {
        const Context context = m_opening.open();
        const std::vector<Key> keys = m_selection.searchIn(context);
        wantsJson() ? printRecordsAsJson(context, keys, Detail::Whole) : printRecordsInFull(context, keys);
        return ExitStatus::Done;
    }

private:
    Opening m_opening;
    Selection m_selection;
};

} // namespace

const CommandMaker showCommand = makeCommand<ShowCommand>;

} // namespace reliquary::cli
