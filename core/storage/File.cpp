#include "core/storage/File.h"

#include "core/bytes/Result.h"
#include "core/storage/Fingerprint.h"

namespace reliquary {
namespace {

namespace fs = std::filesystem;

bool isUnchanged(const KnownFile& file)
{
    std::error_code ignored;
    if (!fs::exists(file.path, ignored)) {
        return !file.stamp;
    }
    const NativeFile present(file.path, NativeFile::Mode::Read);
    return file.stamp && holdsContentOf(present, *file.stamp);
}

} // namespace

File::File(const Path& path)
    : m_native(std::make_shared<NativeFile>(path, NativeFile::Mode::Read)), m_stamp(m_native->stamp())
{
}

Blob File::read(std::uint64_t offset, std::uint64_t length) const
{
    const auto place = [&] { return fmt::format("byte {}", offset); };
    if (offset > size() || length > size() - offset) {
        throw Failure({name(), place(),
                       fmt::format("{} bytes are needed, but the file ends at {}", length, size()),
                       ErrorKind::Damaged});
    }
    // Left uninitialised: clearing a whole master file first would double the time to open it.
    const std::shared_ptr<void> owner(::operator new(length),
                                      [](void* memory) { ::operator delete(memory); });
    const std::span buffer(static_cast<std::uint8_t*>(owner.get()), length);
    if (m_native->readAt(offset, buffer) != length) {
        throw Failure(
            {name(), place(), "the file has been shortened since it was opened", ErrorKind::InputOutput});
    }
    // The offsets that were read on opening would now find other bytes. A rename or a link changes neither.
    if (const FileStamp now = m_native->stamp();
        (now.size != m_stamp.size || now.modified != m_stamp.modified) &&
        !holdsContentOf(*m_native, m_stamp)) {
        throw Failure({.file = name(),
                       .cause = "has been written to by another program since it was opened",
                       .kind = ErrorKind::InputOutput});
    }
    return {owner, buffer};
}

std::optional<FileStamp> stampOf(const Path& path)
{
    std::error_code ignored;
    return std::filesystem::exists(path, ignored) ? File(path).known().stamp : std::nullopt;
}

std::vector<Path> changedOnDisk(const std::vector<KnownFile>& files)
{
    std::vector<Path> changed;
    for (const KnownFile& file : files) {
        if (!guarded([&] { return isUnchanged(file); }).value_or(false)) {
            changed.push_back(file.path);
        }
    }
    return changed;
}

void requireUnchanged(const KnownFile& file)
{
    if (!isUnchanged(file)) {
        throw Failure({.file = toUtf8(file.path),
                       .cause = stampOf(file.path)
                                    ? "has changed on disk since it was opened, so it was not overwritten"
                                    : "has been deleted or moved since it was opened"});
    }
}

void requireNameable(const Path& path)
{
    if (isWindows()) {
        for (const Path& name : absolutePath(path).relative_path()) {
            requireNameForWindows(toUtf8(name));
        }
    }
}

void requireWritable(const Path& path)
{
    requireNameable(path);
    std::error_code missing;
    const fs::file_status status = fs::status(path, missing);
    if (!fs::exists(status)) {
        return;
    }
    // The system lets root write to anything, and anybody rename over it, but the mark is meant for them too.
    if ((status.permissions() & fs::perms::owner_write) == fs::perms::none || isWritingDenied(path)) {
        throw Failure({.file = toUtf8(path), .cause = "is read-only"});
    }
    requireNotHeld(path);
}

void removeQuietly(const Path& path)
{
    std::error_code ignored;
    std::filesystem::remove(path, ignored);
}

} // namespace reliquary
