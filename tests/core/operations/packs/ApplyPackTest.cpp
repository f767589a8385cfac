#include "core/collections/kinds/PictureCollection.h"
#include "core/collections/kinds/TrackCollection.h"
#include "core/collections/kinds/WorldCollection.h"
#include "core/containers/NewFiles.h"
#include "core/operations/files/Repack.h"
#include "core/operations/files/SaveCopy.h"
#include "core/operations/records/Tagging.h"
#include "core/operations/references/Renaming.h"
#include "tests/core/operations/packs/PackSupport.h"

namespace reliquary::test {
namespace {

class ApplyingPacks : public testing::Test {
protected:
    static Workspace fresh(std::string_view game = "uo") { return take(openWorkspace(packSample(game))); }

    Path packOf(std::string_view game, const std::function<void(Workspace&)>& edit)
    {
        Workspace workspace = fresh(game);
        edit(workspace);
        return packUnsaved(workspace, m_scratch / fmt::format("{}.rqpack", ++m_packs));
    }

    static void draw(Workspace& workspace, std::string_view name, Key key, Color color)
    {
        editIn(workspace, name, [&](const Collection& pictures, Draft& draft) {
            take(pictures.as<PictureCollection>()->setPicture(draft, key, Image({4, 4}, color)));
        });
    }

    static Color colorOf(const Workspace& workspace, std::string_view name, Key key)
    {
        return take(take(workspace.collection(name))
                        ->as<PictureCollection>()
                        ->picture(*workspace.snapshot(), key))
            .at(1, 1);
    }

    /// Two new items at 400 and 401, the first of them in a new multi and on the map.
    Path artistsPack(const std::string& name, Color color, Point cell)
    {
        return packOf("uo", [&](Workspace& workspace) {
            for (const Key key : {400, 401}) {
                draw(workspace, "items", key, color);
                setIn(workspace, "item-data", std::to_string(key),
                      {fmt::format("name={} {}", name, key), "height=7"});
            }
            setIn(workspace, "multis", "40", {"parts.0.item=400"});
            editIn(workspace, "map0", [&](const Collection& map, Draft& draft) {
                map.as<WorldCollection>()->addObjects(draft, {{400, cell, 90}});
            });
        });
    }

    static constexpr Color crimson = rgba(255, 0, 0);
    static constexpr Color azure = rgba(0, 0, 255);
    Scratch m_scratch;
    int m_packs = 0;
};

TEST_F(ApplyingPacks, TwoArtistsOfAMulClientBothReachAUopClientOneOfThemAtFreeIds)
{
    const Path anna = artistsPack("anna", crimson, {1, 1});
    const Path ben = artistsPack("ben", azure, {2, 1});
    const Path client = m_scratch / "uop";
    std::filesystem::copy(packSample("uo"), client, std::filesystem::copy_options::recursive);
    Job job;
    const Workspace mul = fresh();
    take(repackInto(*mul.snapshot(), *take(mul.collection("items")), "uop", m_scratch / "art", job));
    std::filesystem::copy(m_scratch / "art/artLegacyMUL.uop", client / "artLegacyMUL.uop");
    std::filesystem::remove(client / "art.mul");
    std::filesystem::remove(client / "artidx.mul");

    Workspace uop = take(openWorkspace(client));
    ASSERT_EQ(take(uop.collection("items"))->info().source, "artLegacyMUL.uop");
    EXPECT_THAT(applyPackTo(uop, anna).clashes, IsEmpty());
    Workspace unmoved = uop;
    EXPECT_EQ(applyPackTo(unmoved, ben).clashes.size(), 4U);
    const AppliedPack moved = applyPackTo(uop, ben, {.movesTakenIds = true});
    EXPECT_THAT(moved.clashes, IsEmpty());
    EXPECT_THAT(moved.outcome.notes, testing::Contains("items 0x0190 is taken, so the pack's is 0x0192"));
    take(uop.save());

    Workspace saved = take(openWorkspace(client));
    EXPECT_EQ(colorOf(saved, "items", 400), crimson);
    EXPECT_EQ(colorOf(saved, "items", 403), azure);
    EXPECT_EQ(shownIn(saved, "item-data", "401", "name"), "anna 401");
    EXPECT_EQ(shownIn(saved, "item-data", "402", "name"), "ben 400");
    EXPECT_EQ(shownIn(saved, "item-data", "403", "height"), "7");
    EXPECT_EQ(shownIn(saved, "multis", "40", "parts.0.item"), "400");
    EXPECT_EQ(shownIn(saved, "multis", "41", "parts.0.item"), "402");
    EXPECT_THAT(take(saved.collection("map0"))
                    ->as<WorldCollection>()
                    ->read(*saved.snapshot(), {1, 1, 2, 1}, {})
                    .objects,
                testing::IsSupersetOf({Placement{400, {1, 1}, 90}, Placement{402, {2, 1}, 90}}));
    for (const Path& pack : {anna, ben}) {
        const AppliedPack again = applyPackTo(saved, pack, {.movesTakenIds = true});
        EXPECT_TRUE(again.outcome.edit.empty());
        EXPECT_THAT(again.clashes, IsEmpty());
    }
}

TEST_F(ApplyingPacks, AnEntryThatWasEditedSinceIsNeverAddedAgain)
{
    const Path anna = artistsPack("anna", crimson, {1, 1});
    const Path ben = artistsPack("ben", azure, {2, 1});
    const Path client = m_scratch / "client";
    std::filesystem::copy(packSample("uo"), client, std::filesystem::copy_options::recursive);
    Workspace shard = take(openWorkspace(client));
    applyPackTo(shard, anna);
    applyPackTo(shard, ben, {.movesTakenIds = true});
    constexpr Color green = rgba(0, 255, 0);
    for (const Key key : {400, 402}) {
        draw(shard, "items", key, green);
        setIn(shard, "item-data", std::to_string(key), {"name=mine"});
    }
    take(shard.save());

    Workspace later = take(openWorkspace(client));
    for (const bool moves : {true, false}) {
        for (const Path& pack : {anna, ben}) {
            const AppliedPack again = applyPackTo(later, pack, {.movesTakenIds = moves});
            EXPECT_TRUE(again.outcome.edit.empty());
            EXPECT_THAT(mapped(again.clashes, &EntryClash::id), testing::Each(pack == anna ? "400" : "402"));
            EXPECT_EQ(again.clashes.size(), 2U);
        }
    }
    applyPackTo(later, ben, {.prefersPack = true, .movesTakenIds = true});
    EXPECT_EQ(colorOf(later, "items", 400), green);
    EXPECT_EQ(colorOf(later, "items", 402), azure);
    EXPECT_EQ(shownIn(later, "item-data", "402", "name"), "ben 400");
    EXPECT_FALSE(take(later.collection("items"))->find(*later.snapshot(), "404"));
}

TEST_F(ApplyingPacks, EachPluginRemembersItsOwnPacksAlsoUnderANewName)
{
    const Path pack =
        packOf("morrowind", [](Workspace& workspace) { setIn(workspace, "armor", "cap", {"name=Packed"}); });
    const Path first = m_scratch.write("A.esp", bytesOf(packSample("morrowind") / "Sample.esp"));
    Workspace one = take(openWorkspace(first));
    Workspace other = take(openWorkspace(m_scratch.write("B.esp", bytesOf(first))));
    applyPackTo(one, pack);
    setIn(one, "armor", "cap", {"name=Edited"});
    take(one.save());

    setIn(other, "armor", "cap", {"name=Own"});
    applyPackTo(other, pack, {.prefersPack = true, .movesTakenIds = true});
    take(other.save());
    EXPECT_EQ(shownIn(other, "armor", "cap", "name"), "Own");
    EXPECT_EQ(shownIn(other, "armor", "cap_2", "name"), "Packed");

    Workspace copy =
        take(openWorkspace(take(saveAs(take(openWorkspace(first)), {}, m_scratch / "C.esp")).path));
    EXPECT_TRUE(applyPackTo(copy, pack, {.movesTakenIds = true}).outcome.edit.empty());
}

TEST_F(ApplyingPacks, AnIdThatWasFreedAndUsedAgainIsNoLongerThePacks)
{
    const Path pack = artistsPack("anna", crimson, {1, 1});
    Workspace shard = fresh();
    applyPackTo(shard, pack);
    shard.apply(take(removeEntries(*shard.snapshot(), *take(shard.collection("items")), {400})).edit);
    draw(shard, "items", 400, azure);
    applyPackTo(shard, pack, {.prefersPack = true, .movesTakenIds = true});
    EXPECT_EQ(colorOf(shard, "items", 400), azure);
    EXPECT_EQ(colorOf(shard, "items", 402), crimson);
}

TEST_F(ApplyingPacks, AnEntryIsKnownAgainAfterWhatItNamesWasRenamed)
{
    const Path pack = packOf("morrowind", [](Workspace& workspace) {
        setIn(workspace, "armor", "cap", {"name=Cap"});
        setIn(workspace, "leveled-items", "caps", {"entries.0.id=cap", "entries.0.level=3"});
    });
    Workspace plugin = fresh("morrowind");
    applyPackTo(plugin, pack);
    for (const auto& [name, id] : {std::pair("armor", "cap"), std::pair("leveled-items", "caps")}) {
        const auto collection = take(plugin.collection(name));
        const Key key = take(collection->resolve(*plugin.snapshot(), id));
        Job job;
        plugin.apply(
            take(renameEntry(*plugin.snapshot(), *collection, key, fmt::format("my_{}", id), false, job))
                .edit);
    }
    const AppliedPack again = applyPackTo(plugin, pack, {.movesTakenIds = true});
    EXPECT_TRUE(again.outcome.edit.empty());
    EXPECT_THAT(again.clashes, IsEmpty());
}

TEST_F(ApplyingPacks, OnlyANewFileThatIsAmongTheChangesIsNamedAsLeftOut)
{
    Workspace plugin = take(openWorkspace(m_scratch.copy(packSample("morrowind") / "Sample.esp")));
    const auto leftOutAfter = [&](const char* assignment) {
        setIn(plugin, "armor", "warden_helm", {assignment});
        Job job;
        return take(makePack(plugin, Side::onDisk(plugin), job)).leftOut;
    };
    editIn(plugin, "armor",
           [](const Collection& /*armor*/, Draft& draft) { putNewFile(draft, "Icons/a.tga", asBytes("x")); });
    EXPECT_THAT(leftOutAfter("value=1"), ElementsAre(HasSubstr("a.tga")));
    take(plugin.save());
    EXPECT_THAT(leftOutAfter("value=2"), IsEmpty());
}

TEST_F(ApplyingPacks, NamesAndTagsTravelMergeAndFollowAMove)
{
    const auto name = [](Workspace& workspace, Key key, const char* text) {
        workspace.apply(
            take(nameEntries(*workspace.snapshot(), *take(workspace.collection("items")), {key}, {text}))
                .edit);
    };
    const Path pack = packOf("uo", [&](Workspace& workspace) {
        draw(workspace, "items", 400, azure);
        name(workspace, 400, "blue lamp #light");
        name(workspace, 10, "apple #tree");
    });
    Workspace shard = fresh();
    draw(shard, "items", 400, crimson);
    name(shard, 10, "pear #fruit");
    const AppliedPack applied = applyPackTo(shard, pack, {.movesTakenIds = true});
    ASSERT_EQ(applied.clashes.size(), 1U);
    EXPECT_EQ(applied.clashes[0].clash.claims[1].value, "apple");
    EXPECT_THAT(mapped(*NamesFile::namingsOf(*shard.snapshot(), "items"),
                       [](const auto& each) { return each.first + ' ' + each.second.spelled(); }),
                ElementsAre("10 pear #fruit #tree", "401 blue lamp #light"));
    EXPECT_TRUE(applyPackTo(shard, pack).outcome.edit.empty());

    Workspace other = fresh();
    applyPackTo(other, packOf("uo", [&](Workspace& workspace) { name(workspace, 10, "only a name"); }));
    EXPECT_EQ(NamesFile::namingsOf(*other.snapshot(), "items")->at("10").name, "only a name");
}

TEST_F(ApplyingPacks, AWearablesPaperdollPicturesMoveInStepWithItsNumber)
{
    const auto wearable = [&](const char* item, Color color) {
        return packOf("uo", [&](Workspace& workspace) {
            draw(workspace, "gumps", 50'900, color);
            draw(workspace, "gumps", 60'900, color);
            setIn(workspace, "item-data", item, {"animation=900", "flags+=wearable"});
        });
    };
    Workspace shard = fresh();
    applyPackTo(shard, wearable("400", crimson));
    EXPECT_THAT(applyPackTo(shard, wearable("401", azure), {.movesTakenIds = true}).clashes, IsEmpty());
    EXPECT_EQ(shownIn(shard, "item-data", "401", "animation"), "901");
    EXPECT_EQ(colorOf(shard, "gumps", 50'901), azure);
    EXPECT_EQ(colorOf(shard, "gumps", 60'901), azure);
    EXPECT_EQ(colorOf(shard, "gumps", 60'900), crimson);
}

TEST_F(ApplyingPacks, AWordThatIsTakenGetsANumberAndItsUsersFollow)
{
    const auto mod = [&](const char* name, const char* list) {
        return packOf("morrowind", [&](Workspace& workspace) {
            setIn(workspace, "armor", "cap", {fmt::format("name={}", name)});
            setIn(workspace, "leveled-items", list, {"entries.0.id=cap", "entries.0.level=3"});
        });
    };
    const Path second = mod("Blue", "blue_list");
    Workspace plugin = fresh("morrowind");
    applyPackTo(plugin, mod("Red", "red_list"));
    EXPECT_THAT(applyPackTo(plugin, second, {.movesTakenIds = true}).clashes, IsEmpty());
    EXPECT_EQ(shownIn(plugin, "armor", "cap", "name"), "Red");
    EXPECT_EQ(shownIn(plugin, "armor", "cap_2", "name"), "Blue");
    EXPECT_EQ(shownIn(plugin, "leveled-items", "blue_list", "entries.0.id"), "cap_2");
    EXPECT_TRUE(applyPackTo(plugin, second, {.movesTakenIds = true}).outcome.edit.empty());
    setIn(plugin, "armor", "cap_2", {"name=Navy"});
    EXPECT_TRUE(applyPackTo(plugin, second, {.movesTakenIds = true}).outcome.edit.empty());
}

TEST_F(ApplyingPacks, TwoPacksPlaceObjectsInOneCellUnderNumbersOfTheirOwn)
{
    const auto room =
        packOf("morrowind", [](Workspace& workspace) { setIn(workspace, "cells", "Attic", {}); });
    const auto furnished = [&](const char* object) {
        Workspace workspace = fresh("morrowind");
        setIn(workspace, "cells", "Attic", {});
        const Side bare = Side::of(workspace);
        setIn(workspace, "cells", "Attic", {fmt::format("references.0.object={}", object)});
        Job job;
        return take(writePack(take(makePack(workspace, bare, job)),
                              m_scratch / fmt::format("{}.rqpack", object), job))
            .front();
    };
    Workspace plugin = fresh("morrowind");
    for (const Path& pack : {room, furnished("chair"), furnished("table"), furnished("chair")}) {
        EXPECT_THAT(applyPackTo(plugin, pack).clashes, IsEmpty());
    }
    EXPECT_EQ(shownIn(plugin, "cells", "Attic", "references.1.object"), "table");
    EXPECT_EQ(shownIn(plugin, "cells", "Attic", "references.2.object"), "none");
    EXPECT_NE(shownIn(plugin, "cells", "Attic", "references.0.number"),
              shownIn(plugin, "cells", "Attic", "references.1.number"));
}

TEST_F(ApplyingPacks, ACellWhosePlaceIsTakenClashesAndDoesNotMove)
{
    const Path pack =
        packOf("morrowind", [](Workspace& workspace) { setIn(workspace, "cells", "3,-2", {"name=Camp"}); });
    Workspace plugin = fresh("morrowind");
    setIn(plugin, "cells", "3,-2", {"name=Tower"});
    EXPECT_EQ(applyPackTo(plugin, pack, {.prefersPack = true, .movesTakenIds = true}).clashes.size(), 1U);
    EXPECT_EQ(shownIn(plugin, "cells", "3,-2", "name"), "Camp");
}

TEST_F(ApplyingPacks, FieldsFlagsRowsAndLayersOfOneEntryMerge)
{
    const Path pack = packOf("uo", [](Workspace& workspace) {
        setIn(workspace, "item-data", "400", {"height=9", "flags+=wall"});
        setIn(workspace, "hues", "1", {"colors.2=100"});
        setIn(workspace, "map0", "5,5", {"z=77"});
    });
    Workspace shard = fresh();
    setIn(shard, "item-data", "400", {"weight=3", "flags+=impassable"});
    setIn(shard, "hues", "1", {"colors.3=200"});
    setIn(shard, "map0", "5,5", {"land=33"});
    setIn(shard, "map0", "6,5", {"z=66"});
    EXPECT_THAT(applyPackTo(shard, pack).clashes, IsEmpty());
    EXPECT_EQ(shownIn(shard, "item-data", "400", "height") + shownIn(shard, "item-data", "400", "weight"),
              "93");
    EXPECT_THAT(shownIn(shard, "item-data", "400", "flags"),
                AllOf(HasSubstr("wall"), HasSubstr("impassable")));
    EXPECT_EQ(shownIn(shard, "hues", "1", "colors.2") + shownIn(shard, "hues", "1", "colors.3"), "100200");
    EXPECT_EQ(shownIn(shard, "map0", "5,5", "z") + shownIn(shard, "map0", "5,5", "land") +
                  shownIn(shard, "map0", "6,5", "z"),
              "773366");
}

TEST_F(ApplyingPacks, AClashShowsBothSidesAndEachIsSettledByItself)
{
    const auto edit = [](Workspace& workspace, int number, Color color) {
        setIn(workspace, "item-data", "400",
              {fmt::format("height={}", number), fmt::format("weight={}", number)});
        setIn(workspace, "map0", "5,5", {fmt::format("z={}", number)});
        draw(workspace, "items", take(workspace.collection("items"))->keys(*workspace.snapshot()).back(),
             color);
    };
    const Path pack = packOf("uo", [&](Workspace& workspace) { edit(workspace, 91, azure); });
    Workspace shard = fresh();
    edit(shard, 92, crimson);
    const AppliedPack kept = applyPackTo(shard, pack);
    ASSERT_EQ(kept.clashes.size(), 4U);
    EXPECT_TRUE(kept.outcome.edit.empty());
    EXPECT_EQ(kept.clashes[0].id, "5,5");
    EXPECT_EQ(kept.clashes[0].clash.claims[0].value + kept.clashes[0].clash.claims[1].value, "9291");

    applyPackTo(shard, pack,
                {.prefersPack = true, .choices = {{"item-data", "400", "weight", sideOfInstall}}});
    EXPECT_EQ(shownIn(shard, "item-data", "400", "height") + shownIn(shard, "item-data", "400", "weight"),
              "9192");
    EXPECT_EQ(shownIn(shard, "map0", "5,5", "z"), "91");
    EXPECT_EQ(applyPackTo(shard, pack).clashes.size(), 1U);
}

TEST_F(ApplyingPacks, AMirroredAndLiftedAnimationArrivesByteForByte)
{
    Workspace edited = fresh("oni");
    const auto& tracks = *edited.collections().front()->as<TrackCollection>();
    editIn(edited, "animations", [&](const Collection& /*animations*/, Draft& draft) {
        tracks.mirror(draft, 0);
        std::vector<TrackSample> samples = take(tracks.track(draft.snapshot(), 0)).samples;
        samples[2].bottom += 1;
        samples[2].top += 1;
        samples[3].forward += 2;
        tracks.setSamples(draft, 0, samples, Coupling::InStep);
    });
    const Path pack = packUnsaved(edited, m_scratch / "lunge.rqpack");
    Workspace other = fresh("oni");
    EXPECT_THAT(applyPackTo(other, pack).clashes, IsEmpty());
    EXPECT_EQ(take(other.collections().front()->as<TrackCollection>()->file(*other.snapshot(), 0)),
              take(tracks.file(*edited.snapshot(), 0)));
    const AppliedPack again = applyPackTo(other, pack);
    EXPECT_THAT(again.clashes, IsEmpty());
    EXPECT_TRUE(again.outcome.edit.empty());
}

TEST_F(ApplyingPacks, WhatAnInstallHasNoFileForIsRefusedOrLeftOut)
{
    const Path pack = packOf("uo", [](Workspace& workspace) {
        setIn(workspace, "item-data", "400", {"height=9"});
        setIn(workspace, "cliloc-deu", "77", {"text=Hallo"});
    });
    Workspace lone = take(openWorkspace(m_scratch.copy(packSample("uo") / "tiledata.mul")));
    EXPECT_THAT(failureOf([&] { applyPackTo(lone, pack); }), HasSubstr("cliloc-deu: there is no file"));
    EXPECT_THAT(applyPackTo(lone, pack, {.allowsPart = true}).outcome.notes,
                ElementsAre(HasSubstr("left out cliloc-deu")));
    EXPECT_EQ(shownIn(lone, "item-data", "400", "height"), "9");
}

} // namespace
} // namespace reliquary::test
