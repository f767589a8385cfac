#pragma once

#include "widgets/window/Session.h"
#include "widgets/window/frame/EditorTabs.h"

#include <QMainWindow>

class QStackedWidget;

namespace reliquary {

class LinksPanel;
class Menus;
class ProblemsPanel;
class PropertiesPanel;
class Recovery;
class StartPage;
class StatusBar;
class Trail;
class UsesPanel;
class WorkspaceTree;

/// Lays out the parts of the window, and tells each which editor and document are current.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    Session& session() const { return *m_session; }
    EditorTabs& tabs() const { return *m_tabs; }
    Trail& trail() const { return *m_trail; }
    Recovery& recovery() const { return *m_recovery; }
    /// The current tab's, or without tabs the one selected in the tree. May be null.
    Document* currentDocument() const;
    /// Opens what was open when the window was last closed.
    void restorePlaces();
    /// Brings up what refers to the current entry.
    void showUses();

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void addDocks();
    QDockWidget* addDock(const char* name, const QString& title, Qt::DockWidgetArea area, QWidget* content);
    void connectEditor(Editor* editor);
    void connectDocument(Document* document);
    void followCurrent();
    /// Fills the start page if it is there to stay, and gives it the whole window while nothing is open.
    void offerStart();
    void remember() const;

    Session* m_session;
    Recovery* m_recovery;
    EditorTabs* m_tabs;
    Trail* m_trail;
    WorkspaceTree* m_tree;
    Menus* m_menus;
    StatusBar* m_status;
    QStackedWidget* m_pages;
    StartPage* m_start;
    PropertiesPanel* m_properties;
    LinksPanel* m_links;
    UsesPanel* m_uses;
    ProblemsPanel* m_problems;
    QDockWidget* m_usesDock = nullptr;
    QDockWidget* m_problemsDock = nullptr;
    /// How the panels were laid out. Empty unless they have made way for the start page.
    QByteArray m_stowedLayout;
    bool m_mayClose = false;
};

} // namespace reliquary
