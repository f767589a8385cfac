#pragma once

#include "core/storage/File.h"
#include "core/storage/Fingerprint.h"

#include <functional>

namespace reliquary {

/// Buffered, sequential writing of a new file.
class Output {
public:
    /// Told the number of bytes after each write to the disk. It may throw Failure to stop the writing.
    using Observer = std::function<void(std::uint64_t)>;

    /// Fails if the file exists.
    explicit Output(const Path& path, Observer observer = {})
        : m_file(path, NativeFile::Mode::CreateNew), m_observer(std::move(observer))
    {
    }

    void write(ByteView bytes);
    /// Where the file system can share the blocks, and they keep their alignment, they are not written again.
    void copy(const File& source, std::uint64_t offset, std::uint64_t length);
    /// Must end the writing: what is still buffered is otherwise dropped.
    void flush();
    void sync() const { m_file.sync(); }

    const NativeFile& file() const { return m_file; }
    /// Of all that has been flushed.
    const Fingerprint& written() const { return m_written; }

private:
    bool tryToClone(const File& source, std::uint64_t offset, std::uint64_t length);
    void writeThrough(ByteView bytes);
    void count(ByteView bytes);

    NativeFile m_file;
    Observer m_observer;
    Bytes m_buffer;
    Fingerprint m_written;
};

/// Writes an exported or generated file under a temporary name, then renames it. Makes missing folders.
/// A file that is there keeps its links, owner and permissions; one that is read-only or no regular file is
/// refused.
/// Game files that the user has open go through `saveFiles` instead, which also syncs and keeps a backup.
void writeFile(const Path& path, ByteView bytes);
void writeFile(const Path& path, const std::function<void(Output&)>& produce);

/// For Reliquary's own files, under a lock: replaces one in a single step, and has it on the disk before
/// returning. A crash may leave its draft.
void writeDurably(const Path& path, const std::function<void(Output&)>& produce);
Path draftPathOf(const Path& path);
bool isDraftPath(const Path& path);

} // namespace reliquary
