#include "core/storage/Output.h"

#include "core/bytes/Result.h"

#include <random>

namespace reliquary {
namespace {

constexpr std::size_t chunkSize = std::size_t{256} * 1024;

} // namespace

void Output::write(ByteView bytes)
{
    if (m_buffer.size() + bytes.size() < chunkSize) {
        m_buffer.insert(m_buffer.end(), bytes.begin(), bytes.end());
        return;
    }
    flush();
    m_file.writeAt(m_written, bytes);
    m_written += bytes.size();
}

void Output::copy(const File& source, std::uint64_t offset, std::uint64_t length)
{
    for (std::uint64_t done = 0; done < length; done += chunkSize) {
        write(source.read(offset + done, std::min<std::uint64_t>(chunkSize, length - done)));
    }
}

void Output::flush()
{
    m_file.writeAt(m_written, m_buffer);
    m_written += m_buffer.size();
    m_buffer.clear();
}

void writeFile(const Path& path, ByteView bytes)
{
    std::error_code ignored;
    std::filesystem::create_directories(path.parent_path(), ignored);
    const Path temporary = Path(path).concat(fmt::format(".{:08x}.part", std::random_device()()));
    try {
        {
            const NativeFile file(temporary, NativeFile::Mode::CreateNew);
            file.writeAt(0, bytes);
        }
        replaceFile(temporary, path);
    } catch (const Failure& failure) {
        std::filesystem::remove(temporary, ignored);
        throw Failure({.file = toUtf8(path), .cause = failure.error().cause});
    }
}

} // namespace reliquary
