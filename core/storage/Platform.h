#pragma once

#include "core/bytes/Bytes.h"
#include "core/storage/Path.h"

#include <compare>
#include <memory>
#include <optional>

// All that differs between POSIX and Windows. Failures name the file and the system's reason.
namespace reliquary {

/// Tells one state of a file from another, even when size and modification time were kept.
struct FileStamp {
    std::uint64_t device = 0;
    std::uint64_t identity = 0;
    std::uint64_t size = 0;
    /// In nanoseconds since 1970.
    std::int64_t modified = 0;
    std::int64_t changed = 0;

    auto operator<=>(const FileStamp&) const = default;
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
    /// Has the file system share a range of another file's blocks, in place of a write at `offset`. Returns
    /// false where it cannot. All three numbers must be multiples of its block size.
    bool cloneAt(std::uint64_t offset, const NativeFile& source, std::uint64_t sourceOffset,
                 std::uint64_t length) const;
    void sync() const;
    /// Fails if a network drive has refused bytes that it seemed to take. It does not wait for a local disk.
    void requireWritten() const;
    /// Takes over the other file's owner, group, permissions and attributes, as far as the system allows.
    /// Returns whether that includes the owner and group.
    bool takeAccessOf(const Path& other) const;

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

/// Gives `source` the name `target` in one step, also while the target is open. Where the system
/// needs two steps, a failure or a crash may leave the old file aside: see Replacement.h.
void replaceFile(const Path& source, const Path& target);
/// Makes renames in the folder survive a power cut, where the system needs to be told.
void syncFolder(const Path& folder);

/// Whether the system would keep this user from writing into the file.
bool isWritingDenied(const Path& path);
/// Fails if another program has the file open in a way that keeps it from being replaced, as Windows allows.
void requireNotHeld(const Path& path);
/// So that what root makes in somebody's folder does not lock them out. For other users it does nothing.
void giveToOwnerOfFolder(const Path& path);

/// Call once at start-up. Makes a file size limit an error rather than a signal, and a Windows console UTF-8.
void prepareProcess();

bool isWindows();

/// Lets the GUI thread go before the calling one, where a Qt thread's priority does not: on Linux.
void yieldToTheWindow();

} // namespace reliquary
