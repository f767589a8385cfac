#include "core/bytes/Reader.h"
#include "core/exchange/pictures/PictureFiles.h"
#include "core/operations/query/Check.h"
#include "core/operations/query/Fixing.h"
#include "core/operations/world/WorldEditing.h"
#include "core/operations/world/pictures/LandPictures.h"
#include "core/render/Isometric.h"
#include "tests/core/support/HandmadeWorld.h"
#include "tests/core/support/Opened.h"

#include <set>

namespace reliquary::test {
namespace {

/// 4 x 4 blocks of tile 3, and tile data for items 100 to 107.
class WorldUpkeep : public testing::Test {
protected:
    enum Item { Wall = 100, Floor, Roof, Water, Glass, Lamp, RedLamp, Rock };

    WorldUpkeep()
    {
        constexpr std::size_t landSection = std::size_t{512} * (4 + 32 * 26);
        constexpr std::size_t itemGroup = 4 + 32 * 37;
        Bytes data(landSection + 512 * itemGroup);
        data[4 + 3 * 26 + 4] = 1; // Of all land, only tile 3 has a texture.
        const auto describe = [&](int item, std::int64_t flags, int height, int light = 0) {
            std::uint8_t* record =
                &data[landSection + item / 32 * itemGroup + 4 + std::size_t{37} * (item % 32)];
            std::ranges::copy(longs({flags}), record);
            record[5] = light;
            record[16] = height;
        };
        describe(Wall, 0x10, 20);
        describe(Floor, 0x200, 0);
        describe(Roof, 0x10000000, 3);
        describe(Water, 0x80, 0);
        describe(Glass, 0x4, 20);
        describe(Lamp, 0x800000, 0, 1);
        describe(RedLamp, 0x800000, 0, 240);
        describe(Rock, 0, 4);
        folder.write("tiledata.mul", data);
        writeFacet(folder);
    }

    /// In the block that begins at 8,8.
    Opened openWith(const std::vector<Bytes>& statics) const
    {
        writeStatics(folder, "staidx0.mul", "statics0.mul", {{5, joined(statics)}}, 16);
        return {folder.path(), "map0"};
    }

    static Problems problemsOf(Opened& map, std::string_view code)
    {
        Problems found =
            take(checkCollections(map.snapshot(), {take(map.workspace().collection("map0"))}, {}, job()))
                .problems;
        std::erase_if(found, [&](const Problem& each) { return each.code != code; });
        return found;
    }

    static Texts cellsWith(Opened& map, std::string_view code)
    {
        return mapped(problemsOf(map, code), &Problem::id);
    }

    static Edit fixAll(Opened& map, std::string_view code)
    {
        return map.apply(
            fixProblems(map.snapshot(), map.workspace().collections(), problemsOf(map, code), job()));
    }

    static Job& job()
    {
        static Job shared;
        return shared;
    }

    static const WorldCollection& worldIn(const Opened& map) { return map.as<WorldCollection>(); }

    Scratch folder;
};

TEST_F(WorldUpkeep, TheDuplicatesOfARealMapAreThoseOfAnIndependentCountAndNothingElseGoes)
{
    REQUIRE_CORPUS();
    using Block = std::vector<Bytes>;
    const auto blocksIn = [](const Path& place) {
        const Blob index = File(place / "staidx0.mul").readAll();
        const Blob data = File(place / "statics0.mul").readAll();
        std::vector<Block> blocks(index.size() / 12);
        for (std::size_t row = 0; row < blocks.size(); ++row) {
            const auto offset = readAt<std::int32_t>(index, 12 * row);
            for (int at = 0; offset >= 0 && at < readAt<std::int32_t>(index, 12 * row + 4); at += 7) {
                blocks[row].push_back(copyOf(data.view().subspan(offset + at, 7)));
            }
        }
        return blocks;
    };
    for (const char* name : {"map0.mul", "staidx0.mul", "statics0.mul"}) {
        folder.write(name, copyOf(File(corpus("uo/uodemo") / name).readAll()));
    }
    std::vector<Block> expected = blocksIn(folder.path());
    std::size_t copies = 0;
    for (Block& block : expected) {
        std::set<Bytes> seen;
        copies += std::erase_if(block, [&](const Bytes& each) { return !seen.insert(each).second; });
    }
    Opened map(folder.path(), "map0");
    EXPECT_GT(copies, 0U);
    EXPECT_EQ(problemsOf(map, "duplicate-static").size(), copies);
    fixAll(map, "duplicate-static");
    EXPECT_EQ(map.save().size(), 2U);
    EXPECT_TRUE(blocksIn(folder.path()) == expected);
}

TEST_F(WorldUpkeep, APatchKeepsItsOnlyCopyOfWhatTheMapRepeats)
{
    writeDifs(folder);
    const Bytes wall = staticBytes(Wall, 1, 1);
    Opened map = openWith({wall, staticBytes(Wall, 1, 1, 5), wall, hex("6400 01 01 00 0200"), wall});
    EXPECT_THAT(cellsWith(map, "duplicate-static"), ElementsAre("9,9", "9,9"));
    const Edit fix = fixAll(map, "duplicate-static");
    EXPECT_EQ(map.show("9,9", "statics"), "100 0 0; 100 5 0; 100 0 2");
    map.save();
    EXPECT_EQ(Opened(folder.path(), "map0-patched").show("9,9", "statics"), "100 0 0");
    map.undo(fix);
    EXPECT_EQ(cellsWith(map, "duplicate-static").size(), 2U);
}

TEST_F(WorldUpkeep, OfTheFixesForStaticsOnlyThoseThatLoseOneDiscardContent)
{
    std::vector<Bytes> crowd{staticBytes(Wall, 1, 1)};
    for (int index = 0; index <= 1024; ++index) {
        crowd.push_back(staticBytes(Wall, index % 8, index / 8 % 8, index / 64));
    }
    Opened crowded = openWith(crowd);
    EXPECT_THAT(mapped(problemsOf(crowded, "duplicate-static"), fixDiscardsContent), ElementsAre(false));
    EXPECT_THAT(mapped(problemsOf(crowded, "too-many-statics"), fixDiscardsContent), ElementsAre(true));
}

TEST_F(WorldUpkeep, WhatIsBuriedIsLiftedButNotWaterOrACellar)
{
    Opened map =
        openWith({staticBytes(Rock, 0, 0, -10), staticBytes(Rock, 0, 0, -6), staticBytes(Roof, 0, 0, 30),
                  staticBytes(Rock, 2, 0, -4), staticBytes(Water, 3, 0, -5), staticBytes(Floor, 6, 6, -30),
                  staticBytes(Wall, 5, 6, -30)});
    EXPECT_THAT(cellsWith(map, "buried-static"), ElementsAre("8,8"));
    fixAll(map, "buried-static");
    EXPECT_EQ(map.show("8,8", "statics"), "107 0 0; 107 4 0; 102 30 0");
}

TEST_F(WorldUpkeep, WhatLiesDeepUnderWaterIsRemovedRatherThanLifted)
{
    Opened map =
        openWith({staticBytes(Water, 0, 0), staticBytes(Wall, 0, 0, -88), staticBytes(Wall, 4, 0, -88)});
    fixAll(map, "buried-static");
    EXPECT_EQ(map.show("8,8", "statics") + '|' + map.show("12,8", "statics"), "103 0 0|100 0 0");
}

TEST_F(WorldUpkeep, AStaticWithoutArtGoesAndAMarkerStays)
{
    writeStatics(folder, "artidx.mul", "art.mul", {{0x4000 + Wall, Bytes(16)}}, 0x4100);
    Opened map = openWith({staticBytes(Wall, 0, 0), staticBytes(Rock, 0, 0), staticBytes(1, 0, 0)});
    fixAll(map, "static-without-art");
    EXPECT_EQ(map.show("8,8", "statics"), "100 0 0; 1 0 0");
}

TEST_F(WorldUpkeep, ATileWithoutATextureIsAFaultOnlyOnASlope)
{
    Opened map = openWith({});
    map.paint({7, 7, 1, 1}, 9);
    map.paint({20, 20, 1, 1}, 9);
    map.set("8,8", {{"z", "5"}});
    EXPECT_THAT(cellsWith(map, "untextured-slope"), ElementsAre("7,7"));
    fixAll(map, "untextured-slope");
    EXPECT_EQ(map.show("7,7", "land") + ' ' + map.show("20,20", "land"), "3 9");
}

TEST_F(WorldUpkeep, AnOverfullBlockLosesItsCopiesBeforeAnythingElse)
{
    std::vector<Bytes> statics(3, staticBytes(Wall, 7, 7));
    for (int item = 200; item < 200 + 1024; ++item) {
        statics.push_back(staticBytes(item, 0, 0));
    }
    Opened map = openWith(statics);
    EXPECT_THAT(cellsWith(map, "too-many-statics"), ElementsAre("8,8"));
    fixAll(map, "too-many-statics");
    EXPECT_EQ(map.show("15,15", "statics"), "100 0 0");
    EXPECT_EQ(map.value("8,8", "statics").rows().size(), 1023U);
}

TEST_F(WorldUpkeep, LightsHaveColorsAndARoofPutsThemOutUntilItIsLifted)
{
    // Light 1 is 100 x 100 pixels at full strength.
    folder.write("lightidx.mul", longs({-1, -1, 0, 0, 10'000, 100 << 16 | 100}));
    folder.write("light.mul", Bytes(10'000, 31));
    const Rect pixel = Rect::at(isometric::topCorner({9, 9}, 0) + Point{-40, 10}, {1, 1});
    const auto seen = [&](const std::vector<Bytes>& statics, WorldOptions options) {
        const Opened map = openWith(statics);
        return worldIn(map).drawIsometric(map.snapshot(), pixel, job(), options).at(0, 0);
    };
    const Color day = seen({}, {});
    const Color night = rgba(redOf(day) / 4, greenOf(day) / 4, blueOf(day) / 4);
    const Bytes lamp = staticBytes(Lamp, 1, 1);
    EXPECT_EQ(seen({lamp}, {.darkness = 24}), day);
    EXPECT_EQ(seen({staticBytes(RedLamp, 1, 1)}, {.darkness = 24}),
              rgba(redOf(day), greenOf(night), blueOf(night)));
    EXPECT_EQ(seen({lamp, staticBytes(Roof, 2, 2, 5)}, {.darkness = 24}), night);
    EXPECT_EQ(seen({lamp, staticBytes(Roof, 2, 2, 4)}, {.darkness = 24}), day);
    EXPECT_EQ(seen({lamp, staticBytes(Glass, 2, 2, 5)}, {.darkness = 24}), day);
    EXPECT_EQ(seen({lamp, staticBytes(Roof, 2, 2, 5)}, {.ceiling = 60, .darkness = 24}), day);
}

TEST_F(WorldUpkeep, AFilterGoesByHeightFlagAndId)
{
    Opened map = openWith({staticBytes(Wall, 0, 0), staticBytes(Floor, 0, 0, 10), staticBytes(Roof, 0, 0, 20),
                           staticBytes(Rock, 0, 0, -3)});
    const auto areaOf = [&](std::string_view text) {
        return ObjectArea{.cells = {8, 8, 1, 1},
                          .filter = parseObjectFilter(text, worldIn(map).objectFlags())};
    };
    const auto itemsOf = [&](std::string_view text) {
        return mapped(objectsIn(map.snapshot(), worldIn(map), areaOf(text)), &Placement::item);
    };
    EXPECT_THAT(itemsOf("Z >= -3, z<10"), ElementsAre(Wall, Rock));
    EXPECT_THAT(itemsOf("wall 0x66-0x70 -107"), ElementsAre(Wall, Roof));
    EXPECT_THAT(itemsOf("-roof z>0"), ElementsAre(Floor));
    EXPECT_THAT(failureOf([&] { itemsOf("rooof"); }), AllOf(HasSubstr("rooof"), HasSubstr("translucent")));
    map.apply(removeObjects(map.snapshot(), worldIn(map), areaOf("-wall")));
    EXPECT_EQ(map.show("8,8", "statics"), "100 0 0");
}

TEST_F(WorldUpkeep, EverySaveRedrawsTheEditedBlocksOfTheFacetsPicture)
{
    Bytes colors(0x10000);
    std::ranges::copy(hex("e003 007c"), &colors[6]);
    folder.write("radarcol.mul", colors);
    folder.write("facet00.mul", joined({hex("2000 2000"), repeated(hex("03000000 20 1f00"), 32)}));
    Opened map = openWith({});
    map.paint({9, 1, 1, 1}, 4);
    EXPECT_EQ(map.save().size(), 2U);
    map.paint({30, 30, 1, 1}, 4);
    map.save();
    const Image picture = Opened(folder.path(), "facet00").picture("0");
    EXPECT_EQ(picture.at(9, 1), rgba(255, 0, 0));
    EXPECT_EQ(picture.at(30, 30), rgba(255, 0, 0));
    EXPECT_EQ(picture.at(8, 0), rgba(0, 255, 0));
    EXPECT_EQ(picture.at(7, 0), rgba(0, 0, 255));
    EXPECT_THAT(map.save(), IsEmpty());
}

TEST_F(WorldUpkeep, AClosedClientWithAFacetsPictureIsFreed)
{
    folder.write("facet00.mul", joined({hex("2000 2000"), repeated(hex("03000000 20 1f00"), 32)}));
    openWith({});
    std::weak_ptr<const Collection> watched;
    {
        const Workspace workspace = take(openWorkspace(folder.path()));
        const auto map = take(workspace.collection("map0"));
        ASSERT_NE(map->as<WorldCollection>()->traits(*workspace.snapshot()), nullptr);
        watched = map;
    }
    EXPECT_TRUE(watched.expired());
}

TEST_F(WorldUpkeep, ABlankFacetOpensAtItsOwnSizeAndReplacesNothing)
{
    take(addBlankWorld(folder / "new", {"map7", {16, 64}, 0xA8, -5}, job()));
    const Opened map(folder / "new", "map7");
    EXPECT_EQ(worldIn(map).size(), (Size{16, 64}));
    EXPECT_EQ(map.show("15,63", "land z statics"), "168|-5|");
    EXPECT_EQ(map.problems(), "");
    EXPECT_THAT(failureOf([&] { take(addBlankWorld(folder.path(), {"map0", {8, 8}}, job())); }),
                HasSubstr("exists already"));
    EXPECT_THAT(failureOf([&] { take(addBlankWorld(folder.path(), {"map1", {8, 12}}, job())); }),
                HasSubstr("multiple of 8"));
}

TEST_F(WorldUpkeep, HeightsGoOutAndComeInAsGraysAndCarryTheStatics)
{
    Opened map = openWith({staticBytes(Rock, 1, 1)});
    Image picture({3, 3}, rgba(140, 140, 140));
    picture.at(2, 2) = transparent;
    const auto import = [&](Point corner) {
        map.apply(importHeights(map.snapshot(), worldIn(map),
                                folder.write("in.png", encodePictureFile(picture)), corner, Carrying::Objects,
                                job()));
    };
    import({9, 9});
    EXPECT_EQ(map.show("9,9", "z statics") + ' ' + map.show("11,11", "z"), "12|107 12 0 0");
    take(exportHeights(map.snapshot(), worldIn(map), {8, 9, 2, 1}, folder / "out.png", job()));
    EXPECT_THAT(readPictureFile(folder / "out.png").pixels(),
                ElementsAre(rgba(128, 128, 128), rgba(140, 140, 140)));
    EXPECT_THAT(failureOf([&] { import({30, 0}); }), HasSubstr("32 x 32"));
    picture.at(1, 0) = rgba(255, 0, 0);
    EXPECT_THAT(failureOf([&] { import({0, 0}); }), AllOf(HasSubstr("in.png"), HasSubstr("pixel 1,0")));
}

TEST_F(WorldUpkeep, TerrainComesInWithItsEdges)
{
    // An edge tile is 0x100, plus a bit for each corner of dirt: top 1, right 2, bottom 4, left 8.
    TerrainRules rules;
    rules.addTile({3, 1}, allCorners(rules.addTerrain("grass")));
    rules.addTile({9, 1}, allCorners(rules.addTerrain("dirt")));
    for (int bits = 1; bits < 15; ++bits) {
        const auto corner = [bits](int bit) { return static_cast<TerrainId>(bits >> bit & 1); };
        rules.addTile({0x100 + bits, 1}, {corner(0), corner(1), corner(2), corner(3)});
    }
    Opened map = openWith({});
    Image picture({32, 32}, rgba(97, 160, 62));
    forEachPoint({10, 10, 3, 3}, [&](Point cell) { picture.at(cell.x, cell.y) = rgba(144, 104, 64); });
    const auto import = [&](const Path& file) {
        return map.apply(importTerrain(map.snapshot(), worldIn(map), rules, file, {}, job()));
    };
    const Path file = folder.write("in.png", encodePictureFile(picture));
    import(file);
    EXPECT_THAT(mapped(Texts{"8,8", "9,9", "10,10", "12,10", "12,12"},
                       [&](const auto& cell) { return map.value(cell, "land").asInt(); }),
                ElementsAre(3, 0x104, 9, 0x109, 0x101));
    const Edit lone = map.paint({25, 25, 1, 1}, 0x777);
    take(exportTerrain(map.snapshot(), worldIn(map), rules, {0, 0, 32, 32}, folder / "out.png", job()));
    EXPECT_TRUE(import(folder / "out.png").empty());
    map.undo(lone);
    import(folder / "out.png");
    EXPECT_EQ(map.value("25,25", "land").asInt(), 0x777);

    folder.write("in.gpl", copyOf(asBytes("GIMP Palette\r\n97 160 62 3 meadow\r\n")));
    EXPECT_THAT(failureOf([&] { import(file); }),
                AllOf(HasSubstr("pixel 10,10: #906840"), HasSubstr("in.gpl")));
}

} // namespace
} // namespace reliquary::test
