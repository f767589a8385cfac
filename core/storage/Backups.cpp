#include "core/storage/Backups.h"

#include "core/bytes/Result.h"
#include "core/storage/StateFile.h"

#include <QDateTime>

#include <algorithm>

namespace reliquary {
namespace {

namespace fs = std::filesystem;

constexpr StateFormat manifestFormat{.version = 1, .list = "backups"};
constexpr std::string_view manifestName = "manifest.json";

} // namespace

Path stateFolderOf(const Path& gameFolder)
{
    return gameFolder / ".reliquary";
}

Backups::Backups(const Path& gameFolder) : m_folder(stateFolderOf(gameFolder) / "backups")
{
    readStateFile(m_folder / manifestName, manifestFormat, [&](const nlohmann::ordered_json& row) {
        m_backups.push_back({plainFileName(row.at("file")), plainFileName(row.at("stored")),
                             row.at("saved_at"), row.at("size")});
    });
}

Backup Backups::add(const Path& file)
{
    const QDateTime now = QDateTime::currentDateTimeUtc();
    const std::string time = now.toString(QStringLiteral("yyyyMMdd-HHmmss")).toStdString();
    Backup backup{fileNameOf(file), {}, now.toString(Qt::ISODate).toStdString(), fs::file_size(file)};
    for (int number = 1; backup.stored.empty() || fs::exists(pathOf(backup)); ++number) {
        backup.stored = fmt::format("{}.{}-{}.bak", backup.file, time, number);
    }

    std::error_code error;
    fs::create_directories(m_folder, error);
    // A file with other links could still be changed through them, and its backup with it.
    const bool linkable = fs::hard_link_count(file) == 1;
    if (linkable) {
        fs::create_hard_link(file, pathOf(backup), error);
    }
    if (!linkable || error) {
        fs::copy_file(file, pathOf(backup), error);
    }
    m_backups.push_back(backup);
    const auto recorded = guarded([&] {
        if (error) {
            fail("{}", error.message());
        }
        writeManifest();
    });
    if (!recorded) {
        m_backups.pop_back();
        fs::remove(pathOf(backup), error);
        throw Failure({.file = toUtf8(file), .cause = "cannot be backed up: " + recorded.error().message()});
    }
    return backup;
}

void Backups::remove(const Backup& backup)
{
    const Path path = pathOf(backup);
    std::erase_if(m_backups, [&](const Backup& other) { return pathOf(other) == path; });
    writeManifest();
    std::error_code ignored;
    fs::remove(path, ignored);
}

void Backups::prune(std::uint64_t byteLimit)
{
    std::vector<Backup> droppable;
    std::uint64_t total = 0;
    for (auto backup = m_backups.begin(); backup != m_backups.end(); ++backup) {
        const auto sameFile = [&](const Backup& other) { return other.file == backup->file; };
        if (std::any_of(m_backups.begin(), backup, sameFile)) {
            total += backup->size;
            if (std::any_of(backup + 1, m_backups.end(), sameFile)) {
                droppable.push_back(*backup);
            }
        }
    }
    for (const Backup& backup : droppable) {
        if (total > byteLimit) {
            remove(backup);
            total -= backup.size;
        }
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
                        {"size", backup.size}});
    }
    writeStateFile(m_folder / manifestName, manifestFormat, rows);
}

} // namespace reliquary
