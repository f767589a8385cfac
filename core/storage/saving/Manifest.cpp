#include "core/storage/saving/Manifest.h"

#include "core/bytes/Lists.h"
#include "core/bytes/Result.h"
#include "core/storage/Folder.h"
#include "core/storage/saving/StateFile.h"

#include <QByteArray>
#include <QDateTime>

#include <array>

namespace reliquary {
namespace {

using Row = nlohmann::ordered_json;

constexpr StateFormat manifestFormat{.version = 2, .list = "backups"};
constexpr std::string_view manifestName = "manifest.json";
/// In the order of Partner::Bond.
constexpr std::array<std::string_view, 3> bondNames{"saved_with", "rests_on", "supports"};

Partner partnerFrom(const Row& row, int version)
{
    const auto bond = std::ranges::find(bondNames, row.at("bond").get<std::string>()) - bondNames.begin();
    if (bond == std::ssize(bondNames)) {
        failAs(ErrorKind::Damaged, "is damaged; move it away to go on (a partner has an unknown bond)");
    }
    Partner partner{pathFromUtf8(decodeStoredName(row.at("file"), version)), static_cast<Partner::Bond>(bond),
                    row.at("since").get<std::int32_t>()};
    if (row.contains("crc32")) {
        partner.content = Fingerprint{row.at("size"), row.at("crc32")};
    }
    return partner;
}

Backup backupFrom(const Row& row, int version)
{
    Backup backup{plainFileName(decodeStoredName(row.at("file"), version)),
                  plainFileName(decodeStoredName(row.at("stored"), version)), row.at("saved_at"),
                  row.at("size"), row.at("save").get<std::int32_t>()};
    if (row.contains("crc32")) {
        backup.checksum = row.at("crc32").get<std::uint32_t>();
    }
    backup.keepsDate = row.value("keeps_date", true);
    for (const Row& partner : row.value("partners", Row::array())) {
        backup.partners.push_back(partnerFrom(partner, version));
    }
    return backup;
}

Row rowOf(const Partner& partner)
{
    Row row{{"file", encodeStoredName(toUtf8(partner.file))},
            {"bond", bondNames.at(static_cast<std::size_t>(partner.bond))},
            {"since", partner.since}};
    if (partner.content) {
        row["size"] = partner.content->size;
        row["crc32"] = partner.content->checksum;
    }
    return row;
}

Row rowOf(const Backup& backup)
{
    Row row{{"file", encodeStoredName(backup.file)},
            {"stored", encodeStoredName(backup.stored)},
            {"saved_at", backup.savedAt},
            {"size", backup.size},
            {"save", backup.save},
            {"keeps_date", backup.keepsDate}};
    if (backup.checksum) {
        row["crc32"] = *backup.checksum;
    }
    for (const Partner& partner : backup.partners) {
        row["partners"].push_back(rowOf(partner));
    }
    return row;
}

/// Version 1 could not spell a name that is not UTF-8, so such backups are known by their own names alone:
/// NAME.yyyyMMdd-HHmmss-N.bak.
void adoptUnspeltBackups(const Path& folder, std::vector<Backup>& backups)
{
    for (const Path& stored : Folder(folder).entriesWithTwins()) {
        const std::string name = fileNameOf(stored);
        if (extensionOf(stored) != ".bak" || QByteArray::fromStdString(name).isValidUtf8()) {
            continue;
        }
        const QString form = QStringLiteral(".yyyyMMdd-HHmmss");
        const QString time = QString::fromStdString(toUtf8(stored.stem().extension())).left(form.size());
        const QDateTime savedAt = QDateTime::fromString(time + u'Z', form + u't');
        std::error_code unreadable;
        const std::uint64_t size = std::filesystem::file_size(stored, unreadable);
        if (savedAt.isValid() && !unreadable) {
            backups.push_back({plainFileName(toUtf8(stored.stem().stem())), name,
                               savedAt.toUTC().toString(Qt::ISODate).toStdString(), size,
                               backups.empty() ? 1 : backups.back().save + 1});
        }
    }
}

} // namespace

std::vector<Backup> readManifest(const Path& backupFolder)
{
    std::vector<Backup> backups;
    bool isFirstVersion = false;
    readStateFile(backupFolder / manifestName, manifestFormat, [&](const Row& row, int version) {
        isFirstVersion = version == 1;
        backups.push_back(backupFrom(row, version));
    });
    std::erase_if(backups, [&](const Backup& backup) {
        std::error_code ignored;
        return std::filesystem::status(backupFolder / pathFromUtf8(backup.stored), ignored).type() ==
               std::filesystem::file_type::not_found;
    });
    std::ranges::stable_sort(backups, {}, &Backup::save);
    if (isFirstVersion) {
        adoptUnspeltBackups(backupFolder, backups);
    }
    return backups;
}

void writeManifest(const Path& backupFolder, const std::vector<Backup>& backups)
{
    if (backups.empty()) {
        std::filesystem::remove(backupFolder / manifestName);
        return;
    }
    const Row rows = mapped(backups, [](const Backup& backup) { return rowOf(backup); });
    writeStateFile(backupFolder / manifestName, manifestFormat, rows);
}

} // namespace reliquary
