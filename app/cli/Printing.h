#pragma once

#include "core/storage/Path.h"

#include <string>
#include <string_view>
#include <vector>

namespace reliquary::cli {

using TextTable = std::vector<std::vector<std::string>>;

/// With spaces for its control characters, which a game's files must not send to the terminal.
std::string printable(std::string_view text);

/// To standard output. Fails if that cannot be written.
void print(std::string_view text);
/// Aligned columns of printable text.
void printTable(const TextTable& rows);
/// One line to standard error.
void printMessage(std::string_view message);
void printNotes(const std::vector<std::string>& notes);
void printWritten(const std::vector<Path>& paths, bool asJson);
void printSaved(const std::vector<std::string>& files, bool isDryRun);

} // namespace reliquary::cli
