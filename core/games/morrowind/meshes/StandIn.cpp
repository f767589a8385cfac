#include "core/games/morrowind/meshes/StandIn.h"

namespace reliquary::morrowind {
namespace {

struct StandInBone {
    std::string_view name;
    Vec3 position;
    Vec3 x;
    Vec3 y;
};

/// The middle and the right side, rounded from measurements of published meshes.
constexpr auto standInBones = std::to_array<StandInBone>({
    {"bip01 pelvis", {0, 0.3F, 73.6F}, {0, 0, 1}, {0, 1, 0}},
    {"bip01 spine", {0, 0.3F, 81.2F}, {0, 0, 1}, {0, 1, 0}},
    {"bip01 spine1", {0, 0.2F, 91.9F}, {0, 0, 1}, {0, 1, 0}},
    {"bip01 spine2", {0, 0, 102.6F}, {0, 0, 1}, {0, 1, 0}},
    {"bip01 neck", {0, -0.2F, 112.9F}, {0, 0.07F, 1}, {0, 1, 0}},
    {"bip01 head", {0, 0.2F, 118.5F}, {0, 0, 1}, {0, 1, 0}},
    {"bip01 r clavicle", {2.7F, -0.2F, 112.9F}, {0.96F, 0, -0.29F}, {0, -1, 0}},
    {"bip01 r upperarm", {10.6F, -0.2F, 110.5F}, {0.2F, 0, -0.98F}, {0, -1, 0}},
    {"bip01 r forearm", {14.2F, -0.3F, 92.8F}, {0.2F, 0.11F, -0.97F}, {0, -1, -0.11F}},
    {"bip01 r hand", {17.6F, 1.6F, 76}, {0.24F, 0.09F, -0.97F}, {-0.97F, 0, -0.24F}},
    {"bip01 r finger0", {17.3F, 5.3F, 71.5F}, {0.2F, 0.58F, -0.79F}, {-0.13F, 0.82F, 0.56F}},
    {"bip01 r finger01", {17.8F, 6.7F, 69.5F}, {0.2F, 0.58F, -0.79F}, {-0.13F, 0.82F, 0.56F}},
    {"bip01 r finger1", {19.1F, 4.3F, 70}, {0.24F, 0.09F, -0.97F}, {-0.97F, 0, -0.24F}},
    {"bip01 r finger11", {19.8F, 4.6F, 67.2F}, {0.24F, 0.09F, -0.97F}, {-0.97F, 0, -0.24F}},
    {"bip01 r finger2", {19.2F, 1.5F, 69.7F}, {0.24F, 0.09F, -0.97F}, {-0.97F, 0, -0.24F}},
    {"bip01 r finger21", {19.9F, 1.7F, 66.9F}, {0.24F, 0.09F, -0.97F}, {-0.97F, 0, -0.24F}},
    {"bip01 r thigh", {6.7F, 0.3F, 73.6F}, {0.07F, 0.04F, -1}, {0, 1, 0}},
    {"bip01 r calf", {8.8F, 1.5F, 44.1F}, {0.07F, -0.09F, -0.99F}, {0, 1, 0}},
    {"bip01 r foot", {11.5F, -1.7F, 7}, {0, 0, -1}, {0, 1, 0}},
    {"head", {0, 1.5F, 124.2F}, {-1, 0, 0}, {0, -1, 0}},
    {"neck", {0, 0.1F, 117.5F}, {-1, 0, 0}, {0, -1, 0.07F}},
    {"chest", {0, 2.2F, 98.1F}, {-1, 0, 0}, {0, -1, 0}},
    {"groin", {0, 0.5F, 73.6F}, {-1, 0, 0}, {0, -1, 0}},
    {"right clavicle", {2.7F, -0.2F, 113}, {-1, 0, 0.1F}, {0, -1, 0}},
    {"right upper arm", {12.3F, 0, 102.9F}, {-0.25F, -0.05F, 0.97F}, {0, -1, 0}},
    {"right forearm", {14.1F, 0.3F, 90.5F}, {-0.25F, -0.07F, 0.97F}, {0, -1, 0}},
    {"right wrist", {16.2F, 1, 81.2F}, {-0.25F, -0.07F, 0.97F}, {0, -1, 0}},
    {"right hand", {18.9F, 2.9F, 70.8F}, {-0.29F, -0.06F, 0.95F}, {0, -1, 0}},
    {"right upper leg", {7.5F, 2.1F, 60.4F}, {-1, 0, -0.07F}, {0, -1, 0}},
    {"right knee", {8.2F, 1.7F, 38.6F}, {-1, 0, -0.07F}, {0, -1, 0.04F}},
    {"right ankle", {9.8F, 0.9F, 17.7F}, {-1, 0, -0.07F}, {0, -1, 0.04F}},
    {"right foot", {11.2F, 3.2F, 3.8F}, {-1, 0, 0}, {0, -1, 0}},
    {"shield bone", {-16.1F, 2.4F, 80.9F}, {0.29F, -0.06F, 0.95F}, {0, 1, 0}},
    {"weapon bone", {18.3F, 4.5F, 70}, {0.29F, 0.06F, -0.95F}, {0, 1, 0}},
});

Skeleton buildStandIn()
{
    const Transform acrossX = Transform::scaling({-1, 1, 1});
    const Transform acrossZ = Transform::scaling({1, 1, -1});
    Skeleton skeleton{{"bip01", {}}};
    for (const StandInBone& bone : standInBones) {
        const Vec3 x = bone.x.unit();
        const Vec3 z = x.cross(bone.y).unit();
        const Transform right{x, z.cross(x), z, bone.position};
        std::string name(bone.name);
        skeleton[name] = right;
        if (name.starts_with("bip01 r ")) {
            skeleton[name.replace(0, 7, "bip01 l")] = acrossX * right * acrossZ;
        } else if (name.starts_with("right ")) {
            skeleton[name.replace(0, 5, "left")] = acrossX * right * acrossX;
        }
    }
    return skeleton;
}

} // namespace

const Skeleton& standInSkeleton()
{
    static const Skeleton skeleton = buildStandIn();
    return skeleton;
}

} // namespace reliquary::morrowind
