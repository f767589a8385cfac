#include "core/containers/Job.h"
#include "tests/core/support/Expected.h"
#include "tests/core/support/Handmade.h"
#include "tests/core/support/Opened.h"

namespace reliquary::test {
namespace {

class Workspaces : public testing::Test {
protected:
    static Opened openHues(const Scratch& folder)
    {
        writeUltima(folder);
        return {folder.path(), "hues"};
    }

    std::string nameOnDisk() const { return Opened(folder.path(), "hues").show("1", "name"); }

    Scratch folder;
    Opened hues = openHues(folder);
};

TEST_F(Workspaces, ADraftLooksAtEachTakenKeyOnce)
{
    const ContainerId gumps = Opened(folder.path(), "gumps").collection().info().range.container;
    Draft draft(hues.snapshot());
    int looks = 0;
    const auto isOdd = [&](Key key) {
        ++looks;
        return key % 2 == 1;
    };
    for (Key copy = 0; copy < 100; ++copy) {
        const Key key = draft.firstVacant({gumps, 1000}, isOdd);
        ASSERT_EQ(key, 1000 + 2 * copy);
        draft.put({gumps, key}, handmadeGump());
    }
    EXPECT_LT(looks, 200);
    draft.put({gumps, 1010}, std::nullopt);
    EXPECT_EQ(draft.firstVacant({gumps, 1000}, isOdd), 1010U);
}

TEST_F(Workspaces, AnEditLivesInTheOverlayUntilItIsSaved)
{
    const SharedSnapshot before = hues.workspace().snapshot();
    hues.set("1", {{"name", "Moss"}});
    EXPECT_EQ(hues.show("1", "name"), "Moss");
    EXPECT_EQ(hues.collection().labelOf(*before, 1), "Rust");
    EXPECT_GT(hues.snapshot().revision(), before->revision());
    EXPECT_TRUE(hues.collection().isModified(hues.snapshot(), 1));
    EXPECT_FALSE(hues.collection().isModified(hues.snapshot(), 2));
    EXPECT_EQ(nameOnDisk(), "Rust");

    EXPECT_EQ(hues.save(), std::vector{folder / "hues.mul"});
    EXPECT_FALSE(hues.workspace().isModified());
    EXPECT_EQ(nameOnDisk(), "Moss");
}

TEST_F(Workspaces, SettingAValueToWhatItIsChangesNothing)
{
    EXPECT_TRUE(hues.set("1", {{"name", "Rust"}, {"table_end", "0x2"}}).empty());
    EXPECT_FALSE(hues.workspace().isModified());
}

TEST_F(Workspaces, UndoingToTheSavedStateLeavesNothingToWrite)
{
    hues.undo(hues.set("1", {{"name", "Moss"}}));
    EXPECT_FALSE(hues.workspace().isModified());
    EXPECT_THAT(hues.save(), IsEmpty());
    EXPECT_FALSE(std::filesystem::exists(folder / ".reliquary"));
}

TEST_F(Workspaces, UndoAndRedoWorkAcrossSaves)
{
    const Bytes original = bytesOf(folder / "hues.mul");
    const Edit first = hues.set("1", {{"name", "Moss"}});
    hues.save();
    const Edit second = hues.set("2", {{"name", "Sky"}});
    hues.save();

    hues.undo(second);
    hues.undo(first);
    EXPECT_TRUE(hues.workspace().isModified());
    hues.save();
    EXPECT_EQ(bytesOf(folder / "hues.mul"), original);

    hues.workspace().apply(first);
    hues.save();
    EXPECT_EQ(nameOnDisk(), "Moss");
}

TEST_F(Workspaces, ABatchAppliesWhollyOrNotAtAll)
{
    const auto raise = [](Record& hue) { hue[3] = 0xFFFE + hue[3].integer(); };
    EXPECT_THAT(failureOf([&] {
                    hues.apply(modifyRecords(hues.snapshot(), hues.collection(), {2, 1}, "Raise", raise));
                }),
                HasSubstr("hues.mul: hues 1, table_end: 65536 is out of range"));
    EXPECT_FALSE(hues.workspace().isModified());
}

TEST_F(Workspaces, AFailedSaveKeepsTheEditsForAnotherTry)
{
    hues.set("1", {{"name", "Moss"}});
    const auto failToRename = [](SaveStep step, const Path& /*path*/) {
        if (step == SaveStep::Rename) {
            fail("the disk is gone");
        }
    };
    EXPECT_FALSE(hues.workspace().save({.beforeStep = failToRename}).has_value());
    EXPECT_TRUE(hues.workspace().isModified());
    EXPECT_EQ(nameOnDisk(), "Rust");
    hues.save();
    EXPECT_EQ(nameOnDisk(), "Moss");
}

TEST_F(Workspaces, AnEditMadeDuringASaveStaysUnsaved)
{
    const Edit edit = hues.set("1", {{"name", "Moss"}});
    SaveTask task = hues.workspace().beginSave();
    hues.undo(edit);
    task.run({});
    take(hues.workspace().finishSave(task));
    EXPECT_EQ(nameOnDisk(), "Moss");
    EXPECT_TRUE(hues.workspace().isModified());
    hues.save();
    EXPECT_EQ(nameOnDisk(), "Rust");
}

TEST_F(Workspaces, DoesNotOverwriteWhatAnotherWorkspaceSaved)
{
    Opened other(folder.path(), "hues");
    other.set("1", {{"name", "Theirs"}});
    other.save();
    hues.set("2", {{"name", "Mine"}});
    EXPECT_THAT(failureOf([&] { hues.save(); }), HasSubstr("hues.mul: has changed on disk"));
    EXPECT_EQ(nameOnDisk(), "Theirs");
    EXPECT_EQ(hues.show("2", "name"), "Mine");
}

TEST(Jobs, ReportTheLowestFailureAndStopWhenCancelled)
{
    Job job;
    const auto step = [](std::size_t index) {
        if (index >= 700) {
            fail("at {}", index);
        }
    };
    EXPECT_EQ(failureOf([&] { forEachInParallel(1000, job, step); }), "at 700");
    job.cancel();
    EXPECT_EQ(failureOf([&] { forEachInParallel(1000, job, step); }), "canceled");
}

TEST(ParallelWork, NestsAndReportsTheFirstFailure)
{
    Job job;
    std::vector<std::size_t> sums(50);
    forEachInParallel(sums.size(), job, [&](std::size_t outer) {
        std::atomic<std::size_t> sum = 0;
        forEachInParallel(outer, job, [&](std::size_t inner) { sum += inner + 1; });
        sums[outer] = sum;
    });
    EXPECT_EQ(sums[49], 49U * 50 / 2);
    EXPECT_EQ(job.done(), job.total());
    const auto failFromSeven = [](std::size_t index) {
        if (index >= 7) {
            fail("step {}", index);
        }
    };
    EXPECT_EQ(failureOf([&] { forEachInParallel(1000, job, failFromSeven); }), "step 7");
}

TEST(Undo, OfAStrokeHoldsOnlyTheBlocksThatItTouched)
{
    const Scratch folder;
    // The size of Tokuno, which is read by offset.
    Opened map(folder.write("map4.mul", Bytes(std::size_t{181} * 181 * 196)), "map4");
    const Edit stroke = map.paint({100, 96, 20, 3}, 5);
    ASSERT_EQ(stroke.changes.size(), 3U);
    for (const Change& change : stroke.changes) {
        EXPECT_EQ(change.before.value_or(Entry{}).bytes.size() + change.after.value_or(Entry{}).bytes.size(),
                  2 * 196U);
    }
}

} // namespace
} // namespace reliquary::test
