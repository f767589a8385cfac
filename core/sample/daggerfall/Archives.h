#pragma once

#include "core/assets/Grid.h"
#include "core/bytes/Bytes.h"

namespace reliquary::sample {

/// MAPS.BSA, with invented locations scattered over the land. `regions` has the 1001 columns of POLITIC.PAK.
Bytes locationArchive(const Grid& regions);
/// DAGGER.SND, with a few bells.
Bytes soundArchive();

} // namespace reliquary::sample
