#pragma once

#include "widgets/editors/Editor.h"
#include "widgets/window/Session.h"

#include <QTabWidget>

namespace reliquary {

/// A tab for each open collection. Closing one loses nothing: edits belong to the document.
class EditorTabs : public QTabWidget {
    Q_OBJECT

public:
    explicit EditorTabs(Session& session, QWidget* parent = nullptr);

    Editor* currentEditor() const { return qobject_cast<Editor*>(currentWidget()); }
    void open(Document& document, const Destination& destination);
    void closeTab(int index);
    /// To a neighbor of the current tab, around the ends. A tab must be open.
    void stepBy(int step);
    /// What would bring the document's tabs back. The current one is last.
    std::vector<Destination> destinationsOf(const Document& document) const;

Q_SIGNALS:
    void editorCreated(reliquary::Editor* editor);

private:
    Editor* editorAt(int index) const { return static_cast<Editor*>(widget(index)); }
    void insertEditor(int index, Document& document, const std::shared_ptr<const Collection>& collection);
    /// Puts a tab of the successor beside each of the old document's.
    void handOver(const Document* old, Document* successor);
    void retitle();
};

} // namespace reliquary
