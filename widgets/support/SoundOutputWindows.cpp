#include "core/bytes/Result.h"
#include "widgets/support/SoundOutput.h"

#include <QString>

#include <windows.h>

#include <array>

namespace reliquary {
namespace {

WAVEFORMATEX waveFormatOf(SoundOutput::Format format)
{
    const auto frameSize = static_cast<WORD>(format.channels * sizeof(std::int16_t));
    return {.wFormatTag = WAVE_FORMAT_PCM,
            .nChannels = static_cast<WORD>(format.channels),
            .nSamplesPerSec = static_cast<DWORD>(format.sampleRate),
            .nAvgBytesPerSec = static_cast<DWORD>(format.sampleRate) * frameSize,
            .nBlockAlign = frameSize,
            .wBitsPerSample = 16};
}

void requirePlayed(MMRESULT result)
{
    if (result != MMSYSERR_NOERROR) {
        std::array<wchar_t, MAXERRORLENGTH> reason{};
        waveOutGetErrorTextW(result, reason.data(), MAXERRORLENGTH);
        fail("the sound cannot be played: {}", QString::fromWCharArray(reason.data()).toStdString());
    }
}

} // namespace

struct SoundOutput::Device {
    ~Device()
    {
        if (handle != nullptr) {
            waveOutReset(handle);
            waveOutUnprepareHeader(handle, &header, sizeof(header));
            waveOutClose(handle);
        }
    }

    WAVEFORMATEX format{};
    QByteArray stream;
    WAVEHDR header{};
    HWAVEOUT handle = nullptr;
};

SoundOutput::Format SoundOutput::formatFor(int sampleRate)
{
    if (waveOutGetNumDevs() == 0) {
        fail("no sound output was found");
    }
    const WAVEFORMATEX own = waveFormatOf({sampleRate});
    const bool isTaken = waveOutOpen(nullptr, WAVE_MAPPER, &own, 0, 0, WAVE_FORMAT_QUERY) == MMSYSERR_NOERROR;
    return {isTaken ? sampleRate : 48000};
}

SoundOutput::SoundOutput(Format format, const QByteArray& stream) : m_device(std::make_unique<Device>())
{
    Device& device = *m_device;
    device.format = waveFormatOf(format);
    device.stream = stream;
    device.header.lpData = device.stream.data();
    device.header.dwBufferLength = static_cast<DWORD>(device.stream.size());
    requirePlayed(waveOutOpen(&device.handle, WAVE_MAPPER, &device.format, 0, 0, CALLBACK_NULL));
    requirePlayed(waveOutPrepareHeader(device.handle, &device.header, sizeof(device.header)));
    requirePlayed(waveOutWrite(device.handle, &device.header, sizeof(device.header)));
}

SoundOutput::~SoundOutput() = default;

std::optional<double> SoundOutput::secondsPlayed() const
{
    if ((m_device->header.dwFlags & WHDR_DONE) != 0) {
        return std::nullopt;
    }
    MMTIME position{.wType = TIME_BYTES};
    requirePlayed(waveOutGetPosition(m_device->handle, &position, sizeof(position)));
    return static_cast<double>(position.u.cb) / m_device->format.nAvgBytesPerSec;
}

} // namespace reliquary
