#pragma once

#include "core/assets/Image.h"
#include "core/bytes/Bytes.h"

namespace reliquary {

/// Rows of RGBA as a PNG stores them, compressed so that they can follow any others in one stream.
struct PngRows {
    Bytes deflated;
    /// Adler-32.
    std::uint32_t checksum = 1;
    std::size_t plainSize = 0;
};

/// Looks for repeats only of whole pixels, which makes it several times as fast as a general compressor.
PngRows compressPngRows(const Image& image, bool endsStream);

} // namespace reliquary
