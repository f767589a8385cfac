#include "core/operations/files/Restore.h"
#include "tests/core/support/Handmade.h"
#include "tests/core/support/SaveCases.h"

#include <fstream>

namespace reliquary::test {
namespace {

namespace fs = std::filesystem;

/// Puts in a folder's manifest as release 0.1.0 wrote it for the same saves.
void writeFirstManifest(const Path& folder)
{
    const Backups backups(folder);
    std::string rows;
    for (const Backup& backup : backups.all()) {
        rows += fmt::format(R"({}
    {{
      "file": "{}",
      "stored": "{}",
      "saved_at": "{}",
      "size": {},
      "save": {}
    }})",
                            rows.empty() ? "" : ",", backup.file, backup.stored, backup.savedAt, backup.size,
                            backup.save);
    }
    writeFile(backupFolderOf(folder) / "manifest.json",
              asBytes("{\n  \"version\": 1,\n  \"backups\": [" + rows + "\n  ]\n}"));
}

/// The parameter is the version of the manifest.
class RestoringFrom : public testing::TestWithParam<int> {
protected:
    RestoringFrom() { importing.setUp(folder); }

    std::vector<RestorePoint> points() const
    {
        if (GetParam() == 1) {
            writeFirstManifest(folder.path());
            writeFirstManifest(disk.path());
        }
        return take(listRestorePoints(std::vector{folder.path(), disk.path()}));
    }

    void removeGump() const
    {
        Opened gumps = importing.open(folder);
        gumps.remove("3");
        gumps.save();
    }

    void importGump() const
    {
        Opened gumps = importing.open(folder);
        importing.edit(gumps, folder);
        gumps.save();
    }

    /// As another program would, a while later.
    void rebuildPair() const
    {
        writePair(folder, "GumpIdx.MUL", "gumpart.mul", {{1, handmadeGump()}});
        for (const char* name : {"GumpIdx.MUL", "gumpart.mul"}) {
            fs::last_write_time(folder / name, fs::last_write_time(folder / name) + std::chrono::minutes(1));
        }
    }

    std::vector<Bytes> pair() const
    {
        return {bytesOf(folder / "GumpIdx.MUL"), bytesOf(folder / "gumpart.mul")};
    }

    Path savePlugin(std::string_view name) const
    {
        const Path plugin = folder.write(name, armoryPlugin());
        Opened armor(plugin, "armor");
        armor.set("iron_helm", {{"value", "5"}});
        armor.save();
        return plugin;
    }

    const SaveCase& importing = saveCase("IndexAndData");
    Scratch folder;
    Scratch disk;
};

TEST_P(RestoringFrom, AnIndexComesBackBesideItsUntouchedData)
{
    const auto original = pair();
    removeGump();
    fs::last_write_time(folder / "gumpart.mul", fs::file_time_type::clock::now() + std::chrono::hours(1));
    take(restore(points().at(0)));
    EXPECT_EQ(pair(), original);
}

TEST_P(RestoringFrom, AnIndexIsNeverPutBesideRebuiltData)
{
    removeGump();
    rebuildPair();
    const auto rebuilt = pair();
    EXPECT_THAT(failureOf([&] { take(restore(points().at(0))); }),
                HasSubstr("gumpart.mul: has been changed since that save"));
    EXPECT_EQ(pair(), rebuilt);
}

TEST_P(RestoringFrom, NorBesideALaterBackupOfRebuiltData)
{
    removeGump();
    rebuildPair();
    importGump();
    fs::last_write_time(folder / "GumpIdx.MUL", fs::file_time_type::clock::now() + std::chrono::hours(1));
    EXPECT_THAT(failureOf([&] { take(restore(points().at(0))); }),
                HasSubstr("gumpart.mul: has been changed"));
}

TEST_P(RestoringFrom, AWholePairComesBackOverRebuiltFiles)
{
    const auto original = pair();
    importGump();
    rebuildPair();
    take(restore(points().at(0)));
    EXPECT_EQ(pair(), original);
}

TEST_P(RestoringFrom, APairStaysTogetherAcrossASymbolicLinkFromEitherSide)
{
    const auto original = pair();
    fs::rename(folder / "gumpart.mul", disk / "gumpart.mul");
    REQUIRE_SYMBOLIC_LINKS();
    fs::create_symlink(disk / "gumpart.mul", folder / "gumpart.mul");
    importGump();
    const auto imported = pair();
    const std::vector<RestorePoint> both = points();
    ASSERT_EQ(both.size(), 2U);
    for (const RestorePoint& point : both) {
        take(restore(point));
        EXPECT_EQ(pair(), original);
        take(restore(take(listRestorePoints({folder.path()})).back()));
        EXPECT_EQ(pair(), imported);
    }
    EXPECT_TRUE(fs::is_symlink(folder / "gumpart.mul"));
}

TEST_P(RestoringFrom, APluginKeepsItsPlaceInTheLoadOrder)
{
    const Path plugin = savePlugin("100%41.esp");
    const auto saved = fs::last_write_time(plugin);
    fs::last_write_time(plugin, saved - std::chrono::hours(48));
    take(restore(points().at(0)));
    EXPECT_EQ(bytesOf(plugin), armoryPlugin());
    EXPECT_TRUE(fs::last_write_time(plugin) == saved - std::chrono::hours(48));

    fs::remove(plugin);
    take(restore(points().at(0)));
    EXPECT_TRUE(fs::last_write_time(plugin) == saved);
}

TEST_P(RestoringFrom, ABackupThatHasChangedIsRefused)
{
    const Path plugin = savePlugin("Armory.esp");
    const Bytes saved = bytesOf(plugin);
    const RestorePoint point = points().at(0);
    // Version 1 knows only the size.
    std::fstream(Backups(folder.path()).pathOf(point.restores.at(0).backup),
                 GetParam() == 1 ? std::ios::app : std::ios::in | std::ios::out)
        << "Junk";
    EXPECT_FALSE(verify(point));
    EXPECT_THAT(failureOf([&] { take(restore(point)); }), HasSubstr("no longer holds Armory.esp"));
    EXPECT_EQ(bytesOf(plugin), saved);
}

INSTANTIATE_TEST_SUITE_P(Manifest, RestoringFrom, testing::Values(1, 2));

TEST(Restoring, RefusesHalfOfAPairWhoseOtherBackupIsGone)
{
    for (const std::size_t lost : {0U, 1U}) {
        const Scratch folder;
        const SaveCase& importing = saveCase("IndexAndData");
        importing.setUp(folder);
        Opened gumps = importing.open(folder);
        importing.edit(gumps, folder);
        gumps.save();
        const Backups backups(folder.path());
        fs::remove(backups.pathOf(backups.all().at(lost)));
        // The old index alone is sound, since data is only ever appended.
        EXPECT_EQ(restore(take(listRestorePoints({folder.path()})).at(0)).has_value(),
                  backups.all().at(lost).file == "gumpart.mul");
        EXPECT_EQ(importing.open(folder).problems(), "");
    }
}

TEST(Restoring, AFileWhoseNameIsNotUtf8AlsoFromVersionOne)
{
#ifndef __linux__
    GTEST_SKIP() << "only on Linux may a name be any bytes";
#endif
    const Scratch folder;
    const std::string name = "R\xFCstung.esp";
    folder.write(name, plugin({helmet("iron_helm", "Third", 1)}));
    const Bytes second = plugin({helmet("iron_helm", "Second", 1)});
    folder.write(".reliquary/backups/" + name + ".20261201-080010-1.bak", armoryPlugin());
    folder.write(".reliquary/backups/" + name + ".20261201-090000-1.bak", second);
    // Each save lost the row of the one before.
    folder.write(
        ".reliquary/backups/manifest.json",
        asBytes(
            R"({"version": 1, "backups": [{"file": "R\ufffdstung.esp", "save": 1, "size": 1,)"
            R"("stored": "R\ufffdstung.esp.20261201-090000-1.bak", "saved_at": "2026-12-01T09:00:00Z"}]})"));
    const RestorePoint first = take(listRestorePoints({folder.path()})).at(0);
    EXPECT_EQ(first.savedAt, "2026-12-01T08:00:10Z");
    take(restore(first));
    EXPECT_EQ(bytesOf(folder / name), armoryPlugin());

    const std::vector<RestorePoint> points = take(listRestorePoints({folder.path()}));
    ASSERT_EQ(points.size(), 3U);
    EXPECT_THAT(points[2].files, ElementsAre(name));
    take(restore(points[1]));
    EXPECT_EQ(bytesOf(folder / name), second);
    // Qt cannot spell the name either.
    fs::remove_all(folder.path());
}

} // namespace
} // namespace reliquary::test
