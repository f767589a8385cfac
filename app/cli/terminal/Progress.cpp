#include "app/cli/terminal/Progress.h"

#include "app/cli/terminal/StatusLine.h"
#include "app/cli/terminal/Terminal.h"

#include <algorithm>
#include <atomic>
#include <csignal>

namespace reliquary::cli {
namespace {

constexpr std::array interruptions{SIGINT, SIGTERM};
std::atomic<int> caughtSignal = 0;

void noteSignal(int signal)
{
    caughtSignal = signal;
    std::signal(signal, SIG_DFL);
}

} // namespace

ShownJob::ShownJob(std::string_view activity, OnInterrupt response)
{
    endIfInterrupted();
    m_watcher =
        std::async(std::launch::async, &ShownJob::watch, this, activity, response, m_finished.get_future());
    for (std::size_t index = 0; index < interruptions.size(); ++index) {
        m_formerHandlers[index] = std::signal(interruptions[index], noteSignal);
        // A script's background jobs are meant to outlive its Ctrl+C.
        if (m_formerHandlers[index] == SIG_IGN) {
            std::signal(interruptions[index], SIG_IGN);
        }
    }
}

ShownJob::~ShownJob()
{
    m_finished.set_value();
    m_watcher.wait();
    StatusLine::instance().erase();
    for (std::size_t index = 0; index < interruptions.size(); ++index) {
        std::signal(interruptions[index], m_formerHandlers[index]);
    }
}

void ShownJob::watch(std::string_view activity, OnInterrupt response, const std::future<void>& finished)
{
    constexpr std::chrono::milliseconds tick(100);
    StatusLine& line = StatusLine::instance();
    while (finished.wait_for(tick) == std::future_status::timeout) {
        if (caughtSignal != 0 && response == OnInterrupt::Quit) {
            line.erase();
            endIfInterrupted();
        } else if (caughtSignal != 0) {
            cancel();
        }
        // What follows the last counted step is of unknown length.
        const std::size_t steps = done();
        const std::size_t all = total();
        const bool isCounting = steps > 0 && steps < all && !isCancelled();
        line.show(isCancelled() ? "Stopping" : activity,
                  isCounting ? std::optional(static_cast<double>(steps) / static_cast<double>(all))
                             : std::nullopt);
    }
}

void endIfInterrupted()
{
    if (caughtSignal != 0) {
        endBySignal(caughtSignal);
    }
}

} // namespace reliquary::cli
