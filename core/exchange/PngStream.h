#pragma once

#include "core/assets/Image.h"
#include "core/storage/Path.h"

#include <functional>

namespace reliquary {

/// Writes a PNG too large to hold. `bandAt` gives the next rows, at least one, from the row it is asked for.
/// Throws Failure, and then leaves no file.
void writePngInBands(const Path& path, Size size, const std::function<Image(int row)>& bandAt);

} // namespace reliquary
