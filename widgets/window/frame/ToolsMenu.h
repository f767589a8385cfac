#pragma once

#include <QMenu>

namespace reliquary {

class EditorTabs;

/// The commands of the current editor. Its canvas tools, and its buttons' menus, are submenus.
class ToolsMenu : public QMenu {
    Q_OBJECT

public:
    ToolsMenu(const EditorTabs& tabs, QWidget* parent);

private:
    void fill(const QList<QAction*>& commands);
};

} // namespace reliquary
