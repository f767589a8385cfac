#pragma once

#include "core/assets/Sound.h"
#include "widgets/support/Background.h"

#include <QTimer>

namespace reliquary {

/// Plays one sound at a time on the default output. A build without Qt Multimedia only says that it cannot.
class SoundPlayer : public QObject {
    Q_OBJECT

public:
    explicit SoundPlayer(QObject* parent = nullptr);
    ~SoundPlayer() override;

    void play(const std::shared_ptr<const Sound>& sound);
    void stop();

Q_SIGNALS:
    void advanced(double seconds);
    /// At the end, after `stop`, and before `failed`.
    void stopped();
    void failed(const QString& reason);

private:
    struct Output;

    void giveUp(const QString& reason);

    std::unique_ptr<Output> m_output;
    QTimer m_clock;
    LatestTask m_converting;
};

} // namespace reliquary
