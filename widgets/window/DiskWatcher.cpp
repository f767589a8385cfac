#include "widgets/window/DiskWatcher.h"

#include "widgets/support/Convert.h"
#include "widgets/support/Messages.h"
#include "widgets/support/Typing.h"
#include "widgets/window/Saver.h"
#include "widgets/window/Session.h"

#include <QApplication>
#include <QPushButton>

namespace reliquary {

DiskWatcher::DiskWatcher(Document& document, Session& session, QWidget* window)
    : QObject(&document), m_document(document), m_session(session), m_window(window)
{
    m_quiet.setSingleShot(true);
    m_quiet.setInterval(std::chrono::milliseconds(500));
    connect(&m_quiet, &QTimer::timeout, this, &DiskWatcher::look);
    for (const auto signal : {&QFileSystemWatcher::fileChanged, &QFileSystemWatcher::directoryChanged}) {
        connect(&m_watcher, signal, this, [this] {
            m_needsWatches = true;
            m_quiet.start();
        });
    }
    // Network drives announce nothing, but the user comes back from the other program.
    connect(qApp, &QApplication::applicationStateChanged, &m_quiet, qOverload<>(&QTimer::start));
    m_quiet.start();
}

void DiskWatcher::watch()
{
    // Systems ration their watches. The folders still tell of the other files being replaced.
    constexpr qsizetype mostWatches = 200;
    QSet<QString> wanted;
    for (const KnownFile& file : m_document.workspace().files()) {
        wanted.insert(pathToQt(file.path.parent_path()));
        if (file.stamp && wanted.size() < mostWatches) {
            wanted.insert(pathToQt(file.path));
        }
    }
    // A watch follows its file into the backups when a save replaces it.
    if (const QStringList watched = m_watcher.files() + m_watcher.directories(); !watched.isEmpty()) {
        m_watcher.removePaths(watched);
    }
    if (!wanted.isEmpty()) {
        m_watcher.addPaths(wanted.values());
    }
}

void DiskWatcher::look()
{
    if (std::exchange(m_needsWatches, false)) {
        watch();
    }
    m_document.lookAtFiles([this](const std::vector<Path>& changed) { react(changed); });
}

void DiskWatcher::react(const std::vector<Path>& changed)
{
    if (changed.empty() || !m_session.documents().contains(&m_document)) {
        m_askedAbout.clear();
        return;
    }
    if (isUserInMidAction() || m_document.isBusy()) {
        m_quiet.start();
    } else if (!m_document.isModified()) {
        Q_EMIT m_document.reported(tr("Changed on disk, and being reloaded: %1").arg(fileNamesOf(changed)));
        m_session.reloadUnedited(m_document);
    } else if (std::exchange(m_askedAbout, changed) != changed) {
        ask(changed);
    }
}

void DiskWatcher::ask(const std::vector<Path>& changed)
{
    QMessageBox* box = makeMessageBox(
        m_window, QMessageBox::Warning,
        tr("Another program has changed %1, and you have unsaved edits in %2.\n\nSaving will not "
           "overwrite its changes. "
           "Your edits can be kept as long as it changed other entries than you did.")
            .arg(fileNamesOf(changed), m_document.title()),
        QMessageBox::NoButton);
    box->setDefaultButton(addChoice(*box, tr("&Reload and Keep My Edits"), QMessageBox::AcceptRole, this,
                                    [this] { m_session.reloadKeepingEdits(m_document); }));
    addChoice(*box, tr("&Discard My Edits"), QMessageBox::DestructiveRole, this, [this] {
        m_session.switchTo(m_document, m_document.catalog().path, m_document.options(),
                           m_document.snapshot()->revision(),
                           [this] { m_session.reopen(m_document, m_document.options()); });
    });
    addChoice(*box, tr("Save &As…"), QMessageBox::ActionRole, this,
              [this] { m_session.saver().saveAs(m_document); });
    box->addButton(tr("&Later"), QMessageBox::RejectRole);
    box->open();
}

} // namespace reliquary
