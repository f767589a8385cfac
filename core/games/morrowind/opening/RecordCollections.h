#pragma once

#include "core/games/morrowind/meshes/MeshLibrary.h"
#include "core/games/morrowind/plugins/order/LoadOrder.h"
#include "core/workspace/Catalog.h"

namespace reliquary::morrowind {

/// One for each type of record, in the order and the groups in which they are shown.
void addRecordCollections(Catalog& catalog, const std::string& source,
                          const std::shared_ptr<const LoadOrder>& order,
                          const std::shared_ptr<const MeshLibrary>& meshes);

} // namespace reliquary::morrowind
