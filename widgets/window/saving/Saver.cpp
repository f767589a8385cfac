#include "widgets/window/saving/Saver.h"

#include "core/operations/files/SaveCopy.h"
#include "widgets/editors/FileChoices.h"
#include "widgets/support/Convert.h"
#include "widgets/support/Messages.h"
#include "widgets/support/Typing.h"
#include "widgets/window/Session.h"
#include "widgets/window/saving/SaveRemarks.h"

#include <QPointer>
#include <QTimer>

namespace reliquary {

Saver::Saver(Session& session, QWidget* window) : QObject(&session), m_session(session), m_window(window) {}

void Saver::save(Document& document, const std::function<void(bool)>& next)
{
    commitTyping();
    const SaveRemarks remarks;
    document.save(remarks.collectedFrom(Settings().saveOptions()),
                  [this, next, remarks, &document](const Result<std::vector<Path>>& written) {
                      if (written) {
                          Q_EMIT document.reported(written->empty()
                                                       ? tr("There was nothing to save.")
                                                       : tr("Saved %1").arg(fileNamesOf(*written)));
                      } else {
                          offerWaysOut(document, written.error());
                      }
                      remarks.show(m_window, &document, [next, isSaved = written.has_value()] {
                          if (next) {
                              next(isSaved);
                          }
                      });
                  });
}

void Saver::offerWaysOut(Document& document, const Error& error)
{
    if (error.kind == ErrorKind::Cancelled) {
        Q_EMIT document.reported(tr("The save was canceled. Your edits are still here."));
        return;
    }
    QMessageBox* box = makeFailureBox(m_window, tr("The save failed. Your edits are still here."), error);
    addChoice(*box, tr("Save &As…"), QMessageBox::ActionRole, &document,
              [this, &document] { saveAs(document); });
    addChoice(*box, tr("Save a &Copy…"), QMessageBox::ActionRole, &document,
              [this, &document] { saveCopy(document); });
    if (document.isOutdated()) {
        addChoice(*box, tr("&Reload and Keep My Edits"), QMessageBox::ActionRole, &document,
                  [this, &document] { m_session.reloadKeepingEdits(document); });
    }
    box->open();
}

void Saver::saveAs(Document& document)
{
    commitTyping();
    const QPointer open(&document);
    const std::optional<Path> file = soleFileOf(document.workspace());
    const std::optional<Path> target = file ? chooseNewName(m_window, tr("Save As"), *file)
                                            : chooseGameFolder(m_window, tr("Save All the Files In"));
    if (target && open) {
        saveAsTo(document, *target);
    }
}

void Saver::saveAsTo(Document& document, const Path& target)
{
    if (const Document* other = m_session.documentAt(target); other != nullptr && other != &document) {
        showFailure(m_window, tr("Nothing was saved."),
                    {.file = toUtf8(target), .cause = "is open here; close it first"});
        return;
    }
    struct Written {
        Successor successor;
        Revision revision = 0;
    };
    const auto written = std::make_shared<Written>();
    const SaveRemarks remarks;
    const auto work = [written, opened = document.options(), target,
                       options = remarks.collectedFrom(Settings().saveOptions())](const Workspace& workspace,
                                                                                  Job& job) {
        *written = {take(reliquary::saveAs(workspace, opened, target, reportingTo(job, options))),
                    workspace.snapshot()->revision()};
    };
    document.runInTurn(
        tr("Saving"), work, [this, &document, target, written, remarks](const Result<void>& saved) {
            if (!saved) {
                showFailure(m_window, tr("The save failed. Your edits are still here."), saved.error());
                return;
            }
            Q_EMIT document.reported(tr("Saved as %1").arg(pathToQt(target)));
            remarks.show(m_window, this, [] {});
            m_session.switchTo(
                document, written->successor.path, written->successor.options, written->revision,
                [this, target] {
                    showFailure(
                        m_window,
                        tr("You went on editing during the save, so the window stays with the old files."),
                        {.file = toUtf8(target), .cause = "lacks the latest edits"});
                });
        });
}

void Saver::saveCopy(Document& document)
{
    commitTyping();
    const QPointer open(&document);
    const std::optional<Path> folder = chooseGameFolder(m_window, tr("Save a Copy of the Changed Files In"));
    if (folder && open) {
        saveCopyTo(document, *folder);
    }
}

void Saver::saveCopyTo(Document& document, const Path& folder)
{
    document.saveCopy(folder, [this, &document, folder](const Result<void>& saved) {
        saved ? Q_EMIT document.reported(tr("Saved a copy in %1").arg(pathToQt(folder)))
              : showFailure(m_window, tr("No copy was saved."), saved.error());
    });
}

void Saver::confirmLeaving(QList<Document*> documents, const std::function<void(bool)>& next,
                           const QHash<Document*, Revision>& givenUp)
{
    if (isWindowHeld()) {
        QTimer::singleShot(std::chrono::milliseconds(20), this,
                           [=, this] { confirmLeaving(documents, next, givenUp); });
        return;
    }
    // The window stays usable while work is waited for, so one may have been closed meanwhile.
    documents.removeIf([this](Document* each) { return !m_session.documents().contains(each); });
    const auto goOn = [this, documents, next, givenUp](bool confirmed) {
        confirmed ? confirmLeaving(documents, next, givenUp) : next(false);
    };
    for (Document* document : std::as_const(documents)) {
        if (document->history().isActive() && hasUncommittedTyping()) {
            commitTyping();
            if (document->isBusy()) {
                // If the text is refused, the user must get to see why.
                document->afterPendingWork([document, goOn] { goOn(!document->wasLastEditRefused()); });
                return;
            }
        }
        if (document->isBusy()) {
            document->afterPendingWork([goOn] { goOn(true); });
            return;
        }
        const Revision revision = document->snapshot()->revision();
        if (!document->isModified() || givenUp.value(document) == revision) {
            continue;
        }
        QMessageBox* question = makeMessageBox(
            m_window, QMessageBox::Question,
            tr("Save the changes to %1?\n\n%2 · %3")
                .arg(document->changedFiles(), toQt(document->catalog().game), document->title()),
            QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
        question->setDefaultButton(QMessageBox::Save);
        QHash<Document*, Revision> withThis = givenUp;
        withThis[document] = revision;
        connect(question, &QDialog::finished, document, [=, this](int answer) {
            if (answer == QMessageBox::Discard) {
                confirmLeaving(documents, next, withThis);
            } else {
                answer == QMessageBox::Save ? save(*document, goOn) : next(false);
            }
        });
        question->open();
        return;
    }
    next(true);
}

} // namespace reliquary
