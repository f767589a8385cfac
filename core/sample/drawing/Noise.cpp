#include "core/sample/drawing/Noise.h"

#include <cstdint>

namespace reliquary::sample {
namespace {

template <class ValueAt>
double interpolated(Vector place, ValueAt valueAt)
{
    const int x = wholeOf(place.x);
    const int y = wholeOf(place.y);
    const double across = ramp(place.x - x, 0, 1);
    const double down = ramp(place.y - y, 0, 1);
    const double upper = valueAt(x, y) * (1 - across) + valueAt(x + 1, y) * across;
    const double lower = valueAt(x, y + 1) * (1 - across) + valueAt(x + 1, y + 1) * across;
    return upper * (1 - down) + lower * down;
}

} // namespace

double chance(int x, int y, int seed)
{
    // Large odd multipliers spread each bit upward, and the shifts bring it down again.
    std::uint32_t bits = static_cast<std::uint32_t>(x) * 0x9E3779B1U +
                         static_cast<std::uint32_t>(y) * 0x7C5A3D4BU +
                         static_cast<std::uint32_t>(seed) * 0x5B1F26E7U;
    bits = (bits ^ bits >> 15U) * 0x6D2B4A95U;
    bits = (bits ^ bits >> 13U) * 0xA3C59AC3U;
    return (bits ^ bits >> 16U) / 0x1p32;
}

double noise(Vector place, int seed)
{
    return interpolated(place, [seed](int x, int y) { return chance(x, y, seed); });
}

double tilingNoise(Vector place, int period, int seed)
{
    return interpolated(place, [=](int x, int y) { return chance(x % period, y % period, seed); });
}

double fractalNoise(Vector place, double size, int octaves, int seed)
{
    constexpr double persistence = 0.55;
    double sum = 0;
    double weights = 0;
    double weight = 1;
    place = place * (1 / size);
    for (int octave = 0; octave < octaves; ++octave) {
        // Turning each octave as it is halved hides the lattice.
        sum += weight * noise(place, seed * 16 + octave);
        weights += weight;
        weight *= persistence;
        place = {1.6 * place.x - 1.2 * place.y, 1.2 * place.x + 1.6 * place.y};
    }
    return sum / weights;
}

} // namespace reliquary::sample
