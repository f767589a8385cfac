#include "tests/widgets/WindowFixture.h"
#include "widgets/window/dialogs/ManualDialog.h"
#include "widgets/window/dialogs/Picker.h"

#include <QDir>
#include <QListWidget>
#include <QTextBrowser>

namespace reliquary::test {
namespace {

class Navigation : public WindowFixture {
protected:
    void pick(QKeyCombination keys, const char* query)
    {
        press(keys);
        ASSERT_TRUE(QTest::qWaitForWindowActive(window().findChild<Picker*>()));
        type(query);
        press(Qt::Key_Return);
        window().activateWindow();
        settle();
    }

    std::string place() const
    {
        const Editor& editor = *window().tabs().currentEditor();
        return editor.collection().info().name + ':' + editor.currentId().toStdString();
    }
};

TEST_F(Navigation, GoesToAnythingAndBackAndForward)
{
    open<ListEditor>(sample("morrowind"), "armor:warden_cuirass");
    open<ListEditor>(sample("uo"), "hues:3");
    pick(Qt::CTRL | Qt::Key_P, "lights 0x2");
    EXPECT_EQ(place(), "lights:2");
    pick(Qt::CTRL | Qt::Key_P, "emberforged cuirass");
    EXPECT_EQ(place(), "armor:emberforged_cuirass");
    pick(Qt::CTRL | Qt::Key_P, "map0 120,130");
    EXPECT_EQ(place(), "map0:120,130");

    for (const char* earlier : {"armor:emberforged_cuirass", "lights:2", "hues:3", "hues:3"}) {
        press(Qt::ALT | Qt::Key_Left);
        EXPECT_EQ(place(), earlier);
    }
    press(Qt::ALT | Qt::Key_Right);
    EXPECT_EQ(place(), "lights:2");
}

TEST_F(Navigation, ACollectionsWholeNameBeatsAPartOfAnothers)
{
    open<ListEditor>(sample("uo"), "hues:3");
    pick(Qt::CTRL | Qt::Key_P, "animations");
    EXPECT_THAT(place(), testing::StartsWith("animations:"));
}

TEST_F(Navigation, TheManualHasEveryPageThatTheReadmeLists)
{
    trigger("Manual");
    const auto* manual = window().findChild<ManualDialog*>();
    ASSERT_NE(manual, nullptr);
    auto* pages = manual->findChild<QListWidget*>();
    EXPECT_EQ(pages->count(), QDir(toQt(":/manual/docs"), toQt("*.md")).count());
    pages->setCurrentItem(pages->findItems(toQt("How your files are kept safe"), Qt::MatchExactly).value(0));
    EXPECT_TRUE(manual->findChild<QTextBrowser*>()->toPlainText().contains(u"After a crash"));
}

TEST_F(Navigation, ThePaletteRunsTheCommandsOfTheEditorAndOfTheMenus)
{
    open<ListEditor>(sample("morrowind"), "armor:warden_cuirass");
    pick(Qt::CTRL | Qt::SHIFT | Qt::Key_P, "dupl");
    EXPECT_EQ(place(), "armor:warden_cuirass_copy");
    pick(Qt::CTRL | Qt::SHIFT | Qt::Key_P, "edit undo");
    EXPECT_FALSE(document().isModified());
}

} // namespace
} // namespace reliquary::test
