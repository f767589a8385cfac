#include "core/games/daggerfall/Daggerfall.h"

#include "core/bytes/Text.h"
#include "core/games/daggerfall/Legends.h"
#include "core/games/daggerfall/PakMap.h"

namespace reliquary::daggerfall {
namespace {

void openPak(const std::optional<Path>& path, const char* name, const char* title, Legend legend,
             Catalog& catalog)
{
    if (!path) {
        return;
    }
    catalog.attempt(name, [&] {
        const auto file = std::make_shared<const PakFile>(File(*path));
        if (const std::vector<int>& rows = file->overshootingRows(); !rows.empty()) {
            catalog.warn(
                name, fmt::format("{}: row {}: its last run goes past column {} and is clipped ({} in all)",
                                  file->name(), rows.front(), pakColumns,
                                  counted(rows.size(), "such row", "such rows")));
        }
        const CollectionInfo info{
            .name = name, .title = title, .source = file->name(), .range = {catalog.add(file)}};
        catalog.addCollection<PakMap>(info, std::move(legend), file);
    });
}

bool ownsFile(const Path& file)
{
    return extensionOf(file) == ".pak";
}

void open(const Place& place, const OpenOptions& /*options*/, Catalog& catalog)
{
    std::optional<Path> climate = place.folder.find("CLIMATE.PAK");
    std::optional<Path> politic = place.folder.find("POLITIC.PAK");
    if (place.file && extensionOf(*place.file) == ".pak" && place.file != climate && place.file != politic) {
        // A copy under another name stands in for the file that it is named after.
        (foldCase(fileNameOf(*place.file)).find("politic") != std::string::npos ? politic : climate) =
            place.file;
    } else {
        catalog.path = place.folder.path();
    }
    openPak(climate, "climate", "Climate", climateLegend(), catalog);
    openPak(politic, "politic", "Regions", regionLegend(), catalog);
}

} // namespace

Game game()
{
    return {"Daggerfall", ownsFile, open, "*.pak", "ARENA2"};
}

} // namespace reliquary::daggerfall
