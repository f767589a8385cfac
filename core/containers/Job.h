#pragma once

#include "core/bytes/Result.h"

#include <atomic>
#include <cstddef>
#include <functional>
#include <initializer_list>

namespace reliquary {

/// Progress and canceling for one piece of long work. Any thread may call anything.
class Job {
public:
    void cancel() { m_cancelled = true; }
    bool isCancelled() const { return m_cancelled; }

    /// Fails if the job has been canceled.
    void checkpoint() const;
    void addWork(std::size_t steps) { m_total += steps; }
    /// Counts finished steps, then is a checkpoint.
    void advance(std::size_t steps = 1);

    /// For work that counts for itself. It is a checkpoint too.
    void report(std::size_t done, std::size_t total);
    std::size_t done() const { return m_done; }
    std::size_t total() const { return m_total; }

private:
    std::atomic<bool> m_cancelled = false;
    std::atomic<std::size_t> m_done = 0;
    std::atomic<std::size_t> m_total = 0;
};

/// Runs each stage as one step of the job.
void runStages(Job& job, std::initializer_list<std::function<void()>> stages);

/// Calls `step` for 0 to count - 1 on every core, advancing the job. Rethrows the Failure of the lowest
/// index.
void forEachInParallel(std::size_t count, Job& job, const std::function<void(std::size_t)>& step);

} // namespace reliquary
