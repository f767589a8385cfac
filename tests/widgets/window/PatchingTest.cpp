#include "core/games/Registry.h"
#include "core/operations/records/Editing.h"
#include "tests/widgets/WindowFixture.h"

#include <QLineEdit>
#include <QListWidget>
#include <QTableView>

namespace reliquary::test {
namespace {

class PatchMenu : public WindowFixture {
protected:
    /// The sample, and two plugins that have not seen each other change its first armor.
    void SetUp() override
    {
        WindowFixture::SetUp();
        const Path folder = sample("morrowind");
        for (const auto& [name, value, other] :
             {std::tuple("A.esp", "701", "health"), std::tuple("B.esp", "902", "weight")}) {
            Workspace workspace = take(openWorkspace(folder / "Sample.esp", {.patch = folder / name}));
            const auto armor = take(workspace.collection("armor"));
            const Key key = armor->keys(*workspace.snapshot()).front();
            id = armor->idOf(*workspace.snapshot(), key);
            workspace.apply(
                take(setFields(*workspace.snapshot(), *armor, {key}, {{"value", value}, {other, "3"}})).edit);
            take(workspace.save());
        }
        config = folder / "openmw.cfg";
        writeFile(config, asBytes("data=.\ncontent=Sample.esp\ncontent=A.esp\ncontent=B.esp\n"));
        editor = &open<ListEditor>(config, "armor");
    }

    std::string id;
    Path config;
    ListEditor* editor = nullptr;
};

TEST_F(PatchMenu, AClashIsChosenAndThePatchActivated)
{
    trigger("Conflicts…");
    const QAbstractItemModel& conflicts = *window().findChild<QDialog*>()->findChild<QTableView*>()->model();
    ASSERT_EQ(conflicts.rowCount(), 1);
    EXPECT_EQ(conflicts.index(0, 2).data().toString().toStdString(), "value, health");

    trigger("Merge the Load Order…");
    click(find<QTableView>("Clashes"), 0, 3);
    answer("Apply");
    EXPECT_EQ(valueOf("armor", id.c_str(), "value") + valueOf("armor", id.c_str(), "health"), "7013");
    EXPECT_EQ(document().history().count(), 1);
    EXPECT_EQ(conflicts.index(0, 2).data().toString().toStdString(), "");

    trigger("Activate the Plugin…");
    answer("Save");
    EXPECT_THAT(messageShown(), testing::HasSubstr("content=Reliquary Patch.esp"));
    answer("Activate");
    EXPECT_TRUE(asText(bytesOf(config)).ends_with("content=B.esp\ncontent=Reliquary Patch.esp\n"));
    EXPECT_THAT(changedOnDisk(document().workspace().files()), testing::IsEmpty());
}

TEST_F(PatchMenu, AFilteredBulkEditIsRememberedAndCanBeTakenBack)
{
    editor->focusSearch();
    type("value = 902");
    trigger("Edit Many Rows…");
    enter(find<QLineEdit>("Value or formula"), "77");
    if (QApplication::activeModalWidget() != nullptr) {
        answer("Apply");
    }
    ASSERT_EQ(valueOf("armor", id.c_str(), "armor_rating"), "77");

    trigger("Rebuild the Patch…");
    QListWidgetItem& step = *find<QListWidget>("Steps").item(1);
    EXPECT_EQ(step.text().toStdString(), "Edit armor where value = 902: armor_rating=77");
    step.setCheckState(Qt::Unchecked);
    settle();
    answer("Apply");
    EXPECT_EQ(valueOf("armor", id.c_str(), "source"), "B.esp");
}

} // namespace
} // namespace reliquary::test
