#include "core/operations/records/TableTools.h"

#include "core/games/ultima/pictures/PictureCodecs.h"
#include "tests/core/support/Expected.h"
#include "tests/core/support/Handmade.h"
#include "tests/core/support/Opened.h"

namespace reliquary::test {
namespace {

constexpr std::size_t highSeasLand = 493'568;
constexpr std::size_t highSeasItemGroup = 1316;

/// Item 0 is the handmade one (red, blue, green and white), item 1 a single blue pixel.
class TableTools : public testing::Test {
protected:
    TableTools()
    {
        writePair(folder, "artidx.mul", "art.mul",
                  {{0x4000, handmadeItem()}, {0x4001, ultima::encodeItem(Image({1, 1}, blue))}});
        folder.write("tiledata.mul", Bytes(highSeasLand + highSeasItemGroup));
    }

    Opened open(const char* collection) const { return {folder.path(), collection}; }

    Path csv(const std::string& text) const { return folder.write("in.csv", asBytes(text)); }

    /// `count` flag columns, of which those listed are set.
    static std::string flagCells(int count, const std::set<int>& set)
    {
        std::string cells;
        for (int column = 0; column < count; ++column) {
            cells += set.contains(column) ? ";1" : ";0";
        }
        return cells + "\r\n";
    }

    Scratch folder;
    Job job;
};

TEST_F(TableTools, UOFiddlersItemCsvGoesByPositionAndLeavesWhatItHasNoColumnFor)
{
    Opened items = open("item-data");
    items.set("3", {{"flags", "wet bit_39"}, {"value", "9"}});
    const std::string header = "ID;Name;Weight/Quantity;Layer/Quality;Gump/AnimID;Height;Hue;Class/"
                               "Quantity;StackingOffset;miscData;Unknown2;Unknown3;Background\r\n";
    items.import(
        csv(header + "# note\r\n0x0003;\"caf\xE9\";1;2;0x0203;4;5;6;7;-2;8;9" + flagCells(63, {4, 39})));
    EXPECT_EQ(items.show("3", "name weight quality animation height hue quantity stacking_offset misc_data "
                              "unknown_2 unknown_3 value flags"),
              "\"café\"|1|2|515|4|5|6|7|65534|8|9|9|wall bit_39 multi_movable");
    EXPECT_THAT(
        failureOf([&] { items.import(csv(header + "0x0003;a;1;2;3;4;5;6;7;8;9;9" + flagCells(40, {}))); }),
        HasSubstr("line 2: it has 40 flag columns"));
    EXPECT_THAT(failureOf([&] { open("land-data").import(csv(header)); }), HasSubstr("belongs in item-data"));
}

TEST_F(TableTools, UOFiddlersLandCsvDoesNotSpoilTheRecordThatItMisreads)
{
    Opened land = open("land-data");
    land.import(csv("ID;Name;TextureId;Background\r\n0x0000;ED;0x5355" + flagCells(63, {9}) +
                    "0x0003;grass;0x0010" + flagCells(32, {7})));
    EXPECT_EQ(land.show("0", "name texture flags"), "|0|");
    EXPECT_EQ(land.show("3", "name texture flags"), "grass|16|wet");
}

TEST_F(TableTools, RadarColorsImportAndAreComputedFromTheArt)
{
    const Bytes before = repeated(hex("1180"), 0x4003);
    const Path file = folder.write("radarcol.mul", before);
    Opened radar = open("radar-colors");
    radar.apply(computeRecords(radar.snapshot(), radar.collection(), {0x4000, 0x4001, 0x4002}, job));
    radar.save();
    // Red, blue, green and white average to a half of each channel. Bit 15 stays, and so does a color
    // without art.
    const Bytes after = bytesOf(file);
    EXPECT_EQ(copyOf(std::span(after).last(6)), hex("EFBD 1F80 1180"));
    EXPECT_THAT(differences(before, after), ElementsAre(0x8000, 0x8001, 0x8002));
    radar.import(csv("ID;Color\r\n0x4001;12684\r\n"));
    EXPECT_EQ(radar.show("0x4001", "color"), "12684");
}

TEST_F(TableTools, AGradientKeepsItsEndsAndAHueCanBeTriedOnArt)
{
    folder.write("hues.mul", Bytes(708));
    Opened hues = open("hues");
    hues.set(
        "1",
        {{"colors.0", "0x8000"}, {"colors.2", "0x8000"}, {"colors.4", "0x7C10"}, {"colors.31", "0x03E0"}});
    const auto& swatches = hues.as<Swatches>();
    hues.apply(modifyRecords(hues.snapshot(), hues.collection(), {1}, "Blend", [&](Record& hue) {
        applyGradient(swatches, colorValuesOf(hues.collection().fields(), hue), 0, 4);
    }));
    EXPECT_EQ(hues.show("1", "colors.0 colors.1 colors.2 colors.4 colors.5"),
              fmt::format("{}|{}|{}|{}|0", 0x8000, 0x2004, 0xC008, 0x7C10));
    // The red pixel takes the hue's last color.
    EXPECT_EQ(swatches.triedOn(hues.snapshot(), 1, "0").at(1, 0), green);
}

TEST_F(TableTools, AnItemAnimationPlaysTheItemsAtItsOffsets)
{
    Bytes table(548 + 272, 0x55);
    std::ranges::copy(hex("00 FF"), table.begin() + 4 + 68);
    std::ranges::copy(hex("02 03"), table.begin() + 4 + 68 + 65);
    const Path file = folder.write("animdata.mul", table);
    Opened animations = open("item-animations");
    const Film film = animations.as<Playable>().film(animations.snapshot(), 1);
    EXPECT_THAT(film.frames, ElementsAre(Image({1, 1}, blue), ultima::decodeItem(handmadeItem())));
    EXPECT_EQ(film.frameTime.count(), 300);
    EXPECT_EQ(animations.problems(), "");

    animations.exportTo(folder / "all.csv");
    EXPECT_TRUE(animations.import(folder / "all.csv").empty());
    animations.set("8", {{"interval", "1"}});
    animations.save();
    EXPECT_THAT(differences(table, bytesOf(file)), ElementsAre(548 + 4 + 66));
}

TEST_F(TableTools, RealItemAnimationsGiveTheirExpectedValues)
{
    REQUIRE_CORPUS();
    const Opened animations(corpus("uo/t2a"), "item-animations");
    EXPECT_EQ(animations.keys().size(), 16384U);
    EXPECT_EQ(std::ranges::count_if(animations.keys(),
                                    [&](Key key) { return animations.value(key, "frame_count") != 0; }),
              682);
    EXPECT_EQ(animations.show("0x0DE3", "frame_count offsets.0 offsets.3 interval start_delay"), "4|0|3|2|0");
}

TEST_F(TableTools, LinksLeadBetweenArtTileDataAndPaperdolls)
{
    writePair(folder, "gumpidx.mul", "gumpart.mul", {{50'500, handmadeGump()}});
    Opened items = open("item-data");
    items.set("1", {{"animation", "500"}});
    const auto targets = [&](const char* collection, Key key) {
        Texts found;
        for (const Link& link : items.workspace().references().linksOf(
                 items.snapshot(), *take(items.workspace().collection(collection)), key)) {
            found.push_back(link.entry.collection + ':' + link.entry.id);
        }
        return found;
    };
    EXPECT_THAT(targets("item-data", 1), ElementsAre("items:1", "gumps:50500"));
    EXPECT_THAT(targets("items", 0), ElementsAre("item-data:0"));
    EXPECT_THAT(targets("gumps", 50'500), ElementsAre("item-data:1"));
}

TEST_F(TableTools, MovingASkillGroupRenumbersTheTable)
{
    const auto groups = [](const char* a, const char* b, const char* c,
                           const std::vector<std::int64_t>& table) {
        return joined({longs({4}), padded(a, 17), padded(b, 17), padded(c, 17), longs(table)});
    };
    const Path file = folder.write("skillgrp.mul", groups("A", "B", "C", {0, 1, 2, 3, 9}));
    Opened opened = open("skill-groups");
    opened.apply(moveGroup(opened.snapshot(), opened.collection(), 3, 1));
    opened.save();
    EXPECT_EQ(bytesOf(file), groups("C", "A", "B", {0, 2, 3, 1, 9}));
    EXPECT_THAT(failureOf([&] { opened.apply(moveGroup(opened.snapshot(), opened.collection(), 1, 0)); }),
                HasSubstr("group 0 stays first"));
}

TEST_F(TableTools, SkillsComeAndGoOnlyAtTheEnd)
{
    writePair(folder, "skills.idx", "skills.mul", {{0, {padded("\1A", 3)}}, {1, {padded("\1B", 3)}}});
    Opened skills = open("skills");
    EXPECT_THAT(failureOf([&] { skills.remove("0"); }), HasSubstr("only the last skill"));
    EXPECT_THAT(failureOf([&] { skills.apply(addEntry(skills.snapshot(), skills.collection(), "5")); }),
                HasSubstr("the next one is 2"));
    skills.apply(addEntry(skills.snapshot(), skills.collection(), "", {}, {{"name", "C"}}));
    skills.save();
    EXPECT_EQ(bytesOf(folder / "skills.mul"), hex("014100 014200 004300"));
}

} // namespace
} // namespace reliquary::test
