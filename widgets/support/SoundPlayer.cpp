#include "widgets/support/SoundPlayer.h"

#include "widgets/support/Convert.h"

namespace reliquary {
namespace {

QByteArray streamOf(const Sound& sound, SoundOutput::Format format)
{
    const Sound converted = resampled(sound, format.sampleRate);
    QByteArray stream;
    for (const std::int16_t& sample : converted.samples) {
        for (int channel = 0; channel < format.channels; ++channel) {
            stream.append(reinterpret_cast<const char*>(&sample), sizeof(sample));
        }
    }
    return stream;
}

} // namespace

SoundPlayer::SoundPlayer(QObject* parent) : QObject(parent)
{
    m_clock.setInterval(std::chrono::milliseconds(30));
    connect(&m_clock, &QTimer::timeout, this, &SoundPlayer::follow);
}

void SoundPlayer::play(const std::shared_ptr<const Sound>& sound)
{
    const auto format = guarded([&] { return SoundOutput::formatFor(sound->sampleRate); });
    if (!format) {
        giveUp(format.error());
        return;
    }
    m_converting.start([sound, format = *format](Job& /*job*/) { return streamOf(*sound, format); },
                       [this, format = *format](const Result<QByteArray>& stream) {
                           stream ? start(format, *stream) : giveUp(stream.error());
                       });
}

void SoundPlayer::stop()
{
    m_converting.cancel();
    m_clock.stop();
    m_output.reset();
    Q_EMIT stopped();
}

void SoundPlayer::start(SoundOutput::Format format, const QByteArray& stream)
{
    if (const auto started = guarded([&] { m_output = std::make_unique<SoundOutput>(format, stream); });
        !started) {
        giveUp(started.error());
        return;
    }
    m_clock.start();
}

void SoundPlayer::follow()
{
    const auto played = guarded([&] { return m_output->secondsPlayed(); });
    if (!played) {
        giveUp(played.error());
    } else if (const std::optional<double> seconds = *played) {
        Q_EMIT advanced(*seconds);
    } else {
        stop();
    }
}

void SoundPlayer::giveUp(const Error& error)
{
    stop();
    Q_EMIT failed(toQt(error));
}

} // namespace reliquary
