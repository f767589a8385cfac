#include "core/games/ultima/world/multis/MultiForms.h"

#include "core/operations/transfer/Export.h"
#include "core/operations/world/SceneEditing.h"
#include "tests/core/support/Expected.h"
#include "tests/core/support/Handmade.h"
#include "tests/core/support/Opened.h"

namespace reliquary::test {
namespace {

Placements heldBy(std::string_view form, Placements parts)
{
    for (Placement& part : parts) {
        part.isVisible = part.isVisible || !ultima::holdsHiddenParts(form);
    }
    return parts;
}

class MultiForms : public testing::Test {
protected:
    MultiForms() { writeUltima(folder); }

    std::string partsAfterImporting(std::string_view text) const
    {
        Opened multis(folder.path(), "multis");
        multis.import(folder.write("house.txt", asBytes(text)), "0");
        return multis.show("0", "parts");
    }

    Scratch folder;
};

TEST_F(MultiForms, AreToldByContent)
{
    EXPECT_EQ(partsAfterImporting("\xEF\xBB\xBF"
                                  "6A5  -1 3 7 0\r\n\r\n"),
              "1701 -1 3 7 false");
    EXPECT_EQ(partsAfterImporting("id,x,y,z,hue,flags\n1701,-1,3,7,0,0\n"), "1701 -1 3 7 true");
    EXPECT_EQ(partsAfterImporting("<Entry><Item Y=\"3\" ID=\"0x06A5\"/></Entry>"), "1701 0 3 0 true");
}

TEST_F(MultiForms, MayHaveBeenSavedByASpreadsheet)
{
    EXPECT_EQ(partsAfterImporting("id;x;y;z;hue;flags\r\n1701;-1;3;7;0;0\r\n;;;;;\r\n"), "1701 -1 3 7 true");
    EXPECT_EQ(partsAfterImporting("\"TileID\"\t\"OffsetX\"\n\"0x06a5\"\t-1\t3\t7\t\"0x0\"\n"),
              "1701 -1 3 7 false");
}

TEST_F(MultiForms, WorldCoordinatesBecomeOffsets)
{
    EXPECT_EQ(partsAfterImporting("SECTION WORLDITEM 0\n{\nNAME a b\nID 5\nX 1400\nY 1600\nZ 20\n}\n"
                                  "SECTION WORLDITEM 1\n{\nID 6\nX 1402\nY 1600\nZ 25\n}\n"),
              "5 -1 0 0 true; 6 1 0 5 true");
}

TEST_F(MultiForms, JunkIsRefusedWithFileAndLine)
{
    for (const char* junk :
         {"", "hello world", "<html></html>", "<Entry/>", "3 num components\n1 0 0 0 1\n", "0x5 0 0 200 1"}) {
        EXPECT_THAT(failureOf([&] { partsAfterImporting(junk); }), HasSubstr("house.txt")) << junk;
    }
    EXPECT_THAT(failureOf([&] { partsAfterImporting("0x5 0 0 0 1\n0x5 0 x 0 1"); }), HasSubstr("line 2"));
}

TEST_F(MultiForms, WhatAFormCannotHoldIsNamed)
{
    const Opened multis(folder.path(), "multis");
    EXPECT_THAT(lossesIn(multis.snapshot(), multis.collection(), {0}, "uoa"), IsEmpty());
    EXPECT_THAT(lossesIn(multis.snapshot(), multis.collection(), {0}, "wsc"),
                ElementsAre("0: 1 part will no longer be hidden."));
}

TEST_F(MultiForms, AnExportedFolderImportsAsNoChange)
{
    Opened multis(folder.path(), "multis");
    multis.exportTo(folder / "out/", "fiddler.csv");
    EXPECT_TRUE(multis.import(folder / "out").empty());
}

TEST(MultiFormsCorpus, EveryMultiSurvivesEveryForm)
{
    REQUIRE_CORPUS();
    const UltimaCorpus folders;
    for (const ExpectedRow& row : expectedRows("uo", "largest")) {
        const Opened multis(folders / row["folder"], "multis");
        const std::vector<Key> keys = multis.keys();
        Job job;
        forEachInParallel(keys.size(), job, [&](std::size_t index) {
            const Placements parts = multis.as<SceneCollection>().placements(multis.snapshot(), keys[index]);
            for (const ultima::MultiForm& form : ultima::multiForms()) {
                EXPECT_TRUE(ultima::parseMultis(ultima::formatMulti(parts, keys[index], form.name)) ==
                            std::vector(1, heldBy(form.name, parts)))
                    << row["folder"] << ' ' << keys[index] << ' ' << form.name;
            }
        });
    }
}

TEST(MultiFormsCorpus, UOFiddlersExportsAreReadAndWrittenAlike)
{
    REQUIRE_CORPUS();
    Opened multis(corpus("uo/andrtechno"), "multis");
    const Placements house = multis.as<SceneCollection>().placements(multis.snapshot(), 0x64);
    for (const std::string form : {"txt", "uoa", "fiddler.csv", "wsc", "uox3", "xml"}) {
        const Path file = corpus("uo/uofiddler-written/mul/multi-0064" + extensionOf("a." + form));
        multis.import(file, "0x3000");
        EXPECT_EQ(multis.as<SceneCollection>().placements(multis.snapshot(), 0x3000), heldBy(form, house))
            << form;
        std::string written = ultima::formatMulti(house, 0x64, form);
        std::erase(written, '\r');
        EXPECT_TRUE(form == "xml" || written == asText(bytesOf(file))) << form;
    }
}

TEST(MultiFormsCorpus, RealTextMultisImport)
{
    REQUIRE_CORPUS();
    Opened multis(corpus("uo/andrtechno"), "multis");
    for (const auto& [name, count] :
         {std::pair{"wall.txt", 6U}, {"execution.txt", 10U}, {"healer.txt", 80U}}) {
        multis.import(corpus("uo/uoa-xmlspawner") / name, "0");
        EXPECT_EQ(multis.value("0", "parts").rows().size(), count);
    }
    EXPECT_THAT(multis.show("0", "parts"), testing::StartsWith("3619 -1 -8 0 true"));
    EXPECT_GT(multis.import(corpus("uo/t2a/multi.txt")).changes.size(), 50U);
}

} // namespace
} // namespace reliquary::test
