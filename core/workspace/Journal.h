#pragma once

#include "core/workspace/UnsavedEdits.h"

#include <atomic>

namespace reliquary {

/// A file that holds one workspace's unsaved edits, locked for as long as this object lives.
/// The file stays unless it is discarded. One thread at a time may read or write. Failures are thrown.
class Journal {
public:
    /// Nothing is made in the folder until the first write.
    explicit Journal(const Path& folder);
    ~Journal();
    Journal(const Journal&) = delete;
    Journal& operator=(const Journal&) = delete;

    /// The journals in the folder that no running process holds.
    static std::vector<std::shared_ptr<Journal>> claimAbandoned(const Path& folder);

    UnsavedEdits read() const;
    /// Replaces the file in one step, or removes it if there are no edits.
    void write(const UnsavedEdits& edits);
    /// Has the destructor remove the file. Any thread may call it, also during a write.
    void discard() { m_isDiscarded = true; }

private:
    bool tryToLock();

    Path m_path;
    std::unique_ptr<NativeLock> m_lock;
    std::atomic<bool> m_isDiscarded = false;
};

// The bytes of a recovery journal. docs/stored-formats.md has the layout. Later releases must go on reading
// it.

Bytes encodeJournal(const UnsavedEdits& edits);
/// Throws Failure on damage, and on a version later than this program knows.
UnsavedEdits decodeJournal(const Blob& bytes);

} // namespace reliquary
