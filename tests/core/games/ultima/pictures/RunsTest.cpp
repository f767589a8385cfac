#include "core/bytes/Writer.h"
#include "core/games/ultima/pictures/ColorLanes.h"
#include "core/games/ultima/pictures/PictureCodecs.h"
#include "tests/core/support/Handmade.h"
#include "tests/core/support/Opened.h"

#include <numeric>
#include <random>

// The codecs work on many pixels at once, and past the ends of runs.
namespace reliquary::test {
namespace {

namespace lanes = ultima::lanes;

TEST(UltimaLanes, WidenEveryColorAsThePlainFormDoes)
{
    std::array<std::uint16_t, lanes::count> colors{};
    for (std::size_t first = 0; first <= 0xFFFF; first += lanes::count) {
        std::iota(colors.begin(), colors.end(), static_cast<std::uint16_t>(first));
        std::array<Color, lanes::count> quick{};
        std::array<Color, lanes::count> plain{};
        lanes::widen(reinterpret_cast<const std::uint8_t*>(colors.data()), quick.data());
        lanes::plain::widen(reinterpret_cast<const std::uint8_t*>(colors.data()), plain.data());
        ASSERT_EQ(quick, plain);
    }
}

TEST(UltimaLanes, NarrowAndCompareAsThePlainFormsDo)
{
    std::seed_seq seeds{7};
    std::mt19937 random(seeds);
    // Any color, clear ones, dark ones, and those at the edge of being clear.
    for (const Color kept : {0xFFFFFFFFU, 0x7FFFFFFFU, 0xFF0F0F0FU, 0x80FFFFFFU, 0x8000FF00U}) {
        for (int round = 0; round < 200; ++round) {
            std::array<Color, lanes::stretch> pixels{};
            std::ranges::generate(pixels, [&] { return static_cast<Color>(random()) & kept; });
            std::array<std::uint16_t, lanes::stretch> quick{};
            std::array<std::uint16_t, lanes::stretch> plain{};
            lanes::narrowKeyed(pixels.data(), quick.data());
            lanes::plain::narrowKeyed(pixels.data(), plain.data());
            ASSERT_EQ(quick, plain);
            ASSERT_EQ(lanes::differences(plain.data(), &plain[1]),
                      lanes::plain::differences(plain.data(), &plain[1]));
        }
    }
}

TEST(UltimaRuns, BeginAndEndAnywhereInARow)
{
    constexpr int width = 131;
    for (int start = 1; start < width; ++start) {
        for (int end = start + 1; end < width; ++end) {
            Image image({width, 2});
            std::ranges::fill(image.row(0).subspan(start, end - start), red);
            const int count = end - start;

            const Entry gump{
                longs({2, 5, start << 16, count << 16 | 0x7C00, (width - end) << 16, width << 16}),
                width << 16 | 2};
            ASSERT_EQ(ultima::encodeGump(image), gump) << start << " to " << end;
            ASSERT_EQ(ultima::decodeGump(gump), image) << start << " to " << end;

            const int words = 4 + count + count % 2;
            const Entry item{
                joined({longs({2 * words + 4, 2 << 16 | width, words << 16, count << 16 | start}),
                        repeated(hex("007c"), count), Bytes(8 + 2 * (count % 2))})};
            ASSERT_EQ(ultima::encodeItem(image), item) << start << " to " << end;
            ASSERT_EQ(ultima::decodeItem(item), image) << start << " to " << end;
        }
    }
}

TEST(UltimaRuns, OneThatIsCutOffNamesItsByte)
{
    EXPECT_THAT(failureOf([] { ultima::decodeGump({hex("01000000 007c 0100 007c"), 2 << 16 | 1}); }),
                HasSubstr("byte 10: the data ends too soon"));
    EXPECT_THAT(failureOf([] { ultima::decodeItem({hex("00000000 0200 0100 0000 0000 0200 007c")}); }),
                HasSubstr("byte 14: the data ends too soon"));
}

} // namespace
} // namespace reliquary::test
