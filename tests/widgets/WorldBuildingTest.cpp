#include "tests/widgets/WindowFixture.h"
#include "widgets/editors/SceneEditor.h"
#include "widgets/editors/WorldEditor.h"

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
    press(Qt::CTRL | Qt::Key_V);
    drag(canvas, {21.5, 13.5}, {21.5, 13.5});
    EXPECT_EQ(valueOf("map0", "21,13", "z"), "7");
    EXPECT_EQ(valueOf("map0", "21,13", "land"), valueOf("map0", "126,126", "land"));
    EXPECT_EQ(document().history().count(), 1);
}

TEST_F(WorldBuilding, CuttingMovesTheStaticsAndLeavesTheLand)
{
    CanvasView& canvas = *open<WorldEditor>(sample("uo"), "map0").canvas();
    canvas.setFocus();
    find<QSpinBox>("Items ID").setValue(0x3000);
    press(Qt::Key_P);
    drag(canvas, {126.5, 126.5}, {126.5, 126.5});
    const std::string statics = valueOf("map0", "126,126", "statics.0.item");
    const std::string sea = valueOf("map0", "21,13", "land");
    press(Qt::Key_S);
    drag(canvas, {126.5, 126.5}, {135.5, 135.5});
    press(Qt::CTRL | Qt::Key_X);
    drag(canvas, {21.5, 13.5}, {21.5, 13.5});
    EXPECT_EQ(valueOf("map0", "126,126", "statics.0.item"), "(no such row)");
    EXPECT_EQ(valueOf("map0", "21,13", "statics.0.item"), statics);
    EXPECT_EQ(valueOf("map0", "21,13", "land"), sea);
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
