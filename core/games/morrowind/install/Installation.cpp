#include "core/games/morrowind/install/Installation.h"

#include "core/bytes/Lists.h"
#include "core/bytes/Text.h"
#include "core/games/morrowind/install/MorrowindIni.h"
#include "core/games/morrowind/install/OpenMwConfig.h"

#include <ranges>
#include <set>

namespace reliquary::morrowind {
namespace {

/// As the original game does: masters first, then the oldest first.
void sortIntoLoadOrder(std::vector<Path>& plugins)
{
    std::ranges::stable_sort(plugins, {}, [](const Path& plugin) {
        return std::tuple(!isMasterName(plugin), modifiedTimeOf(plugin), foldCase(fileNameOf(plugin)));
    });
}

Installation everythingIn(const Folder& folder)
{
    Installation found{.dataFolders = {folder.path()}};
    for (const Path& file : folder.entries()) {
        if (isPluginName(file)) {
            found.plugins.push_back(file);
        } else if (extensionOf(file) == ".bsa") {
            found.archives.push_back(file);
        }
    }
    sortIntoLoadOrder(found.plugins);
    std::ranges::stable_sort(found.archives, {}, modifiedTimeOf);
    return found;
}

void addNamedFiles(const std::vector<std::string>& names, const Path& config, Installation& found,
                   std::vector<Path>& files)
{
    std::vector<Folder> folders(found.dataFolders.rbegin(), found.dataFolders.rend());
    for (const std::string& name : names) {
        const auto holder = std::ranges::find_if(
            folders, [&](const Folder& folder) { return folder.find(name).has_value(); });
        const auto file = holder == folders.end() ? std::nullopt : holder->find(name);
        if (!file) {
            found.warnings.push_back(
                {"missing-file", fmt::format("{}: {} is in no data folder", fileNameOf(config), name)});
        } else {
            appendOnce(files, *file);
        }
    }
}

Installation fromIni(const Path& file)
{
    const Folder dataFolder(Folder(file.parent_path()).find("Data Files").value_or(file.parent_path()));
    const MorrowindIni ini = readMorrowindIni(file, dataFolder);
    Installation found{.config = file,
                       .dataFolders = {dataFolder.path()},
                       .encoding = ini.encoding,
                       .warnings = ini.warnings};
    addNamedFiles(ini.plugins, file, found, found.plugins);
    sortIntoLoadOrder(found.plugins);
    if (const auto unlisted = dataFolder.find("Morrowind.bsa")) {
        found.archives.push_back(*unlisted);
    }
    addNamedFiles(ini.archives, file, found, found.archives);
    return found;
}

Installation fromOpenMw(const Path& file)
{
    OpenMwConfig config = readOpenMwConfig(file);
    Installation found{.config = file, .isOrderedByDate = false, .encoding = config.encoding};
    std::error_code missing;
    for (const Path& folder : config.dataFolders) {
        if (std::filesystem::is_directory(folder, missing)) {
            found.dataFolders.push_back(folder);
        } else {
            found.warnings.push_back({"missing-folder", fmt::format("{}: the data folder {} does not exist",
                                                                    fileNameOf(file), toUtf8(folder))});
        }
    }
    if (config.localFolder && std::filesystem::is_directory(*config.localFolder, missing)) {
        found.dataFolders.push_back(*config.localFolder);
    }
    std::set<std::string> listed;
    for (const std::string& name : config.content) {
        if (!listed.insert(foldCase(name)).second) {
            found.warnings.push_back(
                {"duplicate-plugin", fmt::format("{}: content={} is listed twice, so OpenMW will not start",
                                                 fileNameOf(file), name)});
        }
    }
    std::erase_if(config.content,
                  [](const std::string& name) { return foldCase(name).ends_with(".omwscripts"); });
    addNamedFiles(config.content, file, found, found.plugins);
    addNamedFiles(config.archives, file, found, found.archives);
    return found;
}

/// Nothing unless it is a game's Data Files, under an ini that activates some of it.
std::optional<Installation> fromIniAbove(const Folder& folder)
{
    const auto ini = equalFolded(fileNameOf(folder.path()), "Data Files")
                         ? Folder(folder.path().parent_path()).find("Morrowind.ini")
                         : std::nullopt;
    if (!ini) {
        return std::nullopt;
    }
    Installation found = fromIni(*ini);
    return found.plugins.empty() ? std::nullopt : std::optional(std::move(found));
}

} // namespace

std::optional<Path> Installation::find(std::string_view name) const
{
    for (const Path& folder : std::views::reverse(dataFolders)) {
        if (auto file = Folder(folder).find(name)) {
            return file;
        }
    }
    return std::nullopt;
}

std::filesystem::file_time_type modifiedTimeOf(const Path& file)
{
    return dateOf(file).value_or(FileTime::min());
}

bool isMasterName(const Path& file)
{
    const std::string extension = extensionOf(file);
    return extension == ".esm" || extension == ".omwgame";
}

bool isPluginName(const Path& file)
{
    const std::string extension = extensionOf(file);
    return extension == ".esp" || extension == ".omwaddon" || isMasterName(file);
}

Installation findInstallation(const Place& place)
{
    Installation found = everythingIn(place.folder);
    std::optional<Path> file = place.file;
    if (!file && found.plugins.empty()) {
        file = place.folder.find("openmw.cfg") ? place.folder.find("openmw.cfg")
                                               : place.folder.find("Morrowind.ini");
    }
    if (!file) {
        return fromIniAbove(place.folder).value_or(found);
    }
    const std::string extension = extensionOf(*file);
    if (extension == ".ini") {
        return fromIni(*file);
    }
    if (extension == ".cfg") {
        return fromOpenMw(*file);
    }
    if (extension == ".bsa") {
        return {.archives = {*file}};
    }
    found.plugins = {*file};
    found.isLonePlugin = true;
    return found;
}

} // namespace reliquary::morrowind
