#include "widgets/editors/grid/overlays/BorderItem.h"

#include "core/operations/grids/Shapes.h"
#include "core/render/GridOverlays.h"
#include "widgets/canvas/Stretching.h"
#include "widgets/support/Convert.h"

#include <QPainter>
#include <QStyleOptionGraphicsItem>
#include <QtMath>

namespace reliquary {
namespace {

/// Along one axis, the pixel at which each of `count` cells from `first` starts, and the last one ends.
std::vector<int> cellStarts(int first, int count, double scale, double shift)
{
    std::vector<int> starts(count + 1);
    for (int index = 0; index <= count; ++index) {
        starts[index] = qFloor((first + index) * scale + shift + 0.5);
    }
    return starts;
}

} // namespace

BorderItem::BorderItem(const QColor& color, int width) : m_color(qPremultiply(color.rgba())), m_width(width)
{
    setFlag(ItemUsesExtendedStyleOption);
}

void BorderItem::setCells(Grid cells)
{
    if (cells != m_cells) {
        prepareGeometryChange();
        m_cells = std::move(cells);
    }
}

QRectF BorderItem::boundingRect() const
{
    return toQt(Rect::of(m_cells.size()));
}

void BorderItem::paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* /*widget*/)
{
    const QRect exposed = option->exposedRect.toAlignedRect();
    const int reach = 1 + qCeil(m_width / painter->worldTransform().m11());
    const Rect area = widened({exposed.x(), exposed.y(), exposed.width(), exposed.height()}, reach)
                          .intersected(Rect::of(m_cells.size()));
    const QTransform toScreen = painter->deviceTransform();
    const CellPixels place{area, cellStarts(area.x, area.width, toScreen.m11(), toScreen.dx()),
                           cellStarts(area.y, area.height, toScreen.m22(), toScreen.dy())};
    const int width = m_width * std::max(static_cast<int>(painter->device()->devicePixelRatioF()), 1);

    // Setting the pixels of so many short lines is far quicker than a painter's drawing them.
    const Size size = place.sizeWith(width);
    QImage film(size.width, size.height, QImage::Format_ARGB32_Premultiplied);
    film.fill(Qt::transparent);
    drawBorders({reinterpret_cast<QRgb*>(film.bits()), size.area()}, m_cells, place, width, m_color);
    useScreenPixels(*painter);
    painter->drawImage(place.columns.front() - width / 2, place.rows.front() - width / 2, film);
}

} // namespace reliquary
