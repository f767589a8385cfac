#include "core/bytes/Text.h"
#include "core/exchange/pictures/PictureFiles.h"
#include "tests/core/support/Expected.h"
#include "tests/core/support/Handmade.h"
#include "tests/core/support/Opened.h"
#include "tests/support/Process.h"

#include <nlohmann/json.hpp>

namespace reliquary::test {
namespace {

using Json = nlohmann::json;

class CommandLine : public testing::Test {
protected:
    CommandLine()
    {
        writeUltima(folder);
        folder.write("mw/Armory.esp", armoryPlugin());
        folder.write("df/ARENA2/CLIMATE.PAK", coastPak());
        folder.write("oni/TRAMwalk.oni", walkAnimation());
    }

    /// Runs in the folder, which is itself an Ultima Online client. Spaces separate the arguments.
    Finished run(std::string_view line) const
    {
        const std::vector<std::string_view> words = split(line, ' ');
        return runProgram(pathFromUtf8(RELIQUARY_CLI), {words.begin(), words.end()}, folder.path());
    }

    Json json(const std::string& line, int status = 0) const
    {
        const Finished finished = run(line + " --json");
        EXPECT_EQ(finished.status, status) << line << ": " << finished.errors;
        return Json::parse(finished.output);
    }

    void expectRefusal(std::string_view line, int status, const std::string& reason) const
    {
        const Finished finished = run(line);
        EXPECT_EQ(finished.status, status) << line;
        EXPECT_EQ(finished.output, "") << line;
        EXPECT_THAT(finished.errors, HasSubstr(reason)) << line;
    }

    Scratch folder;
};

TEST_F(CommandLine, EveryCommandsHelpFitsATerminalAndHasAnExample)
{
    const std::string overview = run("--help").output;
    std::size_t count = 0;
    for (const std::string_view row : split(overview, '\n')) {
        if (!row.starts_with("  ") || row.starts_with("   ") || row.starts_with("  reliquary-cli")) {
            continue;
        }
        const std::string command(wordsOf(row, " ").front());
        const std::string help = run(command + " --help").output;
        const std::size_t example = help.find("Example:\n  reliquary-cli " + command + ' ');
        EXPECT_NE(example, std::string::npos) << command;
        for (const std::string_view line : split(std::string_view(help).substr(0, example), '\n')) {
            EXPECT_LT(line.size(), 80U) << line;
        }
        ++count;
    }
    EXPECT_GE(count, 38U);
    EXPECT_EQ(run("help set").output, run("set --help").output);
}

TEST_F(CommandLine, ANearMissGetsASuggestion)
{
    expectRefusal("lsit .", 2, "did you mean list?");
    expectRefusal("list --wehre value=1 mw armor", 2, "list has no option --wehre; did you mean --where?");
    expectRefusal("list . gump", 1, "did you mean gumps?");
    expectRefusal("show mw armor fur_hlem", 1, "did you mean fur_helm?");
    expectRefusal("set mw armor fur_helm wieght=1", 1, "did you mean weight?");
    expectRefusal("set mw armor fur_helm type=curass", 1, "did you mean cuirass?");
    expectRefusal("track oni animations walk miror", 2, "did you mean mirror?");
    EXPECT_THAT(run("list . wands").errors, testing::Not(HasSubstr("did you mean")));
}

TEST_F(CommandLine, ANumberWithALeadingZeroIsDecimal)
{
    json("new-map fresh map7 --size 8x8 --z 010");
    EXPECT_EQ(json("show fresh map7 0,0 --size 8x8")[0].at("z"), 10);
    expectRefusal("new-map fresh map8 --size 8x8 --z 128", 2, "128 is too large; the most is 127");
}

TEST_F(CommandLine, ListGivesTheUsersNamesAndTags)
{
    json("tag . gumps 3 --name Dot --add small,red");
    EXPECT_EQ(json("list . gumps")[1],
              R"({"id":3,"width":1,"height":1,"own_name":"Dot","tags":["small","red"]})"_json);
    EXPECT_EQ(run("list . gumps").output,
              "id  width  height  own_name  tags\n1   3      2\n3   1      1       Dot       small, red\n");
}

TEST_F(CommandLine, DiffListsFieldsAndAreasAndFailsOnADifference)
{
    folder.write("other/Armory.esp", plugin({helmet("iron_helm", "Iron Helm", 12)}));
    EXPECT_EQ(json("diff mw mw"), Json::array());
    const Json records = json("diff mw other armor", 1);
    ASSERT_EQ(records.size(), 2U);
    EXPECT_EQ(records[0].at("change"), "changed");
    EXPECT_THAT(records[0].at("fields").dump(),
                HasSubstr(R"({"after":"12","before":"10","field":"armor_rating"})"));
    EXPECT_EQ(
        records[1],
        Json::parse(
            R"({"collection": "armor", "id": "fur_helm", "change": "removed", "fields": [], "summary": ""})"));

    folder.write("painted/CLIMATE.PAK", coastPak());
    json("paint painted climate --rect 5,6,7,8 --value swamp");
    const Json areas = json("diff df painted", 1);
    EXPECT_EQ(areas.at(0).at("id"), "5,6");
    EXPECT_EQ(areas.at(0).at("rect"), Json::parse("[5, 6, 7, 8]"));
    EXPECT_EQ(run("diff df painted").output, "changed  climate 5,6  56 cells within 7 x 8 at 5,6\n");
    expectRefusal("diff mw df", 3, "is Daggerfall");
    expectRefusal("diff mw other hats", 3, "the collections are armor");
}

TEST_F(CommandLine, RestoresABackupOfAFileThatNoLongerOpens)
{
    EXPECT_EQ(run("backups mw").output, "No backups.\n");
    json("set mw armor iron_helm value=1 --in-place");
    folder.write("mw/Armory.esp", hex("00"));
    EXPECT_EQ(json("backups mw").at(0).at("files"), Json::parse(R"(["Armory.esp"])"));
    expectRefusal("restore mw 2", 1, "has no backup 2");
    json("restore mw 1 --dry-run");
    EXPECT_EQ(bytesOf(folder / "mw/Armory.esp"), hex("00"));
    json("restore mw/Armory.esp 1");
    EXPECT_EQ(bytesOf(folder / "mw/Armory.esp"), armoryPlugin());
}

TEST_F(CommandLine, FindsTheBackupsBelowAnInstallsTopFolder)
{
    folder.write("game/Morrowind.ini", asBytes("[Game Files]\r\nGameFile0=Armory.esp\r\n"));
    folder.write("game/Data Files/Armory.esp", armoryPlugin());
    json("set game armor iron_helm value=1 --in-place");
    EXPECT_EQ(json("backups game/Morrowind.ini").size(), 1U);
    json("restore game 1");
    EXPECT_EQ(bytesOf(folder / "game/Data Files/Armory.esp"), armoryPlugin());
}

TEST_F(CommandLine, SampleWritesASoundFolderForEachGame)
{
    const Json folders = json("sample demo").at("written");
    EXPECT_EQ(folders.size(), 4U);
    for (const Json& each : folders) {
        EXPECT_EQ(runProgram(pathFromUtf8(RELIQUARY_CLI), {"check", each}, folder.path()).status, 0) << each;
    }
}

TEST_F(CommandLine, List)
{
    std::map<std::string, std::string> found;
    for (const Json& each : json("list hues.mul")) {
        found[each.at("name")] =
            fmt::format("{} {}", each.at("kind").get<std::string>(), each.at("count").get<int>());
    }
    EXPECT_EQ(found["gumps"], "picture 2");
    EXPECT_EQ(found["multis"], "scene 1");
    EXPECT_EQ(found["skill-groups"], "record 3");
    EXPECT_EQ(json("list df")[0].at("kind"), "grid");
    EXPECT_EQ(json("list . gumps"), R"([{"id":1,"width":3,"height":2},{"id":3,"width":1,"height":1}])"_json);
    EXPECT_EQ(run("list . gumps").output, "id  width  height\n1   3      2\n3   1      1\n");
}

TEST_F(CommandLine, ShowHasTheDocumentedKeys)
{
    EXPECT_EQ(json("show . items 0x2"), R"([{"id":2,"width":3,"height":2}])"_json);
    EXPECT_EQ(json("show . lights"), R"([{"id":0,"width":3,"height":2,"values":[-31,-1,0,1,16,31]}])"_json);
    EXPECT_EQ(json("show . multis 0")[0].at("parts")[2],
              R"({"item":2,"x":0,"y":1,"z":5,"visible":false})"_json);
    EXPECT_EQ(
        json("show . map0 9,2"),
        R"([{"x":9,"y":2,"land":3,"z":2,"statics":[{"item":2,"z":5,"hue":0},{"item":2,"z":-128,"hue":1}]}])"_json);
    EXPECT_EQ(json("show . skill-groups")[0], R"({"id":0,"name":"Miscellaneous","skills":[2]})"_json);
    EXPECT_EQ(json("show . item-data 2")[0].at("flags"), R"(["wall","impassable"])"_json);
    EXPECT_EQ(json("show . hues 1")[0].at("colors").size(), 32U);
    EXPECT_EQ(json("show df climate 500,0"), R"([{"x":500,"y":0,"value":231,"name":"Woodlands"}])"_json);
    EXPECT_EQ(json("show oni animations"), R"([{"id":"walk","frames":2,"duration":0,"type":"none",
        "flags":[],"real_world":false,"from_state":"none","to_state":"none","longest_reach":0,"attacks":[],
        "ring":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0],"positions":[
        {"x":0,"z":0,"extent":18,"y_offset":-0.5},{"x":-1.25,"z":2,"extent":400,"y_offset":0.01}]}])"_json);
    EXPECT_EQ(json("show mw armor IRON_HELM"), R"([{"id":"iron_helm","name":"Iron Helm","model":"a\\helm.nif",
        "icon":"a\\helm.tga","type":"helmet","weight":2.5,"value":1200,"health":300,"enchant_points":45,
        "armor_rating":10,"script":"","enchantment":"","parts":[{"slot":"hair","male":"helm_part","female":""}],
        "uses":0,"deleted":false,"weight_class":"light","rating_per_weight":4,"source":"Armory.esp"}])"_json);
}

TEST_F(CommandLine, CheckFailsOnDamageWhichShowAndExportGetPast)
{
    EXPECT_EQ(
        json("check . gumps"),
        R"({"collections":[{"name":"gumps","entries":2,"damaged":0,"reencoded_identical":2}],"problems":[]})"_json);
    std::filesystem::resize_file(folder / "gumpart.mul", 24);
    const Json problem = json("check .", 1).at("problems").at(0);
    EXPECT_EQ(problem.at("severity"), "error");
    EXPECT_EQ(problem.at("collection"), "gumps");
    EXPECT_EQ(problem.at("id"), 3);
    EXPECT_EQ(json("show . gumps")[1], (Json{{"id", 3}, {"error", problem.at("message")}}));
    EXPECT_EQ(json("export . gumps --to out/", 1).at("written").size(), 1U);
}

TEST_F(CommandLine, AdviceIsNotDamage)
{
    folder.write("df/ARENA2/CLIMATE.PAK", pakOfRows(hex("e903 09")));
    EXPECT_EQ(json("check df").at("problems").at(0).at("severity"), "advice");
}

TEST_F(CommandLine, CheckAppliesTheFixesThatProblemsOffer)
{
    json("track oni animations walk scale --by 2 --track-only");
    const Json problem = json("check oni").at("problems").at(0);
    EXPECT_EQ(problem.at("code"), "stale-track");
    EXPECT_EQ(problem.at("fixable"), true);
    expectRefusal("check oni --fix=", 2, "the value is empty");
    expectRefusal("check oni --dry-run", 2, "it is for --fix");
    EXPECT_THAT(run("check oni --fix stale-trak").errors, HasSubstr("no problem has the code"));
    EXPECT_EQ(json("check oni --fix stale-track --dry-run").at("would_save").size(), 1U);

    EXPECT_THAT(run("check oni --fix").errors, HasSubstr("ask with --fix stale-track"));
    EXPECT_EQ(json("check oni --fix stale-track").at("changes").at(0).at("id"), "walk");
    EXPECT_EQ(json("show oni animations walk")[0].at("positions")[1].at("z"), 2);
    EXPECT_EQ(json("check oni").at("problems").size(), 0U);
}

TEST_F(CommandLine, SetSavesInPlaceWithABackupUnlessItIsADryRun)
{
    EXPECT_THAT(run("set mw armor fur_helm armor_rating=6 --dry-run").output,
                HasSubstr("armor_rating: 5 -> 6"));
    EXPECT_EQ(bytesOf(folder / "mw/Armory.esp"), armoryPlugin());
    expectRefusal("set mw armor fur_helm armor_rating=6 health=-1", 1, "health: -1 is out of range");
    EXPECT_EQ(bytesOf(folder / "mw/Armory.esp"), armoryPlugin());

    EXPECT_EQ(json("set mw armor fur_helm armor_rating=6 --in-place").at("changes")[0].at("fields"),
              R"([{"field":"armor_rating","before":"5","after":"6"}])"_json);
    EXPECT_EQ(differences(bytesOf(folder / "mw/Armory.esp"), armoryPlugin()).size(), 1U);
    const Backups backups(folder / "mw");
    EXPECT_EQ(bytesOf(backups.pathOf(backups.all().at(0))), armoryPlugin());
    EXPECT_EQ(run("set mw armor fur_helm armor_rating=6").output, "nothing changed\n");
}

TEST_F(CommandLine, SetTakesAPatchAndACodePage)
{
    json("set mw/Armory.esp armor fur_helm name=Шлем --patch Patch.esp --encoding win1251");
    EXPECT_EQ(bytesOf(folder / "mw/Armory.esp"), armoryPlugin());
    EXPECT_THAT(textOf(folder / "Patch.esp"), HasSubstr("\xD8\xEB\xE5\xEC"));
    EXPECT_EQ(json("show Patch.esp armor --encoding win1251")[0].at("name"), "Шлем");
}

TEST_F(CommandLine, PaintTakesANameOrANumber)
{
    json("paint df climate --rect 0,0,500,500 --value desert");
    EXPECT_THAT(
        differences(bytesOf(folder / "df/ARENA2/CLIMATE.PAK"), pakOfRows(hex("0100 df  f401 e0  f401 e7"))),
        IsEmpty());
    json("paint . map0 --rect 1,2,1,1 --value 0xA8");
    EXPECT_EQ(json("show . map0 1,2")[0].at("land"), 0xA8);
}

TEST_F(CommandLine, ExportImportAddAndRemove)
{
    json("export . gumps 1 --to one.png");
    json("import . gumps one.png --id 0x10 --key-color #0000FF");
    json("remove . gumps 1 3");
    const Opened gumps(folder.path(), "gumps");
    EXPECT_EQ(gumps.ids(), Texts{"16"});
    EXPECT_EQ(gumps.picture("16"), imageOf({3, 2}, {red, red}));

    json("add mw armor cap --from fur_helm name=Cap");
    json("export mw armor cap --to cap.txt --format csv");
    EXPECT_THAT(textOf(folder / "cap.txt"), HasSubstr("\ncap,Cap,helmet,light,2.5,5,"));
}

TEST_F(CommandLine, Render)
{
    json("render . map0 --view radar --rect 8,2,2,1 --to radar.png");
    EXPECT_EQ(readPictureFile(folder / "radar.png"), imageOf({2, 1}, {green, red}));
    json("render . map0 --view iso --rect 0,0,2,3 --to iso.png");
    EXPECT_EQ(readPictureFile(folder / "iso.png").width(), 110);
    json("render . multis 0 --to multi.png");
    EXPECT_EQ(readPictureFile(folder / "multi.png").size(), (Size{25, 68}));
    json("render df climate --to climate.png");
    EXPECT_EQ(readPictureFile(folder / "climate.png").size(), (Size{1000, 500}));
}

TEST_F(CommandLine, ARefusalExitsWithOneAndListsWhatIsValid)
{
    expectRefusal("list nowhere --json", 1, "nowhere: there is no such file");
    expectRefusal("new-items . pieces/ --like helm=2", 1, "pieces/: there is no such file");
    expectRefusal("show mw wands", 1, "the collections are armor");
    expectRefusal("show . gumps 2", 1, "gumps has no entry 2");
    expectRefusal("set mw armor fur_helm colour=red", 1, "the fields are id, name, type");
    expectRefusal("paint df climate --rect 0,0,1,1 --value lava", 1, "223 Ocean");
    expectRefusal("remove . gumps 1 2", 1, "no entry 2");
    EXPECT_FALSE(std::filesystem::exists(folder / ".reliquary"));
}

TEST_F(CommandLine, WhereChoosesEntriesAndAFormulaComputesTheirValues)
{
    const Json changed =
        json("set mw armor --where armor_rating>5 armor_rating=armor_rating*1.5 --patch mw/Patch.esp");
    ASSERT_EQ(changed["changes"].size(), 1U);
    EXPECT_EQ(changed["changes"][0]["fields"][0]["after"], "15");
    EXPECT_EQ(json("show mw/Armory.esp armor iron_helm")[0]["armor_rating"], 10);
    EXPECT_EQ(json("list mw armor --where source=Patch.esp")[0]["id"], "iron_helm");
    expectRefusal("export mw armor --where weight>99 --to none.csv", 1, "no entry meets the condition");
    expectRefusal("remove mw armor fur_helm --override --patch mw/Patch.esp", 1, "no override of yours");
    expectRefusal("remove mw armor fur_helm --where weight>0", 2, "not both");
    json("remove mw armor --where armor_rating=15 --override --patch mw/Patch.esp");
    EXPECT_EQ(json("show mw armor iron_helm")[0]["armor_rating"], 10);
}

TEST_F(CommandLine, ExportsOnlyTheCellsThatDifferFromAnotherCopy)
{
    folder.write("original/CLIMATE.PAK", coastPak());
    json("paint df climate --rect 499,7,2,1 --value ocean");
    json("export df climate --changed-from original --to changes.csv");
    EXPECT_EQ(textOf(folder / "changes.csv"), "x,y,value,name\r\n500,7,223,Ocean\r\n");
}

TEST_F(CommandLine, AnOptionThatDoesNotApplyIsWrongUsage)
{
    for (const char* line :
         {"list df --encoding win1251", "list . gumps --size 8x8", "list mw --where value=1",
          "remove . gumps 1 --in-place", "remove . gumps 1 --override",
          "remove mw armor fur_helm --in-place --patch P.esp", "render . gumps 1 --to a.png --rect 0,0,1,1",
          "render . gumps 1 --to a.png --view iso", "render . gumps 1 --to a.png --only-greys",
          "render . map0 --to a.png --darkness 3", "import mw armor a.csv --key-color #FF00FF",
          "import mw armor a.csv --bare hex", "track oni animations walk repair-track --frames 0,1",
          "track oni animations walk mirror --by 2"}) {
        expectRefusal(line, 2, "does not apply here");
    }
}

TEST_F(CommandLine, AViewThatIsNotOfferedNamesItsOption)
{
    expectRefusal("render . gumps 1 --to a.png --view iso", 2, "--view");
}

TEST_F(CommandLine, AnEmptyOptionIsNotTakenForNone)
{
    expectRefusal("set mw/Armory.esp armor fur_helm --patch  value=2", 2, "--patch: the value is empty");
    expectRefusal("add mw/Armory.esp armor --from  cap", 2, "--from: the value is empty");
    EXPECT_EQ(json("show mw armor fur_helm")[0]["value"], 1200);
}

TEST_F(CommandLine, ADryRunNamesItsFiles)
{
    const Json report = json("set mw armor fur_helm value+=2 --patch mw/Mine.esp --dry-run");
    EXPECT_EQ(report.at("saved"), Json::array());
    EXPECT_THAT(report.at("would_save").dump(), testing::EndsWith("Mine.esp\"]"));
    EXPECT_EQ(report.at("changes")[0]["fields"][0]["after"], "1202");
    EXPECT_FALSE(std::filesystem::exists(folder / "mw/Mine.esp"));
}

TEST_F(CommandLine, WrongUsageExitsWithTwo)
{
    expectRefusal("frobnicate", 2, "--help");
    expectRefusal("export . gumps", 2, "--to");
    expectRefusal("show df climate", 2, "X,Y");
    expectRefusal("set mw armor fur_helm name", 2, "FIELD=VALUE");
    expectRefusal("paint df climate --rect 1,2,3 --value ocean", 2, "X,Y,W,H");
    expectRefusal("paint df climate --rect -9223372036854775808,0,1,1 --value ocean", 2, "X,Y,W,H");
    expectRefusal("list mw --encoding utf8", 2, "win1252");
}

} // namespace
} // namespace reliquary::test
