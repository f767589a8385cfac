#pragma once

#include "core/storage/Output.h"
#include "core/storage/saving/Backups.h"

namespace reliquary {

struct FileWrite {
    /// The save is refused if the file no longer holds what it did in this state.
    KnownFile target;
    std::function<void(Output&)> produce;
    /// For files whose modification time has a meaning, such as a place in a load order.
    bool keepModifiedTime = false;
    /// Only for showing progress.
    std::uint64_t expectedSize = target.stamp.value_or(FileStamp{}).size;
    /// The files that this one points into, as an index does into its data. Its backup is restored only
    /// beside what they hold now.
    std::vector<Path> restsOn;
    /// The date to give the file, unless it is there and keeps its own.
    std::optional<FileTime> modifiedTime;
    /// For a file that the game looks for below the others: its folder within a copy.
    Path subfolder;
    /// Told where the file goes and what it will hold, before anything is replaced. It may keep what
    /// Reliquary knows of that content in the folder's `.reliquary`, and may throw Failure to stop the save.
    std::function<void(const Path&, const Fingerprint&)> annotate;
};

enum class SaveStep { Create, Write, Sync, BackUp, RecordIntent, Rename };

struct SaveOptions {
    std::uint64_t backupLimit = Backups::defaultLimit;
    /// Called before each step. A Failure thrown from it stops the save as a failure of that step would.
    std::function<void(SaveStep, const Path&)> beforeStep;
    /// Told the bytes written so far, and about how many there will be. It may throw Failure to cancel.
    std::function<void(std::uint64_t, std::uint64_t)> progress;
    /// Told, after a save that succeeded, what it could not keep: a file's other hard links, or its owner.
    std::function<void(const std::string&)> remark;
};

/// Replaces all the files or none, renaming in the order given. docs/stored-formats.md has the steps.
/// Updates the targets' stamps if it succeeds.
void saveFiles(std::vector<FileWrite>& writes, const SaveOptions& options);

/// The same for files that go into another folder under their own names. Refuses to replace anything there.
/// Each gets the modification time of the file that it stands for, if that is to be kept.
void saveFilesInto(const Path& folder, std::vector<FileWrite>& writes, const SaveOptions& options);

} // namespace reliquary
