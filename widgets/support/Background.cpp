#include "widgets/support/Background.h"

#include <QFutureWatcher>
#include <QtConcurrent/QtConcurrentRun>

namespace reliquary {
namespace {

/// Apart from the global pool, which bulk work fills, and with threads to spare: an edit never waits for
/// tiles.
QThreadPool& workers()
{
    static QThreadPool pool;
    pool.setMaxThreadCount(2 * QThread::idealThreadCount() + 2);
    return pool;
}

int undelivered = 0;

} // namespace

void runOnWorker(QObject* context, std::function<void()> work, std::function<void()> done)
{
    auto* watcher = new QFutureWatcher<void>(context);
    ++undelivered;
    QObject::connect(watcher, &QObject::destroyed, [] { --undelivered; });
    QObject::connect(watcher, &QFutureWatcherBase::finished, context, [watcher, done = std::move(done)] {
        watcher->deleteLater();
        done();
    });
    watcher->setFuture(QtConcurrent::run(&workers(), std::move(work)));
}

bool isBackgroundBusy()
{
    return undelivered > 0;
}

void waitForWorkers()
{
    workers().waitForDone();
}

void LatestTask::cancel()
{
    m_next = nullptr;
    if (m_job) {
        m_job->cancel();
    }
}

void LatestTask::startNext()
{
    if (!m_job && m_next) {
        std::exchange(m_next, nullptr)();
    }
}

} // namespace reliquary
