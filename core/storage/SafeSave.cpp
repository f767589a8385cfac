#include "core/storage/SafeSave.h"

#include "core/bytes/Result.h"
#include "core/storage/Folder.h"
#include "core/storage/StateFile.h"

#include <QFileInfo>
#include <QLockFile>

#include <set>

namespace reliquary {
namespace {

namespace fs = std::filesystem;

constexpr StateFormat intentFormat{.version = 1, .list = "renames"};
constexpr std::string_view stagedSuffix = ".reliquary-staged";

Path intentPathOf(const Path& folder)
{
    return stateFolderOf(folder) / "intent.json";
}

Path stagedPathOf(const Path& target)
{
    return Path(target).concat(stagedSuffix);
}

void removeQuietly(const Path& path)
{
    std::error_code ignored;
    fs::remove(path, ignored);
}

/// Keeps two processes from saving into one folder at once. A dead process's lock is taken over.
class FolderLock {
public:
    explicit FolderLock(const Path& folder)
        : m_stateFolder(stateFolderOf(folder)), m_lock(QFileInfo(m_stateFolder / "save.lock").filePath())
    {
        constexpr int patienceMs = 10'000;
        std::error_code error;
        fs::create_directories(m_stateFolder, error);
        m_lock.setStaleLockTime(0);
        if (error || !m_lock.tryLock(patienceMs)) {
            const bool busy = m_lock.error() == QLockFile::LockFailedError;
            const std::string reason = error ? error.message() : "its lock file cannot be written";
            throw Failure(
                {.file = toUtf8(folder),
                 .cause = busy ? "another Reliquary is saving here" : "cannot be saved into: " + reason});
        }
    }

    ~FolderLock()
    {
        m_lock.unlock();
        // These succeed only on empty folders, so that a refused save leaves nothing behind.
        removeQuietly(m_stateFolder / "backups");
        removeQuietly(m_stateFolder);
    }

    FolderLock(const FolderLock&) = delete;
    FolderLock& operator=(const FolderLock&) = delete;

private:
    Path m_stateFolder;
    QLockFile m_lock;
};

std::vector<Path> stagedFilesIn(const Path& folder)
{
    std::vector<Path> files = Folder(folder).entries();
    std::erase_if(files, [](const Path& file) { return !fileNameOf(file).ends_with(stagedSuffix); });
    return files;
}

bool recoverUnderLock(const Path& folder)
{
    std::vector<Path> pending;
    bool untouched = true;
    readStateFile(intentPathOf(folder), intentFormat, [&](const nlohmann::ordered_json& row) {
        const Path target = (folder / pathFromUtf8(row.at("file").get<std::string>())).lexically_normal();
        if (fs::exists(stagedPathOf(target))) {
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
    removeQuietly(intentPathOf(folder));
    std::ranges::for_each(stagedFilesIn(folder), removeQuietly);
    return untouched && !pending.empty();
}

class Transaction {
public:
    Transaction(std::vector<FileWrite>& writes, const SaveOptions& options) : m_options(options)
    {
        for (FileWrite& write : writes) {
            m_files.push_back({&write, fs::weakly_canonical(fs::absolute(write.target.path))});
            m_folders.insert(m_files.back().path.parent_path());
        }
    }

    void run()
    {
        std::vector<std::unique_ptr<FolderLock>> locks;
        for (const Path& folder : m_folders) {
            locks.push_back(std::make_unique<FolderLock>(folder));
            recoverUnderLock(folder);
        }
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
        for (Target& file : m_files) {
            if (file.write->target.stamp) {
                announce(SaveStep::BackUp, file.path);
                m_touched.push_back(&file);
                file.backup = Backups(file.path.parent_path()).add(file.path);
            }
        }
        if (m_files.size() > 1) {
            recordIntent();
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
        const std::optional<FileStamp> now = stampOf(file.path);
        if (now != file.write->target.stamp) {
            throw Failure({.file = toUtf8(file.path),
                           .cause = "has changed on disk since it was opened, so it was not overwritten"});
        }
        if (now && (fs::status(file.path).permissions() & fs::perms::owner_write) == fs::perms::none) {
            throw Failure({.file = toUtf8(file.path), .cause = "is read-only"});
        }
    }

    void stage(const Target& file) const
    {
        const Path staged = stagedPathOf(file.path);
        try {
            announce(SaveStep::Create, file.path);
            Output output(staged);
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

    /// From here on, a crash is finished by the next open of any of the folders.
    void recordIntent() const
    {
        for (const Path& folder : m_folders) {
            syncFolder(folder);
            auto rows = nlohmann::ordered_json::array();
            for (const Target& file : m_files) {
                const FileStamp old = file.write->target.stamp.value_or(FileStamp{});
                rows.push_back({{"file", toUtf8(file.path.lexically_proximate(folder))},
                                {"size", old.size},
                                {"modified", old.modified}});
            }
            announce(SaveStep::RecordIntent, folder);
            writeStateFile(intentPathOf(folder), intentFormat, rows);
        }
    }

    /// Retraces the renames, staging each new file again first: a crash meanwhile can still be finished.
    void rollBack()
    {
        for (std::size_t index = m_files.size(); index-- > 0;) {
            Target& file = m_files[index];
            if (file.renamed && file.backup) {
                fs::copy_file(file.path, stagedPathOf(file.path));
                replaceFile(Backups(file.path.parent_path()).pathOf(*file.backup), file.path);
            } else if (file.renamed) {
                replaceFile(file.path, stagedPathOf(file.path));
            }
        }
    }

    /// The outcome is settled by now, and trouble with old backups must not hide it.
    void tidyUp(bool saved) const
    {
        for (const Path& folder : m_folders) {
            removeQuietly(intentPathOf(folder));
        }
        for (const Target& file : m_files) {
            removeQuietly(stagedPathOf(file.path));
            std::ignore = guarded([&] {
                Backups backups(file.path.parent_path());
                if (saved) {
                    backups.prune(m_options.backupLimit);
                } else if (file.backup) {
                    backups.remove(*file.backup);
                }
            });
        }
        for (const Target* file : m_touched) {
            file->write->target.stamp = stampOf(file->path);
        }
    }

    const SaveOptions& m_options;
    std::vector<Target> m_files;
    std::vector<const Target*> m_touched;
    std::set<Path> m_folders;
};

} // namespace

void saveFiles(std::vector<FileWrite>& writes, const SaveOptions& options)
{
    Transaction(writes, options).run();
}

bool recoverInterruptedSave(const Path& folder)
{
    std::error_code ignored;
    if (!fs::exists(intentPathOf(folder), ignored) && stagedFilesIn(folder).empty()) {
        return false;
    }
    const FolderLock lock(folder);
    return recoverUnderLock(folder);
}

} // namespace reliquary
