#include "core/storage/PlatformPaths.h"
#include "core/storage/WindowsCalls.h"

namespace reliquary {
namespace {

FileTime startOf1970()
{
    return std::chrono::file_clock::from_sys(std::chrono::sys_seconds());
}

/// With backslashes, and without the prefix \\?\, which the C library cannot read.
std::wstring plainSpellingOf(Path path)
{
    const std::wstring& text = path.make_preferred().native();
    constexpr std::wstring_view networkPrefix = LR"(\\?\UNC\)";
    constexpr std::wstring_view prefix = LR"(\\?\)";
    if (text.starts_with(networkPrefix)) {
        return LR"(\\)" + text.substr(networkPrefix.size());
    }
    return text.starts_with(prefix) ? text.substr(prefix.size()) : text;
}

bool isNetworkSpelling(std::wstring_view text)
{
    return text.starts_with(LR"(\\)");
}

/// For calls that return the room they need if they are given too little. Empty if the call fails.
template <class Call>
std::wstring textFrom(Call call)
{
    std::wstring text(MAX_PATH, L'\0');
    for (DWORD room = 0; text.size() > room;) {
        room = static_cast<DWORD>(text.size());
        text.resize(call(text.data(), room));
    }
    return text;
}

/// Empty for what is not there, and for a device.
std::wstring finalNameOf(const Path& path)
{
    const OwnedHandle file = openExisting(path, 0);
    if (!file || GetFileType(file.get()) != FILE_TYPE_DISK) {
        return {};
    }
    return plainSpellingOf(textFrom([&](wchar_t* text, DWORD room) {
        return GetFinalPathNameByHandleW(file.get(), text, room, FILE_NAME_NORMALIZED);
    }));
}

} // namespace

Path absolutePath(const Path& path)
{
    const Path plain = plainSpellingOf(path);
    if (isNetworkSpelling(plain.native())) {
        return LR"(\\)" + plain.relative_path().lexically_normal().native();
    }
    if (plain.is_absolute()) {
        return plain.lexically_normal();
    }
    // Only the start: given a name such as "nul.txt", Windows would answer with a device.
    const Path start = plain.has_root_path() ? plain.root_path() : Path(".");
    const Path base = textFrom(
        [&](wchar_t* text, DWORD room) { return GetFullPathNameW(start.c_str(), room, text, nullptr); });
    if (base.empty()) {
        failWithLastError(path, "found");
    }
    return absolutePath(base / plain.relative_path());
}

Path followLinks(const Path& path)
{
    const Path whole = absolutePath(path);
    // A share that has a drive letter keeps it.
    if (whole.is_absolute() && GetDriveTypeW(whole.root_path().c_str()) == DRIVE_REMOTE) {
        return whole;
    }
    for (Path there = whole; there.has_relative_path(); there = there.parent_path()) {
        if (const Path real = finalNameOf(there); !real.empty()) {
            return there == whole ? real : real / whole.lexically_relative(there);
        }
    }
    return whole;
}

bool isLink(const Path& path)
{
    const OwnedHandle file = openExisting(path, 0, FILE_FLAG_OPEN_REPARSE_POINT);
    FILE_ATTRIBUTE_TAG_INFO tag{};
    // The files of a cloud folder are reparse points too, but stand for no other name.
    return file && GetFileInformationByHandleEx(file.get(), FileAttributeTagInfo, &tag, sizeof(tag)) &&
           (tag.FileAttributes & FILE_ATTRIBUTE_REPARSE_POINT) != 0 &&
           IsReparseTagNameSurrogate(tag.ReparseTag);
}

std::uintmax_t hardLinkCount(const Path& file)
{
    const OwnedHandle opened = openExisting(file, 0);
    BY_HANDLE_FILE_INFORMATION facts{};
    if (!opened || !GetFileInformationByHandle(opened.get(), &facts)) {
        failWithLastError(file, "examined");
    }
    return facts.nNumberOfLinks;
}

std::optional<FileTime> dateOf(const Path& file)
{
    // By a handle, since the folder's entry lags behind a write through another hard link.
    const OwnedHandle opened = openExisting(file, FILE_READ_ATTRIBUTES);
    FILE_BASIC_INFO times{};
    if (!opened || !GetFileInformationByHandleEx(opened.get(), FileBasicInfo, &times, sizeof(times))) {
        return std::nullopt;
    }
    return startOf1970() + since1970(times.LastWriteTime);
}

void setDate(const Path& file, FileTime date)
{
    const OwnedHandle opened = openExisting(file, FILE_WRITE_ATTRIBUTES);
    // The fields that stay 0 are left as they are.
    FILE_BASIC_INFO times{};
    times.LastWriteTime.QuadPart =
        (std::chrono::duration_cast<FileTicks>(date - startOf1970()) + ticksBefore1970).count();
    if (!opened || !SetFileInformationByHandle(opened.get(), FileBasicInfo, &times, sizeof(times))) {
        failWithLastError(file, "dated");
    }
}

std::vector<Path> listFolder(const Path& folder, std::error_code& error)
{
    std::vector<Path> entries;
    // The pattern alone would list the current folder.
    if (folder.empty()) {
        error = std::make_error_code(std::errc::no_such_file_or_directory);
        return entries;
    }
    WIN32_FIND_DATAW found{};
    const HANDLE search = FindFirstFileExW((folder / "*").c_str(), FindExInfoBasic, &found,
                                           FindExSearchNameMatch, nullptr, FIND_FIRST_EX_LARGE_FETCH);
    const OwnedHandle closing(search == INVALID_HANDLE_VALUE ? nullptr : search, FindClose);
    for (bool hasOne = closing != nullptr; hasOne; hasOne = FindNextFileW(search, &found) != 0) {
        if (const std::wstring_view name = found.cFileName; name != L"." && name != L"..") {
            entries.push_back(folder / name);
        }
    }
    // The root of an empty drive has not even those two.
    const DWORD end = GetLastError();
    const bool isWhole = end == ERROR_NO_MORE_FILES || end == ERROR_FILE_NOT_FOUND;
    error.assign(isWhole ? 0 : static_cast<int>(end), std::system_category());
    return entries;
}

} // namespace reliquary
