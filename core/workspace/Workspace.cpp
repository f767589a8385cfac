#include "core/workspace/Workspace.h"

#include "core/bytes/Text.h"

namespace reliquary {

void SaveTask::run(const SaveOptions& options)
{
    std::map<ContainerId, Changes> changes;
    std::map<ContainerId, SavePlan> plans;
    std::vector<FileWrite> writes;
    m_outcome = guarded([&] {
        std::vector<Path> written;
        for (std::size_t index = 0; index < m_snapshot->containerCount(); ++index) {
            const ContainerId id{index};
            if (!m_snapshot->overlay(id).isModified()) {
                continue;
            }
            changes[id] = m_snapshot->overlay(id).changes();
            plans[id] = m_snapshot->base(id).planSave(changes[id]);
            for (FileWrite& write : plans[id].writes) {
                write.target.stamp = m_stamps.at(write.target.path);
                written.push_back(write.target.path);
                writes.push_back(std::move(write));
            }
        }
        saveFiles(writes, options);
        for (const auto& [id, plan] : plans) {
            // The old container still gives the right entries if the new files cannot be opened.
            m_reopened[id] = plan.reopen ? guarded(plan.reopen).value_or(nullptr) : nullptr;
        }
        return written;
    });
    for (const FileWrite& write : writes) {
        m_stamps[write.target.path] = write.target.stamp;
    }
}

Workspace::Workspace(Catalog catalog)
    : m_catalog(std::move(catalog)), m_snapshot(std::make_shared<Snapshot>(m_catalog.containers))
{
    for (const auto& container : std::exchange(m_catalog.containers, {})) {
        for (const KnownFile& file : container->files()) {
            m_stamps[file.path] = file.stamp;
        }
    }
}

Result<std::shared_ptr<const Collection>> Workspace::collection(std::string_view name) const
{
    std::vector<std::string> valid;
    for (const auto& each : collections()) {
        if (equalFolded(each->info().name, name)) {
            return each;
        }
        valid.push_back(each->info().name);
    }
    for (const Problem& problem : m_catalog.problems) {
        if (equalFolded(problem.collection, name)) {
            return tl::unexpected(Error{.cause = problem.message});
        }
    }
    return tl::unexpected(Error{.file = toUtf8(m_catalog.path),
                                .cause = fmt::format("there is no collection \"{}\"; the collections are {}",
                                                     name, join(valid, ", "))});
}

void Workspace::apply(const Edit& edit)
{
    auto next = std::make_shared<Snapshot>(*m_snapshot);
    for (const Change& change : edit.changes) {
        next->set(change.address, change.before, change.after);
    }
    m_snapshot = std::move(next);
}

void Workspace::revert(const Edit& edit)
{
    Edit reverse = edit;
    for (Change& change : reverse.changes) {
        std::swap(change.before, change.after);
    }
    apply(reverse);
}

Result<std::vector<Path>> Workspace::save(const SaveOptions& options)
{
    SaveTask task = beginSave();
    task.run(options);
    return finishSave(task);
}

SaveTask Workspace::beginSave() const
{
    SaveTask task;
    task.m_snapshot = m_snapshot;
    task.m_stamps = m_stamps;
    return task;
}

Result<std::vector<Path>> Workspace::finishSave(const SaveTask& task)
{
    m_stamps = task.m_stamps;
    auto next = std::make_shared<Snapshot>(*m_snapshot);
    for (const auto& [id, reopened] : task.m_reopened) {
        next->markSaved(id, task.m_snapshot->overlay(id), reopened);
    }
    m_snapshot = std::move(next);
    return task.m_outcome;
}

} // namespace reliquary
