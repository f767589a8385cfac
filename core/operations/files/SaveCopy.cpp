#include "core/operations/files/SaveCopy.h"

#include "core/containers/NewFiles.h"
#include "core/containers/PackLedger.h"
#include "core/containers/PlannedSave.h"
#include "core/storage/Folder.h"

namespace reliquary {
namespace {

namespace fs = std::filesystem;

FileWrite copying(const Path& source)
{
    const auto produce = [source](Output& output) {
        const File file(source);
        output.copy(file, 0, file.size());
    };
    return {{source, stampOf(source)}, produce, true};
}

void saveFileAs(const Workspace& workspace, const Path& file, const Path& target, const SaveOptions& options)
{
    if (extensionOf(target).empty()) {
        fail("the name needs an extension, such as {}", extensionOf(file));
    }
    for (const KnownFile& other : workspace.files()) {
        std::error_code missing;
        if (other.path != file && fs::equivalent(other.path, target, missing)) {
            fail("{} is another of the open files; choose a new name", fileNameOf(target));
        }
    }
    const SharedSnapshot snapshot = workspace.snapshot();
    PlannedSave plan(*snapshot);
    // New files, such as icons, go along. So does a side file, unless the other folder has its own.
    const auto goesAlong = [&](const FileWrite& write) {
        return !write.subfolder.empty() || SideFile::isAt(*snapshot, write.target.path);
    };
    std::vector<FileWrite> along;
    std::ranges::copy_if(plan.writes(), std::back_inserter(along), goesAlong);
    std::erase_if(plan.writes(), goesAlong);
    if (plan.writes().empty()) {
        if (!stampOf(file)) {
            fail("{} holds nothing yet", fileNameOf(file));
        }
        plan.writes().push_back(copying(file));
    }
    if (plan.targets() != std::vector{file}) {
        fail("the edits are not all in {}; use Save a Copy", fileNameOf(file));
    }
    plan.writes().front().target = {target, stampOf(target)};
    const Path ledger = PackLedger::ofPlugin(file);
    if (stampOf(ledger) &&
        std::ranges::none_of(along, [&](const FileWrite& write) { return write.target.path == ledger; })) {
        along.push_back(copying(ledger));
    }
    for (FileWrite& write : along) {
        if (write.target.path == ledger) {
            const Path renamed = PackLedger::ofPlugin(target);
            write.target = {renamed, stampOf(renamed)};
            plan.writes().push_back(write);
            continue;
        }
        const Path place = target.parent_path() / write.subfolder / write.target.path.filename();
        const bool stays = write.subfolder.empty() && place == write.target.path;
        if (stays || !write.subfolder.empty() || !stampOf(place)) {
            write.target = stays ? write.target : KnownFile{place};
            plan.writes().push_back(write);
        }
    }
    saveFiles(plan.writes(), options);
}

Path saveFolderAs(const Workspace& workspace, const Path& target, const SaveOptions& options)
{
    const std::vector<KnownFile> open = workspace.files();
    const Path folder = open.empty() ? workspace.catalog().path : open.front().path.parent_path();
    if (std::ranges::any_of(open, [&](const KnownFile& file) { return file.path.parent_path() != folder; })) {
        fail("the open files lie in several folders; use Save a Copy for the changed ones");
    }
    const SharedSnapshot snapshot = workspace.snapshot();
    PlannedSave plan(*snapshot);
    const std::vector<Path> edited = plan.targets();
    for (const KnownFile& file : workspace.editedFiles()) {
        // An index that is built from what was opened must not come to lie beside another program's data.
        if (std::ranges::count(edited, file.path) == 0 && !changedOnDisk({file}).empty()) {
            throw Failure(
                {.file = toUtf8(file.path), .cause = "has changed on disk, and the edited files rest on it"});
        }
    }
    for (const Path& file : Folder(folder).entriesWithTwins()) {
        if (fs::is_regular_file(file) && std::ranges::count(edited, file) == 0) {
            plan.writes().push_back(copying(file));
        }
    }
    saveFilesInto(target, plan.writes(), options);
    const Path& opened = workspace.catalog().path;
    return opened.parent_path() == folder && !fs::is_directory(opened) ? target / opened.filename() : target;
}

} // namespace

Result<void> saveCopyOfChanged(const Workspace& workspace, const std::set<Path>& saved, const Path& folder,
                               const SaveOptions& options)
{
    return guarded([&] {
        const SharedSnapshot snapshot = workspace.snapshot();
        PlannedSave plan(*snapshot);
        const std::vector<Path> edited = plan.targets();
        std::set<Path> copied = saved;
        if (const auto sole = soleFileOf(workspace); sole && saved.empty() && edited.empty()) {
            copied.insert(*sole);
        }
        const std::vector<NewFile> made = newFilesIn(*snapshot);
        for (const KnownFile& file : workspace.files()) {
            if (copied.erase(file.path) > 0 && file.stamp && std::ranges::count(edited, file.path) == 0) {
                requireUnchanged(file);
                plan.writes().push_back(copying(file.path));
                if (const auto found = std::ranges::find(made, file.path, &NewFile::target);
                    found != made.end()) {
                    plan.writes().back().subfolder = pathFromUtf8(found->path).parent_path();
                }
            }
        }
        if (plan.writes().empty()) {
            fail("no file has changed since it was opened; Save As copies them all");
        }
        saveFilesInto(folder, plan.writes(), options);
    });
}

std::optional<Path> soleFileOf(const Workspace& workspace)
{
    const Catalog& catalog = workspace.catalog();
    if (catalog.patch) {
        return catalog.patch;
    }
    if (catalog.patchable.size() == 1) {
        return catalog.patchable.front();
    }
    const std::vector<KnownFile> files = workspace.files();
    return files.size() == 1 && files.front().path == catalog.path ? std::optional(catalog.path)
                                                                   : std::nullopt;
}

Result<Successor> saveAs(const Workspace& workspace, const OpenOptions& opened, const Path& target,
                         const SaveOptions& options)
{
    return guarded([&] {
        const Path whole = absolutePath(target);
        const std::optional<Path> file = soleFileOf(workspace);
        if (!file) {
            return Successor{saveFolderAs(workspace, whole, options), opened};
        }
        saveFileAs(workspace, *file, whole, options);
        Successor next{whole, opened};
        if (workspace.catalog().patch) {
            next.path = workspace.catalog().path;
            next.options.patch = whole;
        }
        return next;
    });
}

} // namespace reliquary
