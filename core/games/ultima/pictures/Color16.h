#pragma once

#include "core/assets/Image.h"

#include <array>

// The client's colors: five bits each of red, green and blue. Bit 15 means nothing.
namespace reliquary::ultima {

constexpr Color widen(std::uint16_t stored)
{
    const Color spread = (stored & 0x7C00U) << 9U | (stored & 0x03E0U) << 6U | (stored & 0x001FU) << 3U;
    return 0xFF000000U | spread | (spread >> 5U & 0x070707U);
}

constexpr std::uint16_t narrow(Color color)
{
    return static_cast<std::uint16_t>((color >> 9U & 0x7C00U) | (color >> 6U & 0x03E0U) |
                                      (color >> 3U & 0x001FU));
}

/// There is no partial alpha.
constexpr bool isClear(Color color)
{
    return alphaOf(color) < 128;
}

constexpr bool isGrey(Color color)
{
    return redOf(color) == greenOf(color) && greenOf(color) == blueOf(color);
}

/// What becomes ink in a picture of one bit a pixel.
constexpr bool isDark(Color color)
{
    return !isClear(color) && redOf(color) + greenOf(color) + blueOf(color) < 3 * 128;
}

/// For formats in which 0 is transparent. What is too dark for anything else becomes the darkest blue, or if
/// it was grey the darkest grey, since partial hues change only greys.
constexpr std::uint16_t narrowKeyed(Color color)
{
    const std::uint16_t darkest = isGrey(color) ? 0x0421 : 0x0001;
    if (isClear(color)) {
        return 0;
    }
    return narrow(color) != 0 ? narrow(color) : darkest;
}

/// Of the opaque pixels. Transparent if there are none.
inline Color meanColor(const Image& image)
{
    std::array<std::int64_t, 3> sums{};
    std::int64_t count = 0;
    for (const Color pixel : image.pixels()) {
        if (!isClear(pixel)) {
            sums = {sums[0] + redOf(pixel), sums[1] + greenOf(pixel), sums[2] + blueOf(pixel)};
            ++count;
        }
    }
    return count == 0 ? transparent : rgba(sums[0] / count, sums[1] / count, sums[2] / count);
}

} // namespace reliquary::ultima
