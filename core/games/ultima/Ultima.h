#pragma once

#include "core/games/Game.h"

namespace reliquary::ultima {

Game game();

} // namespace reliquary::ultima
