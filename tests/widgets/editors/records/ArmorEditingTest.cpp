#include "tests/widgets/WindowFixture.h"

#include <QClipboard>
#include <QComboBox>
#include <QHeaderView>
#include <QLineEdit>
#include <QTableView>
#include <QToolButton>

namespace reliquary::test {
namespace {

using testing::HasSubstr;

class ArmorEditing : public WindowFixture {
protected:
    void SetUp() override
    {
        WindowFixture::SetUp();
        plugin = sample("morrowind") / "Sample.esp";
        editor = &open<ListEditor>(plugin, "armor:warden_cuirass");
    }

    std::string cuirass(const char* field) const { return valueOf("armor", "warden_cuirass", field); }
    int columnOf(const char* field) const
    {
        return static_cast<int>(requireField(editor->collection().fields(), field));
    }
    int currentRow() const { return editor->list().currentIndex().row(); }

    Path plugin;
    ListEditor* editor = nullptr;
};

TEST_F(ArmorEditing, EditsUndoesRedoesSavesAndReopens)
{
    const Bytes original = bytesOf(plugin);
    enter(find<QLineEdit>("Rating"), "77");
    EXPECT_EQ(editor->model().index(currentRow(), columnOf("armor_rating")).data().toString(), u"77");
    EXPECT_TRUE(window().isWindowModified());

    press(Qt::CTRL | Qt::Key_Z);
    EXPECT_EQ(find<QLineEdit>("Rating").text(), u"40");
    EXPECT_FALSE(window().isWindowModified());
    press(Qt::CTRL | Qt::SHIFT | Qt::Key_Z);
    EXPECT_EQ(bytesOf(plugin), original);
    press(Qt::CTRL | Qt::Key_S);
    EXPECT_FALSE(window().isWindowModified());

    const Bytes saved = bytesOf(plugin);
    const auto [was, is] = std::ranges::mismatch(original, saved);
    ASSERT_NE(is, saved.end());
    EXPECT_EQ(std::pair(int{*was}, int{*is}), std::pair(40, 77));
    EXPECT_TRUE(std::equal(was + 1, original.end(), is + 1, saved.end()));
    reopen<ListEditor>("armor:warden_cuirass");
    EXPECT_EQ(find<QLineEdit>("Rating").text(), u"77");
}

TEST_F(ArmorEditing, UsesAreCountedWhenTheirColumnComesIntoSight)
{
    const auto cell = [&] { return editor->model().index(currentRow(), columnOf("uses")); };
    editor->list().scrollTo(cell());
    editor->list().viewport()->repaint();
    settle();
    EXPECT_EQ(cell().data().toString().toStdString(), cuirass("uses"));
    EXPECT_EQ(find<QLineEdit>("Uses").text().toStdString(), cuirass("uses"));
    EXPECT_NE(cuirass("uses"), "0");
}

TEST_F(ArmorEditing, CopiesUsesThatWereNeverInSight)
{
    editor->list().setFocus();
    editor->list().selectionModel()->select(editor->model().index(currentRow(), columnOf("uses")),
                                            QItemSelectionModel::ClearAndSelect);
    press(Qt::CTRL | Qt::Key_C);
    EXPECT_EQ(QGuiApplication::clipboard()->text().trimmed().toStdString(), cuirass("uses"));
}

TEST_F(ArmorEditing, KeepsItsSearchAndOrderWhenTheFilesAreOpenedAgain)
{
    editor->focusSearch();
    type("type = cuirass");
    static_cast<QTableView&>(editor->list()).sortByColumn(columnOf("weight"), Qt::DescendingOrder);
    settle();
    const std::string heaviest = editor->model().entry(0).id;
    const int rows = editor->model().rowCount();
    window().session().reopen(document(), {.encoding = CodePage::Win1250});
    settle();
    const EntryModel& model = static_cast<ListEditor*>(window().tabs().currentEditor())->model();
    EXPECT_EQ(document().catalog().encoding, CodePage::Win1250);
    EXPECT_EQ(model.rowCount(), rows);
    EXPECT_EQ(model.entry(0).id, heaviest);
}

TEST_F(ArmorEditing, TypingInACellChangesTheWeightClass)
{
    click(editor->list(), currentRow(), columnOf("weight"));
    type("18");
    press(Qt::Key_Return);
    EXPECT_EQ(cuirass("weight"), "18");
    EXPECT_EQ(find<QLineEdit>("Class").text(), u"Light");
}

TEST_F(ArmorEditing, RefusesAValueOutOfRangeWithTheReason)
{
    enter(find<QLineEdit>("Rating"), "4294967297");
    EXPECT_THAT(refusal(), HasSubstr("4294967297 is out of range"));
    EXPECT_EQ(find<QLineEdit>("Rating").text(), u"40");
    EXPECT_FALSE(document().isModified());
}

TEST_F(ArmorEditing, SavingTakesTextThatIsStillBeingTyped)
{
    find<QLineEdit>("Name").setFocus();
    press(Qt::CTRL | Qt::Key_A);
    type("Half typed");
    press(Qt::CTRL | Qt::Key_S);
    EXPECT_THAT(std::string(asText(bytesOf(plugin))), HasSubstr("Half typed"));
}

TEST_F(ArmorEditing, TextTypedForOneRowNeverLandsInTheNextOneClicked)
{
    const std::string otherId = editor->model().entry(0).id;
    const std::string otherName = valueOf("armor", otherId.c_str(), "name");
    find<QLineEdit>("Name").setFocus();
    press(Qt::CTRL | Qt::Key_A);
    type("Mine");
    click(editor->list(), 0, 0);
    EXPECT_EQ(cuirass("name"), "Mine");
    EXPECT_EQ(valueOf("armor", otherId.c_str(), "name"), otherName);
}

TEST_F(ArmorEditing, ChoosesATypeByName)
{
    find<QComboBox>("Type").setFocus();
    type("gre");
    EXPECT_EQ(cuirass("type"), "greaves");
}

TEST_F(ArmorEditing, AddsAndRemovesBodyParts)
{
    auto& parts = find<QTableView>("Body parts");
    const int before = parts.model()->rowCount();
    click(parts, 0, 0);
    press(Qt::Key_Insert);
    click(parts, before, 2);
    // No id contains the first key: without a display, a popup of completions takes the focus for good.
    type("#her_part");
    press(Qt::Key_Return);
    EXPECT_EQ(cuirass(fmt::format("parts.{}.female", before).c_str()), "#her_part");

    click(parts, 0, 0);
    press(Qt::Key_Delete);
    EXPECT_EQ(parts.model()->rowCount(), before);
    EXPECT_EQ(cuirass(fmt::format("parts.{}.female", before - 1).c_str()), "#her_part");
}

TEST_F(ArmorEditing, AddsDuplicatesAndRemovesRecords)
{
    const int before = editor->model().rowCount();
    press(Qt::CTRL | Qt::Key_D);
    EXPECT_EQ(editor->currentId(), u"warden_cuirass_copy");
    EXPECT_EQ(valueOf("armor", "warden_cuirass_copy", "armor_rating"), "40");
    press(Qt::Key_Insert);
    answer("Add");
    EXPECT_EQ(editor->currentId(), u"new_armor");
    press(Qt::Key_Delete);
    press(Qt::CTRL | Qt::Key_S);
    EXPECT_EQ(reopen<ListEditor>("armor").model().rowCount(), before + 1);
}

TEST_F(ArmorEditing, FiltersAndSorts)
{
    press(Qt::CTRL | Qt::Key_F);
    type("type = cuirass and weight > 20");
    const QHeaderView& header = *static_cast<QTableView&>(editor->list()).horizontalHeader();
    QTest::mouseClick(header.viewport(), Qt::LeftButton, {},
                      {header.sectionViewportPosition(columnOf("weight")) + 20, 8});
    settle();

    std::vector<double> weights;
    for (int row = 0; row < editor->model().rowCount(); ++row) {
        EXPECT_EQ(editor->model().index(row, columnOf("type")).data().toString(), u"Cuirass");
        weights.push_back(editor->model().entry(row).record[columnOf("weight")].number());
    }
    ASSERT_EQ(weights.size(), 3U);
    EXPECT_GT(weights.front(), 20);
    EXPECT_TRUE(std::ranges::is_sorted(weights));
    EXPECT_EQ(editor->currentId(), u"warden_cuirass");
}

TEST_F(ArmorEditing, EditsOneFieldOfManyRowsAsOneStep)
{
    click(editor->list(), 0, 0);
    click(editor->list(), 2, 0, Qt::ShiftModifier);
    EXPECT_EQ(find<QLineEdit>("Name").placeholderText(), u"Mixed");
    const std::string name = editor->model().entry(1).label;
    enter(find<QLineEdit>("Value"), "999");
    for (int row = 0; row < 4; ++row) {
        EXPECT_EQ(editor->model().entry(row).record[columnOf("value")].integer() == 999, row < 3);
    }
    EXPECT_EQ(editor->model().entry(1).label, name);
    EXPECT_EQ(document().history().count(), 1);
}

TEST_F(ArmorEditing, ImportShowsItsChangesBeforeMakingThem)
{
    editor->importFiles({scratch().write("edit.csv", asBytes("ID;Weight\nwarden_cuirass;17,5\n"))});
    settle();
    const QAbstractItemModel& changes = *find<QTableView>("Changes").model();
    ASSERT_EQ(changes.rowCount(), 2);
    EXPECT_EQ(changes.index(0, 3).data().toString(), u"light");
    EXPECT_EQ(changes.index(1, 3).data().toString(), u"17.5");
    EXPECT_FALSE(document().isModified());
    answer("Apply");
    EXPECT_EQ(cuirass("weight"), "17.5");
}

TEST_F(ArmorEditing, TextTypedForARowStaysWithItWhenAToolButtonMovesOn)
{
    find<QLineEdit>("Name").setFocus();
    press(Qt::CTRL | Qt::Key_A);
    type("Mine");
    const auto buttons = editor->findChildren<QToolButton*>();
    QTest::mouseClick(*std::ranges::find(buttons, toQt("Add…"), &QToolButton::text), Qt::LeftButton);
    settle();
    answer("Add");
    click(editor->list(), 0, 0);
    EXPECT_EQ(cuirass("name"), "Mine");
    EXPECT_EQ(valueOf("armor", "new_armor", "name"), "");
}

TEST_F(ArmorEditing, QuittingWithTextThatIsRefusedShowsWhyInstead)
{
    find<QLineEdit>("Rating").setFocus();
    type("x");
    press(Qt::CTRL | Qt::Key_Q);
    EXPECT_TRUE(window().isVisible());
    EXPECT_THAT(refusal(), HasSubstr("is not a whole number"));
}

} // namespace
} // namespace reliquary::test
