#pragma once

#include "core/containers/Snapshot.h"

namespace reliquary {

/// A capability of collections that lie in several containers, on which only others of their kind draw.
class Spanning {
public:
    virtual ~Spanning() = default;
    virtual std::vector<ContainerId> containers() const = 0;
};

} // namespace reliquary
