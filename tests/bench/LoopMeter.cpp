#include "tests/bench/LoopMeter.h"

#include "widgets/support/Background.h"

#include <QThread>
#include <QTimer>

namespace reliquary::bench {

bool LoopMeter::notify(QObject* receiver, QEvent* event)
{
    if (QThread::currentThread() != thread() || m_depth > 0) {
        return QApplication::notify(receiver, event);
    }
    const Clock::time_point start = Clock::now();
    ++m_depth;
    const bool handled = QApplication::notify(receiver, event);
    --m_depth;
    const Milliseconds held = Clock::now() - start;
    m_held += held;
    m_longest = std::max(m_longest, held);
    return handled;
}

Smoothness LoopMeter::animate(int frames, const std::function<void(int)>& input)
{
    std::vector<Milliseconds> held;
    QEventLoop loop;
    QTimer ticks;
    ticks.setTimerType(Qt::PreciseTimer);
    int frame = 0;
    connect(&ticks, &QTimer::timeout, this, [&] {
        held.push_back(std::exchange(m_held, {}));
        frame < frames ? input(frame++) : loop.quit();
    });
    m_held = m_longest = {};
    ticks.start(std::chrono::milliseconds(16));
    loop.exec();
    ticks.stop();
    settle();
    std::ranges::sort(held);
    return {held[held.size() / 2], held[held.size() * 99 / 100], takeLongestHold()};
}

Milliseconds LoopMeter::timeUntil(const std::function<void()>& start, const std::function<bool()>& isDone)
{
    const Clock::time_point begun = Clock::now();
    QEventLoop loop;
    QTimer polling;
    connect(&polling, &QTimer::timeout, &loop, [&] {
        if (isDone()) {
            loop.quit();
        } else if (Clock::now() - begun > std::chrono::minutes(2)) {
            qFatal("The window never got there.");
        }
    });
    QTimer::singleShot(0, &loop, start);
    polling.start(std::chrono::milliseconds(2));
    loop.exec();
    return Clock::now() - begun;
}

void LoopMeter::settle()
{
    int quietRounds = 0;
    timeUntil([] {},
              [&] {
                  quietRounds = isBackgroundBusy() ? 0 : quietRounds + 1;
                  return quietRounds > 5;
              });
}

} // namespace reliquary::bench
