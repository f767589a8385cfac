#include "core/games/daggerfall/map/Legends.h"

#include "core/render/Drawing.h"

#include <fmt/format.h>

namespace reliquary::daggerfall {

std::span<const Climate> climates()
{
    static constexpr auto all = std::to_array<Climate>({
        {223, "Ocean", 402, 504, 502, 24, "Swamp", "Breton", 0xFF27547D, rgba(0, 32, 192)},
        {224, "Desert", 2, 503, 503, 8, "Desert", "Redguard", 0xFFE2C98B, rgba(217, 217, 217)},
        {225, "Desert 2", 2, 503, 503, 8, "Desert", "Redguard", 0xFFD29E5E, rgba(255, 255, 255)},
        {226, "Mountain", 102, 510, 510, 0, "Mountain", "Nord", 0xFFA39E9B, rgba(230, 196, 230)},
        {227, "Rainforest", 402, 500, 500, 24, "Swamp", "Redguard", 0xFF1F7A4D, rgba(0, 152, 25)},
        {228, "Swamp", 402, 502, 502, 24, "Swamp", "Breton", 0xFF4F7F78, rgba(115, 153, 141)},
        {229, "Subtropical", 2, 501, 503, 24, "Desert", "Breton", 0xFFB9BF5C, rgba(180, 180, 180)},
        {230, "Mountain Woods", 102, 506, 504, 16, "Temperate", "Breton", 0xFF66784E, rgba(191, 143, 191)},
        {231, "Woodlands", 302, 504, 508, 16, "Temperate", "Breton", 0xFF6FA85A, rgba(0, 190, 0)},
        {232, "Haunted Woodlands", 302, 508, 508, 16, "Temperate", "Breton", 0xFF77628A, rgba(190, 166, 143)},
    });
    return all;
}

std::span<const std::string_view> regionNames()
{
    static constexpr auto names = std::to_array<std::string_view>({"Alik'r Desert",
                                                                   "Dragontail Mountains",
                                                                   "Glenpoint Foothills",
                                                                   "Daggerfall Bluffs",
                                                                   "Yeorth Burrowland",
                                                                   "Dwynnen",
                                                                   "Ravennian Forest",
                                                                   "Devilrock",
                                                                   "Malekna Forest",
                                                                   "Isle of Balfiera",
                                                                   "Bantha",
                                                                   "Dak'fron",
                                                                   "Islands in the Western Iliac Bay",
                                                                   "Tamarilyn Point",
                                                                   "Lainlyn Cliffs",
                                                                   "Bjoulsae River",
                                                                   "Wrothgarian Mountains",
                                                                   "Daggerfall",
                                                                   "Glenpoint",
                                                                   "Betony",
                                                                   "Sentinel",
                                                                   "Anticlere",
                                                                   "Lainlyn",
                                                                   "Wayrest",
                                                                   "Gen Tem High Rock village",
                                                                   "Gen Rai Hammerfell village",
                                                                   "Orsinium Area",
                                                                   "Skeffington Wood",
                                                                   "Hammerfell bay coast",
                                                                   "Hammerfell sea coast",
                                                                   "High Rock bay coast",
                                                                   "High Rock sea coast",
                                                                   "Northmoor",
                                                                   "Menevia",
                                                                   "Alcaire",
                                                                   "Koegria",
                                                                   "Bhoriane",
                                                                   "Kambria",
                                                                   "Phrygias",
                                                                   "Urvaius",
                                                                   "Ykalon",
                                                                   "Daenia",
                                                                   "Shalgora",
                                                                   "Abibon-Gora",
                                                                   "Kairou",
                                                                   "Pothago",
                                                                   "Myrkwasa",
                                                                   "Ayasofya",
                                                                   "Tigonus",
                                                                   "Kozanset",
                                                                   "Satakalaam",
                                                                   "Totambu",
                                                                   "Mournoth",
                                                                   "Ephesus",
                                                                   "Santaki",
                                                                   "Antiphyllos",
                                                                   "Bergama",
                                                                   "Gavaudon",
                                                                   "Tulune",
                                                                   "Glenumbra Moors",
                                                                   "Ilessan Hills",
                                                                   "Cybiades"});
    return names;
}

int regionOf(std::uint8_t value)
{
    constexpr int highRockSeaCoast = 31;
    // Some retail files have this stray value.
    constexpr std::uint8_t stray = 233;
    constexpr int wrothgarianMountains = 16;
    if (value == seaRegion) {
        return highRockSeaCoast;
    }
    return value == stray ? wrothgarianMountains : value - firstRegion;
}

Legend climateLegend()
{
    Legend legend{.detailTitles = {"Ground", "Flats", "Sky", "Buildings", "Townsfolk"}};
    for (const Climate& climate : climates()) {
        const std::string flats =
            climate.flats == climate.uespFlats
                ? std::to_string(climate.flats)
                : fmt::format("{} in Daggerfall Unity\n{} by UESP", climate.flats, climate.uespFlats);
        std::string skies = fmt::format("{:02} to {:02}", climate.sky, climate.sky + 7);
        if (climate.buildings == "Swamp") {
            // UESP names three of each climate's eight. For these, Daggerfall Unity takes them for bad
            // weather.
            skies += " in Daggerfall Unity\n29 to 31 by UESP";
        }
        legend.entries.push_back(
            {climate.value,
             std::string(climate.name),
             climate.color,
             climate.exchangeColor,
             {fmt::format("{:03}", climate.ground), flats, skies, std::string(climate.buildings),
              std::string(climate.townsfolk)},
             climate.value == oceanClimate
                 ? "Land painted as ocean stays dry, but is charged as sea travel. Make Sea also lowers "
                   "the heights in WOODS.WLD, which make the water."
                 : ""});
    }
    return legend;
}

Legend regionLegend()
{
    const Color sea = climates().front().color;
    Legend legend{.detailTitles = {"Region number"},
                  .entries = {{seaRegion, "Sea", sea, sea, {"counts as 31"}}}};
    for (int region = 0; region < std::ssize(regionNames()); ++region) {
        // Steps through a 4 x 4 x 4 cube of muted colors, so that all differ and close numbers differ much.
        const int corner = (region * 27 + 9) % 64;
        const Color color =
            rgba(110 + 38 * (corner % 4), 112 + 34 * (corner / 4 % 4), 92 + 34 * (corner / 16));
        legend.entries.push_back(
            {static_cast<std::uint8_t>(firstRegion + region),
             std::string(regionNames()[region]),
             color,
             color,
             {std::to_string(region)},
             "The original game no longer finds a location that is painted into another region."});
    }
    return legend;
}

Legend heightLegend()
{
    // Puts the sea and the beach where `reliefColor` has its own.
    constexpr int beach = 3;
    constexpr int shift = -3 - beach;
    Legend legend{.isScale = true};
    for (int height = 0; height <= highestHeight; ++height) {
        const bool isWater = height < beach;
        const char* dryName = height == beach ? "Beach" : "Land";
        legend.entries.push_back({static_cast<std::uint8_t>(height),
                                  isWater ? "Water" : dryName,
                                  reliefColor(height + shift - (isWater ? 3 * (beach - height) : 0)),
                                  rgba(height, height, height),
                                  {},
                                  isWater ? "Lowering land leaves its climate and region, and its bumps may "
                                            "stay dry. Make Sea changes them all."
                                  : height == beach
                                      ? "Dry in Daggerfall Unity, and water in the original game."
                                      : ""});
    }
    return legend;
}

} // namespace reliquary::daggerfall
