#include "tests/core/operations/packs/PackSupport.h"

namespace reliquary::test {
namespace {

struct RealPair {
    const char* name;
    const char* from;
    const char* to;
    /// Those in which nothing may differ afterwards.
    Texts collections;

    friend std::ostream& operator<<(std::ostream& stream, const RealPair& pair)
    {
        return stream << pair.name;
    }
};

class RealPacks : public testing::TestWithParam<RealPair> {};

TEST_P(RealPacks, ThePackOfOneFileAgainstAnotherMakesThatOneOfItAndThenChangesNothing)
{
    REQUIRE_CORPUS();
    const Scratch here;
    const Scratch there;
    const Path path = here.copy(corpus(GetParam().from));
    Workspace ours = take(openWorkspace(path));
    const Workspace theirs = take(openWorkspace(there.copy(corpus(GetParam().to))));
    Job job;
    take(writePack(take(makePack(theirs, Side::of(ours), job)), there / "pack.rqpack", job));
    EXPECT_THAT(applyPackTo(ours, there / "pack.rqpack").clashes, IsEmpty());
    take(ours.save());

    Workspace saved = take(openWorkspace(path));
    for (const std::string& collection : GetParam().collections) {
        EXPECT_THAT(leftAfterPack(saved, theirs, collection), IsEmpty());
    }
    const AppliedPack again = applyPackTo(saved, there / "pack.rqpack", {.movesTakenIds = true});
    EXPECT_THAT(again.clashes, IsEmpty());
    EXPECT_TRUE(again.outcome.edit.empty());
}

INSTANTIATE_TEST_SUITE_P(
    Corpus, RealPacks,
    testing::Values(RealPair{"WaterOfNewCells",
                             "morrowind/nod-armor-sets/Complete dreugh armor.ESP",
                             "morrowind/nod-armor-sets/Concept Art Daedric Helms.ESP",
                             {"cells", "armor"}},
                    RealPair{"NumbersOfReferences",
                             "morrowind/rfuzzo/Ashlander Crafting.ESP",
                             "morrowind/rfuzzo/Yurt Crafting.ESP",
                             {"cells", "scripts"}},
                    RealPair{"EffectsAndSkills",
                             "morrowind/wareya/crescent_crash_workaround.omwaddon",
                             "morrowind/all-types/all_types.esp",
                             {"magic-effects", "skills", "cells", "responses"}},
                    RealPair{"BareDeletions",
                             "morrowind/merge-to-master/remove_deleted_fields/Master.esm",
                             "morrowind/merge-to-master/remove_deleted_fields/Plugin.esp",
                             {"misc-items", "creatures", "races", "cells"}},
                    RealPair{"RecordsWithoutIds",
                             "morrowind/merge-to-master/remove_deleted_fields/Base.esm",
                             "morrowind/merge-to-master/remove_deleted_fields/Expect.esm",
                             {"start-scripts", "cells"}},
                    RealPair{"Hues", "uo/nagash/Hues.mul", "uo/t2a/hues.mul", {"hues"}}),
    testing::PrintToStringParamName());

TEST(RealPackNotes, WhatCannotTravelIsNamedOnceForItsKind)
{
    REQUIRE_CORPUS();
    const auto leftOut = [](const char* from, const char* to) {
        Job job;
        const Workspace original = take(openWorkspace(corpus(from)));
        return take(makePack(take(openWorkspace(corpus(to))), Side::of(original), job)).leftOut;
    };
    EXPECT_THAT(leftOut("morrowind/all-types/all_types.esp", "morrowind/allimuu/Better Enchantments.esp"),
                testing::Contains("landscapes: only one side has its file"));
    EXPECT_THAT(failureOf([&] { leftOut("oni/tctfagent-built/older-cf6f540b", "oni/tctfagent-built/oni"); }),
                AllOf(HasSubstr("and 12 more: no entry can be added"), HasSubstr("another pose")));
}

} // namespace
} // namespace reliquary::test
