#include "tests/core/operations/packs/PackSupport.h"
#include "tests/support/Process.h"

namespace reliquary::test {
namespace {

TEST(PackCommandLine, AClashRefusesUntilASideIsChosen)
{
    const Scratch folder;
    for (const char* name : {"anna", "shard"}) {
        std::filesystem::create_directory(folder / name);
        std::filesystem::copy(packSample("uo") / "tiledata.mul", folder / name / "tiledata.mul");
    }
    const auto run = [&](const Texts& words) {
        return runProgram(pathFromUtf8(RELIQUARY_CLI), words, folder.path());
    };
    const auto shown = [&] { return Opened(folder / "shard", "item-data").show("400", "height weight"); };
    EXPECT_THAT(run({"pack", "anna", "--from", "shard", "--to", "a.rqpack"}).errors,
                HasSubstr("nothing to pack"));
    run({"set", "anna", "item-data", "400", "height=9", "weight=4"});
    EXPECT_THAT(run({"pack", "anna", "--from", "shard", "--to", "a.rqpack", "--json"}).output,
                HasSubstr("\"a.rqpack\""));
    run({"set", "shard", "item-data", "400", "height=8"});

    const Finished refused = run({"apply", "shard", "a.rqpack"});
    EXPECT_EQ(refused.status, 1);
    EXPECT_THAT(refused.errors, HasSubstr("item-data 400, height: here 8; in the pack 9"));
    EXPECT_EQ(run({"apply", "shard", "a.rqpack", "--theirs", "--mine"}).status, 2);
    EXPECT_EQ(run({"apply", "shard", "a.rqpack", "--theirs", "--dry-run"}).status, 0);
    EXPECT_EQ(shown(), "8|0");
    run({"apply", "shard", "a.rqpack", "--mine"});
    EXPECT_EQ(shown(), "8|4");
    run({"apply", "shard", "a.rqpack", "--theirs"});
    EXPECT_EQ(shown(), "9|4");
    EXPECT_EQ(run({"apply", "shard", "a.rqpack"}).output, "nothing changed\n");
}

} // namespace
} // namespace reliquary::test
