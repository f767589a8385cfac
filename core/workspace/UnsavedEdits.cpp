#include "core/workspace/UnsavedEdits.h"

#include "core/bytes/Lists.h"
#include "core/containers/NewFiles.h"
#include "core/containers/SideFile.h"
#include "core/containers/WatchedFiles.h"
#include "core/storage/Fingerprint.h"
#include "core/workspace/Relocation.h"

namespace reliquary {
namespace {

std::vector<FileMark> marksOf(const Workspace& workspace, ContainerId id)
{
    std::vector<FileMark> marks;
    for (const KnownFile& file : workspace.snapshot()->base(id).files()) {
        FileMark& mark = marks.emplace_back(FileMark{file.path});
        if (const std::optional<FileStamp>& stamp = workspace.lastSeen(file.path)) {
            mark.size = stamp->size;
            mark.modified = stamp->modified;
            if (const std::optional<Fingerprint> content = learnContent(file.path, *stamp)) {
                mark.checksum = content->checksum;
            }
        }
    }
    return marks;
}

std::vector<FileMark> overriddenFilesOf(const Workspace& workspace)
{
    std::vector<FileMark> marks;
    const std::optional<Path>& patch = workspace.catalog().patch;
    for (std::size_t index = 0; patch && index < workspace.snapshot()->containerCount(); ++index) {
        if (const Container* container = &workspace.snapshot()->base(ContainerId{index});
            dynamic_cast<const WatchedFiles*>(container) != nullptr ||
            dynamic_cast<const SideFile*>(container) != nullptr) {
            continue;
        }
        std::ranges::copy_if(marksOf(workspace, ContainerId{index}), std::back_inserter(marks),
                             [&](const FileMark& mark) { return mark.path != patch; });
    }
    return marks;
}

std::vector<UnsavedEntry> unsavedEntriesOf(const Container& container, const Overlay& overlay)
{
    Changes saved;
    Changes before;
    Changes after;
    for (const auto& [key, entry] : overlay.changes()) {
        const Overlay::Slot& slot = *overlay.find(key);
        saved[key] = slot.saved;
        if (slot.isModified) {
            before[key] = slot.saved;
            after[key] = entry;
        }
    }
    before = container.rekeyed(before, saved);
    return mapped(container.rekeyed(after, saved), [&](const auto& each) {
        return UnsavedEntry{each.first, entryChecksumOf(before[each.first]), each.second};
    });
}

/// The container's present marks, of those files only that it had then. It may have gained others, such as a
/// second form that takes the same edits.
std::vector<FileMark> marksAmong(const std::vector<FileMark>& then, const Workspace& workspace,
                                 ContainerId id)
{
    std::vector<FileMark> now = marksOf(workspace, id);
    std::erase_if(
        now, [&](const FileMark& mark) { return std::ranges::count(then, mark.path, &FileMark::path) == 0; });
    return now;
}

ContainerId findContainer(const Workspace& workspace, const std::vector<FileMark>& files)
{
    if (const auto made = newFilesContainerOf(*workspace.snapshot()); made && files.empty()) {
        return *made;
    }
    for (std::size_t index = 0; index < workspace.snapshot()->containerCount() && !files.empty(); ++index) {
        const ContainerId id{index};
        const std::vector<KnownFile> now = workspace.snapshot()->base(id).files();
        if (!now.empty() && now.front().path == files.front().path &&
            std::ranges::equal(marksAmong(files, workspace, id), files, {}, &FileMark::path,
                               &FileMark::path)) {
            return id;
        }
    }
    throw Failure({.file = files.empty() ? "" : toUtf8(files.front().path),
                   .cause = "is no longer among the files that open here"});
}

bool isSameContent(const FileMark& then, const FileMark& now)
{
    return then.path == now.path && then.size == now.size &&
           (then.checksum && now.checksum ? then.checksum == now.checksum : then.modified == now.modified);
}

void requireSame(const std::vector<FileMark>& then, const std::vector<FileMark>& now)
{
    if (const auto [old, fresh] = std::ranges::mismatch(then, now, isSameContent);
        old != then.end() || fresh != now.end()) {
        throw Failure({.file = toUtf8(old != then.end() ? old->path : fresh->path),
                       .cause = "has changed since the edits were made"});
    }
}

/// Overrides are found again by their ids, so other plugins may have come, gone or changed places.
void requireSameOverridden(const std::vector<FileMark>& then, const std::vector<FileMark>& now)
{
    for (const FileMark& old : then) {
        if (const auto fresh = std::ranges::find(now, old.path, &FileMark::path); fresh != now.end()) {
            requireSame({old}, {*fresh});
        }
    }
}

} // namespace

UnsavedEdits unsavedEditsOf(const Workspace& workspace, const OpenOptions& options)
{
    const SharedSnapshot snapshot = workspace.snapshot();
    UnsavedEdits edits{workspace.catalog().path, options, {}, overriddenFilesOf(workspace)};
    for (std::size_t index = 0; index < snapshot->containerCount(); ++index) {
        if (const ContainerId id{index}; snapshot->overlay(id).isModified()) {
            edits.containers.push_back(
                {marksOf(workspace, id), unsavedEntriesOf(snapshot->base(id), snapshot->overlay(id))});
        }
    }
    return edits;
}

Result<Edit> reapply(const UnsavedEdits& edits, const Workspace& workspace, Sameness required)
{
    return guarded([&] {
        Draft draft(*workspace.snapshot());
        std::optional<Error> clash;
        for (const UnsavedContainer& container : edits.containers) {
            const ContainerId id = findContainer(workspace, container.files);
            for (const auto& [key, savedChecksum, entry] :
                 relocated(container.entries, draft.snapshot().base(id))) {
                const std::optional<Entry> present = draft.snapshot().read({id, key});
                // An entry that is gone may only have moved, where keys are positions.
                const bool isDone = present == entry && entry;
                if (!clash && !isDone && entryChecksumOf(present) != savedChecksum) {
                    clash = Error{.file = draft.snapshot().base(id).name(),
                                  .cause = "has changed in an entry that was edited here too"};
                }
                draft.put({id, key}, entry);
            }
        }
        Edit edit = draft.finish("Restore unsaved edits");
        if (edit.empty() && (!clash || required == Sameness::Files)) {
            return edit;
        }
        if (required == Sameness::Files) {
            for (const UnsavedContainer& container : edits.containers) {
                requireSame(container.files, marksAmong(container.files, workspace,
                                                        findContainer(workspace, container.files)));
            }
        }
        requireSameOverridden(edits.overridden, overriddenFilesOf(workspace));
        if (clash) {
            throw Failure(*clash);
        }
        return edit;
    });
}

Edit revertingAll(const Snapshot& snapshot)
{
    Edit edit{"Revert everything", {}};
    for (std::size_t index = 0; index < snapshot.containerCount(); ++index) {
        const ContainerId id{index};
        for (const auto& [key, entry] : snapshot.overlay(id).changes()) {
            if (const Overlay::Slot& slot = *snapshot.overlay(id).find(key); slot.isModified) {
                edit.changes.push_back({{id, key}, entry, slot.saved});
            }
        }
    }
    return edit;
}

} // namespace reliquary
