#include "core/render/Resampling.h"

namespace reliquary {
namespace {

/// The four channels of a pixel, each with a free byte above it, so that one product weighs them all.
constexpr std::uint64_t channelLanes = 0x00FF'00FF'00FF'00FF;

std::uint64_t channelsApart(Color pixel)
{
    return (pixel | std::uint64_t{pixel} << 24U) & channelLanes;
}

std::uint64_t betweenLanes(std::uint64_t first, std::uint64_t second, unsigned weight)
{
    return (first * (256 - weight) + second * weight) >> 8U & channelLanes;
}

} // namespace

std::vector<Tap> PictureAxis::taps(int first, int count, bool isSmooth) const
{
    std::vector<Tap> all(count);
    for (int index = 0; index < count; ++index) {
        const double middle = (first + index + 0.5 - start) * pixels / length;
        const double at = std::clamp(isSmooth ? middle - 0.5 : middle, 0.0, pixels - 1.0);
        const auto before = static_cast<int>(at);
        all[index] = {before, std::min(before + 1, pixels - 1),
                      isSmooth ? static_cast<unsigned>(256 * (at - before)) : 0};
    }
    return all;
}

void pickPixels(const Color* row, std::span<const Tap> columns, Color* line)
{
    std::ranges::transform(columns, line, [row](const Tap& column) { return row[column.first]; });
}

void blendPixels(const Color* upper, const Color* lower, unsigned weightOfLower, std::span<const Tap> columns,
                 Color* line)
{
    std::ranges::transform(columns, line, [=](const Tap& column) {
        const auto [left, right, weight] = column;
        if (((upper[left] ^ upper[right]) | (upper[left] ^ lower[left]) | (upper[left] ^ lower[right])) ==
            0) {
            return upper[left];
        }
        const std::uint64_t lanes = betweenLanes(
            betweenLanes(channelsApart(upper[left]), channelsApart(upper[right]), weight),
            betweenLanes(channelsApart(lower[left]), channelsApart(lower[right]), weight), weightOfLower);
        return static_cast<Color>(lanes | lanes >> 24U);
    });
}

} // namespace reliquary
