#pragma once

#include <string>
#include <vector>

namespace reliquary {

/// Turns relative paths, whose parts have been through `escapeFileName`, into ones that can all be written
/// into one folder on any system: short enough, no device's name, and no two alike but for their case.
std::vector<std::string> writableNames(const std::vector<std::string>& paths);

} // namespace reliquary
