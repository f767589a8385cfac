#include "tests/widgets/WindowFixture.h"
#include "widgets/canvas/PictureCanvas.h"

#include <QCheckBox>
#include <QColorDialog>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QTableView>

namespace reliquary::test {
namespace {

using UltimaTables = WindowFixture;

TEST_F(UltimaTables, AFlagIsSetOnManyRowsAndNoOtherChanges)
{
    auto& editor = open<ListEditor>(sample("uo"), "item-data");
    click(editor.list(), 1, 0);
    click(editor.list(), 2, 0, Qt::ShiftModifier);
    const auto boxes = editor.findChildren<QCheckBox*>();
    const auto box = [&](const char* text) {
        return *std::ranges::find(boxes, toQt(text), &QCheckBox::text);
    };
    EXPECT_EQ(box("Impassable")->checkState(), Qt::PartiallyChecked);
    box("Wet")->setFocus();
    press(Qt::Key_Space);
    EXPECT_EQ(valueOf("item-data", "1", "flags"), "wet");
    EXPECT_THAT(valueOf("item-data", "2", "flags"), testing::HasSubstr("impassable wet"));
    EXPECT_EQ(document().history().count(), 1);
}

TEST_F(UltimaTables, TheIdColumnFitsALongIdFarDownTheTable)
{
    Bytes texts{2, 0, 0, 0, 1, 0};
    for (int number = 0; number <= 3000; ++number) {
        const int id = number < 3000 ? number : 3'011'032;
        for (const int byte : {id, id >> 8, id >> 16, 0, 0, 0, 0}) {
            texts.push_back(static_cast<std::uint8_t>(byte));
        }
    }
    QAbstractItemView& table =
        open<ListEditor>(scratch().write("texts/Cliloc.enu", texts), "cliloc-enu").list();
    const QModelIndex last = table.model()->index(3000, 0);
    EXPECT_EQ(last.data().toString(), u"3011032");
    EXPECT_GE(table.visualRect(last).width(), table.sizeHintForIndex(last).width());
}

TEST_F(UltimaTables, LookingAtAColorChangesNothingAndChoosingOneDoes)
{
    open<ListEditor>(sample("uo"), "hues:1");
    auto& swatches = find<QListWidget>("Swatches");
    const QImage tried = find<PictureCanvas>("Canvas").image();
    EXPECT_FALSE(tried.isNull());
    click(swatches, 31, 0);
    press(Qt::Key_C);
    answer("OK");
    EXPECT_FALSE(document().isModified());

    swatches.setFocus();
    press(Qt::Key_C);
    qobject_cast<QColorDialog*>(QApplication::activeModalWidget())->setCurrentColor(Qt::green);
    answer("OK");
    EXPECT_EQ(valueOf("hues", "1", "colors.31"), std::to_string(0x03E0));
    swatches.setFocus();
    press(Qt::Key_G);
    EXPECT_NE(find<PictureCanvas>("Canvas").image(), tried);
    EXPECT_EQ(document().history().count(), 2);
}

TEST_F(UltimaTables, APreviewShowsColorsAsSwatches)
{
    auto& editor = open<ListEditor>(sample("uo"), "radar-colors");
    click(editor.list(), 3, 1);
    press(Qt::CTRL | Qt::Key_M);
    find<QLineEdit>("Value or formula").setFocus();
    press(Qt::CTRL | Qt::Key_A);
    type("0x03E0");
    const QModelIndex after = find<QTableView>("Changes").model()->index(0, 3);
    EXPECT_EQ(after.data(Qt::DecorationRole).value<QIcon>().pixmap(16).toImage().pixelColor(8, 8), Qt::green);
    answer("Cancel");
}

TEST_F(UltimaTables, ASkillMovesBetweenGroupsAndAGroupMovesUp)
{
    auto& editor = open<ListEditor>(sample("uo"), "skill-groups:2");
    click(find<QListWidget>("Arms"), 0, 0);
    press(Qt::CTRL | Qt::Key_Right);
    EXPECT_EQ(find<QListWidget>("Crafts").item(0)->text(), u"Swordplay");
    EXPECT_EQ(valueOf("skill-groups", "1", "skills"), "4 5 6 7");
    press(Qt::CTRL | Qt::Key_Left);
    EXPECT_EQ(find<QListWidget>("Arms").item(0)->text(), u"Swordplay");
    editor.setFocus();
    press(Qt::CTRL | Qt::SHIFT | Qt::Key_Up);
    EXPECT_EQ(valueOf("skill-groups", "1", "name"), "Crafts");
    EXPECT_EQ(editor.currentId(), u"1");
}

TEST_F(UltimaTables, AnItemAnimationPlays)
{
    open<ListEditor>(sample("uo"), "item-animations");
    enter(find<QLineEdit>("Search"), "frame_count > 0");
    const QImage first = find<PictureCanvas>("Animation").image();
    ASSERT_FALSE(first.isNull());
    EXPECT_TRUE(QTest::qWaitFor([&] { return find<PictureCanvas>("Animation").image() != first; }, 60'000));
}

TEST_F(UltimaTables, ALinkLeadsFromArtToItsTileData)
{
    open<ListEditor>(sample("uo"), "items:25");
    const auto labels = window().findChildren<QLabel*>();
    QLabel* links = *std::ranges::find(labels, toQt("Links"), &QLabel::accessibleName);
    QTest::mouseClick(links, Qt::LeftButton, {}, {12, links->fontMetrics().height() / 2});
    settle();
    EXPECT_EQ(window().tabs().currentEditor()->collection().info().name, "item-data");
    EXPECT_EQ(find<QLineEdit>("Name").text(), u"well");
}

TEST_F(UltimaTables, TextsAreFoundByTheirTranslation)
{
    auto& editor = open<ListEditor>(sample("uo"), "cliloc-enu");
    enter(find<QLineEdit>("Search"), "apfel");
    ASSERT_EQ(editor.model().rowCount(), 1);
    EXPECT_EQ(editor.model().index(0, 1).data().toString(), u"You pick an apple.");
}

} // namespace
} // namespace reliquary::test
