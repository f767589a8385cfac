#include "core/operations/world/WorldGesture.h"
#include "core/render/Isometric.h"
#include "tests/core/support/Handmade.h"
#include "tests/core/support/Opened.h"

#include <set>

namespace reliquary::test {
namespace {

/// The handmade facet, 16 x 24 cells that are each as high as their y, with a few kinds of item.
class OnTheGround : public testing::Test {
protected:
    static constexpr int wall = 3;
    static constexpr int table = 4;
    static constexpr int tree = 5;
    static constexpr int water = 6;

    static Opened furnished(const Scratch& folder)
    {
        writeUltima(folder);
        Opened data(folder.path(), "item-data");
        data.set("3", {{"flags", "wall"}, {"height", "20"}});
        data.set("4", {{"flags", "surface"}, {"height", "6"}});
        data.set("6", {{"flags", "wet"}});
        data.save();
        return {folder.path(), "map0"};
    }

    void put(const Placements& objects) { map.apply(placeObjects(map.snapshot(), world, objects)); }
    std::string at(std::string_view cell) const { return map.show(cell, "z statics"); }
    /// Three walls in a row from north to south, built on level ground, and a tree beside them.
    Clipping hut() const
    {
        return clipStamp(*world.traits(map.snapshot()),
                         {{wall, {0, 0}}, {wall, {0, 1}}, {wall, {0, 2}}, {tree, {6, 2}}});
    }

    Scratch folder;
    Opened map = furnished(folder);
    const WorldCollection& world = map.as<WorldCollection>();
};

TEST_F(OnTheGround, AStrokesOutlineHasOnlyTheSidesThatFaceOutward)
{
    const auto middleOf = [](Point cell) {
        return isometric::topCorner(cell, cell.y) + Point{0, isometric::halfTile};
    };
    const WorldGesture stroke{.effect = WorldEffect::paint,
                              .view = WorldView::Isometric,
                              .path = {middleOf({4, 10}), middleOf({6, 10}), middleOf({6, 12})}};
    std::size_t sides = 0;
    for (const std::vector<Point>& line : previewGesture(map.snapshot(), world, stroke).outlines) {
        sides += line.size() - 1;
    }
    // Five cells in an L have twenty sides, of which four pairs touch.
    EXPECT_EQ(sides, 12);
}

TEST_F(OnTheGround, RaisedLandCarriesATreeButNotWater)
{
    put({{tree, {3, 10}, 10}, {water, {4, 10}, 12}, {tree, {12, 10}, 10}});
    map.apply(sculpt(map.snapshot(), world, rectangleCells({2, 9, 5, 5}), Sculpting::Raise, 7));
    EXPECT_EQ(at("3,10"), "17|5 17 0");
    EXPECT_EQ(at("4,10"), "17|6 12 0");
    EXPECT_EQ(at("12,10"), "10|5 10 0");
    map.apply(
        sculpt(map.snapshot(), world, rectangleCells({2, 9, 5, 5}), Sculpting::Raise, -2, Carrying::Nothing));
    EXPECT_EQ(at("3,10"), "15|5 17 0");
}

TEST_F(OnTheGround, ABuildingRisesAsOneWithTheLandBeneathIt)
{
    put({{wall, {3, 10}, 12}, {wall, {4, 11}, 12}, {tree, {4, 11}, 32}});
    map.apply(sculpt(map.snapshot(), world, {{3, 10, 1}}, Sculpting::Raise, 5));
    EXPECT_EQ(at("3,10"), "15|3 17 0");
    EXPECT_EQ(at("4,11"), "16|3 17 0; 5 37 0");
    EXPECT_EQ(at("5,12"), "17|");
    EXPECT_EQ(at("6,12"), "12|");
}

TEST_F(OnTheGround, SmoothingBringsATreeDownWithItsHillock)
{
    map.apply(sculpt(map.snapshot(), world, rectangleCells({3, 10, 2, 2}), Sculpting::Raise, 18));
    put({{tree, {3, 10}, 28}});
    map.apply(sculpt(map.snapshot(), world, rectangleCells({3, 10, 2, 2}), Sculpting::Smooth, 0));
    EXPECT_EQ(at("3,10"), "18|5 18 0");
}

TEST_F(OnTheGround, AStampFollowsTheGroundAndNoWallSinksIn)
{
    const Outcome stamped = take(stampObjects(map.snapshot(), world, hut(), {{3, 10}}));
    map.apply(stamped);
    EXPECT_EQ(at("3,10"), "10|3 13 0");
    EXPECT_EQ(at("3,12"), "12|3 13 0");
    EXPECT_EQ(at("9,12"), "12|5 12 0");
    EXPECT_THAT(stamped.changes.at(0).summary, HasSubstr("1 building stands on uneven ground"));
    EXPECT_TRUE(take(stampObjects(map.snapshot(), world, hut(), {{3, 10}})).edit.empty());
}

TEST_F(OnTheGround, LevelingFitsTheLandToTheBuildingAsTheGhostShows)
{
    const Landing landing{{3, 10}, 0, Footing::Level};
    const Placements ghost = landedObjects(map.snapshot(), world, hut(), landing);
    map.apply(stampObjects(map.snapshot(), world, hut(), landing));
    EXPECT_EQ(at("3,10"), "12|3 12 0");
    EXPECT_EQ(at("4,13"), "12|");
    EXPECT_EQ(at("3,9"), "10|");
    EXPECT_EQ(at("3,6"), "6|");
    EXPECT_THAT(objectsIn(map.snapshot(), world, {{0, 8, 16, 8}}), testing::UnorderedElementsAreArray(ghost));
}

TEST_F(OnTheGround, PastedLandMeetsTheGroundAtItsBorder)
{
    map.apply(sculpt(map.snapshot(), world, {{2, 2, 1}}, Sculpting::Raise, 30));
    map.apply(pastePiece(map.snapshot(), world, clipArea(map.snapshot(), world, {.cells = {1, 1, 3, 3}}, {}),
                         {{0, 15}}));
    EXPECT_EQ(at("1,16") + at("2,17"), "16|47|");
}

TEST_F(OnTheGround, AStampHasTheDoorsThatAServerSuppliesButNoMarker)
{
    const Clipping stamp = clipStamp(*world.traits(map.snapshot()),
                                     {{.item = 1, .isVisible = false}, {.item = wall, .isVisible = false}});
    EXPECT_THAT(stamp.piece.objects, ElementsAre(Placement{wall}));
}

TEST_F(OnTheGround, PlaceFindsTheTableUnderTheCursorAndNeverRepeats)
{
    put({{table, {3, 10}, 30}});
    const WorldGesture click{.effect = WorldEffect::place,
                             .view = WorldView::Isometric,
                             .path = {isometric::topCorner({3, 10}, 36) + Point{0, isometric::halfTile}},
                             .item = tree};
    map.apply(applyGesture(map.snapshot(), world, click));
    EXPECT_EQ(at("3,10"), "10|4 30 0; 5 36 0");
    EXPECT_TRUE(take(applyGesture(map.snapshot(), world, click)).edit.empty());
}

TEST_F(OnTheGround, ScatterKeepsToWeightsAndOffWaterAndRoads)
{
    Opened data(folder.path(), "land-data");
    data.set("8", {{"name", "Cobblestones"}});
    data.set("9", {{"flags", "wet"}});
    data.save();
    Opened park(folder.path(), "map0");
    park.paint({0, 0, 16, 24}, 7);
    park.paint({0, 4, 16, 1}, 8);
    park.paint({0, 5, 16, 1}, 9);
    const auto planted = [&](double density) {
        return scatteredObjects(park.snapshot(), park.as<WorldCollection>(), rectangleCells({0, 0, 16, 24}),
                                {{{tree, 3}, {table, 1}}, density});
    };
    const Placements all = planted(1);
    // One cell holds statics already.
    EXPECT_EQ(all.size(), 16U * 22 - 1);
    EXPECT_TRUE(std::ranges::all_of(
        all, [](const Placement& each) { return each.z == each.cell.y && each.z != 4 && each.z != 5; }));
    EXPECT_NEAR(static_cast<double>(std::ranges::count(all, tree, &Placement::item)), 263, 30);
    EXPECT_NEAR(static_cast<double>(planted(0.25).size()), 88, 30);
}

/// How far an object is above the lowest and the highest corner of its cell.
std::pair<int, int> clearancesOf(const Placement& object, const Piece& land)
{
    const auto z = [&](int east, int south) { return land.groundAt(object.cell + Point{east, south}).z; };
    const auto [low, high] = std::minmax({z(0, 0), z(1, 0), z(0, 1), z(1, 1)});
    return {object.z - low, object.z - high};
}

TEST(GroundCorpus, ATownMovedOntoASlopeHasNothingBuriedOrFloating)
{
    REQUIRE_CORPUS();
    const Scratch folder;
    for (const char* name :
         {"uo/uodemo/map0.mul", "uo/uodemo/staidx0.mul", "uo/uodemo/statics0.mul", "uo/t2a/tiledata.mul"}) {
        folder.copy(corpus(name));
    }
    Opened map(folder.path(), "map0");
    const auto& world = map.as<WorldCollection>();
    const Rect town{296, 184, 64, 64};
    const Rect hill{16, 16, 80, 80};
    map.apply(removeObjects(map.snapshot(), world, {hill}));
    for (int row = 0; row < hill.height; ++row) {
        map.apply(
            sculpt(map.snapshot(), world, {{hill.x, hill.y + row, hill.width}}, Sculpting::Level, row - 30));
    }
    const Piece before = world.read(map.snapshot(), widened(town, 8), {});
    Placements moved = objectsIn(map.snapshot(), world, {town});
    ASSERT_GT(moved.size(), 1000U);
    const Point offset = Point{24, 24} - town.origin();
    map.apply(moveObjects(map.snapshot(), world, {town}, {offset, 0, Footing::Level}));

    Piece after = world.read(map.snapshot(), hill, {});
    for (Placements* objects : {&moved, &after.objects}) {
        std::ranges::stable_sort(*objects, {},
                                 [](const Placement& each) { return std::pair(each.cell.x, each.cell.y); });
    }
    ASSERT_EQ(after.objects.size(), moved.size());
    std::map<std::pair<int, int>, std::size_t> lowestOfCell;
    for (std::size_t index = 0; index < moved.size(); ++index) {
        ASSERT_EQ(after.objects[index].cell, moved[index].cell + offset);
        std::size_t& lowest =
            lowestOfCell.try_emplace({moved[index].cell.x, moved[index].cell.y}, index).first->second;
        lowest = moved[index].z < moved[lowest].z ? index : lowest;
    }
    int buried = 0;
    int floating = 0;
    for (const auto& [cell, index] : lowestOfCell) {
        const auto was = clearancesOf(moved[index], before);
        const auto is = clearancesOf(after.objects[index], after);
        buried += was.first >= 0 && is.first < 0 ? 1 : 0;
        floating += was.second <= 0 && is.second > 0 ? 1 : 0;
    }
    EXPECT_EQ(buried, 0);
    EXPECT_EQ(floating, 0);

    // Neighboring walls and roofs have all risen alike.
    const auto traits = world.traits(map.snapshot());
    std::map<std::pair<int, int>, int> rises;
    for (std::size_t index = 0; index < moved.size(); ++index) {
        if (traits->ofObject(moved[index].item).isStructural) {
            rises[{moved[index].cell.x, moved[index].cell.y}] = after.objects[index].z - moved[index].z;
        }
    }
    std::set<int> distinct;
    for (const auto& [cell, rise] : rises) {
        distinct.insert(rise);
        for (const auto& next :
             {std::pair(cell.first + 1, cell.second), std::pair(cell.first, cell.second + 1)}) {
            EXPECT_TRUE(!rises.contains(next) || rises.at(next) == rise);
        }
    }
    EXPECT_GT(distinct.size(), 1U);
}

} // namespace
} // namespace reliquary::test
