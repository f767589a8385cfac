#include "app/cli/Arguments.h"
#include "app/cli/Printing.h"
#include "app/cli/RecordPrinting.h"
#include "app/cli/commands/Commands.h"
#include "core/collections/kinds/AreaCollection.h"
#include "core/exchange/tables/RecordJson.h"

namespace reliquary::cli {
namespace {

void listCollections(const Context& context, bool asJson)
{
    Json array = Json::array();
    TextTable table{{"NAME", "KIND", "COUNT", "SOURCE"}};
    for (const auto& collection : context.workspace().collections()) {
        const CollectionInfo& info = collection->info();
        const std::size_t count = collection->count(context.snapshot());
        Json object{{"name", info.name},
                    {"kind", nameOf(collection->kind())},
                    {"count", count},
                    {"source", info.source}};
        std::string shownCount = std::to_string(count);
        if (const auto* area = collection->as<AreaCollection>()) {
            object["width"] = area->size().width;
            object["height"] = area->size().height;
            shownCount = fmt::format("{} x {}", area->size().width, area->size().height);
        }
        array.push_back(std::move(object));
        table.push_back({info.name, std::string(nameOf(collection->kind())), shownCount, info.source});
    }
    asJson ? print(formatJson(array)) : printTable(table);
}

class ListCommand final : public Command {
public:
    Syntax syntax() override
    {
        return {"list",
                "List the collections, or one collection's entries",
                "demo/uo gumps",
                {m_opening.parameters(false), {m_selection.conditionParameter()}}};
    }

    ExitStatus run() override
    {
        requireApplies("--where", !m_selection.empty(), !m_opening.collection.empty(),
                       "the entries of a collection, which must be named");
        const Context context = m_opening.open();
        if (m_opening.collection.empty()) {
            listCollections(context, wantsJson());
        } else if (wantsJson()) {
            printRecordsAsJson(context, m_selection.searchIn(context), Detail::Listed);
        } else {
            printRecordsAsTable(context, m_selection.searchIn(context));
        }
        return ExitStatus::Done;
    }

private:
    Opening m_opening;
    Selection m_selection;
};

} // namespace

const CommandMaker listCommand = makeCommand<ListCommand>;

} // namespace reliquary::cli
