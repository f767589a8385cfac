#include "core/storage/Platform.h"
#include "core/storage/PlatformPaths.h"
#include "core/storage/WindowsCalls.h"
#include "core/storage/saving/Replacement.h"

#include <QByteArray>

#include <aclapi.h>
#include <fcntl.h>
#include <io.h>

#include <cstring>

namespace reliquary {
namespace {

/// Qt keeps a compiled pattern's stack in a thread_local, whose destructor MinGW runs on freed memory. A
/// worker that had matched one would fault as it ended.
void interpretRegularExpressions()
{
    qputenv("QT_ENABLE_REGEXP_JIT", "0");
}
Q_CONSTRUCTOR_FUNCTION(interpretRegularExpressions)

/// FileRenameInfoEx, which some of MinGW's headers lack.
const auto renameInfoEx = static_cast<FILE_INFO_BY_HANDLE_CLASS>(22);
constexpr std::size_t largestTransfer = 1U << 30U;

bool mayPass(DWORD error)
{
    return error == ERROR_SHARING_VIOLATION || error == ERROR_ACCESS_DENIED ||
           error == ERROR_LOCK_VIOLATION || error == ERROR_UNABLE_TO_REMOVE_REPLACED ||
           error == ERROR_UNABLE_TO_MOVE_REPLACEMENT || error == ERROR_UNABLE_TO_MOVE_REPLACEMENT_2;
}

/// Virus scanners and indexers hold a new file for a moment, and a deleted one lingers until they let go.
template <class Attempt>
bool persist(Attempt attempt)
{
    constexpr int tries = 20;
    for (int left = tries; !attempt(); Sleep(25)) {
        if (--left == 0 || !mayPass(GetLastError())) {
            return false;
        }
    }
    return true;
}

HANDLE asHandle(std::intptr_t handle)
{
    return reinterpret_cast<HANDLE>(handle);
}

OVERLAPPED positionAt(std::uint64_t offset)
{
    OVERLAPPED position{};
    position.Offset = static_cast<DWORD>(offset);
    position.OffsetHigh = static_cast<DWORD>(offset >> 32U);
    return position;
}

std::uint64_t joined(DWORD high, DWORD low)
{
    return std::uint64_t{high} << 32U | low;
}

/// Unlike MoveFileEx, this replaces a file that is open. It needs Windows 10 and NTFS.
bool renameOverOpenFile(const Path& source, const Path& target)
{
    const OwnedHandle moved =
        openExisting(source, DELETE, FILE_FLAG_OPEN_REPARSE_POINT | FILE_FLAG_WRITE_THROUGH);
    if (!moved) {
        return false;
    }
    const std::wstring name = absolutePath(target).native();
    FILE_RENAME_INFO head{};
    head.Flags = FILE_RENAME_FLAG_REPLACE_IF_EXISTS | FILE_RENAME_FLAG_POSIX_SEMANTICS;
    head.FileNameLength = static_cast<DWORD>(name.size() * sizeof(wchar_t));
    Bytes request(sizeof(head) + head.FileNameLength);
    std::memcpy(request.data(), &head, sizeof(head));
    std::memcpy(&request[offsetof(FILE_RENAME_INFO, FileName)], name.data(), head.FileNameLength);
    return SetFileInformationByHandle(moved.get(), renameInfoEx, request.data(),
                                      static_cast<DWORD>(request.size())) != 0;
}

std::error_code outcomeOf(bool succeeded)
{
    return {succeeded ? 0 : static_cast<int>(GetLastError()), std::system_category()};
}

/// On FAT and many shares only ReplaceFile gets past an open target. Without a name to move that to, one of
/// its failures leaves no target at all.
bool replaceInTwoSteps(const Path& source, const Path& target)
{
    const auto replace = [](const Path& from, const Path& to, const Path& aside) {
        return outcomeOf(ReplaceFileW(to.c_str(), from.c_str(), aside.c_str(),
                                      REPLACEFILE_IGNORE_MERGE_ERRORS, nullptr, nullptr) != 0);
    };
    const auto move = [](const Path& from, const Path& to) {
        return outcomeOf(
            persist([&] { return MoveFileExW(from.c_str(), to.c_str(), MOVEFILE_WRITE_THROUGH) != 0; }));
    };
    const std::error_code error = replaceByWayOfAside(source, target, {replace, move});
    SetLastError(static_cast<DWORD>(error.value()));
    return !error;
}

} // namespace

NativeFile::NativeFile(Path path, Mode mode) : m_path(std::move(path))
{
    const bool reading = mode == Mode::Read;
    HANDLE handle = INVALID_HANDLE_VALUE;
    persist([&] {
        handle = CreateFileW(m_path.c_str(), reading ? GENERIC_READ : GENERIC_WRITE, shareAll, nullptr,
                             reading ? OPEN_EXISTING : CREATE_NEW, FILE_ATTRIBUTE_NORMAL, nullptr);
        return handle != INVALID_HANDLE_VALUE || GetLastError() != ERROR_SHARING_VIOLATION;
    });
    OwnedHandle file(handle == INVALID_HANDLE_VALUE ? nullptr : handle, CloseHandle);
    const DWORD cause = GetLastError();
    // For a folder, Windows says that access is denied.
    if (std::error_code missing;
        file ? GetFileType(handle) != FILE_TYPE_DISK : std::filesystem::is_directory(m_path, missing)) {
        throw Failure({.file = toUtf8(m_path), .cause = "is not a regular file"});
    }
    if (!file) {
        SetLastError(cause);
        failWithLastError(m_path, reading ? "opened" : "created");
    }
    m_handle = reinterpret_cast<std::intptr_t>(file.release());
}

NativeFile::~NativeFile()
{
    CloseHandle(asHandle(m_handle));
}

FileStamp NativeFile::stamp() const
{
    BY_HANDLE_FILE_INFORMATION file{};
    FILE_BASIC_INFO times{};
    if (!GetFileInformationByHandle(asHandle(m_handle), &file) ||
        !GetFileInformationByHandleEx(asHandle(m_handle), FileBasicInfo, &times, sizeof(times))) {
        failWithLastError(m_path, "examined");
    }
    return {file.dwVolumeSerialNumber, joined(file.nFileIndexHigh, file.nFileIndexLow),
            joined(file.nFileSizeHigh, file.nFileSizeLow), since1970(times.LastWriteTime).count(),
            since1970(times.ChangeTime).count()};
}

std::size_t NativeFile::readAt(std::uint64_t offset, std::span<std::uint8_t> buffer) const
{
    std::size_t done = 0;
    while (done < buffer.size()) {
        OVERLAPPED position = positionAt(offset + done);
        DWORD count = 0;
        const auto wanted = static_cast<DWORD>(std::min(buffer.size() - done, largestTransfer));
        if (!ReadFile(asHandle(m_handle), &buffer[done], wanted, &count, &position) &&
            GetLastError() != ERROR_HANDLE_EOF) {
            failWithLastError(m_path, "read");
        }
        if (count == 0) {
            break;
        }
        done += count;
    }
    return done;
}

void NativeFile::writeAt(std::uint64_t offset, ByteView bytes) const
{
    for (std::size_t done = 0; done < bytes.size();) {
        OVERLAPPED position = positionAt(offset + done);
        DWORD count = 0;
        const auto wanted = static_cast<DWORD>(std::min(bytes.size() - done, largestTransfer));
        if (!WriteFile(asHandle(m_handle), &bytes[done], wanted, &count, &position)) {
            failWithLastError(m_path, "written");
        }
        if (count == 0) {
            SetLastError(ERROR_DISK_FULL);
            failWithLastError(m_path, "written");
        }
        done += count;
    }
}

bool NativeFile::cloneAt(std::uint64_t /*offset*/, const NativeFile& /*source*/,
                         std::uint64_t /*sourceOffset*/, std::uint64_t /*length*/) const
{
    // NTFS cannot share blocks.
    return false;
}

void NativeFile::sync() const
{
    // Some network drives have no such thing, which must not make saving impossible.
    if (!FlushFileBuffers(asHandle(m_handle)) && GetLastError() != ERROR_INVALID_FUNCTION &&
        GetLastError() != ERROR_NOT_SUPPORTED) {
        failWithLastError(m_path, "written to the disk");
    }
}

void NativeFile::requireWritten() const {}

bool NativeFile::takeAccessOf(const Path& other) const
{
    constexpr DWORD kept = FILE_ATTRIBUTE_HIDDEN | FILE_ATTRIBUTE_SYSTEM | FILE_ATTRIBUTE_NOT_CONTENT_INDEXED;
    if (const DWORD attributes = GetFileAttributesW(other.c_str()); attributes != INVALID_FILE_ATTRIBUTES) {
        SetFileAttributesW(m_path.c_str(), (attributes & kept) | FILE_ATTRIBUTE_ARCHIVE);
    }
    constexpr SECURITY_INFORMATION owners = OWNER_SECURITY_INFORMATION | GROUP_SECURITY_INFORMATION;
    PSID owner = nullptr;
    PSID group = nullptr;
    PACL accessList = nullptr;
    PSECURITY_DESCRIPTOR descriptor = nullptr;
    if (GetNamedSecurityInfoW(other.c_str(), SE_FILE_OBJECT, owners | DACL_SECURITY_INFORMATION, &owner,
                              &group, &accessList, nullptr, &descriptor) != ERROR_SUCCESS) {
        // FAT has no owners.
        return true;
    }
    const std::unique_ptr<void, decltype(&LocalFree)> freeing(descriptor, LocalFree);
    SECURITY_DESCRIPTOR_CONTROL control = 0;
    DWORD revision = 0;
    GetSecurityDescriptorControl(descriptor, &control, &revision);
    // Without this, the list would gain or lose what it inherits from its folder.
    const SECURITY_INFORMATION inheritance = (control & SE_DACL_PROTECTED) != 0
                                                 ? PROTECTED_DACL_SECURITY_INFORMATION
                                                 : UNPROTECTED_DACL_SECURITY_INFORMATION;
    std::wstring name = m_path.native();
    const auto set = [&](SECURITY_INFORMATION parts) {
        return SetNamedSecurityInfoW(name.data(), SE_FILE_OBJECT, parts, owner, group, accessList, nullptr);
    };
    const bool hasOwner = set(owners) != ERROR_INVALID_OWNER;
    set(DACL_SECURITY_INFORMATION | inheritance);
    return hasOwner;
}

std::unique_ptr<NativeLock> NativeLock::tryToTake(const Path& path)
{
    HANDLE handle = INVALID_HANDLE_VALUE;
    persist([&] {
        handle = CreateFileW(path.c_str(), GENERIC_WRITE, 0, nullptr, OPEN_ALWAYS, FILE_FLAG_DELETE_ON_CLOSE,
                             nullptr);
        return handle != INVALID_HANDLE_VALUE || GetLastError() != ERROR_ACCESS_DENIED;
    });
    if (handle != INVALID_HANDLE_VALUE) {
        return std::make_unique<NativeLock>(path, reinterpret_cast<std::intptr_t>(handle));
    }
    if (GetLastError() != ERROR_SHARING_VIOLATION && GetLastError() != ERROR_PATH_NOT_FOUND) {
        failWithLastError(path, "created");
    }
    return nullptr;
}

NativeLock::~NativeLock()
{
    CloseHandle(asHandle(m_handle));
}

void replaceFile(const Path& source, const Path& target)
{
    if (!persist([&] {
            if (renameOverOpenFile(source, target) ||
                MoveFileExW(source.c_str(), target.c_str(),
                            MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH)) {
                return true;
            }
            // Without a target, ReplaceFile's complaint about that would hide the cause.
            const DWORD cause = GetLastError();
            const bool hasTarget = GetFileAttributesW(target.c_str()) != INVALID_FILE_ATTRIBUTES;
            SetLastError(cause);
            return hasTarget && replaceInTwoSteps(source, target);
        })) {
        failWithLastError(target, "replaced");
    }
}

void syncFolder(const Path& folder)
{
    // Some file systems refuse this; the rename has happened all the same.
    if (const OwnedHandle opened = openExisting(folder, FILE_ADD_FILE)) {
        FlushFileBuffers(opened.get());
    }
}

bool isWritingDenied(const Path& path)
{
    return !openExisting(path, FILE_WRITE_DATA) && GetLastError() == ERROR_ACCESS_DENIED;
}

void requireNotHeld(const Path& path)
{
    // Found only by the rename, this would leave a backup's link that cannot be removed while the file is
    // held.
    if (!persist([&] { return openExisting(path, DELETE) || GetLastError() != ERROR_SHARING_VIOLATION; })) {
        failWithLastError(path, "replaced");
    }
}

void giveToOwnerOfFolder(const Path& /*path*/) {}

void prepareProcess()
{
    // Otherwise each line feed would gain a carriage return.
    for (std::FILE* stream : {stdout, stderr}) {
        if (const int descriptor = _fileno(stream); descriptor >= 0) {
            _setmode(descriptor, _O_BINARY);
        }
    }
    // The C library would pass text to a console byte by byte, in halves of characters, and hold back
    // messages for a pipe.
    std::setvbuf(stdout, nullptr, _IOFBF, BUFSIZ);
    if (_isatty(_fileno(stderr)) == 0) {
        std::setvbuf(stderr, nullptr, _IONBF, 0);
    }
    // The console outlives this program, and the next one expects its own code page.
    static const UINT before = GetConsoleOutputCP();
    if (SetConsoleOutputCP(CP_UTF8) != 0) {
        std::atexit([] { SetConsoleOutputCP(before); });
    }
}

void yieldToTheWindow() {}

bool isWindows()
{
    return true;
}

} // namespace reliquary
