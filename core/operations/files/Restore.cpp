#include "core/operations/files/Restore.h"

#include "core/bytes/Lists.h"
#include "core/storage/saving/InterruptedSave.h"

#include <QDateTime>
#include <QFileInfo>

#include <map>

namespace reliquary {
namespace {

/// Verifies a set of backups, and plans the writes that put it back.
class Restoration {
public:
    explicit Restoration(const std::vector<PlacedBackup>& backups) : m_backups(backups)
    {
        std::map<Path, Backups> folders;
        for (const PlacedBackup& each : backups) {
            const Backups& folder = folders.try_emplace(each.folder, each.folder).first->second;
            m_sources.emplace(followLinks(each.target()), Source{&each, folder.open(each.backup)});
        }
        for (const auto& [target, source] : m_sources) {
            for (const Partner& partner : source.placed->backup.partners) {
                requireFit(source, partner);
            }
        }
    }

    std::vector<FileWrite> writes() const
    {
        std::vector<FileWrite> writes = mapped(m_backups, [&](const PlacedBackup& each) {
            return writeOf(m_sources.at(followLinks(each.target())));
        });
        // A data file must never be shorter than its index needs: it grows before it, and shrinks after it.
        const auto shrinks = [](const FileWrite& write) {
            return write.expectedSize < write.target.stamp.value_or(FileStamp{}).size;
        };
        std::ranges::stable_sort(writes, {}, [&](const FileWrite& write) {
            return !write.restsOn.empty() ? 1 : shrinks(write) ? 2 : 0;
        });
        return writes;
    }

private:
    struct Source {
        const PlacedBackup* placed = nullptr;
        File stored;
    };

    static FileWrite writeOf(const Source& source)
    {
        const Path target = source.placed->target();
        FileWrite write{
            .target = {target, stampOf(target)},
            .produce = [stored = source.stored](Output& output) { output.copy(stored, 0, stored.size()); },
            .keepModifiedTime = source.placed->backup.keepsDate,
            .expectedSize = source.stored.size()};
        if (write.keepModifiedTime) {
            write.modifiedTime = dateOf(source.stored.path());
        }
        for (const Partner& partner : source.placed->backup.partners) {
            if (partner.bond == Partner::Bond::RestsOn) {
                write.restsOn.push_back(source.placed->folder / partner.file);
            }
        }
        return write;
    }

    void requireFit(const Source& source, const Partner& partner) const
    {
        if (partner.bond == Partner::Bond::SavedWith) {
            return;
        }
        const Path file = followLinks(source.placed->folder / partner.file);
        const auto restored = m_sources.find(file);
        const bool isRestored = restored != m_sources.end();
        if (isRestored && restored->second.placed->backup.save < partner.since) {
            // The partner goes further back, so it is for its own backup to say what fits.
            return;
        }
        const Path future = isRestored ? restored->second.stored.path() : file;
        const bool isThere = stampOf(future).has_value();
        if (!isThere || !(partner.content ? holds(future, *partner.content, partner.bond)
                                          : fitsByDates(source, future))) {
            throw Failure(
                {.file = toUtf8(file),
                 .cause = fmt::format("{}, and no backup has it as it was. {} does not fit without that, "
                                      "so nothing was restored; its backup is {}",
                                      isThere ? "has been changed since that save" : "is missing",
                                      source.placed->backup.file, toUtf8(source.stored.path()))});
        }
    }

    static bool holds(const Path& file, const Fingerprint& content, Partner::Bond bond)
    {
        return (bond == Partner::Bond::RestsOn ? fingerprintOf(file, content.size) : fingerprintOf(file)) ==
               content;
    }

    /// A manifest of version 1 has no checksums, so the sign of a rebuilt pair is that both files were
    /// written after the backup was made. That says nothing if a copy of the folder has dated the backup anew
    /// too.
    static bool fitsByDates(const Source& source, const Path& partner)
    {
        const QDateTime savedAt =
            QDateTime::fromString(QString::fromStdString(source.placed->backup.savedAt), Qt::ISODate);
        const auto isLater = [&](const Path& file) {
            return stampOf(file).value_or(FileStamp{}).modified > source.stored.stamp().changed;
        };
        return QFileInfo(source.stored.path()).lastModified() > savedAt.addSecs(1) || !isLater(partner) ||
               !isLater(source.placed->target());
    }

    const std::vector<PlacedBackup>& m_backups;
    /// By the canonical path of the file to restore.
    std::map<Path, Source> m_sources;
};

} // namespace

std::vector<std::string> RestorePoint::restoredFiles() const
{
    return mapped(restores, [](const PlacedBackup& each) { return each.backup.file; });
}

Result<std::vector<RestorePoint>> listRestorePoints(const std::vector<Path>& folders)
{
    return guarded([&] {
        std::vector<Path> canonical;
        for (const Path& folder : folders) {
            recoverInterruptedSave(folder);
            appendOnce(canonical, followLinks(folder));
        }
        const BackupHistory history(canonical);
        std::vector<RestorePoint> points;
        for (const Path& folder : canonical) {
            for (const auto& [number, backups] : history.savesIn(folder)) {
                RestorePoint point{folder, number, backups.front().savedAt};
                for (const Backup& backup : backups) {
                    point.files.push_back(backup.file);
                    point.size += backup.size;
                }
                point.restores = history.toRestore(folder, number);
                points.push_back(std::move(point));
            }
        }
        return points;
    });
}

Result<void> verify(const RestorePoint& point)
{
    return guarded([&] { const Restoration verified(point.restores); });
}

Result<std::vector<Path>> restore(const RestorePoint& point, const SaveOptions& options)
{
    return guarded([&] {
        std::vector<FileWrite> writes = Restoration(point.restores).writes();
        saveFiles(writes, options);
        return mapped(point.restores, &PlacedBackup::target);
    });
}

} // namespace reliquary
