#include "core/containers/Job.h"

#include <QScopedValueRollback>
#include <QThreadPool>
#include <QtConcurrent/QtConcurrentMap>

#include <algorithm>
#include <cfenv>
#include <vector>

namespace reliquary {
namespace {

struct Stretch {
    std::size_t first = 0;
    std::size_t end = 0;
    Result<void> outcome;
};

/// Every core is at work already, so a step's own steps run in turn.
thread_local bool isInParallelStep = false;

} // namespace

void Job::checkpoint() const
{
    if (m_cancelled) {
        failAs(ErrorKind::Cancelled, "canceled");
    }
}

void Job::advance(std::size_t steps)
{
    m_done += steps;
    checkpoint();
}

void Job::report(std::size_t done, std::size_t total)
{
    m_total = total;
    m_done = done;
    checkpoint();
}

void runStages(Job& job, std::initializer_list<std::function<void()>> stages)
{
    job.addWork(stages.size());
    for (const std::function<void()>& stage : stages) {
        stage();
        job.advance();
    }
}

void forEachInParallel(std::size_t count, Job& job, const std::function<void(std::size_t)>& step)
{
    job.addWork(count);
    constexpr std::size_t mostStretches = 256;
    const std::size_t length = count / mostStretches + 1;
    std::vector<Stretch> stretches;
    for (std::size_t first = 0; first < count; first += length) {
        stretches.push_back({first, std::min(count, first + length)});
    }

    // Only what follows a failure is passed over, so the lowest one is always met.
    std::atomic<std::size_t> failedAt = count;
    const auto run = [&](Stretch& stretch) {
        // Windows starts a thread with less precision than MinGW's sin and pow have on the main one.
        std::fesetenv(FE_DFL_ENV);
        const QScopedValueRollback inStep(isInParallelStep, true);
        stretch.outcome = guarded([&] {
            for (std::size_t index = stretch.first; index < stretch.end && index < failedAt; ++index) {
                job.checkpoint();
                step(index);
            }
            job.advance(stretch.end - stretch.first);
        });
        if (!stretch.outcome) {
            failedAt = stretch.first;
        }
    };
    if (isInParallelStep || count < 2) {
        std::ranges::for_each(stretches, run);
    } else {
        // In a shared pool, a quick job would wait for a long one, and Qt paints with the global pool.
        QThreadPool pool;
        QtConcurrent::blockingMap(&pool, stretches, run);
    }
    for (const Stretch& stretch : stretches) {
        take(stretch.outcome);
    }
}

} // namespace reliquary
