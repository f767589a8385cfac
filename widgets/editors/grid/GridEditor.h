#pragma once

#include "core/collections/kinds/AreaCollection.h"
#include "widgets/editors/Editor.h"
#include "widgets/editors/grid/GridPainter.h"

namespace reliquary {

class AreaMask;
class GridSurroundings;
class LayersPanel;
class LegendGallery;
class LegendPanel;
class TerrainOverlays;

/// A grid as a colored map to paint on, beside its legend.
class GridEditor : public Editor {
    Q_OBJECT

public:
    GridEditor(Document& document, const std::shared_ptr<const GridCollection>& grid);

    GridPainter& painter() const { return *m_painter; }
    void reveal(const QString& id) override;
    QString currentId() const override { return {}; }
    CanvasView* canvas() const override { return m_canvas; }
    void focusSearch() override;
    /// Asks what a picture's stray colors stand for. A grid of paths becomes a layer.
    void importFiles(const std::vector<Path>& files) override;
    /// Writes the cells that differ from the original file, as CSV or JSON by the target's extension.
    void exportChanges(const Path& target);
    /// Writes a PNG file of the changed area, before and after.
    void exportBeforeAndAfter(const Path& target);

private:
    QWidget* makeMapColumn();
    QWidget* makeSidePanel();
    void addSelectionMenu();
    void addLegendKeys();
    void showChosenValue();
    void chooseChangesTarget();
    void showCell(Point cell);
    void reload();
    void addSurroundings();
    void apply(const GridPatch& patch, const char* verb);
    void moveCoast(const Spans& cells, GridEffect effect);
    /// For an operation that the painter already shows.
    void catchUp(Document::Operation operation);
    void copy();
    void paste();
    void describeCell(QPointF position);

    std::shared_ptr<const GridCollection> m_grid;
    CanvasView* m_canvas;
    GridPainter* m_painter;
    LegendPanel* m_legend;
    AreaMask* m_area;
    LayersPanel* m_layers = nullptr;
    /// These three are null where the grid lacks the capability.
    GridSurroundings* m_surroundings = nullptr;
    TerrainOverlays* m_terrain = nullptr;
    LegendGallery* m_gallery = nullptr;
    int m_unappliedPatches = 0;
    std::optional<Revision> m_shownRevision;
    LatestTask m_loading;
    LatestTask m_loadingPictures;
};

} // namespace reliquary
