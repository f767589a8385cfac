#include "widgets/support/Controls.h"

#include "widgets/support/Theme.h"

#include <QCoreApplication>
#include <QDialog>
#include <QMenu>
#include <QScreen>
#include <QTabWidget>
#include <QToolBar>
#include <QToolButton>
#include <QTreeWidget>

#include <cmath>

namespace reliquary {

QAction* makeAction(QWidget* owner, const char* icon, const QString& text, const QKeySequence& shortcut)
{
    auto* action = new QAction(icon != nullptr ? themedIcon(icon) : QIcon(), text, owner);
    action->setShortcut(shortcut);
    action->setShortcutContext(owner->inherits("QMainWindow") ? Qt::WindowShortcut
                                                              : Qt::WidgetWithChildrenShortcut);
    if (!shortcut.isEmpty()) {
        action->setToolTip(
            QStringLiteral("%1 (%2)").arg(action->iconText(), shortcut.toString(QKeySequence::NativeText)));
    }
    owner->addAction(action);
    return action;
}

void showCaption(QToolBar& bar, QAction* action, const QString& caption)
{
    action->setIconText(caption);
    static_cast<QToolButton*>(bar.widgetForAction(action))->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
}

QMenu& addMenuButton(QToolBar& bar, const char* icon, const QString& title, const QString& toolTip)
{
    auto* button = new QToolButton;
    button->setText(title);
    button->setAccessibleName(title);
    button->setToolTip(toolTip);
    if (icon != nullptr) {
        button->setIcon(themedIcon(icon));
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    }
    button->setPopupMode(QToolButton::InstantPopup);
    button->setMenu(new QMenu(title, button));
    bar.addWidget(button);
    return *button->menu();
}

QLabel* plainLabel(const QString& text)
{
    auto* label = new QLabel(text);
    label->setTextFormat(Qt::PlainText);
    return label;
}

QLabel* mutedLabel(const QString& text)
{
    QLabel* label = plainLabel(text);
    label->setForegroundRole(QPalette::PlaceholderText);
    return label;
}

QLabel* paragraphLabel(const QString& name, const QString& text)
{
    QLabel* label = plainLabel(text);
    label->setAccessibleName(name);
    label->setWordWrap(true);
    return label;
}

QLineEdit* makeLineEdit(const QString& name, const QString& placeholder)
{
    auto* line = new QLineEdit;
    line->setAccessibleName(name);
    line->setPlaceholderText(placeholder);
    return line;
}

QLineEdit* searchBox(const QString& placeholder)
{
    QLineEdit* box = makeLineEdit(QCoreApplication::translate("Controls", "Search"), placeholder);
    box->setClearButtonEnabled(true);
    box->addAction(themedIcon("search"), QLineEdit::LeadingPosition);
    return box;
}

QLabel* headingLabel(const QString& text)
{
    QLabel* label = plainLabel(text);
    QFont font = label->font();
    font.setWeight(QFont::DemiBold);
    label->setFont(font);
    return label;
}

QComboBox* makeComboBox(const QString& name, const QStringList& items)
{
    auto* box = new QComboBox;
    box->setAccessibleName(name);
    box->addItems(items);
    return box;
}

QPushButton* makeButton(const QString& text, const QString& toolTip)
{
    auto* button = new QPushButton(text);
    button->setAccessibleName(text);
    button->setToolTip(toolTip);
    return button;
}

QTreeWidget* makeColumnList(const QString& name, const QStringList& titles)
{
    auto* list = new QTreeWidget;
    list->setAccessibleName(name);
    list->setHeaderLabels(titles);
    list->setRootIsDecorated(false);
    list->setUniformRowHeights(true);
    return list;
}

QDialogButtonBox* setUpDialog(QDialog& dialog, const QString& title, QSize size,
                              QDialogButtonBox::StandardButton leave)
{
    dialog.setWindowTitle(title);
    dialog.setAttribute(Qt::WA_DeleteOnClose);
    resizeWithinScreen(dialog, size);
    auto* buttons = new QDialogButtonBox(leave);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    return buttons;
}

void hideLoneTab(QTabWidget& tabs)
{
    tabs.setTabBarAutoHide(true);
    // The Tab key would stick at the hidden bar.
    tabs.setFocusPolicy(tabs.count() > 1 ? Qt::TabFocus : Qt::NoFocus);
}

void resizeWithinScreen(QWidget& window, QSize wanted)
{
    window.resize(wanted.boundedTo(window.screen()->availableSize() * 0.9));
}

double roundStepAbove(double least)
{
    const double decade = std::pow(10, std::floor(std::log10(least)));
    return decade * (least <= decade ? 1 : least <= 2 * decade ? 2 : least <= 5 * decade ? 5 : 10);
}

} // namespace reliquary
