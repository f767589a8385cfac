#include "core/exchange/pictures/PngEncoder.h"
#include "tests/core/operations/packs/PackSupport.h"
#include "tests/core/support/Expected.h"
#include "tests/core/support/Packaged.h"

namespace reliquary::test {
namespace {

class PackFiles : public testing::Test {
protected:
    /// Writes a folder by hand, with a manifest that lists its files rightly.
    Path handmade(const std::map<std::string, std::string>& files, int version = 1) const
    {
        OutgoingFiles all;
        std::string listed;
        for (const auto& [path, text] : files) {
            listed += fmt::format(R"({}{{"path":"{}","sha256":"{}"}})", listed.empty() ? "" : ",", path,
                                  sha256Of(asBytes(text)));
            if (!path.starts_with("..")) {
                all.push_back(OutgoingFile::holdingText(path, text));
            }
        }
        all.push_back(OutgoingFile::holdingText(
            "manifest.json",
            fmt::format(R"({{"format":"Reliquary change pack","version":{},"game":"{}","files":[{}]}})",
                        version, m_workspace.catalog().game, listed)));
        Job job;
        writeFolder(m_scratch / "hand", all, job);
        return m_scratch / "hand";
    }

    std::string refusalOf(const Path& pack)
    {
        const std::string message = failureOf([&] { applyPackTo(m_workspace, pack); });
        EXPECT_FALSE(m_workspace.isModified());
        return message;
    }

    Scratch m_scratch;
    Workspace m_workspace = take(openWorkspace(packSample("uo")));
};

TEST_F(PackFiles, VersionOneStaysReadable)
{
    // What is replaced is 0, and `printf '0;' | sha256sum` begins with these digits.
    const Path pack =
        handmade({{"item-data/entries-001.json", R"({"entries":[{"id":"400","change":"changed","fields":[
        {"field":"height","value":9,"replaces":"f1ab6b1fa3e07be0"},{"field":"flags","set":["wall"],"clear":[]}]}]})"}});
    EXPECT_THAT(applyPackTo(m_workspace, pack).clashes, IsEmpty());
    EXPECT_EQ(shownIn(m_workspace, "item-data", "400", "height"), "9");
    EXPECT_EQ(shownIn(m_workspace, "item-data", "400", "flags"), "wall");
}

TEST_F(PackFiles, AFlagThatThisClientLacksIsLeftOutAndTheOthersArrive)
{
    const Path pack = handmade({{"item-data/a.json", R"({"entries":[{"id":"400","change":"changed","fields":[
        {"field":"flags","set":["wall","of_a_later_client"],"clear":["likewise"]}]}]})"}});
    EXPECT_THAT(refusalOf(pack), HasSubstr("item-data: there is no flag of_a_later_client"));
    EXPECT_EQ(applyPackTo(m_workspace, pack, {.allowsPart = true}).outcome.notes.size(), 1U);
    EXPECT_EQ(shownIn(m_workspace, "item-data", "400", "flags"), "wall");
}

TEST_F(PackFiles, ANameCannotWriteLinesOfItsOwn)
{
    const auto naming = [&](const char* id) {
        return handmade(
            {{"names.json",
              fmt::format(
                  R"({{"names":[{{"collection":"items","id":"{}","name":"a\ngumps 1 b","replaces":"","tag":["c\nd"],"untag":[]}}]}})",
                  id)}});
    };
    EXPECT_THAT(refusalOf(naming("5 x")), HasSubstr("names.json: \"5 x\" is no id"));
    EXPECT_EQ(
        applyPackTo(m_workspace, naming("5"), {.prefersPack = true}).outcome.changes.at(0).fields.at(0).after,
        "a gumps 1 b #c #d");
}

TEST_F(PackFiles, TheSameChangesGiveTheSameBytesAndNothingOfWhatTheyReplace)
{
    const auto texts = take(m_workspace.collection("cliloc-enu"));
    const std::string id = texts->idOf(*m_workspace.snapshot(), texts->keys(*m_workspace.snapshot()).front());
    const std::string old = shownIn(m_workspace, "cliloc-enu", id, "text");
    Workspace other = m_workspace;
    setIn(m_workspace, "cliloc-enu", id, {"text=Mine"});
    setIn(m_workspace, "map0", "5,5", {"z=77"});
    setIn(other, "map0", "5,5", {"z=77"});
    setIn(other, "cliloc-enu", id, {"text=Mine"});
    EXPECT_EQ(bytesOf(packUnsaved(m_workspace, m_scratch / "a.rqpack")),
              bytesOf(packUnsaved(other, m_scratch / "b.rqpack")));

    const Path folder = packUnsaved(m_workspace, m_scratch / "folder");
    EXPECT_THAT(filesBelow(folder),
                ElementsAre("cliloc-enu/entries-001.json", "manifest.json", "map0/cells-0-0.json"));
    EXPECT_THAT(textIn(folder / "cliloc-enu/entries-001.json"),
                AllOf(HasSubstr("\"Mine\""), testing::Not(HasSubstr(old))));
    EXPECT_THAT(textIn(folder / "map0/cells-0-0.json"), HasSubstr("\n  [5, 5, 1, \"z\", "));

    m_scratch.write("folder/README", asBytes("kept"));
    setIn(m_workspace, "cliloc-enu", id, {"text=" + old});
    EXPECT_THAT(filesBelow(packUnsaved(m_workspace, folder)),
                ElementsAre("README", "manifest.json", "map0/cells-0-0.json"));
}

TEST_F(PackFiles, GitsLineEndsAreNoDamageButAnotherLetterIs)
{
    const Path pack = handmade({{"hues/a.json", "{\"entries\":\n[]}"}});
    m_scratch.write("hand/hues/a.json", asBytes("{\"entries\":\r\n[]}"));
    EXPECT_EQ(refusalOf(pack), "");
    m_scratch.write("hand/hues/a.json", asBytes("{\"entries\": []}"));
    EXPECT_THAT(refusalOf(pack), HasSubstr("hues/a.json: it does not have the hash"));
}

TEST_F(PackFiles, WhatLeavesThePackOrIsOfALaterVersionOrAnotherGameIsRefused)
{
    EXPECT_THAT(refusalOf(handmade({{"../secret.json", "{}"}})),
                HasSubstr("does not stay within its folder"));
    EXPECT_THAT(refusalOf(handmade({}, 2)), HasSubstr("the pack is of version 2"));
    EXPECT_THAT(refusalOf(m_scratch.write("text.rqpack", asBytes("plain text"))), HasSubstr("text.rqpack"));
    Workspace oni = take(openWorkspace(packSample("oni")));
    EXPECT_THAT(failureOf([&] { applyPackTo(oni, handmade({})); }), HasSubstr("the pack is for"));

    const Path pack = handmade({{"hues/a.json", "{}"}});
    std::filesystem::rename(pack / "hues/a.json", m_scratch / "outside.json");
    std::error_code noLinks;
    std::filesystem::create_symlink(m_scratch / "outside.json", pack / "hues/a.json", noLinks);
    EXPECT_THAT(refusalOf(pack), HasSubstr(noLinks ? "a.json" : "a link leads out of the pack"));
}

TEST_F(PackFiles, WhatIsBeyondTheLimitsIsRefusedBeforeItIsDecoded)
{
    EXPECT_THAT(refusalOf(handmade({{"hues/a.json", std::string(17, '[')}})), HasSubstr("more than 16 deep"));
    EXPECT_THAT(refusalOf(handmade({{"hues/a.json", std::string(2'000'001, ',')}})),
                HasSubstr("more than 2000000 values"));

    std::string png(asText(encodePng(Image({1, 1}))));
    png[18] = png[22] = 0x10;
    EXPECT_THAT(refusalOf(handmade({{"items/1.png", png}})), HasSubstr("4097 x 4097 pixels"));
    png[19] = png[23] = 0;
    std::map<std::string, std::string> pictures;
    for (int number = 0; number < 65; ++number) {
        pictures[fmt::format("items/{}.png", number)] = png;
    }
    EXPECT_THAT(refusalOf(handmade(pictures)), HasSubstr("limit of 1073741824 pixels"));

    std::filesystem::resize_file(handmade({{"sounds/1.wav", ""}}) / "sounds/1.wav",
                                 PackLimits::largestFile + 1);
    EXPECT_THAT(refusalOf(m_scratch / "hand"), HasSubstr("the limit is 67108864"));
}

TEST_F(PackFiles, DamagedChangesAreRefusedWithTheirPlace)
{
    const auto cells = [&](const std::string& lines) {
        return refusalOf(handmade({{"map0/a.json", "{\"cells\":[" + lines + "]}"}}));
    };
    EXPECT_THAT(cells(R"([5,5,2,"z","",1],[6,5,1,"z","",1])"), HasSubstr("6,5 are out of order"));
    EXPECT_THAT(cells(R"([5,5,2000000000,"z","",1])"), HasSubstr("from 1 to 251"));
    EXPECT_THAT(cells(R"([5000,5,1,"z","",1])"), HasSubstr("map0 5000,5"));
    EXPECT_THAT(
        refusalOf(handmade(
            {{"items/a.json", R"({"entries":[{"id":"400","change":"added","file":"items/x.png"}]})"}})),
        HasSubstr("entry 400: items/x.png is not in the manifest"));
}

} // namespace
} // namespace reliquary::test
