#pragma once

#include "core/collections/kinds/WorldCollection.h"
#include "widgets/editors/Editor.h"
#include "widgets/editors/world/BuildPalette.h"

class QGraphicsPathItem;

namespace reliquary {

/// Tells what is in the cell under the cursor, and marks and follows the one that is picked.
class CellInspector : public QObject {
    Q_OBJECT

public:
    CellInspector(References& references, std::shared_ptr<const WorldCollection> world, CanvasView& canvas);

    /// What the canvas now shows.
    void setView(WorldView view, const WorldOptions& options);
    /// `arrive` gets the height of the land there, before the cell is marked.
    void pickCell(Point cell, const std::function<void(int z)>& arrive);
    /// Unless it is out of sight.
    std::optional<Point> pickedCell() const;

Q_SIGNALS:
    void hovered(const QString& text);
    void described(reliquary::Point cell, const reliquary::Properties& facts);
    /// By a click.
    void materialPicked(reliquary::Shelf shelf, int id);
    /// Empty once a cell could be read.
    void refused(const QString& reason);

private:
    void inspect(QPointF position, bool isPicked);
    void reread();
    void mark(Point cell, int z);
    void describePicked();
    Properties factsOf(const Record& cell) const;

    References& m_references;
    std::shared_ptr<const WorldCollection> m_world;
    CanvasView& m_canvas;
    QGraphicsPathItem* m_marker;
    WorldView m_view = WorldView::Radar;
    WorldOptions m_options;
    Record m_picked;
    LatestTask m_hovering;
    LatestTask m_picking;
    LatestTask m_rereading;
};

} // namespace reliquary
