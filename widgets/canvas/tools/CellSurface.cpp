#include "widgets/canvas/tools/CellSurface.h"

#include "widgets/support/Convert.h"

#include <QGraphicsScene>

namespace reliquary {

CellSurface::CellSurface(QGraphicsScene& scene) : m_outline(new OutlineItem(scene)) {}

void CellSurface::setSelection(Selection cells)
{
    const Rect inside = cells.bounds().intersected(Rect::of(size()));
    m_selection = inside == cells.bounds() ? std::move(cells) : Selection(clipped(cells.spans(), inside));
    m_selectionEdges = edgesOf(m_selection);
    m_outline->setLines(m_selectionEdges);
}

bool CellSurface::allows(Point cell) const
{
    return (m_selection.empty() || m_selection.contains(cell)) && (!m_mask || m_mask(cell, at(cell)));
}

Grid CellSurface::cellsLike(Point cell) const
{
    Grid alike(size(), 0);
    if (size().contains(cell)) {
        forEachPoint(Rect::of(size()),
                     [&, value = at(cell)](Point other) { alike.at(other) = at(other) == value ? 1 : 0; });
    }
    return alike;
}

void CellSurface::trace(std::span<const Point> path)
{
    QList<QLineF> lines = m_selectionEdges;
    Point from = path.back();
    for (const Point to : path) {
        lines.append(QLineF(from.x, from.y, to.x, to.y).translated(0.5, 0.5));
        from = to;
    }
    m_outline->setLines(std::move(lines));
}

template <class ValueAt>
void CellSurface::putAll(const Spans& spans, const ValueAt& valueAt)
{
    for (const Span& span : spans) {
        forEachPoint({span.x, span.y, span.length, 1}, [&](Point cell) {
            if (const std::optional<int> given = valueAt(cell)) {
                put(cell, *given);
            }
        });
    }
    m_touched.insert(m_touched.end(), spans.begin(), spans.end());
    if (!spans.empty()) {
        const QRect changed = toQt(boundsOf(spans));
        // An item first, so that Qt sees to items before it paints. Otherwise it forgets where one that is
        // about to move has been, and the brush's outline leaves a trail.
        m_outline->update(changed);
        m_outline->scene()->update(changed);
    }
}

void CellSurface::paint(const Spans& spans)
{
    putAll(clipped(spans, selectionOrAll()),
           [this](Point cell) { return allows(cell) ? inkAt(cell) : std::nullopt; });
}

void CellSurface::paint(const Spans& spans, int value)
{
    putAll(clipped(spans, selectionOrAll()),
           [this, value](Point cell) { return allows(cell) ? std::optional(value) : std::nullopt; });
}

void CellSurface::write(Rect cells, const std::function<std::optional<int>(Point cell)>& valueAt)
{
    putAll(rectangleCells(cells.intersected(Rect::of(size()))), valueAt);
}

void CellSurface::finish(const char* verb)
{
    m_touched.clear();
    keep(verb);
    takeBack();
}

void CellSurface::sketch(const Figure& figure)
{
    if (!figure.grows) {
        takeBack();
    }
    const std::size_t first = std::exchange(m_reached, figure.path.size() - 1);
    paint(figure.coverage(std::span(figure.path).subspan(first), m_brushSize));
}

void CellSurface::commit(const Figure& figure)
{
    sketch(figure);
    finish("Paint");
}

void CellSurface::takeBack()
{
    putAll(std::exchange(m_touched, {}), [this](Point cell) { return at(cell); });
    m_touched.clear();
    m_reached = 0;
    m_outline->setLines(m_selectionEdges);
}

} // namespace reliquary
