#pragma once

#include "core/bytes/Result.h"
#include "core/storage/Path.h"

#include <QString>

#include <windows.h>

#include <algorithm>
#include <chrono>
#include <memory>

// What the two Windows sources of this folder share.
namespace reliquary {

inline constexpr DWORD shareAll = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;

using OwnedHandle = std::unique_ptr<void, decltype(&CloseHandle)>;

/// Of a file or a folder. Null if that fails.
inline OwnedHandle openExisting(const Path& path, DWORD access, DWORD flags = 0)
{
    const HANDLE handle = CreateFileW(path.c_str(), access, shareAll, nullptr, OPEN_EXISTING,
                                      flags | FILE_FLAG_BACKUP_SEMANTICS, nullptr);
    return {handle == INVALID_HANDLE_VALUE ? nullptr : handle, CloseHandle};
}

[[noreturn]] inline void failWithLastError(const Path& path, std::string_view action)
{
    const DWORD error = GetLastError();
    std::string reason = qt_error_string(static_cast<int>(error)).trimmed().toStdString();
    if (error == ERROR_SHARING_VIOLATION || error == ERROR_LOCK_VIOLATION) {
        reason = "it is open in another program. Close that, and try again";
    } else if ((error == ERROR_PATH_NOT_FOUND || error == ERROR_FILENAME_EXCED_RANGE) &&
               path.native().size() >= MAX_PATH) {
        reason += " A path of 260 characters or more needs the Windows setting \"Enable Win32 long paths\"";
    }
    throw Failure({.file = toUtf8(path),
                   .cause = fmt::format("cannot be {}: {}", action, reason),
                   .kind = ErrorKind::InputOutput});
}

/// Windows counts these from 1601.
using FileTicks = std::chrono::duration<std::int64_t, std::ratio<1, 10'000'000>>;
inline constexpr FileTicks ticksBefore1970 = std::chrono::seconds(11'644'473'600);

/// A time that nanoseconds cannot hold, such as the 0 of a disk that keeps none, becomes the nearest they
/// can.
inline std::chrono::nanoseconds since1970(LARGE_INTEGER time)
{
    constexpr FileTicks latest = ticksBefore1970 + std::chrono::years(290);
    return std::clamp(FileTicks(time.QuadPart), ticksBefore1970, latest) - ticksBefore1970;
}

} // namespace reliquary
