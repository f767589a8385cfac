#include "core/games/Registry.h"
#include "core/operations/files/Restore.h"
#include "core/operations/files/SaveCopy.h"
#include "tests/core/support/Handmade.h"
#include "tests/core/support/SaveCases.h"

#include <fstream>

namespace reliquary::test {
namespace {

namespace fs = std::filesystem;

/// As under Wine, and on Windows with FAT.
bool deletedFilesLingerWhileOpen()
{
    const Scratch folder;
    const File file(folder.write("probe", asBytes("open")));
    removeQuietly(file.path());
    return fs::exists(file.path());
}

class Saving : public testing::TestWithParam<SaveCase> {
protected:
    void SetUp() override
    {
        if (GetParam().needsCorpus) {
            REQUIRE_CORPUS();
        }
        GetParam().setUp(folder);
        before = stateOf(folder.path());
    }

    Opened openAndEdit() const
    {
        Opened opened = GetParam().open(folder);
        GetParam().edit(opened, folder);
        return opened;
    }

    static Record entryOf(const Opened& opened)
    {
        return take(opened.collection().record(opened.snapshot(), opened.key(GetParam().id)));
    }

    Scratch folder;
    FolderState before;
};

TEST_P(Saving, KeepsTheEditsThroughAFailureAtEveryStep)
{
    const auto isLingering = [lingers = deletedFilesLingerWhileOpen()](const auto& file) {
        return lingers && (file.first.ends_with(".bak") || file.first.ends_with(".reliquary-old"));
    };
    Opened opened = openAndEdit();
    const Record edited = entryOf(opened);
    for (int failing = 0;; ++failing) {
        int step = 0;
        const auto saved =
            opened.workspace().save({.beforeStep = [&](SaveStep /*step*/, const Path& /*file*/) {
                if (step++ == failing) {
                    fail("the disk is full");
                }
            }});
        if (saved) {
            break;
        }
        ASSERT_THAT(saved.error().message(), HasSubstr("the disk is full"));
        EXPECT_TRUE(opened.workspace().isModified());
        EXPECT_EQ(entryOf(opened), edited);
        FolderState left = stateOf(folder.path());
        std::erase_if(left, isLingering);
        EXPECT_EQ(left, before);
        EXPECT_THAT(changedOnDisk(opened.workspace().files()), IsEmpty());
    }
    EXPECT_EQ(entryOf(GetParam().open(folder)), edited);
    EXPECT_THAT(changedOnDisk(opened.workspace().files()), IsEmpty());
}

TEST_P(Saving, CanBeCancelled)
{
    Opened opened = openAndEdit();
    Job job;
    job.cancel();
    EXPECT_THAT(failureOf([&] { take(opened.workspace().save(reportingTo(job, {}))); }),
                HasSubstr("canceled"));
    EXPECT_GT(job.done(), 0U);
    EXPECT_EQ(stateOf(folder.path()), before);
}

TEST_P(Saving, IsTakenBackByRestoringItsBackup)
{
    const std::vector<Path> written = openAndEdit().save();
    const FolderState after = stateOf(folder.path());
    const std::vector<RestorePoint> points = take(listRestorePoints({folder.path()}));
    if (!GetParam().patch.empty()) {
        EXPECT_THAT(points, IsEmpty());
        return;
    }
    ASSERT_EQ(points.size(), 1U);
    EXPECT_EQ(points[0].files.size(), written.size());
    take(restore(points[0]));
    EXPECT_EQ(stateOf(folder.path()), before);
    take(restore(take(listRestorePoints({folder.path()})).at(1)));
    EXPECT_EQ(stateOf(folder.path()), after);
}

TEST_P(Saving, UnderAnotherNameLeavesTheOriginals)
{
    Opened opened = openAndEdit();
    const Scratch elsewhere;
    const std::optional<Path> file = soleFileOf(opened.workspace());
    const Successor next = take(saveAs(opened.workspace(), GetParam().options(folder),
                                       elsewhere.path() / (file ? file->filename() : "copy")));
    EXPECT_EQ(stateOf(folder.path()), before);
    EXPECT_EQ(entryOf(Opened(next.path, GetParam().collection, next.options)), entryOf(opened));
}

TEST_P(Saving, SurvivesAndSparesFilesThatWereTruncatedOrDeleted)
{
    for (const bool deletes : {false, true}) {
        if (deletes && deletedFilesLingerWhileOpen()) {
            GTEST_SKIP() << "the rest deletes open files, which keep their names here until they are closed";
        }
        fs::remove_all(folder.path());
        GetParam().setUp(folder);
        Opened opened = openAndEdit();
        const Record edited = entryOf(opened);
        for (const KnownFile& file : opened.workspace().files()) {
            deletes ? removeQuietly(file.path) : std::ofstream(file.path).close();
        }
        const FolderState theirs = stateOf(folder.path());
        opened.problems();
        EXPECT_THAT(changedOnDisk(opened.workspace().files()), testing::Not(IsEmpty()));
        if (deletes) {
            EXPECT_EQ(entryOf(opened), edited);
        }
        if (!deletes || GetParam().patch.empty()) {
            EXPECT_THAT(failureOf([&] { opened.save(); }), HasSubstr("since it was opened"));
            EXPECT_EQ(stateOf(folder.path()), theirs);
        }
    }
}

INSTANTIATE_TEST_SUITE_P(EachContainer, Saving, testing::ValuesIn(saveCases()),
                         testing::PrintToStringParamName());

TEST(SavingACopy, RefusesToBuildOnAFileThatWasWrittenToInPlace)
{
    const Scratch folder;
    const SaveCase& gumps = saveCase("IndexAndData");
    gumps.setUp(folder);
    Opened opened = gumps.open(folder);
    gumps.edit(opened, folder);
    std::ofstream(folder / "gumpart.mul", std::ios::app) << "theirs";
    EXPECT_THAT(failureOf([&] { take(saveCopy(opened.snapshot(), folder / "copy")); }),
                HasSubstr("gumpart.mul: has been written to by another program"));
}

TEST(SavingAs, NeverPutsAnIndexBesideAnotherProgramsData)
{
    const Scratch folder;
    writeUltima(folder);
    Opened gumps(folder.path(), "gumps");
    gumps.remove("3");
    folder.write("gumpart.mul", hex("00"));
    EXPECT_THAT(failureOf([&] { take(saveAs(gumps.workspace(), {}, folder / "copy")); }),
                HasSubstr("gumpart.mul: has changed on disk"));
    EXPECT_THAT(failureOf([&] { gumps.save(); }), HasSubstr("gumpart.mul: has changed on disk"));
}

TEST(SavingAs, KeepsTheTimesThatOrderPlugins)
{
    const Scratch folder;
    const Scratch copy;
    const auto then = fs::file_time_type::clock::now() - std::chrono::hours(1);
    fs::last_write_time(folder.write("Z.esp", armoryPlugin()), then);
    fs::last_write_time(folder.write("A.esp", plugin({helmet("iron_helm", "Later", 1)})),
                        then + std::chrono::minutes(1));
    Opened armor(folder.path(), "armor");
    armor.set("iron_helm", {{"value", "2"}});
    EXPECT_EQ(Opened(take(saveAs(armor.workspace(), {}, copy.path())).path, "armor")
                  .show("iron_helm", "name value"),
              "Later|2");
}

TEST(SavingAs, NeverReplacesAnotherOfTheOpenFiles)
{
    const Scratch folder;
    const SaveCase& patching = saveCase("NewPatch");
    patching.setUp(folder);
    Opened opened = patching.open(folder);
    patching.edit(opened, folder);
    EXPECT_THAT(failureOf([&] { take(saveAs(opened.workspace(), {}, folder / "Armory.esp")); }),
                HasSubstr("another of the open files"));
    EXPECT_EQ(bytesOf(folder / "Armory.esp"), armoryPlugin());
}

TEST(Restoring, BringsAnIndexBackWithTheDataFileOfItsTime)
{
    const Scratch folder;
    const SaveCase& importing = saveCase("IndexAndData");
    importing.setUp(folder);
    const Bytes data = bytesOf(folder / "gumpart.mul");
    Opened gumps = importing.open(folder);
    gumps.remove("3");
    gumps.save();
    importing.edit(gumps, folder);
    gumps.save();
    Opened hues(folder.path(), "hues");
    hues.set("1", {{"name", "Ochre"}});
    hues.save();

    const RestorePoint first = take(listRestorePoints({folder.path()})).at(0);
    EXPECT_THAT(first.files, ElementsAre("GumpIdx.MUL"));
    EXPECT_THAT(first.restoredFiles(), ElementsAre("GumpIdx.MUL", "gumpart.mul"));
    Texts renamed;
    take(restore(first, {.beforeStep = [&](SaveStep step, const Path& file) {
                     if (step == SaveStep::Rename) {
                         renamed.push_back(fileNameOf(file));
                     }
                 }}));
    EXPECT_THAT(renamed, ElementsAre("GumpIdx.MUL", "gumpart.mul"));
    EXPECT_EQ(bytesOf(folder / "gumpart.mul"), data);
    EXPECT_THAT(importing.open(folder).ids(), ElementsAre("1", "3"));
    EXPECT_EQ(Opened(folder.path(), "hues").show("1", "name"), "Ochre");
}

} // namespace
} // namespace reliquary::test
