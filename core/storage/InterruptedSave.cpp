#include "core/storage/InterruptedSave.h"

#include "core/bytes/Result.h"
#include "core/storage/Backups.h"
#include "core/storage/Folder.h"
#include "core/storage/FolderLock.h"
#include "core/storage/Output.h"
#include "core/storage/StateFile.h"

namespace reliquary {
namespace {

namespace fs = std::filesystem;

constexpr StateFormat intentFormat{.version = 1, .list = "renames"};
constexpr std::string_view stagedSuffix = ".reliquary-staged";

Path intentPathOf(const Path& folder)
{
    return stateFolderOf(folder) / "intent.json";
}

std::vector<Path> stagedFilesIn(const Path& folder)
{
    std::vector<Path> files = Folder(folder).entries();
    std::erase_if(files, [](const Path& file) { return !fileNameOf(file).ends_with(stagedSuffix); });
    return files;
}

} // namespace

Path stagedPathOf(const Path& target)
{
    return Path(target).concat(stagedSuffix);
}

void recordIntent(const Path& folder, const std::vector<KnownFile>& targets)
{
    auto rows = nlohmann::ordered_json::array();
    for (const KnownFile& target : targets) {
        const FileStamp old = target.stamp.value_or(FileStamp{});
        rows.push_back({{"file", toUtf8(target.path.lexically_proximate(folder))},
                        {"size", old.size},
                        {"modified", old.modified}});
    }
    writeStateFile(intentPathOf(folder), intentFormat, rows);
}

void withdrawIntent(const Path& folder)
{
    removeQuietly(intentPathOf(folder));
    removeQuietly(draftPathOf(intentPathOf(folder)));
}

bool recoverUnderLock(const Path& folder)
{
    std::vector<Path> pending;
    bool untouched = true;
    readStateFile(intentPathOf(folder), intentFormat, [&](const nlohmann::ordered_json& row) {
        const Path target = (folder / pathFromUtf8(row.at("file").get<std::string>())).lexically_normal();
        // The two are one file if the crash came while a failed save was taking its renames back.
        std::error_code missing;
        if (fs::exists(stagedPathOf(target)) && !fs::equivalent(stagedPathOf(target), target, missing)) {
            const FileStamp now = stampOf(target).value_or(FileStamp{});
            untouched = untouched && now.size == row.at("size") && now.modified == row.at("modified");
            pending.push_back(target);
        }
    });
    // A file that someone has changed since the crash is theirs: the rest of the save is then dropped.
    for (const Path& target : pending) {
        if (untouched) {
            replaceFile(stagedPathOf(target), target);
            syncFolder(target.parent_path());
        } else {
            removeQuietly(stagedPathOf(target));
        }
    }
    withdrawIntent(folder);
    // A damaged manifest is for the next save to report.
    std::ignore = guarded([&] { Backups(folder).dropUnfinished(); });
    std::ranges::for_each(stagedFilesIn(folder), removeQuietly);
    return untouched && !pending.empty();
}

bool recoverInterruptedSave(const Path& folder)
{
    std::error_code ignored;
    if (!fs::exists(FolderLock::fileIn(folder), ignored) && !fs::exists(intentPathOf(folder), ignored) &&
        stagedFilesIn(folder).empty()) {
        return false;
    }
    const FolderLock lock(folder);
    return recoverUnderLock(folder);
}

} // namespace reliquary
