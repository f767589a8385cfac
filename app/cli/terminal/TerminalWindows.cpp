#include "app/cli/terminal/Terminal.h"

#include <windows.h>

#include <cstdlib>

namespace reliquary::cli {

std::optional<int> errorStreamColumns()
{
    CONSOLE_SCREEN_BUFFER_INFO screen{};
    if (GetConsoleScreenBufferInfo(GetStdHandle(STD_ERROR_HANDLE), &screen) == 0) {
        return std::nullopt;
    }
    return screen.srWindow.Right - screen.srWindow.Left + 1;
}

bool isOutputAFile()
{
    return GetFileType(GetStdHandle(STD_OUTPUT_HANDLE)) == FILE_TYPE_DISK;
}

void endBySignal(int /*signal*/)
{
    std::_Exit(static_cast<int>(CONTROL_C_EXIT));
}

} // namespace reliquary::cli
