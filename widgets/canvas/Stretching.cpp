#include "widgets/canvas/Stretching.h"

#include "core/render/Resampling.h"

#include <QPainter>

namespace reliquary {

void useScreenPixels(QPainter& painter)
{
    painter.setWorldTransform(painter.deviceTransform().inverted(), true);
    // With this hint, even an unscaled image is handed to a pool of threads, and waited for.
    painter.setRenderHint(QPainter::SmoothPixmapTransform, false);
}

void drawStretched(QPainter& painter, const QImage& image, const QRectF& target, const QRectF& exposed)
{
    const QTransform toScreen = painter.deviceTransform();
    const QRectF place = toScreen.mapRect(target);
    const QRect pixels = toScreen.mapRect(exposed).toAlignedRect() &
                         QRect(place.topLeft().toPoint(), place.bottomRight().toPoint() - QPoint(1, 1));
    if (image.isNull() || pixels.isEmpty()) {
        return;
    }
    if (image.format() != QImage::Format_RGB32 && image.format() != QImage::Format_ARGB32_Premultiplied) {
        drawStretched(painter, image.convertToFormat(QImage::Format_ARGB32_Premultiplied), target, exposed);
        return;
    }
    const bool isSmooth = painter.testRenderHint(QPainter::SmoothPixmapTransform);
    const auto columns =
        PictureAxis{place.x(), place.width(), image.width()}.taps(pixels.x(), pixels.width(), isSmooth);
    const auto rows =
        PictureAxis{place.y(), place.height(), image.height()}.taps(pixels.y(), pixels.height(), isSmooth);
    const auto rowAt = [&](int row) { return reinterpret_cast<const QRgb*>(image.constScanLine(row)); };

    // A few rows at a time, which stay in the processor's cache.
    constexpr int rowsInBand = 16;
    QImage band(pixels.width(), rowsInBand, image.format());
    const auto lineAt = [&](int row) { return reinterpret_cast<QRgb*>(band.scanLine(row % rowsInBand)); };
    painter.save();
    useScreenPixels(painter);
    for (int top = 0; top < pixels.height(); top += rowsInBand) {
        const int count = std::min(rowsInBand, pixels.height() - top);
        for (int row = top; row < top + count; ++row) {
            if (row > 0 && rows[row] == rows[row - 1]) {
                std::copy_n(lineAt(row - 1), pixels.width(), lineAt(row));
            } else if (isSmooth) {
                blendPixels(rowAt(rows[row].first), rowAt(rows[row].second), rows[row].weight, columns,
                            lineAt(row));
            } else {
                pickPixels(rowAt(rows[row].first), columns, lineAt(row));
            }
        }
        painter.drawImage(pixels.x(), pixels.y() + top, band, 0, 0, pixels.width(), count);
    }
    painter.restore();
}

} // namespace reliquary
