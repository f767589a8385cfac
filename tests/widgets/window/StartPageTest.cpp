#include "tests/widgets/WindowFixture.h"
#include "widgets/window/start/JobCard.h"
#include "widgets/window/start/PlaceList.h"

#include <QDockWidget>

namespace reliquary::test {
namespace {

class Starting : public WindowFixture {
protected:
    std::string shownPlace() const
    {
        const Editor& editor = *window().tabs().currentEditor();
        return editor.collection().info().name + ':' + editor.currentId().toStdString();
    }

    bool showsPanel(const char* name) const
    {
        return window().findChild<QDockWidget*>(toQt(name))->isVisible();
    }
};

TEST_F(Starting, EachCardOpensItsOwnGameInTheRightEditor)
{
    settle();
    const std::array places{"map0:128,128", "armor:warden_cuirass", "climate:"};
    for (std::size_t card = 0; card < places.size(); ++card) {
        for (std::size_t step = 0; step < card; ++step) {
            press(Qt::Key_Right);
        }
        press(Qt::Key_Return);
        ASSERT_EQ(window().session().documents().size(), 1);
        EXPECT_EQ(document().catalog().game, sampleJobs.at(card).game);
        EXPECT_EQ(shownPlace(), places.at(card));
        EXPECT_EQ(refusal(), "");
        press(Qt::CTRL | Qt::SHIFT | Qt::Key_W);
    }
    trigger("Oni: Tune a character's moves");
    EXPECT_THAT(shownPlace(), testing::HasSubstr("sample_lunge"));
}

TEST_F(Starting, EveryCardHasItsPicture)
{
    for (const SampleJob& job : std::span(sampleJobs).first(mainSampleJobCount)) {
        EXPECT_EQ(QImage(toQt(fmt::format(":/start/{}.png", job.folder))).size(), QSize(640, 400));
    }
}

TEST_F(Starting, APathGivenAtOnceLeavesThePageUnbuilt)
{
    MainWindow second;
    second.show();
    second.session().open({sample("oni"), {}});
    settle();
    EXPECT_EQ(second.tabs().count(), 1);
    EXPECT_EQ(second.findChild<JobCard*>(), nullptr);
}

TEST_F(Starting, APathThatFailsLeadsToThePage)
{
    MainWindow second;
    second.show();
    second.session().restore({scratch() / "gone", {}});
    settle();
    ASSERT_NE(second.findChild<JobCard*>(), nullptr);
    EXPECT_TRUE(second.findChild<JobCard*>()->isVisible());
}

TEST_F(Starting, ThePanelsMakeWayAndComeBackAsTheyWereEvenAfterARestart)
{
    open<Editor>(sample("oni"), "animations");
    window().findChild<QDockWidget*>(toQt("problems"))->show();
    press(Qt::CTRL | Qt::SHIFT | Qt::Key_W);
    EXPECT_FALSE(showsPanel("workspaces"));
    window().close();
    restart();
    settle();

    auto* recent = window().findChild<PlaceList*>();
    EXPECT_EQ(recent->topLevelItem(0)->text(0), toQt("oni"));
    click(*recent, 0, 0);
    EXPECT_TRUE(showsPanel("workspaces"));
    EXPECT_TRUE(showsPanel("problems"));
}

} // namespace
} // namespace reliquary::test
