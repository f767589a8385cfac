#pragma once

#include "core/collections/kinds/WorldCollection.h"
#include "widgets/editors/Editor.h"
#include "widgets/editors/world/TiledItem.h"

class QActionGroup;

class QLineEdit;

namespace reliquary {

enum class LandPicture;
class CellInspector;
class Minimap;
class ProblemMarks;
class WorldTools;

/// A whole world from above, or isometrically up close, beside the tools that change it.
class WorldEditor : public Editor {
    Q_OBJECT

public:
    WorldEditor(Document& document, const std::shared_ptr<const WorldCollection>& world);

    WorldView view() const { return m_view; }
    void reveal(const QString& id) override;
    QString currentId() const override;
    CanvasView* canvas() const override { return m_canvas; }
    void focusSearch() override;
    /// Saves the selected area, or else what the canvas shows.
    void exportEntries() override;
    /// A picture of heights or terrain.
    void importEntries() override;
    void importFiles(const std::vector<Path>& files) override;

protected:
    void hideEvent(QHideEvent* event) override;

private:
    void addViewActions();
    void addOptionActions();
    void addSidePanel();
    void followInspector();
    void applyOptions();
    void updateMinimap();
    void centerOn(Point cell);
    TiledItem::Renderer renderer() const;
    Point cellAt(QPointF position) const;
    void setView(WorldView view);
    void goTo(Point cell, WorldView view);
    void chooseSize();
    // These three are in upkeep/WorldEditorUpkeep.cpp.
    void addMapMenu();
    QWidget* makeFilterBox();
    void exportLand(LandPicture kind);

    std::shared_ptr<const WorldCollection> m_world;
    CanvasView* m_canvas;
    TiledItem* m_tiles;
    CellInspector* m_inspector;
    QActionGroup* m_viewActions;
    QLineEdit* m_coordinates;
    WorldTools* m_tools;
    Minimap* m_minimap;
    ProblemMarks* m_problemMarks;
    WorldOptions m_options;
    WorldView m_view = WorldView::Radar;
};

} // namespace reliquary
