#pragma once

#include "core/assets/Grid.h"
#include "core/bytes/Bytes.h"
#include "core/sample/SampleFiles.h"

// What DaggerfallFiles.cpp gathers.
namespace reliquary::sample {

/// The invented province's height at a map pixel: below 0 under the sea, and about 1 on the highest peaks.
/// Every Daggerfall file of the sample follows from it, so that they agree on the coast.
double provinceHeight(Point pixel);

/// The palette, the ground and flats of every climate, an animated fire, a banner and four skies.
Files provinceArtwork();

/// MAPS.BSA, with invented locations scattered over the land. `regions` has the 1001 columns of POLITIC.PAK.
Bytes locationArchive(const Grid& regions);
/// DAGGER.SND, with a few bells.
Bytes soundArchive();

} // namespace reliquary::sample
