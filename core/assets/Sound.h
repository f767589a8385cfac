#pragma once

#include <cstdint>
#include <vector>

namespace reliquary {

/// One channel of PCM.
struct Sound {
    /// Over 25 minutes at 44,100 Hz, and few enough that a damaged header cannot exhaust memory.
    static constexpr std::size_t mostSamples = std::size_t{64} * 1024 * 1024;

    /// In hertz, above 0.
    int sampleRate = 1;
    std::vector<std::int16_t> samples;

    double seconds() const { return static_cast<double>(samples.size()) / sampleRate; }
    bool operator==(const Sound&) const = default;
};

/// Rounds, and clips to what a sample can hold.
std::int16_t toSample(double level);

/// At the same pitch, without the tones that the new rate cannot hold. Fails above `mostSamples`.
Sound resampled(const Sound& sound, int sampleRate);

} // namespace reliquary
