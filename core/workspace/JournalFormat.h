#pragma once

#include "core/workspace/UnsavedEdits.h"

namespace reliquary {

// The bytes of a recovery journal. docs/safety.md has the layout. Later releases must go on reading it.

Bytes encodeJournal(const UnsavedEdits& edits);
/// Throws Failure on damage, and on a version later than this program knows.
UnsavedEdits decodeJournal(const Blob& bytes);

} // namespace reliquary
