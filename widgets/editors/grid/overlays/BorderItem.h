#pragma once

#include "core/assets/Grid.h"

#include <QColor>
#include <QGraphicsItem>

namespace reliquary {

/// Lines between the cells of a grid that differ, of one width at any zoom. They are traced as they are
/// painted, so the work goes by the area that is repainted, however ragged the borders.
class BorderItem : public QGraphicsItem {
public:
    /// The width is 1 or 2 of the view's pixels.
    BorderItem(const QColor& color, int width);

    /// Call `update` after changing them.
    Grid& cells() { return m_cells; }
    void setCells(Grid cells);

    QRectF boundingRect() const override;
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

private:
    QRgb m_color;
    int m_width;
    Grid m_cells;
};

} // namespace reliquary
