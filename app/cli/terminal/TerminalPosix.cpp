#include "app/cli/terminal/Terminal.h"

#include <sys/ioctl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <csignal>
#include <cstdlib>

namespace reliquary::cli {

std::optional<int> errorStreamColumns()
{
    constexpr int usualColumns = 80;
    winsize size{};
    if (::ioctl(STDERR_FILENO, TIOCGWINSZ, &size) != 0) {
        return std::nullopt;
    }
    if (const pid_t inFront = ::tcgetpgrp(STDERR_FILENO); inFront > 0 && inFront != ::getpgrp()) {
        return std::nullopt;
    }
    return size.ws_col > 0 ? size.ws_col : usualColumns;
}

bool isOutputAFile()
{
    struct stat status{};
    return ::fstat(STDOUT_FILENO, &status) == 0 && S_ISREG(status.st_mode);
}

void endBySignal(int signal)
{
    std::signal(signal, SIG_DFL);
    std::raise(signal);
    std::_Exit(EXIT_FAILURE);
}

} // namespace reliquary::cli
