#include "core/collections/Outlined.h"
#include "core/operations/query/Selecting.h"
#include "tests/core/games/morrowind/ModdedGame.h"

namespace reliquary::test {
namespace {

/// The helm is in two leveled lists, one of which has it twice.
class MorrowindCounts : public ModdedGame {
protected:
    MorrowindCounts()
    {
        const Bytes level = subrecord("INTV", hex("0100"));
        install("Lists.esp", plugin({pluginRecord("LEVI", {word("NAME", "one"), word("INAM", "HELM"), level}),
                                     pluginRecord("LEVI", {word("NAME", "two"), word("INAM", "helm"), level,
                                                           word("INAM", "Helm"), level})}));
    }
};

TEST_F(MorrowindCounts, UsesAreLeftOutOnlyOfOutlines)
{
    const Opened armor(data(), "armor");
    const Collection& records = armor.collection();
    EXPECT_EQ(armor.show("helm", "uses"), "2");
    EXPECT_EQ(
        take(outlineOf(armor.snapshot(), records, armor.key("helm")))[records.indexOf("uses")].integer(), 0);
    EXPECT_EQ(take(keysWhere(armor.snapshot(), records, "USES = 0")), std::vector{armor.key("boots")});
}

TEST_F(MorrowindCounts, AFormulaReadsUsesAndCannotSetThem)
{
    Opened armor(data(), "armor");
    armor.set("helm", {{"value", "uses * 100"}});
    EXPECT_EQ(armor.show("helm", "value"), "200");
    for (const char* wanted : {"0", "5"}) {
        EXPECT_THAT(failureOf([&] { armor.set("helm", {{"uses", wanted}}); }),
                    testing::HasSubstr("cannot be set"));
    }
}

TEST_F(MorrowindCounts, ACollectionCountsEachListedIdOnce)
{
    const auto countAt = [](const Path& path) {
        const Opened armor(path, "armor");
        return armor.collection().count(armor.snapshot());
    };
    EXPECT_EQ(countAt(data()), 2U);
    install("Base.esm", plugin({helmet("helm", "Helm", 1), ignored(helmet("boots", "Boots", 1))}), -9);
    EXPECT_EQ(countAt(data()), 1U);
    EXPECT_EQ(countAt(data("Base.esm")), 2U);
    install("More.esp", plugin({helmet("helm", "Helm", 2), helmet("hood", "Hood", 1)}));
    EXPECT_EQ(countAt(data()), 2U);
}

} // namespace
} // namespace reliquary::test
