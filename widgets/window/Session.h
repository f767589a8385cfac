#pragma once

#include "widgets/models/Document.h"
#include "widgets/support/Settings.h"

#include <QUndoGroup>

class QWidget;

namespace reliquary {

class Saver;
struct SampleJob;

/// A freshly opened workspace, and an edit to start its history with.
struct EditedWorkspace {
    Workspace workspace;
    OpenOptions options;
    Edit edit;
};

/// The open documents: opening, replacing and closing them.
class Session : public QObject {
    Q_OBJECT

public:
    explicit Session(QWidget* window);

    const QList<Document*>& documents() const { return m_documents; }
    /// May be null.
    Document* documentAt(const Path& path) const;
    QUndoGroup& histories() { return m_histories; }
    Saver& saver() const { return *m_saver; }
    bool hasUnsavedWork() const;
    bool isOpening() const { return !m_openings.empty(); }

    /// Reads on a worker. Places open in the order asked for; without tabs, the first collection shows.
    void open(const OpenPlace& place);
    /// As `open`, for what was open last time: no tab is added, and a failure is only mentioned.
    void restore(const OpenPlace& place);
    /// These write the sample first, if it is not there.
    void openSample(const std::vector<Destination>& tabs = {});
    void openSampleFor(const SampleJob& job);
    /// Reads the files again, with other options. Asks first if there are unsaved edits.
    void reopen(Document& document, const OpenOptions& options);
    /// The same, but on choosing a first patch it offers to move the unsaved edits into that.
    void changeOptions(Document& document, const OpenOptions& options);
    /// As `reopen` for any path, without asking. If it has been edited since `givenUp`, calls `overtaken`
    /// instead.
    void switchTo(Document& document, const Path& path, const OpenOptions& options, Revision givenUp,
                  const std::function<void()>& overtaken);
    /// Gives way to any edit, and only mentions a failure.
    void reloadUnedited(Document& document);
    void reloadKeepingEdits(Document& document);
    /// Takes the place of a document of the same path, after asking about that one's edits.
    void adoptEdited(const EditedWorkspace& edited, const std::function<void(Document&)>& adopted);

    void close(Document& document);
    void cancelJobs();

Q_SIGNALS:
    /// `replaced` is null unless it takes another's place.
    void added(reliquary::Document* document, const reliquary::Document* replaced);
    void aboutToClose(reliquary::Document* document);
    /// `successor` has been added, and `old` is about to close.
    void replaced(reliquary::Document* old, reliquary::Document* successor);
    void showRequested(reliquary::Document* document, const std::vector<reliquary::Destination>& tabs);
    /// The last of the places asked for has opened, or has failed to.
    void openingEnded();
    void jobStarted(const QString& title, const std::weak_ptr<reliquary::Job>& job);
    void reported(const QString& message);

private:
    enum class Occasion { Asked, Restored, Sample };
    struct Opening {
        OpenPlace place;
        Occasion occasion = Occasion::Asked;
    };

    void enqueue(Opening opening);
    void openNext();
    void adopt(Workspace workspace, const OpenOptions& options, const std::vector<Destination>& tabs);
    void reopenWithEditsInPatch(Document& document, const OpenOptions& options);
    void discard(Document& document);
    /// `old` may be null.
    Document& install(EditedWorkspace edited, Document* old);
    /// `read` runs on a worker.
    void replaceWith(Document& document, Revision revision, const std::function<EditedWorkspace(Job&)>& read,
                     const std::function<void(const Error&)>& failed, const std::function<void()>& overtaken);
    void replaceWhenFree(Document& document, Revision revision, const EditedWorkspace& edited,
                         const std::function<void()>& overtaken);

    QWidget* m_window;
    Saver* m_saver;
    QList<Document*> m_documents;
    QUndoGroup m_histories;
    std::deque<Opening> m_openings;
    std::vector<std::weak_ptr<Job>> m_jobs;
};

} // namespace reliquary
