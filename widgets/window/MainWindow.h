#pragma once

#include "widgets/window/EditorTabs.h"
#include "widgets/window/Session.h"

#include <QMainWindow>

class QStackedWidget;

namespace reliquary {

class LinksPanel;
class Menus;
class ProblemsPanel;
class PropertiesPanel;
class StatusBar;
class WorkspaceTree;

/// Lays out the parts of the window, and tells each which editor and document are current.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    Session& session() const { return *m_session; }
    EditorTabs& tabs() const { return *m_tabs; }
    /// The current tab's, or without tabs the one selected in the tree. May be null.
    Document* currentDocument() const;
    /// Opens what was open when the window was last closed.
    void restorePlaces();

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void addDocks();
    QDockWidget* addDock(const char* name, const QString& title, Qt::DockWidgetArea area, QWidget* content);
    void connectEditor(Editor* editor);
    void connectDocument(Document* document);
    void followCurrent();
    void remember() const;

    Session* m_session;
    EditorTabs* m_tabs;
    WorkspaceTree* m_tree;
    Menus* m_menus;
    StatusBar* m_status;
    QStackedWidget* m_pages;
    PropertiesPanel* m_properties;
    LinksPanel* m_links;
    ProblemsPanel* m_problems;
    QDockWidget* m_problemsDock = nullptr;
    bool m_mayClose = false;
};

} // namespace reliquary
