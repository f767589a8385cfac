#pragma once

#include "core/bytes/Result.h"
#include "core/storage/Path.h"

#include <vector>

namespace reliquary {

/// Writes a folder for each game into `folder`, and returns those. The same bytes every time.
/// Refuses to overwrite a file that differs from the sample's: it may hold someone's work.
Result<std::vector<Path>> writeSample(const Path& folder);

} // namespace reliquary
