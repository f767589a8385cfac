#pragma once

#include "core/games/ultima/ClientFiles.h"
#include "core/games/ultima/HuedPictures.h"

namespace reliquary::ultima {

/// Adds the sounds and the animations, where the folder has their files.
void openMedia(ClientFiles& files, HueTable hues);

} // namespace reliquary::ultima
