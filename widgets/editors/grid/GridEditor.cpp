#include "widgets/editors/grid/GridEditor.h"

#include "core/exchange/pictures/GridPictures.h"
#include "core/exchange/pictures/PictureFiles.h"
#include "core/operations/grids/GridChanges.h"
#include "core/operations/grids/LayerFiles.h"
#include "core/operations/pictures/Render.h"
#include "core/operations/records/Editing.h"
#include "widgets/canvas/tools/SelectionMenu.h"
#include "widgets/editors/FileChoices.h"
#include "widgets/editors/grid/EffectChooser.h"
#include "widgets/editors/grid/GridImport.h"
#include "widgets/editors/grid/LegendGallery.h"
#include "widgets/editors/grid/LegendPanel.h"
#include "widgets/editors/grid/PaintingTools.h"
#include "widgets/editors/grid/layers/LayersPanel.h"
#include "widgets/editors/grid/masks/MaskBar.h"
#include "widgets/editors/grid/masks/RetouchingCommands.h"
#include "widgets/editors/grid/overlays/GridSurroundings.h"
#include "widgets/editors/grid/overlays/TerrainOverlays.h"
#include "widgets/support/Controls.h"
#include "widgets/support/Convert.h"
#include "widgets/support/Layouts.h"
#include "widgets/support/Theme.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QTabBar>
#include <QTabWidget>
#include <QToolBar>
#include <QToolButton>

namespace reliquary {

GridEditor::GridEditor(Document& document, const std::shared_ptr<const GridCollection>& grid)
    : Editor(document, grid),
      m_grid(grid),
      m_canvas(new CanvasView),
      m_painter(new GridPainter(*m_canvas, *grid)),
      m_legend(new LegendPanel(grid->legend())),
      m_area(new AreaMask(document, grid, *m_canvas))
{
    addPaintingTools(toolBar(), this, *m_painter);
    addEffectChooser(toolBar(), this, *grid, *m_painter);
    addLegendKeys();
    addSelectionMenu();
    toolBar().addSeparator();
    toolBar()
        .addAction(themedIcon("box-arrow-in-down"), tr("Import…"), this, &Editor::importEntries)
        ->setToolTip(tr("Import (Ctrl+I)"));
    toolBar()
        .addAction(themedIcon("box-arrow-up"), tr("Export…"), this, &Editor::exportEntries)
        ->setToolTip(tr("Export (Ctrl+E)"));

    if (grid->as<GridContext>() != nullptr) {
        addSurroundings();
    }
    QSplitter* splitter = makeSplitter(Qt::Horizontal, {makeMapColumn(), makeSidePanel()}, {1, 300});
    splitter->setStretchFactor(0, 1);
    setContent(splitter);
    setMainView(m_canvas);
    finishToolBar();
    m_canvas->repaintPartly();
    m_canvas->setContentRect(toQt(Rect::of(grid->size())));
    m_canvas->fit();
    setProperties({{tr("Size"), tr("%1 × %2").arg(grid->size().width).arg(grid->size().height)}});

    showChosenValue();
    connect(m_legend, &LegendPanel::chosenChanged, this, &GridEditor::showChosenValue);
    connect(m_area, &AreaMask::failed, this, &GridEditor::showRefusal);
    connect(m_painter, &GridPainter::valuePicked, m_legend, &LegendPanel::choose);
    connect(m_painter, &GridPainter::coastDrawn, this, &GridEditor::moveCoast);
    connect(m_painter, &GridPainter::painted, this, &GridEditor::apply);
    connect(&m_painter->tools(), &ToolBox::gestureEnded, this, &GridEditor::reload);
    connect(m_canvas, &CanvasView::hovered, this, &GridEditor::describeCell);
    connect(&document, &Document::changed, this, &GridEditor::reload);
    reload();
}

void GridEditor::addSurroundings()
{
    m_surroundings = new GridSurroundings(document(), m_grid, *m_canvas);
    connect(m_surroundings, &GridSurroundings::cellRequested, this, &GridEditor::showCell);
    connect(m_surroundings, &GridSurroundings::exportRequested, this, &GridEditor::chooseChangesTarget);
    connect(m_surroundings, &GridSurroundings::failed, this, &GridEditor::showRefusal);
    const QAction* picture = makeAction(this, "image", tr("Export Before and After…"), {}, this, [this] {
        if (const auto target =
                chooseTarget(this, toQt(m_grid->info().name + "-before-and-after"), {"png"})) {
            exportBeforeAndAfter(*target);
        }
    });
    connect(m_surroundings, &GridSurroundings::pictureRequested, picture, &QAction::trigger);
    if (m_grid->as<GridContext>()->topography() != nullptr) {
        m_terrain =
            new TerrainOverlays(m_grid, *m_painter, m_surroundings->relief(), m_surroundings->waterline());
        connect(m_terrain, &TerrainOverlays::failed, this, &GridEditor::showRefusal);
    }
}

QWidget* GridEditor::makeMapColumn()
{
    auto* masks = new MaskBar(*m_grid, *m_area);
    m_painter->setMask(masks->chosenMask());
    connect(masks, &MaskBar::maskChanged, this, [this, masks] { m_painter->setMask(masks->chosenMask()); });
    QBoxLayout* layout = makeFlushColumn({masks});
    if (m_surroundings != nullptr) {
        auto* switches = new QToolBar;
        switches->setAccessibleName(tr("Overlays"));
        switches->setIconSize(toolBar().iconSize());
        switches->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        auto* menu = new QMenu(tr("Show"), this);
        menu->addActions(m_surroundings->addSwitches(*switches, this));
        m_canvas->addAction(menu->menuAction());
        layout->addWidget(switches);
        connect(m_surroundings, &GridSurroundings::regionsLoaded, masks, &MaskBar::setRegions);
    }

    auto* splitter = new QSplitter(Qt::Vertical);
    splitter->addWidget(m_canvas);
    splitter->setStretchFactor(0, 1);
    splitter->setCollapsible(0, false);
    if (const auto* pictures = m_grid->as<LegendPictures>();
        pictures != nullptr && pictures->hasLegendPictures()) {
        m_gallery = new LegendGallery;
        splitter->addWidget(m_gallery);
        // It gives way with the map, of which a small window with a panel below would leave little.
        m_gallery->setMaximumHeight(m_gallery->sizeHint().height());
        splitter->setStretchFactor(1, 1);
        splitter->setSizes({7500, 2500});
    }
    layout->addWidget(splitter, 1);
    return makePane(layout);
}

QWidget* GridEditor::makeSidePanel()
{
    auto* tabs = new QTabWidget;
    tabs->setAccessibleName(tr("Side panel"));
    tabs->setDocumentMode(true);
    tabs->tabBar()->setObjectName("inspectorTabs");
    tabs->addTab(m_legend, tr("Legend"));
    if (m_surroundings != nullptr) {
        m_surroundings->addPages(*tabs);
    }
    m_layers =
        new LayersPanel(*new LayerStack(document().catalog().path, m_grid, m_painter->item(), *m_area), this);
    tabs->addTab(m_layers, tr("Layers"));
    connect(m_layers, &LayersPanel::layerAdded, tabs, [this, tabs] { tabs->setCurrentWidget(m_layers); });
    return tabs;
}

void GridEditor::addSelectionMenu()
{
    auto* menu = new SelectionMenu(*m_canvas, *m_painter, m_painter->tools());
    menu->addCommand(tr("Copy"), QKeySequence::Copy, [this] { copy(); });
    menu->addCommand(tr("Paste"), QKeySequence::Paste, [this] { paste(); });
    menu->addSeparator();
    addRetouchingCommands(*menu, *m_canvas, *m_painter, *m_grid);
    m_canvas->setContextMenuPolicy(Qt::ActionsContextMenu);
    auto* button = new QToolButton;
    button->setText(menu->title());
    button->setAccessibleName(button->text());
    button->setPopupMode(QToolButton::InstantPopup);
    button->setMenu(menu);
    toolBar().addSeparator();
    toolBar().addWidget(button);
}

void GridEditor::addLegendKeys()
{
    if (m_grid->legend().isScale) {
        return;
    }
    auto* menu = new QMenu(tr("Paint With"), this);
    m_canvas->addAction(menu->menuAction());
    const std::vector<LegendEntry>& entries = m_grid->legend().entries;
    for (int position = 0; position < std::min(10, static_cast<int>(entries.size())); ++position) {
        menu->addAction(makeAction(this, nullptr, toQt(entries[position].name),
                                   Qt::Key_0 + (position + 1) % 10, this,
                                   [this, value = entries[position].value] { m_legend->choose(value); }));
    }
}

void GridEditor::showChosenValue()
{
    const std::uint8_t value = m_legend->chosen().value;
    m_painter->setValue(value);
    if (m_gallery != nullptr) {
        m_loadingPictures.start(
            [snapshot = document().snapshot(), grid = m_grid, value](Job& /*job*/) {
                return grid->as<LegendPictures>()->picturesOf(*snapshot, value);
            },
            [this](const Result<std::vector<PictureSet>>& sets) {
                sets ? m_gallery->setSets(*sets) : showRefusal(toQt(sets.error()));
            });
    }
}

void GridEditor::reload()
{
    // While the painter is ahead of the document, the document's grid would undo strokes on the screen.
    const auto isPainterAhead = [this] { return m_painter->tools().isPressed() || m_unappliedPatches > 0; };
    const SharedSnapshot snapshot = document().snapshot();
    if (m_terrain != nullptr && !isPainterAhead()) {
        m_terrain->load(snapshot);
    }
    if (isPainterAhead() || m_shownRevision == snapshot->revision()) {
        m_loading.cancel();
        return;
    }
    const auto work = [snapshot, collection = m_grid](Job& /*job*/) {
        std::pair loaded(take(collection->grid(*snapshot)), ValueCounts());
        for (const std::uint8_t value : loaded.first.cells()) {
            ++loaded.second[value];
        }
        return loaded;
    };
    m_loading.start(work, [this, isPainterAhead,
                           revision = snapshot->revision()](Result<std::pair<Grid, ValueCounts>> loaded) {
        if (!loaded) {
            m_canvas->setMessage(toQt(loaded.error()));
        } else if (!isPainterAhead()) {
            m_shownRevision = revision;
            m_painter->setGrid(std::move(loaded->first));
            m_legend->setCounts(loaded->second);
        }
    });
}

void GridEditor::apply(const GridPatch& patch, const char* verb)
{
    catchUp([grid = m_grid, patch, verb](const Snapshot& snapshot, Job& /*job*/) {
        return patchGrid(snapshot, *grid, patch, verb);
    });
}

void GridEditor::moveCoast(const Spans& cells, GridEffect effect)
{
    catchUp(
        [grid = m_grid, cells, effect, value = m_painter->value()](const Snapshot& snapshot, Job& /*job*/) {
            return effect == GridEffect::MakeSea ? makeSea(snapshot, *grid, cells)
                                                 : makeLand(snapshot, *grid, cells, value);
        });
}

void GridEditor::catchUp(Document::Operation operation)
{
    ++m_unappliedPatches;
    m_shownRevision.reset();
    perform(std::move(operation), [this](const Result<Outcome>& /*outcome*/) {
        --m_unappliedPatches;
        reload();
    });
}

void GridEditor::copy()
{
    QGuiApplication::clipboard()->setImage(toQImage(m_painter->pictureOfSelection()));
}

void GridEditor::paste()
{
    const auto cells = guarded([this] {
        const Image picture = fromQImage(QGuiApplication::clipboard()->image());
        if (picture.empty()) {
            fail("The clipboard holds no picture.");
        }
        GridReading reading =
            gridFromPicture(picture, Grid(picture.size(), m_legend->chosen().value), 0, m_grid->legend(), {});
        if (!reading.strays.empty()) {
            fail("{}", describeStrays(reading.strays));
        }
        return reading;
    });
    showRefusal(cells ? QString() : toQt(cells.error()));
    if (cells) {
        m_painter->startPaste(cells->grid, cells->painted);
    }
}

void GridEditor::importFiles(const std::vector<Path>& files)
{
    if (!files.empty() &&
        std::ranges::all_of(files, [](const Path& file) { return extensionOf(file) == pathGridExtension; })) {
        for (const Path& file : files) {
            m_layers->addFile(file);
        }
        return;
    }
    if (files.size() != 1 || !isPictureExtension(extensionOf(files.front()))) {
        Editor::importFiles(files);
        return;
    }
    const auto work = [snapshot = document().snapshot(), grid = m_grid, file = files.front()] {
        Image picture = readPictureFile(file);
        GridReading reading =
            gridFromPicture(picture, take(grid->grid(*snapshot)), grid->spareColumns(), grid->legend(), {});
        return std::pair(std::move(picture), std::move(reading.strays));
    };
    runInBackground(this, work, [this, files](Result<std::pair<Image, std::vector<StrayColor>>> read) {
        // The plain import also says what is wrong with a picture that cannot be read.
        if (!read || read->second.empty()) {
            Editor::importFiles(files);
            return;
        }
        performIfAccepted(new GridImport(document(), m_grid, std::move(read->first), read->second, this));
    });
}

void GridEditor::chooseChangesTarget()
{
    if (const auto target = chooseTarget(this, toQt(m_grid->info().name + "-changes"), {"csv", "json"})) {
        exportChanges(*target);
    }
}

void GridEditor::exportChanges(const Path& target)
{
    runExport(target, [grid = m_grid, target](const Snapshot& snapshot, Job& job) {
        take(exportChangedCells(snapshot, *grid, target, job));
    });
}

void GridEditor::exportBeforeAndAfter(const Path& target)
{
    runExport(target, [grid = m_grid, target](const Snapshot& snapshot, Job& job) {
        take(renderToFile(snapshot, *grid, {.view = std::string(changesViewName)}, target, job));
    });
}

void GridEditor::focusSearch()
{
    if (m_surroundings != nullptr) {
        m_surroundings->focusSearch();
    }
}

void GridEditor::showCell(Point cell)
{
    constexpr double closeZoom = 8;
    m_canvas->showAt({cell.x + 0.5, cell.y + 0.5}, closeZoom);
}

void GridEditor::reveal(const QString& id)
{
    const Result<Key> key = m_grid->resolve(*document().snapshot(), id.toStdString());
    showRefusal(key ? QString() : toQt(key.error()));
    if (key) {
        showCell(GridCollection::cellOf(*key));
    }
}

void GridEditor::describeCell(QPointF position)
{
    const Point cell = pixelAt(position);
    if (!m_painter->size().contains(cell)) {
        Q_EMIT positionChanged({});
        return;
    }
    const int value = m_painter->at(cell);
    QStringList parts{tr("%1, %2").arg(cell.x).arg(cell.y),
                      tr("%1 (%2)").arg(valueName(m_grid->legend(), value)).arg(value)};
    if (const auto height = m_terrain != nullptr ? m_terrain->heightAt(cell) : std::nullopt;
        height && !m_grid->legend().isScale) {
        parts.append(tr("Height %1").arg(*height));
    }
    if (m_surroundings != nullptr) {
        parts += m_surroundings->describe(cell);
    }
    Q_EMIT positionChanged(parts.join(QStringLiteral("    ")));
}

} // namespace reliquary
