#include "core/storage/Backups.h"

#include "core/bytes/Result.h"
#include "core/storage/Folder.h"
#include "core/storage/Output.h"
#include "core/storage/StateFile.h"

#include <QDateTime>

#include <map>
#include <set>

namespace reliquary {
namespace {

namespace fs = std::filesystem;

constexpr StateFormat manifestFormat{.version = 1, .list = "backups"};
constexpr std::string_view manifestName = "manifest.json";

QDateTime timeOf(const Backup& backup)
{
    return QDateTime::fromString(QString::fromStdString(backup.savedAt), Qt::ISODate);
}

void linkOrCopy(const Path& file, const Path& backup)
{
    // A file with other links could still be changed through them, and its backup with it.
    std::error_code unsupported;
    if (fs::hard_link_count(file) == 1) {
        fs::create_hard_link(file, backup, unsupported);
        if (!unsupported) {
            return;
        }
    }
    const File original(file);
    writeDurably(backup, [&](Output& output) { output.copy(original, 0, original.size()); });
    fs::last_write_time(backup, fs::last_write_time(file), unsupported);
}

} // namespace

Path stateFolderOf(const Path& gameFolder)
{
    return gameFolder / ".reliquary";
}

Backups::Backups(const Path& gameFolder)
    : m_gameFolder(gameFolder), m_folder(stateFolderOf(gameFolder) / "backups")
{
    readStateFile(m_folder / manifestName, manifestFormat, [&](const nlohmann::ordered_json& row) {
        Backup backup{plainFileName(row.at("file")), plainFileName(row.at("stored")), row.at("saved_at"),
                      row.at("size")};
        backup.save = row.contains("save") ? row.at("save").get<std::int32_t>() : guessSaveOf(backup);
        m_backups.push_back(std::move(backup));
    });
    std::erase_if(m_backups, [&](const Backup& backup) {
        std::error_code ignored;
        return fs::status(pathOf(backup), ignored).type() == fs::file_type::not_found;
    });
}

/// Rows may lack the number. One save backs each of its files up once, and moments apart.
std::int64_t Backups::guessSaveOf(const Backup& backup) const
{
    constexpr int longestGapSeconds = 1;
    if (m_backups.empty() || timeOf(m_backups.back()).secsTo(timeOf(backup)) > longestGapSeconds) {
        return nextSave();
    }
    const std::int64_t latest = m_backups.back().save;
    const bool repeats = std::ranges::any_of(
        m_backups, [&](const Backup& other) { return other.save == latest && other.file == backup.file; });
    return repeats ? nextSave() : latest;
}

Backup Backups::add(const Path& file, std::int64_t save)
{
    const QDateTime now = QDateTime::currentDateTimeUtc();
    const std::string time = now.toString(QStringLiteral("yyyyMMdd-HHmmss")).toStdString();
    Backup backup{fileNameOf(file), {}, now.toString(Qt::ISODate).toStdString(), fs::file_size(file), save};
    for (int number = 1; backup.stored.empty() || fs::exists(pathOf(backup)); ++number) {
        backup.stored = fmt::format("{}.{}-{}.bak", backup.file, time, number);
    }
    m_backups.push_back(backup);
    const auto recorded = guarded([&] {
        std::error_code error;
        if (fs::create_directories(m_folder, error); error) {
            fail("{}", error.message());
        }
        linkOrCopy(file, pathOf(backup));
        writeManifest();
    });
    if (!recorded) {
        m_backups.pop_back();
        removeQuietly(pathOf(backup));
        throw Failure({.file = toUtf8(file), .cause = "cannot be backed up: " + recorded.error().message()});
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
    writeManifest();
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
    for (const Path& stored : Folder(m_folder).entries()) {
        // NAME.TIME.bak is a backup of NAME.
        std::error_code missing;
        if (isDraftPath(stored) || fs::equivalent(stored, m_gameFolder / stored.stem().stem(), missing)) {
            removeQuietly(stored);
        }
    }
    if (std::erase_if(m_backups, [&](const Backup& backup) { return !fs::exists(pathOf(backup)); }) > 0) {
        writeManifest();
    }
}

void Backups::writeManifest() const
{
    if (m_backups.empty()) {
        fs::remove(m_folder / manifestName);
        return;
    }
    auto rows = nlohmann::ordered_json::array();
    for (const Backup& backup : m_backups) {
        rows.push_back({{"file", backup.file},
                        {"stored", backup.stored},
                        {"saved_at", backup.savedAt},
                        {"size", backup.size},
                        {"save", backup.save}});
    }
    writeStateFile(m_folder / manifestName, manifestFormat, rows);
}

} // namespace reliquary
