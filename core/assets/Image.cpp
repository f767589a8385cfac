#include "core/assets/Image.h"

#include "core/bytes/Result.h"

namespace reliquary {

Image::Image(Size size, Color fill) : m_size(size)
{
    if (size.width < 0 || size.height < 0 || size.area() > largestArea) {
        fail("a picture of {} x {} is beyond the limit of {} pixels", size.width, size.height, largestArea);
    }
    // The first is a memset.
    fill == transparent ? m_pixels.resize(size.area()) : m_pixels.assign(size.area(), fill);
}

bool looksTheSame(const Image& first, const Image& second)
{
    const auto visible = [](Color color) { return alphaOf(color) == 0 ? transparent : color; };
    return first.size() == second.size() &&
           std::ranges::equal(first.pixels(), second.pixels(), {}, visible, visible);
}

} // namespace reliquary
