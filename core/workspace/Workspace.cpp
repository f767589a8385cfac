#include "core/workspace/Workspace.h"

#include "core/bytes/Lists.h"
#include "core/bytes/Spelling.h"
#include "core/bytes/Text.h"
#include "core/containers/Job.h"
#include "core/containers/PlannedSave.h"
#include "core/storage/Folder.h"

#include <set>

namespace reliquary {
namespace {

/// Names are found without regard to case, so of two that differ in nothing else only one can be opened.
void warnOfTwins(const std::vector<KnownFile>& files, Catalog& catalog)
{
    std::set<Path> used;
    for (const KnownFile& file : files) {
        used.insert(file.path);
        if (file.path.parent_path().parent_path() == catalog.path) {
            used.insert(file.path.parent_path());
        }
    }
    std::map<Path, Folder> folders;
    for (const Path& path : used) {
        const Folder& folder = folders.try_emplace(path.parent_path(), path.parent_path()).first->second;
        for (const Path& twin : folder.twinsOf(fileNameOf(path))) {
            if (!used.contains(twin)) {
                catalog.warn("",
                             {"case-twins",
                              fmt::format("{} is used and {} is not: their names differ only in case, and "
                                          "the game may read either. Rename or remove one",
                                          toUtf8(path), fileNameOf(twin))});
            }
        }
    }
}

} // namespace

SaveOptions reportingTo(Job& job, SaveOptions options)
{
    options.progress = std::bind_front(&Job::report, &job);
    return options;
}

void SaveTask::run(const SaveOptions& options)
{
    m_outcome = guarded([&] {
        std::ranges::for_each(m_editedFiles, requireUnchanged);
        PlannedSave plan(*m_snapshot);
        for (FileWrite& write : plan.writes()) {
            // A file that is not known is a new one, and must not be there.
            const auto known = m_stamps.find(write.target.path);
            write.target.stamp = known != m_stamps.end() ? known->second : std::nullopt;
        }
        saveFiles(plan.writes(), options);
        for (const FileWrite& write : plan.writes()) {
            m_stamps[write.target.path] = write.target.stamp;
        }
        m_reopened = plan.reopen();
        return plan.targets();
    });
}

Workspace::Workspace(Catalog catalog)
    : m_catalog(std::move(catalog)), m_snapshot(std::make_shared<Snapshot>(m_catalog.containers))
{
    for (const auto& container : std::exchange(m_catalog.containers, {})) {
        for (const KnownFile& file : container->files()) {
            m_stamps[file.path] = file.stamp;
        }
    }
    warnOfTwins(files(), m_catalog);
    m_catalog.references->lookIn(m_catalog.collections);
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
    return tl::unexpected(
        Error{.file = toUtf8(m_catalog.path),
              .cause = fmt::format("there is no collection \"{}\"; the collections are {}{}", name,
                                   join(valid, ", "), didYouMean(name, valid))});
}

std::vector<KnownFile> Workspace::files() const
{
    return mapped(m_stamps, [](const auto& each) { return KnownFile{each.first, each.second}; });
}

std::vector<KnownFile> Workspace::editedFiles() const
{
    std::vector<KnownFile> edited;
    for (std::size_t index = 0; index < m_snapshot->containerCount(); ++index) {
        if (const ContainerId id{index}; m_snapshot->overlay(id).isModified()) {
            for (const KnownFile& file : m_snapshot->base(id).files()) {
                edited.push_back({file.path, lastSeen(file.path)});
            }
        }
    }
    return edited;
}

std::vector<Path> Workspace::folders() const
{
    std::set<Path> found;
    for (const auto& [path, stamp] : m_stamps) {
        found.insert(
            (isLink(path) ? guarded(std::bind_front(followLinks, path)).value_or(path) : path).parent_path());
    }
    return {found.begin(), found.end()};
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
    const auto reversed = [](const Change& change) {
        return Change{change.address, change.after, change.before};
    };
    apply({edit.label, mapped(edit.changes, reversed)});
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
    task.m_editedFiles = editedFiles();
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
