#pragma once

class QLineEdit;

namespace reliquary {

/// Says that what is typed there becomes an edit once the input is left.
void markAsEditing(QLineEdit& input);

/// Whether the focused input holds text that has not become an edit yet.
bool hasUncommittedTyping();
/// Turns such text into an edit, as leaving the input would. Tool buttons and shortcuts take no focus,
/// so whatever saves, or changes what an input stands for, must call this first.
void commitTyping();

/// Typing, dragging, or in a dialog or a menu. No editor may be taken away then.
bool isUserInMidAction();

} // namespace reliquary
