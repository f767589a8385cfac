#include "core/bytes/Result.h"
#include "widgets/support/SoundOutput.h"

#ifdef RELIQUARY_PLAYS_SOUND
#include <QBuffer>
#include <QtMultimedia/QAudioDevice>
#include <QtMultimedia/QAudioSink>
#include <QtMultimedia/QMediaDevices>
#endif

namespace reliquary {

#ifdef RELIQUARY_PLAYS_SOUND

namespace {

QAudioFormat audioFormatOf(SoundOutput::Format format)
{
    QAudioFormat audio;
    audio.setSampleRate(format.sampleRate);
    audio.setChannelCount(format.channels);
    audio.setSampleFormat(QAudioFormat::Int16);
    return audio;
}

} // namespace

struct SoundOutput::Device {
    explicit Device(Format format) : sink(QMediaDevices::defaultAudioOutput(), audioFormatOf(format)) {}

    QBuffer buffer;
    QAudioSink sink;
};

SoundOutput::Format SoundOutput::formatFor(int sampleRate)
{
    const QAudioDevice device = QMediaDevices::defaultAudioOutput();
    if (device.isNull()) {
        fail("no sound output was found");
    }
    if (device.isFormatSupported(audioFormatOf({sampleRate}))) {
        return {sampleRate};
    }
    return {device.preferredFormat().sampleRate(), device.preferredFormat().channelCount()};
}

SoundOutput::SoundOutput(Format format, const QByteArray& stream) : m_device(std::make_unique<Device>(format))
{
    m_device->buffer.setData(stream);
    m_device->buffer.open(QIODevice::ReadOnly);
    m_device->sink.start(&m_device->buffer);
}

std::optional<double> SoundOutput::secondsPlayed() const
{
    const QAudioSink& sink = m_device->sink;
    if (sink.error() == QAudio::OpenError) {
        fail("the sound output could not be opened");
    }
    const auto length =
        static_cast<double>(sink.format().durationForBytes(static_cast<qint32>(m_device->buffer.size()))) /
        1e6;
    const double seconds = static_cast<double>(sink.elapsedUSecs()) / 1e6;
    // A sink is idle once it has taken the last sample, a little before that is heard.
    const bool hasEnded = sink.state() == QAudio::IdleState && seconds > length + 0.2;
    return hasEnded || sink.state() == QAudio::StoppedState ? std::nullopt : std::optional(seconds);
}

#else

struct SoundOutput::Device {};

SoundOutput::Format SoundOutput::formatFor(int /*sampleRate*/)
{
    fail("this build has no Qt Multimedia; export the sound to hear it");
}

SoundOutput::SoundOutput(Format /*format*/, const QByteArray& /*stream*/) {}

std::optional<double> SoundOutput::secondsPlayed() const
{
    return std::nullopt;
}

#endif

SoundOutput::~SoundOutput() = default;

} // namespace reliquary
