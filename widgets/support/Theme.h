#pragma once

#include <QColor>
#include <QIcon>
#include <QKeySequence>

class QAction;
class QLabel;

namespace reliquary {

enum class Theme { System, Light, Dark };

void applyTheme(Theme theme);

/// One of resources/Resources.cmake's icons, drawn at any scale in the palette's text colour or in `color`.
QIcon themedIcon(const char* name, const QColor& color = {});
QIcon applicationIcon();

QColor errorColor();
QColor warningColor();
/// Marks unsaved changes.
QColor modifiedColor();
QColor canvasColor();
/// Shows through transparent pixels.
QBrush checkerboard();

/// An action whose tooltip names its shortcut. The shortcut works while the focus is within `owner`.
QAction* makeAction(QWidget* owner, const char* icon, const QString& text, const QKeySequence& shortcut = {});
/// A label that never takes its text for rich text.
QLabel* plainLabel(const QString& text = {});
QLabel* mutedLabel(const QString& text = {});
QLabel* headingLabel(const QString& text = {});

} // namespace reliquary
