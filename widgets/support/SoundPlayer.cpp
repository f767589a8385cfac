#include "widgets/support/SoundPlayer.h"

#include "widgets/support/Convert.h"

#ifdef RELIQUARY_PLAYS_SOUND
#include <QBuffer>
#include <QtMultimedia/QAudioDevice>
#include <QtMultimedia/QAudioSink>
#include <QtMultimedia/QMediaDevices>
#endif

namespace reliquary {

#ifdef RELIQUARY_PLAYS_SOUND

namespace {

QAudioFormat formatFor(const QAudioDevice& device, int sampleRate)
{
    QAudioFormat own;
    own.setSampleRate(sampleRate);
    own.setChannelCount(1);
    own.setSampleFormat(QAudioFormat::Int16);
    if (device.isFormatSupported(own)) {
        return own;
    }
    QAudioFormat preferred = device.preferredFormat();
    preferred.setSampleFormat(QAudioFormat::Int16);
    return preferred;
}

QByteArray streamOf(const Sound& sound, const QAudioFormat& format)
{
    const Sound converted = resampled(sound, format.sampleRate());
    QByteArray stream;
    for (const std::int16_t& sample : converted.samples) {
        for (int channel = 0; channel < format.channelCount(); ++channel) {
            stream.append(reinterpret_cast<const char*>(&sample), sizeof(sample));
        }
    }
    return stream;
}

} // namespace

struct SoundPlayer::Output {
    Output(const QAudioDevice& device, const QAudioFormat& format, const QByteArray& stream)
        : sink(device, format)
    {
        buffer.setData(stream);
        buffer.open(QIODevice::ReadOnly);
        sink.start(&buffer);
    }

    QBuffer buffer;
    QAudioSink sink;
};

void SoundPlayer::play(const std::shared_ptr<const Sound>& sound)
{
    const QAudioDevice device = QMediaDevices::defaultAudioOutput();
    if (device.isNull()) {
        giveUp(tr("No sound output was found."));
        return;
    }
    const QAudioFormat format = formatFor(device, sound->sampleRate);
    const auto follow = [this, length = sound->seconds()] {
        const QAudioSink& sink = m_output->sink;
        const double seconds = static_cast<double>(sink.elapsedUSecs()) / 1e6;
        // A sink is idle once it has taken the last sample, a little before that is heard.
        const bool hasEnded = sink.state() == QAudio::IdleState && seconds > length + 0.2;
        if (sink.error() == QAudio::OpenError) {
            giveUp(tr("The sound output could not be opened."));
        } else if (hasEnded || sink.state() == QAudio::StoppedState) {
            stop();
        } else {
            Q_EMIT advanced(seconds);
        }
    };
    m_converting.start([sound, format](Job& /*job*/) { return streamOf(*sound, format); },
                       [this, device, format, follow](const Result<QByteArray>& stream) {
                           if (!stream) {
                               giveUp(toQt(stream.error()));
                               return;
                           }
                           m_output = std::make_unique<Output>(device, format, *stream);
                           m_clock.disconnect(this);
                           connect(&m_clock, &QTimer::timeout, this, follow);
                           m_clock.start(std::chrono::milliseconds(30));
                       });
}

#else

struct SoundPlayer::Output {};

void SoundPlayer::play(const std::shared_ptr<const Sound>& /*sound*/)
{
    giveUp(tr("This build has no Qt Multimedia. Export the sound to hear it."));
}

#endif

SoundPlayer::SoundPlayer(QObject* parent) : QObject(parent) {}

SoundPlayer::~SoundPlayer() = default;

void SoundPlayer::stop()
{
    m_converting.cancel();
    m_clock.stop();
    m_output.reset();
    Q_EMIT stopped();
}

void SoundPlayer::giveUp(const QString& reason)
{
    stop();
    Q_EMIT failed(reason);
}

} // namespace reliquary
