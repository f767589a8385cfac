#include "widgets/editors/grid/overlays/GridSurroundings.h"

#include "core/render/Drawing.h"
#include "core/render/GridOverlays.h"
#include "widgets/canvas/CanvasView.h"
#include "widgets/canvas/ImageItem.h"
#include "widgets/editors/grid/GridChangesPanel.h"
#include "widgets/editors/grid/LandmarkList.h"
#include "widgets/editors/grid/LegendPanel.h"
#include "widgets/editors/grid/overlays/BorderItem.h"
#include "widgets/editors/grid/overlays/LetteringItem.h"
#include "widgets/support/Controls.h"
#include "widgets/support/Convert.h"

#include <QTabWidget>
#include <QToolBar>

namespace reliquary {
namespace {

struct LoadedRegions {
    std::shared_ptr<const Grid> cells;
    std::vector<RegionLabel> labels;
};

struct LoadedChanges {
    std::size_t cellCount = 0;
    Grid cells;
    std::vector<AffectedLandmark> affected;
};

LoadedRegions surveyRegions(const Snapshot& snapshot, const GridCollection& regions)
{
    LoadedRegions loaded{std::make_shared<const Grid>(take(regions.grid(snapshot)))};
    const auto* context = regions.as<GridContext>();
    for (const auto& [value, cell] : heartsOf(*loaded.cells)) {
        if (context == nullptr || value != context->seaValue()) {
            loaded.labels.push_back({cell, valueName(regions.legend(), value)});
        }
    }
    return loaded;
}

/// The cells that the game would alter, a little paler than stored ones. The rest is clear, so that a stroke
/// under way shows through.
QImage drawForecast(const Snapshot& snapshot, const GridCollection& grid)
{
    constexpr float paleness = 0.25F;
    const Grid stored = take(grid.grid(snapshot));
    const Grid altered = grid.as<GridForecast>()->forecast(stored);
    const std::array<Color, 256> colors = paletteOf(grid.legend(), LegendColors::Screen);
    Image image(stored.size());
    std::ranges::transform(stored.cells(), altered.cells(), image.pixels().begin(),
                           [&](std::uint8_t before, std::uint8_t after) {
                               return before == after ? transparent
                                                      : mixed(colors[after], rgba(255, 255, 255), paleness);
                           });
    return toQImage(image);
}

} // namespace

GridSurroundings::GridSurroundings(Document& document, std::shared_ptr<const GridCollection> grid,
                                   CanvasView& canvas)
    : QObject(&canvas),
      m_document(document),
      m_grid(std::move(grid)),
      m_context(std::dynamic_pointer_cast<const GridContext>(m_grid)),
      m_forecast(new ImageItem),
      m_relief(new ImageItem),
      m_borders(new BorderItem(QColor(20, 16, 24, 150), 1)),
      m_waterline(new BorderItem(QColor(170, 232, 255), 1)),
      m_changedCells(new BorderItem(QColor(255, 48, 160), 2)),
      m_lettering(new LetteringItem(m_grid->size(), m_context->landmarks())),
      m_changes(new GridChangesPanel(m_grid->legend(), !m_context->landmarks().empty()))
{
    // Above the map and its layers, and the last of them uppermost.
    for (QGraphicsItem* overlay : std::initializer_list<QGraphicsItem*>{
             m_forecast, m_relief, m_borders, m_waterline, m_changedCells, m_lettering}) {
        overlay->setZValue(1);
        overlay->setVisible(overlay == m_lettering);
        canvas.scene()->addItem(overlay);
    }
    // Its cells have a rim.
    m_changedCells->setPos(-1, -1);
    connect(m_changes, &GridChangesPanel::landmarkChosen, this, &GridSurroundings::seek);
    connect(m_changes, &GridChangesPanel::exportRequested, this, &GridSurroundings::exportRequested);
    connect(m_changes, &GridChangesPanel::pictureRequested, this, &GridSurroundings::pictureRequested);
    connect(&document, &Document::changed, this, &GridSurroundings::follow);
    follow();
}

QList<QAction*> GridSurroundings::addSwitches(QToolBar& bar, QWidget* keyOwner)
{
    QList<QAction*> switches;
    const auto add = [&](const char* icon, const QString& text, Qt::Key key, const QString& hint, auto show) {
        QAction* action = makeAction(keyOwner, icon, text, Qt::SHIFT | key);
        action->setToolTip(plainToolTip(action->toolTip() + u'\n' + hint));
        action->setCheckable(true);
        connect(action, &QAction::toggled, this, show);
        switches.append(action);
        return action;
    };
    const auto showing = [](QGraphicsItem* item) { return [item](bool isOn) { item->setVisible(isOn); }; };
    bar.addWidget(mutedLabel(tr("Show ")));
    if (m_context->regions() != nullptr) {
        add("map", tr("Regions"), Qt::Key_R, tr("Borders and names."), [this](bool isOn) {
            m_borders->setVisible(isOn);
            m_lettering->showRegions(isOn);
        })->setChecked(true);
    }
    if (m_context->topography() != nullptr) {
        add("triangle-half", tr("Relief"), Qt::Key_H, tr("Hills, lit from the northwest."), showing(m_relief))
            ->setChecked(true);
        add("moisture", tr("Waterline"), Qt::Key_W,
            tr("Where the heights put the shore, whatever is painted."), showing(m_waterline))
            ->setChecked(true);
    }
    if (!m_context->landmarks().empty()) {
        m_showLandmarks =
            add("geo-alt", tr("Locations"), Qt::Key_L, tr("Zoom in for the lesser ones and for names."),
                [this](bool isOn) { m_lettering->showLandmarks(isOn); });
        m_showLandmarks->setChecked(true);
    }
    m_showChanges = add("plus-slash-minus", tr("Changes"), Qt::Key_C,
                        tr("Outlines what differs from the original file."), showing(m_changedCells));
    if (const auto* forecast = m_grid->as<GridForecast>()) {
        add("water", toQt(forecast->forecastName()), Qt::Key_G, toQt(forecast->forecastHint()),
            [this](bool isOn) {
                m_forecast->setVisible(isOn);
                loadForecast();
            });
    }
    bar.addActions(switches);
    return switches;
}

void GridSurroundings::addPages(QTabWidget& tabs)
{
    m_tabs = &tabs;
    if (!m_context->landmarks().empty()) {
        std::vector<LandmarkList::Row> rows;
        for (const Landmark& landmark : m_context->landmarks()) {
            rows.push_back({landmark, toQt(landmark.region)});
        }
        m_landmarks = new LandmarkList(tr("Locations"), tr("Region"));
        m_landmarks->setRows(std::move(rows));
        connect(m_landmarks, &LandmarkList::chosen, this, &GridSurroundings::seek);
        tabs.addTab(m_landmarks, tr("Locations"));
    }
    tabs.addTab(m_changes, tr("Changes"));
    connect(&tabs, &QTabWidget::currentChanged, this, [this] {
        if (m_tabs->currentWidget() == m_changes) {
            m_showChanges->setChecked(true);
        }
    });
}

void GridSurroundings::focusSearch()
{
    if (m_landmarks != nullptr) {
        m_tabs->setCurrentWidget(m_landmarks);
        m_landmarks->focusSearch();
    }
}

QStringList GridSurroundings::describe(Point cell) const
{
    QStringList parts;
    if (m_regions && m_context->regions() != m_grid.get()) {
        parts.append(valueName(m_context->regions()->legend(), m_regions->at(cell)));
    }
    const std::span<const Landmark> landmarks = m_context->landmarks();
    if (const auto found = std::ranges::find(landmarks, cell, &Landmark::cell); found != landmarks.end()) {
        parts.append(tr("%1 (%2)").arg(toQt(found->name), toQt(found->kind)));
    }
    return parts;
}

void GridSurroundings::seek(Point cell)
{
    m_showLandmarks->setChecked(true);
    m_lettering->setSought(cell);
    Q_EMIT cellRequested(cell);
}

void GridSurroundings::follow()
{
    loadRegions();
    loadChanges();
    loadForecast();
}

void GridSurroundings::loadRegions()
{
    const GridCollection* regions = m_context->regions();
    if (regions == nullptr) {
        return;
    }
    const SharedSnapshot snapshot = m_document.snapshot();
    const Revision revision = snapshot->revision(regions->info().range.container);
    if (std::exchange(m_regionsRevision, revision) == revision) {
        return;
    }
    m_loadingRegions.start([snapshot, context = m_context](
                               Job& /*job*/) { return surveyRegions(*snapshot, *context->regions()); },
                           [this](Result<LoadedRegions> loaded) {
                               if (!loaded) {
                                   Q_EMIT failed(toQt(loaded.error()));
                                   return;
                               }
                               m_regions = loaded->cells;
                               m_borders->setCells(*m_regions);
                               m_lettering->setRegions(std::move(loaded->labels));
                               Q_EMIT regionsLoaded(m_regions);
                           });
}

void GridSurroundings::loadChanges()
{
    const auto work = [snapshot = m_document.snapshot(), grid = m_grid, context = m_context](Job& /*job*/) {
        const Grid before = context->original();
        const Grid after = take(grid->grid(*snapshot));
        const Grid mask = changeMask(before, after);
        return LoadedChanges{static_cast<std::size_t>(std::ranges::count(mask.cells(), 1)),
                             withEmptyRim(mask), affectedLandmarks(before, after, *context)};
    };
    m_loadingChanges.start(work, [this](Result<LoadedChanges> loaded) {
        if (!loaded) {
            Q_EMIT failed(toQt(loaded.error()));
            return;
        }
        m_changedCells->setCells(std::move(loaded->cells));
        m_changes->setChanges(loaded->cellCount, loaded->affected);
    });
}

void GridSurroundings::loadForecast()
{
    if (!m_forecast->isVisible()) {
        m_loadingForecast.cancel();
        m_forecast->setImage({});
        return;
    }
    m_loadingForecast.start([snapshot = m_document.snapshot(),
                             grid = m_grid](Job& /*job*/) { return drawForecast(*snapshot, *grid); },
                            [this](const Result<QImage>& image) {
                                image ? m_forecast->setImage(*image) : Q_EMIT failed(toQt(image.error()));
                            });
}

} // namespace reliquary
