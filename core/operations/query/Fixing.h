#pragma once

#include "core/collections/Problem.h"
#include "core/containers/Job.h"
#include "core/operations/Outcome.h"

namespace reliquary {

/// Such a fix is only for those who ask for that one problem, or for its code.
bool fixDiscardsContent(const Problem& problem);

/// Applies the fixes of these problems as one edit. Each entry is asked afresh what is wrong with it, so a
/// problem that has gone since the check, or has lost its fix, is passed over.
Result<Outcome> fixProblems(const Snapshot& snapshot,
                            const std::vector<std::shared_ptr<const Collection>>& collections,
                            const Problems& problems, Job& job);

} // namespace reliquary
