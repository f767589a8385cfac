#include "core/sample/drawing/Relief.h"

namespace reliquary::sample {
namespace {

constexpr Vector towardLight{-0.6, -0.8};
constexpr Color highlight = 0xFFFFFAEB;

Color withAlpha(Color color, double opacity)
{
    return rgba(redOf(color), greenOf(color), blueOf(color), static_cast<int>(std::lround(255 * opacity)));
}

/// `colorAt(place, depth)` is asked for each pixel that the shape touches.
template <class ColorAt>
void cover(Image& image, const Shape& shape, ColorAt colorAt)
{
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            const Vector place{x + 0.5, y + 0.5};
            const double depth = shape(place);
            if (depth <= -0.5) {
                // Nothing nearer than this can be inside.
                x += wholeOf(-0.5 - depth);
                continue;
            }
            const double coverage = std::min(1.0, depth + 0.5);
            const double opacity = coverage + (1 - coverage) * alphaOf(image.at(x, y)) / 255;
            const Color color = blended(image.at(x, y), colorAt(place, depth), coverage / opacity);
            image.at(x, y) = withAlpha(color, opacity);
        }
    }
}

} // namespace

Shape disc(Vector centre, double radius)
{
    return [=](Vector place) { return radius - (place - centre).length(); };
}

Shape stroke(Vector from, Vector to, double radius)
{
    return [=](Vector place) { return radius - distanceToSegment(place, from, to); };
}

Shape roundedBox(Rect box, double radius)
{
    const Vector half = Vector::of(box.width, box.height) * 0.5;
    const Vector centre = Vector::of(box.x, box.y) + half;
    return [=](Vector place) {
        const double beyondX = std::abs(place.x - centre.x) - half.x + radius;
        const double beyondY = std::abs(place.y - centre.y) - half.y + radius;
        const bool isAtCorner = beyondX > 0 && beyondY > 0;
        return radius - (isAtCorner ? Vector{beyondX, beyondY}.length() : std::max(beyondX, beyondY));
    };
}

Shape polygon(std::vector<Vector> corners, double rounding)
{
    return [corners = std::move(corners), rounding](Vector place) {
        double nearest = HUGE_VAL;
        bool isInside = false;
        Vector from = corners.back();
        for (const Vector to : corners) {
            nearest = std::min(nearest, distanceToSegment(place, from, to));
            if ((from.y > place.y) != (to.y > place.y) &&
                place.x < from.x + (place.y - from.y) / (to.y - from.y) * (to.x - from.x)) {
                isInside = !isInside;
            }
            from = to;
        }
        return rounding + (isInside ? nearest : -nearest);
    };
}

Shape symmetric(std::vector<Vector> corners, double axis, double rounding)
{
    for (std::size_t index = corners.size(); index-- > 0;) {
        if (const Vector corner = corners[index]; corner.x < axis) {
            corners.push_back({2 * axis - corner.x, corner.y});
        }
    }
    return polygon(std::move(corners), rounding);
}

Shape inset(Shape shape, double distance)
{
    return [shape = std::move(shape), distance](Vector place) { return shape(place) - distance; };
}

Shape rim(Shape shape, double width)
{
    return [shape = std::move(shape), width](Vector place) {
        const double depth = shape(place);
        return std::min(depth, width - depth);
    };
}

Shape overlap(Shape first, Shape second)
{
    return [first = std::move(first), second = std::move(second)](Vector place) {
        return std::min(first(place), second(place));
    };
}

void emboss(Image& image, const Shape& shape, const Paint& paint, double bevel)
{
    constexpr double outlineWidth = 0.6;
    cover(image, inset(shape, -outlineWidth), [&](Vector place, double outlinedDepth) {
        const double depth = outlinedDepth - outlineWidth;
        if (depth >= std::abs(bevel)) {
            return paint(place);
        }
        const double facing = shape(place - towardLight * 0.5) - shape(place + towardLight * 0.5);
        const double light = facing * (bevel > 0 ? 1 : -1) * std::min(1.0, 1 - depth / std::abs(bevel));
        const Color lit = blended(toned(paint(place), 1 + 0.6 * light), highlight, 0.7 * (light - 0.35));
        return blended(toned(paint(place), 0.25), lit, depth + 0.5);
    });
}

void stain(Image& image, const Shape& shape, Color color)
{
    cover(image, shape, [color](Vector /*place*/, double /*depth*/) { return color; });
}

} // namespace reliquary::sample
