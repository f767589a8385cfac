#pragma once

#include <QAction>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>

class QMenu;
class QTabWidget;
class QToolBar;
class QTreeWidget;

namespace reliquary {

// Small controls, made alike everywhere.

inline constexpr QKeyCombination playKeys = Qt::CTRL | Qt::Key_Return;

/// An action whose tooltip names its shortcut. The shortcut works while the focus is within `owner`.
QAction* makeAction(QWidget* owner, const char* icon, const QString& text, const QKeySequence& shortcut = {});

/// The same, connected to `slot`.
template <class Context, class Slot>
QAction* makeAction(QWidget* owner, const char* icon, const QString& text, const QKeySequence& shortcut,
                    const Context* context, Slot slot)
{
    QAction* action = makeAction(owner, icon, text, shortcut);
    QObject::connect(action, &QAction::triggered, context, std::move(slot));
    return action;
}

/// Puts words beside the icon of an action that is on the bar: `caption`, or else its own text.
void showCaption(QToolBar& bar, QAction* action, const QString& caption = {});
/// A button that opens the returned menu. The Tools menu has its commands under the same title.
QMenu& addMenuButton(QToolBar& bar, const char* icon, const QString& title, const QString& toolTip);

/// A label that never takes its text for rich text.
QLabel* plainLabel(const QString& text = {});
QLabel* mutedLabel(const QString& text = {});
QLabel* headingLabel(const QString& text = {});
/// Plain and wrapped, for text that changes. `name` is what screen readers call it.
QLabel* paragraphLabel(const QString& name, const QString& text = {});
QLineEdit* searchBox(const QString& placeholder);
QLineEdit* makeLineEdit(const QString& name, const QString& placeholder);
QComboBox* makeComboBox(const QString& name, const QStringList& items = {});
QPushButton* makeButton(const QString& text, const QString& toolTip = {});
/// Rows in titled columns, without branches.
QTreeWidget* makeColumnList(const QString& name, const QStringList& titles);
/// Titles and sizes a dialog that deletes itself when closed. Returns its buttons, of which `leave` rejects
/// it.
QDialogButtonBox* setUpDialog(QDialog& dialog, const QString& title, QSize size,
                              QDialogButtonBox::StandardButton leave);

template <class Box = QSpinBox>
Box* makeSpinBox(const QString& name, int lowest, int highest, int value)
{
    auto* box = new Box;
    box->setAccessibleName(name);
    box->setToolTip(name);
    box->setRange(lowest, highest);
    box->setValue(value);
    return box;
}

/// Call it once all the pages are there.
void hideLoneTab(QTabWidget& tabs);
void resizeWithinScreen(QWidget& window, QSize wanted);
/// For the marks on an axis: 1, 2 or 5 times a power of ten.
double roundStepAbove(double least);

} // namespace reliquary
