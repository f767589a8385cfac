#pragma once

#include "core/assets/fields/Field.h"
#include "core/containers/TableFile.h"

// The layouts and field tables of tiledata.mul, hues.mul and radarcol.mul.
namespace reliquary::ultima {

/// In art, tile data and radar colors, land comes first and item n is at this number plus n.
inline constexpr Key firstItemKey = 0x4000;
/// The game draws nothing for the land tiles and items below this.
inline constexpr int firstDrawnTile = 3;

/// A worn item's gump is one of these plus its animation.
inline constexpr Key malePaperdolls = 50'000;
inline constexpr Key femalePaperdolls = 60'000;

/// High Seas widened the flags from 4 bytes to 8.
enum class TileDataEra { Classic, HighSeas };

enum class TileFlag {
    Background = 0,
    Transparent = 2,
    Translucent = 3,
    Wall = 4,
    Impassable = 6,
    Wet = 7,
    Surface = 9,
    Bridge = 10,
    Window = 12,
    Internal = 16,
    Foliage = 17,
    PartialHue = 18,
    Container = 21,
    Wearable = 22,
    LightSource = 23,
    Animation = 24,
    HoverOver = 25,
    Roof = 28,
    Door = 29,
};

constexpr std::uint64_t maskOf(TileFlag flag)
{
    return std::uint64_t{1} << static_cast<unsigned>(flag);
}

/// Fails if the file fits neither era.
TileDataEra tileDataEraOf(const File& file);
TableFile::Layout tileDataLayout(TileDataEra era, std::uint64_t fileSize);
FieldTable landDataFields(TileDataEra era);
FieldTable itemDataFields(TileDataEra era);

/// Keyed by the game's hue number, which starts at 1.
TableFile::Layout hueLayout(std::uint64_t fileSize);
FieldTable hueFields();

TableFile::Layout radarLayout(std::uint64_t fileSize);
FieldTable radarFields();

} // namespace reliquary::ultima
