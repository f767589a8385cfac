#pragma once

#include "widgets/models/Document.h"
#include "widgets/support/Settings.h"

#include <QUndoGroup>

class QWidget;

namespace reliquary {

/// The open documents, and the questions that opening, saving and closing them raise.
class Session : public QObject {
    Q_OBJECT

public:
    /// Told whether the thing was done, rather than refused, failed or cancelled.
    using Continuation = std::function<void(bool)>;

    explicit Session(QWidget* window);

    const QList<Document*>& documents() const { return m_documents; }
    QUndoGroup& histories() { return m_histories; }
    bool hasUnsavedWork() const;

    /// Reads on a worker. Places open in the order asked for; without tabs, the first collection shows.
    void open(const OpenPlace& place);
    /// As `open`, for what was open last time: no tab is added, and a failure is only mentioned.
    void restore(const OpenPlace& place);
    void openSample(const std::vector<Destination>& tabs = {});
    /// Reads the files again, with other options. Asks first if there are unsaved edits.
    void reopen(Document& document, const OpenOptions& options, const std::vector<Destination>& tabs);

    void save(Document& document, const Continuation& next = {});
    /// Asks for a folder. The document stays unsaved.
    void saveCopy(Document& document);
    void close(Document& document);
    void cancelJobs();
    /// Asks about each document with unsaved edits.
    void confirmLeaving(QList<Document*> documents, const Continuation& next);

Q_SIGNALS:
    void added(reliquary::Document* document);
    void aboutToClose(reliquary::Document* document);
    void showRequested(reliquary::Document* document, const std::vector<reliquary::Destination>& tabs);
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
    void discard(Document& document);
    void showFailure(const QString& summary, const Error& error);

    QWidget* m_window;
    QList<Document*> m_documents;
    QUndoGroup m_histories;
    std::deque<Opening> m_openings;
    std::vector<std::weak_ptr<Job>> m_jobs;
};

} // namespace reliquary
