#include "core/workspace/Job.h"

#include <QtConcurrent/QtConcurrentMap>

#include <optional>
#include <vector>

namespace reliquary {

void Job::checkpoint() const
{
    if (m_cancelled) {
        fail("cancelled");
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

void forEachInParallel(std::size_t count, Job& job, const std::function<void(std::size_t)>& step)
{
    struct Batch {
        std::size_t first = 0;
        std::size_t end = 0;
        std::optional<Error> error;
    };
    constexpr std::size_t mostBatches = 256;
    const std::size_t batchSize = count / mostBatches + 1;
    std::vector<Batch> batches;
    for (std::size_t first = 0; first < count; first += batchSize) {
        batches.push_back({first, std::min(count, first + batchSize)});
    }

    job.addWork(count);
    std::atomic<std::size_t> firstFailure = count;
    QtConcurrent::blockingMap(batches, [&](Batch& batch) {
        const auto outcome = guarded([&] {
            for (std::size_t index = batch.first; index < std::min(batch.end, firstFailure.load()); ++index) {
                job.checkpoint();
                step(index);
            }
            job.advance(batch.end - batch.first);
        });
        if (!outcome) {
            batch.error = outcome.error();
            firstFailure = std::min(firstFailure.load(), batch.first);
        }
    });
    for (const Batch& batch : batches) {
        if (batch.error) {
            throw Failure(*batch.error);
        }
    }
}

} // namespace reliquary
