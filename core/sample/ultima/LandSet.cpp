#include "core/sample/ultima/LandSet.h"

#include "core/bytes/Lists.h"
#include "core/render/Isometric.h"
#include "core/sample/drawing/Noise.h"
#include "core/sample/ultima/objects/ItemSet.h"

#include <fmt/format.h>

#include <map>
#include <utility>

namespace reliquary::sample {
namespace {

constexpr int textureSide = 64;
constexpr int variants = 4;
/// The game dims a level texture to this, but not flat art. The two must match where they meet.
constexpr double levelBrightness = 0.8536;
constexpr Color foam = 0xFFD4E8E4;

struct GroundLook {
    std::string_view name;
    Color dark = 0;
    Color light = 0;
};

/// In the order of Ground.
constexpr auto looks = std::to_array<GroundLook>({{"sea", 0xFF204C7C, 0xFF2E6494},
                                                  {"shallows", 0xFF307C9C, 0xFF489CB0},
                                                  {"sand", 0xFFC0AA74, 0xFFD8C894},
                                                  {"grass", 0xFF4C7830, 0xFF78A044},
                                                  {"forest", 0xFF34522A, 0xFF587434},
                                                  {"rock", 0xFF5C5854, 0xFF9C968C},
                                                  {"snow", 0xFFB8C4D4, 0xFFD8D8D8},
                                                  {"dirt", 0xFF886C48, 0xFFAC9064},
                                                  {"cobblestones", 0xFF645C54, 0xFFB0A898},
                                                  {"furrows", 0xFF48341F, 0xFF7C5C3A}});

const GroundLook& lookOf(Ground ground)
{
    return looks[static_cast<std::size_t>(ground)];
}

bool isWater(Ground ground)
{
    return ground <= Ground::Shallows;
}

/// Sorts unmixed tiles first.
struct Pattern {
    bool isMixed = false;
    /// North-west, north-east, south-west and south-east.
    std::array<Ground, 4> corners{};
    int variant = 0;

    auto operator<=>(const Pattern&) const = default;
};

Pattern patternAt(const Terrain& terrain, Point cell)
{
    const auto ground = [&](Point corner) { return terrain.at(cell + corner).ground; };
    const bool isMixed = !terrain.isAll(cell, ground({}));
    return {isMixed,
            {ground({0, 0}), ground({1, 0}), ground({0, 1}), ground({1, 1})},
            isMixed ? 0 : wholeOf(variants * chance(cell.x, cell.y, 22))};
}

/// Rounded stones about the points of a jittered grid.
double cobbleTone(Vector place)
{
    constexpr int stones = 4;
    const Vector scaled = place * stones;
    double nearest = HUGE_VAL;
    double second = HUGE_VAL;
    double tone = 0;
    for (int y = wholeOf(scaled.y) - 1; y <= wholeOf(scaled.y) + 1; ++y) {
        for (int x = wholeOf(scaled.x) - 1; x <= wholeOf(scaled.x) + 1; ++x) {
            const auto roll = [&](int seed) {
                return chance((x + stones) % stones, (y + stones) % stones, seed);
            };
            const Vector offset = scaled - Vector{x + 0.2 + 0.6 * roll(23), y + 0.2 + 0.6 * roll(24)};
            second = std::min(second, std::max(nearest, offset.length()));
            if (offset.length() < nearest) {
                nearest = offset.length();
                tone = 0.55 + 0.35 * roll(25) - 0.3 * offset.x;
            }
        }
    }
    return tone * ramp(second - nearest, 0, 0.22);
}

/// From 0 for the ground's dark color to 1 for its light one. `place` runs from 0 to 1 over the tile.
double toneAt(Ground ground, Vector place, int variant)
{
    const int seed = 100 + variants * static_cast<int>(ground) + variant;
    const double grain = chance(wholeOf(place.x * textureSide), wholeOf(place.y * textureSide), seed);
    const double patches = tilingNoise(place * 6, 6, seed);
    switch (ground) {
    case Ground::Sea:
    case Ground::Shallows: {
        // Crests lie level on the screen.
        const double swell =
            std::sin(fullTurn * (3 * (place.x + place.y) + 0.9 * tilingNoise(place * 3, 3, seed)));
        return 0.3 + 0.16 * swell + 0.12 * grain + 0.7 * ramp(swell * patches, 0.55, 0.85);
    }
    case Ground::Cobbles:
        return cobbleTone(place) + 0.14 * (grain - 0.5);
    case Ground::Furrows:
        return 0.3 + 0.3 * std::sin(fullTurn * 4 * place.y) + 0.4 * grain;
    case Ground::Rock:
        return 0.1 + 0.55 * ramp(std::abs(patches - 0.5), -0.15, 0.2) + 0.3 * grain;
    default:
        return 0.28 * patches + 0.34 * tilingNoise(place * 20, 20, seed) + 0.38 * grain;
    }
}

/// From 0 to 1 over the texture.
Vector placeOfTexel(Point texel)
{
    return Vector{texel.x + 0.5, texel.y + 0.5} * (1.0 / textureSide);
}

Image drawGround(Ground ground, int variant)
{
    Image image({textureSide, textureSide});
    forEachPoint(Rect::of(image.size()), [&](Point texel) {
        const double tone = toneAt(ground, placeOfTexel(texel), variant);
        image.at(texel.x, texel.y) = blended(lookOf(ground).dark, lookOf(ground).light, tone);
    });
    return image;
}

class LandPainter {
public:
    LandPainter()
    {
        for (int ground = 0; ground < std::ssize(looks); ++ground) {
            m_grounds.push_back(drawGround(static_cast<Ground>(ground), 0));
            forEachPoint(Rect::of({textureSide, textureSide}), [&](Point texel) {
                m_vigour.push_back(0.7 + 0.4 * tilingNoise(placeOfTexel(texel) * 5, 5, ground) +
                                   0.2 * chance(texel.x, texel.y, ground));
            });
        }
    }

    Image paint(const Pattern& pattern) const
    {
        if (!pattern.isMixed) {
            return drawGround(pattern.corners[0], pattern.variant);
        }
        Image image({textureSide, textureSide});
        forEachPoint(Rect::of(image.size()), [&](Point texel) {
            image.at(texel.x, texel.y) = mixAt(pattern, texel, placeOfTexel(texel));
        });
        return image;
    }

private:
    /// Along an edge only that edge's corners count, so neighbouring tiles agree there.
    Color mixAt(const Pattern& pattern, Point texel, Vector place) const
    {
        const std::array nearness{(1 - place.x) * (1 - place.y), place.x * (1 - place.y),
                                  (1 - place.x) * place.y, place.x * place.y};
        std::array<double, looks.size()> claims{};
        for (std::size_t corner = 0; corner < nearness.size(); ++corner) {
            const auto ground = static_cast<std::size_t>(pattern.corners[corner]);
            claims[ground] +=
                nearness[corner] * m_vigour[(ground * textureSide + texel.y) * textureSide + texel.x];
        }
        const auto takeStrongest = [&] {
            const auto strongest = std::ranges::max_element(claims);
            return std::pair(strongest - claims.begin(), std::exchange(*strongest, 0));
        };
        const auto [winner, winning] = takeStrongest();
        const auto [rival, losing] = takeStrongest();
        const Color color = m_grounds[winner].at(texel.x, texel.y);
        const double lead = (winning - losing) / (winning + losing);
        const bool isWet = isWater(static_cast<Ground>(winner));
        if (isWet != isWater(static_cast<Ground>(rival))) {
            return isWet ? blended(foam, color, ramp(lead, 0, 0.5)) : toned(color, 0.82 + 0.18 * lead);
        }
        return blended(color, m_grounds[rival].at(texel.x, texel.y), 0.5 * ramp(lead, isWet ? 1 : 0.4, 0));
    }

    std::vector<Image> m_grounds;
    /// How hard each ground pushes at each texel, which frays the borders.
    std::vector<double> m_vigour;
};

Image diamondOf(const Image& square)
{
    using isometric::halfTile;
    using isometric::tileSize;
    const auto texel = [](int pixels) {
        return std::clamp(pixels * textureSide / tileSize, 0, textureSide - 1);
    };
    Image art({tileSize, tileSize});
    for (int y = 0; y < tileSize; ++y) {
        const int reach = std::min(y, tileSize - 1 - y) + 1;
        for (int x = -reach; x < reach; ++x) {
            art.at(halfTile + x, y) = square.at(texel(y + x + 1), texel(y - x));
        }
    }
    return art;
}

LandTile tileOf(const Pattern& pattern, Image square)
{
    const auto [lowest, highest] = std::ranges::minmax(pattern.corners);
    LandTile tile{.name = std::string(lookOf(highest).name), .art = diamondOf(square)};
    if (pattern.isMixed) {
        tile.name = fmt::format("{}, {}", lookOf(lowest).name, tile.name);
    }
    if (isWater(highest)) {
        tile.flags = flagsOf(TileFlag::Wet, TileFlag::Impassable);
        return tile;
    }
    for (Color& texel : square.pixels()) {
        texel = toned(texel, 1 / levelBrightness);
    }
    tile.texture = std::move(square);
    return tile;
}

} // namespace

LandSet drawLand(const Terrain& terrain)
{
    std::vector<Pattern> patterns;
    std::map<Pattern, std::uint16_t> ids;
    forEachPoint(Rect::of(islandSize),
                 [&](Point cell) { ids.try_emplace(patterns.emplace_back(patternAt(terrain, cell))); });
    const LandPainter painter;
    LandSet land;
    for (auto& [pattern, id] : ids) {
        id = static_cast<std::uint16_t>(LandSet::firstId + land.tiles.size());
        land.tiles.push_back(tileOf(pattern, painter.paint(pattern)));
    }
    land.idOfCell = mapped(patterns, [&](const Pattern& pattern) { return ids.at(pattern); });
    return land;
}

} // namespace reliquary::sample
