#include "core/bytes/Text.h"
#include "core/games/morrowind/install/BsaFile.h"
#include "core/games/morrowind/plugins/PluginFile.h"
#include "core/games/morrowind/plugins/PluginHeader.h"
#include "tests/core/support/Drawn.h"
#include "tests/core/support/Expected.h"
#include "tests/core/support/Handmade.h"
#include "tests/core/support/Opened.h"

namespace reliquary::test {
namespace {

using namespace morrowind;

Path pluginPath(std::string_view name)
{
    return corpus("morrowind") / pathFromUtf8(name);
}

/// In the spelling of EXPECTED.md: "slot:male/female".
std::string spellParts(const Value& parts)
{
    Texts texts;
    for (const Record& part : parts.rows()) {
        texts.push_back(fmt::format("{}:{}/{}", part[0].integer(), part[1].text(), part[2].text()));
    }
    return join(texts, ", ");
}

std::ptrdiff_t countIcons(const Opened& armor)
{
    return std::ranges::count_if(armor.keys(), [&](Key key) {
        Job job;
        const Rendering icon = chooseView(armor.collection(), {}, {}).draw({armor.snapshot(), key, {}}, job);
        // One that is made from the model says so.
        return !icon.image.empty() && icon.notes.empty();
    });
}

TEST(MorrowindPlugin, ALooseIconInAnyCaseBeatsTheArchive)
{
    const Scratch folder;
    const Path file = folder.write("Armory.esp", armoryPlugin());
    const auto icon = [&] {
        const Opened armor(file, "armor");
        return drawn(armor, armor.key("iron_helm"));
    };
    EXPECT_TRUE(icon().empty());
    folder.write("Icons.bsa", archive("icons\\a\\helm.tga", handmadeTga()));
    EXPECT_EQ(icon().size(), (Size{1, 2}));
    folder.write("ICONS/A/Helm.DDS", handmadeDds());
    EXPECT_EQ(icon().size(), (Size{4, 4}));
}

TEST(MorrowindPlugin, InAFolderTheLaterPluginWins)
{
    const Scratch folder;
    folder.write("Z.esm", armoryPlugin());
    folder.write("A.esp", plugin({helmet("IRON_HELM", "Better Helm", 30)}, "Z.esm"));
    const Opened all(folder.path(), "armor");
    EXPECT_EQ(all.ids(), (Texts{"IRON_HELM", "fur_helm"}));
    EXPECT_EQ(all.show("iron_helm", "armor_rating"), "30");
    EXPECT_EQ(Opened(folder / "A.esp", "armor").ids(), Texts{"IRON_HELM"});
}

TEST(MorrowindPlugin, ATruncatedFileKeepsItsTailThroughAnEdit)
{
    const Scratch folder;
    Bytes bytes = armoryPlugin();
    bytes.pop_back();
    Opened armor(folder.write("Cut.esp", bytes), "armor");
    EXPECT_THAT(armor.problems(),
                AllOf(HasSubstr("Cut.esp: byte "), HasSubstr("40 bytes into a WEAP record of 41")));
    armor.set("fur_helm", {{"armor_rating", "6"}});
    armor.save();
    EXPECT_EQ(differences(bytes, bytesOf(folder / "Cut.esp")).size(), 1U);
}

TEST(MorrowindCorpus, EveryPluginsRecords)
{
    REQUIRE_CORPUS();
    const std::string notes = textOf(corpus("morrowind/EXPECTED.md"));
    for (const ExpectedRow& row : expectedRows("morrowind", "Subrecords")) {
        SCOPED_TRACE(row["File"]);
        const PluginFile file{File(pluginPath(row["File"]))};
        EXPECT_EQ(std::ssize(file.keys()) - 1, row.number("Records"));
        EXPECT_EQ(std::ssize(mastersOf(PluginRecord::decode(file.bytesOf(0)), CodePage::Win1252)),
                  row.number("Masters"));
        EXPECT_EQ(std::ssize(Opened(file.path(), "armor").keys()), row.number("ARMO"));
        if (row["Subrecords"] == "malformed") {
            EXPECT_THAT(failureOf([&] { PluginRecord::decode(file.bytesOf(1)); }),
                        AllOf(HasSubstr("LUAF"), HasSubstr("declares 4 bytes")));
            continue;
        }

        Numbers counts{0, 0};
        std::map<std::string, int> byType;
        for (Key key = 1; key < file.endKey(); ++key) {
            const PluginRecord record = PluginRecord::decode(file.bytesOf(key));
            counts = {counts[0] + std::ssize(record.subrecords), counts[1] + (record.isDeleted() ? 1 : 0)};
            ++byType[record.tag];
            ASSERT_EQ(record.encode(), copyOf(file.bytesOf(key)));
        }
        EXPECT_EQ(counts, (Numbers{row.number("Subrecords"), row.number("Del")}));
        Texts types;
        for (const auto& [tag, count] : byType) {
            types.push_back(fmt::format("{} {}", tag, count));
        }
        const std::string line = fmt::format("- `{}`: {}\n", row["File"], join(types, ", "));
        EXPECT_TRUE(types.empty() || notes.find(line) != std::string::npos) << line;
    }
}

TEST(MorrowindCorpus, ArmorTotals)
{
    REQUIRE_CORPUS();
    for (const ExpectedRow& row : expectedRows("morrowind", "Sum of rating")) {
        const Opened armor(pluginPath(row["File"]), "armor");
        std::map<std::string, std::int64_t> totals;
        Numbers byClass(4);
        for (const Key key : armor.keys()) {
            ++totals["Armors"];
            totals["Sum of value"] += armor.value(key, "value").integer();
            totals["Sum of rating"] += armor.value(key, "armor_rating").integer();
            totals["Part groups"] += std::ssize(armor.value(key, "parts").rows());
            totals["Scripted"] += armor.value(key, "script").text().empty() ? 0 : 1;
            totals["Enchanted"] += armor.value(key, "enchantment").text().empty() ? 0 : 1;
            ++byClass.at(armor.value(key, "weight_class").integer());
        }
        for (const auto& [title, total] : totals) {
            EXPECT_EQ(total, row.number(title)) << row["File"] << ": " << title;
        }
        EXPECT_THAT(row["Light / Medium / Heavy"],
                    testing::StartsWith(fmt::format("{} / {} / {}", byClass[1], byClass[2], byClass[3])));
    }
}

TEST(MorrowindCorpus, SampleArmors)
{
    REQUIRE_CORPUS();
    for (const ExpectedRow& row : expectedRows("morrowind", "Capacity")) {
        SCOPED_TRACE(row.caption);
        // Cyrillic is recognised; the two Latin code pages cannot be told apart.
        const auto page =
            row.caption.ends_with("cp1250.esp") ? std::optional(CodePage::Win1250) : std::nullopt;
        const Opened armor(pluginPath(row.caption), "armor", {.encoding = page});
        EXPECT_EQ(armor.show(row["Id"], "id name model icon weight value health enchant_points armor_rating "
                                        "weight_class script enchantment"),
                  join({row["Id"], row["Name"], row["Model"], row["Icon"], row["Weight"], row["Value"],
                        row["Health"], row["Capacity"], row["Rating"], foldCase(row["Class"]), row["Script"],
                        row["Enchantment"]},
                       "|"));
        EXPECT_EQ(armor.value(row["Id"], "type").integer(), row.number("Type"));
        EXPECT_EQ(spellParts(armor.value(row["Id"], "parts")), row["Parts"]);
    }
}

TEST(MorrowindCorpus, EveryShapeOfDeletion)
{
    REQUIRE_CORPUS();
    const Opened armor(pluginPath("constructed/deleted-armor.esp"), "armor");
    for (const char* id : {"NX9_Tong_Boots", "NX9_Tong_Cuirass", "NX9_Tong_Greaves", "NX9_Tong_Gauntlet_L"}) {
        EXPECT_EQ(armor.show(id, "deleted"), "true") << id;
    }
    const std::string problems = armor.problems();
    EXPECT_EQ(split(problems, '\n').size(), 4U);
    EXPECT_THAT(split(problems, '\n'), testing::Each(testing::StartsWith("it is marked deleted")));
}

TEST(MorrowindCorpus, Icons)
{
    REQUIRE_CORPUS();
    EXPECT_EQ(countIcons({pluginPath("morag-tong/Dynamic_Morag_Tong_Armor.esp"), "armor"}), 7);
    EXPECT_EQ(countIcons({pluginPath("oaab/OAAB_Data.esm"), "armor"}), 126);
    EXPECT_EQ(countIcons({pluginPath("nod/NOD - Core.esm"), "armor"}), 501);
    EXPECT_EQ(countIcons({pluginPath("constructed/names-cp1252.esp"), "armor"}), 2);

    const Scratch folder;
    folder.copy(pluginPath("constructed/morag-tong-icons.bsa"));
    EXPECT_EQ(countIcons({folder.copy(pluginPath("morag-tong/Dynamic_Morag_Tong_Armor.esp")), "armor"}), 7);
}

TEST(MorrowindCorpus, Archives)
{
    REQUIRE_CORPUS();
    for (const ExpectedRow& row : expectedRows("morrowind", "Archive")) {
        const BsaFile bsa(File(pluginPath(row["Archive"])), CodePage::Win1252);
        const BsaFile::Member& member =
            bsa.members().at(bsa.find(row["Entry"]).value_or(bsa.members().size()));
        EXPECT_EQ(member.path, row["Entry"]);
        EXPECT_EQ((Numbers{static_cast<std::int64_t>(member.offset), member.size}),
                  (Numbers{row.number("Offset in file"), row.number("Size")}));
    }
}

TEST(LargePlugin, IsReadByOffsetAndSavedWithOnlyItsEdit)
{
    const Bytes filler = pluginRecord("LAND", {subrecord("VHGT", Bytes(300'000, 7))});
    const auto withRating = [&](int rating) {
        std::vector<Bytes> records(60, filler);
        records.insert(records.begin() + 30, helmet("iron_helm", "Iron Helm", rating));
        return plugin(records);
    };
    const Scratch folder;
    Opened armor(folder.write("Large.esm", withRating(10)), "armor");
    EXPECT_EQ(armor.problems().find("Large.esm"), std::string::npos);
    const Edit edit = armor.set("iron_helm", {{"armor_rating", "11"}});
    armor.save();
    EXPECT_TRUE(bytesOf(folder / "Large.esm") == withRating(11));
    armor.undo(edit);
    armor.save();
    EXPECT_TRUE(bytesOf(folder / "Large.esm") == withRating(10));
}

} // namespace
} // namespace reliquary::test
