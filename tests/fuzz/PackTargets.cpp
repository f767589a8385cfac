#include "core/games/Registry.h"
#include "core/operations/packs/ApplyPack.h"
#include "core/operations/packs/PackFiles.h"
#include "core/operations/packs/PackHashes.h"
#include "core/operations/packs/PackJson.h"
#include "core/sample/Sample.h"
#include "tests/fuzz/Target.h"

namespace reliquary::fuzz {
namespace {

using PackContents = std::map<std::string, Blob>;

/// The sample has no cell.
Workspace withFurnishedCell(Workspace workspace)
{
    if (const auto found = workspace.collection("cells")) {
        const Collection& cells = **found;
        Draft draft(*workspace.snapshot());
        const Key key = take(cells.add(draft, "Attic"));
        Record record = take(cells.record(draft.snapshot(), key));
        assign(cells.fields(), record, {"references.0.object", "chair"});
        take(cells.setRecord(draft, key, record));
        workspace.apply(draft.finish({}));
    }
    return workspace;
}

/// The sample's folder of that name.
const Workspace& installForPacks(const std::string& game)
{
    static const test::Scratch folder;
    static const std::vector<Path> written = take(writeSample(folder.path()));
    static std::map<std::string, Workspace> opened;
    if (!opened.contains(game)) {
        opened.emplace(game, withFurnishedCell(take(openWorkspace(folder / game))));
    }
    return opened.at(game);
}

void applyFuzzedPack(const std::string& game, const PackContents& files)
{
    const auto read = [&](const std::string& path) {
        if (!files.contains(path)) {
            fail("there is no such file");
        }
        return files.at(path);
    };
    Job job;
    const Workspace& workspace = installForPacks(game);
    take(checked(applyPack(*workspace.snapshot(), decodePack(read, workspace.catalog(), job), "pack",
                           {.prefersPack = true, .movesTakenIds = true}, job)));
}

/// With a manifest whose hashes fit.
void applyListedFiles(const std::string& game, PackContents files)
{
    PackManifest manifest{installForPacks(game).catalog().game};
    for (const auto& [path, bytes] : files) {
        manifest.files[path] = packFileHashOf(bytes);
    }
    files["manifest.json"] = copyOf(asBytes(manifest.encode()));
    applyFuzzedPack(game, files);
}

/// The input is one JSON file.
Parser packedChanges(const std::string& game, const std::string& path, const std::string& seed)
{
    return {[=](ByteView input) { applyListedFiles(game, {{path, copyOf(input)}}); }, texts({seed})};
}

/// The input is the file of the collection's first entry. That entry is the seed.
Parser packedFile(const std::string& game, const std::string& name)
{
    struct First {
        std::string id;
        PackedAsset file;
    };
    const auto first = [=, known = std::make_shared<std::optional<First>>()]() -> const First& {
        std::optional<First>& entry = *known;
        if (entry) {
            return *entry;
        }
        const Snapshot& snapshot = *installForPacks(game).snapshot();
        const auto collection = take(installForPacks(game).collection(name));
        const Content content = packableContentOf(snapshot, *collection, collection->keys(snapshot).at(0));
        return entry.emplace(First{content.id, packedAssetOf(take(content.asset)).value_or(PackedAsset())});
    };
    const auto run = [=](ByteView input) {
        const std::string path = name + "/entry" + first().file.ending;
        const std::string list =
            fmt::format(R"({{"entries":[{{"id":"{}","change":"changed","file":"{}"}}]}})", first().id, path);
        applyListedFiles(game, {{name + "/a.json", copyOf(asBytes(list))}, {path, copyOf(input)}});
    };
    return {run, [first](const Originals& /*originals*/) { return Inputs{copyOf(first().file.bytes)}; }};
}

} // namespace

Target packTarget()
{
    const auto manifests = [](const Originals& /*originals*/) {
        const std::string& game = installForPacks("uo").catalog().game;
        return textsAsInputs(
            {PackManifest{game}.encode(), PackManifest{game, {{"items/1.png", "00"}}}.encode()});
    };
    return {
        "pack",
        {{[](ByteView input) { applyFuzzedPack("uo", {{"manifest.json", copyOf(input)}}); }, manifests},
         packedChanges(
             "uo", "map0/a.json",
             R"({"cells":[[5,5,9,"value","0",3],[5,5,2,"z","0",-4],[7,7,1,"objects","0",[[9,1,2]]]]})"),
         packedChanges("uo", "item-data/a.json",
                       R"({"entries":[{"id":"9","change":"changed","fields":[)"
                       R"({"field":"name","value":"a","replaces":"0"},)"
                       R"({"field":"flags","set":["wall"],"clear":[]}]}]})"),
         packedChanges("uo", "hues/a.json",
                       R"({"entries":[{"id":"1","change":"changed","fields":[)"
                       R"({"field":"colors","row":2,"value":5,"replaces":"0"}]}]})"),
         packedChanges("uo", "multis/a.json",
                       R"({"entries":[{"id":"0","change":"added","values":{"parts":[)"
                       R"({"item":9,"x":0,"y":0,"z":0,"visible":true}]}},)"
                       R"({"id":"2","change":"removed","replaces":"0"}]})"),
         packedChanges("uo", "names.json",
                       R"({"names":[{"collection":"items","id":"9","name":"a","replaces":"0",)"
                       R"("tag":["b"],"untag":["c"]}]})"),
         packedChanges(
             "morrowind", "cells/a.json",
             R"({"entries":[{"id":"Attic","change":"added","values":{"name":"Attic","water_level":2.5,"references":[]}}]})"),
         packedChanges("daggerfall", "climate/a.json", R"({"cells":[[5,5,9,"value","0",224]]})"),
         packedFile("uo", "items"),
         packedFile("uo", "gumps"),
         packedFile("uo", "sounds"),
         packedFile("uo", "animations"),
         packedFile("oni", "animations"),
         packedFile("morrowind", "armor"),
         packedFile("morrowind", "cells")},
        [] { installForPacks("uo"); }};
}

} // namespace reliquary::fuzz
