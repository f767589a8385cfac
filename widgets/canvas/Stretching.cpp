#include "widgets/canvas/Stretching.h"

#include <QPainter>

#include <cmath>
#include <span>
#include <vector>

namespace reliquary {
namespace {

/// The two pixels of an image that one of the screen's lies between, along one axis.
struct Tap {
    int first = 0;
    int second = 0;
    /// Of the second, in 256ths.
    std::uint32_t weight = 0;

    bool operator==(const Tap&) const = default;
};

/// For `count` of the screen's pixels from `first`, where `pixels` of the image cover `length` from `start`.
std::vector<Tap> tapsAlong(int first, int count, double start, double length, int pixels, bool isSmooth)
{
    std::vector<Tap> taps(count);
    for (int index = 0; index < count; ++index) {
        const double middle = (first + index + 0.5 - start) * pixels / length;
        const double at = std::clamp(isSmooth ? middle - 0.5 : std::floor(middle), 0.0, pixels - 1.0);
        const auto before = static_cast<int>(at);
        taps[index] = {before, std::min(before + 1, pixels - 1),
                       static_cast<std::uint32_t>(256 * (at - before))};
    }
    return taps;
}

QRgb betweenPixels(QRgb first, QRgb second, std::uint32_t weight)
{
    // Two channels at a time, each with a free byte above it.
    constexpr std::uint32_t lanes = 0x00FF00FF;
    const auto mixed = [=](unsigned shift) {
        return (first >> shift & lanes) * (256 - weight) + (second >> shift & lanes) * weight;
    };
    return first == second ? first : (mixed(0) >> 8U & lanes) | (mixed(8) & ~lanes);
}

void sampleRow(const QImage& image, Tap row, std::span<const Tap> columns, bool isSmooth, QRgb* line)
{
    const auto* upper = reinterpret_cast<const QRgb*>(image.constScanLine(row.first));
    const auto* lower = reinterpret_cast<const QRgb*>(image.constScanLine(row.second));
    if (!isSmooth) {
        std::ranges::transform(columns, line, [=](const Tap& column) { return upper[column.first]; });
        return;
    }
    std::ranges::transform(columns, line, [=](const Tap& column) {
        return betweenPixels(betweenPixels(upper[column.first], upper[column.second], column.weight),
                             betweenPixels(lower[column.first], lower[column.second], column.weight),
                             row.weight);
    });
}

} // namespace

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
        tapsAlong(pixels.x(), pixels.width(), place.x(), place.width(), image.width(), isSmooth);
    const auto rows =
        tapsAlong(pixels.y(), pixels.height(), place.y(), place.height(), image.height(), isSmooth);

    // A few rows at a time, which stay in the processor's cache.
    constexpr int rowsInBand = 16;
    QImage band(pixels.width(), rowsInBand, image.format());
    const auto lineAt = [&](int row) { return reinterpret_cast<QRgb*>(band.scanLine(row % rowsInBand)); };
    painter.save();
    painter.setWorldTransform(toScreen.inverted(), true);
    for (int top = 0; top < pixels.height(); top += rowsInBand) {
        const int count = std::min(rowsInBand, pixels.height() - top);
        for (int row = top; row < top + count; ++row) {
            if (row > 0 && rows[row] == rows[row - 1]) {
                std::copy_n(lineAt(row - 1), pixels.width(), lineAt(row));
            } else {
                sampleRow(image, rows[row], columns, isSmooth, lineAt(row));
            }
        }
        painter.drawImage(pixels.x(), pixels.y() + top, band, 0, 0, pixels.width(), count);
    }
    painter.restore();
}

} // namespace reliquary
