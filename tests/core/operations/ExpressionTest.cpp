#include "core/operations/query/Expression.h"

#include "core/operations/query/Selecting.h"
#include "core/operations/records/CellBlocks.h"
#include "tests/core/support/Handmade.h"
#include "tests/core/support/Opened.h"

namespace reliquary::test {
namespace {

double computed(const std::string& formula)
{
    const FieldTable fields{Field::real("x")};
    Record record = defaultRecord(fields);
    compileAssignments(fields, {{"x", formula}})(record);
    return record[0].number();
}

class Expressions : public testing::Test {
protected:
    Texts where(std::string_view condition) const
    {
        Texts ids;
        for (const Key key : take(keysWhere(armor.snapshot(), armor.collection(), condition))) {
            ids.push_back(armor.collection().idOf(armor.snapshot(), key));
        }
        return ids;
    }

    std::vector<std::size_t> columns(const Texts& names) const
    {
        std::vector<std::size_t> indices;
        for (const std::string& name : names) {
            indices.push_back(requireField(armor.collection().fields(), name));
        }
        return indices;
    }

    void paste(const Texts& names, const std::string& text)
    {
        const PasteTarget target{armor.keys(), columns(names), armor.keys(), columns(names)};
        armor.apply(pasteCellBlock(armor.snapshot(), armor.collection(), target, text));
    }

    Scratch folder;
    Opened armor{
        folder.write("a.esp", plugin({helmet("iron_helm", "Iron Helm", 10), helmet("fur_helm", "=Fur", 5)})),
        "armor"};
};

TEST_F(Expressions, ConditionsCompareNumbersNamesAndText)
{
    EXPECT_THAT(where("type = helmet and armor_rating > 5"), ElementsAre("iron_helm"));
    EXPECT_THAT(where("type != Helmet or ID = FUR_HELM"), ElementsAre("fur_helm"));
    EXPECT_THAT(where("name contains 'n h'"), ElementsAre("iron_helm"));
    EXPECT_THAT(where("not deleted and parts = 1 and weight = 2.5"), ElementsAre("iron_helm", "fur_helm"));
    EXPECT_THAT(where("(armor_rating + 5) / weight <= 4"), ElementsAre("fur_helm"));
    EXPECT_THAT(where("weight_class = heavy"), IsEmpty());
}

TEST_F(Expressions, AndBindsTighterThanOrAndTimesThanPlus)
{
    EXPECT_THAT(where("armor_rating = 10 or armor_rating = 5 and weight > 9"), ElementsAre("iron_helm"));
    EXPECT_EQ(computed("2 + 3 * 4 - -1 - 8 / 2 / 2"), 13);
    EXPECT_EQ(computed("max(min(7, 0x10), round(2.46, 1)) + floor(1.9) + ceil(.1) + abs(-2)"), 11);
}

TEST_F(Expressions, ANumberIsNoCondition)
{
    for (const char* condition :
         {"armor_rating = 2 or 3", "2", "weight", "not weight", "weight > 1 and (2 + 2)", "1 or deleted"}) {
        EXPECT_THAT(failureOf([&] { where(condition); }), HasSubstr("a number alone is no condition"))
            << condition;
    }
    EXPECT_EQ(computed("10 * (2 > 1)"), 10);
}

TEST_F(Expressions, DecimalsBehaveAsOnPaper)
{
    EXPECT_EQ(computed("ceil(100 * 1.1)"), 110);
    EXPECT_EQ(computed("floor(100 * 1.15)"), 115);
    EXPECT_EQ(computed("round(50 * 1.15)"), 58);
    EXPECT_EQ(computed("round(-50 * 1.15)"), -58);
    EXPECT_EQ(computed("round(1.005, 2)"), 1.01);
    EXPECT_EQ(computed("round(1250, -2)"), 1300);
    EXPECT_EQ(computed("floor(1 / 49 * 49)"), 1);
    EXPECT_EQ(computed("floor((1000000.1 - 1000000) * 10)"), 1);
    EXPECT_EQ(computed("0.1 + 0.2 - 0.3"), 0);
    EXPECT_EQ(computed("ceil(110.000000001)"), 111);
    EXPECT_THAT(failureOf([] { computed("1 / (0.1 + 0.2 - 0.3)"); }), HasSubstr("out of range"));
    EXPECT_THAT(where("armor_rating * 10 * 1.15 >= 115"), ElementsAre("iron_helm"));
    EXPECT_THAT(where("armor_rating * 10 * 1.1 = 110"), ElementsAre("iron_helm"));
}

TEST_F(Expressions, PercentagesAgreeWithWholeNumberArithmetic)
{
    for (int percent = 1; percent < 200; percent += 7) {
        for (int value = 10; value <= 300; value += 10) {
            const std::string product = fmt::format("({} * {}.{:02})", value, percent / 100, percent % 100);
            const std::array wanted{value * percent / 100, (value * percent + 99) / 100,
                                    (value * percent + 50) / 100};
            EXPECT_THAT((std::array{computed("floor" + product), computed("ceil" + product),
                                    computed("round" + product)}),
                        testing::ElementsAreArray(wanted))
                << product;
        }
    }
}

TEST_F(Expressions, FlagsAndNumbersAreAddedToAndTakenFrom)
{
    const FieldTable fields{Field::flags("flags", namesFrom("wall wet door"), Storage::U8, 0),
                            Field::integer("count"), Field::text("name")};
    const auto changed = [&](const Texts& spelled) {
        std::vector<Assignment> assignments;
        std::ranges::transform(spelled, std::back_inserter(assignments), Assignment::parse);
        Record record{std::int64_t{0b110}, std::int64_t{10}, std::string()};
        compileAssignments(fields, assignments)(record);
        return std::pair(record[0].integer(), record[1].integer());
    };
    EXPECT_THAT(changed({"flags+=wall", "flags-=Door", "count-=3"}), testing::Pair(0b011, 7));
    EXPECT_THAT(changed({"flags += wet", "flags-=wall", "count+=count / 2"}), testing::Pair(0b110, 15));
    EXPECT_THAT(failureOf([&] { changed({"flags+=roof"}); }), HasSubstr("is not a flag"));
    EXPECT_THAT(failureOf([&] { changed({"name+=s"}); }), HasSubstr("neither flags nor a number"));
}

TEST_F(Expressions, MistakesAreNamed)
{
    EXPECT_THAT(failureOf([&] { where("type = hat"); }),
                AllOf(HasSubstr("\"hat\" is not one of"), HasSubstr("cuirass")));
    EXPECT_THAT(failureOf([&] { where("wieght > 1"); }), HasSubstr("no field \"wieght\""));
    EXPECT_THAT(failureOf([&] { where("weight >"); }), HasSubstr("ends too soon"));
    EXPECT_THAT(failureOf([&] { where("(weight > 1"); }), HasSubstr("\")\" is missing"));
    EXPECT_THAT(failureOf([&] { where("name = Iron Helm"); }), HasSubstr("needs quotes"));
    EXPECT_THAT(failureOf([&] { where(std::string(100'000, '(')); }), HasSubstr("more than 400 parts"));
}

TEST_F(Expressions, FormulasRoundAsOnPaperAndNeverWrap)
{
    const Outcome outcome =
        take(setFields(armor.snapshot(), armor.collection(), armor.keys(),
                       {{"armor_rating", "armor_rating * 1.15"}, {"weight", "weight + 0.6"}}));
    armor.apply(outcome);
    EXPECT_EQ(armor.show("iron_helm", "armor_rating weight rating_per_weight"), "12|3.1|3.87");
    EXPECT_EQ(armor.show("fur_helm", "armor_rating"), "6");
    EXPECT_THAT(outcome.changes.at(0).fields,
                testing::Contains(FieldChange{"weight_class", "light", "medium", true}));
    EXPECT_THAT(failureOf([&] { armor.set("fur_helm", {{"value", "value - 1201"}}); }),
                HasSubstr("-1 is out of range"));
    EXPECT_THAT(failureOf([&] { armor.set("fur_helm", {{"value", "value / 0"}}); }),
                HasSubstr("out of range"));
}

TEST_F(Expressions, CellBlocksGoOutGuardedAndComeBack)
{
    const Record fur = take(armor.collection().record(armor.snapshot(), armor.key("fur_helm")));
    EXPECT_EQ(formatCellBlock(armor.collection().fields(), {&fur}, columns({"name", "weight"})),
              "'=Fur\t2.5\r\n");

    paste({"name", "weight_class", "weight"}, "'=Fur\theavy\t1,5\nCap\t\t4\n");
    EXPECT_EQ(armor.show("iron_helm", "name weight_class weight"), "=Fur|light|1.5");
    EXPECT_EQ(armor.show("fur_helm", "name weight"), "Cap|4");
    paste({"value", "health"}, "7\r\n");
    EXPECT_EQ(armor.show("fur_helm", "value health"), "7|7");
    EXPECT_THAT(failureOf([&] { paste({"value"}, "1\n2\n3\n"); }), HasSubstr("room for 2 by 1"));
    EXPECT_THAT(failureOf([&] { paste({"value"}, "1\nmuch\n"); }), HasSubstr("armor fur_helm, value"));
    EXPECT_EQ(armor.show("iron_helm", "value"), "7");
}

TEST_F(Expressions, ABlockFollowsASelectionWithGapsOrIsRefused)
{
    const PasteTarget target{armor.keys(),
                             columns({"value", "health", "enchant_points"}),
                             {armor.key("iron_helm")},
                             columns({"value", "enchant_points"})};
    armor.apply(pasteCellBlock(armor.snapshot(), armor.collection(), target, "1\t2\n"));
    EXPECT_EQ(armor.show("iron_helm", "value health enchant_points"), "1|300|2");
    EXPECT_THAT(
        failureOf([&] { take(pasteCellBlock(armor.snapshot(), armor.collection(), target, "1\t2\t3\n")); }),
        HasSubstr("has gaps"));
}

} // namespace
} // namespace reliquary::test
