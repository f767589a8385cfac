#pragma once

#include <QByteArray>

#include <memory>
#include <optional>

namespace reliquary {

/// A stream of 16-bit samples that plays on the system's default output for as long as this lives.
/// Failures are thrown.
class SoundOutput {
public:
    struct Format {
        int sampleRate = 0;
        int channels = 1;
    };

    /// One channel at that rate if the output takes it, and otherwise what the output prefers.
    static Format formatFor(int sampleRate);

    SoundOutput(Format format, const QByteArray& stream);
    ~SoundOutput();
    SoundOutput(const SoundOutput&) = delete;
    SoundOutput& operator=(const SoundOutput&) = delete;

    /// Empty once the end has been heard.
    std::optional<double> secondsPlayed() const;

private:
    struct Device;

    std::unique_ptr<Device> m_device;
};

} // namespace reliquary
