#pragma once

#include "core/storage/Platform.h"

#include <functional>
#include <limits>

// A stamp tells that a file may have changed; these tell whether it has.
namespace reliquary {

struct Fingerprint {
    std::uint64_t size = 0;
    /// CRC-32.
    std::uint32_t checksum = 0;

    void add(ByteView bytes);

    bool operator==(const Fingerprint&) const = default;
};

Fingerprint fingerprintOf(ByteView bytes);
/// Reads the file, or its first bytes.
Fingerprint fingerprintOf(const Path& path, std::uint64_t length = std::numeric_limits<std::uint64_t>::max());

// A stamp names one content for good, so what is learnt of it serves every workspace and thread.

/// What the file held when it had that stamp. The file is read if that is not yet known and it still has the
/// stamp; otherwise the answer is empty. `checkpoint` may throw Failure to stop the reading.
std::optional<Fingerprint> learnContent(const Path& path, const FileStamp& stamp,
                                        const std::function<void()>& checkpoint = {});
void rememberContent(const FileStamp& stamp, const Fingerprint& content);
/// Whether the file holds what was there under that stamp. If that was never learnt, only the stamp counts.
bool holdsContentOf(const NativeFile& file, const FileStamp& stamp);

} // namespace reliquary
