#include "tests/widgets/WindowFixture.h"
#include "widgets/editors/world/SceneEditor.h"
#include "widgets/editors/world/WorldEditor.h"

#include <QComboBox>
#include <QListWidget>
#include <QSignalSpy>
#include <QSpinBox>
#include <QTableView>

namespace reliquary::test {
namespace {

using testing::HasSubstr;
using WorldBuilding = WindowFixture;

/// The middle of a cell, by the drawing rules.
QPointF middleOf(int x, int y, int z)
{
    return {22.0 * (x - y), 22.0 * (x + y) - 4 * z + 22};
}

TEST_F(WorldBuilding, AStrokeIsOneStepAndAHeightNeverWraps)
{
    CanvasView& canvas = *open<WorldEditor>(sample("uo"), "map0").canvas();
    canvas.setFocus();
    find<QSpinBox>("Land ID").setValue(0x123);
    press(Qt::Key_B);
    drag(canvas, {100.5, 100.5}, {120.5, 100.5});
    EXPECT_EQ(valueOf("map0", "110,100", "land"), "291");
    EXPECT_NE(valueOf("map0", "110,101", "land"), "291");
    EXPECT_EQ(document().history().count(), 1);

    find<QSpinBox>("Z offset").setValue(125);
    press(Qt::Key_PageUp);
    drag(canvas, {126.5, 126.5}, {126.5, 126.5});
    EXPECT_THAT(refusal(), HasSubstr("z would be 128"));
    EXPECT_EQ(document().history().count(), 1);
}

TEST_F(WorldBuilding, AnAreaIsCopiedAndPastedWithAnOffset)
{
    CanvasView& canvas = *open<WorldEditor>(sample("uo"), "map0").canvas();
    canvas.setFocus();
    press(Qt::Key_S);
    drag(canvas, {126.5, 126.5}, {135.5, 135.5});
    press(Qt::CTRL | Qt::Key_C);
    find<QSpinBox>("Z offset").setValue(4);
    find<QComboBox>("Footing").setCurrentText(QStringLiteral("Keep the heights"));
    press(Qt::CTRL | Qt::Key_V);
    drag(canvas, {21.5, 13.5}, {21.5, 13.5});
    EXPECT_EQ(valueOf("map0", "21,13", "z"), "7");
    EXPECT_EQ(valueOf("map0", "21,13", "land"), valueOf("map0", "126,126", "land"));
    EXPECT_EQ(document().history().count(), 1);
}

/// An area of 3 x 3 cells in the sea, picked up, with an item at its corner. Elsewhere, a small plateau.
class MovingAHouse : public WindowFixture {
protected:
    void SetUp() override
    {
        WindowFixture::SetUp();
        canvas = open<WorldEditor>(sample("uo"), "map0").canvas();
        canvas->setFocus();
        find<QSpinBox>("Items ID").setValue(0x3000);
        find<QSpinBox>("Z offset").setValue(40);
        press(Qt::Key_PageUp);
        find<QSpinBox>("Brush size").setValue(9);
        clickAt(21, 13);
        find<QSpinBox>("Z offset").setValue(0);
        press(Qt::Key_P);
        clickAt(10, 10);
        clickAt(22, 13);
        press(Qt::Key_S);
        drag(*canvas, {10.5, 10.5}, {12.5, 12.5});
        steps = document().history().count();
        press(Qt::CTRL | Qt::Key_X);
    }

    void clickAt(int x, int y) const { drag(*canvas, {x + 0.5, y + 0.5}, {x + 0.5, y + 0.5}); }

    CanvasView* canvas = nullptr;
    int steps = 0;
};

TEST_F(MovingAHouse, IsOneStepThatFollowsTheGroundAndErasesNothing)
{
    const int seaLevel = std::stoi(valueOf("map0", "10,10", "z"));
    clickAt(21, 13);
    EXPECT_EQ(valueOf("map0", "10,10", "statics"), "");
    EXPECT_EQ(valueOf("map0", "20,12", "statics"), fmt::format("12288 {} 0", seaLevel + 40));
    EXPECT_EQ(valueOf("map0", "22,13", "statics"), fmt::format("12288 {} 0", seaLevel + 40));
    EXPECT_EQ(document().history().count(), steps + 1);
    clickAt(30, 13);
    EXPECT_EQ(document().history().count(), steps + 1);
}

TEST_F(MovingAHouse, IsCancelledByEscape)
{
    press(Qt::Key_Escape);
    clickAt(21, 13);
    EXPECT_EQ(valueOf("map0", "10,10", "statics.0.item"), "12288");
    EXPECT_EQ(document().history().count(), steps);
}

TEST_F(WorldBuilding, ThePropertiesOfThePickedCellFollowEditsAndUndo)
{
    const WorldEditor& editor = open<WorldEditor>(sample("uo"), "map0:126,126");
    const Properties before = editor.properties();
    editor.canvas()->setFocus();
    find<QSpinBox>("Items ID").setValue(0x3000);
    press(Qt::Key_P);
    drag(*editor.canvas(), middleOf(126, 126, 3), middleOf(126, 126, 3));
    EXPECT_TRUE(std::ranges::any_of(editor.properties(),
                                    [](const auto& line) { return line.second.contains(u"0x3000"); }));
    press(Qt::CTRL | Qt::Key_Z);
    EXPECT_EQ(editor.properties(), before);
}

TEST_F(WorldBuilding, AStaticIsPlacedHuedMovedAndDeleted)
{
    CanvasView& canvas = *open<WorldEditor>(sample("uo"), "map0:126,126").canvas();
    canvas.setFocus();
    // An item without art is drawn as a block, and this one floats clear of the village.
    find<QSpinBox>("Items ID").setValue(0x3000);
    find<QSpinBox>("Z offset").setValue(40);
    press(Qt::Key_P);
    drag(canvas, middleOf(126, 126, 3), middleOf(126, 126, 3));
    find<QSpinBox>("Z offset").setValue(0);
    find<QSpinBox>("Hue").setValue(5);
    press(Qt::Key_C);
    drag(canvas, middleOf(126, 126, 43), middleOf(126, 126, 43));
    press(Qt::Key_M);
    drag(canvas, middleOf(126, 126, 43), middleOf(128, 126, 43));
    EXPECT_THAT(valueOf("map0", "128,126", "statics"), HasSubstr("12288 43 5"));
    press(Qt::Key_E);
    drag(canvas, middleOf(128, 126, 43), middleOf(128, 126, 43));
    EXPECT_THAT(valueOf("map0", "128,126", "statics"), testing::Not(HasSubstr("12288")));
    EXPECT_EQ(document().history().count(), 4);
}

TEST_F(WorldBuilding, TheTerrainBrushNeedsNoSetUp)
{
    CanvasView& canvas = *open<WorldEditor>(sample("uo"), "map0").canvas();
    canvas.setFocus();
    const std::string sea = valueOf("map0", "14,12", "land");
    press(Qt::Key_T);
    auto& terrains = find<QListWidget>("Terrains");
    waitUntil([&] { return terrains.count() > 0; });
    const auto shallows = terrains.findItems(QStringLiteral("shallows"), Qt::MatchStartsWith);
    ASSERT_FALSE(shallows.isEmpty());
    terrains.setCurrentItem(shallows.front());
    drag(canvas, {10.5, 10.5}, {20.5, 10.5});
    EXPECT_EQ(valueOf("land-data", valueOf("map0", "14,10", "land").c_str(), "name"), "shallows");
    EXPECT_EQ(valueOf("map0", "14,11", "land"), valueOf("map0", "15,11", "land"));
    EXPECT_NE(valueOf("map0", "14,11", "land"), valueOf("map0", "14,9", "land"));
    EXPECT_EQ(valueOf("map0", "14,12", "land"), sea);
    EXPECT_EQ(document().history().count(), 1);
}

TEST_F(WorldBuilding, TheScatterBrushKeepsOffTheSea)
{
    CanvasView& canvas = *open<WorldEditor>(sample("uo"), "map0").canvas();
    canvas.setFocus();
    find<QSpinBox>("Items ID").setValue(0x3000);
    press(Qt::Key_A);
    find<QSpinBox>("Density").setValue(100);
    const QSignalSpy reports(&document(), &Document::reported);
    drag(canvas, {10.5, 10.5}, {20.5, 10.5});
    EXPECT_EQ(document().history().count(), 0);
    ASSERT_EQ(reports.count(), 1);
    EXPECT_THAT(reports.front().front().toString().toStdString(), HasSubstr("nothing changed there"));
    find<QSpinBox>("Brush size").setValue(30);
    drag(canvas, {126.5, 126.5}, {126.5, 126.5});
    EXPECT_EQ(document().history().count(), 1);
}

TEST_F(WorldBuilding, AFloorIsOneDragAndTheOriginMoves)
{
    CanvasView& canvas = *open<SceneEditor>(sample("uo"), "multis:0").canvas();
    const QAbstractItemModel& parts = *find<QTableView>("Parts").model();
    const int before = parts.rowCount();
    canvas.setFocus();
    canvas.showAt({0, 0}, 0.25);
    find<QSpinBox>("Items ID").setValue(0x3000);
    press(Qt::Key_P);
    drag(canvas, middleOf(-12, -12, 0), middleOf(11, 11, 0));
    EXPECT_EQ(parts.rowCount(), before + 24 * 24);
    EXPECT_EQ(document().history().count(), 1);

    press(Qt::Key_O);
    drag(canvas, middleOf(2, 1, 0), middleOf(2, 1, 0));
    EXPECT_THAT(valueOf("multis", "0", "parts"), testing::EndsWith("12288 9 10 0 true"));
    press(Qt::Key_V);
    drag(canvas, middleOf(9, 10, 0), middleOf(9, 10, 0));
    drag(canvas, middleOf(9, 10, 0), middleOf(11, 10, 0));
    EXPECT_THAT(valueOf("multis", "0", "parts"), testing::EndsWith("12288 11 10 0 true"));
    press(Qt::Key_Delete);
    EXPECT_EQ(parts.rowCount(), before + 24 * 24 - 1);
}

} // namespace
} // namespace reliquary::test
