#include "tests/widgets/WindowFixture.h"

#include <QTableView>

namespace reliquary::test {
namespace {

using TrackEditing = WindowFixture;

TEST_F(TrackEditing, TypesIntoTheTableUndoesAndSaves)
{
    open<ListEditor>(sample("oni") / "TRAMsample_lunge.oni", "animations");
    auto& frames = find<QTableView>("Positions");
    ASSERT_EQ(frames.model()->rowCount(), 72);
    const QModelIndex extent = frames.model()->index(5, 2);
    const QString before = extent.data().toString();

    click(frames, 5, 2);
    type("20.004");
    press(Qt::Key_Return);
    EXPECT_EQ(extent.data().toString(), u"20.00");
    press(Qt::CTRL | Qt::Key_Z);
    EXPECT_EQ(extent.data().toString(), before);
    press(Qt::CTRL | Qt::Key_Y);

    type("655.36");
    press(Qt::Key_Return);
    EXPECT_THAT(refusal(), testing::HasSubstr("from 0 to 655.35"));
    press(Qt::CTRL | Qt::Key_S);
    reopen<ListEditor>("animations");
    EXPECT_EQ(valueOf("animations", "sample_lunge", "positions.5.extent"), "20");
}

} // namespace
} // namespace reliquary::test
