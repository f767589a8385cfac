#pragma once

#include "core/assets/Image.h"

#include <fmt/format.h>

#include <compare>

namespace reliquary {

struct ClipFrame {
    Image image;
    /// The point of the picture that stands on the ground. It may lie outside.
    Point anchor;

    /// Relative to the anchor.
    Rect bounds() const { return Rect::at(Point() - anchor, image.size()); }
    bool operator==(const ClipFrame&) const = default;
};

/// One action, seen from one direction.
using Clip = std::vector<ClipFrame>;

struct ClipId {
    int action = 0;
    int direction = 0;

    std::string describe() const { return fmt::format("action {}, direction {}", action, direction); }
    auto operator<=>(const ClipId&) const = default;
};

} // namespace reliquary
