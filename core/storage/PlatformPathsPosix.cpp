#include "core/bytes/Result.h"
#include "core/storage/PlatformPaths.h"

namespace reliquary {

Path absolutePath(const Path& path)
{
    return std::filesystem::absolute(path).lexically_normal();
}

Path followLinks(const Path& path)
{
    // By itself, weakly_canonical stops at a link to a file that is yet to be made.
    constexpr int mostLinks = 40;
    Path followed = std::filesystem::absolute(path);
    for (int links = 0; isLink(followed); ++links) {
        if (links == mostLinks) {
            throw Failure({.file = toUtf8(path), .cause = "is a symbolic link that leads in a circle"});
        }
        followed = followed.parent_path() / std::filesystem::read_symlink(followed);
    }
    return std::filesystem::weakly_canonical(followed);
}

bool isLink(const Path& path)
{
    std::error_code missing;
    return std::filesystem::is_symlink(path, missing);
}

std::uintmax_t hardLinkCount(const Path& file)
{
    return std::filesystem::hard_link_count(file);
}

std::optional<FileTime> dateOf(const Path& file)
{
    std::error_code missing;
    const FileTime date = std::filesystem::last_write_time(file, missing);
    return missing ? std::nullopt : std::optional(date);
}

void setDate(const Path& file, FileTime date)
{
    std::filesystem::last_write_time(file, date);
}

std::vector<Path> listFolder(const Path& folder, std::error_code& error)
{
    std::vector<Path> entries;
    for (std::filesystem::directory_iterator entry(folder, error), end; !error && entry != end;
         entry.increment(error)) {
        entries.push_back(entry->path());
    }
    return entries;
}

} // namespace reliquary
