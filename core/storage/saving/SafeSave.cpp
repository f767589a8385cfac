#include "core/storage/saving/SafeSave.h"

#include "core/bytes/Lists.h"
#include "core/bytes/Result.h"
#include "core/bytes/Text.h"
#include "core/storage/Folder.h"
#include "core/storage/saving/InterruptedSave.h"
#include "core/storage/saving/Partners.h"
#include "core/storage/saving/Replacement.h"

#include <map>
#include <set>

namespace reliquary {
namespace {

namespace fs = std::filesystem;

class Transaction {
public:
    Transaction(std::vector<FileWrite>& writes, const SaveOptions& options) : m_options(options)
    {
        for (FileWrite& write : writes) {
            requireNameable(write.target.path);
            m_files.push_back({&write, followLinks(write.target.path)});
            m_folders.insert(m_files.back().path.parent_path());
            m_expected += write.expectedSize;
        }
    }

    void run()
    {
        std::ranges::for_each(m_files, learnIfLinked);
        const RecoveredFolders locked(m_folders);
        const auto outcome = guarded([&] { commit(); });
        if (const auto undone = outcome ? Result<void>() : guarded([&] { rollBack(); }); !undone) {
            failAs(ErrorKind::InputOutput, "{}; then {}. Opening the folder again finishes the save",
                   outcome.error().message(), undone.error().message());
        }
        tidyUp(outcome.has_value());
        take(outcome);
        if (m_options.remark) {
            std::ranges::for_each(m_remarks, m_options.remark);
        }
    }

private:
    struct Target {
        FileWrite* write = nullptr;
        /// With symbolic links resolved, so that the link survives.
        Path path;
        std::optional<Fingerprint> oldContent;
        Fingerprint newContent;
        std::optional<Backup> backup;
        /// One more link to an old file that has several. Its backup is a copy, which would not rejoin them.
        std::optional<Path> aside;
        bool renamed = false;
    };

    void announce(SaveStep step, const Path& path) const
    {
        if (m_options.beforeStep) {
            m_options.beforeStep(step, path);
        }
    }

    void commit()
    {
        std::ranges::for_each(m_files, requireReplaceable);
        for (Target& file : m_files) {
            stage(file);
        }
        std::ranges::for_each(m_files, learnOldContent);
        backUp();
        for (const Target& file : m_files) {
            if (file.write->annotate) {
                file.write->annotate(file.path, file.newContent);
            }
        }
        if (m_files.size() > 1) {
            recordIntents();
        }
        for (Target& file : m_files) {
            announce(SaveStep::Rename, file.path);
            replaceFile(stagedPathOf(file.path), file.path);
            file.renamed = true;
            syncFolder(file.path.parent_path());
        }
    }

    /// Recovery may drop a link that a failed save could not, and that alters the file's stamp.
    static void learnIfLinked(const Target& file)
    {
        const std::optional<FileStamp>& stamp = file.write->target.stamp;
        if (stamp && guarded([&] { return hardLinkCount(file.path) > 1; }).value_or(false)) {
            learnContent(file.path, *stamp);
        }
    }

    static void requireReplaceable(const Target& file)
    {
        requireUnchanged({file.path, file.write->target.stamp});
        requireWritable(file.path);
    }

    /// A backup link alters the file's stamp. By its content it still counts as unchanged after a failure.
    static void learnOldContent(Target& file)
    {
        const Result<Fingerprint> content = guarded([&] { return fingerprintOf(file.path); });
        requireReplaceable(file);
        if (const std::optional<FileStamp>& stamp = file.write->target.stamp) {
            file.oldContent = take(content);
            rememberContent(*stamp, *content);
        }
    }

    void stage(Target& file)
    {
        const Path staged = stagedPathOf(file.path);
        try {
            announce(SaveStep::Create, file.path);
            Output output(staged, [this](std::uint64_t bytes) {
                m_written += bytes;
                if (m_options.progress) {
                    m_options.progress(m_written, std::max(m_written, m_expected));
                }
            });
            if (file.write->target.stamp && !output.file().takeAccessOf(file.path)) {
                m_remarks.push_back(
                    fmt::format("{} now has another owner or group: this account may not give files away",
                                toUtf8(file.path)));
            }
            announce(SaveStep::Write, file.path);
            file.write->produce(output);
            output.flush();
            announce(SaveStep::Sync, file.path);
            output.sync();
            file.newContent = output.written();
        } catch (const Failure& failure) {
            Error error = failure.error();
            if (error.file.empty() || error.file == toUtf8(staged)) {
                error.file = toUtf8(file.path);
            }
            throw Failure(error);
        }
        const bool keepsDate = file.write->target.stamp && file.write->keepModifiedTime;
        if (const std::optional<FileTime> date = keepsDate ? dateOf(file.path) : file.write->modifiedTime) {
            setDate(staged, *date);
        }
    }

    void backUp()
    {
        std::vector<ReplacedFile> replaced;
        for (const Target& file : m_files) {
            if (file.oldContent) {
                replaced.push_back({file.write->target.path, *file.oldContent, file.write->restsOn});
            }
        }
        std::map<Path, std::vector<Partner>> partners = partnersOf(replaced);
        for (const Path& folder : m_folders) {
            backUpIn(folder, partners);
        }
    }

    void backUpIn(const Path& folder, std::map<Path, std::vector<Partner>>& partners)
    {
        std::optional<Backups> backups;
        std::int64_t number = 0;
        for (Target& file : m_files) {
            if (!file.oldContent || file.path.parent_path() != folder) {
                continue;
            }
            if (!backups) {
                number = backups.emplace(folder).nextSave();
            }
            announce(SaveStep::BackUp, file.path);
            const std::uintmax_t otherLinks = std::max<std::uintmax_t>(hardLinkCount(file.path), 1) - 1;
            file.backup = backups->add(file.path, {.size = file.oldContent->size,
                                                   .save = number,
                                                   .checksum = file.oldContent->checksum,
                                                   .partners = std::move(partners[file.path]),
                                                   .keepsDate = file.write->keepModifiedTime});
            if (otherLinks > 0) {
                m_remarks.push_back(fmt::format(
                    "{} had {}, where the old content stays. If a mod manager put it here, copy it to the "
                    "manager's folder before deploying again",
                    toUtf8(file.path), counted(otherLinks, "other hard link", "other hard links")));
                keepAside(file);
            }
        }
    }

    static void keepAside(Target& file)
    {
        const Path aside = newAsidePathOf(file.path);
        std::error_code unsupported;
        if (fs::create_hard_link(file.path, aside, unsupported); !unsupported) {
            file.aside = aside;
        }
    }

    void recordIntents() const
    {
        const auto targets =
            mapped(m_files, [](const Target& file) { return IntendedRename{file.path, file.oldContent}; });
        std::ranges::for_each(m_folders, syncFolder);
        for (const Path& folder : m_folders) {
            announce(SaveStep::RecordIntent, folder);
            recordIntent(folder, targets);
        }
    }

    /// Retraces the renames, staging each new file again first: a crash meanwhile can still be finished.
    void rollBack()
    {
        for (std::size_t index = m_files.size(); index-- > 0;) {
            Target& file = m_files[index];
            if (file.renamed && file.backup) {
                std::error_code unsupported;
                if (fs::create_hard_link(file.path, stagedPathOf(file.path), unsupported); unsupported) {
                    fs::copy_file(file.path, stagedPathOf(file.path));
                }
            } else if (file.renamed) {
                replaceFile(file.path, stagedPathOf(file.path));
            }
            // A replacement that fails half way takes the old file's name, and the backup may be the last
            // copy.
            if (file.backup && (file.renamed || !fs::exists(file.path))) {
                replaceFile(file.aside.value_or(backupFolderOf(file.path.parent_path()) /
                                                pathFromUtf8(file.backup->stored)),
                            file.path);
            }
        }
    }

    /// The outcome is settled by now, and trouble with old backups must not hide it.
    void tidyUp(bool saved) const
    {
        std::ranges::for_each(m_folders, withdrawIntent);
        std::map<Path, std::vector<Backup>> made;
        for (const Target& file : m_files) {
            removeQuietly(stagedPathOf(file.path));
            if (file.aside) {
                removeQuietly(*file.aside);
            }
            if (file.backup) {
                made[file.path.parent_path()].push_back(*file.backup);
            }
            if (saved) {
                std::ignore = guarded([&] { restamp(file); });
            }
        }
        for (const Path& folder : m_folders) {
            std::ignore = guarded([&] {
                Backups backups(folder);
                saved ? backups.prune(m_options.backupLimit) : backups.remove(made[folder]);
            });
        }
    }

    static void restamp(const Target& file)
    {
        const std::optional<FileStamp> stamp = stampOf(file.path);
        file.write->target.stamp = stamp;
        if (stamp) {
            rememberContent(*stamp, file.newContent);
        }
    }

    const SaveOptions& m_options;
    std::vector<Target> m_files;
    std::vector<std::string> m_remarks;
    std::set<Path> m_folders;
    std::uint64_t m_expected = 0;
    std::uint64_t m_written = 0;
};

} // namespace

void saveFiles(std::vector<FileWrite>& writes, const SaveOptions& options)
{
    Transaction(writes, options).run();
}

void saveFilesInto(const Path& folder, std::vector<FileWrite>& writes, const SaveOptions& options)
{
    std::map<Path, Folder> listings;
    for (FileWrite& write : writes) {
        const Path own = write.subfolder.empty() ? folder : folder / write.subfolder;
        const Folder& present = listings.try_emplace(own, own).first->second;
        if (const std::optional<Path> taken = present.find(fileNameOf(write.target.path))) {
            throw Failure({.file = toUtf8(*taken), .cause = "exists already; choose another folder"});
        }
        const std::optional<FileTime> date = dateOf(write.target.path);
        write.target = {own / write.target.path.filename(), {}};
        if (write.keepModifiedTime && date) {
            write.modifiedTime = date;
        }
    }
    saveFiles(writes, options);
}

} // namespace reliquary
