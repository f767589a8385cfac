#pragma once

#include "core/bytes/Bytes.h"
#include "core/storage/Path.h"

#include <memory>
#include <optional>

// All that differs between POSIX and Windows. Failures name the file and the system's reason.
namespace reliquary {

/// Tells one state of a file from another, even when size and modification time were kept.
struct FileStamp {
    std::uint64_t device = 0;
    std::uint64_t identity = 0;
    std::uint64_t size = 0;
    std::int64_t modified = 0;
    std::int64_t changed = 0;

    bool operator==(const FileStamp&) const = default;
};

/// An open regular file. It stays readable when its name is given to another file.
class NativeFile {
public:
    enum class Mode { Read, CreateNew };

    NativeFile(Path path, Mode mode);
    ~NativeFile();
    NativeFile(const NativeFile&) = delete;
    NativeFile& operator=(const NativeFile&) = delete;

    const Path& path() const { return m_path; }
    FileStamp stamp() const;
    /// Returns how many bytes there were, fewer than asked only at the end. Thread-safe.
    std::size_t readAt(std::uint64_t offset, std::span<std::uint8_t> buffer) const;
    void writeAt(std::uint64_t offset, ByteView bytes) const;
    void sync() const;

private:
    Path m_path;
    std::intptr_t m_handle = -1;
};

/// A lock file. The system lets go of it when its process dies, so that none is ever stale.
class NativeLock {
public:
    /// Null if another holds it, or if its folder has gone.
    static std::unique_ptr<NativeLock> tryToTake(const Path& path);

    NativeLock(Path path, std::intptr_t handle) : m_path(std::move(path)), m_handle(handle) {}
    /// Removes the file.
    ~NativeLock();
    NativeLock(const NativeLock&) = delete;
    NativeLock& operator=(const NativeLock&) = delete;

private:
    Path m_path;
    std::intptr_t m_handle;
};

/// Gives `source` the name `target` in one step, also while the target is open.
void replaceFile(const Path& source, const Path& target);
/// Makes renames in the folder survive a power cut, where the system needs to be told.
void syncFolder(const Path& folder);

/// Call once at start-up. Makes a file size limit an error rather than a signal, and a Windows console UTF-8.
void prepareProcess();
bool isErrorStreamATerminal();

bool isWindows();

} // namespace reliquary
