#pragma once

#include "core/assets/Image.h"

// Stretching a picture a row at a time, for a screen of which only a part is being drawn.
namespace reliquary {

/// The two pixels of a picture that one of the screen's lies between, along one axis.
struct Tap {
    int first = 0;
    int second = 0;
    /// Of the second, in 256ths.
    unsigned weight = 0;

    bool operator==(const Tap&) const = default;
};

/// Where a picture lies on the screen, along one axis.
struct PictureAxis {
    double start = 0;
    double length = 0;
    /// Of the picture.
    int pixels = 0;

    /// For `count` of the screen's pixels from `first`. Unless smooth, each takes the nearest alone.
    std::vector<Tap> taps(int first, int count, bool isSmooth) const;
};

/// `line` gets a pixel for each tap.
void pickPixels(const Color* row, std::span<const Tap> columns, Color* line);
/// The same between two rows of premultiplied pixels.
void blendPixels(const Color* upper, const Color* lower, unsigned weightOfLower, std::span<const Tap> columns,
                 Color* line);

} // namespace reliquary
