#pragma once

#include "core/assets/Sound.h"
#include "widgets/support/Background.h"
#include "widgets/support/SoundOutput.h"

#include <QTimer>

namespace reliquary {

/// Plays one sound at a time on the default output.
class SoundPlayer : public QObject {
    Q_OBJECT

public:
    explicit SoundPlayer(QObject* parent = nullptr);

    void play(const std::shared_ptr<const Sound>& sound);
    void stop();

Q_SIGNALS:
    void advanced(double seconds);
    /// At the end, after `stop`, and before `failed`.
    void stopped();
    void failed(const QString& reason);

private:
    void start(SoundOutput::Format format, const QByteArray& stream);
    void follow();
    void giveUp(const Error& error);

    std::unique_ptr<SoundOutput> m_output;
    QTimer m_clock;
    LatestTask m_converting;
};

} // namespace reliquary
