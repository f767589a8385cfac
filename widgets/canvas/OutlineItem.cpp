#include "widgets/canvas/OutlineItem.h"

#include "core/render/GridOverlays.h"

#include <QGraphicsScene>
#include <QPainter>
#include <QStyleOptionGraphicsItem>

namespace reliquary {
namespace {

/// Never empty, since an empty rectangle meets no other.
QRectF boxAround(const QLineF& line)
{
    constexpr double margin = 0.5;
    return QRectF(line.p1(), line.p2()).normalized().adjusted(-margin, -margin, margin, margin);
}

} // namespace

QList<QLineF> edgesOf(const Selection& selection)
{
    const Point origin = selection.bounds().origin();
    QList<QLineF> lines;
    for (const auto& [from, to] : outlineOf(selection.shape())) {
        lines.append(QLineF(from.x, from.y, to.x, to.y).translated(origin.x, origin.y));
    }
    return lines;
}

OutlineItem::OutlineItem(QGraphicsScene& scene)
{
    constexpr double aboveEverything = 99;
    setZValue(aboveEverything);
    setFlag(ItemUsesExtendedStyleOption);
    scene.addItem(this);
}

void OutlineItem::setLines(QList<QLineF> lines)
{
    if (lines == m_lines) {
        return;
    }
    prepareGeometryChange();
    m_lines = std::move(lines);
    m_bounds = {};
    for (const QLineF& line : std::as_const(m_lines)) {
        m_bounds |= boxAround(line);
    }
}

void OutlineItem::paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* /*widget*/)
{
    const QTransform toView = painter->worldTransform();
    const double shadow = 2 / toView.m11();
    const QRectF exposed = option->exposedRect.adjusted(-shadow, -shadow, shadow, shadow);
    QList<QLineF> lines;
    std::ranges::copy_if(std::as_const(m_lines), std::back_inserter(lines),
                         [&](const QLineF& line) { return boxAround(line).intersects(exposed); });
    // Only lines of one of the screen's pixels are drawn quickly, so dark ones lie beside light ones.
    const double ratio = painter->device()->devicePixelRatioF();
    const int width = std::max(static_cast<int>(ratio), 1);
    for (int shift = 2 * width - 1; shift >= 0; --shift) {
        const double offset = (shift - width) / ratio;
        painter->setWorldTransform(toView * QTransform::fromTranslate(offset, offset));
        painter->setPen(QPen(shift < width ? Qt::white : Qt::black, 0));
        painter->drawLines(lines);
    }
}

} // namespace reliquary
