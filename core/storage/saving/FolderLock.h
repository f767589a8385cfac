#pragma once

#include "core/storage/Platform.h"

#include <memory>

namespace reliquary {

/// Keeps two processes from saving into one folder at once. Waits a while for the other, then fails.
class FolderLock {
public:
    explicit FolderLock(const Path& folder);
    ~FolderLock();
    FolderLock(const FolderLock&) = delete;
    FolderLock& operator=(const FolderLock&) = delete;

    /// It outlives only a process that was killed, and on Windows only a power cut.
    static Path fileIn(const Path& folder);

private:
    Path m_folder;
    std::unique_ptr<NativeLock> m_lock;
};

} // namespace reliquary
