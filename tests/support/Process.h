#pragma once

#include "core/storage/Path.h"

#include <string>
#include <vector>

/// Skips the rest of a test that asks CMake for a second opinion, where that cannot be run.
#define REQUIRE_CMAKE()                                                                                      \
    if (std::string_view(RELIQUARY_CMAKE).empty())                                                           \
    GTEST_SKIP() << "the rest needs CMake, and a program under Wine cannot wait for one of Linux"

namespace reliquary::test {

struct Finished {
    /// -1 if the program crashed, hung or did not start.
    int status = -1;
    std::string output;
    std::string errors;
};

/// Runs a program in `folder`, and waits for it.
Finished runProgram(const Path& program, const std::vector<std::string>& arguments, const Path& folder);

/// Looks on the PATH and in /usr/games, where Debian keeps games' tools. Empty if it is in neither.
Path findProgram(std::string_view name);

} // namespace reliquary::test
