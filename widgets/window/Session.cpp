#include "widgets/window/Session.h"

#include "core/games/Registry.h"
#include "core/operations/SaveCopy.h"
#include "core/sample/Sample.h"
#include "widgets/support/Convert.h"
#include "widgets/support/Typing.h"

#include <QApplication>
#include <QFileDialog>
#include <QMessageBox>
#include <QPointer>
#include <QPushButton>
#include <QStandardPaths>

namespace reliquary {
namespace {

struct Opened {
    Workspace workspace;
    OpenOptions options;
    /// Why the remembered options could not be used.
    std::optional<Error> setback;
};

Path sampleFolder()
{
    return toPath(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation)) / "sample";
}

std::vector<Opened> openAll(const Path& path, bool isSample)
{
    // The sample stays as the user left it.
    if (isSample && workspacePathsAt(path).front() == path) {
        take(writeSample(path));
    }
    std::vector<Opened> opened;
    for (const Path& each : workspacePathsAt(path)) {
        const OpenOptions usual{.protectsMasters = true};
        Workspace plain = take(openWorkspace(each, usual));
        const OpenOptions remembered = Settings().optionsFor(plain.catalog().path);
        if (remembered == usual) {
            opened.push_back({std::move(plain), usual});
            continue;
        }
        Result<Workspace> adjusted = openWorkspace(each, remembered);
        opened.push_back(adjusted ? Opened{std::move(*adjusted), remembered}
                                  : Opened{std::move(plain), usual, adjusted.error()});
    }
    return opened;
}

/// Games share names such as "animations", so the entry decides.
const Opened& bestFor(const std::vector<Opened>& opened, const Destination& tab)
{
    return *std::ranges::max_element(opened, {}, [&](const Opened& each) {
        const auto collection = each.workspace.collection(tab.collection.toStdString());
        return std::pair(collection.has_value(),
                         collection &&
                             (*collection)->resolve(*each.workspace.snapshot(), tab.id.toStdString()));
    });
}

QMessageBox* makeMessageBox(QWidget* parent, QMessageBox::Icon icon, const QString& text,
                            QMessageBox::StandardButtons buttons)
{
    auto* box = new QMessageBox(icon, QApplication::applicationDisplayName(), {}, buttons, parent);
    box->setTextFormat(Qt::PlainText);
    box->setText(text);
    box->setAttribute(Qt::WA_DeleteOnClose);
    return box;
}

} // namespace

Session::Session(QWidget* window) : QObject(window), m_window(window)
{
    connect(this, &Session::jobStarted, this,
            [this](const QString& /*title*/, const std::weak_ptr<Job>& job) {
                std::erase_if(m_jobs, std::mem_fn(&std::weak_ptr<Job>::expired));
                m_jobs.push_back(job);
            });
}

bool Session::hasUnsavedWork() const
{
    return hasUncommittedTyping() || std::ranges::any_of(m_documents, [](const Document* document) {
               return document->isModified() || document->isBusy();
           });
}

void Session::cancelJobs()
{
    for (const std::weak_ptr<Job>& watched : m_jobs) {
        if (const auto job = watched.lock()) {
            job->cancel();
        }
    }
}

void Session::open(const OpenPlace& place)
{
    enqueue({place, Occasion::Asked});
}

void Session::restore(const OpenPlace& place)
{
    enqueue({place, Occasion::Restored});
}

void Session::openSample(const std::vector<Destination>& tabs)
{
    const Destination village{QStringLiteral("map0"), QStringLiteral("128,128")};
    enqueue({{sampleFolder(), tabs.empty() ? std::vector{village} : tabs}, Occasion::Sample});
}

void Session::enqueue(Opening opening)
{
    m_openings.push_back(std::move(opening));
    if (m_openings.size() == 1) {
        openNext();
    }
}

void Session::openNext()
{
    const Opening opening = m_openings.front();
    const auto job = std::make_shared<Job>();
    Q_EMIT jobStarted(tr("Opening"), job);
    const auto work = [opening, job] {
        std::vector<Opened> opened = openAll(opening.place.path, opening.occasion == Occasion::Sample);
        job->checkpoint();
        return opened;
    };
    runInBackground(this, work, [this, opening, job](Result<std::vector<Opened>> opened) {
        if (opened) {
            std::vector<Destination> tabs = opening.place.tabs;
            const Opened* toShow = tabs.empty() ? &opened->front() : &bestFor(*opened, tabs.front());
            Settings().addRecentPlace(opened->size() == 1 ? toShow->workspace.catalog().path
                                                          : std::filesystem::absolute(opening.place.path));
            if (tabs.empty() && opening.occasion != Occasion::Restored) {
                tabs.push_back({toQt(toShow->workspace.collections().front()->info().name), {}});
            }
            for (Opened& each : *opened) {
                if (each.setback) {
                    showFailure(tr("The patch or the sizes that you chose last time could not be used. Look "
                                   "where changes go before you edit."),
                                *each.setback);
                }
                adopt(std::move(each.workspace), each.options,
                      &each == toShow ? tabs : std::vector<Destination>());
            }
        } else if (opening.occasion == Occasion::Restored) {
            Q_EMIT reported(toQt(opened.error()));
        } else if (!job->isCancelled()) {
            showFailure(tr("This could not be opened."), opened.error());
        }
        m_openings.pop_front();
        if (!m_openings.empty()) {
            openNext();
        }
    });
}

void Session::adopt(Workspace workspace, const OpenOptions& options, const std::vector<Destination>& tabs)
{
    const auto known = std::ranges::find(m_documents, workspace.catalog().path,
                                         [](const Document* each) { return each->catalog().path; });
    Document* document = known != m_documents.end() ? *known : nullptr;
    if (document == nullptr) {
        document = new Document(std::move(workspace), options, this);
        m_documents.append(document);
        m_histories.addStack(&document->history());
        connect(document, &Document::jobStarted, this, &Session::jobStarted);
        connect(document, &Document::reported, this, &Session::reported);
        Q_EMIT added(document);
    }
    Q_EMIT showRequested(document, tabs);
}

void Session::reopen(Document& document, const OpenOptions& options, const std::vector<Destination>& tabs)
{
    confirmLeaving({&document}, [this, old = QPointer(&document), options, tabs](bool confirmed) {
        if (!confirmed || !old) {
            return;
        }
        const Revision confirmedAt = old->snapshot()->revision();
        const auto work = [path = old->catalog().path, options, job = old->startJob(tr("Opening"))] {
            return take(openWorkspace(path, options));
        };
        runInBackground(this, work, [this, old, options, tabs, confirmedAt](Result<Workspace> workspace) {
            if (!workspace) {
                showFailure(tr("The files could not be opened that way, so nothing has changed."),
                            workspace.error());
            } else if (old && (old->isBusy() || old->snapshot()->revision() != confirmedAt)) {
                reopen(*old, options, tabs);
            } else if (old) {
                Settings().setOptionsFor(old->catalog().path, options);
                discard(*old);
                adopt(std::move(*workspace), options, tabs);
            }
        });
    });
}

void Session::save(Document& document, const Continuation& next)
{
    commitTyping();
    const SaveOptions options{.backupLimit = static_cast<std::uint64_t>(Settings().backupLimitMiB()) << 20U};
    document.save(options, [this, next, &document](const Result<std::vector<Path>>& written) {
        if (written) {
            QStringList names;
            std::ranges::transform(*written, std::back_inserter(names),
                                   [](const Path& file) { return pathToQt(file.filename()); });
            Q_EMIT reported(names.isEmpty() ? tr("There was nothing to save.")
                                            : tr("Saved %1").arg(names.join(QStringLiteral(", "))));
        } else {
            QMessageBox* box = makeMessageBox(
                m_window, QMessageBox::Warning,
                tr("The save failed. Your edits are still here.\n\n%1").arg(toQt(written.error())),
                QMessageBox::Ok);
            connect(
                box->addButton(tr("Save a Copy…"), QMessageBox::ActionRole), &QPushButton::clicked, &document,
                [this, &document] { saveCopy(document); }, Qt::QueuedConnection);
            box->open();
        }
        if (next) {
            next(written.has_value());
        }
    });
}

void Session::saveCopy(Document& document)
{
    commitTyping();
    const QPointer open(&document);
    const QString folder =
        QFileDialog::getExistingDirectory(m_window, tr("Save a Copy of the Changed Files In"));
    if (folder.isEmpty() || !open) {
        return;
    }
    document.afterPendingWork([this, &document, folder] {
        const auto work = [snapshot = document.snapshot(), target = toPath(folder),
                           job = document.startJob(tr("Saving"))] {
            return take(reliquary::saveCopy(*snapshot, target));
        };
        runInBackground(this, work, [this, folder](const Result<std::vector<Path>>& written) {
            if (written) {
                Q_EMIT reported(written->empty() ? tr("There was nothing to save.")
                                                 : tr("Saved a copy in %1").arg(folder));
            } else {
                showFailure(tr("The copy could not be saved."), written.error());
            }
        });
    });
}

void Session::close(Document& document)
{
    confirmLeaving({&document}, [this, closing = QPointer(&document)](bool confirmed) {
        if (confirmed && closing) {
            discard(*closing);
        }
    });
}

void Session::discard(Document& document)
{
    if (m_documents.removeOne(&document)) {
        Q_EMIT aboutToClose(&document);
        m_histories.removeStack(&document.history());
        document.deleteLater();
    }
}

void Session::confirmLeaving(QList<Document*> documents, const Continuation& next)
{
    // The window stays usable while work is waited for, so one may have been closed meanwhile.
    documents.removeIf([this](Document* each) { return !m_documents.contains(each); });
    if (documents.isEmpty()) {
        next(true);
        return;
    }
    const auto current =
        std::ranges::find_if(m_documents, [](Document* each) { return each->history().isActive(); });
    if (hasUncommittedTyping() && current != m_documents.end()) {
        Document* typedInto = *current;
        commitTyping();
        // If the text is refused, the user must get to see why.
        typedInto->afterPendingWork(
            [this, typedInto, before = typedInto->snapshot()->revision(), documents, next] {
                typedInto->snapshot()->revision() != before ? confirmLeaving(documents, next) : next(false);
            });
        return;
    }
    Document* document = documents.takeFirst();
    const Continuation goOn = [this, documents, next](bool confirmed) {
        confirmed ? confirmLeaving(documents, next) : next(false);
    };
    document->afterPendingWork([this, document, goOn] {
        if (!document->isModified()) {
            goOn(true);
            return;
        }
        QMessageBox* question = makeMessageBox(
            m_window, QMessageBox::Question,
            tr("Save the changes to %1 (%2)?").arg(document->title(), toQt(document->catalog().game)),
            QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
        question->setDefaultButton(QMessageBox::Save);
        connect(question, &QDialog::finished, document, [this, document, goOn](int answer) {
            answer == QMessageBox::Save ? save(*document, goOn) : goOn(answer == QMessageBox::Discard);
        });
        question->open();
    });
}

void Session::showFailure(const QString& summary, const Error& error)
{
    makeMessageBox(m_window, QMessageBox::Warning, summary + QStringLiteral("\n\n") + toQt(error),
                   QMessageBox::Ok)
        ->open();
}

} // namespace reliquary
