#include "core/games/morrowind/meshes/Mannequin.h"

#include "core/games/morrowind/meshes/StandIn.h"

#include <numbers>

namespace reliquary::morrowind {
namespace {

/// A level oval of the mannequin, as it stands on the stand-in.
struct Oval {
    Vec3 center;
    float halfWidth = 0;
    float halfDepth = 0;
    /// It moves with this one, whose name lacks "bip01" and the side.
    std::string_view bone;
    /// Of the stretch from here up to the next oval. For a limb, that on the right.
    BodySlot slot = BodySlot::Head;
};

constexpr auto maleTrunk = std::to_array<Oval>({{{0, 0.5F, 67}, 2, 2, "pelvis", BodySlot::Groin},
                                                {{0, 0, 70}, 8.6F, 5.2F, "pelvis", BodySlot::Groin},
                                                {{0, 0, 75}, 10.4F, 6.2F, "pelvis", BodySlot::Groin},
                                                {{0, 0.8F, 82}, 8.7F, 5.6F, "spine", BodySlot::Cuirass},
                                                {{0, 1.2F, 88}, 8.1F, 5.5F, "spine", BodySlot::Cuirass},
                                                {{0, 1.3F, 96}, 9.2F, 6.3F, "spine1", BodySlot::Cuirass},
                                                {{0, 1.3F, 103}, 10.2F, 7, "spine2", BodySlot::Cuirass},
                                                {{0, 0.2F, 109}, 10.8F, 5.6F, "spine2", BodySlot::Cuirass},
                                                {{0, -0.5F, 112.4F}, 8.4F, 3.9F, "spine2", BodySlot::Cuirass},
                                                {{0, -0.3F, 114.8F}, 3.6F, 3.1F, "neck", BodySlot::Neck},
                                                {{0, 0.1F, 118}, 2.8F, 3, "neck", BodySlot::Neck},
                                                {{0, 0.4F, 122}, 2.8F, 3, "head", BodySlot::Neck}});

constexpr auto femaleTrunk =
    std::to_array<Oval>({{{0, 0.5F, 67}, 2, 2, "pelvis", BodySlot::Groin},
                         {{0, -0.2F, 70}, 9, 5.4F, "pelvis", BodySlot::Groin},
                         {{0, -0.3F, 75}, 10.7F, 6.4F, "pelvis", BodySlot::Groin},
                         {{0, 0.8F, 82}, 8.4F, 5.2F, "spine", BodySlot::Cuirass},
                         {{0, 1.3F, 89}, 6.4F, 4.4F, "spine", BodySlot::Cuirass},
                         {{0, 1.3F, 96}, 7.4F, 5.2F, "spine1", BodySlot::Cuirass},
                         {{0, 2.3F, 102}, 8.6F, 7.2F, "spine2", BodySlot::Cuirass},
                         {{0, 0.2F, 108.6F}, 9.8F, 4.8F, "spine2", BodySlot::Cuirass},
                         {{0, -0.5F, 112.2F}, 8, 3.3F, "spine2", BodySlot::Cuirass},
                         {{0, -0.3F, 114.6F}, 3.1F, 2.7F, "neck", BodySlot::Neck},
                         {{0, 0.1F, 118}, 2.4F, 2.6F, "neck", BodySlot::Neck},
                         {{0, 0.4F, 122}, 2.5F, 2.7F, "head", BodySlot::Neck}});

constexpr auto headOvals = std::to_array<Oval>({{{0, 4.6F, 116.8F}, 0.6F, 0.6F, "head"},
                                                {{0, 3.8F, 118}, 2.5F, 2.9F, "head"},
                                                {{0, 2.3F, 121}, 4, 5, "head"},
                                                {{0, 1.3F, 125}, 4.7F, 6, "head"},
                                                {{0, 1, 128.4F}, 4.3F, 5.4F, "head"},
                                                {{0, 0.9F, 130.6F}, 2.8F, 3.6F, "head"},
                                                {{0, 0.9F, 131.5F}, 0.5F, 0.7F, "head"}});

constexpr auto armOvals =
    std::to_array<Oval>({{{18.6F, 3, 64.4F}, 0.3F, 0.8F, "hand", BodySlot::RightHand},
                         {{19.2F, 2.9F, 66.5F}, 0.8F, 2.1F, "hand", BodySlot::RightHand},
                         {{18.8F, 2.7F, 71.5F}, 1.3F, 2.8F, "hand", BodySlot::RightHand},
                         {{17.6F, 1.6F, 76.2F}, 1.4F, 1.7F, "hand", BodySlot::RightWrist},
                         {{16.8F, 1.1F, 80}, 1.7F, 2, "forearm", BodySlot::RightWrist},
                         {{15.4F, 0.4F, 86}, 2.4F, 2.6F, "forearm", BodySlot::RightForearm},
                         {{14.2F, -0.3F, 92.8F}, 2.3F, 2.5F, "forearm", BodySlot::RightUpperArm},
                         {{12.9F, -0.2F, 100}, 2.7F, 3.1F, "upperarm", BodySlot::RightUpperArm},
                         {{11.8F, -0.2F, 107.5F}, 3.3F, 3.5F, "upperarm", BodySlot::RightUpperArm},
                         {{10.6F, -0.3F, 111}, 3, 3, "upperarm", BodySlot::RightUpperArm},
                         {{9.2F, -0.4F, 112.6F}, 1, 1, "upperarm", BodySlot::RightUpperArm}});

constexpr auto thumbOvals =
    std::to_array<Oval>({{{17.2F, 7.1F, 67.8F}, 0.3F, 0.3F, "hand", BodySlot::RightHand},
                         {{17.2F, 6.7F, 68.8F}, 0.7F, 0.8F, "hand", BodySlot::RightHand},
                         {{17.4F, 5.2F, 71.5F}, 0.9F, 1.2F, "hand", BodySlot::RightHand},
                         {{17.7F, 2.7F, 74.8F}, 0.8F, 1, "hand", BodySlot::RightHand}});

constexpr auto legOvals =
    std::to_array<Oval>({{{11.4F, 3.6F, 0.3F}, 3, 8.4F, "foot", BodySlot::RightFoot},
                         {{11.4F, 3.5F, 1.9F}, 3.1F, 8.5F, "foot", BodySlot::RightFoot},
                         {{11.4F, 0.6F, 4.6F}, 2.5F, 5.2F, "foot", BodySlot::RightFoot},
                         {{11.2F, -1.2F, 8}, 2, 2.6F, "foot", BodySlot::RightAnkle},
                         {{10.6F, -0.8F, 15}, 2.2F, 2.6F, "calf", BodySlot::RightAnkle},
                         {{9.6F, -0.4F, 29}, 3.6F, 4, "calf", BodySlot::RightKnee},
                         {{9, 1, 38}, 3.3F, 3.6F, "calf", BodySlot::RightKnee},
                         {{8.6F, 1.8F, 45}, 3.6F, 3.9F, "calf", BodySlot::RightUpperLeg},
                         {{7.4F, 1.5F, 57}, 4.8F, 5.3F, "thigh", BodySlot::RightUpperLeg},
                         {{6.2F, 0.6F, 68}, 5.3F, 5.8F, "thigh", BodySlot::RightUpperLeg},
                         {{5.4F, 0.3F, 76}, 4.8F, 5, "thigh", BodySlot::RightUpperLeg},
                         {{4.8F, 0.4F, 80}, 2, 2, "pelvis", BodySlot::RightUpperLeg}});

constexpr int pointsInRing = 20;
constexpr int ringsInStretch = 4;
using Ring = std::array<Vec3, pointsInRing>;

Transform motionOf(const Skeleton& skeleton, std::string_view bone, bool isLeft)
{
    std::string name = "bip01 " + std::string(bone);
    if (!standInSkeleton().contains(name)) {
        name.insert(6, isLeft ? "l " : "r ");
    }
    const auto posed = skeleton.find(name);
    return posed != skeleton.end() ? posed->second * standInSkeleton().at(name).inverse() : Transform();
}

/// A smooth tube through the ovals, as rings from the bottom up.
std::vector<Ring> ringsThrough(std::span<const Oval> ovals, const Skeleton& skeleton, bool isLeft)
{
    std::vector<Ring> given;
    for (const Oval& oval : ovals) {
        const Transform motion = motionOf(skeleton, oval.bone, isLeft);
        const Vec3 center{isLeft ? -oval.center.x : oval.center.x, oval.center.y, oval.center.z};
        Ring& ring = given.emplace_back();
        for (int point = 0; point < pointsInRing; ++point) {
            const float angle = 2 * std::numbers::pi_v<float> * static_cast<float>(point) / pointsInRing;
            ring[point] = motion.ofPoint(
                center + Vec3{oval.halfWidth * std::cos(angle), oval.halfDepth * std::sin(angle), 0});
        }
    }
    const int last = static_cast<int>(given.size()) - 1;
    std::vector<Ring> rings(last * ringsInStretch + 1);
    for (int index = 0; index < std::ssize(rings); ++index) {
        const float t = static_cast<float>(index % ringsInStretch) / ringsInStretch;
        // A Catmull-Rom spline.
        const std::array weights{t * (t * (2 - t) - 1), t * t * (3 * t - 5) + 2, t * (t * (4 - 3 * t) + 1),
                                 t * t * (t - 1)};
        for (int tap = 0; tap < 4; ++tap) {
            const Ring& source = given[std::clamp(index / ringsInStretch + tap - 1, 0, last)];
            for (int point = 0; point < pointsInRing; ++point) {
                rings[index][point] += source[point] * (weights[tap] / 2);
            }
        }
    }
    return rings;
}

/// Closed at both ends, each by a ring that has shrunk to a point.
MeshShape tubeOf(std::span<const Ring> rings)
{
    MeshShape tube{.name = std::string(mannequinName)};
    const auto addCap = [&](const Ring& ring) {
        tube.positions.insert(tube.positions.end(), pointsInRing, (ring[0] + ring[pointsInRing / 2]) * 0.5F);
    };
    addCap(rings.front());
    for (const Ring& ring : rings) {
        tube.positions.insert(tube.positions.end(), ring.begin(), ring.end());
    }
    addCap(rings.back());
    for (int ring = 0; ring <= std::ssize(rings); ++ring) {
        for (int point = 0; point < pointsInRing; ++point) {
            const auto at = [&](int up, int along) {
                return static_cast<std::uint16_t>((ring + up) * pointsInRing +
                                                  (point + along) % pointsInRing);
            };
            tube.faces.push_back({at(0, 0), at(0, 1), at(1, 1)});
            tube.faces.push_back({at(0, 0), at(1, 1), at(1, 0)});
        }
    }
    tube.computeNormals();
    tube.material.ambient = tube.material.diffuse = {0.41F, 0.37F, 0.34F};
    return tube;
}

} // namespace

Mesh mannequin(const Skeleton& skeleton, Sex sex, const std::set<BodySlot>& slots)
{
    Mesh mesh;
    const auto add = [&](std::span<const Oval> ovals, bool isLeft) {
        const std::vector<Ring> rings = ringsThrough(ovals, skeleton, isLeft);
        const auto isShown = [&](std::size_t stretch) {
            // Each left slot follows its right one.
            return stretch + 1 < ovals.size() &&
                   slots.contains(
                       static_cast<BodySlot>(static_cast<int>(ovals[stretch].slot) + (isLeft ? 1 : 0)));
        };
        for (std::size_t first = 0, end = 0; first < ovals.size(); first = ++end) {
            while (isShown(end)) {
                ++end;
            }
            if (end > first) {
                mesh.shapes.push_back(tubeOf(
                    std::span(rings).subspan(first * ringsInStretch, (end - first) * ringsInStretch + 1)));
            }
        }
    };
    add(sex == Sex::Female ? femaleTrunk : maleTrunk, false);
    add(headOvals, false);
    for (const bool isLeft : {false, true}) {
        add(armOvals, isLeft);
        add(thumbOvals, isLeft);
        add(legOvals, isLeft);
    }
    return mesh;
}

} // namespace reliquary::morrowind
