#pragma once

#include "core/bytes/Geometry.h"

#include <span>
#include <vector>

namespace reliquary {

/// 0xAARRGGBB, not premultiplied: the layout of QImage::Format_ARGB32.
using Color = std::uint32_t;

inline constexpr Color transparent = 0;

constexpr Color rgba(int red, int green, int blue, int alpha = 255)
{
    return static_cast<Color>(alpha) << 24U | static_cast<Color>(red) << 16U |
           static_cast<Color>(green) << 8U | static_cast<Color>(blue);
}

constexpr int alphaOf(Color color)
{
    return static_cast<int>(color >> 24U);
}
constexpr int redOf(Color color)
{
    return static_cast<int>(color >> 16U & 0xFFU);
}
constexpr int greenOf(Color color)
{
    return static_cast<int>(color >> 8U & 0xFFU);
}
constexpr int blueOf(Color color)
{
    return static_cast<int>(color & 0xFFU);
}

/// Pixels, top row first.
class Image {
public:
    /// Larger than any picture of these games, and small enough that a damaged size cannot exhaust memory.
    static constexpr std::size_t largestArea = std::size_t{64} * 1024 * 1024;

    Image() = default;
    /// Fails on a negative size or one above `largestArea`.
    explicit Image(Size size, Color fill = transparent);

    Size size() const { return m_size; }
    int width() const { return m_size.width; }
    int height() const { return m_size.height; }
    bool empty() const { return m_pixels.empty(); }

    std::span<Color> pixels() { return m_pixels; }
    std::span<const Color> pixels() const { return m_pixels; }
    std::span<Color> row(int y) { return pixels().subspan(indexOf(0, y), width()); }
    std::span<const Color> row(int y) const { return pixels().subspan(indexOf(0, y), width()); }
    Color& at(int x, int y) { return m_pixels[indexOf(x, y)]; }
    Color at(int x, int y) const { return m_pixels[indexOf(x, y)]; }

    bool operator==(const Image&) const = default;

private:
    std::size_t indexOf(int x, int y) const { return static_cast<std::size_t>(y) * width() + x; }

    Size m_size;
    std::vector<Color> m_pixels;
};

/// Equal but for the colors under wholly transparent pixels.
bool looksTheSame(const Image& first, const Image& second);
/// A pixel counts if it looks different, or if only one of the pictures reaches it.
bool pixelDiffers(const Image& first, const Image& second, Point pixel);

} // namespace reliquary
