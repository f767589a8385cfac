#pragma once

#include "core/workspace/Workspace.h"

namespace reliquary {

/// Writes nothing and waits for no save, so it may see one that is half done. It must not be saved.
Result<Workspace> peekAtWorkspace(const Path& path, const OpenOptions& options);

} // namespace reliquary
