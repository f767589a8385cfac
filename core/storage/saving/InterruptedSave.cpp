#include "core/storage/saving/InterruptedSave.h"

#include "core/bytes/Result.h"
#include "core/storage/Folder.h"
#include "core/storage/Output.h"
#include "core/storage/saving/Backups.h"
#include "core/storage/saving/Replacement.h"
#include "core/storage/saving/StateFile.h"

namespace reliquary {
namespace {

namespace fs = std::filesystem;

constexpr StateFormat intentFormat{.version = 2, .list = "renames"};
constexpr std::string_view stagedSuffix = ".reliquary-staged";

Path intentPathOf(const Path& folder)
{
    return stateFolderOf(folder) / "intent.json";
}

bool isStagedPath(const Path& path)
{
    return fileNameOf(path).ends_with(stagedSuffix);
}

struct Rename {
    Path target;
    std::uint64_t oldSize = 0;
    /// Version 1 has the time, and version 2 the checksum. A file that did not exist has 0 for the time.
    std::int64_t oldModified = 0;
    std::optional<std::uint32_t> oldChecksum;

    bool operator==(const Rename&) const = default;

    bool isPending() const
    {
        // The two are one file if the crash came while a failed save was taking its renames back.
        std::error_code missing;
        return fs::exists(stagedPathOf(target)) && !fs::equivalent(stagedPathOf(target), target, missing);
    }

    bool hasOldTarget() const
    {
        const std::optional<FileStamp> now = stampOf(target);
        if (oldChecksum) {
            return now && fingerprintOf(target) == Fingerprint{oldSize, *oldChecksum};
        }
        return now.value_or(FileStamp{}).size == oldSize && now.value_or(FileStamp{}).modified == oldModified;
    }
};

using Intent = std::vector<Rename>;

Intent intentIn(const Path& folder)
{
    Intent intent;
    readStateFile(intentPathOf(folder), intentFormat, [&](const nlohmann::ordered_json& row, int version) {
        Rename rename{absolutePath(folder / pathFromUtf8(decodeStoredName(row.at("file"), version))),
                      row.value("size", std::uint64_t{0}), row.value("modified", std::int64_t{0})};
        if (row.contains("crc32")) {
            rename.oldChecksum = row.at("crc32").get<std::uint32_t>();
        }
        intent.push_back(std::move(rename));
    });
    return intent;
}

/// The folders, and those that an interrupted save shares with them.
std::set<Path> withPartners(const std::set<Path>& folders)
{
    std::set<Path> all = folders;
    for (const Path& folder : folders) {
        const Intent intent = intentIn(folder);
        for (const Rename& rename : intent) {
            if (const Path other = rename.target.parent_path(); intentIn(other) == intent) {
                all.insert(followLinks(other));
            }
        }
    }
    return all;
}

/// Until then a folder's recovery throws its staged files away, so no other may rename its own. A folder that
/// is gone has no say.
bool isInEveryFolder(const Intent& intent)
{
    return std::ranges::all_of(intent, [&](const Rename& rename) {
        const Path folder = rename.target.parent_path();
        return !fs::exists(folder) || intentIn(folder) == intent;
    });
}

bool finish(const Intent& intent)
{
    Intent pending;
    std::ranges::copy_if(intent, std::back_inserter(pending), &Rename::isPending);
    // A file that someone has changed since the crash is theirs: the rest of the save is then dropped.
    if (pending.empty() || !isInEveryFolder(intent) || !std::ranges::all_of(pending, &Rename::hasOldTarget)) {
        return false;
    }
    for (const Rename& rename : pending) {
        replaceFile(stagedPathOf(rename.target), rename.target);
        syncFolder(rename.target.parent_path());
    }
    return true;
}

void clearAway(const Path& folder)
{
    withdrawIntent(folder);
    // A damaged manifest is for the next save to report.
    std::ignore = guarded([&] { Backups(folder).dropUnfinished(); });
    for (const Path& file : Folder(folder).entriesWithTwins()) {
        if (isStagedPath(file)) {
            removeQuietly(file);
        }
    }
}

} // namespace

Path stagedPathOf(const Path& target)
{
    return Path(target).concat(stagedSuffix);
}

void recordIntent(const Path& folder, const std::vector<IntendedRename>& renames)
{
    auto rows = nlohmann::ordered_json::array();
    for (const auto& [target, oldContent] : renames) {
        nlohmann::ordered_json row{{"file", encodeStoredName(toUtf8(target.lexically_proximate(folder)))}};
        if (oldContent) {
            row["size"] = oldContent->size;
            row["crc32"] = oldContent->checksum;
        }
        rows.push_back(std::move(row));
    }
    writeStateFile(intentPathOf(folder), intentFormat, rows);
}

void withdrawIntent(const Path& folder)
{
    removeQuietly(intentPathOf(folder));
    removeQuietly(draftPathOf(intentPathOf(folder)));
}

RecoveredFolders::RecoveredFolders(const std::set<Path>& folders)
{
    // Every process locks in the set's order, so none waits for another in a circle. A save that dies while
    // we wait brings in partners of its own.
    std::set<Path> locked;
    for (std::set<Path> needed = withPartners(folders); !std::ranges::includes(locked, needed);
         needed = withPartners(locked)) {
        m_locks.clear();
        locked.merge(needed);
        for (const Path& folder : locked) {
            m_locks.emplace_back(folder);
        }
    }
    for (const Path& folder : locked) {
        m_hasChangedFiles = settleAsides(folder) || m_hasChangedFiles;
        settleAsides(backupFolderOf(folder));
    }
    for (const Path& folder : locked) {
        m_hasChangedFiles = finish(intentIn(folder)) || m_hasChangedFiles;
    }
    std::ranges::for_each(locked, clearAway);
}

bool recoverInterruptedSave(const Path& folder)
{
    const auto isTrace = [](const Path& file) { return isStagedPath(file) || isAsidePath(file); };
    std::error_code ignored;
    if (!fs::exists(FolderLock::fileIn(folder), ignored) && !fs::exists(intentPathOf(folder), ignored) &&
        std::ranges::none_of(Folder(folder).entriesWithTwins(), isTrace)) {
        return false;
    }
    return RecoveredFolders({followLinks(folder)}).hasChangedFiles();
}

} // namespace reliquary
