#include "core/operations/pictures/Render.h"
#include "core/storage/Fingerprint.h"
#include "core/storage/Folder.h"
#include "core/storage/Output.h"
#include "tests/core/support/Expected.h"
#include "tests/core/support/Handmade.h"
#include "tests/core/support/Opened.h"

#include <fstream>

#ifndef _WIN32
#include <sys/stat.h>
#endif

namespace reliquary::test {
namespace {

namespace fs = std::filesystem;

void redate(const Path& file)
{
    fs::last_write_time(file, fs::last_write_time(file) + std::chrono::hours(1));
}

TEST(FileContent, HasTheCheckValueOfCrc32)
{
    const Scratch folder;
    EXPECT_EQ(fingerprintOf(folder.write("a", asBytes("123456789"))), (Fingerprint{9, 0xCBF43926}));
    EXPECT_EQ(fingerprintOf(folder.write("b", asBytes("123456789 and on")), 9), (Fingerprint{9, 0xCBF43926}));
}

TEST(FileContent, IsUnchangedByANewDateModeOrEqualCopyAndChangedByOneByte)
{
    const Scratch folder;
    const File file(folder.write("data", asBytes("same")));
    ASSERT_TRUE(learnContent(file.path(), file.stamp()));
    redate(file.path());
    fs::permissions(file.path(), fs::perms::owner_all);
    EXPECT_THAT(changedOnDisk({file.known()}), IsEmpty());
    EXPECT_EQ(asText(file.readAll()), "same");

    std::ofstream(file.path()) << "sane";
    EXPECT_THAT(changedOnDisk({file.known()}), ElementsAre(file.path()));
    EXPECT_THAT(failureOf([&] { file.readAll(); }), HasSubstr("written to by another program"));

    folder.write("data", asBytes("same"));
    EXPECT_THAT(changedOnDisk({file.known()}), IsEmpty());
}

TEST(FileContent, IsNotLearntOnceTheStampHasChanged)
{
    const Scratch folder;
    const File file(folder.write("data", asBytes("same")));
    std::ofstream(file.path()) << "sane";
    redate(file.path());
    EXPECT_FALSE(learnContent(file.path(), file.stamp()));
    EXPECT_THAT(changedOnDisk({file.known()}), ElementsAre(file.path()));
}

TEST(FileContent, IsCopiedWholeWhetherOrNotItsBlocksCanBeShared)
{
    const Scratch folder;
    const Bytes bytes = repeated(padded("0123456"), 100'000);
    const File source(folder.write("source", bytes));
    // The first two keep their alignment, with and without a head before the first whole block.
    for (const std::size_t before : {0U, 70'000U, 1U}) {
        const std::size_t offset = before / 2 * 2;
        const Bytes expected =
            joined({Bytes(before, 9), copyOf(ByteView(bytes).subspan(offset)), padded("end")});
        Fingerprint written;
        writeFile(folder / "copy", [&](Output& output) {
            output.write(Bytes(before, 9));
            output.copy(source, offset, source.size() - offset);
            output.write(asBytes("end"));
            output.flush();
            written = output.written();
        });
        EXPECT_TRUE(bytesOf(folder / "copy") == expected) << before;
        EXPECT_EQ(fmt::format("{:08x}", written.checksum), crc32Of(expected)) << before;
    }
}

TEST(CaseTwins, AreNamedOnOpening)
{
    const Scratch folder;
    writeUltima(folder);
    EXPECT_THAT(Opened(folder.path(), "gumps").problems(), testing::Not(HasSubstr("case")));
    if (fs::exists(folder / "GumpArt.mul")) {
        GTEST_SKIP() << "this disk is blind to case";
    }
    fs::copy_file(folder / "gumpart.mul", folder / "GumpArt.mul");
    EXPECT_THAT(Opened(folder.path(), "gumps").problems(),
                HasSubstr("GumpArt.mul is used and gumpart.mul is not"));
}

class WritingOver : public testing::Test {
protected:
    Scratch folder;
    const Path sheet = folder.write("sheet.csv", asBytes("old"));
};

TEST_F(WritingOver, AReadOnlyFileIsRefused)
{
    fs::permissions(sheet, fs::perms::owner_read);
    EXPECT_THAT(failureOf([&] { writeFile(sheet, asBytes("new")); }), HasSubstr("sheet.csv: is read-only"));
    EXPECT_EQ(textOf(sheet), "old");
}

TEST_F(WritingOver, AHardLinkReachesItsOtherNames)
{
    fs::create_hard_link(sheet, folder / "other.csv");
    writeFile(sheet, asBytes("n"));
    EXPECT_EQ(textOf(folder / "other.csv"), "n");
    EXPECT_EQ(Folder(folder.path()).entries().size(), 2U);
}

TEST_F(WritingOver, ASymbolicLinkReachesItsFileAndKeepsThePermissions)
{
    REQUIRE_SYMBOLIC_LINKS();
    fs::permissions(sheet, fs::perms::owner_all);
    for (const char* target : {"sheet.csv", "unmade.csv"}) {
        fs::remove(folder / "link");
        fs::create_symlink(target, folder / "link");
        writeFile(folder / "link", asBytes("new"));
        EXPECT_TRUE(fs::is_symlink(folder / "link"));
        EXPECT_EQ(textOf(folder / target), "new");
    }
    EXPECT_EQ(fs::status(sheet).permissions(), fs::perms::owner_all);
}

TEST_F(WritingOver, APipeIsRefused)
{
#ifdef _WIN32
    GTEST_SKIP() << "Windows has no pipes among its files";
#else
    ASSERT_EQ(mkfifo((folder / "pipe").c_str(), 0600), 0);
    EXPECT_THAT(failureOf([&] { writeFile(folder / "pipe", asBytes("new")); }),
                HasSubstr("pipe: is not a regular file"));
    EXPECT_TRUE(fs::is_fifo(folder / "pipe"));
#endif
}

TEST_F(WritingOver, ALinkToAnOpenGameFileIsRefused)
{
    REQUIRE_SYMBOLIC_LINKS();
    writeUltima(folder);
    const Opened gumps(folder.path(), "gumps");
    const Path picture = gumps.exportTo(folder / "out/").at(0);
    fs::remove(picture);
    fs::create_symlink(folder / "gumpart.mul", picture);
    EXPECT_THAT(failureOf([&] { gumps.exportTo(folder / "out/"); }), HasSubstr("one of the open game files"));
    Job job;
    EXPECT_THAT(failureOf([&] {
                    take(renderToFile(gumps.snapshot(), gumps.collection(), {.key = 1}, picture, job));
                }),
                HasSubstr("one of the open game files"));
}

} // namespace
} // namespace reliquary::test
