#pragma once

#include <QGraphicsPathItem>

namespace reliquary {

/// Adds a path above everything, drawn as a thin line that shows on any color at any zoom.
QGraphicsPathItem* addOutline(QGraphicsScene& scene);

} // namespace reliquary
