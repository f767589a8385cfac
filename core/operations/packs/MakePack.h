#pragma once

#include "core/operations/compare/Compare.h"
#include "core/operations/packs/ChangePack.h"

namespace reliquary {

/// What `after`, whose workspace must be open, changes of `before` in these differences, with their names and
/// tags. Refuses damaged entries, and to make a pack of nothing.
Result<ChangePack> makePack(const std::string& game, const Side& before, const Side& after,
                            const Differences& differences, Job& job);

/// All that the workspace, with its unsaved edits, changes of an original.
Result<ChangePack> makePack(const Workspace& workspace, const Side& original, Job& job);

} // namespace reliquary
