#include "core/bytes/Writer.h"
#include "core/exchange/packages/Zip.h"
#include "core/games/Installs.h"
#include "core/storage/saving/Backups.h"
#include "core/storage/saving/InterruptedSave.h"
#include "core/workspace/Journal.h"
#include "tests/fuzz/Target.h"

#include <libdeflate.h>

namespace reliquary::fuzz {
namespace {

void readManifest(ByteView input)
{
    const test::Scratch folder;
    const Path manifest = folder.write(".reliquary/backups/manifest.json", input);
    Backups backups(folder.path());
    for (const Backup& backup : backups.all()) {
        require(backups.pathOf(backup).parent_path() == manifest.parent_path(), "a backup lies elsewhere");
    }
    backups.prune(0);
}

void readIntent(ByteView input)
{
    const test::Scratch folder;
    folder.write(".reliquary/intent.json", input);
    folder.write("art.mul.reliquary-staged", {});
    take(guarded([&] { return recoverInterruptedSave(folder.path()); }));
}

void readJournal(ByteView input)
{
    // No fuzzer would guess the checksum.
    Writer journal;
    journal.bytes(input);
    journal.u32(libdeflate_crc32(0, input.data(), input.size()));
    requireRoundTrip(decodeJournal(journal.finish()), encodeJournal, decodeJournal);
}

void readSteamLibraries(ByteView input)
{
    const test::Scratch home;
    home.write(".steam/steam/steamapps/libraryfolders.vdf", input);
    usualInstallFolders(home.path(), home / "drive");
}

void readZip(ByteView input)
{
    const test::Scratch folder;
    const ZipReader zip(folder.write("in.zip", input), {.largestFile = 1'000'000, .largestTotal = 4'000'000});
    for (const auto& [path, member] : zip.members()) {
        const Path inner = pathFromUtf8(path).lexically_normal();
        require(!inner.has_root_path() && *inner.begin() != "..", "a member lies outside the zip");
        require(zip.read(path).size() == member.size, "a member has another size than it states");
    }
}

Inputs zipSeeds(const Originals& /*originals*/)
{
    const test::Scratch folder;
    Job job;
    writeZip(folder / "seed.zip",
             {OutgoingFile::holdingText("a/b.txt", std::string(300, 'b')),
              OutgoingFile::holdingText("c.png", "stored")},
             job);
    return {test::bytesOf(folder / "seed.zip")};
}

} // namespace

Targets storageTargets()
{
    const auto manifests = [](const Originals& /*originals*/) {
        const std::string row =
            R"({"file":"a.mul","stored":"a.bak","saved_at":"2020-01-01T00:00:00Z","size":9,"save":1})";
        return textsAsInputs(
            {fmt::format(R"({{"version":1,"backups":[{0},{0},{0}]}})", row),
             R"({"version":2,"backups":[{"file":"a%FC.idx","stored":"a.bak","saved_at":"","size":9,"save":1,"crc32":7,)"
             R"("partners":[{"file":"a.mul","bond":"rests_on","since":1,"size":2,"crc32":3}]}]})"});
    };
    const auto intents = [](const Originals& /*originals*/) {
        return textsAsInputs({R"({"version":1,"renames":[{"file":"art.mul","size":0,"modified":0}]})"});
    };
    const auto journals = [](const Originals& /*originals*/) {
        Bytes journal = encodeJournal({"p",
                                       {.patch = "q", .areaSizes = {{"m", {8, 8}}}},
                                       {{{{"f", 2, 3}}, {{5, 6, Entry{Bytes(2)}}}}},
                                       {{"g"}}});
        journal.resize(journal.size() - sizeof(std::uint32_t));
        return Inputs{journal};
    };
    const auto libraries = [](const Originals& /*originals*/) {
        return textsAsInputs({R"("path" "games")"});
    };
    return {{"state-files",
             {{readManifest, manifests},
              {readIntent, intents},
              {readJournal, journals},
              {readSteamLibraries, libraries}}},
            {"zip", {{readZip, zipSeeds}}},
            packTarget()};
}

} // namespace reliquary::fuzz
