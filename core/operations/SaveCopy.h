#pragma once

#include "core/bytes/Result.h"
#include "core/workspace/Snapshot.h"

namespace reliquary {

/// Writes the files that a save would change into another folder, and leaves the originals alone.
/// Refuses to replace anything there. Returns the files written.
Result<std::vector<Path>> saveCopy(const Snapshot& snapshot, const Path& folder);

} // namespace reliquary
