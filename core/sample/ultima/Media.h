#pragma once

#include "core/workspace/Container.h"

namespace reliquary::sample {

/// Of anim.mul, for body 200.
std::map<Key, Entry> sheepRows();
std::map<Key, Entry> soundRows();

} // namespace reliquary::sample
