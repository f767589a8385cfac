#pragma once

#include "core/assets/LegendColors.h"
#include "core/assets/Scene.h"

#include <array>
#include <optional>

namespace reliquary {

/// Multiplies red, green and blue.
Color shaded(Color color, float brightness);
/// `amount` 0 gives `from`, 1 gives `to`.
Color mixed(Color from, Color to, float amount);

void drawImage(Image& target, const Image& source, Point position, int opacity = 255);
/// Overwrites, alpha included.
void copyImage(Image& target, const Image& source, Point position);
/// Each pixel is the mean of `factor` x `factor` pixels.
Image reduced(const Image& source, int factor);

struct QuadCorner {
    Point position;
    float brightness = 1;
};

/// Stretches a texture over two triangles. The corners are top, right, bottom and left, which take the
/// texture's corners clockwise from its top left. Quads that share an edge meet without a gap.
void drawQuad(Image& target, const std::array<QuadCorner, 4>& corners, const Image& texture);

/// As large as the scene's bounds.
Image drawScene(const Scene& scene);
/// The part whose pixel is on top at a point.
std::optional<std::size_t> partAt(const Scene& scene, Point point);

/// An isometric box on one tile, `height` z units tall: the stand-in for missing art.
/// `footprint` is the part of the tile's width that it covers, up to 1.
Image drawBlock(Color color, int height, float footprint);

/// A color for a terrain height, from deep water to snow.
Color reliefColor(int height);

Image drawGrid(const Grid& grid, const Legend& legend, LegendColors colors = LegendColors::Screen);

} // namespace reliquary
