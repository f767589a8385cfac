#pragma once

#include "core/assets/Grid.h"
#include "core/bytes/Bytes.h"
#include "core/storage/Path.h"

#include <array>

// Failures are thrown.
namespace reliquary {

inline constexpr std::array pictureExtensions{".png", ".bmp",  ".jpg", ".jpeg", ".gif",
                                              ".tif", ".tiff", ".tga", ".dds"};

/// Whether the extension, in lower case with its dot, is that of a picture that can be read.
bool isPictureExtension(std::string_view extension);

/// Goes by content, except for TGA, which has no signature. Color profiles are ignored.
Image decodePictureFile(ByteView bytes, std::string_view extension);
Image readPictureFile(const Path& path);

/// `format` is "png" or "bmp". A BMP has no alpha, so it is refused for a picture with clear pixels.
Bytes encodePictureFile(const Image& image, std::string_view format = "png");
Bytes encodeIndexedPng(const Grid& indices, const std::array<Color, 256>& palette);

/// Reads "#FF00FF", "FF00FF", "255,0,255" or a name such as "magenta".
Color parseColor(std::string_view text);
/// "#FF00FF", with the alpha behind it unless that is 255.
std::string formatColor(Color color);

} // namespace reliquary
