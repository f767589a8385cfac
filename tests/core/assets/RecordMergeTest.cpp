#include "core/assets/RecordMerge.h"

#include <gmock/gmock.h>

namespace reliquary::test {
namespace {

class RecordMerging : public testing::Test {
protected:
    /// Each letter is a row, at level 1.
    static Rows letters(std::string_view text)
    {
        Rows rows;
        for (const char letter : text) {
            rows.push_back({std::string(1, letter), 1});
        }
        return rows;
    }

    MergedRecord both(const Record& original, const Record& first, const Record& second,
                      const MergeRules& rules = {}, const ClashChooser& choose = {}) const
    {
        return mergeRecords(fields, {{"", original, {}}, {"A", first, {0}}, {"B", second, {0}}}, rules,
                            choose);
    }

    FieldTable fields{Field::text("model"), Field::integer("value"),
                      Field::flags("flags", namesFrom("silver magic"), Storage::U32, 0),
                      Field::list("rows", {Field::text("id"), Field::integer("count")})};
    Record base{"m", 5, 0, Rows()};
};

TEST_F(RecordMerging, ChangesToDifferentFieldsAndFlagsAllApply)
{
    const MergedRecord merged = both(base, {"m", 7, 1, Rows()}, {"n", 5, 2, Rows()});
    EXPECT_EQ(merged.values, (Record{"n", 7, 3, Rows()}));
    EXPECT_TRUE(merged.clashes.empty());
    EXPECT_THAT(merged.differing, testing::ElementsAre("model", "value", "flags"));
    EXPECT_THAT(merged.lost, testing::ElementsAre("value", "flags"));
}

TEST_F(RecordMerging, AClashNamesTheFieldAndBothValues)
{
    const Record first{"m", 7, 0, Rows()};
    const Record second{"m", 9, 0, Rows()};
    const MergedRecord merged = both(base, first, second);
    ASSERT_EQ(merged.clashes.size(), 1U);
    const Clash& clash = merged.clashes[0];
    EXPECT_EQ(clash.field, "value");
    EXPECT_EQ(clash.original, "5");
    EXPECT_THAT(clash.claims,
                testing::ElementsAre(testing::FieldsAre("A", "7"), testing::FieldsAre("B", "9")));
    EXPECT_EQ(merged.values, second);
    EXPECT_EQ(both(base, first, second, {}, [](const Clash&) { return 0U; }).values, first);
    EXPECT_TRUE(both(base, first, first).clashes.empty());
}

TEST_F(RecordMerging, ASideThatSawAChangeMayUndoOrSettleIt)
{
    const Record first{"m", 7, 0, Rows()};
    const Record second{"m", 9, 0, Rows()};
    const MergedRecord undone = mergeRecords(fields, {{"", base}, {"A", first, {0}}, {"B", base, {0, 1}}});
    EXPECT_EQ(undone.values, base);
    EXPECT_TRUE(undone.lost.empty());
    EXPECT_TRUE(
        mergeRecords(fields, {{"", base}, {"A", first, {0}}, {"B", second, {0}}, {"C", second, {0, 1, 2}}})
            .clashes.empty());
}

TEST_F(RecordMerging, TalliedRowsAddUpAndRemovalsHold)
{
    const MergeRules rules{.talliedLists = {"rows"}};
    EXPECT_EQ(
        both({"", 0, 0, letters("abc")}, {"", 25, 0, letters("acccd")}, {"", 0, 0, letters("abccde")}, rules)
            .values,
        (Record{"", 25, 0, letters("acccde")}));
    const MergedRecord shuffled =
        both({"", 0, 0, letters("a")}, {"", 0, 0, letters("ab")}, {"", 0, 0, letters("Ba")}, rules);
    EXPECT_EQ(shuffled.values[3], letters("Ba"));
    EXPECT_TRUE(shuffled.lost.empty());
}

TEST_F(RecordMerging, KeyedRowsMergeByThemselvesAndOtherListsWhole)
{
    const Record original{"", 0, 0, Rows{{"gold", 5}, {"axe", 1}, {"cap", 1}}};
    const Record first{"", 0, 0, Rows{{"GOLD", 8}, {"cap", 2}, {"bow", 1}}};
    const Record second{"", 0, 0, Rows{{"gold", 5}, {"axe", 1}, {"cap", 3}, {"pin", 1}}};
    const MergedRecord keyed = both(original, first, second, {.keyedLists = {{"rows", 0}}});
    EXPECT_EQ(keyed.values[3].rows(), (Rows{{"GOLD", 8}, {"cap", 3}, {"pin", 1}, {"bow", 1}}));
    EXPECT_THAT(keyed.clashes, testing::ElementsAre(testing::Field(&Clash::field, "rows.cap")));
    EXPECT_THAT(both(original, first, second).clashes,
                testing::ElementsAre(testing::Field(&Clash::field, "rows")));
}

TEST_F(RecordMerging, TiedFieldsComeFromOneSideAndCaseMayBeNoChange)
{
    const MergeRules rules{.ties = {{"value", "flags.silver"}}, .caseBlind = {"model"}};
    const MergedRecord merged = both(base, {"n", 5, 3, Rows()}, {"M", 9, 0, Rows()}, rules);
    EXPECT_EQ(merged.values, (Record{"n", 9, 2, Rows()}));
    EXPECT_EQ(merged.clashes.size(), 1U);
}

} // namespace
} // namespace reliquary::test
