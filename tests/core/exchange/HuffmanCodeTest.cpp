#include "core/exchange/pictures/HuffmanCode.h"

#include "core/bytes/Lists.h"
#include "tests/core/support/Opened.h"

namespace reliquary::test {
namespace {

std::string spelledCode(const CodeBits& bits)
{
    std::string digits;
    for (std::uint32_t bit = 0; bit < bits.count; ++bit) {
        digits += (bits.value >> bit & 1U) != 0 ? '1' : '0';
    }
    return digits;
}

TEST(HuffmanCode, IsCanonical)
{
    // The lengths and the codes of the example in section 3.2.2 of RFC 1951.
    const std::vector<std::uint32_t> counts{20, 20, 20, 20, 20, 41, 10, 10};
    EXPECT_THAT(mapped(huffmanCode(counts, 15), spelledCode),
                ElementsAre("010", "011", "100", "101", "110", "00", "1110", "1111"));
}

TEST(HuffmanCode, HasTwoSymbolsAtLeast)
{
    EXPECT_THAT(mapped(huffmanCode(std::vector<std::uint32_t>{0, 0, 9}, 15), spelledCode),
                ElementsAre("0", "", "1"));
    EXPECT_THAT(mapped(huffmanCode(std::vector<std::uint32_t>{0, 0, 0}, 15), spelledCode),
                ElementsAre("0", "1", ""));
}

TEST(HuffmanCode, StaysWholeWithinItsLimit)
{
    // Without a limit, each of these would get one bit more than the next.
    std::vector<std::uint32_t> counts(19);
    for (unsigned power = 0; power < counts.size(); ++power) {
        counts[power] = 1U << power;
    }
    for (const unsigned longest : {7U, 15U}) {
        std::uint32_t taken = 0;
        for (const CodeBits& bits : huffmanCode(counts, longest)) {
            ASSERT_LE(bits.count, longest);
            taken += 1U << (longest - bits.count);
        }
        EXPECT_EQ(taken, 1U << longest);
    }
}

} // namespace
} // namespace reliquary::test
