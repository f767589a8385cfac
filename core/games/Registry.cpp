#include "core/games/Registry.h"

#include "core/bytes/Lists.h"
#include "core/bytes/Text.h"
#include "core/containers/PackLedger.h"
#include "core/games/Game.h"
#include "core/games/Installs.h"
#include "core/storage/saving/InterruptedSave.h"

#include <set>

namespace reliquary {
namespace {

namespace fs = std::filesystem;

struct Found {
    const Game* game = nullptr;
    Place place;
};

/// Of two games that claim a file, the later one in the list has it: Morrowind claims any .bsa, and
/// Daggerfall only its own by name.
const Game* ownerOf(const Path& file)
{
    const auto owner = std::find_if(knownGames().rbegin(), knownGames().rend(),
                                    [&](const Game& game) { return game.ownsFile(file); });
    return owner == knownGames().rend() ? nullptr : &*owner;
}

/// The game with the most files there, so that a stray one of another game decides nothing.
const Game* ownerOf(const Folder& folder)
{
    std::map<const Game*, int> files;
    for (const Path& file : folder.entries()) {
        ++files[ownerOf(file)];
    }
    const Game& most =
        *std::ranges::max_element(knownGames(), {}, [&](const Game& game) { return files[&game]; });
    return files[&most] > 0 ? &most : nullptr;
}

std::optional<Found> findGameInFolder(const Path& path)
{
    const Folder folder(path);
    if (const Game* game = ownerOf(folder)) {
        return Found{game, {folder, {}}};
    }
    for (const Game& game : knownGames()) {
        for (const Path& inner : findPlacesBelow(path, game.dataFolder)) {
            if (std::ranges::any_of(Folder(inner).entries(), game.ownsFile)) {
                return Found{&game, {Folder(inner), {}}};
            }
        }
    }
    return std::nullopt;
}

std::optional<Found> findGame(const Path& path)
{
    if (fs::is_directory(path)) {
        return findGameInFolder(path);
    }
    const Game* game = ownerOf(path);
    if (game == nullptr) {
        return std::nullopt;
    }
    Folder folder(path.parent_path());
    folder.prefer(path);
    return Found{game, {folder, folder.find(fileNameOf(path))}};
}

[[noreturn]] void failAsForeign(const Path& path)
{
    const auto kinds = mapped(
        knownGames(), [](const Game& game) { return fmt::format("{} ({})", game.title, game.filePatterns); });
    if (const std::vector<Path> inner = workspacePathsAt(path); inner.front() != path) {
        fail("holds game folders; open one of them, such as {}", toUtf8(inner.front()));
    }
    fail("{} of {}", fs::is_directory(path) ? "holds no files" : "is not a file", join(kinds, ", "));
}

/// It lies beside the file that takes new entries.
void addPackLedger(Catalog& catalog, const Path& openedFolder)
{
    if (std::ranges::none_of(catalog.collections, [](const auto& each) { return each->info().canAdd; })) {
        return;
    }
    const Path file = catalog.patchable.empty()
                          ? openedFolder / PackLedger::fileName
                          : PackLedger::ofPlugin(catalog.patch.value_or(catalog.patchable.back()));
    catalog.attempt("", [&] { catalog.add(std::make_shared<PackLedger>(file)); });
}

enum class InterruptedSaves { Finish, Leave };

Path wholePathOf(const Path& path)
{
    const Path whole = absolutePath(path.empty() ? "." : path);
    return whole.has_filename() ? whole : whole.parent_path();
}

Catalog catalogOf(const Path& path, const OpenOptions& options, Job& job,
                  InterruptedSaves interrupted = InterruptedSaves::Finish)
{
    std::error_code error;
    if (!fs::exists(path, error)) {
        fail("{}", error ? error.message() : "there is no such file or folder");
    }
    std::optional<Found> found = findGame(path);
    if (!found) {
        failAsForeign(path);
    }
    Catalog catalog{.game = std::string(found->game->title), .path = path};
    catalog.attempt("", [&] {
        if (interrupted == InterruptedSaves::Finish && recoverInterruptedSave(found->place.folder.path())) {
            catalog.warn("",
                         {"finished-save", "a save had been interrupted here, and has now been finished"});
            found->place.folder = Folder(found->place.folder.path());
        }
    });
    found->game->open(found->place, options, catalog, job);

    if (options.patch && !catalog.patch && !catalog.collections.empty()) {
        failAs(ErrorKind::Usage, "{} has no patch plugins", catalog.game);
    }
    if (catalog.collections.empty()) {
        const std::vector<std::string> messages = mapped(catalog.problems, &Problem::message);
        const bool isDamaged =
            std::ranges::count(catalog.problems, std::string_view("damaged-file"), &Problem::code) > 0;
        failAs(isDamaged ? ErrorKind::Damaged : ErrorKind::Refused, "{}",
               messages.empty() ? "holds no " + catalog.game + " files that Reliquary reads"
                                : join(messages, "; "));
    }
    addPackLedger(catalog, found->place.folder.path());
    return catalog;
}

} // namespace

const std::vector<Game>& knownGames()
{
    static const std::vector<Game> games{ultima::game(), morrowind::game(), daggerfall::game(), oni::game()};
    return games;
}

Result<Workspace> openWorkspace(const Path& path, const OpenOptions& options)
{
    Job unwatched;
    return openWorkspace(path, options, unwatched);
}

Result<Workspace> openWorkspace(const Path& path, const OpenOptions& options, Job& job)
{
    return guarded([&] {
        const Path whole = wholePathOf(path);
        return within(toUtf8(path), "", [&] {
            Workspace workspace(catalogOf(whole, options, job));
            // A patch, or a load order's plugin, may lie in another folder than the one that was opened.
            bool isOutdated = false;
            for (const Path& folder : workspace.folders()) {
                isOutdated =
                    guarded([&] { return recoverInterruptedSave(folder); }).value_or(false) || isOutdated;
            }
            return isOutdated ? Workspace(catalogOf(whole, options, job)) : std::move(workspace);
        });
    });
}

Result<Workspace> peekAtWorkspace(const Path& path, const OpenOptions& options)
{
    Job unwatched;
    return guarded(
        [&] { return Workspace(catalogOf(wholePathOf(path), options, unwatched, InterruptedSaves::Leave)); });
}

const Game* gameAt(const Path& path)
{
    std::error_code ignored;
    const std::optional<Found> found = fs::exists(path, ignored) ? findGame(path) : std::nullopt;
    return found ? found->game : nullptr;
}

Result<Activation> activationOf(const Path& config, const Path& plugin)
{
    return guarded([&] {
        const Game* game = ownerOf(plugin);
        if (game == nullptr || game->planActivation == nullptr) {
            throw Failure({.file = toUtf8(plugin), .cause = "this is not the name of a plugin"});
        }
        return game->planActivation(config, plugin);
    });
}

Result<std::vector<Path>> addBlankWorld(const Path& path, const BlankWorld& wanted, Job& job)
{
    return guarded([&] {
        const std::optional<Found> found = fs::exists(path) ? findGame(path) : std::nullopt;
        const auto hasWorlds = [](const Game& game) { return game.writeBlankWorld != nullptr; };
        const Game& game = found ? *found->game : *std::ranges::find_if(knownGames(), hasWorlds);
        if (!hasWorlds(game)) {
            fail("{} holds files of {}, to which no map can be added", toUtf8(path), game.title);
        }
        return game.writeBlankWorld(found ? found->place.folder.path() : path, wanted, job);
    });
}

std::vector<Path> saveFoldersOf(const Path& path)
{
    const Path whole = followLinks(path);
    const Path folder = fs::is_directory(whole) ? whole : whole.parent_path();
    std::set<Path> folders{folder};
    for (const Game& game : knownGames()) {
        for (const Path& inner : findPlacesBelow(folder, game.dataFolder)) {
            folders.insert(followLinks(inner));
        }
    }
    if (const Result<Workspace> workspace = openWorkspace(path, {.protectsMasters = true})) {
        for (const Path& each : workspace->folders()) {
            folders.insert(followLinks(each));
        }
    }
    return {folders.begin(), folders.end()};
}

std::string knownGameTitles()
{
    auto titles = mapped(knownGames(), [](const Game& game) { return std::string(game.title); });
    const std::string last = titles.back();
    titles.pop_back();
    return join(titles, ", ") + " and " + last;
}

std::vector<Path> workspacePathsAt(const Path& path)
{
    std::vector<Path> paths;
    std::error_code ignored;
    if (fs::is_directory(path, ignored) && !findGameInFolder(path)) {
        for (const Game& game : knownGames()) {
            for (const Path& inner : Folder(path).entries()) {
                if (const auto found = findGameInFolder(inner); found && found->game == &game) {
                    paths.push_back(inner);
                }
            }
        }
    }
    // More than a folder for each game is somebody's library, which nobody wants opened whole.
    return paths.empty() || paths.size() > knownGames().size() ? std::vector{path} : paths;
}

} // namespace reliquary
