#pragma once

#include "core/games/Game.h"

namespace reliquary::oni {

Game game();

} // namespace reliquary::oni
