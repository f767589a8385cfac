#include "core/exchange/tables/RecordJson.h"

#include "tests/core/support/Opened.h"

namespace reliquary::test {
namespace {

TEST(RecordJson, CountsNestingOnlyOutsideStrings)
{
    const auto nested = [](std::size_t depth) { return std::string(depth, '[') + std::string(depth, ']'); };
    EXPECT_EQ(parseJson('[' + nested(15) + ',' + nested(15) + ']').size(), 2U);
    EXPECT_THAT(failureOf([&] { parseJson(nested(17)); }), HasSubstr("nested more than 16"));
    EXPECT_EQ(parseJson(R"("\")" + nested(17) + '"'), '"' + nested(17));
    EXPECT_THAT(failureOf([&] { parseJson(R"(["\\",)" + nested(16) + ']'); }),
                HasSubstr("nested more than 16"));
}

} // namespace
} // namespace reliquary::test
