#pragma once

#include "core/games/ultima/bodies/frames/ClipCodec.h"

namespace reliquary::ultima {

/// One palette for all the frames of a clip.
struct ClipColors {
    /// Colors that all fit are exact, and keep their places in `previous`.
    ClipColors(const Clip& clip, const ClipPalette& previous);

    ClipPalette palette;
    /// By 15-bit color, for those that the clip has.
    std::vector<std::uint8_t> indices;
};

} // namespace reliquary::ultima
