#pragma once

#include "core/sample/drawing/Vector.h"

#include <array>
#include <vector>

namespace reliquary::sample {

inline constexpr std::size_t boneCount = 19;

/// A body at one moment. Lengths are in world units.
struct Frame {
    /// Of the pelvis: x is to the left, y up and z forward.
    Vector place;
    /// Of the top of the head.
    double top = 0;
    /// Each bone's angles about x, y and z, in degrees.
    std::array<Vector, boneCount> rotations;
};

/// Ends with one frame more than is played, to which the last velocity leads.
using Motion = std::vector<Frame>;

/// Two steps, which loop.
Motion walk();
/// From guard into a long step and a punch, and back to guard further on.
Motion lunge();

} // namespace reliquary::sample
