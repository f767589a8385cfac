#pragma once

#include "core/storage/Platform.h"

namespace reliquary {

/// A file's name and the state in which it was read. No stamp means that it did not exist.
struct KnownFile {
    Path path;
    std::optional<FileStamp> stamp;
};

/// A file open for reading by offset, from any thread. It is never mapped: another program may truncate it.
class File {
public:
    explicit File(const Path& path);

    const Path& path() const { return m_native->path(); }
    std::string name() const { return fileNameOf(path()); }
    /// As it was when opened.
    std::uint64_t size() const { return m_stamp.size; }
    const FileStamp& stamp() const { return m_stamp; }
    KnownFile known() const { return {path(), m_stamp}; }

    /// Fails if the file does not hold the whole range, or has been written to since it was opened.
    Blob read(std::uint64_t offset, std::uint64_t length) const;
    Blob readAll() const { return read(0, size()); }

private:
    std::shared_ptr<const NativeFile> m_native;
    FileStamp m_stamp;
};

/// The file's present state, if there is such a file.
std::optional<FileStamp> stampOf(const Path& path);
/// Those that are no longer in the state in which they were read.
std::vector<Path> changedOnDisk(const std::vector<KnownFile>& files);
/// Fails if it is one of those.
void requireUnchanged(const KnownFile& file);
/// Removes a file or an empty folder, if that can be done.
void removeQuietly(const Path& path);

} // namespace reliquary
