#pragma once

#include "core/games/Installs.h"

class QSettings;

namespace reliquary {

/// What installers have told Windows. Any of it may have gone since.
struct RegisteredPlaces {
    /// Folders that claim to hold the game.
    std::vector<Install> games;
    std::vector<Path> steams;

    /// Adds what one of the registry's `Software` keys holds.
    void addFrom(QSettings& software);
};

/// Empty on other systems.
RegisteredPlaces registeredPlaces();

} // namespace reliquary
