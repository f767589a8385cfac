#pragma once

#include "core/containers/Job.h"

#include <QStatusBar>
#include <QTimer>

#include <memory>

class QLabel;
class QLineEdit;
class QProgressBar;

namespace reliquary {

/// What is under the cursor, the latest message, progress with Cancel, and the zoom.
class StatusBar : public QStatusBar {
    Q_OBJECT

public:
    explicit StatusBar(QWidget* parent = nullptr);

    void setPosition(const QString& text);
    void report(const QString& message);
    /// 0 where there is no canvas.
    void setZoom(double zoom);
    /// Shown until the job is gone, if it lasts long enough to be noticed.
    void watch(const QString& title, const std::weak_ptr<Job>& job);

private:
    void showProgress();

    QLineEdit* m_position;
    QLabel* m_message;
    QWidget* m_progress;
    QLabel* m_jobTitle;
    QProgressBar* m_bar;
    QLabel* m_zoom;
    QTimer m_polling;
    QTimer m_messageExpiry;
    std::vector<std::pair<QString, std::weak_ptr<Job>>> m_jobs;
};

} // namespace reliquary
