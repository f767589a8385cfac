#include "core/operations/SaveCopy.h"

#include <deque>

namespace reliquary {

Result<std::vector<Path>> saveCopy(const Snapshot& snapshot, const Path& folder)
{
    return guarded([&] {
        // The plans refer to these.
        std::deque<Changes> changes;
        std::vector<FileWrite> writes;
        std::vector<Path> written;
        for (std::size_t index = 0; index < snapshot.containerCount(); ++index) {
            const ContainerId id{index};
            if (!snapshot.overlay(id).isModified()) {
                continue;
            }
            SavePlan plan = snapshot.base(id).planSave(changes.emplace_back(snapshot.overlay(id).changes()));
            for (FileWrite& write : plan.writes) {
                write.target = {folder / write.target.path.filename(), {}};
                if (stampOf(write.target.path)) {
                    throw Failure({.file = toUtf8(write.target.path),
                                   .cause = "exists already; choose another folder"});
                }
                written.push_back(write.target.path);
                writes.push_back(std::move(write));
            }
        }
        saveFiles(writes, {});
        return written;
    });
}

} // namespace reliquary
