#include "core/exchange/pictures/PictureFiles.h"
#include "tests/support/ClientItems.h"
#include "tests/widgets/WindowFixture.h"
#include "widgets/editors/items/ItemEditor.h"
#include "widgets/editors/items/PartCard.h"
#include "widgets/editors/pictures/PictureEditor.h"
#include "widgets/editors/pictures/outside/OutsideEdits.h"
#include "widgets/editors/records/preview/OrbitView.h"
#include "widgets/window/frame/EditorTabs.h"

#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPlainTextEdit>
#include <QTabBar>
#include <QTableWidget>

namespace reliquary::test {
namespace {

class ItemPage : public WindowFixture {
protected:
    Color cornerOfPreview() const { return find<OrbitView>("Preview").frame().pixel(0, 0); }

    void chooseSex(const char* sex) const
    {
        find<QComboBox>("Sex").setCurrentText(toQt(sex));
        settle();
    }

    void addSaveAndUndoASet(const Path& client)
    {
        constexpr Color womensGreen = rgba(0, 255, 0);
        constexpr Color retouched = rgba(255, 255, 255);
        auto& editor = open<ItemEditor>(client, "item-pages");
        const int countBefore = editor.model().rowCount();
        editor.importFiles({writeBoneArmor(scratch())});
        settle();
        auto& table = find<QTableWidget>("New items");
        ASSERT_EQ(table.rowCount(), 5);
        EXPECT_EQ(find<QComboBox>("Layer of bone chest").currentText(), u"Torso (automatic)");
        for (int row = 0; const char* original : {"501", "500", "502", "499", "503"}) {
            table.item(row++, 2)->setText(toQt(original));
        }
        settle();
        EXPECT_EQ(find<QPlainTextEdit>("Summary").toPlainText(), u"Adds 5 items, as one undo step.");
        EXPECT_EQ(cornerOfPreview(), red);
        const int first = table.item(0, 3)->text().toInt(nullptr, 0);
        answer("Add");

        EXPECT_EQ(editor.list().selectionModel()->selectedIndexes().size(), 5);
        EXPECT_EQ(cornerOfPreview(), red);
        chooseSex("Female");
        EXPECT_EQ(cornerOfPreview(), womensGreen);

        // Of the helm, the female picture in place and the male one outside.
        auto& gumps = open<PictureEditor>(client, "gumps:60415");
        gumps.list().setFocus();
        press(Qt::Key_F4);
        enter(find<QLineEdit>("Color"), "#FFFFFF");
        drag(*gumps.canvas(), {0.5, 0.5}, {0.5, 0.5});
        Image outside({20, 13}, red);
        scratch().write("watched/Gump 50415.png", encodePictureFile(outside));
        document().findChild<OutsideEdits*>(toQt("gumps"))->watchFolder(scratch() / "watched");
        settle();
        outside.at(0, 0) = retouched;
        scratch().write("watched/Gump 50415.png", encodePictureFile(outside));
        waitUntil([&] { return document().history().count() == 3; });
        open<ItemEditor>(client, "item-pages");
        EXPECT_EQ(cornerOfPreview(), retouched);
        chooseSex("Male");
        EXPECT_EQ(cornerOfPreview(), retouched);

        press(Qt::CTRL | Qt::Key_S);
        for (int number = 0;
             const auto& [name, layer] :
             {std::pair("bone arms", 19), std::pair("bone chest", 13), std::pair("bone gloves", 7),
              std::pair("bone helm", 6), std::pair("bone legs", 24)}) {
            const Size size{20, 10 + number};
            EXPECT_EQ(itemSeenByClassicUo(client, first + number),
                      (SeenItem{name,
                                name,
                                layer,
                                412 + number,
                                0x001F,
                                {10 + number, 20},
                                {size, number == 3 ? 0x7FFF : 0x7C00},
                                {size, number == 3 ? 0x7FFF : 0x03E0},
                                6}))
                << name;
            ++number;
        }

        editor.list().setFocus();
        press(Qt::CTRL | Qt::Key_Z);
        EXPECT_EQ(cornerOfPreview(), red);
        chooseSex("Female");
        press(Qt::CTRL | Qt::Key_Z);
        EXPECT_EQ(cornerOfPreview(), womensGreen);
        press(Qt::CTRL | Qt::Key_Z);
        EXPECT_FALSE(document().history().canUndo());
        EXPECT_EQ(editor.model().rowCount(), countBefore);
        press(Qt::CTRL | Qt::Key_S);
        for (int number = 0; number < 5; ++number) {
            EXPECT_EQ(itemSeenByClassicUo(client, first + number), SeenItem());
        }
    }
};

TEST_F(ItemPage, AnArmorSetGoesFromLooseFilesIntoTheSampleAndOutAgain)
{
    addSaveAndUndoASet(sample("uo"));
}

TEST_F(ItemPage, AnArmorSetGoesFromLooseFilesIntoAUopClientAndOutAgain)
{
    const Path client = sample("uo");
    turnIntoUopClient(client);
    addSaveAndUndoASet(client);
}

TEST_F(ItemPage, MarksAMissingNameUntilOneIsTypedAndLeadsToTheParts)
{
    open<ItemEditor>(sample("uo"), "item-pages:5");
    EXPECT_EQ(find<PartCard>("Cliloc name").part().state, EntryPart::State::Missing);
    enter(find<QLineEdit>("Name"), "old oak");
    EXPECT_EQ(find<PartCard>("Cliloc name").part().remark, "old oak");
    EXPECT_EQ(valueOf("item-data", "5", "name"), "old oak");

    auto& art = find<PartCard>("Art");
    Q_EMIT art.fileDropped(scratch().write("oak.png", encodePictureFile(Image({7, 9}, red))));
    settle();
    EXPECT_EQ(valueOf("items", "5", "width"), "7");
    art.click();
    auto& menu = *art.findChild<QMenu*>();
    menu.actions().front()->trigger();
    menu.close();
    settle();
    EXPECT_EQ(window().tabs().currentEditor()->collection().info().name, "items");
    EXPECT_EQ(window().tabs().currentEditor()->currentId(), u"5");
    trigger("Show in Item pages");
    EXPECT_EQ(window().tabs().currentEditor()->collection().info().name, "item-pages");
}

TEST_F(ItemPage, TheFigureWalks)
{
    open<ItemEditor>(sample("uo"), "item-pages:500");
    find<QTabBar>("Kind of preview").setCurrentIndex(1);
    settle();
    const QImage step = find<OrbitView>("Preview").frame();
    EXPECT_EQ(step.size(), QSize(64, 84));
    waitUntil([&] { return find<OrbitView>("Preview").frame() != step; });
}

TEST_F(ItemPage, AddingAnEntryAsksForItsId)
{
    auto& editor = open<ListEditor>(sample("uo"), "cliloc-enu");
    editor.list().setFocus();
    press(Qt::Key_Insert);
    EXPECT_EQ(find<QLineEdit>("New ID").placeholderText(), u"4000000");
    type("500000");
    settle();
    EXPECT_THAT(find<QLabel>("Verdict").text().toStdString(),
                testing::HasSubstr("already has an entry 500000"));
    enter(find<QLineEdit>("New ID"), "600000");
    settle();
    EXPECT_EQ(editor.currentId(), u"600000");
}

TEST_F(ItemPage, APieceThatIsLeftOutTakesNoIdAndTheOthersKeepTheirChoices)
{
    auto& editor = open<ItemEditor>(sample("uo"), "item-pages");
    const int countBefore = editor.model().rowCount();
    editor.importFiles({writeBoneArmor(scratch())});
    settle();
    auto& table = find<QTableWidget>("New items");
    table.item(3, 2)->setText(toQt("499"));
    find<QComboBox>("Layer of bone legs").setCurrentText(toQt("Helmet"));
    table.selectRow(0);
    answer("Leave Out");

    ASSERT_EQ(table.rowCount(), 4);
    EXPECT_EQ(table.item(0, 0)->text(), u"bone chest");
    EXPECT_EQ(table.item(2, 2)->text(), u"499");
    EXPECT_EQ(static_cast<QComboBox*>(table.cellWidget(3, 1))->currentText(), u"Helmet");
    answer("Add");
    EXPECT_EQ(editor.model().rowCount(), countBefore + 4);
}

} // namespace
} // namespace reliquary::test
