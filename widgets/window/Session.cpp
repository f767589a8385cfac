#include "widgets/window/Session.h"

#include "core/bytes/Lists.h"
#include "core/games/Registry.h"
#include "core/operations/compare/CopyAcross.h"
#include "core/sample/Sample.h"
#include "core/sample/SampleJobs.h"
#include "core/workspace/UnsavedEdits.h"
#include "widgets/support/Convert.h"
#include "widgets/support/Messages.h"
#include "widgets/support/Typing.h"
#include "widgets/window/saving/Saver.h"

#include <QCoreApplication>
#include <QPointer>
#include <QStandardPaths>
#include <QTimer>

namespace reliquary {
namespace {

struct Opened {
    Workspace workspace;
    OpenOptions options;
    /// Why the remembered options could not be used.
    std::optional<Error> setback;
};

/// Each release has its own, since an older one may lack what this one shows, or hold someone's work.
Path sampleFolder()
{
    return toPath(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation)) /
           toPath(QStringLiteral("sample-") + QCoreApplication::applicationVersion());
}

std::vector<Opened> openAll(const Path& path, bool isSample, Job& job)
{
    // The sample stays as the user left it.
    if (const Path sample = sampleFolder(); isSample && workspacePathsAt(sample).front() == sample) {
        take(writeSample(sample));
    }
    std::vector<Opened> opened;
    for (const Path& each : workspacePathsAt(path)) {
        const OpenOptions usual{.protectsMasters = true};
        Workspace plain = take(openWorkspace(each, usual, job));
        const OpenOptions remembered = Settings().optionsFor(plain.catalog().path);
        if (remembered == usual) {
            opened.push_back({std::move(plain), usual});
            continue;
        }
        Result<Workspace> adjusted = openWorkspace(each, remembered, job);
        job.checkpoint();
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

std::function<EditedWorkspace(Job&)> reading(const Path& path, const OpenOptions& options)
{
    return [path, options](Job& job) {
        return EditedWorkspace{take(openWorkspace(path, options, job)), options};
    };
}

} // namespace

Session::Session(QWidget* window) : QObject(window), m_window(window), m_saver(new Saver(*this, window))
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
    std::ranges::for_each(m_jobs, cancelIfAlive);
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
    const Destination showpiece = Destination::parse(toQt(sampleShowpiece));
    enqueue({{sampleFolder(), tabs.empty() ? std::vector{showpiece} : tabs}, Occasion::Sample});
}

void Session::openSampleFor(const SampleJob& job)
{
    enqueue(
        {{sampleFolder() / pathFromUtf8(job.folder), mapped(toQt(job.tabs).split(u' '), Destination::parse)},
         Occasion::Sample});
}

void Session::enqueue(Opening opening)
{
    // A double click asks twice.
    if (!m_openings.empty() && opening.place.tabs.empty() &&
        m_openings.back().place.path == opening.place.path) {
        return;
    }
    m_openings.push_back(std::move(opening));
    if (m_openings.size() == 1) {
        openNext();
    }
}

void Session::openNext()
{
    const Opening opening = m_openings.front();
    const auto job = std::make_shared<Job>();
    Q_EMIT jobStarted(opening.occasion == Occasion::Sample ? tr("Preparing the sample") : tr("Opening"), job);
    const auto work = [opening, job] {
        return openAll(opening.place.path, opening.occasion == Occasion::Sample, *job);
    };
    runInBackground(this, work, [this, opening, job](Result<std::vector<Opened>> opened) {
        if (opened) {
            std::vector<Destination> tabs = opening.place.tabs;
            const Opened* toShow = tabs.empty() ? &opened->front() : &bestFor(*opened, tabs.front());
            Settings().addRecentPlace(opened->size() == 1 ? toShow->workspace.catalog().path
                                                          : absolutePath(opening.place.path));
            if (tabs.empty() && opening.occasion != Occasion::Restored) {
                tabs.push_back({toQt(toShow->workspace.collections().front()->info().name), {}});
            }
            for (Opened& each : *opened) {
                if (each.setback) {
                    showFailure(m_window,
                                tr("The patch or the sizes that you chose last time could not be used. Look "
                                   "where changes go before you edit."),
                                *each.setback);
                }
                adopt(std::move(each.workspace), each.options,
                      &each == toShow ? tabs : std::vector<Destination>());
            }
        } else if (opening.occasion == Occasion::Restored) {
            Q_EMIT reported(toQt(opened.error()));
        } else if (!job->isCancelled()) {
            showFailure(m_window, tr("This could not be opened."), opened.error());
        }
        m_openings.pop_front();
        isOpening() ? openNext() : Q_EMIT openingEnded();
    });
}

Document* Session::documentAt(const Path& path) const
{
    const auto found =
        std::ranges::find(m_documents, path, [](const Document* each) { return each->catalog().path; });
    return found != m_documents.end() ? *found : nullptr;
}

Document& Session::install(EditedWorkspace edited, Document* old)
{
    auto* document = new Document(std::move(edited.workspace), std::move(edited.options), this);
    m_documents.append(document);
    m_histories.addStack(&document->history());
    connect(document, &Document::jobStarted, this, &Session::jobStarted);
    connect(document, &Document::reported, this, &Session::reported);
    Q_EMIT added(document, old);
    document->apply(std::move(edited.edit));
    if (old != nullptr) {
        Q_EMIT replaced(old, document);
        discard(*old);
    }
    return *document;
}

void Session::adopt(Workspace workspace, const OpenOptions& options, const std::vector<Destination>& tabs)
{
    Document* known = documentAt(workspace.catalog().path);
    Q_EMIT showRequested(known != nullptr ? known : &install({std::move(workspace), options}, nullptr), tabs);
}

void Session::adoptEdited(const EditedWorkspace& edited, const std::function<void(Document&)>& adopted)
{
    m_saver->confirmLeaving({documentAt(edited.workspace.catalog().path)},
                            [this, edited, adopted](bool confirmed) {
                                if (confirmed) {
                                    adopted(install(edited, documentAt(edited.workspace.catalog().path)));
                                }
                            });
}

void Session::replaceWith(Document& document, Revision revision,
                          const std::function<EditedWorkspace(Job&)>& read,
                          const std::function<void(const Error&)>& failed,
                          const std::function<void()>& overtaken)
{
    const auto work = [read, job = document.startJob(tr("Opening"))] { return read(*job); };
    runInBackground(
        &document, work, [this, &document, revision, failed, overtaken](Result<EditedWorkspace> edited) {
            edited ? replaceWhenFree(document, revision, *edited, overtaken) : failed(edited.error());
        });
}

void Session::replaceWhenFree(Document& document, Revision revision, const EditedWorkspace& edited,
                              const std::function<void()>& overtaken)
{
    if (!m_documents.contains(&document)) {
        return;
    }
    if (isUserInMidAction() || document.isBusy()) {
        QTimer::singleShot(std::chrono::milliseconds(20), &document,
                           [=, this, &document] { replaceWhenFree(document, revision, edited, overtaken); });
    } else if (document.snapshot()->revision() != revision) {
        overtaken();
    } else {
        Settings settings;
        settings.setOptionsFor(edited.workspace.catalog().path, edited.options);
        settings.addRecentPlace(edited.workspace.catalog().path);
        install(edited, &document);
    }
}

void Session::reopen(Document& document, const OpenOptions& options)
{
    m_saver->confirmLeaving({&document}, [this, old = QPointer(&document), options](bool confirmed) {
        if (confirmed && old) {
            switchTo(*old, old->catalog().path, options, old->snapshot()->revision(),
                     [this, old, options] { reopen(*old, options); });
        }
    });
}

void Session::changeOptions(Document& document, const OpenOptions& options)
{
    commitTyping();
    document.afterPendingWork([this, &document, options] {
        if (!document.isModified() || !options.patch || document.catalog().patch) {
            reopen(document, options);
            return;
        }
        // Saving first would write them into the very files that the patch is meant to spare.
        const QString patch = pathToQt(options.patch->filename());
        QMessageBox* box = makeMessageBox(
            m_window, QMessageBox::Question,
            tr("You have unsaved edits in %1. Move them into %2?").arg(document.changedFiles(), patch),
            QMessageBox::Cancel);
        box->setDefaultButton(
            addChoice(*box, tr("&Move Them"), QMessageBox::AcceptRole, &document,
                      [this, &document, options] { reopenWithEditsInPatch(document, options); }));
        addChoice(*box, tr("&Save or Discard Them…"), QMessageBox::ActionRole, &document,
                  [this, &document, options] { reopen(document, options); });
        box->open();
    });
}

void Session::reopenWithEditsInPatch(Document& document, const OpenOptions& options)
{
    const auto read = [workspace = document.workspace(), options](Job& job) {
        EditedWorkspace patched = reading(workspace.catalog().path, options)(job);
        patched.edit = take(carryIntoPatch(workspace, patched.workspace, job));
        return patched;
    };
    const auto failed =
        std::bind_front(showFailure, m_window, tr("Nothing was moved, and your edits are still here."));
    replaceWith(document, document.snapshot()->revision(), read, failed,
                [this, &document, options] { reopenWithEditsInPatch(document, options); });
}

void Session::switchTo(Document& document, const Path& path, const OpenOptions& options, Revision givenUp,
                       const std::function<void()>& overtaken)
{
    const auto failed = std::bind_front(showFailure, m_window,
                                        tr("The files could not be opened, so the window stays as it was."));
    replaceWith(document, givenUp, reading(path, options), failed, overtaken);
}

void Session::reloadUnedited(Document& document)
{
    replaceWith(
        document, document.snapshot()->revision(), reading(document.catalog().path, document.options()),
        [this](const Error& error) { Q_EMIT reported(toQt(error)); }, [] {});
}

void Session::reloadKeepingEdits(Document& document)
{
    const auto read = [workspace = document.workspace(), options = document.options()](Job& job) {
        EditedWorkspace edited = reading(workspace.catalog().path, options)(job);
        edited.edit = take(reapply(unsavedEditsOf(workspace, options), edited.workspace, Sameness::Entries));
        return edited;
    };
    const auto failed = std::bind_front(
        showFailure, m_window,
        tr("Nothing was reloaded, and your edits are still here. Keep them with Save As, then "
           "compare the two to bring them together."));
    replaceWith(document, document.snapshot()->revision(), read, failed,
                [this, &document] { reloadKeepingEdits(document); });
}

void Session::close(Document& document)
{
    m_saver->confirmLeaving({&document}, [this, closing = QPointer(&document)](bool confirmed) {
        if (confirmed && closing) {
            discard(*closing);
        }
    });
}

void Session::discard(Document& document)
{
    if (m_documents.removeOne(&document)) {
        Q_EMIT document.closing();
        Q_EMIT aboutToClose(&document);
        m_histories.removeStack(&document.history());
        document.deleteLater();
    }
}

} // namespace reliquary
