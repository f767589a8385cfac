#pragma once

#include "core/games/morrowind/meshes/Model.h"

namespace reliquary::morrowind {

/// For either sex, where the game's skeletons are not at hand: a figure that stands on z = 0 with its arms
/// down.
const Skeleton& standInSkeleton();

} // namespace reliquary::morrowind
