#pragma once

#include "core/storage/File.h"

#include <vector>

namespace reliquary {

// What lets the next open finish, or clear away, a save whose process died.

/// Where a file's new content waits for its rename.
Path stagedPathOf(const Path& target);

/// From here on, a crash is finished by the next open of the folder. The stamps are from before the save.
void recordIntent(const Path& folder, const std::vector<KnownFile>& targets);
void withdrawIntent(const Path& folder);

/// Finishes or rolls back a save that a crash interrupted, and removes its temporary files.
/// Waits for a save that is still running. Returns whether the files were changed.
bool recoverInterruptedSave(const Path& folder);
/// The same, for one who holds the folder's lock.
bool recoverUnderLock(const Path& folder);

} // namespace reliquary
