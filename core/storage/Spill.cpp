#include "core/storage/Spill.h"

#include <QDir>
#include <QTemporaryFile>

#include <atomic>
#include <mutex>
#include <optional>

namespace reliquary {
namespace {

/// It is filled from the start, and goes when the last of its bytes are let go. No other program knows of it,
/// so it can be mapped.
class SpillFile {
public:
    static constexpr std::size_t capacity = std::size_t{64} << 20U;

    SpillFile() : m_file(QDir::temp().filePath(QStringLiteral("reliquary-edits")))
    {
        if (m_file.open() && m_file.resize(capacity)) {
            m_mapped = m_file.map(0, capacity);
        }
    }

    bool hasRoomFor(std::size_t size) const { return size <= capacity - m_used; }

    std::optional<ByteView> append(ByteView bytes)
    {
        const QByteArrayView given(asText(bytes));
        // Written through the mapping, a full disk would end the program.
        if (m_mapped == nullptr || !m_file.seek(static_cast<qint64>(m_used)) ||
            m_file.write(given.data(), given.size()) != given.size() || !m_file.flush()) {
            return std::nullopt;
        }
        const ByteView copy(m_mapped + m_used, bytes.size());
        m_used += bytes.size();
        // Not every system promises that a mapping shows what was written.
        return std::ranges::equal(copy, bytes) ? std::optional(copy) : std::nullopt;
    }

private:
    QTemporaryFile m_file;
    const std::uint8_t* m_mapped = nullptr;
    std::size_t m_used = 0;
};

/// Counts bytes for as long as they are held.
class UnspilledBytes {
public:
    static inline std::atomic<std::size_t> total = 0;

    explicit UnspilledBytes(Blob bytes) : m_bytes(std::move(bytes)) { total += m_bytes.size(); }
    ~UnspilledBytes() { total -= m_bytes.size(); }
    UnspilledBytes(const UnspilledBytes&) = delete;
    UnspilledBytes& operator=(const UnspilledBytes&) = delete;

private:
    Blob m_bytes;
};

} // namespace

Blob spilled(const Blob& bytes)
{
    // Keeping track of an entry takes about as much.
    constexpr std::size_t smallest = 512;
    constexpr std::size_t mostInMemory = std::size_t{16} << 20U;
    if (bytes.size() < smallest || bytes.size() > SpillFile::capacity) {
        return bytes;
    }
    if (UnspilledBytes::total + bytes.size() <= mostInMemory) {
        return {std::make_shared<const UnspilledBytes>(bytes), bytes};
    }
    static std::mutex mutex;
    static std::weak_ptr<SpillFile> latest;
    const std::scoped_lock lock(mutex);
    std::shared_ptr<SpillFile> file = latest.lock();
    if (!file || !file->hasRoomFor(bytes.size())) {
        latest = file = std::make_shared<SpillFile>();
    }
    const std::optional<ByteView> copy = file->append(bytes);
    return copy ? Blob(file, *copy) : bytes;
}

} // namespace reliquary
