#pragma once

#include "core/assets/Clip.h"
#include "core/bytes/Reader.h"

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

    /// Fails if it has more pixels than `spareArea`.
    static IndexedFrame decode(Reader reader, std::size_t spareArea);
};

struct IndexedClip {
    /// Of all the frames. Offsets may repeat, so a payload's size sets no limit.
    static constexpr std::size_t largestArea = std::size_t{16} * 1024 * 1024;

    ClipPalette palette{};
    std::vector<IndexedFrame> frames;

    static IndexedClip decode(ByteView payload);
    /// Fails where `decode` would, without making the pixels.
    static void requireSound(ByteView payload);
    Bytes encode() const;

    /// Colors stay where `previous` has them. More than a palette holds are reduced together.
    static IndexedClip of(const Clip& clip, const ClipPalette& previous = {});
    Clip toClip() const;
};

} // namespace reliquary::ultima
