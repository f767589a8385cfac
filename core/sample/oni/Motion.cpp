#include "core/sample/oni/Motion.h"

#include <numeric>

namespace reliquary::sample {
namespace {

constexpr double thighLength = 4.66;
constexpr double calfLength = 4.29;
constexpr double ankleHeight = 1;
/// From the pelvis to the top of the head.
constexpr double trunkLength = 8.1;
/// Between the calf and the foot's bone, with the sole flat.
constexpr double flatFoot = 37;

/// In degrees: how far the limb swings forward from hanging down, and how far its knee or elbow is bent.
struct Limb {
    double swing = 0;
    double bend = 0;
};

struct Pose {
    Limb leftLeg;
    Limb rightLeg;
    Limb leftArm;
    Limb rightArm;
    /// Forward, in degrees.
    double lean = 0;
    double left = 0;
    double forward = 0;
};

double radians(double degrees)
{
    return degrees * fullTurn / 360;
}

double dropOf(Limb leg)
{
    return thighLength * std::cos(radians(leg.swing)) + calfLength * std::cos(radians(leg.swing - leg.bend));
}

Frame frameOf(const Pose& pose)
{
    // The lower foot rests on the floor.
    const double height = ankleHeight + std::max(dropOf(pose.leftLeg), dropOf(pose.rightLeg));
    Frame frame{.place = {pose.left, height, pose.forward},
                .top = height + trunkLength * std::cos(radians(0.75 * pose.lean))};
    auto bone = frame.rotations.begin();
    // Bones extend along their own x. This turns the pelvis's x up and its y forward, after which every
    // forward bend is a turn about z.
    *bone++ = {0, 90, 90};
    for (const Limb leg : {pose.leftLeg, pose.rightLeg}) {
        *bone++ = {0, 180, leg.swing};
        *bone++ = {0, 0, -leg.bend};
        *bone++ = {0, 0, flatFoot + std::max(-25.0, leg.bend - leg.swing) * 0.8};
    }
    // Mid, chest, neck and head, which stays level.
    for (const double share : {0.6, 0.4, 0.0, -0.8}) {
        *bone++ = {0, 0, share * pose.lean};
    }
    for (const auto& [arm, side] : {std::pair(pose.leftArm, -1.0), std::pair(pose.rightArm, 1.0)}) {
        *bone++ = {0, 90 * side, 0};
        *bone++ = {0, 84 * side, arm.swing + pose.lean};
        *bone++ = {0, 0, arm.bend};
        *bone++ = {};
    }
    return frame;
}

Pose between(const Pose& from, const Pose& to, double part)
{
    const auto number = [&](double Pose::* member) { return std::lerp(from.*member, to.*member, part); };
    const auto limb = [&](Limb Pose::* member) {
        return Limb{std::lerp((from.*member).swing, (to.*member).swing, part),
                    std::lerp((from.*member).bend, (to.*member).bend, part)};
    };
    return {limb(&Pose::leftLeg), limb(&Pose::rightLeg), limb(&Pose::leftArm),  limb(&Pose::rightArm),
            number(&Pose::lean),  number(&Pose::left),   number(&Pose::forward)};
}

} // namespace

Motion walk()
{
    constexpr int frames = 64;
    constexpr double stride = 14.5;
    // The knee bends most as the leg passes forward under the body.
    const auto leg = [](double phase) {
        return Limb{6 + 24 * std::sin(phase), 6 + 52 * ramp(std::cos(phase + 0.45), -0.1, 1)};
    };
    const auto arm = [](double phase) { return Limb{-22 * std::sin(phase), 24 - 12 * std::sin(phase)}; };
    Motion motion;
    for (int frame = 0; frame <= frames; ++frame) {
        const double phase = fullTurn * frame / frames;
        const double opposite = phase + fullTurn / 2;
        motion.push_back(
            frameOf({leg(phase), leg(opposite), arm(phase), arm(opposite), 4, 0.3 * (1 - std::cos(phase)),
                     stride * frame / frames - 0.12 * std::sin(2 * phase)}));
    }
    return motion;
}

Motion lunge()
{
    struct KeyPose {
        int frame = 0;
        Pose pose;
    };
    constexpr auto keys = std::to_array<KeyPose>({
        {0, {{26, 26}, {-6, 18}, {35, 105}, {15, 120}, 6, 0, 0}},
        {12, {{48, 66}, {16, 62}, {50, 80}, {-35, 115}, 2, -0.5, -0.7}},
        {22, {{72, 80}, {-22, 20}, {20, 100}, {30, 90}, 16, 0.2, 4.2}},
        {30, {{68, 72}, {-46, 8}, {-30, 95}, {92, 4}, 28, 1.2, 8.4}},
        {42, {{70, 78}, {-46, 10}, {-25, 100}, {86, 10}, 26, 1.4, 8.7}},
        {58, {{36, 48}, {2, 72}, {20, 105}, {40, 90}, 14, 1.0, 10.8}},
        {72, {{26, 26}, {-6, 18}, {35, 105}, {15, 120}, 6, 0.8, 11.4}},
    });
    Motion motion;
    for (std::size_t index = 1; index < keys.size(); ++index) {
        const KeyPose& from = keys[index - 1];
        const KeyPose& to = keys[index];
        for (int frame = from.frame; frame < to.frame; ++frame) {
            // Only half eased, so that the body does not come to rest at every key.
            const double steady = 1.0 * (frame - from.frame) / (to.frame - from.frame);
            motion.push_back(frameOf(between(from.pose, to.pose, std::midpoint(steady, ramp(steady, 0, 1)))));
        }
    }
    motion.push_back(frameOf(keys.back().pose));
    return motion;
}

} // namespace reliquary::sample
