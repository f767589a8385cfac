#pragma once

#include "core/containers/Edit.h"

#include <functional>

namespace reliquary {

enum class Severity { Error, Warning, Advice };

/// What mends a problem. It is good for the snapshot in which the problem was found, and may throw Failure.
struct Fix {
    /// An order, such as "Create a track".
    std::string label;
    std::function<void(Draft&)> apply;
    /// It removes or overwrites what somebody may have made on purpose.
    bool discardsContent = false;
};

/// Whoever finds one says what it is. Whoever asked adds how grave it is, and where.
struct Problem {
    /// Such as "missing-master". Scripts rely on it, so it never changes; docs/problems.md lists them all.
    std::string code;
    std::string message;
    std::optional<Fix> fix;
    Severity severity = Severity::Advice;
    /// Empty where the problem is a whole file's.
    std::string collection;
    std::string id;
};
using Problems = std::vector<Problem>;

} // namespace reliquary
