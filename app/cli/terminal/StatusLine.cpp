#include "app/cli/terminal/StatusLine.h"

#include "app/cli/terminal/Terminal.h"

#include <fmt/format.h>

#include <algorithm>
#include <cstdio>
#include <string>

namespace reliquary::cli {
namespace {

/// A terminal echoes Ctrl+C as "^C", after the text.
constexpr std::size_t echoWidth = 2;

/// "Checking [########------------]  40%  3 s", or as much of it as there is room for.
std::string statusText(std::string_view activity, std::optional<double> fraction,
                       std::chrono::seconds elapsed, std::size_t room)
{
    constexpr std::size_t barWidth = 20;
    const std::string time = fmt::format("  {} s", elapsed.count());
    if (!fraction) {
        return fmt::format("{}...{}", activity, time).substr(0, room);
    }
    const std::string percent = fmt::format(" {:3}%", static_cast<int>(*fraction * 100));
    const std::string bar(static_cast<std::size_t>(*fraction * barWidth), '#');
    for (const std::string& text : {fmt::format("{} [{:-<{}}]{}{}", activity, bar, barWidth, percent, time),
                                    fmt::format("{}{}{}", activity, percent, time)}) {
        if (text.size() <= room) {
            return text;
        }
    }
    return fmt::format("{}{}", activity.substr(0, room - std::min(room, percent.size())), percent)
        .substr(0, room);
}

} // namespace

StatusLine& StatusLine::instance()
{
    static StatusLine line;
    return line;
}

void StatusLine::show(std::string_view activity, std::optional<double> fraction)
{
    constexpr std::chrono::milliseconds patience(400);
    // Printing holds the lock for as long as a pager does not read.
    const std::unique_lock lock(m_mutex, std::try_to_lock);
    const std::optional<int> columns = errorStreamColumns();
    if (!lock || !columns || Clock::now() - m_lastPrinted < patience) {
        return;
    }
    // Some terminals wrap as soon as the last column is written.
    const auto room = static_cast<std::size_t>(std::max(0, *columns - 1 - static_cast<int>(echoWidth)));
    m_shownWidth = std::min(m_shownWidth, room);
    overwrite(statusText(activity, fraction,
                         std::chrono::duration_cast<std::chrono::seconds>(Clock::now() - m_start), room));
}

void StatusLine::erase()
{
    // Whoever holds the lock has erased it.
    if (const std::unique_lock lock(m_mutex, std::try_to_lock); lock) {
        overwrite({});
    }
}

std::unique_lock<std::mutex> StatusLine::makeRoom()
{
    std::unique_lock lock(m_mutex);
    overwrite({});
    m_lastPrinted = Clock::now();
    return lock;
}

void StatusLine::overwrite(std::string_view text)
{
    if (m_shownWidth > 0 || !text.empty()) {
        const std::string line = text.empty() ? fmt::format("\r{:{}}\r", "", m_shownWidth + echoWidth)
                                              : fmt::format("\r{:{}}", text, m_shownWidth);
        std::fputs(line.c_str(), stderr);
        std::fflush(stderr);
    }
    m_shownWidth = text.empty() ? 0 : std::max(m_shownWidth, text.size());
}

} // namespace reliquary::cli
