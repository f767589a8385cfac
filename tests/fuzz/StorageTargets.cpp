#include "core/storage/Backups.h"
#include "core/storage/SafeSave.h"
#include "tests/fuzz/Target.h"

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

} // namespace

Targets storageTargets()
{
    const auto manifests = [](const Originals& /*originals*/) {
        const std::string row =
            R"({"file":"a.mul","stored":"a.bak","saved_at":"2020-01-01T00:00:00Z","size":9})";
        return textsAsInputs({fmt::format(R"({{"version":1,"backups":[{0},{0},{0}]}})", row)});
    };
    const auto intents = [](const Originals& /*originals*/) {
        return textsAsInputs({R"({"version":1,"renames":[{"file":"art.mul","size":0,"modified":0}]})"});
    };
    return {{"state-files", {{readManifest, manifests}, {readIntent, intents}}}};
}

} // namespace reliquary::fuzz
