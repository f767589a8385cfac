#pragma once

#include "core/games/Game.h"

namespace reliquary::daggerfall {

Game game();

} // namespace reliquary::daggerfall
