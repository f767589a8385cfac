#include "core/collections/kinds/WorldCollection.h"
#include "core/exchange/pictures/PictureFiles.h"
#include "core/operations/pictures/Render.h"
#include "core/operations/query/Check.h"
#include "tests/core/support/Expected.h"
#include "tests/core/support/Handmade.h"
#include "tests/core/support/Opened.h"

#include <random>

namespace reliquary::test {
namespace {

constexpr int rounds = 60;

/// Cuts the bytes short in even rounds, and overwrites a few in odd ones. The same on every platform.
Bytes spoiled(Bytes bytes, int round)
{
    std::minstd_rand random(round + 1);
    random.discard(2);
    if (round % 2 == 0) {
        bytes.resize(round == 0 ? 0 : random() % bytes.size());
        return bytes;
    }
    for (int count = 0; count <= round % 5; ++count) {
        const std::array<std::uint8_t, 5> values{0, 0x7F, 0x80, 0xFF, static_cast<std::uint8_t>(random())};
        // Half of them fall near the end, where the sparse indexes have their rows.
        const std::size_t reach = random() % 2 == 0 ? bytes.size() : std::min<std::size_t>(bytes.size(), 24);
        const std::size_t offset = bytes.size() - 1 - random() % reach;
        bytes[offset] = values[random() % values.size()];
    }
    return bytes;
}

/// Opens, checks and draws all that the file bears on, and returns what was said of it.
Texts complaintsAbout(const Path& file)
{
    const Result<Workspace> workspace = openWorkspace(file);
    if (!workspace) {
        return {workspace.error().message()};
    }
    const SharedSnapshot snapshot = workspace->snapshot();
    auto collections = workspace->collections();
    std::erase_if(collections,
                  [&](const auto& collection) { return collection->keys(*snapshot).size() > 1000; });
    Job job;
    const CheckReport report =
        take(checkCollections(*snapshot, collections, workspace->catalog().problems, job));
    Texts messages;
    for (const Problem& problem : report.problems) {
        if (problem.severity != Severity::Advice) {
            messages.push_back(problem.message);
        }
    }
    for (const auto& collection : collections) {
        if (const auto* scenes = collection->as<SceneCollection>()) {
            std::ignore = scenes->scene(*snapshot, 0, {});
        } else if (const auto* world = collection->as<WorldCollection>()) {
            take(render(*snapshot, *world, {}, job));
            world->drawIsometric(*snapshot, {100, 200, 100, 100}, job, {});
        }
    }
    return messages;
}

void expectToSurviveDamage(const Scratch& folder, const std::string& name)
{
    const Bytes sound = bytesOf(folder / name);
    ASSERT_THAT(complaintsAbout(folder / name), IsEmpty()) << name;
    for (int round = 0; round < rounds; ++round) {
        SCOPED_TRACE(fmt::format("{}, round {}", name, round));
        for (const std::string& message : complaintsAbout(folder.write(name, spoiled(sound, round)))) {
            EXPECT_THAT(message, testing::ContainsRegex("\\.\\w\\w\\w: .+: .+")) << "file: place: cause";
        }
    }
    folder.write(name, sound);
}

TEST(BadInput, UltimaFiles)
{
    const Scratch whole;
    writeUltima(whole);
    for (const Texts& names :
         std::vector<Texts>{{"GumpIdx.MUL", "gumpart.mul"},
                            {"artidx.mul", "art.mul"},
                            {"texidx.mul", "texmaps.mul"},
                            {"lightidx.mul", "light.mul"},
                            {"multi.idx", "multi.mul"},
                            {"map0.mul", "staidx0.mul", "statics0.mul", "radarcol.mul", "hues.mul"},
                            {"skills.idx", "skills.mul"},
                            {"skillgrp.mul"},
                            {"tiledata.mul"}}) {
        const Scratch folder;
        for (const std::string& name : names) {
            folder.copy(whole / name);
        }
        for (const std::string& name : names) {
            expectToSurviveDamage(folder, name);
        }
    }
}

TEST(BadInput, MorrowindFiles)
{
    const Scratch folder;
    folder.write("Armory.esp",
                 plugin({helmet("iron_helm", "Iron Helm", 10), helmet("fur_helm", "Fur Helm", 5)}));
    expectToSurviveDamage(folder, "Armory.esp");

    for (int round = 0; round < rounds; ++round) {
        folder.write("Icons.bsa", spoiled(archive("icons\\a\\helm.dds", handmadeDds()), round));
        const Opened armor(folder / "Armory.esp", "armor");
        Job job;
        std::ignore = render(armor.snapshot(), armor.collection(), {.key = armor.key("iron_helm")}, job);
        EXPECT_EQ(armor.show("iron_helm", "name"), "Iron Helm");
    }
}

TEST(BadInput, DaggerfallAndOniFiles)
{
    const Scratch folder;
    folder.write("CLIMATE.PAK", coastPak());
    expectToSurviveDamage(folder, "CLIMATE.PAK");
    folder.write("TRAMwalk.oni", walkAnimation());
    expectToSurviveDamage(folder, "TRAMwalk.oni");
}

TEST(BadInput, ImportedFiles)
{
    const Scratch folder;
    writeUltima(folder);
    Opened gumps(folder.path(), "gumps");
    Opened armor(folder.write("Armory.esp", armoryPlugin()), "armor");
    const auto expectToImportOrName = [&](Opened& opened, const Path& file) {
        const Bytes sound = bytesOf(file);
        for (int round = 0; round < rounds; ++round) {
            folder.write(fileNameOf(file), spoiled(sound, round));
            EXPECT_THAT(failureOf([&] { opened.undo(opened.import(file)); }),
                        testing::AnyOf(IsEmpty(), HasSubstr(fileNameOf(file) + ": ")));
        }
    };
    expectToImportOrName(gumps, folder.write("1.tga", handmadeTga()));
    expectToImportOrName(gumps, folder.write("1.dds", handmadeDds()));
    expectToImportOrName(gumps, folder.write("1.bmp", encodePictureFile(Image({2, 2}, red), "bmp")));
    expectToImportOrName(armor, armor.exportTo(folder / "armor.csv").at(0));
    expectToImportOrName(armor, armor.exportTo(folder / "armor.json").at(0));
}

TEST(BadInput, ATruncatedBmpIsRefused)
{
    Bytes bmp =
        joined({padded("BM"), longs({62, 0, 54, 40, 1, 2, 0x180001}), Bytes(24), hex("ff000000 0000ff00")});
    EXPECT_EQ(decodePictureFile(bmp, ".bmp"), imageOf({1, 2}, {red, blue}));
    bmp.resize(58);
    EXPECT_EQ(failureOf([&] { decodePictureFile(bmp, ".bmp"); }),
              "byte 58: the file ends here, but its pixels run to byte 62");
}

TEST(BadInput, AForeignFileIsNamedForWhatItIs)
{
    const auto refusal = [](const char* name, const Bytes& bytes) {
        const Scratch folder;
        return failureOf([&] { take(openWorkspace(folder.write(name, bytes))); });
    };
    EXPECT_THAT(refusal("Skyrim.esm", padded("TES4", 100)),
                HasSubstr("Skyrim.esm: byte 0: this plugin is for a later game"));
    EXPECT_THAT(refusal("pak0.pak", padded("PACK", 3000)),
                HasSubstr("pak0.pak: byte 0: this is a Quake archive"));
    EXPECT_THAT(refusal("CLIMATE.PAK", Bytes(3000)), HasSubstr("CLIMATE.PAK: row 0: it starts at byte 0"));
    EXPECT_THAT(refusal("TRAMx.oni", Bytes(100)), HasSubstr("TRAMx.oni: byte 8: this is not an Oni"));
    EXPECT_THAT(refusal("notes.txt", Bytes(1)), HasSubstr("notes.txt: is not a file of Ultima Online"));
}

TEST(BadInput, SavingIntoATruncatedFileLeavesItsLostEntriesDamaged)
{
    const Scratch folder;
    writePair(folder, "lightidx.mul", "light.mul", {{0, {Bytes{5}, 0x10001}}, {1, {Bytes{6, 7}, 0x10002}}});
    folder.write("light.mul", Bytes{5, 6});
    Opened lights(folder.path(), "lights");
    lights.apply(addEntry(lights.snapshot(), lights.collection(), "2", lights.key("0")));
    lights.save();

    const Opened saved(folder.path(), "lights");
    EXPECT_EQ(bytesOf(folder / "light.mul"), (Bytes{5, 6, 5}));
    EXPECT_EQ(saved.show("2", "values"), "5");
    EXPECT_THAT(saved.problems(), AllOf(HasSubstr("lights 1"), HasSubstr("the file ends at 3")));
}

} // namespace
} // namespace reliquary::test
