#pragma once

#include <QImage>

class QPainter;

namespace reliquary {

/// Makes the painter count in the screen's own pixels, so that it copies images rather than resample them.
void useScreenPixels(QPainter& painter);

/// Draws what `exposed` shows of an image that is stretched over `target`, smoothly if the painter says so.
/// Unlike QPainter::drawImage, it gives a pixel the same color whatever part is drawn, blends at the speed of
/// an unscaled image, and never waits for another thread.
void drawStretched(QPainter& painter, const QImage& image, const QRectF& target, const QRectF& exposed);

} // namespace reliquary
