#pragma once

#include "core/games/Game.h"

namespace reliquary::morrowind {

Game game();

} // namespace reliquary::morrowind
