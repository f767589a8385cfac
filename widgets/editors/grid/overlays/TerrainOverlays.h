#pragma once

#include "widgets/editors/grid/GridPainter.h"
#include "widgets/models/Document.h"

namespace reliquary {

class BorderItem;

/// Keeps the relief and the waterline in step with the heights, and with a stroke that is changing them.
class TerrainOverlays : public QObject {
    Q_OBJECT

public:
    /// The grid's context must have a topography.
    TerrainOverlays(std::shared_ptr<const GridCollection> grid, GridPainter& painter, ImageItem& relief,
                    BorderItem& waterline);

    /// Not while the painter is ahead of the snapshot, whose heights would undo strokes on the screen.
    void load(const SharedSnapshot& snapshot);
    /// Empty until the heights have been loaded.
    std::optional<int> heightAt(Point cell) const;

Q_SIGNALS:
    void failed(const QString& message);

private:
    struct Terrain {
        Grid heights;
        Grid water;
    };

    void follow(Rect cells);
    void foresee(Rect cells);

    std::shared_ptr<const GridCollection> m_grid;
    const Topography& m_topography;
    bool m_paintsHeights;
    GridPainter& m_painter;
    ImageItem& m_relief;
    BorderItem& m_waterline;
    Terrain m_stored;
    Grid m_shownHeights;
    std::optional<Revision> m_revision;
    LatestTask m_loading;
};

} // namespace reliquary
