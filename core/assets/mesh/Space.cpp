#include "core/assets/mesh/Space.h"

#include <algorithm>

namespace reliquary {

Transform Transform::turning(float radians)
{
    // Through doubles, which round alike on every system.
    const auto sine = static_cast<float>(std::sin(double{radians}));
    const auto cosine = static_cast<float>(std::cos(double{radians}));
    return {{cosine, sine, 0}, {-sine, cosine, 0}};
}

Transform Transform::inverse() const
{
    const float volume = x.dot(y.cross(z));
    if (!std::isnormal(volume)) {
        return {};
    }
    const Vec3 first = y.cross(z) * (1 / volume);
    const Vec3 second = z.cross(x) * (1 / volume);
    const Vec3 third = x.cross(y) * (1 / volume);
    Transform undoing{
        {first.x, second.x, third.x}, {first.y, second.y, third.y}, {first.z, second.z, third.z}};
    undoing.origin = undoing.ofDirection(origin) * -1;
    return undoing;
}

void Box3::include(Vec3 point)
{
    least = {std::min(least.x, point.x), std::min(least.y, point.y), std::min(least.z, point.z)};
    greatest = {std::max(greatest.x, point.x), std::max(greatest.y, point.y), std::max(greatest.z, point.z)};
}

} // namespace reliquary
