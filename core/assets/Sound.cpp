#include "core/assets/Sound.h"

#include "core/bytes/Result.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace reliquary {
namespace {

constexpr double lobes = 8;

double sinc(double x)
{
    return x == 0 ? 1 : std::sin(std::numbers::pi * x) / (std::numbers::pi * x);
}

/// A Lanczos filter, widened by `stretch` so that it also removes what would alias.
double levelAt(const std::vector<std::int16_t>& samples, double position, double stretch)
{
    const auto first = std::max<std::ptrdiff_t>(std::llround(std::ceil(position - lobes * stretch)), 0);
    const auto last = std::min<std::ptrdiff_t>(std::llround(std::floor(position + lobes * stretch)),
                                               std::ssize(samples) - 1);
    double sum = 0;
    double weights = 0;
    for (std::ptrdiff_t index = first; index <= last; ++index) {
        const double distance = (static_cast<double>(index) - position) / stretch;
        const double weight = sinc(distance) * sinc(distance / lobes);
        sum += weight * samples[index];
        weights += weight;
    }
    return sum / weights;
}

} // namespace

std::int16_t toSample(double level)
{
    return static_cast<std::int16_t>(std::isnan(level) ? 0
                                                       : std::lround(std::clamp(level, -32768.0, 32767.0)));
}

Sound resampled(const Sound& sound, int sampleRate)
{
    if (sound.sampleRate == sampleRate || sound.samples.empty()) {
        return {sampleRate, sound.samples};
    }
    const std::uint64_t count = (sound.samples.size() - 1) * sampleRate / sound.sampleRate + 1;
    if (count > Sound::mostSamples) {
        fail("a sound of {:.0f} seconds is too long", sound.seconds());
    }
    const double step = static_cast<double>(sound.sampleRate) / sampleRate;
    Sound result{sampleRate, std::vector<std::int16_t>(count)};
    for (std::size_t index = 0; index < count; ++index) {
        result.samples[index] =
            toSample(levelAt(sound.samples, static_cast<double>(index) * step, std::max(step, 1.0)));
    }
    return result;
}

} // namespace reliquary
