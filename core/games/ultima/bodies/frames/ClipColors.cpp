#include "core/games/ultima/bodies/frames/ClipColors.h"

#include "core/games/ultima/pictures/Color16.h"

#include <bitset>
#include <cmath>

namespace reliquary::ultima {
namespace {

constexpr std::size_t colorCount = 0x8000;
constexpr std::size_t paletteSize = std::tuple_size_v<ClipPalette>;
constexpr std::array channelShifts{0, 5, 10};

int levelOf(std::uint16_t color, int shift)
{
    return color >> shift & 0x1F;
}

struct ColorUse {
    std::uint16_t color = 0;
    std::size_t count = 0;
};

/// Colors that are to become one.
struct Box {
    explicit Box(std::span<ColorUse> colors) : uses(colors)
    {
        for (const int shift : channelShifts) {
            double count = 0;
            double sum = 0;
            double squares = 0;
            for (const ColorUse& use : uses) {
                const double level = levelOf(use.color, shift);
                const auto weight = static_cast<double>(use.count);
                count += weight;
                sum += weight * level;
                squares += weight * level * level;
            }
            mean |= static_cast<std::uint16_t>(std::lround(sum / count) << shift);
            if (const double spread = squares - sum * sum / count; uses.size() > 1 && spread > error) {
                error = spread;
                widestShift = shift;
            }
        }
    }

    std::span<ColorUse> uses;
    std::uint16_t mean = 0;
    /// In the channel where it is largest. Below 0 for a single color, which cannot be split.
    double error = -1;
    int widestShift = 0;
};

void placeColors(ClipColors& result, const std::vector<ColorUse>& uses)
{
    std::bitset<paletteSize> isTaken;
    std::vector<std::uint16_t> newColors;
    for (const ColorUse& use : uses) {
        const std::size_t index =
            std::ranges::find(result.palette, widen(use.color), widen) - result.palette.begin();
        if (index == paletteSize) {
            newColors.push_back(use.color);
        } else {
            isTaken.set(index);
            result.indices[use.color] = static_cast<std::uint8_t>(index);
        }
    }
    std::size_t index = 0;
    for (const std::uint16_t color : newColors) {
        while (isTaken[index]) {
            ++index;
        }
        result.palette[index] = color;
        result.indices[color] = static_cast<std::uint8_t>(index++);
    }
}

/// Median cut: the box that costs most is halved until there is one for each index.
void reduceColors(ClipColors& result, std::vector<ColorUse> uses)
{
    std::vector boxes{Box(uses)};
    while (boxes.size() < paletteSize) {
        Box& worst = *std::ranges::max_element(boxes, {}, &Box::error);
        const std::span<ColorUse> colors = worst.uses;
        std::ranges::sort(colors, {}, [shift = worst.widestShift](const ColorUse& use) {
            return std::pair(levelOf(use.color, shift), use.color);
        });
        worst = Box(colors.first(colors.size() / 2));
        boxes.emplace_back(colors.subspan(colors.size() / 2));
    }
    for (std::size_t index = 0; index < paletteSize; ++index) {
        result.palette[index] = boxes[index].mean;
        for (const ColorUse& use : boxes[index].uses) {
            result.indices[use.color] = static_cast<std::uint8_t>(index);
        }
    }
}

} // namespace

ClipColors::ClipColors(const Clip& clip, const ClipPalette& previous) : palette(previous), indices(colorCount)
{
    std::vector<std::size_t> counts(colorCount);
    for (const ClipFrame& frame : clip) {
        for (const Color pixel : frame.image.pixels()) {
            counts[narrow(pixel)] += isClear(pixel) ? 0 : 1;
        }
    }
    std::vector<ColorUse> uses;
    for (std::size_t color = 0; color < colorCount; ++color) {
        if (counts[color] > 0) {
            uses.push_back({static_cast<std::uint16_t>(color), counts[color]});
        }
    }
    uses.size() <= paletteSize ? placeColors(*this, uses) : reduceColors(*this, std::move(uses));
}

} // namespace reliquary::ultima
