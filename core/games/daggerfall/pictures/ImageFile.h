#pragma once

#include "core/games/daggerfall/pictures/Palette.h"

#include <optional>

// IMG, CIF and RCI files. None has a signature, so the name and the size decide how one is read.
namespace reliquary::daggerfall {

struct StoredFrame {
    Size size;
    std::size_t offset = 0;
    bool isPacked = false;
    /// A backdrop, in which index 0 is a color like any other.
    bool isOpaque = false;
};

/// A still picture, or the frames of one animation.
using StoredRecord = std::vector<StoredFrame>;

/// `name` is the file's, in any letter case.
std::vector<StoredRecord> recordsOfImageFile(std::string_view name, ByteView bytes);
Grid decodeFrame(ByteView bytes, const StoredFrame& frame);

/// The palette that a few full-screen pictures bring with them.
std::optional<Palette> ownPaletteOf(std::string_view name, ByteView bytes);
/// The file that holds the palette of any other.
std::string_view paletteFileFor(std::string_view name);

} // namespace reliquary::daggerfall
