#pragma once

#include "widgets/editors/Editor.h"
#include "widgets/window/start/StartPage.h"

class QMenu;

namespace reliquary {

class CanvasView;
class MainWindow;
class WorkspaceTree;

/// The window's commands: its menus, shortcuts and the buttons beside its tabs.
class Menus : public QObject {
    Q_OBJECT

public:
    explicit Menus(MainWindow& window);

    const StartActions& startActions() const { return m_startActions; }
    QAction* checkAction() const { return m_check; }
    QMenu& panelsMenu() const { return *m_panels; }
    void addContextMenu(WorkspaceTree& tree);
    void enableFor(const Document* document, const Editor* editor);

private:
    QAction* add(QMenu& menu, const char* icon, const QString& text, const QKeySequence& shortcut,
                 const std::function<void()>& trigger);
    QAction* addForDocument(QMenu& menu, const char* icon, const QString& text, const QKeySequence& shortcut,
                            const std::function<void(Document&)>& trigger);
    QAction* addForEditor(QMenu& menu, const char* icon, const QString& text, const QKeySequence& shortcut,
                          const std::function<void(Editor&)>& trigger);
    QAction* addForCanvas(QMenu& menu, const char* icon, const QString& text, const QKeySequence& shortcut,
                          const std::function<void(CanvasView&)>& trigger);

    void addOpening(QMenu& menu);
    void addFileMenu();
    void addEditMenu();
    void addViewMenu();

    void addGoMenu();
    void addWorkspaceMenu();
    void addPatchMenu();
    void addHelpMenu();

    MainWindow& m_window;
    QToolBar* m_buttons;
    QMenu* m_panels = nullptr;
    QMenu* m_tools = nullptr;

    QMenu* m_codePages = nullptr;
    QAction* m_check = nullptr;
    QAction* m_repack = nullptr;
    StartActions m_startActions;
    QList<QAction*> m_documentActions;

    QList<QAction*> m_patchActions;
    QList<QAction*> m_editorActions;
    QList<QAction*> m_canvasActions;
};

} // namespace reliquary
