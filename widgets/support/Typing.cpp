#include "widgets/support/Typing.h"

#include <QAbstractSpinBox>
#include <QApplication>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPointer>

namespace reliquary {
namespace {

constexpr const char* editingProperty = "editsOnLeaving";

} // namespace

void markAsEditing(QLineEdit& input)
{
    input.setProperty(editingProperty, true);
}

bool hasUncommittedTyping()
{
    const QWidget* focused = QApplication::focusWidget();
    if (const auto* box = qobject_cast<const QAbstractSpinBox*>(focused)) {
        return !box->keyboardTracking() && box->findChild<QLineEdit*>()->isModified();
    }
    if (const auto* line = qobject_cast<const QLineEdit*>(focused)) {
        return line->property(editingProperty).toBool() && line->isModified();
    }
    const auto* page = qobject_cast<const QPlainTextEdit*>(focused);
    return page != nullptr && page->document()->isModified();
}

void commitTyping()
{
    if (hasUncommittedTyping()) {
        const QPointer<QWidget> focused = QApplication::focusWidget();
        focused->clearFocus();
        if (focused && focused->isVisible()) {
            focused->setFocus();
        }
    }
}

bool isIdleClaimOnUndo(const QEvent& event)
{
    if (event.type() != QEvent::ShortcutOverride) {
        return false;
    }
    const auto& key = static_cast<const QKeyEvent&>(event);
    return (key.matches(QKeySequence::Undo) || key.matches(QKeySequence::Redo)) && !hasUncommittedTyping();
}

bool isUserInMidAction()
{
    return QApplication::activeModalWidget() != nullptr || QApplication::activePopupWidget() != nullptr ||
           QApplication::mouseButtons() != Qt::NoButton || hasUncommittedTyping();
}

} // namespace reliquary
