#include "core/exchange/packages/Zip.h"

#include "core/storage/Folder.h"
#include "tests/core/support/Handmade.h"
#include "tests/core/support/Packaged.h"
#include "tests/support/Process.h"

namespace reliquary::test {
namespace {

class OutgoingFolders : public testing::Test {
protected:
    static OutgoingFile failing(std::string path)
    {
        return {std::move(path), {{1, []() -> Blob { fail("the source is gone"); }}}};
    }

    Scratch folder;
    Job job;
};

class Zips : public OutgoingFolders {
protected:
    /// Stored members that each hold "123456789", spelled out from the format's specification.
    Path handmadeZip(const Texts& names, std::int64_t statedSize = 9,
                     std::int64_t checksum = 0xCBF43926) const
    {
        Bytes members;
        Bytes directory;
        for (const std::string& name : names) {
            const Bytes facts =
                joined({hex("0a00 0000 0000 0000 2100"), longs({checksum, 9, statedSize, std::ssize(name)})});
            directory = joined({directory, hex("504b0102 0a00"), facts, Bytes(10),
                                longs({std::ssize(members)}), padded(name)});
            members = joined({members, hex("504b0304"), facts, padded(name), padded("123456789")});
        }
        const Bytes end =
            longs({0x06054B50, 0, std::ssize(names) * 0x10001, std::ssize(directory), std::ssize(members)});
        return folder.write("made.zip", joined({members, directory, end, Bytes(2)}));
    }

    static std::string refusalOf(const Path& zip, const ZipLimits& limits = {})
    {
        return failureOf([&] {
            const ZipReader reader(zip, limits);
            for (const auto& [path, member] : reader.members()) {
                reader.read(path);
            }
        });
    }
};

TEST_F(Zips, HaveAFixedDateAndAreReadByAnotherProgram)
{
    const Bytes large = repeated(padded("0123456"), 700'000);
    const OutgoingFiles files{OutgoingFile::holdingText("a/check.txt", "123456789"),
                              OutgoingFile::holdingText("empty", ""),
                              OutgoingFile::copying("large.bin", folder.write("source", large))};
    writeZip(folder / "new/one.zip", files, job);
    writeZip(folder / "two.zip", files, job);
    const Bytes bytes = bytesOf(folder / "two.zip");
    EXPECT_EQ(bytes, bytesOf(folder / "new/one.zip"));
    // Noon, 1 January 2020, and the CRC-32 of the standard check text.
    EXPECT_EQ(Bytes(bytes.begin() + 10, bytes.begin() + 18), hex("0060 2150 2639f4cb"));
    EXPECT_TRUE(ZipReader(folder / "two.zip").read("large.bin") == large);
    EXPECT_THAT(ZipReader(folder / "two.zip").read("empty"), IsEmpty());

    REQUIRE_CMAKE();
    ASSERT_EQ(
        runProgram(pathFromUtf8(RELIQUARY_CMAKE), {"-E", "tar", "xf", "one.zip"}, folder / "new").status, 0);
    EXPECT_THAT(filesBelow(folder / "new"), ElementsAre("a/check.txt", "empty", "large.bin", "one.zip"));
    EXPECT_TRUE(bytesOf(folder / "new/large.bin") == large);
}

TEST_F(Zips, AFailureLeavesWhatWasThere)
{
    const Path zip = folder.write("old.zip", asBytes("old"));
    EXPECT_THAT(failureOf([&] { writeZip(zip, {OutgoingFile::holdingText("a", "new"), failing("b")}, job); }),
                HasSubstr("the source is gone"));
    job.cancel();
    EXPECT_EQ(guarded([&] { writeZip(zip, {OutgoingFile::holdingText("a", "new")}, job); }).error().kind,
              ErrorKind::Cancelled);
    EXPECT_THAT(filesBelow(folder.path()), ElementsAre("old.zip"));
    EXPECT_EQ(textIn(zip), "old");
}

TEST_F(Zips, AreReadWithEitherSlashAndWithoutTheirFolders)
{
    const ZipReader reader(handmadeZip({"a/", "a\\b.txt"}));
    EXPECT_EQ(reader.members().size(), 1U);
    EXPECT_EQ(asText(reader.read("a/b.txt")), "123456789");
    EXPECT_THAT(failureOf([&] { reader.read("c"); }), HasSubstr("made.zip: c: there is no such file"));
}

TEST_F(Zips, ThatLeaveLieOrRepeatAreRefused)
{
    for (const char* name : {"../a", "/a", "a/../../b", "..\\a", "C:a", "a//b", ".. /a"}) {
        EXPECT_THAT(refusalOf(handmadeZip({name})), HasSubstr("does not stay within")) << name;
    }
    EXPECT_THAT(refusalOf(handmadeZip({"a/b", "a\\b"})), HasSubstr("a/b twice"));
    EXPECT_THAT(refusalOf(handmadeZip({"a"}, 9, 1)), HasSubstr("CRC"));
    EXPECT_THAT(refusalOf(handmadeZip({"a"}, 5)), HasSubstr("made.zip"));
    EXPECT_THAT(refusalOf(handmadeZip({"a"}, 50)), HasSubstr("made.zip"));
    EXPECT_THAT(refusalOf(handmadeZip({"a"}, 200'000'000)), HasSubstr("cannot hold"));
    EXPECT_THAT(refusalOf(handmadeZip({"a"}, 2'000'000'000)), HasSubstr("the limit is 268435456"));
    EXPECT_THAT(refusalOf(handmadeZip({"a", "b"}), {.mostFiles = 1}), HasSubstr("has 2 files"));
    EXPECT_THAT(refusalOf(handmadeZip({"a", "b"}), {.largestTotal = 17}), HasSubstr("limit of 17 bytes"));
    EXPECT_THAT(refusalOf(folder.write("text.zip", asBytes("no zip at all, only some text"))),
                HasSubstr("Not a zip"));
}

TEST_F(OutgoingFolders, AppearWholeOrNotAtAll)
{
    const OutgoingFile first = OutgoingFile::holdingText("a/b.txt", "new");
    EXPECT_THAT(failureOf([&] { writeFolder(folder / "out", {first, failing("c")}, job); }),
                HasSubstr("is gone"));
    EXPECT_THAT(failureOf([&] { writeFolder(folder / "out", {OutgoingFile::holdingText("../c", "")}, job); }),
                HasSubstr("does not stay within"));
    EXPECT_THAT(Folder(folder.path()).entries(), IsEmpty());

    writeFolder(folder / "out/", {first}, job);
    EXPECT_EQ(Folder(folder.path()).entries().size(), 1U);
    EXPECT_EQ(textIn(folder / "out/a/b.txt"), "new");
}

TEST_F(OutgoingFolders, KeepOtherFilesAndAreTakenBackAfterALateFailure)
{
    folder.write("first.txt", asBytes("old"));
    folder.write("last/readme.txt", asBytes("mine"));
    OutgoingFiles files{OutgoingFile::holdingText("first.txt", "new"),
                        OutgoingFile::holdingText("made/a.txt", "new"),
                        OutgoingFile::holdingText("last", "in the way")};
    EXPECT_THAT(failureOf([&] { writeFolder(folder.path(), files, job); }), HasSubstr("not a regular file"));
    EXPECT_EQ(Folder(folder.path()).entries().size(), 2U);
    EXPECT_EQ(textIn(folder / "first.txt"), "old");

    files.pop_back();
    writeFolder(folder.path(), files, job);
    EXPECT_THAT(filesBelow(folder.path()), ElementsAre("first.txt", "last/readme.txt", "made/a.txt"));
    EXPECT_EQ(textIn(folder / "first.txt"), "new");
}

TEST_F(OutgoingFolders, RefuseASourceThatHasChangedSinceThePreview)
{
    const OutgoingFile file = OutgoingFile::copying("a", folder.write("source", asBytes("old")));
    folder.write("source", asBytes("longer"));
    EXPECT_THAT(failureOf([&] { writeFolder(folder / "out", {file}, job); }),
                HasSubstr("source: has changed"));
}

} // namespace
} // namespace reliquary::test
