#pragma once

#include "tests/core/support/SaveCases.h"

#include <QProcess>

namespace reliquary::test {

/// The real command line, started in a folder.
class Running {
public:
    using Preparation = std::function<void(QProcess&)>;

    Running(const Texts& words, const Path& folder, const Preparation& prepare = {});

    /// Returns early if the program ends.
    void waitUntilThereIs(const Path& file);
    void kill() { m_process.kill(); }
    /// -1 if it was killed.
    int status();

    std::string errors;

private:
    QProcess m_process;
};

/// A case's folder before and after an undisturbed save.
class Trial {
public:
    explicit Trial(const SaveCase& saving, const std::function<void(const Scratch&)>& adjust = {});

    Scratch copy() const;
    /// Also expects a sound backup of each file that was replaced.
    FolderState stateAfterOpening(const Scratch& folder) const;

    FolderState before;
    FolderState after;

private:
    const SaveCase& m_case;
    Scratch m_original;
};

} // namespace reliquary::test
