#include "tests/core/support/SaveTrial.h"

namespace reliquary::test {

Running::Running(const Texts& words, const Path& folder, const Preparation& prepare)
{
    QStringList arguments;
    std::ranges::transform(words, std::back_inserter(arguments), &QString::fromStdString);
    m_process.setWorkingDirectory(QString::fromStdString(toUtf8(folder)));
    if (prepare) {
        prepare(m_process);
    }
    m_process.start(QStringLiteral(RELIQUARY_CLI), arguments);
    m_process.waitForStarted();
}

void Running::waitUntilThereIs(const Path& file)
{
    std::error_code missing;
    while (m_process.state() != QProcess::NotRunning && !std::filesystem::exists(file, missing)) {
        m_process.waitForFinished(1);
    }
}

int Running::status()
{
    m_process.waitForFinished(120'000);
    errors += m_process.readAllStandardError().toStdString();
    return m_process.exitStatus() == QProcess::NormalExit ? m_process.exitCode() : -1;
}

Trial::Trial(const SaveCase& saving, const std::function<void(const Scratch&)>& adjust) : m_case(saving)
{
    saving.setUp(m_original);
    if (adjust) {
        adjust(m_original);
    }
    before = stateOf(m_original.path());
    const Scratch saved = copy();
    Running undisturbed(saving.command(), saved.path());
    EXPECT_EQ(undisturbed.status(), 0) << undisturbed.errors;
    after = stateOf(saved.path());
    EXPECT_NE(before, after);
}

Scratch Trial::copy() const
{
    Scratch folder;
    for (const auto& [name, content] : before) {
        folder.copy(m_original / name);
    }
    return folder;
}

FolderState Trial::stateAfterOpening(const Scratch& folder) const
{
    m_case.open(folder);
    const Backups backups(folder.path());
    for (const Backup& backup : backups.all()) {
        EXPECT_EQ(std::hash<std::string_view>()(asText(bytesOf(backups.pathOf(backup)))),
                  before.at(backup.file));
    }
    FolderState state = stateOf(folder.path());
    for (const auto& [file, content] : before) {
        EXPECT_TRUE(state.at(file) == content || std::ranges::count(backups.all(), file, &Backup::file) == 1)
            << file << " was replaced without a backup";
    }
    return state;
}

} // namespace reliquary::test
