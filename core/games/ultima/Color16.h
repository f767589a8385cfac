#pragma once

#include "core/assets/Image.h"

// The client's colours: five bits each of red, green and blue. Bit 15 means nothing.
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

/// For formats in which 0 is transparent: opaque black becomes the darkest blue.
constexpr std::uint16_t narrowKeyed(Color color)
{
    return isClear(color) ? 0 : std::max<std::uint16_t>(narrow(color), 1);
}

} // namespace reliquary::ultima
