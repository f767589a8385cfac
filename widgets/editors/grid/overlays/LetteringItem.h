#pragma once

#include "core/collections/GridContext.h"

#include <QFont>
#include <QGraphicsItem>
#include <QPixmap>

namespace reliquary {

struct RegionLabel {
    Point cell;
    QString name;

    bool operator==(const RegionLabel&) const = default;
};

/// The markers and names on a grid, which keep their size at any zoom.
class LetteringItem : public QGraphicsItem {
public:
    /// The landmarks must outlast the item.
    LetteringItem(Size size, std::span<const Landmark> landmarks);

    void showLandmarks(bool isShown);
    void showRegions(bool isShown);
    void setRegions(std::vector<RegionLabel> labels);
    /// Rings the landmark on this cell, and names it before any other.
    void setSought(Point cell);

    QRectF boundingRect() const override;
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

private:
    struct Viewing {
        QTransform toView;
        /// All of the grid that is in view, however little is being repainted.
        QRectF area;
        QFont font;
        double pixelRatio = 0;

        bool operator==(const Viewing&) const = default;
        QPointF middleOf(Point cell) const { return toView.map(QPointF(cell.x + 0.5, cell.y + 0.5)); }
        bool shows(Point cell) const { return area.contains(middleOf(cell)); }
    };
    struct Name {
        QRectF place;
        QPixmap letters;
    };
    enum class NameStyle { Region, Place };

    void invalidate();
    void placeMarkers();
    void placeNames();
    /// Leaves it out if it would cover another.
    void placeName(Point cell, const QString& name, NameStyle style);
    void drawRing(QPainter& painter, Point cell) const;

    QRectF m_grid;
    std::span<const Landmark> m_landmarks;
    std::vector<RegionLabel> m_regions;
    std::optional<Point> m_sought;
    bool m_showsLandmarks = false;
    bool m_showsRegions = false;
    /// What the markers and names have been placed for, in the pixels of the view.
    Viewing m_viewing;
    QList<QRect> m_markers;
    std::vector<Name> m_names;
};

} // namespace reliquary
