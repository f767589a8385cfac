#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace reliquary {

using Path = std::filesystem::path;

inline Path pathFromUtf8(std::string_view text)
{
    return std::u8string(text.begin(), text.end());
}

inline std::string toUtf8(const Path& path)
{
    const std::u8string text = path.u8string();
    return {text.begin(), text.end()};
}

inline std::string fileNameOf(const Path& path)
{
    return toUtf8(path.filename());
}

/// In lower case, with its dot.
std::string extensionOf(const Path& path);

/// A file name for text from a game file: separators and what Windows forbids become %XX.
std::string escapeFileName(std::string_view text);
std::string unescapeFileName(std::string_view name);

} // namespace reliquary
