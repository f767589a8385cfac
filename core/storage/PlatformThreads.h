#pragma once

namespace reliquary {

/// Lets the GUI thread go before the calling one, where a Qt thread's priority does not: on Linux.
void yieldToTheWindow();

} // namespace reliquary
