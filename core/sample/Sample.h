#pragma once

#include "core/bytes/Result.h"
#include "core/storage/Path.h"

#include <vector>

namespace reliquary {

/// What to show first: a collection, and a place in it.
inline constexpr std::string_view sampleShowpiece = "map0:128,128";

/// Writes a folder for each game into `folder`, and returns those. The same bytes every time.
/// Refuses to overwrite a file that differs from the sample's: it may hold someone's work.
Result<std::vector<Path>> writeSample(const Path& folder);

} // namespace reliquary
