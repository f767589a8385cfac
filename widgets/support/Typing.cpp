#include "widgets/support/Typing.h"

#include "widgets/views/FieldInputs.h"

#include <QApplication>
#include <QPlainTextEdit>
#include <QPointer>

namespace reliquary {

bool hasUncommittedTyping()
{
    const auto* line = qobject_cast<TextInput*>(QApplication::focusWidget());
    const auto* page = qobject_cast<QPlainTextEdit*>(QApplication::focusWidget());
    return (line != nullptr && line->isModified()) || (page != nullptr && page->document()->isModified());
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

} // namespace reliquary
