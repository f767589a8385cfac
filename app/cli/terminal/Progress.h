#pragma once

#include "core/containers/Job.h"

#include <array>
#include <future>
#include <string_view>

namespace reliquary::cli {

enum class OnInterrupt {
    /// For work that writes nothing.
    Quit,
    /// The job is canceled, and so removes its temporary files. A second Ctrl+C does not wait for that.
    CleanUp,
};

/// A job whose progress shows on standard error, if that is a terminal. There is one at a time.
class ShownJob : public Job {
public:
    /// `activity` is such as "Saving", and must outlive the job.
    ShownJob(std::string_view activity, OnInterrupt response);
    ~ShownJob();
    ShownJob(const ShownJob&) = delete;
    ShownJob& operator=(const ShownJob&) = delete;

private:
    void watch(std::string_view activity, OnInterrupt response, const std::future<void>& finished);

    std::array<void (*)(int), 2> m_formerHandlers{};
    std::promise<void> m_finished;
    std::future<void> m_watcher;
};

/// Does not return if a job has met Ctrl+C. Work that was past stopping gets to report before this is called.
void endIfInterrupted();

/// Runs `work` with a ShownJob, and gives its value or throws its Failure.
template <class Work>
auto showingProgress(std::string_view activity, const Work& work, OnInterrupt response = OnInterrupt::Quit)
{
    ShownJob job(activity, response);
    return take(guarded([&] { return work(job); }));
}

/// The same, for work that writes files.
template <class Work>
auto writingWithProgress(std::string_view activity, const Work& work)
{
    return showingProgress(activity, work, OnInterrupt::CleanUp);
}

} // namespace reliquary::cli
