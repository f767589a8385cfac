#pragma once

#include "core/collections/Problem.h"
#include "core/containers/Job.h"

namespace reliquary {

enum class ProblemGrouping { Kind, Collection, Severity, None };

struct ProblemFilter {
    /// Each word must be in the message, the code, the collection or the id, in any case.
    std::string words;
    /// Milder ones are left out.
    Severity mildest = Severity::Advice;
    bool needsFix = false;
};

struct ProblemGroup {
    /// What they share: a code, a collection's name, or a severity's.
    std::string key;
    /// Positions among the problems, in their order.
    std::vector<std::size_t> members;
    Severity gravest = Severity::Advice;
    std::size_t fixable = 0;
    /// Each is empty unless all the members, or all the fixes, agree in it.
    std::string collection;
    std::string fixLabel;
};

/// The gravest first, and otherwise by first appearance. Without grouping, each problem is a group. Throws
/// Failure if the job is canceled.
std::vector<ProblemGroup> groupProblems(const Problems& problems, const ProblemFilter& filter,
                                        ProblemGrouping grouping, const Job& job);

} // namespace reliquary
