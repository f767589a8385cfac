#include "widgets/canvas/Stretching.h"

#include <QPainter>

#include <gmock/gmock.h>

namespace reliquary::test {
namespace {

/// A black and a white pixel, stretched over the middle four of six gray ones.
std::vector<int> stretchedLevels(bool isSmooth, const QRectF& exposed)
{
    QImage pair(2, 1, QImage::Format_RGB32);
    pair.setPixel(0, 0, qRgb(0, 0, 0));
    pair.setPixel(1, 0, qRgb(200, 200, 200));
    QImage screen(6, 1, QImage::Format_RGB32);
    screen.fill(qRgb(9, 9, 9));
    QPainter painter(&screen);
    painter.setRenderHint(QPainter::SmoothPixmapTransform, isSmooth);
    drawStretched(painter, pair, {1, 0, 4, 1}, exposed);
    painter.end();
    std::vector<int> levels(screen.width());
    for (int x = 0; x < screen.width(); ++x) {
        levels[x] = qGreen(screen.pixel(x, 0));
    }
    return levels;
}

TEST(Stretching, RepeatsOrBlendsPixelsAndKeepsToWhatIsExposed)
{
    EXPECT_THAT(stretchedLevels(false, {0, 0, 6, 1}), testing::ElementsAre(9, 0, 0, 200, 200, 9));
    EXPECT_THAT(stretchedLevels(true, {0, 0, 6, 1}), testing::ElementsAre(9, 0, 50, 150, 200, 9));
    EXPECT_THAT(stretchedLevels(true, {3, 0, 1, 1}), testing::ElementsAre(9, 9, 9, 150, 9, 9));
}

} // namespace
} // namespace reliquary::test
