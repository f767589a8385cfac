#pragma once

#include <QElapsedTimer>
#include <QTimer>

#include <functional>

namespace reliquary {

/// Shows pictures as they arrive, without adding frames to a view that is moving and so repaints anyway.
class PacedRepaint {
public:
    explicit PacedRepaint(const std::function<void()>& repaint)
    {
        m_timer.setSingleShot(true);
        m_timer.callOnTimeout(repaint);
    }

    void request()
    {
        constexpr qint64 longestFrameMs = 20;
        const qint64 waited = m_sincePaint.isValid() ? m_sincePaint.elapsed() : longestFrameMs;
        m_timer.start(static_cast<int>(std::max<qint64>(longestFrameMs - waited, 0)));
    }

    /// Call it when the whole view is painted.
    void notePaint()
    {
        m_timer.stop();
        m_sincePaint.start();
    }

private:
    QTimer m_timer;
    QElapsedTimer m_sincePaint;
};

} // namespace reliquary
