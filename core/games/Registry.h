#pragma once

#include "core/games/Game.h"
#include "core/workspace/Workspace.h"

namespace reliquary {

const std::vector<Game>& knownGames();
/// As a list within a sentence.
std::string knownGameTitles();

/// Opens a game folder, or any one file of a game. First finishes a save that a crash interrupted there.
Result<Workspace> openWorkspace(const Path& path, const OpenOptions& options = {});
Result<Workspace> openWorkspace(const Path& path, const OpenOptions& options, Job& job);
/// Writes nothing and waits for no save, so it may see one that is half done. It must not be saved.
Result<Workspace> peekAtWorkspace(const Path& path, const OpenOptions& options);

/// Goes by names alone. Null if it is no game's.
const Game* gameAt(const Path& path);

/// What would make the game of that configuration load the plugin.
Result<Activation> activationOf(const Path& config, const Path& plugin);

/// Adds a world to the folder of a game that has such, or starts a folder with one. Returns the files.
Result<std::vector<Path>> addBlankWorld(const Path& path, const BlankWorld& wanted, Job& job);

/// Where the backups of the files at a path may be. The files need not open.
std::vector<Path> saveFoldersOf(const Path& path);

/// The path itself, or, for a folder that only holds game folders as the sample does, those.
std::vector<Path> workspacePathsAt(const Path& path);

} // namespace reliquary
