#pragma once

#include "widgets/window/Session.h"

#include <QTreeWidget>

namespace reliquary {

/// The open workspaces, with their collections and counts.
class WorkspaceTree : public QTreeWidget {
    Q_OBJECT

public:
    explicit WorkspaceTree(Session& session, QWidget* parent = nullptr);

    /// That of the selected row, or null.
    Document* currentDocument() const;
    void showCurrent(const Document& document, const QString& collection);

Q_SIGNALS:
    void collectionChosen(reliquary::Document* document, const QString& collection);

private:
    void add(Document* document, const Document* replaced);
    void recount(Document& document, LatestTask& counting);
    void markModified(const Document& document);
    void choose(const QTreeWidgetItem* item);
    QTreeWidgetItem* itemOf(const Document& document, const QString& collection) const;
};

} // namespace reliquary
