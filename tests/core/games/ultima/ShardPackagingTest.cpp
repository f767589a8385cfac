#include "tests/core/support/Handmade.h"
#include "tests/core/support/Packaged.h"
#include "tests/support/Process.h"

#include <nlohmann/json.hpp>

namespace reliquary::test {
namespace {

class ShardPackage : public testing::Test {
protected:
    ShardPackage() { writeUltima(shard); }

    Finished package(Texts arguments) const
    {
        arguments.insert(arguments.begin(), {"package", toUtf8(shard.path())});
        return runProgram(pathFromUtf8(RELIQUARY_CLI), arguments, out.path());
    }

    void rename(const char* collection, const char* id, const char* name) const
    {
        Opened table(shard.path(), collection);
        table.set(id, {{"name", name}});
        table.save();
    }

    Scratch shard;
    Scratch out;
};

TEST_F(ShardPackage, HoldsAllSinceTheFirstOriginalAndTheServersPartApart)
{
    rename("item-data", "2", "lamp");
    const std::string hue = Opened(shard.path(), "hues").ids().front();
    rename("hues", hue.c_str(), "Other");
    rename("hues", hue.c_str(), "Rust");
    Opened gumps(shard.path(), "gumps");
    gumps.remove("3");

    packageInto(out.path(), gumps.workspace());
    EXPECT_THAT(filesBelow(out.path()),
                ElementsAre("players/GumpIdx.MUL", "players/SHA256SUMS", "players/files_override.txt",
                            "players/gumpart.mul", "players/tiledata.mul", "server/tiledata.mul"));
    EXPECT_EQ(bytesOf(out / "server/tiledata.mul"), bytesOf(shard / "tiledata.mul"));
    EXPECT_THAT(Opened(out / "players", "gumps").ids(), ElementsAre("1"));
    EXPECT_THAT(textIn(out / "players/files_override.txt"),
                AllOf(HasSubstr("\ngumpart.mul=players/gumpart.mul\ngumpidx.mul=players/GumpIdx.MUL\n"),
                      HasSubstr("\ngumpartlegacymul.uop=players/gumpartLegacyMUL.uop.unused\n")));
    REQUIRE_CMAKE();
    const Finished hashes =
        runProgram(pathFromUtf8(RELIQUARY_CMAKE),
                   {"-E", "sha256sum", "gumpart.mul", "GumpIdx.MUL", "tiledata.mul"}, out / "players");
    EXPECT_EQ(hashes.output, textIn(out / "players/SHA256SUMS"));
}

TEST_F(ShardPackage, AnOriginalShowsWhatOtherProgramsChanged)
{
    const Scratch original;
    writeUltima(original);
    EXPECT_THAT(package({"--to", "none"}).errors, HasSubstr("nothing to package"));
    shard.write("statics0.mul", joined({bytesOf(shard / "statics0.mul"), Bytes(7)}));
    shard.write("Body.def", asBytes("1 {2} 0\n"));
    shard.write("client.exe", asBytes("MZ"));

    const Finished finished = package({"--to", "shard.ZIP", "--from", toUtf8(original.path()), "--json"});
    ASSERT_EQ(finished.status, 0) << finished.errors;
    const auto document = nlohmann::json::parse(finished.output);
    EXPECT_THAT(document.at("written").get<Texts>(), ElementsAre("shard.ZIP"));
    EXPECT_THAT(document.at("missing").get<Texts>(), IsEmpty());
    EXPECT_THAT(document.at("files").get<Texts>(),
                ElementsAre("players/Body.def", "players/SHA256SUMS", "players/files_override.txt",
                            "players/staidx0.mul", "players/statics0.mul", "server/staidx0.mul",
                            "server/statics0.mul"));
    EXPECT_THAT(package({"--to", toUtf8(original.path()), "--from", toUtf8(original.path())}).errors,
                HasSubstr("holds the game's own files"));
}

TEST_F(ShardPackage, DamageHoldsItBackUnlessForced)
{
    writePair(shard, "GumpIdx.MUL", "gumpart.mul", {{1, {hex("ff"), 0x00030002}}});
    rename("item-data", "2", "lamp");
    const Finished refused = package({"--to", "shard"});
    EXPECT_EQ(refused.status, 1);
    EXPECT_THAT(refused.errors, AllOf(HasSubstr("gumps 1"), HasSubstr("--force")));
    EXPECT_THAT(package({"--to", "shard", "--force", "--dry-run"}).output, HasSubstr("would write"));
    EXPECT_THAT(filesBelow(out.path()), IsEmpty());
    EXPECT_EQ(package({"--to", "shard", "--force"}).status, 0);
}

TEST_F(ShardPackage, WhatDoesNotApplyIsWrongUsage)
{
    for (const Texts& arguments :
         {Texts{"--to", "a", "--format", "bsa"}, Texts{"--to", "a.7z"}, Texts{"--to", "a", "--title", "b"},
          Texts{"--to", "a.zip", "--format", "folder"}, Texts{"--to", "a/", "--format", "zip"}}) {
        EXPECT_EQ(package(arguments).status, 2) << arguments.back();
    }
}

} // namespace
} // namespace reliquary::test
