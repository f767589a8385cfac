#include "core/bytes/Result.h"
#include "core/bytes/Text.h"
#include "core/storage/Platform.h"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <system_error>
#include <thread>
#include <tuple>

#ifdef __GLIBC__
#include <malloc.h>
#endif
#ifdef __linux__
#include <linux/fs.h>
#include <linux/limits.h>
#include <sys/ioctl.h>
#include <sys/xattr.h>
#endif

namespace reliquary {
namespace {

[[noreturn]] void failWithErrno(const Path& path, std::string_view action)
{
    const std::string reason = std::generic_category().message(errno);
    throw Failure({.file = toUtf8(path),
                   .cause = fmt::format("cannot be {}: {}", action, reason),
                   .kind = ErrorKind::InputOutput});
}

std::int64_t nanoseconds(const timespec& time)
{
    return static_cast<std::int64_t>(time.tv_sec) * 1'000'000'000 + time.tv_nsec;
}

template <class Call>
int despiteSignals(Call call)
{
    int result = call();
    while (result < 0 && errno == EINTR) {
        result = call();
    }
    return result;
}

/// These hold access control lists too.
void copyExtendedAttributes([[maybe_unused]] const Path& from, [[maybe_unused]] int to)
{
#ifdef __linux__
    std::string names(XATTR_LIST_MAX, '\0');
    names.resize(std::max<ssize_t>(0, ::listxattr(from.c_str(), names.data(), names.size())));
    for (const std::string_view word : wordsOf(names, std::string_view("\0", 1))) {
        // The other names vouch for the old content.
        if (word.starts_with("user.") || word.starts_with("system.") || word == "security.selinux") {
            const std::string name(word);
            Bytes value(XATTR_SIZE_MAX);
            if (const ssize_t size = ::getxattr(from.c_str(), name.c_str(), value.data(), value.size());
                size >= 0) {
                ::fsetxattr(to, name.c_str(), value.data(), size, 0);
            }
        }
    }
#endif
}

} // namespace

NativeFile::NativeFile(Path path, Mode mode) : m_path(std::move(path))
{
    // Without O_NONBLOCK, opening a pipe would wait for ever.
    const int access = mode == Mode::Read ? O_RDONLY | O_NONBLOCK : O_WRONLY | O_CREAT | O_EXCL;
    m_handle = despiteSignals([&] { return ::open(m_path.c_str(), access | O_CLOEXEC, 0666); });
    if (m_handle < 0) {
        failWithErrno(m_path, mode == Mode::Read ? "opened" : "created");
    }
    struct stat status{};
    if (::fstat(m_handle, &status) != 0 || !S_ISREG(status.st_mode)) {
        ::close(m_handle);
        throw Failure({.file = toUtf8(m_path), .cause = "is not a regular file"});
    }
}

NativeFile::~NativeFile()
{
    ::close(m_handle);
}

FileStamp NativeFile::stamp() const
{
    struct stat status{};
    if (::fstat(m_handle, &status) != 0) {
        failWithErrno(m_path, "examined");
    }
#ifdef __APPLE__
    const timespec modified = status.st_mtimespec;
    const timespec changed = status.st_ctimespec;
#else
    const timespec modified = status.st_mtim;
    const timespec changed = status.st_ctim;
#endif
    return {static_cast<std::uint64_t>(status.st_dev), status.st_ino,
            static_cast<std::uint64_t>(status.st_size), nanoseconds(modified), nanoseconds(changed)};
}

std::size_t NativeFile::readAt(std::uint64_t offset, std::span<std::uint8_t> buffer) const
{
    std::size_t done = 0;
    while (done < buffer.size()) {
        const auto count =
            ::pread(m_handle, &buffer[done], buffer.size() - done, static_cast<off_t>(offset + done));
        if (count == 0) {
            break;
        }
        if (count > 0) {
            done += count;
        } else if (errno != EINTR) {
            failWithErrno(m_path, "read");
        }
    }
    return done;
}

void NativeFile::writeAt(std::uint64_t offset, ByteView bytes) const
{
    for (std::size_t done = 0; done < bytes.size();) {
        const auto count =
            ::pwrite(m_handle, &bytes[done], bytes.size() - done, static_cast<off_t>(offset + done));
        if (count > 0) {
            done += count;
        } else if (count == 0 || errno != EINTR) {
            errno = count == 0 ? ENOSPC : errno;
            failWithErrno(m_path, "written");
        }
    }
}

bool NativeFile::cloneAt([[maybe_unused]] std::uint64_t offset, [[maybe_unused]] const NativeFile& source,
                         [[maybe_unused]] std::uint64_t sourceOffset,
                         [[maybe_unused]] std::uint64_t length) const
{
#ifdef __linux__
    const file_clone_range range{source.m_handle, sourceOffset, length, offset};
    return ::ioctl(m_handle, FICLONERANGE, &range) == 0;
#else
    return false;
#endif
}

void NativeFile::sync() const
{
#ifdef __APPLE__
    // There, fsync leaves the bytes in the drive's cache.
    if (::fcntl(m_handle, F_FULLFSYNC) == 0) {
        return;
    }
#endif
    // EINVAL and ENOTSUP mean that the file system has no such thing, which must not make saving impossible.
    if (despiteSignals([&] { return ::fsync(m_handle); }) != 0 && errno != EINVAL && errno != ENOTSUP) {
        failWithErrno(m_path, "written to the disk");
    }
}

void NativeFile::requireWritten() const
{
    // NFS tells of a full disk only on closing, and does so for any descriptor of the file.
    if (const int twin = ::fcntl(m_handle, F_DUPFD_CLOEXEC, 0);
        twin >= 0 && ::close(twin) != 0 && errno != EINTR) {
        failWithErrno(m_path, "written");
    }
}

bool NativeFile::takeAccessOf(const Path& other) const
{
    struct stat wanted{};
    if (::stat(other.c_str(), &wanted) != 0) {
        failWithErrno(other, "examined");
    }
    // Only root may give a file away, but anyone may choose among their own groups. Either clears mode bits.
    if (::fchown(m_handle, wanted.st_uid, wanted.st_gid) != 0) {
        std::ignore = ::fchown(m_handle, static_cast<uid_t>(-1), wanted.st_gid);
    }
    copyExtendedAttributes(other, m_handle);
    ::fchmod(m_handle, wanted.st_mode & ~static_cast<mode_t>(S_IFMT));
    struct stat got{};
    return ::fstat(m_handle, &got) == 0 && got.st_uid == wanted.st_uid && got.st_gid == wanted.st_gid;
}

std::unique_ptr<NativeLock> NativeLock::tryToTake(const Path& path)
{
    const int handle =
        despiteSignals([&] { return ::open(path.c_str(), O_RDWR | O_CREAT | O_NOFOLLOW | O_CLOEXEC, 0666); });
    if (handle < 0 && errno != ENOENT) {
        failWithErrno(path, "created");
    }
    if (handle < 0) {
        return nullptr;
    }
    // A file system without locks must not make saving impossible.
    const bool isBusy = ::flock(handle, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK;
    // The last holder may have removed the file between our opening and locking it.
    struct stat opened{};
    struct stat named{};
    if (isBusy || ::fstat(handle, &opened) != 0 || ::stat(path.c_str(), &named) != 0 ||
        opened.st_ino != named.st_ino) {
        ::close(handle);
        return nullptr;
    }
    return std::make_unique<NativeLock>(path, handle);
}

NativeLock::~NativeLock()
{
    ::unlink(m_path.c_str());
    ::close(m_handle);
}

void replaceFile(const Path& source, const Path& target)
{
    struct stat moved{};
    const bool isKnown = ::lstat(source.c_str(), &moved) == 0;
    if (::rename(source.c_str(), target.c_str()) == 0) {
        return;
    }
    // NFS may report a failure for a rename that it has carried out.
    const int reason = errno;
    if (struct stat there{}; isKnown && ::lstat(target.c_str(), &there) == 0 &&
                             there.st_ino == moved.st_ino && there.st_dev == moved.st_dev &&
                             ::lstat(source.c_str(), &there) != 0) {
        return;
    }
    errno = reason;
    failWithErrno(target, "replaced");
}

void syncFolder(const Path& folder)
{
    // Some file systems refuse this; the rename has happened all the same.
    if (const int handle = ::open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC); handle >= 0) {
        ::fsync(handle);
        ::close(handle);
    }
}

bool isWritingDenied(const Path& path)
{
    return ::faccessat(AT_FDCWD, path.c_str(), W_OK, AT_EACCESS) != 0 && errno == EACCES;
}

void requireNotHeld(const Path& /*path*/) {}

void giveToOwnerOfFolder(const Path& path)
{
    if (struct stat folder{}; ::geteuid() == 0 && ::stat(path.parent_path().c_str(), &folder) == 0) {
        std::ignore = ::lchown(path.c_str(), folder.st_uid, folder.st_gid);
    }
}

void prepareProcess()
{
    std::signal(SIGXFSZ, SIG_IGN);
#ifdef __GLIBC__
    // Each worker would otherwise keep a heap of its own, as large as the most that it ever held.
    ::mallopt(M_ARENA_MAX, static_cast<int>(std::max(2U, std::thread::hardware_concurrency())));
    // The memory of each picture would otherwise go back to the system, only to be faulted in for the next.
    ::mallopt(M_MMAP_THRESHOLD, 16 << 20);
    ::mallopt(M_TRIM_THRESHOLD, 32 << 20);
#endif
    // Two whole clients are more open files than macOS allows by default.
    constexpr rlim_t plenty = 8192;
    if (rlimit files{}; ::getrlimit(RLIMIT_NOFILE, &files) == 0 && files.rlim_cur < plenty) {
        files.rlim_cur = std::min(plenty, files.rlim_max);
        ::setrlimit(RLIMIT_NOFILE, &files);
    }
}

void yieldToTheWindow()
{
#ifdef __linux__
    // There, each thread has a nice value of its own.
    constexpr int nicer = 10;
    thread_local const int wanted = ::getpriority(PRIO_PROCESS, ::getpid()) + nicer;
    ::setpriority(PRIO_PROCESS, ::gettid(), wanted);
#endif
}

bool isWindows()
{
    return false;
}

} // namespace reliquary
