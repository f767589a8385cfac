#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace reliquary {

/// The end of an error for a name that is not among the valid ones: "; did you mean weight?". Empty unless
/// one of them is a few slips of the keyboard away, or is the only one that begins so.
std::string didYouMean(std::string_view typed, const std::vector<std::string>& valid);

} // namespace reliquary
