#pragma once

#include "core/bytes/Bytes.h"

#include <map>
#include <string>

// What each game's sample holds. Everything in it is invented, and computed from fixed seeds.
namespace reliquary::sample {

/// By path within the game's folder, with forward slashes.
using Files = std::map<std::string, Bytes>;

Files ultimaFiles();
Files morrowindFiles();
Files daggerfallFiles();
Files oniFiles();

} // namespace reliquary::sample
