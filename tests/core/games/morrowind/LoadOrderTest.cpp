#include "core/bytes/Lists.h"
#include "core/collections/RecordCapabilities.h"
#include "core/games/morrowind/install/OpenMwConfig.h"
#include "core/operations/transfer/Export.h"
#include "tests/core/games/morrowind/ModdedGame.h"
#include "tests/core/support/Expected.h"

namespace reliquary::test {
namespace {

namespace fs = std::filesystem;
using testing::Not;

/// Base.esm gives the helm rating 1, Old.esp 2 and New.esp 3. The master is the youngest file.
class LoadOrders : public ModdedGame {
protected:
    void SetUp() override
    {
        const Bytes script = pluginRecord("SCPT", {subrecord("SCHD", padded("curse", 52))});
        install("Old.esp", plugin({helmet("HELM", "Old", 2), script}, "Base.esm"), -3);
        install("New.esp", plugin({helmet("helm", "New", 3)}, "Base.esm"), -2);
        install("Base.esm", plugin({helmet("helm", "Base", 1), helmet("cap", "Cap", 9)}), -1);
    }

    static Texts sourcesOf(const Opened& armor, std::string_view id)
    {
        return mapped(armor.as<Overrides>().versions(armor.snapshot(), armor.key(id)), &EntryVersion::source);
    }
};

TEST_F(LoadOrders, AnExportCannotOverwriteTheList)
{
    const Path ini = game.write("Morrowind.ini", asBytes("[Game Files]\nGameFile0=Base.esm\n"));
    EXPECT_THAT(failureOf([&] { Opened(game.path(), "armor").exportTo(ini, "csv"); }),
                HasSubstr("open game files"));
}

TEST_F(LoadOrders, AFolderLoadsMastersFirstAndThenByAge)
{
    const Opened armor(game.path(), "armor");
    EXPECT_THAT(sourcesOf(armor, "helm"), ElementsAre("Base.esm", "Old.esp", "New.esp"));
    EXPECT_EQ(armor.show("helm", "armor_rating source"), "3|New.esp");
    EXPECT_EQ(armor.show("cap", "source"), "Base.esm");
}

TEST_F(LoadOrders, TheIniSaysWhatIsActiveAndAGapEndsItsList)
{
    const Opened armor(
        game.write("Morrowind.ini", asBytes("[Game Files]\r\nGameFile0=old.esp\r\nGameFile1=Base.esm\r\n"
                                            "GameFile2=Gone.esp\r\nGameFile4=New.esp\r\n")),
        "armor");
    EXPECT_THAT(sourcesOf(armor, "helm"), ElementsAre("Base.esm", "Old.esp"));
    EXPECT_THAT(armor.problems(), HasSubstr("Morrowind.ini: Gone.esp is in no data folder"));
}

TEST_F(LoadOrders, OpenMwLoadsInLineOrderFromTheLastFolderThatHasAFile)
{
    game.write("A & B/Old.esp", plugin({helmet("helm", "\xD8\xEB\xE5\xEC", 7)}, "Base.esm"));
    game.write("user/openmw.cfg",
               asBytes("data=\"../A && B\" ignored\nreplace=content\ncontent=Base.esm\ncontent=x.omwscripts\n"
                       " # content=Gone.esp\ncontent = New.esp\ncontent=Old.esp\nconfig=.."));
    Opened armor(game.write("openmw.cfg",
                            asBytes("data=Data Files\ncontent=Lost.esp\nencoding=win1251\nconfig=user\n")),
                 "armor");
    EXPECT_THAT(sourcesOf(armor, "helm"), ElementsAre("Base.esm", "New.esp", "Old.esp"));
    EXPECT_EQ(armor.show("helm", "name armor_rating"), "Шлем|7");
    EXPECT_THAT(armor.workspace().catalog().problems, IsEmpty());
}

TEST_F(LoadOrders, ARealOpenMwConfigGivesItsExpectedValues)
{
    REQUIRE_CORPUS();
    const auto config = morrowind::readOpenMwConfig(corpus("morrowind/fullrest-cfg/openmw.cfg"));
    EXPECT_EQ(config.encoding, CodePage::Win1251);
    EXPECT_EQ(config.archives.size(), 8U);
    ASSERT_EQ(config.content.size(), 11U);
    EXPECT_EQ(config.content.front() + ' ' + config.content.back(), "Morrowind.esm TR_patch.esp");
}

TEST_F(LoadOrders, ProtectingMastersPutsChangesIntoAPatchThatListsWhatItNeeds)
{
    const Bytes master = bytesOf(data("Base.esm"));
    Opened armor(game.path(), "armor", {.protectsMasters = true});
    EXPECT_THAT(armor.save(), IsEmpty());
    armor.set("cap", {{"script", "Curse"}});
    EXPECT_THAT(armor.save(), ElementsAre(data("Reliquary Patch.esp")));
    EXPECT_EQ(bytesOf(data("Base.esm")), master);
    EXPECT_EQ(Opened(data("Reliquary Patch.esp"), "header").show("Reliquary Patch.esp", "records masters"),
              fmt::format("1|Base.esm {}; Old.esp {}", master.size(), fs::file_size(data("Old.esp"))));
}

TEST_F(LoadOrders, RemovingAnOverrideAndMarkingDeletedDiffer)
{
    const auto age = fs::last_write_time(data("New.esp"));
    Opened armor(game.path(), "armor", {.patch = data("New.esp")});
    removeOverride(armor, "helm");
    EXPECT_EQ(armor.show("helm", "armor_rating deleted source"), "2|false|Old.esp");
    EXPECT_THAT(failureOf([&] { removeOverride(armor, "cap"); }), HasSubstr("no override of yours"));

    armor.set("cap", {{"deleted", "true"}});
    armor.save();
    const Bytes deletion =
        pluginRecord("ARMO", {subrecord("NAME", padded("cap", 4)), subrecord("DELE", Bytes(4))}, 0x20);
    EXPECT_TRUE(textOf(data("New.esp")).ends_with(asText(deletion)));
    EXPECT_EQ(fs::last_write_time(data("New.esp")), age);
    armor.set("cap", {{"deleted", "false"}});
    EXPECT_EQ(armor.show("cap", "armor_rating source"), "9|Base.esm");
}

TEST_F(LoadOrders, MarkingARecordDeletedInItsOwnFileKeepsItsValues)
{
    const Bytes original = bytesOf(data("Base.esm"));
    Opened armor(data("Base.esm"), "armor");
    armor.set("cap", {{"deleted", "true"}});
    armor.save();
    Opened again(data("Base.esm"), "armor");
    again.set("cap", {{"deleted", "false"}});
    again.save();
    EXPECT_EQ(bytesOf(data("Base.esm")), original);
}

TEST_F(LoadOrders, RemovingAnOverriddenRecordDeletesItRatherThanBringBackTheOldOne)
{
    Opened armor(game.path(), "armor", {.patch = data("New.esp")});
    armor.remove("helm");
    EXPECT_EQ(armor.show("helm", "deleted"), "true");
}

TEST_F(LoadOrders, APatchIsComparedWithItsOwnMastersAndReadInItsOwnCodePage)
{
    Opened first(data("Old.esp"), "armor", {.encoding = CodePage::Win1251, .patch = data("P.esp")});
    first.set("helm", {{"name", "Привет"}});
    first.save();
    Opened second(data("Base.esm"), "armor", {.patch = data("P.esp")});
    EXPECT_EQ(second.show("helm", "name"), "Привет");
    second.set("helm", {{"id", "helm"}, {"name", "Base"}, {"armor_rating", "1"}});
    EXPECT_EQ(second.show("helm", "source"), "P.esp") << "without the override, Old.esp's values would win";
}

TEST_F(LoadOrders, AMasterThatIsNotHereKeepsItsPlaceInTheList)
{
    Opened header(data("Old.esp"), "header");
    header.set("Old.esp", {{"masters.1.name", "Absent.esm"}});
    header.save();
    Opened armor(data("Old.esp"), "armor", {.patch = data("P.esp")});
    armor.set("helm", {{"value", "1"}});
    armor.save();
    EXPECT_EQ(Opened(data("P.esp"), "header").show("P.esp", "masters.0.name masters.1.name masters.2.name"),
              "Base.esm|Absent.esm|Old.esp");
}

TEST_F(LoadOrders, EditsCanBeSavedAsACopyWhenTheFileHasChangedOnDisk)
{
    const Scratch elsewhere;
    Opened armor(data("Base.esm"), "armor");
    armor.set("cap", {{"value", "77"}});
    game.write("Data Files/Base.esm", padded("theirs"));
    EXPECT_THAT(take(saveCopy(armor.snapshot(), elsewhere.path())), ElementsAre(elsewhere / "Base.esm"));
    EXPECT_EQ(Opened(elsewhere.path(), "armor").show("cap", "value"), "77");
    EXPECT_EQ(textOf(data("Base.esm")), "theirs");
    EXPECT_THAT(failureOf([&] { take(saveCopy(armor.snapshot(), elsewhere.path())); }),
                HasSubstr("exists already"));
}

TEST_F(LoadOrders, APatchThatALaterPluginWouldUndoIsRefused)
{
    Opened armor(game.path(), "armor", {.patch = data("Old.esp")});
    EXPECT_THAT(failureOf([&] { armor.set("helm", {{"value", "1"}}); }),
                HasSubstr("New.esp loads after Old.esp"));
}

TEST_F(LoadOrders, AdviceNamesEachKindOfMistake)
{
    install("Same.esp",
            plugin({helmet("cap", "Cap", 9), helmet("paul_l", "", 1), helmet("paul_r", "", 1)}, "Base.esm"),
            0);
    game.write("Data Files/Icons/here.tga", handmadeTga());
    Opened armor(game.path(), "armor");
    armor.set("helm", {{"name", std::string(31, 'n')},
                       {"model", std::string(32, 'm')},
                       {"icon", "HERE.tga"},
                       {"script", "curse"},
                       {"enchantment", "none_such"}});
    for (int row = 1; row < 8; ++row) {
        armor.set("helm", {{fmt::format("parts.{}.male", row), "bare"}});
    }
    armor.set("paul_l", {{"type", "left_pauldron"},
                         {"weight", "6"},
                         {"parts.0.slot", "right_pauldron"},
                         {"icon", "gone.tga"}});
    armor.set("paul_r", {{"type", "right_pauldron"}, {"weight", "6.1"}, {"name", "Left Pauldron"}});
    const std::string advice = armor.problems();
    for (const char* expected :
         {"its model has 32 bytes", "no ENCH record is called none_such", "no BODY record is called bare",
          "it has 8 body parts", "the icon gone.tga is in no", "its body parts are on the right",
          "it is light, but its other half paul_r is medium", "its id or name says left",
          "the override in Same.esp is identical to the record in Base.esm"}) {
        EXPECT_THAT(advice, HasSubstr(expected));
    }
    EXPECT_THAT(advice,
                AllOf(Not(HasSubstr("its name has")), Not(HasSubstr("HERE.tga")), Not(HasSubstr("curse"))));
}

TEST(Archives, ExtractWithTheirFoldersButNeverOutsideTheChosenOne)
{
    const Scratch folder;
    const auto extract = [&](std::string_view member) {
        const Opened files(folder.write("a.bsa", archive(member, padded("content"))), "archive-files");
        Job job;
        return take(exportEntries(files.snapshot(), files.collection(),
                                  {.target = folder / "deep/out", .isFolder = true}, job));
    };
    EXPECT_THAT(extract("icons\\a\\b.tga").files, ElementsAre(folder / "deep/out/icons/a/b.tga"));
    EXPECT_EQ(textOf(folder / "deep/out/icons/a/b.tga"), "content");
    EXPECT_THAT(extract("aux\\nul.tga.").files, ElementsAre(folder / "deep/out/%61ux/%6Eul.tga%2E"));
    const auto expectRefused = [&](const char* hostile) {
        const ExportReport report = extract(hostile);
        EXPECT_THAT(report.files, IsEmpty()) << hostile;
        EXPECT_THAT(report.skipped.at(0).message(), HasSubstr("leads out of the chosen folder"));
    };
    std::ranges::for_each(std::array{R"(..\b.tga)", R"(a\..\..\b.tga)", R"(\b.tga)", R"(c:\b.tga)"},
                          expectRefused);
    REQUIRE_SYMBOLIC_LINKS();
    fs::create_directory_symlink(folder.path(), folder / "deep/out/link");
    expectRefused(R"(link\b.tga)");
}

TEST(Archives, ARealOneListsItsMembers)
{
    REQUIRE_CORPUS();
    const Opened files(corpus("morrowind/bsa/test.bsa"), "archive-files");
    EXPECT_THAT(files.ids(), ElementsAre("share\\license.txt", "characters\\character_0000.png"));
    EXPECT_EQ(files.show("Share/License.txt", "size source"), "574|test.bsa");
}

} // namespace
} // namespace reliquary::test
