#pragma once

#include "core/containers/Job.h"
#include "core/storage/Folder.h"
#include "core/workspace/Catalog.h"

namespace reliquary {

/// What the user asked to open: a folder, or one file in it.
struct Place {
    Folder folder;
    std::optional<Path> file;
};

/// What makes the game load a plugin. Nothing has happened until the writes are saved.
struct Activation {
    /// Empty if it is active already.
    std::vector<FileWrite> writes;
    /// Those that the configuration gains.
    std::vector<std::string> lines;
    std::vector<std::string> notes;
};

/// A new world of one tile, with nothing on it.
struct BlankWorld {
    /// The collection that it will be.
    std::string name;
    Size size;
    int tile = 3;
    int z = 0;
    bool isDryRun = false;
};

/// All that the rest of the program knows of a game.
struct Game {
    std::string_view title;
    /// Goes by the name alone, so that a damaged file still gets its own game's message.
    bool (*ownsFile)(const Path& file) = nullptr;
    /// Fills the catalog. A file that cannot be read becomes one of its problems.
    void (*open)(const Place& place, const OpenOptions& options, Catalog& catalog, Job& job) = nullptr;
    /// For a file dialog, such as "*.mul *.idx".
    std::string_view filePatterns;
    /// Where an install keeps its data, if not in its top folder. Several are separated by "|", the best
    /// first.
    std::string_view dataFolder;
    /// Where installers put it, below a folder of programs or settings. They are separated by "|".
    std::string_view usualPlaces;
    /// Values below `Software` in Windows' registry that name its folder or its program, separated by "|".
    std::string_view registryValues;
    /// Null for a game without plugins. Throws Failure.
    Activation (*planActivation)(const Path& config, const Path& plugin) = nullptr;
    /// Null for a game without worlds. Returns the files. Throws Failure.
    std::vector<Path> (*writeBlankWorld)(const Path& folder, const BlankWorld& wanted, Job& job) = nullptr;
};

namespace daggerfall {
Game game();
}
namespace morrowind {
Game game();
}
namespace oni {
Game game();
}
namespace ultima {
Game game();
}

} // namespace reliquary
