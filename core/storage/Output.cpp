#include "core/storage/Output.h"

#include "core/bytes/Result.h"

#include <random>

namespace reliquary {
namespace {

constexpr std::size_t chunkSize = std::size_t{256} * 1024;
constexpr std::string_view draftExtension = ".new";

void writeAndRename(const Path& temporary, const Path& path, const std::function<void(Output&)>& produce)
{
    const Result<void> written = guarded([&] {
        {
            Output output(temporary);
            produce(output);
            output.flush();
        }
        replaceFile(temporary, path);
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
    for (std::uint64_t done = 0; done < length; done += chunkSize) {
        write(source.read(offset + done, std::min<std::uint64_t>(chunkSize, length - done)));
    }
}

void Output::flush()
{
    writeThrough(m_buffer);
    m_buffer.clear();
}

void Output::writeThrough(ByteView bytes)
{
    if (bytes.empty()) {
        return;
    }
    m_file.writeAt(m_written, bytes);
    m_written += bytes.size();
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
    std::error_code reportedBelow;
    std::filesystem::create_directories(path.parent_path(), reportedBelow);
    writeAndRename(Path(path).concat(fmt::format(".{:08x}.part", random())), path, produce);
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
