#pragma once

#include "core/storage/Path.h"

#include <cstdint>
#include <vector>

namespace reliquary {

struct Backup {
    std::string file;    ///< The name of the file that was replaced.
    std::string stored;  ///< Its name in the backup folder.
    std::string savedAt; ///< When it was replaced: UTC, ISO 8601.
    std::uint64_t size = 0;
    /// Shared by the files of one save. It counts up from 1 in each folder.
    std::int64_t save = 0;
};

/// The replaced versions of one folder's files, in `.reliquary/backups`. Change it only under the save lock.
class Backups {
public:
    static constexpr std::uint64_t defaultLimit = std::uint64_t{1} << 30U;

    /// Fails if the manifest is damaged or was written by a later version.
    explicit Backups(const Path& gameFolder);

    /// Oldest first.
    const std::vector<Backup>& all() const { return m_backups; }
    Path pathOf(const Backup& backup) const { return m_folder / pathFromUtf8(backup.stored); }
    std::int64_t nextSave() const { return m_backups.empty() ? 1 : m_backups.back().save + 1; }

    /// Keeps the file's present content, by hard link where the file system has them.
    Backup add(const Path& file, std::int64_t save);
    void remove(const std::vector<Backup>& backups);
    /// Drops the oldest saves until the rest fit. A save with any file's first or latest backup stays.
    void prune(std::uint64_t byteLimit);
    /// Clears away what a killed save began: half-made files, and links to files that it never replaced.
    void dropUnfinished();

private:
    std::int64_t guessSaveOf(const Backup& backup) const;
    void writeManifest() const;

    Path m_gameFolder;
    Path m_folder;
    std::vector<Backup> m_backups;
};

/// `.reliquary` in the game folder.
Path stateFolderOf(const Path& gameFolder);

} // namespace reliquary
