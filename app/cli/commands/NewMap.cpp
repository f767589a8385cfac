#include "app/cli/Arguments.h"
#include "app/cli/Printing.h"
#include "app/cli/commands/Commands.h"
#include "app/cli/terminal/Progress.h"
#include "core/bytes/Lists.h"
#include "core/collections/kinds/SceneCollection.h"
#include "core/exchange/tables/RecordJson.h"
#include "core/games/Registry.h"

namespace reliquary::cli {
namespace {

class NewMapCommand final : public Command {
public:
    Syntax syntax() override
    {
        return {"new-map",
                "Make a blank facet of any size",
                "demo/uo map6 --size 1024x768 --land 0xA8 --z=-5",
                {{required({"PATH", &m_folder, "A client's folder, or a new one", ValueKind::Path}),
                  required({"NAME", &m_wanted.name, "From map0 to map255"}),
                  required({"--size", &m_size, "WIDTHxHEIGHT in cells, both multiples of 8"}),
                  {"--land", &m_tile, "The tile of every cell; by default 3, grass"},
                  {.name = "--z",
                   .target = &m_z,
                   .help = "The height of every cell",
                   .least = lowestZ,
                   .most = highestZ},
                  {"--dry-run", &m_wanted.isDryRun, "Name the files, and write nothing"}}}};
    }

    ExitStatus run() override
    {
        const std::vector<int> sides = parseNumbers(m_size, "xX, ", 2, "WIDTHxHEIGHT");
        m_wanted.size = {sides[0], sides[1]};
        m_wanted.tile = m_tile.empty() ? m_wanted.tile : parseNumbers(m_tile, ",", 1, "ID").front();
        m_wanted.z = m_z.value_or(0);
        const std::vector<Path> files = writingWithProgress(
            "Writing", [&](Job& job) { return addBlankWorld(pathFromUtf8(m_folder), m_wanted, job); });
        if (!m_wanted.isDryRun) {
            printWritten(files, wantsJson());
        } else if (const std::vector<std::string> names = mapped(files, toUtf8); wantsJson()) {
            print(formatJson(Json{{"written", Json::array()}, {"would_write", names}}));
        } else {
            printSaved(names, true);
        }
        return ExitStatus::Done;
    }

private:
    std::string m_folder;
    std::string m_size;
    std::string m_tile;
    std::optional<int> m_z;
    BlankWorld m_wanted;
};

} // namespace

const CommandMaker newMapCommand = makeCommand<NewMapCommand>;

} // namespace reliquary::cli
