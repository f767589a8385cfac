#pragma once

#include "core/sample/morrowind/meshes/Stuffs.h"

#include <cmath>
#include <functional>

namespace reliquary::sample {

// Rounded from doubles, since the float functions of the systems' libraries differ in the last bit.
inline float sine(double radians)
{
    return static_cast<float>(std::sin(radians));
}

inline float cosine(double radians)
{
    return static_cast<float>(std::cos(radians));
}

/// A level oval. Places on it are in turns from its front, which is +y, and rise toward -x.
struct Hoop {
    Vec3 center;
    float halfWidth = 0;
    float halfDepth = 0;
    /// How far its front is drawn forward, and downward, to a point.
    float keel = 0;
    float dip = 0;
    /// The depth of its folds.
    float pleats = 0;

    Vec3 at(float turns) const;
};

struct HoopArc {
    float from = -0.5F;
    float to = 0.5F;
};

/// Builds a mesh out of curved sheets, with one shape for each stuff.
class Smithy {
public:
    explicit Smithy(Finish finish = Finish::Plate) : m_finish(finish) {}

    Finish finish() const { return m_finish; }
    /// Applies to all that is made from now on. It must not reflect.
    void place(const Transform& placement) { m_placement = placement; }

    /// Both arguments of `surface` go from 0 to 1: to the right and upward, as seen from outside.
    void sheet(Stuff stuff, int columns, int rows, const std::function<Vec3(float, float)>& surface);
    /// A smooth skin through the hoops, from the bottom up.
    void shell(Stuff stuff, const std::vector<Hoop>& hoops, HoopArc arc = {});
    /// A shell of the main stuff, with trim along its lower edge.
    void plate(const std::vector<Hoop>& hoops, HoopArc arc = {});
    /// A smooth rod through the points. With `tapers` it comes to a point at both ends.
    void rod(Stuff stuff, const std::vector<Vec3>& points, float radius, bool tapers = false);
    void rim(const Hoop& hoop, HoopArc arc = {}, float radius = 0.3F);
    void ball(Stuff stuff, Vec3 center, Vec3 radii);
    void studs(Stuff stuff, const Hoop& hoop, int count, HoopArc arc = {});
    /// An emblem that faces +y.
    void sun(Vec3 center, float radius);

    Mesh mesh(const Livery& livery) const;

private:
    Finish m_finish;
    Transform m_placement;
    std::map<Stuff, MeshShape> m_shapes;
};

/// About the y axis through `pivot`. A positive angle leans the top toward +x.
Transform leaning(Vec3 pivot, float radians);

} // namespace reliquary::sample
