#pragma once

#include "core/assets/Image.h"

#include <memory>

namespace reliquary {

struct Sprite {
    std::shared_ptr<const Image> image;
    /// Of its top-left corner, in pixels.
    Point position;
    int opacity = 255;
    /// Which row of the entry's part list this shows.
    std::size_t part = 0;

    Rect bounds() const { return Rect::at(position, image->size()); }
};

/// Sprites in drawing order.
struct Scene {
    std::vector<Sprite> sprites;

    Rect bounds() const
    {
        Rect all;
        for (const Sprite& sprite : sprites) {
            all = all.united(sprite.bounds());
        }
        return all;
    }
};

} // namespace reliquary
