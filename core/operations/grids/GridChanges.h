#pragma once

#include "core/collections/GridContext.h"

// How two grids of one size differ.
namespace reliquary {

/// Row by row, as the keys that an export takes.
std::vector<Key> changedCells(const Grid& before, const Grid& after);
/// 1 where a cell has changed, 0 elsewhere.
Grid changeMask(const Grid& before, const Grid& after);

/// A sentence for each value of the legend that cells have changed to, with its color in pictures: what an
/// eraser leaves may be one of those.
std::vector<std::string> describeGains(const Grid& before, const Grid& after, const Legend& legend);

/// Writes the cells that differ from the original file, as CSV or JSON by the target's extension. Returns
/// how many they are. Refuses a grid without a GridContext, and one without changes.
Result<std::size_t> exportChangedCells(const Snapshot& snapshot, const GridCollection& grid,
                                       const Path& target, Job& job);

struct ValueChange {
    std::uint8_t before = 0;
    std::uint8_t after = 0;

    bool isChange() const { return before != after; }
    bool operator==(const ValueChange&) const = default;
};

/// At least one of the two is a change.
struct AffectedLandmark {
    Landmark landmark;
    /// Of its own cell.
    ValueChange ground;
    /// Of what GridContext::landmarkStyles gives it.
    ValueChange style;
};

std::vector<AffectedLandmark> affectedLandmarks(const Grid& before, const Grid& after,
                                                const GridContext& context);

} // namespace reliquary
