#pragma once

#include "app/cli/Command.h"
#include "core/workspace/Workspace.h"

#include <string_view>

namespace reliquary::cli {

/// A whole word that could stand at the cursor.
struct Candidate {
    std::string text;
    std::string description;
};
using Candidates = std::vector<Candidate>;

/// What the workspace has for a parameter whose value begins with `typed`. It may give others too.
/// `collection` is null until the line names one. Throws Failure.
Candidates candidatesIn(const Workspace& workspace, const Collection* collection, const Parameter& parameter,
                        std::string_view typed);

} // namespace reliquary::cli
