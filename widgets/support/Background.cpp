#include "widgets/support/Background.h"

#include <QFutureWatcher>
#include <QtConcurrent/QtConcurrentRun>

namespace reliquary {
namespace {

/// Apart from the global pool, which bulk work fills.
struct Pools {
    QThreadPool general;
    QThreadPool drawing;

    Pools() { general.setMaxThreadCount(2 * QThread::idealThreadCount() + 2); }
};

QThreadPool& poolOf(Lane lane)
{
    static Pools pools;
    return lane == Lane::Drawing ? pools.drawing : pools.general;
}

int undelivered = 0;

} // namespace

void runOnWorker(QObject* context, std::function<void()> work, std::function<void()> done, Lane lane)
{
    auto* watcher = new QFutureWatcher<void>(context);
    ++undelivered;
    QObject::connect(watcher, &QObject::destroyed, [] { --undelivered; });
    QObject::connect(watcher, &QFutureWatcherBase::finished, context, [watcher, done = std::move(done)] {
        watcher->deleteLater();
        done();
    });
    watcher->setFuture(QtConcurrent::run(&poolOf(lane), std::move(work)));
}

bool isBackgroundBusy()
{
    return undelivered > 0;
}

void waitForWorkers()
{
    poolOf(Lane::Drawing).waitForDone();
    poolOf(Lane::General).waitForDone();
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
