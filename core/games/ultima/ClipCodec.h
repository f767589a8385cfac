#pragma once

#include "core/assets/Clip.h"
#include "core/bytes/Bytes.h"

#include <array>

// The payload of anim.mul: the frames of one action and direction, which share a palette. Failures are
// thrown.
namespace reliquary::ultima {

using ClipPalette = std::array<std::uint16_t, 256>;

struct IndexedFrame {
    static constexpr std::int16_t clear = -1;

    /// The anchor, from the lower left corner.
    Point center;
    Size size;
    /// Palette indices, top row first.
    std::vector<std::int16_t> pixels;
    /// The table of frames has no offset for it.
    bool isMissing = false;
};

struct IndexedClip {
    ClipPalette palette{};
    std::vector<IndexedFrame> frames;

    static IndexedClip decode(ByteView payload);
    Bytes encode() const;

    /// Colours stay where `previous` has them. More than a palette holds are reduced together.
    static IndexedClip of(const Clip& clip, const ClipPalette& previous = {});
    Clip toClip() const;
};

} // namespace reliquary::ultima
