#include "widgets/support/Background.h"

#include "core/storage/Platform.h"

#include <QFutureWatcher>
#include <QtConcurrent/QtConcurrentRun>

#include <cfenv>
#include <mutex>

namespace reliquary {
namespace {

/// Apart from the global pool, with which Qt paints.
struct Pools {
    QThreadPool general;
    QThreadPool drawing;

    Pools()
    {
        general.setMaxThreadCount(2 * QThread::idealThreadCount() + 2);
        general.setThreadPriority(QThread::LowPriority);
        drawing.setThreadPriority(QThread::LowPriority);
    }
};

QThreadPool& poolOf(Lane lane)
{
    static Pools pools;
    return lane == Lane::Drawing ? pools.drawing : pools.general;
}

int undelivered = 0;

/// Qt's pool and its signals order the two threads already, but in a way that ThreadSanitizer cannot see.
class Handover {
public:
    explicit Handover(std::function<void()> work)
    {
        const std::scoped_lock lock(m_mutex);
        m_work = std::move(work);
    }

    void run()
    {
        yieldToTheWindow();
        const std::scoped_lock lock(m_mutex);
        std::exchange(m_work, nullptr)();
    }

    void receive() { const std::scoped_lock lock(m_mutex); }

private:
    std::mutex m_mutex;
    std::function<void()> m_work;
};

} // namespace

void runOnWorker(QObject* context, std::function<void()> work, std::function<void()> done, Lane lane)
{
    const auto handover = std::make_shared<Handover>(std::move(work));
    auto* watcher = new QFutureWatcher<void>(context);
    ++undelivered;
    QObject::connect(watcher, &QObject::destroyed, [] { --undelivered; });
    QObject::connect(watcher, &QFutureWatcherBase::finished, context,
                     [watcher, handover, done = std::move(done)] {
                         handover->receive();
                         watcher->deleteLater();
                         done();
                     });
    watcher->setFuture(QtConcurrent::run(&poolOf(lane), [handover] {
        // Windows starts a thread with less precision than MinGW's sin and pow have on the main one.
        std::fesetenv(FE_DFL_ENV);
        handover->run();
    }));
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

void cancelIfAlive(const std::weak_ptr<Job>& watched)
{
    if (const auto job = watched.lock()) {
        job->cancel();
    }
}

void LatestTask::cancel()
{
    m_next = nullptr;
    cancelIfAlive(m_job);
}

void LatestTask::startNext()
{
    if (!m_job && m_next) {
        std::exchange(m_next, nullptr)();
    }
}

} // namespace reliquary
