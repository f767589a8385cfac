#pragma once

#include "core/assets/Image.h"
#include "core/bytes/Bytes.h"

// The texture formats that Qt 6 does not read. Failures are thrown.
namespace reliquary {

enum class BlockCompression { Dxt1, Dxt3, Dxt5 };

Image decodeBlocks(ByteView blocks, Size size, BlockCompression compression);
/// DXT1, DXT3, DXT5, or 16, 24 or 32 bits a pixel. Of the mip levels that the file has, it gives the first
/// with no side above `wantedSide`, or else the last.
Image decodeDds(ByteView bytes, int wantedSide = 8192);
/// True color, raw or run-length, with or without a footer.
Image decodeTga(ByteView bytes);
/// Uncompressed, with alpha.
Bytes encodeTga(const Image& image);

} // namespace reliquary
