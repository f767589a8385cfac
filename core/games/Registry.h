#pragma once

#include "core/games/Game.h"
#include "core/workspace/Workspace.h"

namespace reliquary {

const std::vector<Game>& knownGames();

/// Opens a game folder, or any one file of a game. First finishes a save that a crash interrupted there.
Result<Workspace> openWorkspace(const Path& path, const OpenOptions& options = {});

/// The folder that holds the files at a path, and their backups. The files need not open.
Path gameFolderOf(const Path& path);

/// The path itself, or, for a folder that only holds game folders as the sample does, those.
std::vector<Path> workspacePathsAt(const Path& path);

} // namespace reliquary
