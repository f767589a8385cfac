#include "widgets/editors/grid/layers/LayerItem.h"

#include "widgets/canvas/Stretching.h"
#include "widgets/support/Convert.h"

#include <QPainter>
#include <QStyleOptionGraphicsItem>

namespace reliquary {

LayerDrawing::LayerDrawing(const LayerContent& content, Size size)
    : levels{toQImage(content.picture)}, paths(content.paths), pathColor(content.pathColor)
{
    while (levels.back().width() > size.width && levels.back().height() > 1) {
        levels.append(
            levels.back().scaled(levels.back().size() / 2, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
    }
}

LayerItem::LayerItem(Size size) : m_bounds(toQt(Rect::of(size)))
{
    setFlag(ItemUsesExtendedStyleOption);
}

void LayerItem::setDrawing(LayerDrawing drawing)
{
    m_drawing = std::move(drawing);
    update();
}

void LayerItem::paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* /*widget*/)
{
    constexpr double zoomForLines = 3;
    const double zoom = painter->worldTransform().m11();
    if (!m_drawing.paths.cells().empty() && zoom >= zoomForLines) {
        // A path reaches a little into the cell beside its own.
        drawPaths(*painter, option->exposedRect.toAlignedRect().adjusted(-1, -1, 1, 1).intersected(m_bounds));
    } else if (!m_drawing.levels.isEmpty()) {
        // The smallest that has a pixel for each one of the screen's.
        const double shownWidth = zoom * m_bounds.width() * painter->device()->devicePixelRatioF();
        const auto tooSmall = std::find_if(m_drawing.levels.cbegin() + 1, m_drawing.levels.cend(),
                                           [&](const QImage& level) { return level.width() < shownWidth; });
        drawStretched(*painter, *(tooSmall - 1), m_bounds, option->exposedRect);
    }
}

void LayerItem::drawPaths(QPainter& painter, QRect cells) const
{
    QList<QLineF> lines;
    forEachPoint({cells.x(), cells.y(), cells.width(), cells.height()}, [&](Point cell) {
        const QPointF middle(cell.x + 0.5, cell.y + 0.5);
        for (unsigned ways = m_drawing.paths.at(cell), bit = 0; ways != 0; ways >>= 1U, ++bit) {
            if ((ways & 1U) != 0) {
                lines.append({middle, middle + QPointF(pathSteps[bit].x, pathSteps[bit].y) / 2});
            }
        }
    });
    // Wide lines are slow, so they wait until few are in view.
    constexpr double zoomForWideLines = 12;
    constexpr double widthInCells = 0.2;
    const bool isWide = painter.worldTransform().m11() >= zoomForWideLines;
    painter.setPen(QPen(QColor(m_drawing.pathColor), isWide ? widthInCells : 0));
    painter.drawLines(lines);
}

} // namespace reliquary
