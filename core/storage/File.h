#pragma once

#include "core/storage/Platform.h"
#include "core/storage/PlatformPaths.h"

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

    /// Fails if the file does not hold the whole range, or has been given other content since it was opened.
    Blob read(std::uint64_t offset, std::uint64_t length) const;
    Blob readAll() const { return read(0, size()); }
    const NativeFile& native() const { return *m_native; }

private:
    std::shared_ptr<const NativeFile> m_native;
    FileStamp m_stamp;
};

/// The file's present state, if there is such a file.
std::optional<FileStamp> stampOf(const Path& path);
/// Those that no longer hold what was read. A new date or mode is no change, once `learnContent` has seen
/// them.
std::vector<Path> changedOnDisk(const std::vector<KnownFile>& files);
/// Fails if it is one of those.
void requireUnchanged(const KnownFile& file);
/// Fails if this system would take the path for a device or a stream, or would change a name in it.
void requireNameable(const Path& path);
/// Also fails if the file is there, and is read-only, somebody else's or held by another program.
void requireWritable(const Path& path);
/// Removes a file or an empty folder, if that can be done.
void removeQuietly(const Path& path);

} // namespace reliquary
