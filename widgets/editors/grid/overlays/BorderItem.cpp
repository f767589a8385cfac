#include "widgets/editors/grid/overlays/BorderItem.h"

#include "core/operations/grids/Shapes.h"
#include "core/render/GridOverlays.h"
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
    const std::vector<int> columns = cellStarts(area.x, area.width, toScreen.m11(), toScreen.dx());
    const std::vector<int> rows = cellStarts(area.y, area.height, toScreen.m22(), toScreen.dy());
    const int width = m_width * std::max(static_cast<int>(painter->device()->devicePixelRatioF()), 1);

    // A painter takes some twenty times as long over such short lines as it takes to set their pixels.
    QImage film(columns.back() - columns.front() + width, rows.back() - rows.front() + width,
                QImage::Format_ARGB32_Premultiplied);
    film.fill(Qt::transparent);
    const std::span pixels(reinterpret_cast<QRgb*>(film.bits()), film.sizeInBytes() / sizeof(QRgb));
    const auto pixelOf = [&](Point corner) {
        return Point{columns[corner.x - area.x] - columns.front(), rows[corner.y - area.y] - rows.front()};
    };
    forEachBorder(m_cells, area, [&, color = m_color, stride = film.width()](GridEdge side) {
        const Point from = pixelOf(side.from);
        const Point to = pixelOf(side.to);
        forEachPoint(Rect::between(from.x, from.y, to.x + width, to.y + width),
                     [&](Point pixel) { pixels[pixel.y * stride + pixel.x] = color; });
    });
    painter->setWorldTransform(toScreen.inverted(), true);
    painter->drawImage(columns.front() - width / 2, rows.front() - width / 2, film);
}

} // namespace reliquary
