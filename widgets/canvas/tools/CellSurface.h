#pragma once

#include "widgets/canvas/OutlineItem.h"
#include "widgets/canvas/tools/Surface.h"

#include <functional>
#include <optional>

namespace reliquary {

/// A surface whose cells are at hand, one to a pixel, so that tools can read them and a stroke is seen at
/// once.
class CellSurface : public Surface {
public:
    /// Whether a cell, which now holds `value`, may be painted.
    using Mask = std::function<bool(Point cell, int value)>;

    explicit CellSurface(QGraphicsScene& scene);

    virtual Size size() const = 0;
    /// As it was before the gesture under way.
    virtual int at(Point cell) const = 0;
    virtual void pick(Point cell) = 0;

    /// What cells that are moved away leave behind.
    virtual int vacantValue() const { return m_value; }
    int value() const { return m_value; }
    void setValue(int value) { m_value = value; }
    int brushSize() const { return m_brushSize; }
    virtual void setBrushSize(int size) { m_brushSize = size; }
    void setMask(Mask mask) { m_mask = std::move(mask); }
    /// Confines painting while not empty.
    const Selection& selection() const { return m_selection; }
    void setSelection(Selection cells);
    /// The selection's bounds.
    Rect selectionOrAll() const { return m_selection.empty() ? Rect::of(size()) : m_selection.bounds(); }
    /// Whether the mask and the selection let a cell of the surface be painted.
    bool allows(Point cell) const;
    /// 1 for the cells that have the value of this one. All 0 if it lies outside.
    Grid cellsLike(Point cell) const;
    /// In place of the selection's outline, until the gesture ends.
    void outline(const Selection& cells) { m_outline->setLines(edgesOf(cells)); }
    /// Beside the selection's outline, until the gesture ends.
    void trace(std::span<const Point> path);

    /// With the value, where the mask and the selection allow.
    void paint(const Spans& spans);
    void paint(const Spans& spans, int value);
    /// Whatever they allow: a cell that left its place and could not land would be lost.
    void write(Rect cells, const std::function<std::optional<int>(Point cell)>& valueAt);
    /// Makes one undo step of what has been painted and written.
    void finish(const char* verb);

    void sketch(const Figure& figure) override;
    void commit(const Figure& figure) override;
    void takeBack() override;
    bool constrains() const override { return true; }

private:
    /// What painting gives a cell, if anything. Asked only where the mask and the selection allow.
    virtual std::optional<int> inkAt(Point /*cell*/) { return m_value; }
    virtual void put(Point cell, int value) = 0;
    /// From now on, `at` gives what was put.
    virtual void keep(const char* verb) = 0;
    /// The spans lie on the surface.
    template <class ValueAt>
    void putAll(const Spans& spans, const ValueAt& valueAt);

    OutlineItem* m_outline;
    int m_value = 0;
    int m_brushSize = 1;
    Mask m_mask;
    Selection m_selection;
    QList<QLineF> m_selectionEdges;
    Spans m_touched;
    /// The last point of a growing figure that has been painted.
    std::size_t m_reached = 0;
};

} // namespace reliquary
