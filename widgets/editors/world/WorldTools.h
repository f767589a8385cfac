#pragma once

#include "core/operations/world/WorldGesture.h"
#include "widgets/canvas/tools/Surface.h"
#include "widgets/canvas/tools/ToolBox.h"
#include "widgets/editors/world/BuildPalette.h"

class QToolBar;

namespace reliquary {

class ImageItem;
class ScatterSet;
class TerrainShelf;
class WorldToolSettings;

/// The panel of a world's editing tools, which turns gestures on the canvas into operations.
class WorldTools : public QWidget {
    Q_OBJECT

public:
    WorldTools(Document& document, std::shared_ptr<const WorldCollection> world, CanvasView& canvas);

    BuildPalette& materials() const { return *m_palette; }
    /// What the canvas now shows.
    void setView(WorldView view, WorldOptions options);
    /// Empty if no area is selected.
    Rect selection() const { return m_selection; }
    ObjectArea selectedObjects() const { return {m_selection, m_options.ceiling, m_options.filter}; }

Q_SIGNALS:
    void operationRequested(const reliquary::Document::Operation& operation);
    void refused(const QString& reason);
    void usesRequested(reliquary::Layers layers, int id);

private:
    class EffectSurface;
    using Finish = void (WorldTools::*)(const WorldGesture&);

    void addTools(QToolBar& landBar, QToolBar& staticsBar, QToolBar& areaBar);
    void addCommands(QToolBar& bar);
    /// The world as a surface on which drawing has that effect.
    Surface& surfaceFor(WorldEffect effect, Finish finish = &WorldTools::apply);
    WorldGesture gestureOf(WorldEffect effect, const Figure& figure) const;
    void apply(const WorldGesture& gesture);
    void applyTerrain(const WorldGesture& gesture);
    void putDown(const WorldGesture& gesture);
    void selectBy(const WorldGesture& gesture);
    void preview(const WorldGesture& gesture);
    void clearPreview();
    void select(Rect cells, const QPainterPath& outline);
    /// The layer that the palette's open tab belongs to, and the id chosen there.
    std::pair<Layers, int> chosenMaterial() const;
    std::shared_ptr<const WorldCollection> shownWorld() const;

    void copy();
    void carry();
    void deleteObjects();
    void replace();
    void blend();
    void makeScene();

    Document& m_document;
    std::shared_ptr<const WorldCollection> m_world;
    std::shared_ptr<const SceneCollection> m_scenes;
    CanvasView& m_canvas;
    BuildPalette* m_palette;
    TerrainShelf* m_terrains;
    ScatterSet* m_scatter;
    ToolBox* m_tools;
    QAction* m_selectArea = nullptr;
    QActionGroup* m_areaCommands;
    WorldToolSettings* m_settings = nullptr;
    ImageItem* m_ghost;
    QGraphicsPathItem* m_cursor;
    QGraphicsPathItem* m_selectionOutline;
    std::vector<std::unique_ptr<Surface>> m_surfaces;
    std::shared_ptr<Tool> m_carrier;
    WorldView m_view = WorldView::Radar;
    WorldOptions m_options;
    Rect m_selection;
    ObjectArea m_carried;
    /// Each stroke scatters anew.
    int m_strokes = 0;
    LatestTask m_previewing;
    LatestTask m_selecting;
};

} // namespace reliquary
