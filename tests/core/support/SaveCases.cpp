#include "tests/core/support/SaveCases.h"

#include "core/exchange/pictures/PictureFiles.h"
#include "core/operations/files/Repack.h"
#include "tests/core/support/HandmadeWorld.h"

namespace reliquary::test {
namespace {

namespace fs = std::filesystem;

void writePackage(const Scratch& folder)
{
    const Scratch pair;
    writePair(pair, "gumpidx.mul", "gumpart.mul", {{1, handmadeGump()}});
    const Opened gumps(pair.path(), "gumps");
    Job job;
    take(repackInto(gumps.snapshot(), gumps.collection(), "uop", folder.path(), job));
}

void writePatchedGumps(const Scratch& folder)
{
    writePair(folder, "gumpidx.mul", "gumpart.mul", {{1, handmadeGump()}});
    folder.write("verdata.mul", joined({longs({1, 12, 1, 24, 8, 0x10001}), hex("01000000 1f00 0100")}));
}

void writeLandInBothForms(const Scratch& folder)
{
    writeFacet(folder);
    folder.write("map0LegacyMUL.uop", packageOf(landEntries(repeated(flatBlock(3), 17))));
}

void writeFacetUnderDifs(const Scratch& folder)
{
    writeFacet(folder);
    writeDifs(folder);
    folder.write("mapdif0.mul", joined({flatBlock(9), flatBlock(4)}));
}

void writeAlternativeFacet(const Scratch& folder)
{
    writeFacet(folder);
    writeFacet(folder, "0x");
}

void writeFacetUnderVerdata(const Scratch& folder)
{
    writeFacet(folder);
    folder.write("verdata.mul", joined({longs({2, 0, 5, 44, 196, 0, 2, 5, 240, 7, 0}), flatBlock(6),
                                        staticBytes(300, 1, 1)}));
}

void writeMultisInBothForms(const Scratch& folder)
{
    writeMultiPackage(folder);
    writePair(folder, "multi.idx", "multi.mul", {{1, {hex("6400 0000 0000 0300 01000000")}}});
}

void copyLevel(const Scratch& folder)
{
    for (const char* name : {"level0_Final.dat", "level0_Final.raw"}) {
        folder.copy(corpus("oni/konoko-built/pc") / name);
    }
}

std::function<void(const Scratch&)> writing(const std::string& name, const Bytes& bytes)
{
    return [name, bytes](const Scratch& folder) { folder.write(name, bytes); };
}

} // namespace

void SaveCase::setUp(const Scratch& folder) const
{
    write(folder);
    folder.write("picture.png", encodePictureFile(Image({2, 2}, rgba(0, 0, 132))));
}

Texts SaveCase::command() const
{
    const std::string where = path.empty() ? "." : path;
    Texts words = assignments.empty() ? Texts{"import", where, collection, "picture.png", "--id", id}
                                      : Texts{"set", where, collection, id};
    for (const Assignment& assignment : assignments) {
        words.push_back(assignment.path + '=' + assignment.text);
    }
    if (!patch.empty()) {
        words.push_back("--patch=" + patch);
    }
    return words;
}

OpenOptions SaveCase::options(const Scratch& folder) const
{
    return {.patch = patch.empty() ? std::nullopt : std::optional(folder / patch)};
}

Opened SaveCase::open(const Scratch& folder) const
{
    return {folder / path, collection, options(folder)};
}

Edit SaveCase::edit(Opened& opened, const Scratch& folder) const
{
    return assignments.empty() ? opened.import(folder / "picture.png", id) : opened.set(id, assignments);
}

const std::vector<SaveCase>& saveCases()
{
    const auto armory = writing("Armory.esp", armoryPlugin());
    const std::vector<Assignment> cell{{"land", "7"}, {"statics.0.z", "33"}};
    static const std::vector<SaveCase> cases{
        {"IndexAndData", writeUltima, "", "gumps", "1"},
        {"Table", writeUltima, "", "hues", "1", {{"name", "Ochre"}}},
        {"WholeFile", writeUltima, "", "skill-groups", "1", {{"name", "War"}}},
        {"ThreeFiles", writeUltima, "", "map0", "9,10", cell},
        {"LandInBothForms", writeLandInBothForms, "", "map0", "9,9", cell},
        {"Difs", writeFacetUnderDifs, "", "map0", "9,9", cell},
        {"AlternativeFacet", writeAlternativeFacet, "", "map0x", "9,9", cell},
        {"FacetUnderVerdata", writeFacetUnderVerdata, "", "map0", "9,9", cell},
        {"MultisInBothForms", writeMultisInBothForms, "", "multis", "1", {{"parts.0.z", "9"}}},
        {"Package", writePackage, "", "gumps", "1"},
        {"Verdata", writePatchedGumps, "", "gumps", "1"},
        {"TextRecords",
         writing("Cliloc.enu", joined({hex("02000000 0100  05000000 00 0200"), padded("Hi")})),
         "",
         "cliloc-enu",
         "5",
         {{"text", "Hail"}}},
        {"AsciiFont", writing("fonts.mul", joined({hex("00  010100 ff7f"), Bytes(223 * 3)})), "", "fonts",
         "32"},
        {"UnicodeFont",
         writing("unifont.mul",
                 joined({Bytes(4 * 65), longs({0x40000}), Bytes(0x40000 - 4 * 66), hex("00000101 80")})),
         "", "unifont", "65"},
        {"Plugin", armory, "Armory.esp", "armor", "iron_helm", {{"armor_rating", "11"}}},
        {"NewPatch", armory, "Armory.esp", "armor", "iron_helm", {{"armor_rating", "11"}}, "Patch.esp"},
        {"Pak", writing("CLIMATE.PAK", coastPak()), "", "climate", "3,4", {{"value", "228"}}},
        {"OniFile",
         writing("TRAMwalk.oni", walkAnimation()),
         "",
         "animations",
         "walk",
         {{"positions.1.z", "3"}}},
        {"OniLevel", copyLevel, "", "animations", "KONCOMpunch_heavy", {{"positions.1.z", "3"}}, "", true},
    };
    return cases;
}

const SaveCase& saveCase(std::string_view name)
{
    return saveCases().at(std::ranges::find(saveCases(), name, &SaveCase::name) - saveCases().begin());
}

FolderState stateOf(const Path& folder)
{
    FolderState state;
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder)) {
        if (!entry.is_directory()) {
            state[toUtf8(entry.path().lexically_relative(folder))] =
                std::hash<std::string_view>()(asText(File(entry.path()).readAll()));
        }
    }
    const Backups backups(folder);
    for (const Backup& backup : backups.all()) {
        state.erase(".reliquary/backups/" + backup.stored);
    }
    state.erase(".reliquary/backups/manifest.json");
    return state;
}

} // namespace reliquary::test
