#pragma once

#include <chrono>
#include <mutex>
#include <optional>
#include <string_view>

namespace reliquary::cli {

/// The terminal's last line, on standard error. It is drawn with carriage returns and spaces alone, since an
/// old Windows console knows no escape codes. Any thread may use it.
class StatusLine {
public:
    static StatusLine& instance();

    /// Shows nothing while the program is young or has just printed. `fraction` is from 0 to 1.
    void show(std::string_view activity, std::optional<double> fraction);
    void erase();
    /// Erases the line and keeps it away for as long as the lock is held, so that text can be printed.
    [[nodiscard]] std::unique_lock<std::mutex> makeRoom();

private:
    using Clock = std::chrono::steady_clock;

    void overwrite(std::string_view text);

    std::mutex m_mutex;
    Clock::time_point m_start = Clock::now();
    Clock::time_point m_lastPrinted = m_start;
    std::size_t m_shownWidth = 0;
};

} // namespace reliquary::cli
