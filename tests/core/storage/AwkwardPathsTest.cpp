#include "core/bytes/Text.h"
#include "core/exchange/packages/Zip.h"
#include "core/operations/files/Restore.h"
#include "core/storage/Folder.h"
#include "core/storage/saving/InterruptedSave.h"
#include "tests/core/support/Expected.h"
#include "tests/core/support/Handmade.h"
#include "tests/core/support/Packaged.h"
#include "tests/support/Process.h"

namespace reliquary::test {
namespace {

class AwkwardPaths : public testing::Test {
protected:
    Finished run(const Texts& words) const
    {
        return runProgram(pathFromUtf8(RELIQUARY_CLI), words, folder.path());
    }

    /// Saves the plugin under one spelling of its path, and takes that back under another.
    void expectToSaveAndRestore(const Path& plugin, const std::string& typed) const
    {
        const Finished saved = run({"set", typed, "armor", "iron_helm", "name=Über"});
        ASSERT_EQ(saved.status, 0) << typed << ": " << saved.errors;
        EXPECT_EQ(Opened(plugin, "armor").show("iron_helm", "name"), "Über");
        const RestorePoint last = take(listRestorePoints({plugin.parent_path()})).back();
        EXPECT_THAT(last.files, ElementsAre(fileNameOf(plugin))) << typed;
        take(restore(last));
        EXPECT_EQ(bytesOf(plugin), armoryPlugin());
        EXPECT_THAT(Folder(plugin.parent_path()).entriesWithTwins(),
                    ElementsAre(stateFolderOf(plugin.parent_path()), plugin));
    }

    Scratch folder;
};

TEST_F(AwkwardPaths, NamesAndArgumentsMayBeInAnyAlphabet)
{
    const std::string name = "Мод 日本語 🛡/Rüstung ż.esp";
    expectToSaveAndRestore(folder.write(name, armoryPlugin()), name);
    EXPECT_THAT(run({"list", "Мод 日本語 🛡/無.esp"}).errors, HasSubstr("Мод 日本語 🛡/無.esp: "));
    EXPECT_EQ(run({"export", name, "armor", "--to", "Выгрузка/鎧.csv"}).status, 0);
    EXPECT_THAT(textOf(folder / "Выгрузка/鎧.csv"), HasSubstr("iron_helm"));
}

TEST_F(AwkwardPaths, APathMayPassTwoHundredAndSixtyCharacters)
{
    const std::string deep = fmt::format("{0}/{0}/{0}/{0}", std::string(80, 'd'));
    expectToSaveAndRestore(folder.write(deep + "/Armory.esp", armoryPlugin()), deep + "/Armory.esp");

    Job job;
    writeFolder(folder / (deep + "/out"), {OutgoingFile::holdingText("a/b.txt", "deep")}, job);
    writeFolder(folder / (deep + "/out"), {OutgoingFile::holdingText("a/b.txt", "deeper")}, job);
    EXPECT_EQ(textOf(folder / (deep + "/out/a/b.txt")), "deeper");
    EXPECT_THAT(Folder(folder / (deep + "/out")).entries(), ElementsAre(folder / (deep + "/out/a")));
    writeZip(folder / (deep + "/out.zip"), {OutgoingFile::holdingText("b.txt", "zipped")}, job);
    EXPECT_EQ(asText(ZipReader(folder / (deep + "/out.zip")).read("b.txt")), "zipped");
}

TEST_F(AwkwardPaths, WindowsTakesDrivesBackslashesAndAnyLetterCase)
{
    if (!isWindows()) {
        GTEST_SKIP() << "these are spellings of Windows";
    }
    const Path plugin = folder.write("Data Files/Armory.esp", armoryPlugin());
    std::string whole = toUtf8(plugin);
    std::ranges::replace(whole, '/', '\\');
    for (const std::string& typed :
         Texts{whole, foldCase(whole), R"(\\?\)" + whole, whole.substr(2),
               whole.substr(0, 2) + R"(Data Files\Armory.esp)", R"(.\DATA FILES\..\data files/ARMORY.ESP)"}) {
        expectToSaveAndRestore(plugin, typed);
    }
    EXPECT_EQ(followLinks(pathFromUtf8(foldCase(whole))), followLinks(plugin));
    EXPECT_EQ(toUtf8(absolutePath(pathFromUtf8(R"(\\nas\games\uo\..\Oni)"))), "//nas/games/Oni");
    EXPECT_EQ(toUtf8(absolutePath(pathFromUtf8(R"(\\?\UNC\nas\games)"))), "//nas/games");
}

TEST_F(AwkwardPaths, WhatWindowsReservesIsNeverPackagedNorWrittenThere)
{
    const Path plugin = folder.write("Armory.esp", armoryPlugin());
    Job job;
    for (const std::string name : {"CON", "nul.txt", "Com1.tar.gz", "LPT².png", "aux /a.txt", "prn/a.txt",
                                   "a.", "a /b.txt", "what?.txt", "a:b.txt"}) {
        const OutgoingFiles files{OutgoingFile::holdingText("in/" + name, "text")};
        const auto isRefused = testing::AnyOf(HasSubstr("Windows cannot have"), HasSubstr("on every system"));
        EXPECT_THAT(failureOf([&] { writeFolder(folder / "out", files, job); }), isRefused) << name;
        EXPECT_THAT(failureOf([&] { writeZip(folder / "out.zip", files, job); }), isRefused) << name;
        if (isWindows()) {
            EXPECT_THAT(failureOf([&] { folder.write("in/" + name, asBytes("text")); }), isRefused) << name;
        }
    }
    if (isWindows()) {
        const Finished patched =
            run({"set", "Armory.esp", "armor", "iron_helm", "value=1", "--patch=NUL.esp"});
        EXPECT_EQ(patched.status, 1);
        EXPECT_THAT(patched.errors, HasSubstr("NUL.esp"));
    }
    EXPECT_THAT(Folder(folder.path()).entries(), ElementsAre(plugin));
    for (const char* name : {"console.txt", "com10", "a.nul", ".reliquary", " a b"}) {
        EXPECT_EQ(failureOf([&] { requireNameForWindows(name); }), "");
    }
}

TEST_F(AwkwardPaths, WhatASaveStoresIsSpelledAlikeOnEverySystem)
{
    std::vector<FileWrite> writes;
    for (const char* name : {"a/Rü", "b/c/index"}) {
        writes.push_back({File(folder.write(name, asBytes("old"))).known(),
                          [](Output& output) { output.write(asBytes("new")); }});
    }
    std::string intent;
    saveFiles(writes, {.beforeStep = [&](SaveStep step, const Path& /*file*/) {
                  if (step == SaveStep::Rename) {
                      intent = textOf(folder / "b/c/.reliquary/intent.json");
                  }
              }});
    for (const std::string& stored : {intent, textOf(folder / "b/c/.reliquary/backups/manifest.json")}) {
        EXPECT_THAT(stored, AllOf(HasSubstr(R"("file": "../../a/R%C3%BC")"), testing::Not(HasSubstr("\r"))));
    }
}

TEST_F(AwkwardPaths, ABackupWhoseNameCouldNotBeCopiedHereIsPassedOver)
{
    folder.write(
        ".reliquary/backups/manifest.json",
        asBytes(
            R"({"version": 2, "backups": [{"file": "R%FC.esp", "stored": "R%FC.esp.20261201-090000-1.bak",)"
            R"("saved_at": "2026-12-01T09:00:00Z", "size": 1, "save": 1}]})"));
    EXPECT_THAT(Backups(folder.path()).all(), IsEmpty());
}

TEST_F(AwkwardPaths, APluginKeepsItsDateToAFractionOfASecond)
{
    using namespace std::chrono_literals;
    const Path plugin = folder.write("Armory.esp", armoryPlugin());
    const FileTime date = std::chrono::file_clock::from_sys(std::chrono::sys_seconds(1'020'000'000s)) + 250ms;
    setDate(plugin, date);
    Opened armor(plugin, "armor");
    armor.set("iron_helm", {{"value", "1"}});
    armor.save();
    EXPECT_EQ(File(plugin).stamp().modified, 1'020'000'000'250'000'000);
    EXPECT_TRUE(dateOf(plugin) == date);
}

} // namespace
} // namespace reliquary::test
