#pragma once

#include "core/assets/Image.h"
#include "core/bytes/Bytes.h"
#include "core/containers/Job.h"
#include "core/storage/Path.h"

namespace reliquary {

// RGBA without row filters. Game art repeats exact colors, so filters would only cost time.
// Failures are thrown.

Bytes encodePng(const Image& image);

/// For a picture too large to hold. `drawBand` is called on every core, for `bandHeight` whole rows at a
/// time. A failure leaves no file.
void writePngInBands(const Path& path, Size size, int bandHeight, Job& job,
                     const std::function<Image(Rect band)>& drawBand);

} // namespace reliquary
