#pragma once

#include "core/storage/Path.h"

#include <optional>
#include <vector>

// Use these in place of their namesakes in std::filesystem. With MinGW those know no links, no network paths,
// no folders past 260 characters and no fractions of a second. Failures are thrown.
namespace reliquary {

using FileTime = std::filesystem::file_time_type;

/// Without "." and "..". The disk is not asked.
Path absolutePath(const Path& path);
/// The one spelling of a file or folder, which need not be there yet: absolute, and through every link.
Path followLinks(const Path& path);

/// A symbolic link, or a junction on Windows.
bool isLink(const Path& path);
std::uintmax_t hardLinkCount(const Path& file);

/// When it was last written. Empty if that cannot be learnt.
std::optional<FileTime> dateOf(const Path& file);
void setDate(const Path& file, FileTime date);

/// In no order. After an error, those that came before it.
std::vector<Path> listFolder(const Path& folder, std::error_code& error);

} // namespace reliquary
