#include "core/storage/SafeSave.h"

#include "core/bytes/Result.h"
#include "core/storage/Folder.h"
#include "core/storage/InterruptedSave.h"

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
            m_files.push_back({&write, fs::weakly_canonical(fs::absolute(write.target.path))});
            m_folders.insert(m_files.back().path.parent_path());
            m_expected += write.expectedSize;
        }
    }

    void run()
    {
        const RecoveredFolders locked(m_folders);
        const auto outcome = guarded([&] { commit(); });
        if (const auto undone = outcome ? Result<void>() : guarded([&] { rollBack(); }); !undone) {
            fail("{}; then {}. Opening the folder again finishes the save", outcome.error().message(),
                 undone.error().message());
        }
        tidyUp(outcome.has_value());
        take(outcome);
    }

private:
    struct Target {
        FileWrite* write = nullptr;
        /// With symbolic links resolved, so that the link survives.
        Path path;
        std::optional<Backup> backup;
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
        for (const Target& file : m_files) {
            stage(file);
        }
        std::ranges::for_each(m_files, requireReplaceable);
        backUp();
        if (m_files.size() > 1) {
            recordIntents();
        }
        for (Target& file : m_files) {
            announce(SaveStep::Rename, file.path);
            replaceFile(stagedPathOf(file.path), file.path);
            file.renamed = true;
            m_touched.push_back(&file);
            syncFolder(file.path.parent_path());
        }
    }

    static void requireReplaceable(const Target& file)
    {
        requireUnchanged({file.path, file.write->target.stamp});
        if (file.write->target.stamp &&
            (fs::status(file.path).permissions() & fs::perms::owner_write) == fs::perms::none) {
            throw Failure({.file = toUtf8(file.path), .cause = "is read-only"});
        }
    }

    void stage(const Target& file)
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
            announce(SaveStep::Write, file.path);
            file.write->produce(output);
            output.flush();
            announce(SaveStep::Sync, file.path);
            output.sync();
        } catch (const Failure& failure) {
            Error error = failure.error();
            if (error.file.empty() || error.file == toUtf8(staged)) {
                error.file = toUtf8(file.path);
            }
            throw Failure(error);
        }
        if (file.write->target.stamp) {
            std::error_code unsupported;
            fs::permissions(staged, fs::status(file.path).permissions(), unsupported);
            if (file.write->keepModifiedTime) {
                fs::last_write_time(staged, fs::last_write_time(file.path));
            }
        }
    }

    void backUp()
    {
        std::map<Path, std::int64_t> saveNumbers;
        for (Target& file : m_files) {
            if (file.write->target.stamp) {
                announce(SaveStep::BackUp, file.path);
                m_touched.push_back(&file);
                Backups backups(file.path.parent_path());
                const auto number =
                    saveNumbers.try_emplace(file.path.parent_path(), backups.nextSave()).first;
                file.backup = backups.add(file.path, number->second);
            }
        }
    }

    void recordIntents() const
    {
        std::vector<KnownFile> targets;
        std::ranges::transform(m_files, std::back_inserter(targets), [](const Target& file) {
            return KnownFile{file.path, file.write->target.stamp};
        });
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
                replaceFile(Backups(file.path.parent_path()).pathOf(*file.backup), file.path);
            } else if (file.renamed) {
                replaceFile(file.path, stagedPathOf(file.path));
            }
        }
    }

    /// The outcome is settled by now, and trouble with old backups must not hide it.
    void tidyUp(bool saved) const
    {
        std::ranges::for_each(m_folders, withdrawIntent);
        for (const Target& file : m_files) {
            removeQuietly(stagedPathOf(file.path));
            std::ignore = guarded([&] {
                Backups backups(file.path.parent_path());
                if (saved) {
                    backups.prune(m_options.backupLimit);
                } else if (file.backup) {
                    backups.remove({*file.backup});
                }
            });
        }
        for (const Target* file : m_touched) {
            std::ignore = guarded([&] { file->write->target.stamp = stampOf(file->path); });
        }
    }

    const SaveOptions& m_options;
    std::vector<Target> m_files;
    std::vector<const Target*> m_touched;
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
    const Folder present(folder);
    std::map<Path, fs::file_time_type> times;
    for (FileWrite& write : writes) {
        if (const std::optional<Path> taken = present.find(fileNameOf(write.target.path))) {
            throw Failure({.file = toUtf8(*taken), .cause = "exists already; choose another folder"});
        }
        std::error_code missing;
        const fs::file_time_type time = fs::last_write_time(write.target.path, missing);
        write.target = {folder / write.target.path.filename(), {}};
        if (write.keepModifiedTime && !missing) {
            times[write.target.path] = time;
        }
    }
    saveFiles(writes, options);
    for (const auto& [file, time] : times) {
        std::error_code unsupported;
        fs::last_write_time(file, time, unsupported);
    }
}

} // namespace reliquary
