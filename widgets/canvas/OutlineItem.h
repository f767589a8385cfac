#pragma once

#include "core/operations/grids/Selection.h"

#include <QGraphicsItem>

namespace reliquary {

QList<QLineF> edgesOf(const Selection& selection);

/// Thin lines above everything, which show on any color. Quick even with a whole coast's worth of them.
class OutlineItem : public QGraphicsItem {
public:
    explicit OutlineItem(QGraphicsScene& scene);

    void setLines(QList<QLineF> lines);

    QRectF boundingRect() const override { return m_bounds; }
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

private:
    QList<QLineF> m_lines;
    QRectF m_bounds;
};

} // namespace reliquary
