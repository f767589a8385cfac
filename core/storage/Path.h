#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace reliquary {

using Path = std::filesystem::path;

Path pathFromUtf8(std::string_view text);
/// With forward slashes on Windows too, so that what is stored or printed is the same on every system.
std::string toUtf8(const Path& path);

inline std::string fileNameOf(const Path& path)
{
    return toUtf8(path.filename());
}

/// In lower case, with its dot.
std::string extensionOf(const Path& path);

/// Windows takes these for devices in any folder, and with any extension: "nul", "COM1.txt".
bool namesADevice(std::string_view name);
/// Fails if Windows allows no file or folder of this name, or would give it another.
void requireNameForWindows(std::string_view name);

/// A file name for text from a game file: separators and what Windows forbids become %XX.
std::string escapeFileName(std::string_view text);
std::string unescapeFileName(std::string_view name);

} // namespace reliquary
