#pragma once

#include "core/collections/GridContext.h"
#include "widgets/models/Document.h"

class QAction;
class QTabWidget;
class QToolBar;

namespace reliquary {

class BorderItem;
class CanvasView;
class GridChangesPanel;
class ImageItem;
class LandmarkList;
class LetteringItem;

/// The part of a grid's editor that comes from its GridContext: the overlays with their switches, and the
/// pages that list landmarks and changes. It follows the document by itself.
class GridSurroundings : public QObject {
    Q_OBJECT

public:
    /// The grid must have a GridContext.
    GridSurroundings(Document& document, std::shared_ptr<const GridCollection> grid, CanvasView& canvas);

    /// `keyOwner` is the widget within which their shortcuts work.
    QList<QAction*> addSwitches(QToolBar& bar, QWidget* keyOwner);
    void addPages(QTabWidget& tabs);
    void focusSearch();
    /// These two are empty until TerrainOverlays fills them.
    ImageItem& relief() const { return *m_relief; }
    BorderItem& waterline() const { return *m_waterline; }

    /// The region and the landmark at a cell, where there are such.
    QStringList describe(Point cell) const;

Q_SIGNALS:
    void regionsLoaded(const std::shared_ptr<const reliquary::Grid>& regions);
    void cellRequested(reliquary::Point cell);
    void exportRequested();
    void pictureRequested();
    void failed(const QString& message);

private:
    void follow();
    void loadRegions();
    void loadChanges();
    void loadForecast();
    void seek(Point cell);

    Document& m_document;
    std::shared_ptr<const GridCollection> m_grid;
    /// The same collection as `m_grid`.
    std::shared_ptr<const GridContext> m_context;
    ImageItem* m_forecast;
    ImageItem* m_relief;
    BorderItem* m_borders;
    BorderItem* m_waterline;
    BorderItem* m_changedCells;
    LetteringItem* m_lettering;
    QAction* m_showLandmarks = nullptr;
    QAction* m_showChanges = nullptr;
    QTabWidget* m_tabs = nullptr;
    LandmarkList* m_landmarks = nullptr;
    GridChangesPanel* m_changes;
    std::shared_ptr<const Grid> m_regions;
    std::optional<Revision> m_regionsRevision;
    LatestTask m_loadingRegions;
    LatestTask m_loadingChanges;
    LatestTask m_loadingForecast;
};

} // namespace reliquary
