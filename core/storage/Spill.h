#pragma once

#include "core/bytes/Bytes.h"

namespace reliquary {

/// The same bytes, for keeping long and reading seldom. Once 16 MiB of such are held, further ones lie in a
/// temporary file, which the system reads as they are needed. They stay in memory if that cannot be written.
Blob spilled(const Blob& bytes);

} // namespace reliquary
