#pragma once

#include "core/sample/drawing/Paint.h"

// Flat shapes that are raised and lit from the top left: icons and interface art. Places are in pixels.
namespace reliquary::sample {

/// How far a place lies inside the outline; negative outside.
using Shape = std::function<double(Vector)>;

Shape disc(Vector centre, double radius);
Shape stroke(Vector from, Vector to, double radius);
Shape roundedBox(Rect box, double radius);
/// `rounding` grows the outline and so rounds its corners.
Shape polygon(std::vector<Vector> corners, double rounding = 0);
/// The corners of the left half, and their reflection in the vertical line at `axis`.
Shape symmetric(std::vector<Vector> corners, double axis, double rounding = 0);

Shape inset(Shape shape, double distance);
/// A band that follows the outline on its inside.
Shape rim(Shape shape, double width);
Shape overlap(Shape first, Shape second);

/// Lays the shape over the image with a dark outline. Its edge curves up over `bevel` pixels, or down if that
/// is negative.
void emboss(Image& image, const Shape& shape, const Paint& paint, double bevel);
/// Lays the shape over the image with neither outline nor lighting.
void stain(Image& image, const Shape& shape, Color color);

} // namespace reliquary::sample
