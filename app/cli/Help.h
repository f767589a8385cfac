#pragma once

#include "app/cli/commands/Commands.h"

// The texts of --help, which fit 80 columns. CLI11's own are not wrapped, and call every value TEXT.
namespace reliquary::cli {

std::string programHelp(const std::vector<KnownCommand>& commands);
std::string commandHelp(const KnownCommand& command);
/// What follows an error in the arguments.
std::string usageReminder(const KnownCommand& command);

} // namespace reliquary::cli
