#include "core/storage/saving/Backups.h"

#include "core/bytes/Result.h"
#include "core/storage/Folder.h"
#include "core/storage/Output.h"
#include "core/storage/saving/Manifest.h"

#include <QDateTime>

#include <map>
#include <set>

namespace reliquary {
namespace {

namespace fs = std::filesystem;

void linkOrCopy(const Path& file, const Path& backup)
{
    // A file with other links could still be changed through them, and its backup with it.
    std::error_code unsupported;
    if (hardLinkCount(file) == 1) {
        fs::create_hard_link(file, backup, unsupported);
        if (!unsupported) {
            return;
        }
    }
    const File original(file);
    writeDurably(backup, [&](Output& output) {
        output.file().takeAccessOf(file);
        output.copy(original, 0, original.size());
    });
    if (const std::optional<FileTime> date = dateOf(file)) {
        std::ignore = guarded([&] { setDate(backup, *date); });
    }
}

} // namespace

Path stateFolderOf(const Path& gameFolder)
{
    return gameFolder / ".reliquary";
}

Path backupFolderOf(const Path& gameFolder)
{
    return stateFolderOf(gameFolder) / "backups";
}

Backups::Backups(const Path& gameFolder)
    : m_gameFolder(gameFolder), m_folder(backupFolderOf(gameFolder)), m_backups(readManifest(m_folder))
{
}

File Backups::open(const Backup& backup) const
{
    File stored(pathOf(backup));
    // A program that had the file open during the save goes on writing into its backup.
    if (stored.size() != backup.size ||
        (backup.checksum && fingerprintOf(stored.path()).checksum != *backup.checksum)) {
        throw Failure({.file = toUtf8(stored.path()),
                       .cause = fmt::format("no longer holds {} as it was backed up: another program has "
                                            "changed it, or the disk has damaged it",
                                            backup.file),
                       .kind = ErrorKind::Damaged});
    }
    return stored;
}

Backup Backups::add(const Path& file, Backup backup)
{
    const QDateTime now = QDateTime::currentDateTimeUtc();
    const std::string time = now.toString(QStringLiteral("yyyyMMdd-HHmmss")).toStdString();
    backup.file = fileNameOf(file);
    backup.savedAt = now.toString(Qt::ISODate).toStdString();
    for (int number = 1; backup.stored.empty() || fs::exists(pathOf(backup)); ++number) {
        backup.stored = fmt::format("{}.{}-{}.bak", backup.file, time, number);
    }
    m_backups.push_back(backup);
    const auto recorded = guarded([&] {
        std::error_code error;
        if (fs::create_directories(m_folder, error); error) {
            fail("{}", error.message());
        }
        giveToOwnerOfFolder(m_folder);
        linkOrCopy(file, pathOf(backup));
        writeManifest(m_folder, m_backups);
    });
    if (!recorded) {
        m_backups.pop_back();
        removeQuietly(pathOf(backup));
        throw Failure({.file = toUtf8(file),
                       .cause = "cannot be backed up: " + recorded.error().message(),
                       .kind = ErrorKind::InputOutput});
    }
    return backup;
}

void Backups::remove(const std::vector<Backup>& backups)
{
    if (backups.empty()) {
        return;
    }
    // The files go first: a row without its file is passed over, but a file without a row would stay.
    for (const Backup& backup : backups) {
        removeQuietly(pathOf(backup));
        std::erase_if(m_backups, [&](const Backup& other) { return other.stored == backup.stored; });
    }
    writeManifest(m_folder, m_backups);
}

void Backups::prune(std::uint64_t byteLimit)
{
    std::map<std::string, std::int64_t> latest;
    std::set<std::int64_t> kept;
    std::uint64_t total = 0;
    for (const Backup& backup : m_backups) {
        if (latest.insert_or_assign(backup.file, backup.save).second) {
            kept.insert(backup.save);
        } else {
            total += backup.size;
        }
    }
    for (const auto& [file, save] : latest) {
        kept.insert(save);
    }
    // Whole saves, since an index is of no use without its data file.
    std::vector<Backup> dropped;
    for (const Backup& backup : m_backups) {
        const bool isBegun = !dropped.empty() && dropped.back().save == backup.save;
        if (!kept.contains(backup.save) && (total > byteLimit || isBegun)) {
            dropped.push_back(backup);
            total -= backup.size;
        }
    }
    remove(dropped);
}

void Backups::dropUnfinished()
{
    for (const Path& stored : Folder(m_folder).entriesWithTwins()) {
        // NAME.TIME.bak is a backup of NAME. If that is a symbolic link to it, it is the only copy.
        const Path original = m_gameFolder / stored.stem().stem();
        std::error_code missing;
        if (isDraftPath(stored) || (!isLink(original) && fs::equivalent(stored, original, missing))) {
            removeQuietly(stored);
        }
    }
    if (std::erase_if(m_backups, [&](const Backup& backup) { return !fs::exists(pathOf(backup)); }) > 0) {
        writeManifest(m_folder, m_backups);
    }
}

} // namespace reliquary
