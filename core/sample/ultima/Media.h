#pragma once

#include "core/sample/SampleFiles.h"

namespace reliquary::sample {

/// A sheep in anim.mul, a dyed one by way of Body.def, and a few sounds.
void addMedia(Files& files);

} // namespace reliquary::sample
