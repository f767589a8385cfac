#include "core/storage/Output.h"

#include "core/bytes/Result.h"

#include <cerrno>
#include <fstream>
#include <random>

namespace reliquary {
namespace {

constexpr std::size_t chunkSize = std::size_t{256} * 1024;
/// A multiple of the block size of every file system that clones.
constexpr std::uint64_t cloneUnit = std::uint64_t{64} * 1024;
constexpr std::string_view draftExtension = ".new";

void forEachChunk(const File& source, std::uint64_t offset, std::uint64_t length,
                  const std::function<void(ByteView)>& use)
{
    for (std::uint64_t done = 0; done < length; done += chunkSize) {
        use(source.read(offset + done, std::min<std::uint64_t>(chunkSize, length - done)));
    }
}

/// Unlike a rename, this reaches every hard link of the target.
void copyOver(const Path& source, const Path& target)
{
    // Not copy_file: that empties the target, and then fails if the mode is not this user's to set.
    std::ifstream from(source, std::ios::binary);
    std::ofstream to;
    if (from) {
        to.open(target, std::ios::binary);
    }
    const bool isLost =
        std::copy(std::istreambuf_iterator<char>(from), {}, std::ostreambuf_iterator<char>(to)).failed();
    if (to.close(); isLost || !to) {
        throw Failure({.file = toUtf8(target),
                       .cause = "cannot be written: " + std::generic_category().message(errno),
                       .kind = ErrorKind::InputOutput});
    }
    from.close();
    removeQuietly(source);
}

void writeAndRename(const Path& temporary, const Path& path, const std::function<void(Output&)>& produce,
                    void (&putInPlace)(const Path&, const Path&) = replaceFile)
{
    const Result<void> written = guarded([&] {
        {
            Output output(temporary);
            produce(output);
            output.flush();
            output.file().requireWritten();
        }
        putInPlace(temporary, path);
    });
    if (!written) {
        removeQuietly(temporary);
        Error error = written.error();
        error.file = error.file.empty() || error.file == toUtf8(temporary) ? toUtf8(path) : error.file;
        throw Failure(error);
    }
}

} // namespace

void Output::write(ByteView bytes)
{
    if (m_buffer.size() + bytes.size() >= chunkSize) {
        flush();
    }
    if (bytes.size() >= chunkSize) {
        writeThrough(bytes);
    } else {
        m_buffer.insert(m_buffer.end(), bytes.begin(), bytes.end());
    }
}

void Output::copy(const File& source, std::uint64_t offset, std::uint64_t length)
{
    const std::uint64_t head = std::min(length, (cloneUnit - offset % cloneUnit) % cloneUnit);
    const std::uint64_t body = (length - head) / cloneUnit * cloneUnit;
    const auto writeChunk = [this](ByteView chunk) { write(chunk); };
    forEachChunk(source, offset, head, writeChunk);
    const std::uint64_t done = head + (tryToClone(source, offset + head, body) ? body : 0);
    forEachChunk(source, offset + done, length - done, writeChunk);
}

bool Output::tryToClone(const File& source, std::uint64_t offset, std::uint64_t length)
{
    if (length == 0 || (m_written.size + m_buffer.size()) % cloneUnit != 0) {
        return false;
    }
    flush();
    if (!m_file.cloneAt(m_written.size, source.native(), offset, length)) {
        return false;
    }
    // Read only now, so that a change which got into the clone is noticed.
    forEachChunk(source, offset, length, [this](ByteView chunk) { count(chunk); });
    return true;
}

void Output::flush()
{
    writeThrough(m_buffer);
    m_buffer.clear();
}

void Output::writeThrough(ByteView bytes)
{
    if (!bytes.empty()) {
        m_file.writeAt(m_written.size, bytes);
        count(bytes);
    }
}

void Output::count(ByteView bytes)
{
    m_written.add(bytes);
    if (m_observer) {
        m_observer(bytes.size());
    }
}

void writeFile(const Path& path, ByteView bytes)
{
    writeFile(path, [bytes](Output& output) { output.write(bytes); });
}

void writeFile(const Path& path, const std::function<void(Output&)>& produce)
{
    thread_local std::mt19937 random{std::random_device()()};
    // First, since Windows finds a device under a reserved name.
    requireNameable(path);
    std::error_code reportedBelow;
    const std::filesystem::file_status status = std::filesystem::status(path, reportedBelow);
    const bool isThere = std::filesystem::exists(status);
    if (isThere && !std::filesystem::is_regular_file(status)) {
        throw Failure({.file = toUtf8(path), .cause = "is not a regular file, so it was not replaced"});
    }
    requireWritable(path);
    const Path target = isLink(path) ? followLinks(path) : path;
    std::filesystem::create_directories(target.parent_path(), reportedBelow);
    const auto produceAlike = [&](Output& output) {
        if (isThere) {
            output.file().takeAccessOf(target);
        }
        produce(output);
    };
    writeAndRename(Path(target).concat(fmt::format(".{:08x}.part", random())), target, produceAlike,
                   isThere && hardLinkCount(target) > 1 ? copyOver : replaceFile);
}

void writeDurably(const Path& path, const std::function<void(Output&)>& produce)
{
    removeQuietly(draftPathOf(path));
    writeAndRename(draftPathOf(path), path, [&](Output& output) {
        produce(output);
        output.flush();
        output.sync();
    });
    syncFolder(path.parent_path());
}

Path draftPathOf(const Path& path)
{
    return Path(path).concat(draftExtension);
}

bool isDraftPath(const Path& path)
{
    return extensionOf(path) == draftExtension;
}

} // namespace reliquary
