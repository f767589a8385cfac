#pragma once

#include "widgets/editors/grid/GridPainter.h"

class QToolBar;

namespace reliquary {

/// Adds the choice of what the painting tools do, if the grid has heights under it. The shortcuts work within
/// `keyOwner`.
void addEffectChooser(QToolBar& bar, QWidget* keyOwner, const GridCollection& grid, GridPainter& painter);

} // namespace reliquary
