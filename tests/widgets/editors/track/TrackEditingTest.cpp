#include "core/operations/tracks/TrackEditing.h"

#include "tests/widgets/WindowFixture.h"
#include "widgets/editors/track/FigureView.h"
#include "widgets/editors/track/TrackEditor.h"
#include "widgets/window/frame/ProblemsPanel.h"

#include <QCheckBox>
#include <QPushButton>
#include <QSlider>
#include <QTableView>
#include <QTreeView>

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

TEST_F(TrackEditing, TheAttacksAreATableOfTheirOwn)
{
    auto& editor = open<ListEditor>(sample("oni"), "animations:sample_lunge");
    auto& attacks = find<QTableView>("Attacks");
    find<QCheckBox>("Move the character too").setChecked(false);
    click(attacks, 0, 2);
    type("25");
    press(Qt::Key_Return);
    EXPECT_EQ(valueOf("animations", "sample_lunge", "attacks.0.damage"), "25");
    click(attacks, 0, 1);
    type("72");
    press(Qt::Key_Return);
    EXPECT_THAT(refusal(), testing::HasSubstr("only 72 frames"));
    editor.reveal(toQt("sample_walk"));
    settle();
    EXPECT_FALSE(attacks.isVisible());

    attacks.parentWidget()->actions().front()->trigger();
    settle();
    EXPECT_TRUE(attacks.isVisible());
    attacks.edit(attacks.model()->index(0, 4));
    waitUntil([] { return QApplication::activePopupWidget() != nullptr; });
    const QList<QCheckBox*> flags = QApplication::activePopupWidget()->findChildren<QCheckBox*>();
    flags.at(0)->click();
    flags.at(2)->click();
    QApplication::activePopupWidget()->close();
    settle();
    EXPECT_EQ(valueOf("animations", "sample_walk", "attacks.0.flags"), "unblockable low");
}

TEST_F(TrackEditing, FitsASmallScreenAboveTheProblems)
{
    open<ListEditor>(sample("oni"), "animations:sample_lunge");
    press(Qt::Key_F7);
    // 720, less a title bar.
    EXPECT_LE(window().minimumSizeHint().height(), 690);
}

TEST_F(TrackEditing, TheProblemsPanelFixesATrackInOneStep)
{
    open<ListEditor>(sample("oni") / "TRAMsample_lunge.oni", "animations");
    const auto& tracks = *take(document().workspace().collection("animations"))->as<TrackCollection>();
    document().apply(
        take(reshapeTrack(*document().snapshot(), tracks, 0, scaling({}, 2), Coupling::TrackOnly)).edit);
    const std::string stale = valueOf("animations", "sample_lunge", "positions.71.z");
    press(Qt::Key_F7);
    auto& problems = *window().findChild<ProblemsPanel*>()->findChild<QTreeView*>();
    QAction& fix = *problems.actions().front();
    EXPECT_FALSE(fix.isEnabled());

    problems.selectAll();
    EXPECT_EQ(fix.text(), u"Rebuild the track from the velocities");
    fix.trigger();
    settle();
    EXPECT_EQ(problems.model()->rowCount(), 0);
    EXPECT_NE(valueOf("animations", "sample_lunge", "positions.71.z"), stale);
    press(Qt::CTRL | Qt::Key_Z);
    EXPECT_EQ(valueOf("animations", "sample_lunge", "positions.71.z"), stale);
}

TEST_F(TrackEditing, MakesTheLungeTravelFurtherInOneStep)
{
    open<ListEditor>(sample("oni"), "animations:sample_lunge");
    press(Qt::CTRL | Qt::Key_Comma);
    EXPECT_EQ(find<QTableView>("Positions").currentIndex().row(), 71);
    const auto pelvis = [this] { return find<FigureView>("Figure").shownPose()->front().from.forward; };
    const double before = pelvis();

    QTest::mouseClick(&find<QPushButton>("Scale"), Qt::LeftButton);
    settle();
    EXPECT_NEAR(pelvis(), 1.2 * before, 0.02);
    EXPECT_EQ(document().history().count(), 1);
    press(Qt::CTRL | Qt::Key_Z);
    EXPECT_EQ(pelvis(), before);
}

TEST_F(TrackEditing, DragsThePathAloneThenRepairsTheVelocities)
{
    TrackCanvas& canvas = *open<TrackEditor>(sample("oni"), "animations:sample_walk").canvas();
    const auto number = [this](const char* path) {
        return std::stod(valueOf("animations", "sample_walk", path));
    };
    const double x = number("positions.20.x");
    const double z = number("positions.20.z");
    const double neighbour = number("positions.24.x");
    auto& repair = find<QPushButton>("Velocities from Track");
    EXPECT_FALSE(repair.isVisible());

    find<QCheckBox>("Move the character too").setChecked(false);
    find<QSlider>("Frame").setValue(20);
    drag(canvas, TrackCanvas::positionOf(x, z), TrackCanvas::positionOf(x + 2, z));
    settle();
    EXPECT_NEAR(number("positions.20.x"), x + 2, 0.2);
    EXPECT_NEAR(number("positions.24.x"), neighbour + 1.17, 0.2);
    EXPECT_EQ(document().history().count(), 1);
    ASSERT_TRUE(repair.isVisible());

    QTest::mouseClick(&repair, Qt::LeftButton);
    settle();
    EXPECT_FALSE(repair.isVisible());
    EXPECT_NEAR(find<FigureView>("Figure").shownPose()->front().from.left, x + 2, 0.2);
    press(Qt::CTRL | Qt::Key_S);
}

} // namespace
} // namespace reliquary::test
