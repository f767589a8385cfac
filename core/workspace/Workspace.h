#pragma once

#include "core/workspace/Catalog.h"

namespace reliquary {

class Job;

/// The options, with their progress and canceling handed to the job, which must outlive them.
SaveOptions reportingTo(Job& job, SaveOptions options);

/// One save. It holds all that it needs, so that it can run on a worker while the workspace is edited.
class SaveTask {
public:
    void run(const SaveOptions& options);

private:
    friend class Workspace;

    SharedSnapshot m_snapshot;
    std::vector<KnownFile> m_editedFiles;
    std::map<Path, std::optional<FileStamp>> m_stamps;
    std::map<ContainerId, std::shared_ptr<const Container>> m_reopened;
    Result<std::vector<Path>> m_outcome;
};

/// An open game folder or file, and its unsaved edits. One thread owns it; others get snapshots, or a copy.
class Workspace {
public:
    explicit Workspace(Catalog catalog);

    const Catalog& catalog() const { return m_catalog; }
    const std::vector<std::shared_ptr<const Collection>>& collections() const
    {
        return m_catalog.collections;
    }
    /// The error lists the valid names.
    Result<std::shared_ptr<const Collection>> collection(std::string_view name) const;
    const ReferenceIndex& references() const { return *m_catalog.references; }

    /// Each in the state in which it was last read or saved.
    std::vector<KnownFile> files() const;
    /// Those of the containers that have unsaved edits. A save need not write them all.
    std::vector<KnownFile> editedFiles() const;
    const std::optional<FileStamp>& lastSeen(const Path& file) const { return m_stamps.at(file); }
    /// Where saves go, and so where backups are. This asks the disk, to follow symbolic links.
    std::vector<Path> folders() const;

    SharedSnapshot snapshot() const { return m_snapshot; }
    bool isModified() const { return m_snapshot->isModified(); }

    void apply(const Edit& edit);
    void revert(const Edit& edit);

    /// Returns the files written. After a failure the files and the edits are as they were.
    Result<std::vector<Path>> save(const SaveOptions& options = {});
    /// `save` in three steps: begin, SaveTask::run on any thread, finish. One save at a time.
    SaveTask beginSave() const;
    Result<std::vector<Path>> finishSave(const SaveTask& task);

private:
    Catalog m_catalog;
    SharedSnapshot m_snapshot;
    std::map<Path, std::optional<FileStamp>> m_stamps;
};

} // namespace reliquary
