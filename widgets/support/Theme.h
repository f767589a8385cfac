#pragma once

#include "core/assets/Image.h"

#include <QColor>
#include <QIcon>

namespace reliquary {

enum class Theme { System, Light, Dark };

void applyTheme(Theme theme);

/// One of resources/Resources.cmake's icons, drawn at any scale in the palette's text color or in `color`.
QIcon themedIcon(const char* name, const QColor& color = {});
QIcon applicationIcon();
/// Painted on a clear ground when Qt's cache has none under `key`. The size is in logical pixels.
QPixmap cachedPixmap(const QString& key, QSize size, double pixelRatio,
                     const std::function<void(QPainter&)>& draw);
QIcon modifiedIcon();
QIcon swatchOf(Color color);

QColor errorColor();
QColor warningColor();
/// Marks unsaved changes.
QColor modifiedColor();
QColor canvasColor();
/// Shows through transparent pixels.
QBrush checkerboard();

} // namespace reliquary
