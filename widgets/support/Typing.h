#pragma once

namespace reliquary {

/// Whether the focused input holds text that has not become an edit yet.
bool hasUncommittedTyping();
/// Turns such text into an edit, as leaving the input would. Tool buttons and shortcuts take no focus,
/// so whatever saves, or changes what an input stands for, must call this first.
void commitTyping();

} // namespace reliquary
