#include "core/storage/saving/SafeSave.h"

#include "core/storage/Folder.h"
#include "core/storage/saving/InterruptedSave.h"
#include "tests/core/support/Expected.h"
#include "tests/core/support/Packaged.h"

#include <fstream>

namespace reliquary::test {
namespace {

namespace fs = std::filesystem;

class SafeSave : public testing::Test {
protected:
    SafeSave()
    {
        folder.write("data", asBytes("old data"));
        folder.write("index", asBytes("old index"));
    }

    /// Gives each file the text `prefix`, then its name.
    std::vector<FileWrite> writesTo(const Texts& names, const std::string& prefix = "new ") const
    {
        std::vector<FileWrite> writes;
        for (const std::string& name : names) {
            writes.push_back({{folder / name, stampOf(folder / name)},
                              [text = prefix + name](Output& output) { output.write(asBytes(text)); }});
        }
        return writes;
    }

    void save(const Texts& names, const std::string& prefix = "new ", const SaveOptions& options = {}) const
    {
        std::vector<FileWrite> writes = writesTo(names, prefix);
        saveFiles(writes, options);
    }

    Texts contents() const { return {textOf(folder / "data"), textOf(folder / "index")}; }

    /// Every file under the folder but for backups and their manifest.
    Texts files() const
    {
        Texts names;
        for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder.path())) {
            if (!entry.is_directory() && entry.path().parent_path().filename() != "backups") {
                names.push_back(fileNameOf(entry.path()));
            }
        }
        std::ranges::sort(names);
        return names;
    }

    Texts backedUp() const
    {
        const Backups backups(folder.path());
        Texts texts;
        for (const Backup& backup : backups.all()) {
            texts.push_back(textOf(backups.pathOf(backup)));
        }
        return texts;
    }

    /// Leaves in `crashed` what a crash before that step of a save of the files would leave.
    void crashAt(int step, const Scratch& crashed, const Texts& names = {"data", "index"}) const
    {
        const auto copyFolder = [&](SaveStep /*step*/, const Path& /*path*/) {
            if (step-- != 0) {
                return;
            }
            for (const std::string& name : filesBelow(folder.path())) {
                if (!name.ends_with(".lock")) {
                    fs::last_write_time(crashed.write(name, bytesOf(folder / name)),
                                        fs::last_write_time(folder / name));
                }
            }
        };
        save(names, "new ", {.beforeStep = copyFolder});
    }

    Scratch folder;
};

/// Create, write and sync for each file, two backups, the intent record and two renames.
constexpr int stepsForTwoFiles = 11;

SaveOptions failingAt(int step)
{
    return {.beforeStep = [left = std::make_shared<int>(step)](SaveStep /*step*/, const Path& /*path*/) {
        if ((*left)-- == 0) {
            fail("the disk is full");
        }
    }};
}

TEST_F(SafeSave, StagesEveryFileBeforeRenamingAny)
{
    using enum SaveStep;
    std::vector<SaveStep> steps;
    save({"data", "index"}, "new ",
         {.beforeStep = [&](SaveStep step, const Path& /*path*/) { steps.push_back(step); }});
    EXPECT_EQ(steps, (std::vector{Create, Write, Sync, Create, Write, Sync, BackUp, BackUp, RecordIntent,
                                  Rename, Rename}));
    EXPECT_EQ(contents(), (Texts{"new data", "new index"}));
    EXPECT_EQ(backedUp(), (Texts{"old data", "old index"}));
    EXPECT_EQ(files(), (Texts{"data", "index"}));
}

TEST_F(SafeSave, AFailureAtAnyStepKeepsTheOriginalsAndLeavesNoLitter)
{
    for (const auto& [names, steps] :
         {std::pair(Texts{"data"}, 5), std::pair(Texts{"data", "index"}, stepsForTwoFiles),
          std::pair(Texts{"fresh", "index"}, stepsForTwoFiles - 1)}) {
        // The same writes each time, since a failed save must leave them fit for another try.
        std::vector<FileWrite> writes = writesTo(names);
        for (int step = 0; step < steps; ++step) {
            SCOPED_TRACE(fmt::format("step {} of {}", step, steps));
            EXPECT_THAT(failureOf([&] { saveFiles(writes, failingAt(step)); }),
                        HasSubstr("the disk is full"));
            EXPECT_EQ(contents(), (Texts{"old data", "old index"}));
            EXPECT_EQ(files(), (Texts{"data", "index"}));
            EXPECT_FALSE(fs::exists(folder / ".reliquary"));
        }
    }
}

TEST_F(SafeSave, RefusesAFileThatChangedOnDiskEvenWithItsSizeAndTimeKept)
{
    std::vector<FileWrite> writes = writesTo({"data", "index"});
    const auto time = fs::last_write_time(folder / "index");
    folder.write("index", asBytes("odd index"));
    fs::last_write_time(folder / "index", time);
    EXPECT_THAT(failureOf([&] { saveFiles(writes, {}); }), HasSubstr("index: has changed on disk"));
    EXPECT_EQ(contents(), (Texts{"old data", "odd index"}));
}

TEST_F(SafeSave, RefusesAFileThatChangesWhileItIsStaged)
{
    const auto meddle = [&](SaveStep /*step*/, const Path& path) { std::ofstream(path) << "theirs"; };
    EXPECT_THAT(failureOf([&] { save({"data"}, "new ", {.beforeStep = meddle}); }),
                HasSubstr("has changed on disk"));
    EXPECT_EQ(textOf(folder / "data"), "theirs");
    EXPECT_EQ(files(), (Texts{"data", "index"}));
}

TEST_F(SafeSave, WritesThroughASymbolicLink)
{
    REQUIRE_SYMBOLIC_LINKS();
    fs::create_symlink(folder / "data", folder / "link");
    save({"link"});
    EXPECT_TRUE(fs::is_symlink(folder / "link"));
    EXPECT_EQ(textOf(folder / "data"), "new link");
}

TEST_F(SafeSave, KeepsPermissionsAndRefusesAReadOnlyFile)
{
    fs::permissions(folder / "data", fs::perms::owner_all | fs::perms::group_read);
    const fs::perms before = fs::status(folder / "data").permissions();
    save({"data"});
    EXPECT_EQ(fs::status(folder / "data").permissions(), before);

    fs::permissions(folder / "index", fs::perms::owner_read);
    EXPECT_THAT(failureOf([&] { save({"index"}); }), HasSubstr("index: is read-only"));
    EXPECT_EQ(textOf(folder / "index"), "old index");
}

TEST_F(SafeSave, NeverDeletesTheLastCopyWhenAReplacementTakesTheOldFileAndFails)
{
    const auto loseTarget = [](SaveStep step, const Path& path) {
        if (step == SaveStep::Rename && path.filename() == "index") {
            fs::remove(path);
            fail("the replacement could not be moved");
        }
    };
    for (const Texts& names : {Texts{"index"}, Texts{"data", "index"}}) {
        EXPECT_THAT(failureOf([&] { save(names, "new ", {.beforeStep = loseTarget}); }),
                    HasSubstr("could not be moved"));
        EXPECT_EQ(contents(), (Texts{"old data", "old index"}));
        EXPECT_EQ(files(), (Texts{"data", "index"}));
    }
}

TEST_F(SafeSave, TellsOfTheHardLinksThatItSplitsAndRejoinsThemAfterAFailure)
{
    fs::create_hard_link(folder / "data", folder / "managed");
    Texts remarks;
    SaveOptions options = failingAt(stepsForTwoFiles - 1);
    options.remark = [&](const std::string& remark) { remarks.push_back(remark); };
    EXPECT_THAT(failureOf([&] { save({"data", "index"}, "new ", options); }), HasSubstr("the disk is full"));
    EXPECT_TRUE(fs::equivalent(folder / "data", folder / "managed"));
    EXPECT_THAT(remarks, IsEmpty());

    save({"data", "index"}, "new ", options);
    EXPECT_THAT(remarks, ElementsAre(HasSubstr("data had 1 other hard link")));
    EXPECT_EQ(files(), (Texts{"data", "index", "managed"}));
}

TEST_F(SafeSave, RecoveryKeepsABackupThatTheGameFileLinksTo)
{
    save({"data"});
    const Backups backups(folder.path());
    fs::remove(folder / "data");
    REQUIRE_SYMBOLIC_LINKS();
    fs::create_symlink(backups.pathOf(backups.all().at(0)), folder / "data");
    save({"index"});
    EXPECT_EQ(textOf(folder / "data"), "old data");
}

TEST_F(SafeSave, PruningKeepsTheFirstOriginalAndTheLatestThatFit)
{
    for (const char* version : {"1 ", "2 ", "3 ", "4 ", "5 "}) {
        save({"data"}, version, {.backupLimit = 12});
    }
    EXPECT_EQ(backedUp(), (Texts{"old data", "3 data", "4 data"}));
    save({"data"}, "6 ", {.backupLimit = 0});
    EXPECT_EQ(backedUp(), (Texts{"old data", "5 data"}));
    EXPECT_EQ(Folder(folder / ".reliquary/backups").entries().size(), 3U);
}

TEST_F(SafeSave, RefusesAManifestOfALaterVersion)
{
    folder.write(".reliquary/backups/manifest.json", asBytes(R"({"version": 3, "backups": []})"));
    EXPECT_THAT(failureOf([&] { save({"data"}); }), HasSubstr("needs a later Reliquary"));
    EXPECT_EQ(textOf(folder / "data"), "old data");
}

TEST_F(SafeSave, ACrashIsFinishedOnceItsIntentIsRecordedAndDroppedBefore)
{
    for (int step = 0; step < stepsForTwoFiles; ++step) {
        SCOPED_TRACE(step);
        save({"data", "index"}, "old ");
        const Scratch crashed;
        crashAt(step, crashed);
        const bool wasRenaming = step >= stepsForTwoFiles - 2;
        EXPECT_EQ(recoverInterruptedSave(crashed.path()), wasRenaming);
        EXPECT_EQ(textOf(crashed / "data"), wasRenaming ? "new data" : "old data");
        EXPECT_EQ(textOf(crashed / "index"), wasRenaming ? "new index" : "old index");
        EXPECT_EQ(Folder(crashed.path()).entries().size(), 3U);
        EXPECT_FALSE(fs::exists(crashed / ".reliquary/intent.json"));
    }
}

TEST_F(SafeSave, RecoveryLeavesAFileThatWasChangedAfterTheCrash)
{
    const Scratch crashed;
    crashAt(stepsForTwoFiles - 1, crashed);
    crashed.write("index", asBytes("somebody's work"));
    EXPECT_FALSE(recoverInterruptedSave(crashed.path()));
    EXPECT_EQ(textOf(crashed / "index"), "somebody's work");
}

TEST_F(SafeSave, RecoveryFinishesASaveWhoseFileWasOnlyTouched)
{
    const Scratch crashed;
    crashAt(stepsForTwoFiles - 1, crashed);
    fs::last_write_time(crashed / "index", fs::last_write_time(crashed / "index") + std::chrono::hours(1));
    EXPECT_TRUE(recoverInterruptedSave(crashed.path()));
    EXPECT_EQ(textOf(crashed / "index"), "new index");
}

TEST_F(SafeSave, AnIntentOfVersionOneIsFinishedUnlessItsFileHasChanged)
{
    for (const int later : {1, 0}) {
        folder.write("100%41", asBytes("old"));
        folder.write("100%41.reliquary-staged", asBytes("new"));
        folder.write(
            ".reliquary/intent.json",
            asBytes(fmt::format(R"({{"version": 1, "renames": [{{"file": "data", "size": 1, "modified": 1}},)"
                                R"({{"file": "100%41", "size": 3, "modified": {}}}]}})",
                                File(folder / "100%41").stamp().modified + later)));
        EXPECT_EQ(recoverInterruptedSave(folder.path()), later == 0);
        EXPECT_EQ(textOf(folder / "100%41"), later == 0 ? "new" : "old");
    }
}

/// The files are a/data and b/index.
class SaveAcrossFolders : public SafeSave {
protected:
    /// One more than for one folder: each has an intent record.
    static constexpr int steps = stepsForTwoFiles + 1;

    void crashAcrossAt(int step, const Scratch& crashed) const
    {
        folder.write("a/data", asBytes("old data"));
        folder.write("b/index", asBytes("old index"));
        crashAt(step, crashed, {"a/data", "b/index"});
    }

    static Texts contentsOf(const Scratch& place)
    {
        return {textOf(place / "a/data"), textOf(place / "b/index")};
    }

    const Texts before{"old data", "old index"};
    const Texts after{"new a/data", "new b/index"};
};

TEST_F(SaveAcrossFolders, ACrashIsWholeOrUndoneWhicheverFolderIsOpenedFirst)
{
    for (const auto& [first, second] : {std::pair("a", "b"), std::pair("b", "a")}) {
        for (int step = 0; step < steps; ++step) {
            SCOPED_TRACE(fmt::format("step {}, {} first", step, first));
            const Scratch crashed;
            crashAcrossAt(step, crashed);
            const bool wasRenaming = step >= steps - 2;
            EXPECT_EQ(recoverInterruptedSave(crashed / first), wasRenaming);
            EXPECT_EQ(contentsOf(crashed), wasRenaming ? after : before);
            EXPECT_FALSE(recoverInterruptedSave(crashed / second));
            EXPECT_EQ(contentsOf(crashed), wasRenaming ? after : before);
            for (const char* litter : {"a/data.reliquary-staged", "b/index.reliquary-staged",
                                       "a/.reliquary/intent.json", "b/.reliquary/intent.json"}) {
                EXPECT_FALSE(fs::exists(crashed / litter)) << litter;
            }
        }
    }
}

TEST_F(SaveAcrossFolders, ALeftOverIntentNeverRenamesAnotherSavesFile)
{
    const Scratch crashed;
    crashAcrossAt(steps - 3, crashed);
    recoverInterruptedSave(crashed / "b");
    crashed.write("b/index.reliquary-staged", asBytes("half of a later sa"));
    EXPECT_FALSE(recoverInterruptedSave(crashed / "a"));
    EXPECT_EQ(contentsOf(crashed), before);
}

TEST_F(SaveAcrossFolders, IsFinishedThroughALinkToOneFolder)
{
    const Scratch crashed;
    const Scratch elsewhere;
    crashAcrossAt(steps - 1, crashed);
    REQUIRE_SYMBOLIC_LINKS();
    fs::create_directory_symlink(crashed / "a", elsewhere / "link");
    EXPECT_TRUE(recoverInterruptedSave(elsewhere / "link"));
    EXPECT_EQ(contentsOf(crashed), after);
}

TEST_F(SaveAcrossFolders, IsFinishedInTheFolderThatIsLeft)
{
    const Scratch crashed;
    crashAcrossAt(steps - 1, crashed);
    fs::remove_all(crashed / "a");
    EXPECT_TRUE(recoverInterruptedSave(crashed / "b"));
    EXPECT_EQ(textOf(crashed / "b/index"), "new b/index");
}

} // namespace
} // namespace reliquary::test
