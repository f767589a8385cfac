#include "core/storage/saving/FolderLock.h"

#include "core/bytes/Result.h"
#include "core/storage/File.h"
#include "core/storage/saving/Backups.h"

#include <chrono>
#include <thread>

namespace reliquary {

Path FolderLock::fileIn(const Path& folder)
{
    return stateFolderOf(folder) / "save.lock";
}

FolderLock::FolderLock(const Path& folder) : m_folder(folder)
{
    using namespace std::chrono_literals;
    const Path stateFolder = stateFolderOf(folder);
    const auto refuse = [&](const std::string& cause) {
        removeQuietly(stateFolder);
        throw Failure({.file = toUtf8(folder), .cause = cause});
    };
    for (const auto deadline = std::chrono::steady_clock::now() + 10s;; std::this_thread::sleep_for(10ms)) {
        // Made anew each time: the process that held the lock removes the folder if that is empty.
        std::error_code error;
        std::filesystem::create_directories(stateFolder, error);
        if (error && error != std::errc::file_exists) {
            refuse("cannot be saved into: " + error.message());
        }
        giveToOwnerOfFolder(stateFolder);
        auto lock = guarded([&] { return NativeLock::tryToTake(fileIn(folder)); });
        if (!lock) {
            refuse("cannot be saved into: its lock file " + lock.error().cause);
        }
        m_lock = std::move(*lock);
        if (m_lock) {
            return;
        }
        if (std::chrono::steady_clock::now() > deadline) {
            refuse("another Reliquary is saving here");
        }
    }
}

FolderLock::~FolderLock()
{
    // These succeed only on empty folders, so that a refused save leaves nothing behind.
    removeQuietly(backupFolderOf(m_folder));
    m_lock.reset();
    if (std::error_code ignored; std::filesystem::is_directory(stateFolderOf(m_folder), ignored)) {
        removeQuietly(stateFolderOf(m_folder));
    }
}

} // namespace reliquary
