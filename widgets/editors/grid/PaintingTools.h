#pragma once

#include "widgets/editors/grid/GridPainter.h"

class QToolBar;

namespace reliquary {

/// Adds the tools that paint and select, with their settings. The shortcuts work within `keyOwner`.
void addPaintingTools(QToolBar& bar, QWidget* keyOwner, GridPainter& painter);

} // namespace reliquary
