#pragma once

#include <string>
#include <vector>

namespace reliquary {

/// Where a body is at one frame, in world units.
struct TrackSample {
    double left = 0;
    double forward = 0;
    double bottom = 0;
    double top = 0;
};

struct Track {
    std::vector<TrackSample> samples;
    /// Why there are no samples, or what else the user should know.
    std::string notice;
};

} // namespace reliquary
