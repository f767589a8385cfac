#pragma once

#include <optional>

namespace reliquary::cli {

/// The width of the terminal that standard error goes to. None if that is no terminal, or if the program runs
/// in its background.
std::optional<int> errorStreamColumns();

/// False for a terminal, and for a pipe, which may lead to one.
bool isOutputAFile();

/// Ends the process as the signal would have, so that a script which waits for it stops too.
[[noreturn]] void endBySignal(int signal);

} // namespace reliquary::cli
