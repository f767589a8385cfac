#include "widgets/window/frame/ToolsMenu.h"

#include "widgets/canvas/tools/ToolBox.h"
#include "widgets/window/frame/EditorTabs.h"
#include "widgets/window/frame/Palettes.h"

namespace reliquary {
namespace {

/// Empty for a command that stays in the menu itself.
QString submenuTitleOf(const QAction& command)
{
    if (dynamic_cast<const ToolBox*>(command.actionGroup()) != nullptr) {
        return ToolsMenu::tr("Choose a Tool");
    }
    for (const QObject* holder : command.associatedObjects()) {
        if (const auto* menu = qobject_cast<const QMenu*>(holder)) {
            return menu->title();
        }
    }
    return {};
}

} // namespace

ToolsMenu::ToolsMenu(const EditorTabs& tabs, QWidget* parent) : QMenu(tr("&Tools"), parent)
{
    connect(this, &QMenu::aboutToShow, this, [this, &tabs] { fill(commandsOf(*tabs.currentEditor())); });
}

void ToolsMenu::fill(const QList<QAction*>& commands)
{
    qDeleteAll(findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
    clear();
    std::map<QString, QMenu*> menus{{QString(), this}};
    const QActionGroup* group = nullptr;
    for (QAction* command : commands) {
        if (std::exchange(group, command->actionGroup()) != command->actionGroup()) {
            addSeparator();
        }
        const QString title = submenuTitleOf(*command);
        QMenu*& menu = menus[title];
        if (menu == nullptr) {
            menu = addMenu(title);
        }
        // A stand-in, since a menu bar on macOS would take a tool's letter from every input.
        QAction* item = menu->addAction(
            command->icon(), command->text() + u'\t' + command->shortcut().toString(QKeySequence::NativeText),
            command, &QAction::trigger);
        item->setEnabled(command->isEnabled());
        item->setCheckable(command->isCheckable());
        item->setChecked(command->isChecked());
    }
}

} // namespace reliquary
