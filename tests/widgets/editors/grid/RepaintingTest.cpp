#include "core/exchange/pictures/PictureFiles.h"
#include "tests/widgets/WindowFixture.h"
#include "widgets/editors/grid/GridEditor.h"
#include "widgets/editors/grid/layers/LayerStack.h"

#include <QScreen>
#include <QSpinBox>

namespace reliquary::test {
namespace {

/// Every overlay, a layer and a mask, at the zoom of the parameter.
class PartialRepainting : public WindowFixture, public testing::WithParamInterface<double> {
protected:
    void SetUp() override
    {
        WindowFixture::SetUp();
        auto& editor = open<GridEditor>(sample("daggerfall"), "climate");
        canvas = editor.canvas();
        canvas->setFocus();
        press(Qt::SHIFT | Qt::Key_C);
        press(Qt::SHIFT | Qt::Key_G);
        Image guide({1500, 700});
        forEachPoint(Rect::of(guide.size()),
                     [&](Point at) { guide.at(at.x, at.y) = rgba(at.x / 6, at.y / 3, 90); });
        editor.findChild<LayerStack*>()->add(scratch().write("guide.png", encodePictureFile(guide)));
        editor.findChild<AreaMask*>()->setLimits({.coast = Interval{-20, 60}});
        find<QSpinBox>("Brush size").setValue(31);
        canvas->showAt({530, 190}, GetParam());
        settle();
    }

    /// Painting after each step, as between the moves of a hand.
    void move(QEvent::Type type, QPoint fromMiddle) const
    {
        mouse(*canvas, type, canvas->center() + fromMiddle / GetParam());
        settle();
    }

    void expectNothingStale(const char* when) const
    {
        const auto onScreen = [this] {
            return fromQImage(window().screen()->grabWindow(window().winId()).toImage());
        };
        const Image partly = onScreen();
        canvas->viewport()->update();
        settle();
        const Image wholly = onScreen();
        ASSERT_FALSE(wholly.empty());
        int stale = 0;
        forEachPoint(Rect::of(wholly.size()),
                     [&](Point at) { stale += int{pixelDiffers(partly, wholly, at)}; });
        EXPECT_EQ(stale, 0) << when;
    }

    void strokeAndExpectNothingStale(const char* what) const
    {
        SCOPED_TRACE(what);
        move(QEvent::MouseButtonPress, {-150, -120});
        for (const QPoint next : {QPoint(-90, 10), QPoint(-31, 150), QPoint(170, 45), QPoint(55, -77)}) {
            move(QEvent::MouseMove, next);
        }
        expectNothingStale("during the stroke");
        move(QEvent::MouseButtonRelease, {55, -77});
        expectNothingStale("after it");
    }

    CanvasView* canvas = nullptr;
};

TEST_P(PartialRepainting, LeavesWhatAWholeOneWould)
{
    press(Qt::Key_O);
    strokeAndExpectNothingStale("making sea");
    EXPECT_EQ(document().history().count(), 1);
    press(Qt::CTRL | Qt::Key_Z);
    expectNothingStale("after undoing");
    press(Qt::Key_Q);
    strokeAndExpectNothingStale("the lasso");
    press(Qt::Key_U);
    press(Qt::Key_L);
    strokeAndExpectNothingStale("a line of land within it");
    press(Qt::Key_Escape);
    expectNothingStale("without the selection");
    press(Qt::Key_Right);
    press(Qt::Key_Down);
    expectNothingStale("after panning");
}

INSTANTIATE_TEST_SUITE_P(Zooms, PartialRepainting, testing::Values(0.69, 1.0, 3.0));

} // namespace
} // namespace reliquary::test
