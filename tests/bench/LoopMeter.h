#pragma once

#include <QApplication>

#include <chrono>
#include <functional>

namespace reliquary::bench {

using Clock = std::chrono::steady_clock;
using Milliseconds = std::chrono::duration<double, std::milli>;

struct Smoothness {
    /// Of the time for which the event loop was held between one input and the next.
    Milliseconds medianFrame{};
    Milliseconds worstPercentFrame{};
    /// By a single event.
    Milliseconds longestHold{};
};

/// The application, timing every event that reaches the GUI thread.
class LoopMeter : public QApplication {
public:
    using QApplication::QApplication;

    bool notify(QObject* receiver, QEvent* event) override;

    /// Calls `input` sixty times a second with the frame's number, then waits for the workers.
    Smoothness animate(int frames, const std::function<void(int)>& input);
    /// From the call of `start` until `isDone` holds.
    static Milliseconds timeUntil(const std::function<void()>& start, const std::function<bool()>& isDone);
    static void settle();

    /// Since the last call.
    Milliseconds takeLongestHold() { return std::exchange(m_longest, {}); }

private:
    int m_depth = 0;
    Milliseconds m_held{};
    Milliseconds m_longest{};
};

} // namespace reliquary::bench
