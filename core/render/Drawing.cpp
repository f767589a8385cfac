#include "core/render/Drawing.h"

#include "core/render/Isometric.h"

#include <cmath>

namespace reliquary {
namespace {

Color over(Color source, Color backdrop, int opacity)
{
    const int front = alphaOf(source) * opacity / 255;
    const int back = alphaOf(backdrop) * (255 - front) / 255;
    if (front == 0) {
        return backdrop;
    }
    const auto channel = [&](int (*of)(Color)) {
        return (of(source) * front + of(backdrop) * back) / (front + back);
    };
    return rgba(channel(redOf), channel(greenOf), channel(blueOf), front + back);
}

struct TexturedCorner {
    QuadCorner corner;
    float u = 0;
    float v = 0;
};

void drawTriangle(Image& target, const std::array<TexturedCorner, 3>& triangle, const Image& texture)
{
    const auto& [a, b, c] = triangle;
    const Point pa = a.corner.position;
    const Point pb = b.corner.position;
    const Point pc = c.corner.position;
    // Twice the signed area, in half pixels: exact, so that neighbours agree on every pixel centre.
    const auto edge = [](Point from, Point to, int doubleX, int doubleY) {
        return (to.x - from.x) * (doubleY - 2 * from.y) - (to.y - from.y) * (doubleX - 2 * from.x);
    };
    const int area = edge(pa, pb, 2 * pc.x, 2 * pc.y);
    if (area == 0) {
        return;
    }
    const int sign = area > 0 ? 1 : -1;
    const float scale = 1.0F / static_cast<float>(area);
    const Rect box =
        Rect::spanning(pa, pb).united(Rect::spanning(pb, pc)).intersected(Rect::of(target.size()));
    for (int y = box.y; y < box.bottom(); ++y) {
        for (int x = box.x; x < box.right(); ++x) {
            const int weightA = edge(pb, pc, 2 * x + 1, 2 * y + 1);
            const int weightB = edge(pc, pa, 2 * x + 1, 2 * y + 1);
            const int weightC = area - weightA - weightB;
            if (weightA * sign < 0 || weightB * sign < 0 || weightC * sign < 0) {
                continue;
            }
            const auto blend = [&](float atA, float atB, float atC) {
                return (atA * weightA + atB * weightB + atC * weightC) * scale;
            };
            const int u =
                std::min(static_cast<int>(blend(a.u, b.u, c.u) * texture.width()), texture.width() - 1);
            const int v =
                std::min(static_cast<int>(blend(a.v, b.v, c.v) * texture.height()), texture.height() - 1);
            target.at(x, y) = shaded(texture.at(u, v),
                                     blend(a.corner.brightness, b.corner.brightness, c.corner.brightness));
        }
    }
}

} // namespace

Color shaded(Color color, float brightness)
{
    const int factor = static_cast<int>(brightness * 256);
    const auto channel = [factor](int value) { return std::clamp(value * factor / 256, 0, 255); };
    return rgba(channel(redOf(color)), channel(greenOf(color)), channel(blueOf(color)), alphaOf(color));
}

Color mixed(Color from, Color to, float amount)
{
    const float part = std::clamp(amount, 0.0F, 1.0F);
    const auto channel = [&](int (*of)(Color)) {
        return static_cast<int>(std::lround(of(from) + (of(to) - of(from)) * part));
    };
    return rgba(channel(redOf), channel(greenOf), channel(blueOf), channel(alphaOf));
}

void drawImage(Image& target, const Image& source, Point position, int opacity)
{
    const Rect box = Rect::at(position, source.size()).intersected(Rect::of(target.size()));
    for (int y = box.y; y < box.bottom(); ++y) {
        const auto from = source.row(y - position.y).subspan(box.x - position.x, box.width);
        const auto to = target.row(y).subspan(box.x, box.width);
        for (std::size_t x = 0; x < from.size(); ++x) {
            if (alphaOf(from[x]) != 0) {
                to[x] = (alphaOf(from[x]) & opacity) == 255 ? from[x] : over(from[x], to[x], opacity);
            }
        }
    }
}

void copyImage(Image& target, const Image& source, Point position)
{
    const Rect box = Rect::at(position, source.size()).intersected(Rect::of(target.size()));
    for (int y = box.y; y < box.bottom(); ++y) {
        std::ranges::copy(source.row(y - position.y).subspan(box.x - position.x, box.width),
                          &target.at(box.x, y));
    }
}

Image reduced(const Image& source, int factor)
{
    Image result({ceilDivide(source.width(), factor), ceilDivide(source.height(), factor)});
    for (int y = 0; y < result.height(); ++y) {
        for (int x = 0; x < result.width(); ++x) {
            std::int64_t red = 0;
            std::int64_t green = 0;
            std::int64_t blue = 0;
            std::int64_t alpha = 0;
            const Rect box =
                Rect{x * factor, y * factor, factor, factor}.intersected(Rect::of(source.size()));
            for (int row = box.y; row < box.bottom(); ++row) {
                for (const Color color : source.row(row).subspan(box.x, box.width)) {
                    red += redOf(color) * alphaOf(color);
                    green += greenOf(color) * alphaOf(color);
                    blue += blueOf(color) * alphaOf(color);
                    alpha += alphaOf(color);
                }
            }
            if (alpha > 0) {
                result.at(x, y) =
                    rgba(red / alpha, green / alpha, blue / alpha, alpha / (box.width * box.height));
            }
        }
    }
    return result;
}

void drawQuad(Image& target, const std::array<QuadCorner, 4>& corners, const Image& texture)
{
    const TexturedCorner top{corners[0], 0, 0};
    const TexturedCorner right{corners[1], 1, 0};
    const TexturedCorner bottom{corners[2], 1, 1};
    const TexturedCorner left{corners[3], 0, 1};
    drawTriangle(target, {top, right, left}, texture);
    drawTriangle(target, {right, bottom, left}, texture);
}

Image drawScene(const Scene& scene)
{
    const Rect bounds = scene.bounds();
    Image image(bounds.size());
    for (const Sprite& sprite : scene.sprites) {
        drawImage(image, *sprite.image, sprite.position - bounds.origin(), sprite.opacity);
    }
    return image;
}

std::optional<std::size_t> partAt(const Scene& scene, Point point)
{
    std::optional<std::size_t> topmost;
    for (const Sprite& sprite : scene.sprites) {
        const Point inside = point - sprite.position;
        if (sprite.bounds().contains(point) && alphaOf(sprite.image->at(inside.x, inside.y)) != 0) {
            topmost = sprite.part;
        }
    }
    return topmost;
}

Image drawBlock(Color color, int height, float footprint)
{
    using namespace isometric;
    const int rise = height * pixelsPerZ;
    const float radius = halfTile * footprint;
    Image image({tileSize, tileSize + rise});
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < tileSize; ++x) {
            const float sideways = x + 0.5F - halfTile;
            const float reach = radius - std::abs(sideways);
            const float down = y + 0.5F - halfTile;
            if (reach < 0 || down < -reach || down > reach + rise) {
                continue;
            }
            const bool onTop = down <= reach;
            const bool onEdge = onTop ? reach - std::abs(down) < 1 : reach < 1 || reach + rise - down < 1;
            const float side = sideways < 0 ? 0.8F : 0.62F;
            image.at(x, y) = shaded(color, (onTop ? 1 : side) * (onEdge ? 0.86F : 1));
        }
    }
    return image;
}

Color reliefColor(int height)
{
    static const std::array<Color, 256> colors = [] {
        constexpr std::array<std::pair<int, Color>, 9> stops{{{-128, 0xFF0B1F3A},
                                                              {-16, 0xFF1D4A73},
                                                              {-4, 0xFF3B78A3},
                                                              {-3, 0xFFC4BB8A},
                                                              {0, 0xFF6E9A58},
                                                              {20, 0xFFA3AE68},
                                                              {45, 0xFF9A7B55},
                                                              {85, 0xFFA9A29B},
                                                              {127, 0xFFFAFAFA}}};
        std::array<Color, 256> table{};
        for (std::size_t stop = 1; stop < stops.size(); ++stop) {
            const auto [low, lowColor] = stops[stop - 1];
            const auto [high, highColor] = stops[stop];
            for (int z = low; z <= high; ++z) {
                table[z + 128] = mixed(lowColor, highColor, static_cast<float>(z - low) / (high - low));
            }
        }
        return table;
    }();
    return colors[std::clamp(height, -128, 127) + 128];
}

Image drawGrid(const Grid& grid, const Legend& legend, LegendColors colors)
{
    const auto palette = paletteOf(legend, colors);
    Image image(grid.size());
    std::ranges::transform(grid.cells(), image.pixels().begin(),
                           [&](std::uint8_t value) { return palette[value]; });
    return image;
}

} // namespace reliquary
