#include "widgets/window/frame/StatusBar.h"

#include "widgets/support/Background.h"
#include "widgets/support/Controls.h"
#include "widgets/support/Layouts.h"

#include <QProgressBar>
#include <QToolButton>

namespace reliquary {

using namespace std::chrono_literals;

StatusBar::StatusBar(QWidget* parent)
    : QStatusBar(parent),
      m_position(new QLineEdit),
      m_message(plainLabel()),
      m_progress(new QWidget),
      m_jobTitle(mutedLabel()),
      m_bar(new QProgressBar),
      m_zoom(mutedLabel())
{
    setSizeGripEnabled(false);
    setContentsMargins(6, 0, 8, 0);
    // Not a label, whose every new text would lay the whole window out again.
    m_position->setReadOnly(true);
    m_position->setFocusPolicy(Qt::NoFocus);
    m_position->setAccessibleName(tr("Under the cursor"));
    // Long texts are cut rather than widen the window.
    m_position->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_message->setMinimumWidth(1);
    m_message->setForegroundRole(QPalette::Link);
    m_bar->setFixedSize(140, 8);
    m_bar->setTextVisible(false);
    auto* cancel = new QToolButton;
    cancel->setText(tr("Cancel"));
    cancel->setAutoRaise(true);
    makeRow({m_jobTitle, m_bar, cancel}, m_progress)->setContentsMargins(8, 0, 8, 0);
    addPermanentWidget(m_position, 1);
    addPermanentWidget(m_message);
    addPermanentWidget(m_progress);
    addPermanentWidget(m_zoom);
    setMinimumHeight(cancel->sizeHint().height() + 4);
    m_progress->hide();

    m_polling.setInterval(200ms);
    m_messageExpiry.setInterval(8s);
    m_messageExpiry.setSingleShot(true);
    connect(&m_polling, &QTimer::timeout, this, &StatusBar::showProgress);
    connect(&m_messageExpiry, &QTimer::timeout, m_message, &QLabel::clear);
    connect(cancel, &QToolButton::clicked, this,
            [this] { cancelIfAlive(m_jobs.empty() ? std::weak_ptr<Job>() : m_jobs.front().second); });
}

void StatusBar::setPosition(const QString& text)
{
    m_position->setText(text);
    m_position->setCursorPosition(0);
}

void StatusBar::report(const QString& message)
{
    m_message->setText(message);
    m_messageExpiry.start();
}

void StatusBar::setZoom(double zoom)
{
    m_zoom->setText(zoom > 0 ? tr("  %L1%").arg(zoom * 100, 0, 'f', zoom < 0.1 ? 1 : 0) : QString());
}

void StatusBar::watch(const QString& title, const std::weak_ptr<Job>& job)
{
    m_jobs.emplace_back(title, job);
    if (!m_polling.isActive()) {
        m_polling.start();
    }
}

void StatusBar::showProgress()
{
    std::erase_if(m_jobs, [](const auto& watched) { return watched.second.expired(); });
    const auto job = m_jobs.empty() ? nullptr : m_jobs.front().second.lock();
    m_progress->setVisible(job != nullptr);
    if (job) {
        constexpr int steps = 1000;
        m_jobTitle->setText(m_jobs.front().first);
        m_bar->setMaximum(job->total() > 0 ? steps : 0);
        m_bar->setValue(static_cast<int>(job->done() * steps / std::max<std::size_t>(job->total(), 1)));
    } else if (m_jobs.empty()) {
        m_polling.stop();
    }
}

} // namespace reliquary
