#include "widgets/editors/world/WorldEditor.h"

#include "core/render/Isometric.h"
#include "core/render/WorldRenderer.h"
#include "widgets/canvas/CanvasView.h"
#include "widgets/editors/FileChoices.h"
#include "widgets/editors/world/CellInspector.h"
#include "widgets/editors/world/Minimap.h"
#include "widgets/editors/world/WorldPlaces.h"
#include "widgets/editors/world/WorldTools.h"
#include "widgets/editors/world/upkeep/ProblemMarks.h"
#include "widgets/support/Controls.h"
#include "widgets/support/Convert.h"
#include "widgets/support/Layouts.h"
#include "widgets/support/Theme.h"

#include <QActionGroup>
#include <QHideEvent>
#include <QInputDialog>
#include <QRegularExpression>
#include <QScrollBar>
#include <QToolBar>

namespace reliquary {
namespace {

/// The first two numbers of "1495, 1629, 10" or "7168 x 4096".
std::optional<Point> pairIn(const QString& text)
{
    static const QRegularExpression pair(QStringLiteral(R"(^\D*?(-?\d{1,6})\D+?(-?\d{1,6})(?!\d))"));
    const QRegularExpressionMatch match = pair.match(text);
    return match.hasMatch() ? std::optional(Point{match.captured(1).toInt(), match.captured(2).toInt()})
                            : std::nullopt;
}

} // namespace

WorldEditor::WorldEditor(Document& document, const std::shared_ptr<const WorldCollection>& world)
    : Editor(document, world),
      m_world(world),
      m_canvas(new CanvasView),
      m_tiles(new TiledItem),
      m_inspector(new CellInspector(references(), world, *m_canvas)),
      m_viewActions(new QActionGroup(this)),
      m_coordinates(makeLineEdit(tr("Go to"), tr("Go to x, y"))),
      m_tools(new WorldTools(document, world, *m_canvas)),
      m_minimap(new Minimap(document, world)),
      m_problemMarks(new ProblemMarks(document, world))
{
    m_coordinates->setToolTip(tr("Go to a cell (Ctrl+F)"));
    m_coordinates->addAction(themedIcon("geo-alt"), QLineEdit::LeadingPosition);
    m_coordinates->setFixedWidth(fontMetrics().averageCharWidth() * 20);
    toolBar().addWidget(m_coordinates);
    auto* bookmarks = new BookmarkButton(document.catalog().path, toQt(world->info().name), [this] {
        const Point cell = cellAt(m_canvas->center());
        return QStringLiteral("%1, %2").arg(cell.x).arg(cell.y);
    });
    connect(bookmarks, &BookmarkButton::placeChosen, this, &WorldEditor::reveal);
    toolBar().addWidget(bookmarks);
    toolBar().addSeparator();
    addViewActions();
    toolBar().addSeparator();
    addOptionActions();
    toolBar().addSeparator();
    QAction* size = toolBar().addAction(tr("Set the Size…"), this, &WorldEditor::chooseSize);
    size->setIconText(tr("%1 × %2").arg(world->size().width).arg(world->size().height));
    size->setToolTip(tr("The size is worked out from the files. Click to set another."));
    toolBar()
        .addAction(themedIcon("box-arrow-up"), tr("Export…"), this, &WorldEditor::exportEntries)
        ->setToolTip(tr("Export the selected area, or what is shown (Ctrl+E)"));
    addMapMenu();

    m_canvas->scene()->addItem(m_tiles);
    m_canvas->scene()->addItem(m_problemMarks);
    addSidePanel();
    setMainView(m_canvas);
    finishToolBar();
    setView(WorldView::Radar);
    m_canvas->fit();

    connect(m_coordinates, &QLineEdit::returnPressed, this, [this] { reveal(m_coordinates->text()); });
    connect(m_canvas, &CanvasView::doubleClicked, this,
            [this](QPointF position) { goTo(cellAt(position), WorldView::Isometric); });
    connect(m_tiles, &TiledItem::failed, this, &WorldEditor::showRefusal);
    connect(&document, &Document::changed, this, [this] { m_tiles->setRenderer(renderer()); });
    followInspector();
}

void WorldEditor::followInspector()
{
    connect(m_inspector, &CellInspector::hovered, this, &Editor::positionChanged);
    connect(m_inspector, &CellInspector::refused, this, &WorldEditor::showRefusal);
    connect(m_inspector, &CellInspector::materialPicked, &m_tools->materials(), &BuildPalette::pick);
    connect(m_inspector, &CellInspector::described, this, [this](Point cell, const Properties& facts) {
        const QString problems = m_problemMarks->messagesAt(cell).join(u'\n');
        setProperties(problems.isEmpty() ? facts : facts + Properties{{tr("Problems"), problems}});
    });
}

void WorldEditor::addViewActions()
{
    const auto add = [this](WorldView view, const char* icon, const QString& text, Qt::Key key) {
        QAction* action = m_viewActions->addAction(makeAction(this, icon, text, key));
        action->setCheckable(true);
        toolBar().addAction(action);
        showCaption(toolBar(), action);
        connect(action, &QAction::triggered, this, [this, view] {
            const bool staysOverhead = view != WorldView::Isometric && m_view != WorldView::Isometric;
            staysOverhead ? setView(view) : goTo(cellAt(m_canvas->center()), view);
        });
    };
    add(WorldView::Radar, "map", tr("Radar"), Qt::Key_R);
    add(WorldView::Height, "layers", tr("Height"), Qt::Key_H);
    add(WorldView::Isometric, "boxes", tr("Isometric"), Qt::Key_I);
}

void WorldEditor::addOptionActions()
{
    const auto addSwitch = [this](const char* icon, const QString& text, Qt::Key key, auto set) {
        QAction* action = makeAction(m_canvas, icon, text, key);
        action->setCheckable(true);
        toolBar().addAction(action);
        connect(action, &QAction::toggled, this, [this, set](bool isOn) {
            set(m_options, isOn);
            applyOptions();
        });
    };
    addSwitch("grid-3x3", tr("Grid"), Qt::Key_G,
              [](WorldOptions& options, bool isOn) { options.showsGrid = isOn; });
    addSwitch("moon-stars", tr("Night"), Qt::Key_N, [](WorldOptions& options, bool isOn) {
        options.darkness = isOn ? WorldOptions::nightDarkness : 0;
    });
    if (m_world->hasPatches()) {
        addSwitch("bandaid", tr("Show Patches"), Qt::Key_D,
                  [](WorldOptions& options, bool isOn) { options.showsPatches = isOn; });
    }
    QSpinBox* ceiling = makeSpinBox(tr("Ceiling"), lowestZ, highestZ, highestZ);
    ceiling->setPrefix(tr("z ≤ "));
    ceiling->setToolTip(tr("Ceiling: hides the roofs, and the statics above this height"));
    toolBar().addWidget(ceiling);
    connect(ceiling, &QSpinBox::valueChanged, this, [this](int z) {
        m_options.ceiling = z;
        applyOptions();
    });
}

void WorldEditor::addSidePanel()
{
    // It scrolls, so that a panel below the map cannot push the window past a small screen.
    QScrollArea* side = makeScroller(makePane(makeColumn({m_minimap, makeFilterBox(), {m_tools, 1}})));
    QSplitter* splitter = makeSplitter(Qt::Horizontal, {m_canvas, side}, {870, 340});
    splitter->setStretchFactor(0, 1);
    setContent(splitter);

    connect(m_tools, &WorldTools::refused, this, &WorldEditor::showRefusal);
    connect(m_tools, &WorldTools::operationRequested, this, [this](const Document::Operation& operation) {
        perform(operation, [this](const Result<Outcome>& outcome) {
            if (!outcome) {
                return;
            }
            const QString label = toQt(outcome->edit.label);
            const QString remark = outcome->edit.empty()      ? tr("nothing changed there")
                                   : outcome->changes.empty() ? QString()
                                                              : toQt(outcome->changes.front().summary);
            Q_EMIT document().reported(label.contains(remark) ? label : tr("%1: %2").arg(label, remark));
        });
    });
    connect(m_tools, &WorldTools::usesRequested, this, [this](Layers layers, int id) {
        showUses(this, document(), m_world, layers, id, [this](const QString& place) { reveal(place); });
    });
    connect(m_minimap, &Minimap::cellChosen, this, &WorldEditor::centerOn);
    connect(m_canvas, &CanvasView::zoomChanged, this, &WorldEditor::updateMinimap);
    for (const QScrollBar* bar : {m_canvas->horizontalScrollBar(), m_canvas->verticalScrollBar()}) {
        connect(bar, &QScrollBar::valueChanged, this, &WorldEditor::updateMinimap);
    }
}

void WorldEditor::applyOptions()
{
    m_tools->setView(m_view, m_options);
    m_tiles->setRenderer(renderer());
    m_inspector->setView(m_view, m_options);
}

void WorldEditor::updateMinimap()
{
    QPolygonF corners = m_canvas->shownArea();
    for (QPointF& corner : corners) {
        const Point cell =
            m_view == WorldView::Isometric ? isometric::cellAt(pixelAt(corner), 0) : pixelAt(corner);
        corner = QPointF(cell.x, cell.y);
    }
    m_minimap->setShownCells(corners);
}

void WorldEditor::centerOn(Point cell)
{
    const Point center = m_view == WorldView::Isometric ? isometric::topCorner(cell, 0) : cell;
    m_canvas->showAt(QPointF(center.x, center.y), m_canvas->zoom());
}

TiledItem::Renderer WorldEditor::renderer() const
{
    return [world = m_world, snapshot = document().snapshot(), view = m_view,
            options = m_options](Rect pixels, int reduction, Job& job) {
        return toQImage(take(drawWorldTile(*world, *snapshot, view, pixels, reduction, job, options)));
    };
}

Point WorldEditor::cellAt(QPointF position) const
{
    const Point cell =
        m_view == WorldView::Isometric ? isometric::cellAt(pixelAt(position), 0) : pixelAt(position);
    return {std::clamp(cell.x, 0, m_world->size().width - 1),
            std::clamp(cell.y, 0, m_world->size().height - 1)};
}

void WorldEditor::setView(WorldView view)
{
    m_view = view;
    m_problemMarks->setView(view);
    m_tools->setView(view, m_options);
    m_viewActions->actions().at(static_cast<int>(view))->setChecked(true);
    const Rect bounds = viewBounds(view, Rect::of(m_world->size()));
    m_tiles->reset(bounds, renderer());
    m_inspector->setView(view, m_options);
    m_canvas->setContentRect(toQt(bounds));
}

void WorldEditor::goTo(Point cell, WorldView view)
{
    m_inspector->pickCell(cell, [this, cell, view](int z) {
        if (view != m_view) {
            setView(view);
        }
        constexpr double overheadZoom = 4;
        const Point center = view == WorldView::Isometric
                                 ? isometric::topCorner(cell, z) + Point{0, isometric::halfTile}
                                 : cell;
        m_canvas->showAt(QPointF(center.x, center.y), view == WorldView::Isometric ? 1 : overheadZoom);
    });
}

void WorldEditor::reveal(const QString& id)
{
    const auto cell = pairIn(id);
    if (!cell || !m_world->size().contains(*cell)) {
        showRefusal(tr("Give x from 0 to %1 and y from 0 to %2, such as 120, 130.")
                        .arg(m_world->size().width - 1)
                        .arg(m_world->size().height - 1));
        return;
    }
    goTo(*cell, WorldView::Isometric);
    m_canvas->setFocus();
}

QString WorldEditor::currentId() const
{
    // The picked cell's links are shown for as long as it is in sight.
    const Point cell = m_inspector->pickedCell().value_or(cellAt(m_canvas->center()));
    return m_view == WorldView::Isometric ? QStringLiteral("%1,%2").arg(cell.x).arg(cell.y) : QString();
}

void WorldEditor::hideEvent(QHideEvent* event)
{
    if (!event->spontaneous()) {
        closeUses(*this);
    }
    m_tiles->rest();
}

void WorldEditor::focusSearch()
{
    m_coordinates->setFocus();
    m_coordinates->selectAll();
}

void WorldEditor::exportEntries()
{
    const auto file = chooseTarget(this, toQt(collection().info().name), {"png"});
    if (!file) {
        return;
    }
    const QRect shown =
        m_canvas->shownArea().boundingRect().intersected(m_canvas->contentRect()).toAlignedRect();
    const Rect pixels = m_tools->selection().empty()
                            ? Rect{shown.x(), shown.y(), shown.width(), shown.height()}
                            : viewBounds(m_view, m_tools->selection());
    runExport(*file, [world = m_world, view = m_view, pixels, options = m_options,
                      target = *file](const Snapshot& snapshot, Job& job) {
        take(exportWorldPixels(*world, snapshot, view, pixels, target, job, options));
    });
}

void WorldEditor::chooseSize()
{
    bool accepted = false;
    const QString text = QInputDialog::getText(
        this, tr("Map Size"), tr("Width x height in cells, or nothing to work it out from the files:"),
        QLineEdit::Normal, QStringLiteral("%1 x %2").arg(m_world->size().width).arg(m_world->size().height),
        &accepted);
    const auto size = pairIn(text);
    if (!accepted || (!size && !text.trimmed().isEmpty())) {
        showRefusal(accepted ? tr("Give a size such as 7168 x 4096.") : QString());
        return;
    }
    OpenOptions options = document().options();
    options.areaSizes.erase(collection().info().name);
    if (size) {
        options.areaSizes[collection().info().name] = {size->x, size->y};
    }
    Q_EMIT optionsRequested(options);
}

} // namespace reliquary
