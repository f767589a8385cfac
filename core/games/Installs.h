#pragma once

#include "core/storage/Path.h"

#include <vector>

namespace reliquary {

struct Install {
    std::string game;
    Path path;
};

/// Those of the relative paths, separated by "|", that exist. Letter case does not matter.
std::vector<Path> findPlacesBelow(const Path& folder, std::string_view places);

/// Program Files, Steam's libraries, GOG's folders, Wine's and Lutris's drives, and the folders of settings.
/// `drive` is the top of the system's drive, and `steams` are places of Steam besides its usual ones.
std::vector<Path> usualInstallFolders(const Path& home, const Path& drive, std::vector<Path> steams = {});

/// Looks for each game under its usual names, and no deeper, and where `claimed` says that it is.
std::vector<Install> findInstalls(const std::vector<Path>& folders, const std::vector<Install>& claimed = {});

/// In this computer's usual folders, and wherever Windows' registry points.
std::vector<Install> findInstallsOnThisComputer();

} // namespace reliquary
