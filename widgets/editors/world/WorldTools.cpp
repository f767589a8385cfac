#include "widgets/editors/world/WorldTools.h"

#include "core/bytes/Text.h"
#include "core/operations/world/SceneEditing.h"
#include "core/operations/world/terrain/TerrainPainting.h"
#include "core/render/Drawing.h"
#include "widgets/canvas/ImageItem.h"
#include "widgets/canvas/ShapeOutline.h"
#include "widgets/canvas/tools/DrawingTools.h"
#include "widgets/editors/world/WorldToolSettings.h"
#include "widgets/editors/world/brushes/ScatterSet.h"
#include "widgets/editors/world/brushes/TerrainShelf.h"
#include "widgets/support/Controls.h"
#include "widgets/support/Convert.h"
#include "widgets/support/Layouts.h"

#include <QFormLayout>
#include <QInputDialog>
#include <QToolBar>

namespace reliquary {
namespace {

/// Shared by every open world, so that an area can go from one install to another.
std::shared_ptr<const Clipping>& clipboard()
{
    static std::shared_ptr<const Clipping> piece;
    return piece;
}

struct DrawnPreview {
    QPainterPath outline;
    QImage ghost;
    QPoint ghostOrigin;
    Rect cells;
};

DrawnPreview draw(const GesturePreview& preview)
{
    DrawnPreview drawn{
        {}, toQImage(drawScene(preview.ghost)), toQt(preview.ghost.bounds()).topLeft(), preview.cells};

    for (const std::vector<Point>& corners : preview.outlines) {
        QPolygonF polygon;
        for (const Point corner : corners) {
            polygon.append(QPointF(corner.x, corner.y));
        }
        drawn.outline.addPolygon(polygon);
    }

    return drawn;
}

auto drawingOf(const SharedSnapshot& snapshot, const std::shared_ptr<const WorldCollection>& world,
               const WorldGesture& gesture)
{
    return [=](Job& /*job*/) { return draw(previewGesture(*snapshot, *world, gesture)); };
}

} // namespace

class WorldTools::EffectSurface : public Surface {
public:
    EffectSurface(WorldTools& tools, WorldEffect effect, Finish finish)
        : m_tools(tools), m_effect(effect), m_finish(finish)
    {
    }

    void hint(const Figure& figure) override { sketch(figure); }
    void sketch(const Figure& figure) override { m_tools.preview(m_tools.gestureOf(m_effect, figure)); }
    void takeBack() override { m_tools.clearPreview(); }
    void commit(const Figure& figure) override
    {
        takeBack();
        (m_tools.*m_finish)(m_tools.gestureOf(m_effect, figure));
    }

private:
    WorldTools& m_tools;
    WorldEffect m_effect;
    Finish m_finish;
};

WorldTools::WorldTools(Document& document, std::shared_ptr<const WorldCollection> world, CanvasView& canvas)
    : m_document(document),
      m_world(std::move(world)),
      m_scenes(std::dynamic_pointer_cast<const SceneCollection>(
          document.workspace().collection(m_world->materials().scenes).value_or(nullptr))),
      m_canvas(canvas),
      m_palette(new BuildPalette(document, m_world->materials())),
      m_terrains(new TerrainShelf(document, m_world)),
      m_scatter(new ScatterSet(document, m_world, *m_palette)),
      m_tools(new ToolBox(canvas, this)),
      m_areaCommands(new QActionGroup(this)),
      m_ghost(new ImageItem),
      m_cursor(addOutline(*canvas.scene())),
      m_selectionOutline(addOutline(*canvas.scene()))
{
    m_ghost->setOpacity(0.7);
    m_ghost->setZValue(1);
    canvas.scene()->addItem(m_ghost);
    m_palette->addPage(Shelf::Terrain, tr("Terrain"), m_terrains);
    connect(m_palette, &BuildPalette::groundPicked, m_terrains, &TerrainShelf::chooseByTile);

    auto* form = new QFormLayout;
    form->setContentsMargins(8, 4, 4, 4);
    form->setVerticalSpacing(2);
    const auto addBar = [form](const QString& title) -> QToolBar& {
        auto* bar = new QToolBar;
        bar->setIconSize({16, 16});
        bar->setObjectName("toolRow");
        form->addRow(title, bar);
        return *bar;
    };
    QToolBar& landBar = addBar(tr("Land"));
    QToolBar& staticsBar = addBar(tr("Statics"));
    QToolBar& areaBar = addBar(tr("Area"));
    addTools(landBar, staticsBar, areaBar);
    addCommands(areaBar);
    m_settings = new WorldToolSettings(*form);
    makeColumn({form, {m_palette, 1}, m_scatter}, this)->setContentsMargins({});
    m_scatter->hide();

    connect(&canvas, &CanvasView::hoverEnded, this, &WorldTools::clearPreview);
    connect(&canvas, &CanvasView::escaped, this, [this] {
        m_tools->current() != nullptr ? m_tools->actions().constFirst()->trigger() : select({}, {});
    });
    select({}, {});
}

void WorldTools::addTools(QToolBar& landBar, QToolBar& staticsBar, QToolBar& areaBar)
{
    connect(m_tools, &QActionGroup::triggered, this, [this](const QAction* tool) {
        m_canvas.setFocus();
        Q_EMIT m_document.reported(
            m_tools->current() == nullptr
                ? QString()
                : tr("%1. Alt+click picks, Space pans, and Esc ends.").arg(tool->text()));
    });
    const auto add = [this](QToolBar& bar, const char* icon, const QString& text, const QKeySequence& keys,
                            const std::shared_ptr<Tool>& tool) {
        QAction* action = m_tools->add(makeAction(&m_canvas, icon, text, keys), tool);
        bar.addAction(action);
        return action;
    };
    const auto brush = [this](WorldEffect effect) { return std::make_shared<BrushTool>(surfaceFor(effect)); };
    const auto drag = [this](WorldEffect effect) {
        return std::make_shared<DrawingTool>(surfaceFor(effect));
    };
    add(staticsBar, "cursor", tr("Inspect and Pan"), Qt::Key_V, nullptr);
    m_selectArea =
        add(areaBar, "bounding-box", tr("Select Area"), Qt::Key_S,
            std::make_shared<RectangleTool>(surfaceFor(WorldEffect::select, &WorldTools::selectBy)));
    for (const QAction* painting :
         {add(landBar, "brush", tr("Paint Land"), Qt::Key_B, brush(WorldEffect::paint)),
          add(landBar, "square", tr("Paint a Rectangle"), Qt::Key_U, drag(WorldEffect::paint)),
          add(landBar, "paint-bucket", tr("Fill"), Qt::Key_F, drag(WorldEffect::fill))}) {
        connect(painting, &QAction::triggered, this, [this] { m_palette->showShelf(Shelf::Ground); });
    }
    const QAction* terrain =
        add(landBar, "magic", tr("Paint Terrain, with Its Edges"), Qt::Key_T,
            std::make_shared<BrushTool>(surfaceFor(WorldEffect::paintTerrain, &WorldTools::applyTerrain)));
    connect(terrain, &QAction::triggered, this, [this] { m_palette->showShelf(Shelf::Terrain); });
    add(landBar, "arrow-bar-up", tr("Raise"), Qt::Key_PageUp, brush(WorldEffect::raise));
    add(landBar, "arrow-bar-down", tr("Lower"), Qt::Key_PageDown, brush(WorldEffect::lower));
    add(landBar, "align-bottom", tr("Level to Where the Stroke Starts"), Qt::Key_L,
        brush(WorldEffect::level));
    add(landBar, "water", tr("Smooth"), Qt::Key_O, brush(WorldEffect::smooth));
    const QAction* place =
        add(staticsBar, "plus-square", tr("Place the Item or Multi"), Qt::Key_P, drag(WorldEffect::place));
    connect(place, &QAction::triggered, this, [this] {
        if (chosenMaterial().first.ground) {
            m_palette->showShelf(Shelf::Objects);
        }
    });
    const QAction* scatter =
        add(staticsBar, "tree", tr("Scatter Items"), Qt::Key_A, brush(WorldEffect::scatter));
    connect(scatter, &QAction::toggled, m_scatter, &QWidget::setVisible);
    connect(scatter, &QAction::triggered, this, [this] { m_palette->showShelf(Shelf::Objects); });
    add(staticsBar, "arrows-move", tr("Move a Static"), Qt::Key_M, drag(WorldEffect::move));
    add(staticsBar, "palette", tr("Hue a Static"), Qt::Key_C, drag(WorldEffect::hue));
    add(staticsBar, "eraser", tr("Delete a Static"), Qt::Key_E, drag(WorldEffect::erase));
    const QAction* paste =
        add(areaBar, "clipboard", tr("Paste"), QKeySequence::Paste, drag(WorldEffect::paste));
    connect(paste, &QAction::triggered, this, [this] {
        if (!clipboard()) {
            Q_EMIT refused(tr("There is nothing to paste. Select an area and copy it first."));
        }
    });
    m_carrier = std::make_shared<DrawingTool>(surfaceFor(WorldEffect::carry, &WorldTools::putDown));

    staticsBar.addAction(
        makeAction(&m_canvas, "search", tr("Find Uses of the Palette's Tile or Item"), Qt::Key_F3, this,
                   [this] { Q_EMIT usesRequested(chosenMaterial().first, chosenMaterial().second); }));
}

void WorldTools::addCommands(QToolBar& bar)
{
    const auto add = [&](const char* icon, const QString& text, const QKeySequence& keys,
                         void (WorldTools::*run)()) {
        bar.addAction(m_areaCommands->addAction(makeAction(&m_canvas, icon, text, keys, this, run)));
    };
    add("files", tr("Copy"), QKeySequence::Copy, &WorldTools::copy);
    add("scissors", tr("Move the Statics"), QKeySequence::Cut, &WorldTools::carry);
    add("trash3", tr("Delete the Statics"), Qt::Key_Delete, &WorldTools::deleteObjects);
    add("arrow-left-right", tr("Replace a Tile or Item…"), Qt::CTRL | Qt::Key_R, &WorldTools::replace);
    add("union", tr("Blend the Edges of Terrains"), Qt::CTRL | Qt::Key_B, &WorldTools::blend);
    if (m_scenes) {
        add("house", tr("Make a Multi of the Statics"), Qt::CTRL | Qt::Key_M, &WorldTools::makeScene);
    }
}

void WorldTools::setView(WorldView view, WorldOptions options)
{
    m_options = options;
    if ((std::exchange(m_view, view) == WorldView::Isometric) != (view == WorldView::Isometric)) {
        m_tools->cancel();
        select({}, {});
    }
}

Surface& WorldTools::surfaceFor(WorldEffect effect, Finish finish)
{
    return *m_surfaces.emplace_back(std::make_unique<EffectSurface>(*this, effect, finish));
}

WorldGesture WorldTools::gestureOf(WorldEffect effect, const Figure& figure) const
{
    WorldGesture gesture{.effect = effect,
                         .coverage = figure.coverage,
                         .view = m_view,
                         .options = m_options,
                         .path = figure.path,

                         .tile = m_palette->chosen(Shelf::Ground),

                         .item = m_palette->chosen(Shelf::Objects),
                         .clipboard = clipboard(),
                         .carried = m_carried,
                         .scatter = m_scatter->scatter()};
    gesture.scatter.seed = m_strokes;
    m_settings->applyTo(gesture);
    if (m_palette->shelf() == Shelf::Scenes) {
        gesture.stamp = [scenes = m_scenes,
                         key = m_palette->chosen(Shelf::Scenes)](const Snapshot& snapshot) {
            return scenes ? scenes->placements(snapshot, key) : Placements();
        };
    }
    return gesture;
}

void WorldTools::applyTerrain(const WorldGesture& gesture)
{
    m_terrains->withRules([this, gesture] {
        WorldGesture ruled = gesture;
        ruled.rules = m_terrains->rules();
        ruled.terrain = m_terrains->chosen();
        apply(ruled);
    });
}

void WorldTools::apply(const WorldGesture& gesture)
{
    ++m_strokes;
    Q_EMIT operationRequested([world = m_world, gesture](const Snapshot& snapshot, Job& /*job*/) {
        return applyGesture(snapshot, *world, gesture);
    });
}

void WorldTools::putDown(const WorldGesture& gesture)
{
    apply(gesture);
    select({}, {});
    m_selectArea->trigger();
}

void WorldTools::selectBy(const WorldGesture& gesture)
{
    m_selecting.start(drawingOf(m_document.snapshot(), m_world, gesture),
                      [this](const Result<DrawnPreview>& drawn) {
                          drawn ? select(drawn->cells, drawn->outline) : Q_EMIT refused(toQt(drawn.error()));
                      });
}

void WorldTools::preview(const WorldGesture& gesture)
{
    const auto work = drawingOf(m_document.snapshot(), m_world, gesture);
    m_previewing.follow(work, [this](const Result<DrawnPreview>& result) {
        // What cannot be previewed is refused, with its reason, when it is tried.
        const DrawnPreview drawn = result.value_or(DrawnPreview());
        m_cursor->setPath(drawn.outline);
        m_ghost->setImage(drawn.ghost);
        m_ghost->setPos(drawn.ghostOrigin);
    });
}

void WorldTools::clearPreview()
{
    m_previewing.cancel();
    m_cursor->setPath({});
    m_ghost->setImage({});
}

void WorldTools::select(Rect cells, const QPainterPath& outline)
{
    m_selection = cells;
    m_selectionOutline->setPath(outline);
    m_areaCommands->setEnabled(!cells.empty());
    if (!cells.empty()) {
        Q_EMIT m_document.reported(tr("Selected an area of %1 × %2 at %3, %4")
                                       .arg(cells.width)
                                       .arg(cells.height)
                                       .arg(cells.x)
                                       .arg(cells.y));
    }
}

std::pair<Layers, int> WorldTools::chosenMaterial() const
{
    const bool isGround = m_palette->shelf() == Shelf::Ground || m_palette->shelf() == Shelf::Terrain;
    return {{isGround, !isGround}, m_palette->chosen(isGround ? Shelf::Ground : Shelf::Objects)};
}

std::shared_ptr<const WorldCollection> WorldTools::shownWorld() const
{
    return {m_world, &m_world->shownWith(m_options)};
}

void WorldTools::copy()
{
    const auto work = [world = shownWorld(), snapshot = m_document.snapshot(), area = selectedObjects(),
                       layers = m_settings->copiedLayers()] {
        return std::make_shared<const Clipping>(clipArea(*snapshot, *world, area, layers));
    };
    runInBackground(this, work, [this](const Result<std::shared_ptr<const Clipping>>& piece) {
        if (!piece) {
            Q_EMIT refused(toQt(piece.error()));
            return;
        }
        clipboard() = *piece;
        Q_EMIT m_document.reported(tr("Copied. Land cells: %L1, statics: %L2")
                                       .arg(clipboard()->piece.ground.size())
                                       .arg(clipboard()->piece.objects.size()));
    });
}

void WorldTools::carry()
{
    m_carried = selectedObjects();
    // Carrying has no button of its own: it starts from a selection, and ends with one click.
    m_selectArea->trigger();
    m_tools->use(m_carrier);
    Q_EMIT m_document.reported(tr("Click where the statics are to go. Esc leaves them where they are."));
}

void WorldTools::deleteObjects()
{
    Q_EMIT operationRequested(
        [world = shownWorld(), area = selectedObjects()](const Snapshot& snapshot, Job& /*job*/) {
            return removeObjects(snapshot, *world, area);
        });
}

void WorldTools::replace()
{
    const std::pair<Layers, int> wanted = chosenMaterial();
    const QString question =
        wanted.first.ground ? tr("The land tile to replace by %1:") : tr("The item to replace by %1:");
    const QString answer = QInputDialog::getText(this, tr("Replace in the Area"),
                                                 question.arg(toQt(fmt::format("0x{:04X}", wanted.second))));
    const auto from = parseInteger(answer.trimmed().toStdString());
    if (!from || !std::in_range<std::uint16_t>(*from)) {
        Q_EMIT refused(answer.isEmpty() ? QString() : tr("Give an ID such as 0x00A8 or 168."));
        return;
    }
    Q_EMIT operationRequested([world = shownWorld(), cells = m_selection, wanted,
                               from = static_cast<int>(*from)](const Snapshot& snapshot, Job& /*job*/) {
        return replaceTiles(snapshot, *world, cells, wanted.first, from, wanted.second);
    });
}

void WorldTools::blend()
{
    m_terrains->withRules([this, cells = m_selection] {
        Q_EMIT operationRequested([world = shownWorld(), rules = m_terrains->rules(),
                                   cells](const Snapshot& snapshot, Job& /*job*/) {
            return blendEdges(snapshot, *world, *rules, cells);
        });
    });
}

void WorldTools::makeScene()
{
    Q_EMIT operationRequested([world = shownWorld(), scenes = m_scenes,
                               area = selectedObjects()](const Snapshot& snapshot, Job& /*job*/) {
        return addSceneFrom(snapshot, *scenes, *world, area);
    });
}

} // namespace reliquary
