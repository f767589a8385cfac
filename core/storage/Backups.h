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

    /// Keeps the file's present content, by hard link where the file system has them.
    Backup add(const Path& file);
    void remove(const Backup& backup);
    /// Drops the oldest versions until the rest fit. Each file's first and latest backups always stay.
    void prune(std::uint64_t byteLimit);

private:
    void writeManifest() const;

    Path m_folder;
    std::vector<Backup> m_backups;
};

/// `.reliquary` in the game folder.
Path stateFolderOf(const Path& gameFolder);

} // namespace reliquary
