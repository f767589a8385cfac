#include "core/render/GridOverlays.h"

#include <gmock/gmock.h>

namespace reliquary::test {
namespace {

using testing::UnorderedElementsAre;

Grid withBlock(Size size, Rect block, std::uint8_t value)
{
    Grid grid(size, 0);
    for (int y = block.y; y < block.bottom(); ++y) {
        std::ranges::fill(grid.row(y).subspan(block.x, block.width), value);
    }
    return grid;
}

TEST(GridOverlays, BordersRunAlongTheSidesOfCells)
{
    const Grid corner = withBlock({5, 4}, {2, 1, 3, 3}, 1);
    const GridEdge top{{2, 1}, {5, 1}};
    const GridEdge left{{2, 1}, {2, 4}};
    std::array<Color, 15> pixels{};
    drawBorders(pixels, corner, {{1, 0, 2, 2}, {10, 12, 14}, {7, 8, 9}}, 1, 1);
    EXPECT_EQ(pixels, (std::array<Color, 15>{0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 0, 0, 1, 0, 0}));
    EXPECT_THAT(outlineOf(corner),
                UnorderedElementsAre(top, left, GridEdge{{2, 4}, {5, 4}}, GridEdge{{5, 1}, {5, 4}}));
}

TEST(GridOverlays, TheHeartOfARingLiesOnTheRing)
{
    const Grid ring = withBlock({15, 15}, {5, 5, 5, 5}, 1);
    const auto hearts = heartsOf(ring);
    EXPECT_EQ(hearts.at(1), (Point{7, 7}));
    EXPECT_EQ(ring.at(hearts.at(0)), 0);
}

TEST(GridOverlays, AHillIsLitFromTheNorthWest)
{
    const Image shade =
        hillShade(withBlock({9, 9}, {3, 3, 3, 3}, 20), withBlock({9, 9}, {0, 0, 3, 9}, 1), {0, 0, 9, 9});
    EXPECT_EQ(alphaOf(shade.at(2, 3)), 0) << "the sea beside it";
    EXPECT_EQ(alphaOf(shade.at(4, 4)), 0);
    EXPECT_EQ(redOf(shade.at(3, 3)), 255);
    EXPECT_EQ(redOf(shade.at(5, 5)), 0);
    EXPECT_GT(alphaOf(shade.at(5, 5)), 100);
}

} // namespace
} // namespace reliquary::test
