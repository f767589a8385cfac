#include "core/sample/morrowind/meshes/Suit.h"

#include <numbers>

namespace reliquary::sample::suit {
namespace {

using enum Stuff;

/// Lays a thing that faces +y on its back.
constexpr Transform supine{{1, 0, 0}, {0, 0, 1}, {0, -1, 0}};

float cubeOf(float value)
{
    return value * value * value;
}

void visor(Smithy& smithy)
{
    const Hoop top{{0, 1.4F, 124.6F}, 6, 7.1F, 2.2F, 0.5F};
    smithy.plate({{{0, 1.8F, 117.6F}, 5.2F, 5.9F, 1.6F, 2.4F},
                  {{0, 1.6F, 120.4F}, 5.7F, 6.7F, 2.4F, 1},
                  {{0, 1.4F, 122.6F}, 6, 7.1F, 2.7F, 0.5F},
                  top});
    smithy.shell(Shadow, {{{0, 1.3F, 123.5F}, 5.7F, 6.9F, 1.9F}, {{0, 1.3F, 127}, 5.9F, 7.2F, 1.5F}});
    smithy.shell(Main, {{{0, 1.4F, 124.4F}, 6, 7.1F}, {{0, 1.3F, 127}, 6, 7.2F}}, {0.19F, 0.81F});
    smithy.rim(top, {-0.19F, 0.19F}, 0.22F);
    smithy.rod(Trim, {{0, 9.4F, 115.3F}, {0, 10.8F, 119.4F}, {0, 11.2F, 122.6F}, {0, 10.4F, 126}}, 0.36F);
    for (const float height : {120.4F, 122.0F}) {
        const Hoop breaths{{0, 1.5F, height}, 5.8F, 6.9F, 2.6F, 0.8F};
        smithy.studs(Shadow, breaths, 3, {0.03F, 0.14F});
        smithy.studs(Shadow, breaths, 3, {-0.14F, -0.03F});
    }
}

void plume(Smithy& smithy)
{
    for (int feather = -2; feather <= 2; ++feather) {
        const auto side = static_cast<float>(feather);
        const float droop = side * side * 0.7F;
        smithy.rod(Cloth,
                   {{0, 1.6F, 133},
                    {side * 0.7F, 0, 140.5F - droop},
                    {side * 1.4F, -7, 142 - droop * 1.4F},
                    {side * 1.8F, -13, 135 - droop},
                    {side * 1.4F, -14, 124 + droop}},
                   2, true);
    }
}

void breastplate(Smithy& smithy, bool isFemale)
{
    const float waist = isFemale ? 0.86F : 1;
    const float bust = isFemale ? 1 : 0;
    smithy.shell(Mail, {{{0, 0.2F, 106}, 9, 5}, {{0, -0.3F, 111}, 8.2F, 3.8F}, {{0, 0, 115}, 3.6F, 3.6F}});
    smithy.shell(Main, {{{0, 1, 85}, 8.9F * waist, 6.2F * waist},
                        {{0, 1.1F, 91}, 9.1F * waist, 6.7F * waist, 0.8F},
                        {{0, 1.2F, 98}, 10.6F - bust * 1.6F, 7.8F - bust * 0.5F, 1.6F},
                        {{0, 1.2F + bust * 0.6F, 104}, 11.2F - bust, 8.1F + bust * 0.5F, 1.5F - bust},
                        {{0, 0.3F, 109.6F}, 10.8F - bust * 0.6F, 6.8F, 0.5F},
                        {{0, -0.3F, 113.4F}, 6.5F, 4.7F}});
    const Hoop plackart{{0, 1.1F, 91}, 9.4F * waist, 7.1F * waist, 1.9F + bust * 0.6F, -6.5F};
    smithy.shell(Main, {{{0, 1, 85}, 9.1F * waist, 6.5F * waist}, plackart});
    smithy.rim(plackart);
    smithy.sun({0, 10.9F, 103.4F}, 4.4F);

    const Hoop collar{{0, 0.2F, 117.6F}, 4.1F, 4.4F};
    smithy.plate(
        {{{0, -0.1F, 112.2F}, 8.2F, 6.1F, 1.7F, 3}, {{0, 0, 114.6F}, 4.9F, 4.8F, 0.4F, 0.6F}, collar});
    smithy.rim(collar);

    const Hoop belt{{0, 1, 87}, 9.5F * waist, 6.9F * waist, 0.4F, 0.8F};
    const Hoop hips{{0, 0.8F, 84}, 9.9F, 7.1F, 0.4F, 0.8F};
    smithy.shell(Leather, {hips, belt});
    smithy.ball(Trim, {0, 8.2F, 84.8F}, {1.9F, 0.8F, 1.7F});
    smithy.studs(Trim, {{0, 0.9F, 85.4F}, 9.7F * (1 + waist) / 2, 7 * (1 + waist) / 2, 0.4F, 0.8F}, 12);
    for (const float lame : {0.0F, 1.0F, 2.0F}) {
        const float top = 84.4F - 3.2F * lame;
        smithy.plate({{{0, 0.5F, top - 3.8F}, 11.3F + lame, 7.8F + lame * 0.5F, 0.6F, 1.4F},
                      {{0, 0.7F, top}, 9.7F + lame, 6.8F + lame * 0.5F, 0.4F, 0.8F}});
    }
}

/// A cloak and a tabard.
void regalia(Smithy& smithy)
{
    const Hoop hem{{0, -4, 24}, 24, 14, 0, 0, 1.3F};
    const HoopArc back{0.27F, 0.73F};
    smithy.shell(Cloth,
                 {hem,
                  {{0, -3, 56}, 20.5F, 12, 0, 0, 1},
                  {{0, -2, 88}, 16, 9.6F, 0, 0, 0.6F},
                  {{0, -1.4F, 107}, 12.6F, 8, 0, 0, 0.3F},
                  {{0, -0.6F, 114}, 6.5F, 5.4F}},
                 back);
    smithy.rim(hem, back, 0.45F);

    const auto tabard = [](float across, float up) {
        const float side = 1 - 2 * across;
        const float hang = 1 - up;
        return Vec3{side * (3.9F + hang * 0.9F),
                    10.6F - side * side - 2.4F * cubeOf(up * up) + 0.35F * hang * cosine(side * 8),
                    83.4F - hang * (33 - 5 * std::abs(side))};
    };
    smithy.sheet(Cloth, 10, 8, tabard);
    for (const float edge : {0.0F, 1.0F}) {
        smithy.rod(Trim, {tabard(edge, 0), tabard(edge, 0.4F), tabard(edge, 0.75F), tabard(edge, 1)}, 0.28F);
        smithy.rod(Trim, {tabard(edge, 0), tabard(0.5F, 0)}, 0.28F);
    }
    smithy.sun({0, 11.2F, 60}, 3);
}

void chest(Smithy& smithy, bool isFemale)
{
    breastplate(smithy, isFemale);
    if (smithy.finish() == Finish::Plate) {
        regalia(smithy);
    }
}

/// About the origin, facing +y.
void shieldFace(Smithy& smithy)
{
    const bool isRound = smithy.finish() != Finish::Plate;
    const auto face = [isRound](float across, float up) {
        const float side = 1 - 2 * across;
        const float angle = std::numbers::pi_v<float> * up;
        const float x = side * (isRound ? 13.5F * sine(angle) : 12 * (1 - cubeOf(1 - up)));
        const float z = isRound ? -13.5F * cosine(angle) : 36 * up - 20 + 2.4F * up * (1 - std::abs(side));
        return Vec3{x, -(x * x + (isRound ? z * z : 0)) / 60, z};
    };
    constexpr int steps = 16;
    smithy.sheet(isRound ? Main : Cloth, steps / 2, steps, face);
    for (const float edge : {0.0F, 1.0F}) {
        std::vector<Vec3> outline;
        for (int step = 0; step <= steps; ++step) {
            outline.push_back(face(edge, static_cast<float>(step) / steps));
        }
        smithy.rod(Trim, outline, 0.7F);
        if (!isRound) {
            smithy.rod(Trim, {face(edge, 1), face(0.25F + edge / 2, 1), face(0.5F, 1)}, 0.7F);
        }
        smithy.ball(Trim, face(edge, 1), {0.9F, 0.9F, 0.9F});
    }
    smithy.sun({0, 0.5F, isRound ? 0.0F : 3.0F}, 9);
    smithy.rod(Leather, {{0, -0.4F, -6}, {0, -4, 0}, {0, -0.4F, 6}}, 0.7F);
}

} // namespace

void helm(Smithy& smithy)
{
    const Hoop brow{{0, 1.3F, 126.8F}, 6.2F, 7.4F, 1.7F, 0.9F};
    smithy.shell(Main, {brow,
                        {{0, 1.1F, 129.6F}, 5.7F, 6.8F, 0.8F},
                        {{0, 1, 132.2F}, 4, 4.9F, 0.3F},
                        {{0, 1, 133.6F}, 1.6F, 2},
                        {{0, 1, 133.9F}, 0, 0}});
    smithy.rim(brow, {}, 0.35F);
    smithy.rod(Trim, {{0, 10.4F, 126}, {0, 8.7F, 129.6F}, {0, 6.2F, 132.3F}, {0, 1, 134}}, 0.36F);
    if (smithy.finish() == Finish::Plate) {
        visor(smithy);
        plume(smithy);
    } else {
        smithy.plate({{{0, 1, 117.5F}, 6.3F, 7.4F}, {{0, 1.2F, 122}, 5.8F, 6.9F}, {{0, 1.3F, 127}, 6, 7.2F}},
                     {0.14F, 0.86F});
        smithy.rod(Trim, {{0, 1, 129}, {0, 1, 138.5F}}, 1.1F, true);
        smithy.rod(Trim, {{0, 10.2F, 128}, {0, 9, 121}}, 0.7F, true);
    }
}

void maleChest(Smithy& smithy)
{
    chest(smithy, false);
}

void femaleChest(Smithy& smithy)
{
    chest(smithy, true);
}

void droppedChest(Smithy& smithy)
{
    smithy.place(supine);
    breastplate(smithy, false);
}

void shoulder(Smithy& smithy)
{
    smithy.place(leaning({12.4F, -0.2F, 109.2F}, 0.5F));
    const Hoop edge{{}, 7, 6.9F};
    smithy.shell(Main, {edge, {{0, 0, 2.6F}, 6.3F, 6.2F}, {{0, 0, 4.8F}, 3.8F, 3.8F}, {{0, 0, 5.7F}, 0, 0}});
    smithy.rim(edge, {}, 0.45F);
    smithy.studs(Trim, {{0, 0, 1.4F}, 6.8F, 6.7F}, 10);
    smithy.rod(Trim, {{0, 0, 2}, {0, 0, 9}}, 1, true);
    for (const float lame : {0.0F, 1.0F}) {
        smithy.place(leaning({13.2F + lame * 0.2F, -0.2F, 106.6F - lame * 2.7F}, 0.42F - lame * 0.12F));
        smithy.plate(
            {{{}, 6.1F - lame, 6.1F - lame * 0.8F}, {{0, 0, 3.6F}, 5.6F - lame, 5.6F - lame * 0.8F}});
    }
}

void arm(Smithy& smithy)
{
    smithy.shell(Mail, {{{15.6F, 0.5F, 85}, 2.7F, 2.9F},
                        {{14.2F, -0.3F, 93}, 2.8F, 3},
                        {{12.6F, -0.2F, 102}, 3.1F, 3.4F},
                        {{11.2F, -0.2F, 110}, 3.4F, 3.6F},
                        {{9.4F, -0.4F, 112.6F}, 1, 1}});
    smithy.plate({{{13.7F, -0.2F, 96}, 3.3F, 3.6F}, {{12.5F, -0.2F, 104}, 3.7F, 4}});
    smithy.ball(Main, {14.6F, -1.1F, 92.6F}, {3.3F, 3.7F, 3});
    smithy.ball(Trim, {17.7F, -0.4F, 92.8F}, {0.8F, 2.2F, 2.2F});
}

void wrist(Smithy& smithy)
{
    const Hoop cuff{{15.1F, 0.3F, 87.6F}, 3.7F, 3.9F, 0.4F, -1.4F};
    smithy.plate({{{17.6F, 1.6F, 76}, 2.2F, 2.5F}, {{16.6F, 1, 81}, 2.5F, 2.8F}, cuff});
    smithy.rim(cuff);
}

void hand(Smithy& smithy)
{
    wrist(smithy);
    smithy.plate({{{18.9F, 2.7F, 70.4F}, 2, 3.3F},
                  {{18.4F, 2.3F, 73.4F}, 2.2F, 3.1F},
                  {{17.6F, 1.6F, 76.4F}, 1.9F, 2.2F}});
    for (const float y : {0.6F, 2.0F, 3.4F, 4.8F}) {
        smithy.rod(Main, {{18.6F, y, 74}, {19.6F, y, 69}, {19, y, 65.8F}, {17, y, 64.8F}}, 0.95F, true);
    }
    smithy.rod(Main, {{17.6F, 2.4F, 76}, {17.2F, 5.4F, 71.6F}, {17, 6.2F, 67.4F}}, 1.1F, true);
}

void groin(Smithy& smithy)
{
    smithy.shell(
        Mail,
        {{{0, 0.4F, 64}, 12.6F, 7.4F, 0, 0, 0.15F}, {{0, 0.2F, 74}, 11.4F, 6.9F}, {{0, 0.8F, 82.5F}, 9, 6}});
    smithy.ball(Leather, {0, 0.3F, 69}, {9, 5.5F, 4});
}

void thigh(Smithy& smithy)
{
    smithy.shell(
        Mail, {{{9.1F, 1, 37}, 3.6F, 3.9F}, {{8.5F, 1.7F, 46}, 3.8F, 4.1F}, {{6.2F, 0.6F, 68}, 5.2F, 5.7F}});
    smithy.plate({{{8.3F, 1.8F, 48.4F}, 4.4F, 4.8F, 0.6F, -1.2F},
                  {{7.4F, 1.5F, 57}, 5.3F, 5.8F, 0.9F},
                  {{6.3F, 0.6F, 67}, 5.5F, 5.9F, 0.4F}});
    const Hoop lame{{8.9F, 1.4F, 41}, 4.2F, 4.6F, 1, 2.4F};
    smithy.plate({lame, {{8.7F, 1.8F, 44}, 4.2F, 4.5F, 0.8F}}, {-0.3F, 0.3F});
    smithy.ball(Main, {8.6F, 3.6F, 44.6F}, {3.9F, 4.2F, 3.9F});
    smithy.ball(Trim, {12.7F, 2, 44.6F}, {0.8F, 2.6F, 2.6F});
    smithy.ball(Trim, {8.6F, 7.7F, 44.6F}, {0.9F, 0.7F, 0.9F});
}

void shin(Smithy& smithy)
{
    const Hoop top{{9, 0.8F, 38.4F}, 4, 4.4F, 0.5F};
    smithy.plate({{{11.2F, -0.9F, 6.4F}, 3.4F, 4.1F, 0.6F, -1.6F},
                  {{10.7F, -0.8F, 13.5F}, 2.9F, 3.3F, 0.6F},
                  {{10.1F, -0.7F, 22}, 3.7F, 4.2F, 0.8F},
                  {{9.5F, -0.4F, 30}, 4.5F, 5, 0.9F},
                  top});
    smithy.rim(top);
    smithy.rod(Trim, {{10.7F, 3.1F, 12}, {10.1F, 4.3F, 22}, {9.5F, 5.5F, 30}, {9, 5.7F, 38}}, 0.3F, true);
}

void foot(Smithy& smithy)
{
    smithy.shell(Leather, {{{11.4F, 3.6F, 0}, 0, 0},
                           {{11.4F, 3.6F, 0.2F}, 3.7F, 8.8F, 2},
                           {{11.4F, 3.4F, 1.3F}, 3.6F, 8.6F, 2}});
    smithy.shell(Main, {{{11.4F, -0.6F, 1}, 3.4F, 4.5F}, {{11.2F, -1, 9}, 2.6F, 3}});
    // The lames are hoops around the foot's length, and only their upper halves.
    smithy.place({{1, 0, 0}, {0, 0, 1}, {0, -1, 0}, {11.4F, 0, 1}});
    const HoopArc upper{-0.25F, 0.25F};
    for (const float lame : {0.0F, 1.0F, 2.0F}) {
        smithy.plate({{{0, 0, -3.4F - 2.4F * lame}, 3.7F - lame * 0.2F, 5.4F - lame * 1.1F},
                      {{0, 0, -0.4F - 2.4F * lame}, 3.4F - lame * 0.1F, 6.4F - lame * 1.4F}},
                     upper);
    }
    smithy.shell(Main, {{{0, 0, -14.4F}, 0, 0}, {{0, 0, -11.4F}, 2.1F, 1.9F}, {{0, 0, -7.6F}, 3.2F, 3}},
                 upper);
}

void shield(Smithy& smithy)
{
    smithy.place(Transform{.origin = {-21.5F, 8.4F, 80}} * Transform::turning(0.5F));
    shieldFace(smithy);
}

void droppedShield(Smithy& smithy)
{
    smithy.place(supine);
    shieldFace(smithy);
}

} // namespace reliquary::sample::suit
