#pragma once

#include "tests/fuzz/Target.h"

// Parsers that read files rather than bytes are reached by opening a folder, as a user does.
namespace reliquary::fuzz {

struct FolderFile {
    std::string name;
    /// Zeros fill it up to this size, for formats whose least file is too large to mutate.
    std::size_t leastSize = 0;
};

/// One input that holds several files.
Bytes bundled(const Inputs& files);

/// Unbundles an input into these files and opens their folder. Then shows, edits and saves a few entries of
/// each collection.
Parser folderOf(std::vector<FolderFile> files, Seeds seeds);

/// The same, with seeds from wherever the first of the files lies.
Parser folderOf(const std::vector<FolderFile>& files);

/// Seeds that are the start of each file that matches.
Seeds filesLike(std::string patterns);

} // namespace reliquary::fuzz
