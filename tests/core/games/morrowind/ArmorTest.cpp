#include "core/bytes/Lists.h"
#include "core/bytes/Reader.h"
#include "core/games/morrowind/plugins/PluginFile.h"
#include "core/games/morrowind/plugins/PluginHeader.h"
#include "tests/core/support/Expected.h"
#include "tests/core/support/Handmade.h"
#include "tests/core/support/Opened.h"
#include "tests/support/Process.h"

namespace reliquary::test {
namespace {

using namespace morrowind;

class MorrowindArmor : public testing::Test {
protected:
    /// Saves, and gives the file's records, the header first.
    static std::vector<Bytes> savedRecords(Opened& opened)
    {
        const PluginFile saved{File(opened.save().at(0))};
        return mapped(saved.keys(), [&](Key key) { return copyOf(saved.bytesOf(key)); });
    }

    Opened openWithPatch() const { return {file, "armor", {.patch = folder / "Patch.esp"}}; }

    /// OAAB_Data.esm with the leather hat's rating raised from 4.
    Path saveRaisedRating() const
    {
        Path master = folder.copy(corpus("morrowind/oaab/OAAB_Data.esm"));
        Opened oaab(master, "armor");
        oaab.set("ab_a_leatherhat", {{"armor_rating", "305419896"}});
        oaab.save();
        return master;
    }

    Scratch folder;
    Path file = folder.write("Armory.esm", armoryPlugin());
    Opened armor{file, "armor"};
};

constexpr std::size_t recordCountOffset = 320;

TEST_F(MorrowindArmor, ReadsEveryField)
{
    EXPECT_EQ(armor.show("IRON_helm", "id name model icon type weight value health enchant_points "
                                      "armor_rating script parts weight_class"),
              "iron_helm|Iron Helm|a\\helm.nif|a\\helm.tga|helmet|2.5|1200|300|45|10||hair helm_part|light");
    EXPECT_EQ(armor.countReencodedIdentically(), 2U);
}

TEST_F(MorrowindArmor, NewSubrecordsTakeTheirUsualPlaces)
{
    armor.set("iron_helm", {{"name", "É"},
                            {"type", "left_pauldron"},
                            {"weight", "9"},
                            {"script", "s"},
                            {"enchantment", "e"},
                            {"icon", ""},
                            {"parts.0.female", "f"},
                            {"parts.1.slot", "right_upper_arm"}});
    EXPECT_EQ(armor.show("iron_helm", "weight_class"), "medium");
    EXPECT_EQ(savedRecords(armor).at(1),
              pluginRecord("ARMO", {subrecord("NAME", padded("iron_helm", 10)),
                                    subrecord("MODL", padded("a\\helm.nif", 11)),
                                    subrecord("FNAM", hex("c900")), subrecord("SCRI", padded("s", 2)),
                                    subrecord("AODT", longs({2, 0x41100000, 1200, 300, 45, 10})),
                                    subrecord("INDX", hex("01")), subrecord("BNAM", padded("helm_part")),
                                    subrecord("CNAM", padded("f")), subrecord("INDX", hex("0d")),
                                    subrecord("ENAM", padded("e", 2))}));
}

TEST_F(MorrowindArmor, AnEditKeepsUnknownSubrecordsAndOddValues)
{
    const auto odd = [](int rating) {
        return plugin({pluginRecord("ARMO",
                                    {subrecord("AODT", longs({22, 0x7FC00001, -5, 0, 0, rating})),
                                     subrecord("ZZZZ", hex("01")), subrecord("NAME", hex("6100eeee")),
                                     subrecord("MODL", padded("m"))},
                                    0x400)});
    };
    Opened opened(folder.write("Odd.esp", odd(1)), "armor");
    opened.set("a", {{"armor_rating", "2"}});
    opened.save();
    EXPECT_EQ(bytesOf(folder / "Odd.esp"), odd(2));
}

TEST_F(MorrowindArmor, RefusesWithTheReason)
{
    const auto refusal = [&](const Assignment& assignment) {
        return failureOf([&] { armor.set("iron_helm", {assignment}); });
    };
    EXPECT_EQ(refusal({"armor_rating", "2147483648"}),
              "Armory.esm: armor iron_helm, armor_rating: 2147483648 is out of range: it must be from 0 to "
              "2147483647");
    EXPECT_THAT(refusal({"weight", "-0.5"}), HasSubstr("out of range"));
    EXPECT_THAT(refusal({"type", "11"}), HasSubstr("not one of helmet, cuirass"));
    EXPECT_THAT(refusal({"parts.0.slot", "27"}), HasSubstr("parts.0.slot: 27 is not one of head"));
    EXPECT_THAT(refusal({"name", "Шлем"}), HasSubstr("name: code page win1252 has no \"Ш\""));
    EXPECT_THAT(refusal({"id", "Sword"}), HasSubstr("taken by another WEAP"));
    EXPECT_THAT(refusal({"id", ""}), HasSubstr("cannot be empty"));
    EXPECT_THAT(refusal({"weight_class", "heavy"}), HasSubstr("cannot be set"));
    EXPECT_FALSE(armor.workspace().isModified());
}

TEST_F(MorrowindArmor, WritesInTheChosenCodePage)
{
    Opened russian(file, "armor", {.encoding = CodePage::Win1251});
    russian.set("iron_helm", {{"name", "Шлем"}});
    EXPECT_EQ(savedRecords(russian).at(1), helmet("iron_helm", "\xD8\xEB\xE5\xEC", 10));
}

TEST_F(MorrowindArmor, NewRecordsFollowTheLastArmorAndAreCounted)
{
    Job job;
    armor.apply(duplicateEntries(armor.snapshot(), armor.collection(), {armor.key("iron_helm")}, job));
    armor.apply(addEntry(armor.snapshot(), armor.collection(), "blank", {}, {{"type", "shield"}}));
    const std::vector<Bytes> records = savedRecords(armor);
    ASSERT_EQ(records.size(), 6U);
    EXPECT_EQ(readAt<std::uint32_t>(records[0], recordCountOffset), 5U);
    EXPECT_EQ(records[3], helmet("iron_helm_copy", "Iron Helm", 10));
    EXPECT_EQ(records[4],
              pluginRecord("ARMO", {subrecord("NAME", padded("blank", 6)), subrecord("MODL", hex("00")),
                                    subrecord("AODT", longs({8, 0, 0, 100, 0, 0}))}));
}

TEST_F(MorrowindArmor, ACopyKeepsItsWholeIdWhereThatFitsTheOriginalGame)
{
    const auto copyOf = [&](const char* id) {
        if (!armor.collection().find(armor.snapshot(), id)) {
            armor.apply(addEntry(armor.snapshot(), armor.collection(), id));
        }
        Job job;
        const auto copied = duplicateEntries(armor.snapshot(), armor.collection(), {armor.key(id)}, job);
        armor.apply(copied);
        return copied->changes.front().id;
    };
    EXPECT_EQ(copyOf("marsh_hide_right_pauldrons"), "marsh_hide_right_pauldrons_copy");
    EXPECT_EQ(copyOf("marsh_hide_right_pauldrons"), "marsh_hide_right_pauldrons_3");
    EXPECT_EQ(copyOf("dragon_scale_heavy_pauldron_lft"), "dragon_scale_hvy_pauldron_lft_2");
    EXPECT_EQ(copyOf("an_id_that_only_openmw_can_load_anyway"),
              "an_id_that_only_openmw_can_load_anyway_copy");
}

TEST_F(MorrowindArmor, ARemovedRecordComesBackInItsPlace)
{
    const auto time = std::filesystem::last_write_time(file);
    const Edit removal = armor.remove("iron_helm");
    const std::vector<Bytes> records = savedRecords(armor);
    EXPECT_EQ(readAt<std::uint32_t>(records.at(0), recordCountOffset), 2U);
    EXPECT_EQ(records.at(1), helmet("fur_helm", "Fur Helm", 5));
    armor.undo(removal);
    armor.save();
    EXPECT_EQ(bytesOf(file), armoryPlugin());
    EXPECT_TRUE(std::filesystem::last_write_time(file) == time) << "the time is the place in the load order";
}

TEST_F(MorrowindArmor, ARenamedRecordIsFoundByItsNewId)
{
    armor.set("iron_helm", {{"id", "steel_helm"}});
    armor.set("fur_helm", {{"id", "iron_helm"}});
    EXPECT_EQ(armor.ids(), (Texts{"steel_helm", "iron_helm"}));
    EXPECT_EQ(armor.show("iron_helm", "name"), "Fur Helm");
}

TEST_F(MorrowindArmor, APatchTakesOverridesAndDeletionsAndNamesItsMaster)
{
    Opened patched = openWithPatch();
    patched.set("iron_helm", {{"armor_rating", "11"}});
    patched.remove("fur_helm");
    const std::vector<Bytes> records = savedRecords(patched);
    ASSERT_EQ(records.size(), 3U);
    EXPECT_EQ(mastersOf(PluginRecord::decode(records[0]), CodePage::Win1252),
              (std::vector<Master>{{"Armory.esm", armoryPlugin().size()}}));
    EXPECT_EQ(records[1], helmet("iron_helm", "Iron Helm", 11));
    EXPECT_EQ(
        records[2],
        pluginRecord("ARMO", {subrecord("NAME", padded("fur_helm", 9)), subrecord("DELE", Bytes(4))}, 0x20));
    EXPECT_EQ(bytesOf(file), armoryPlugin());
}

TEST_F(MorrowindArmor, AnOverrideThatChangesNothingLeavesThePatch)
{
    Opened first = openWithPatch();
    first.set("iron_helm", {{"armor_rating", "11"}});
    first.save();
    Opened second = openWithPatch();
    second.set("iron_helm", {{"armor_rating", "10"}});
    EXPECT_EQ(savedRecords(second).size(), 1U);
}

TEST_F(MorrowindArmor, ARatingInARealMasterChangesOnlyItsFourBytes)
{
    REQUIRE_CORPUS();
    const Bytes before = bytesOf(corpus("morrowind/oaab/OAAB_Data.esm"));
    const Bytes after = bytesOf(saveRaisedRating());
    const Numbers changed = differences(before, after);
    ASSERT_EQ(changed.size(), 4U);
    EXPECT_EQ(asText(before).substr(changed[0] - 28, 4), "AODT");
    EXPECT_EQ(readAt<std::int32_t>(before, changed[0]), 4);
    EXPECT_EQ(readAt<std::int32_t>(after, changed[0]), 305419896);
}

TEST_F(MorrowindArmor, EsmtoolReadsTheNewRating)
{
    REQUIRE_CORPUS();
    const Path esmtool = findProgram("esmtool");
    if (esmtool.empty()) {
        GTEST_SKIP() << "install esmtool (Debian package openmw-cs) to run this test";
    }
    const Finished dump = runProgram(
        esmtool, {"dump", "-t", "ARMO", "-n", "AB_a_LeatherHat", toUtf8(saveRaisedRating())}, folder.path());
    EXPECT_EQ(dump.status, 0);
    EXPECT_THAT(dump.output, AllOf(HasSubstr("Leather Hat"), HasSubstr("Armor: 305419896")));
}

} // namespace
} // namespace reliquary::test
