#pragma once

#include "app/cli/commands/Commands.h"
#include "core/bytes/Result.h"

#include <span>

namespace reliquary::cli {

enum class Request { Run, Help };

/// Fills the targets of the command's parameters from the words after its name.
Result<Request> parseArguments(const KnownCommand& command, std::span<const std::string> words);

} // namespace reliquary::cli
