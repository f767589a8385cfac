#pragma once

#include "core/collections/GridContext.h"
#include "widgets/canvas/tools/CellSurface.h"

#include <QToolBar>

class QCheckBox;
class QComboBox;

namespace reliquary {

class AreaMask;

/// Chooses which cells the painting tools may change. Every choice must hold for a cell.
class MaskBar : public QToolBar {
    Q_OBJECT

public:
    MaskBar(const GridCollection& grid, AreaMask& area, QWidget* parent = nullptr);

    /// The cells of the context's regions. Until they come, a mask of one region lets nothing through.
    void setRegions(std::shared_ptr<const Grid> regions);
    CellSurface::Mask chosenMask() const;

Q_SIGNALS:
    void maskChanged();

private:
    QComboBox* addChoice(const QString& caption, const QString& anyText, const Legend& legend);

    AreaMask& m_area;
    const GridContext* m_context = nullptr;
    std::shared_ptr<const Grid> m_regions;
    /// These are null where the grid has no such context.
    QCheckBox* m_sparesSea = nullptr;
    QComboBox* m_inside = nullptr;
    QComboBox* m_over = nullptr;
};

} // namespace reliquary
