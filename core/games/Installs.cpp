#include "core/games/Installs.h"

#include "core/bytes/Text.h"
#include "core/games/RegisteredPlaces.h"
#include "core/games/Registry.h"
#include "core/storage/Folder.h"
#include "core/storage/PlatformPaths.h"

#include <QDir>
#include <QStandardPaths>

namespace reliquary {
namespace {

/// From the lines such as `"path"  "D:\\Games"` in its list. Before 2021, a number stood for "path".
std::vector<Path> librariesOf(const Path& steam)
{
    std::vector<Path> libraries{steam};
    const Blob list =
        guarded([&] { return File(steam / "steamapps" / "libraryfolders.vdf").readAll(); }).value_or(Blob());
    for (const std::string_view line : split(asText(list), '\n')) {
        if (const auto parts = split(line, '"');
            parts.size() > 3 && (parts[1] == "path" || parseInteger(parts[1]))) {
            const Path library = QString::fromUtf8(parts[3])
                                     .replace(QStringLiteral(R"(\\)"), QStringLiteral("/"))
                                     .toStdU16String();
            if (library.is_absolute()) {
                libraries.push_back(library);
            }
        }
    }
    return libraries;
}

} // namespace

std::vector<Path> findPlacesBelow(const Path& folder, std::string_view places)
{
    const Folder top(folder);
    std::vector<Path> found;
    for (const std::string_view place : wordsOf(places, "|")) {
        const std::vector<std::string_view> names = split(place, '/');
        std::optional<Path> path = top.find(names.front());
        for (std::size_t depth = 1; path && depth < names.size(); ++depth) {
            path = Folder(*path).find(names[depth]);
        }
        if (path) {
            found.push_back(*path);
        }
    }
    return found;
}

std::vector<Path> usualInstallFolders(const Path& home, const Path& drive, std::vector<Path> steams)
{
    std::vector<Path> folders{home / "Games",   home / "GOG Games",           home / "Documents/My Games",
                              home / ".config", home / "Library/Preferences", drive / "Applications"};
    for (const char* name :
         {".steam/steam", ".local/share/Steam", ".var/app/com.valvesoftware.Steam/.local/share/Steam",
          "Library/Application Support/Steam"}) {
        steams.push_back(home / name);
    }
    std::vector<Path> drives{drive, home / ".wine/drive_c"};
    for (const Path& prefix : Folder(home / "Games").entries()) {
        drives.push_back(prefix / "drive_c");
    }
    for (const Path& each : drives) {
        for (const char* name : {"", "Games", "GOG Games", "Program Files", "Program Files (x86)",
                                 "Program Files (x86)/GOG Galaxy/Games"}) {
            folders.push_back(each / name);
        }
        steams.push_back(each / "Program Files (x86)/Steam");
    }
    for (const Path& steam : steams) {
        for (const Path& library : librariesOf(steam)) {
            folders.push_back(library / "steamapps" / "common");
        }
    }
    std::erase_if(folders, [](const Path& folder) {
        std::error_code ignored;
        return !std::filesystem::is_directory(folder, ignored);
    });
    return folders;
}

std::vector<Install> findInstalls(const std::vector<Path>& folders, const std::vector<Install>& claimed)
{
    std::vector<Install> installs;
    for (const Game& game : knownGames()) {
        const auto consider = [&](const Path& path) {
            const Result<Path> place =
                guarded([&] { return gameAt(path) == &game ? followLinks(path) : Path(); });
            // An install's top folder and its data folder are one install.
            const auto isListed = [&](const Install& found) {
                return found.game == game.title &&
                       std::mismatch(place->begin(), place->end(), found.path.begin(), found.path.end())
                               .first == place->end();
            };
            if (place && !place->empty() && std::ranges::none_of(installs, isListed)) {
                installs.push_back({std::string(game.title), *place});
            }
        };
        for (const Path& folder : folders) {
            std::ranges::for_each(findPlacesBelow(folder, game.usualPlaces), consider);
        }
        for (const Install& claim : claimed) {
            if (claim.game == game.title) {
                consider(claim.path);
            }
        }
    }
    return installs;
}

std::vector<Install> findInstallsOnThisComputer()
{
    const RegisteredPlaces registered = registeredPlaces();
    std::vector<Path> folders = usualInstallFolders(QDir::homePath().toStdU16String(),
                                                    QDir::rootPath().toStdU16String(), registered.steams);
    // OneDrive, for one, moves the documents out of the home folder.
    folders.push_back(
        Path(QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation).toStdU16String()) /
        "My Games");
    return findInstalls(folders, registered.games);
}

} // namespace reliquary
