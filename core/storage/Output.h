#pragma once

#include "core/storage/File.h"

#include <functional>

namespace reliquary {

/// Buffered, sequential writing of a new file.
class Output {
public:
    /// Fails if the file exists.
    explicit Output(const Path& path) : m_file(path, NativeFile::Mode::CreateNew) {}

    void write(ByteView bytes);
    void copy(const File& source, std::uint64_t offset, std::uint64_t length);
    /// Must end the writing: what is still buffered is otherwise dropped.
    void flush();
    void sync() const { m_file.sync(); }

private:
    NativeFile m_file;
    Bytes m_buffer;
    std::uint64_t m_written = 0;
};

/// Writes an exported or generated file under a temporary name, then renames it. Makes missing folders.
/// Game files that the user has open go through `saveFiles` instead, which also syncs and keeps a backup.
void writeFile(const Path& path, ByteView bytes);

} // namespace reliquary
