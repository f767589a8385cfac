#pragma once

#include "core/operations/grids/Sculpting.h"
#include "widgets/canvas/tools/CellSurface.h"
#include "widgets/canvas/tools/ToolBox.h"

#include <array>

namespace reliquary {

class ImageItem;

/// What the painting tools do to the cells that they cover.
enum class GridEffect { Paint, Raise, Lower, Smooth, MakeSea, MakeLand };

inline bool movesCoast(GridEffect effect)
{
    return effect == GridEffect::MakeSea || effect == GridEffect::MakeLand;
}

/// Shows a grid and paints on its own copy of it.
/// A finished gesture leaves as one patch; the document's grid comes back through `setGrid`.
class GridPainter : public QObject, public CellSurface {
    Q_OBJECT

public:
    /// The collection must outlast it.
    GridPainter(CanvasView& canvas, const GridCollection& collection);

    ToolBox& tools() const { return *m_tools; }
    void setGrid(Grid grid);
    Size size() const override { return m_grid.size(); }
    int at(Point cell) const override { return m_grid.at(cell); }
    void pick(Point cell) override;
    void setBrushSize(int size) override;
    void takeBack() override;

    GridEffect effect() const { return m_effect; }
    /// Ends a gesture under way. Only a grid with a topography can take more than paint.
    void setEffect(GridEffect effect);
    /// Of raising and lowering.
    int step() const { return m_step; }
    void setStep(int step) { m_step = step; }
    /// The grid with the gesture under way.
    const Grid& shown() const { return m_shown; }
    /// Whether the gesture under way has reached a cell, whatever it did to it.
    bool covers(Point cell) const { return m_covered.at(cell) != 0; }

    const Grid& grid() const { return m_grid; }
    QGraphicsItem& item() const;
    /// In the colors of exported pictures, and clear around the selection.
    Image pictureOfSelection() const;
    /// Hangs the cells from the cursor until a click puts down those where `shape` is not 0.
    void startPaste(const Grid& cells, const Grid& shape);

Q_SIGNALS:
    void painted(const reliquary::GridPatch& patch, const char* verb);
    /// In place of `painted`, since more grids than this one change.
    void coastDrawn(const reliquary::Spans& cells, reliquary::GridEffect effect);
    /// These cells may look different now. It comes once for many changes, before they are drawn.
    void sketched(reliquary::Rect cells);
    void valuePicked(int value);

private:
    std::optional<int> inkAt(Point cell) override;
    void put(Point cell, int value) override;
    void keep(const char* verb) override;
    void shapeTip();
    void announceSketch();
    Sculpting sculpting() const
    {
        return m_effect == GridEffect::Smooth ? Sculpting::Smooth : Sculpting::Raise;
    }
    int rise() const { return m_effect == GridEffect::Lower ? -m_step : m_step; }

    const Legend& m_legend;
    const GridContext* m_context;
    std::array<Color, 256> m_palette;
    ImageItem* m_item;
    OutlineItem* m_tip;
    ToolBox* m_tools;
    Grid m_grid;
    Grid m_shown;
    Grid m_covered;
    bool m_hasCovered = false;
    Rect m_unannounced;
    GridEffect m_effect = GridEffect::Paint;
    int m_step = 2;
};

} // namespace reliquary
