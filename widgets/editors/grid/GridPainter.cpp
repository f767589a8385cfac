#include "widgets/editors/grid/GridPainter.h"

#include "core/assets/LegendColors.h"
#include "widgets/canvas/ImageItem.h"
#include "widgets/canvas/tools/CellTools.h"
#include "widgets/support/Convert.h"

namespace reliquary {

GridPainter::GridPainter(CanvasView& canvas, const GridCollection& collection)
    : QObject(&canvas),
      CellSurface(*canvas.scene()),
      m_legend(collection.legend()),
      m_context(collection.as<GridContext>()),
      m_palette(paletteOf(m_legend, LegendColors::Screen)),
      m_item(new ImageItem),
      m_tip(new OutlineItem(*canvas.scene())),
      m_tools(new ToolBox(canvas, this)),
      m_covered(collection.size(), 0)
{
    canvas.scene()->addItem(m_item);
    m_tip->hide();
    connect(m_tools, &ToolBox::gestureEnded, this, &GridPainter::shapeTip);
    connect(&canvas, &CanvasView::hovered, this, [this](QPointF position) {
        m_tip->setPos(pixelAt(position).x, pixelAt(position).y);
        m_tip->show();
    });
    connect(&canvas, &CanvasView::hoverEnded, this, [this] { m_tip->hide(); });
    connect(&canvas, &CanvasView::picked, this, [this](QPointF position) { pick(pixelAt(position)); });
    connect(&canvas, &CanvasView::escaped, this,
            [this] { m_tools->isLending() ? m_tools->cancel() : setSelection({}); });
}

void GridPainter::setGrid(Grid grid)
{
    // After a stroke, the document usually has what is on show already.
    if (grid == m_grid && grid == m_shown) {
        return;
    }
    m_shown = m_grid = std::move(grid);
    QImage image(size().width, size().height, QImage::Format_RGB32);
    std::ranges::transform(m_grid.cells(), reinterpret_cast<Color*>(image.bits()),
                           [this](std::uint8_t value) { return m_palette[value]; });
    m_item->setImage(image);
}

void GridPainter::setBrushSize(int size)
{
    CellSurface::setBrushSize(size);
    shapeTip();
}

void GridPainter::setEffect(GridEffect effect)
{
    if (m_tools->isPressed()) {
        m_tools->cancel();
        announceSketch();
    }
    m_effect = effect;
}

void GridPainter::takeBack()
{
    if (std::exchange(m_hasCovered, false)) {
        std::ranges::fill(m_covered.cells(), 0);
    }
    CellSurface::takeBack();
}

void GridPainter::announceSketch()
{
    if (!m_unannounced.empty()) {
        Q_EMIT sketched(std::exchange(m_unannounced, {}));
    }
}

void GridPainter::shapeTip()
{
    const Tool* tool = m_tools->current();
    m_tip->setLines(edgesOf(Selection(brushCells({0, 0}, tool != nullptr ? tool->tipSize(brushSize()) : 0))));
}

QGraphicsItem& GridPainter::item() const
{
    return *m_item;
}

Image GridPainter::pictureOfSelection() const
{
    const std::array<Color, 256> colors = paletteOf(m_legend, LegendColors::Exchange);
    const Rect area = selectionOrAll();
    Image picture(area.size());
    forEachPoint(area, [&](Point cell) {
        if (selection().empty() || selection().contains(cell)) {
            picture.at(cell.x - area.x, cell.y - area.y) = colors[m_grid.at(cell)];
        }
    });
    return picture;
}

void GridPainter::startPaste(const Grid& cells, const Grid& shape)
{
    const Floating floating{Selection(cellsOfValue(shape, 1)), [cells](Point cell) { return cells.at(cell); },
                            Rect::of(cells.size()).middle()};
    m_tools->lend(std::make_shared<FloatingTool>(*this, floating));
    shapeTip();
}

void GridPainter::pick(Point cell)
{
    if (size().contains(cell)) {
        Q_EMIT valuePicked(at(cell));
    }
}

std::optional<int> GridPainter::inkAt(Point cell)
{
    m_hasCovered = true;
    if (std::exchange(m_covered.at(cell), 1) != 0) {
        return std::nullopt;
    }
    switch (m_effect) {
    case GridEffect::Paint:
        return value();
    case GridEffect::MakeSea:
        return m_context->isSea(at(cell)) ? at(cell) : m_context->seaValue();
    case GridEffect::MakeLand:
        return m_context->isSea(at(cell)) && !m_context->isSea(value()) ? value() : at(cell);
    default:
        return m_legend.clamped(sculptedHeight(sculpting(), rise(), cell, Rect::of(size()),
                                               [this](Point each) { return m_grid.at(each); }));
    }
}

void GridPainter::put(Point cell, int value)
{
    if (m_unannounced.empty()) {
        QMetaObject::invokeMethod(this, &GridPainter::announceSketch, Qt::QueuedConnection);
    }
    m_unannounced = m_unannounced.united(Rect::at(cell, {1, 1}));
    if (std::cmp_not_equal(std::exchange(m_shown.at(cell), static_cast<std::uint8_t>(value)), value)) {
        reinterpret_cast<Color*>(m_item->image().scanLine(cell.y))[cell.x] = m_palette[value];
    }
}

void GridPainter::keep(const char* verb)
{
    announceSketch();
    const GridPatch patch = differenceOf(m_grid, m_shown);
    m_grid = m_shown;
    // What is moved or pasted covers nothing, and is as it was whatever the effect.
    const bool hasEffect = m_hasCovered && m_effect != GridEffect::Paint;
    if (hasEffect && movesCoast(m_effect)) {
        Q_EMIT coastDrawn(cellsOfValue(m_covered, 1), m_effect);
    } else if (!patch.empty()) {
        Q_EMIT painted(patch, hasEffect ? verbOf(sculpting(), rise()) : verb);
    }
}

} // namespace reliquary
