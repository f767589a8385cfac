#include "core/storage/Fingerprint.h"

#include "core/bytes/Result.h"

#include <libdeflate.h>

#include <map>
#include <mutex>

namespace reliquary {
namespace {

class KnownContents {
public:
    static KnownContents& instance()
    {
        static KnownContents contents;
        return contents;
    }

    std::optional<Fingerprint> find(const FileStamp& stamp) const
    {
        const std::scoped_lock lock(m_mutex);
        const auto found = m_contents.find(stamp);
        return found == m_contents.end() ? std::nullopt : std::optional(found->second);
    }

    void add(const FileStamp& stamp, const Fingerprint& content)
    {
        const std::scoped_lock lock(m_mutex);
        m_contents[stamp] = content;
    }

private:
    mutable std::mutex m_mutex;
    std::map<FileStamp, Fingerprint> m_contents;
};

Fingerprint readFingerprint(const NativeFile& file, std::uint64_t length,
                            const std::function<void()>& checkpoint)
{
    constexpr std::uint64_t step = std::uint64_t{256} * 1024;
    Bytes buffer(std::min(step, length));
    Fingerprint content;
    while (content.size < length) {
        if (checkpoint) {
            checkpoint();
        }
        const std::span wanted = std::span(buffer).first(std::min(step, length - content.size));
        const std::size_t count = file.readAt(content.size, wanted);
        if (count == 0) {
            break;
        }
        content.add(wanted.first(count));
    }
    return content;
}

std::optional<Fingerprint> learnFrom(const NativeFile& file, const FileStamp& stamp,
                                     const std::function<void()>& checkpoint)
{
    if (file.stamp() != stamp) {
        return std::nullopt;
    }
    const Fingerprint content = readFingerprint(file, stamp.size, checkpoint);
    if (file.stamp() != stamp) {
        return std::nullopt;
    }
    rememberContent(stamp, content);
    return content;
}

} // namespace

void Fingerprint::add(ByteView bytes)
{
    // Given a null pointer, libdeflate would start afresh.
    if (!bytes.empty()) {
        size += bytes.size();
        checksum = libdeflate_crc32(checksum, bytes.data(), bytes.size());
    }
}

Fingerprint fingerprintOf(ByteView bytes)
{
    Fingerprint content;
    content.add(bytes);
    return content;
}

Fingerprint fingerprintOf(const Path& path, std::uint64_t length)
{
    return readFingerprint(NativeFile(path, NativeFile::Mode::Read), length, {});
}

std::optional<Fingerprint> learnContent(const Path& path, const FileStamp& stamp,
                                        const std::function<void()>& checkpoint)
{
    if (const std::optional<Fingerprint> known = KnownContents::instance().find(stamp)) {
        return known;
    }
    return guarded([&] { return learnFrom(NativeFile(path, NativeFile::Mode::Read), stamp, checkpoint); })
        .value_or(std::nullopt);
}

void rememberContent(const FileStamp& stamp, const Fingerprint& content)
{
    KnownContents::instance().add(stamp, content);
}

bool holdsContentOf(const NativeFile& file, const FileStamp& stamp)
{
    const FileStamp now = file.stamp();
    if (now == stamp) {
        return true;
    }
    const std::optional<Fingerprint> then = KnownContents::instance().find(stamp);
    if (!then || now.size != stamp.size) {
        return false;
    }
    if (const std::optional<Fingerprint> known = KnownContents::instance().find(now)) {
        return known == then;
    }
    // A second chmod or touch during the reading spoils only what could be remembered of it.
    const std::optional<Fingerprint> learnt = learnFrom(file, now, {});
    return (learnt ? *learnt : readFingerprint(file, stamp.size + 1, {})) == *then;
}

} // namespace reliquary
