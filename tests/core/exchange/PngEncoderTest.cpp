#include "core/exchange/pictures/PngEncoder.h"

#include "core/exchange/pictures/PictureFiles.h"
#include "core/render/Drawing.h"
#include "tests/core/support/Handmade.h"
#include "tests/core/support/Opened.h"

#include <random>

namespace reliquary::test {
namespace {

// What reads these back is libpng, which checks both kinds of checksum.

Image pattern(Size size)
{
    Image image(size);
    for (Color next = 1; Color& pixel : image.pixels()) {
        pixel = next = next * 1664525 + 1013904223;
    }
    return image;
}

TEST(PngEncoder, WritesEveryChannelAsItIs)
{
    const Image image = pattern({131, 77});
    EXPECT_EQ(decodePictureFile(encodePng(image), ".png"), image);
    EXPECT_THAT(failureOf([] { encodePng({}); }), HasSubstr("without pixels"));
}

TEST(PngEncoder, WritesRepeatsOfEveryLengthAndDistance)
{
    std::seed_seq seeds{3};
    std::mt19937 random(seeds);
    for (int round = 0; round < 200; ++round) {
        const int widest = round % 10 == 0 ? 9000 : 1 + round;
        Image image({1 + static_cast<int>(random() % widest), 1 + static_cast<int>(random() % 40)});
        const std::span<Color> pixels = image.pixels();
        for (std::size_t at = 0; at < pixels.size();) {
            const std::size_t distance = 1 + random() % (1U << random() % 15);
            // Bytes of zero also match those that begin the rows.
            pixels[at++] = random() & (round % 2 == 0 ? 0xFFFFFFFFU : 0x01000001U);
            for (std::size_t count = random() % (1U << random() % 10); count > 0 && at < pixels.size();
                 --count, ++at) {
                pixels[at] = at >= distance ? pixels[at - distance] : transparent;
            }
        }
        ASSERT_EQ(decodePictureFile(encodePng(image), ".png"), image) << round;
    }
}

TEST(PngEncoder, NeedsLittleForRepeatsAndHardlyMoreThanTheBytesForNoise)
{
    const Image clear({1000, 1000});
    EXPECT_EQ(decodePictureFile(encodePng(clear), ".png"), clear);
    // Deflate's best is about a thousand to one.
    EXPECT_LT(encodePng(clear).size(), 5000U);
    EXPECT_LT(encodePng(pattern({500, 500})).size(), 1'005'000U);
}

TEST(PngEncoder, JoinsBandsThatWereCompressedApart)
{
    const Scratch folder;
    const Image whole = pattern({40, 1000});
    Job job;
    writePngInBands(folder / "bands.png", whole.size(), 3, job, [&](Rect band) {
        Image part(band.size());
        copyImage(part, whole, Point() - band.origin());
        return part;
    });
    EXPECT_EQ(readPictureFile(folder / "bands.png"), whole);
    EXPECT_EQ(job.done(), 334U);
}

TEST(PngEncoder, LeavesNoFileWhenCancelled)
{
    const Scratch folder;
    Job job;
    job.cancel();
    EXPECT_THAT(failureOf([&] {
                    writePngInBands(folder / "a.png", {1, 9}, 1, job,
                                    [](Rect band) { return Image(band.size()); });
                }),
                HasSubstr("canceled"));
    EXPECT_TRUE(std::filesystem::is_empty(folder.path()));
}

} // namespace
} // namespace reliquary::test
