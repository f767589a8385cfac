#include "core/games/Registry.h"
#include "core/operations/packs/MakePack.h"
#include "core/operations/packs/PackFiles.h"
#include "tests/widgets/WindowFixture.h"
#include "widgets/window/dialogs/CompareDialog.h"

#include <QApplication>
#include <QDropEvent>
#include <QLabel>
#include <QMimeData>
#include <QTableView>

namespace reliquary::test {
namespace {

class ChangePackWindow : public WindowFixture {
protected:
    static Edit settingOf(const Workspace& workspace, const std::vector<Assignment>& assignments)
    {
        const auto items = take(workspace.collection("item-data"));
        Draft draft(*workspace.snapshot());
        Record record = take(items->record(draft.snapshot(), 400));
        for (const Assignment& each : assignments) {
            assign(items->fields(), record, each);
        }
        take(items->setRecord(draft, 400, record));
        return draft.finish("Set");
    }
};

TEST_F(ChangePackWindow, ADroppedPacksClashIsSettledInThePreviewAndItIsOneUndoStep)
{
    const Path client = sample("uo");
    Workspace theirs = take(openWorkspace(client));
    theirs.apply(settingOf(theirs, {{"height", "9"}, {"weight", "4"}, {"name", "lamp"}}));
    Job job;
    take(writePack(take(makePack(theirs, Side::onDisk(theirs), job)), scratch() / "lamp.rqpack", job));
    open<QWidget>(client, "item-data");
    document().apply(settingOf(document().workspace(), {{"height", "8"}}));
    settle();

    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(pathToQt(scratch() / "lamp.rqpack"))});
    QDragEnterEvent enter(QPoint(400, 300), Qt::CopyAction, &data, Qt::LeftButton, {});
    QDropEvent drop({400, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(&window(), &enter);
    QApplication::sendEvent(&window(), &drop);
    settle();
    EXPECT_EQ(find<QLabel>("Summary").text().toStdString(), "With the pack: 0 added, 0 removed, 1 changed.");
    ASSERT_EQ(find<QTableView>("Clashes").model()->rowCount(), 1);
    click(find<QTableView>("Clashes"), 0, 3);
    settle();
    answer("Apply");
    settle();
    EXPECT_EQ(valueOf("item-data", "400", "height") + valueOf("item-data", "400", "weight"), "84");
    document().undo();
    settle();
    EXPECT_EQ(valueOf("item-data", "400", "height") + valueOf("item-data", "400", "weight"), "80");
}

TEST_F(ChangePackWindow, ReturnInTheReviewOfUnsavedEditsDoesNotSave)
{
    open<QWidget>(sample("uo"), "item-data");
    document().apply(settingOf(document().workspace(), {{"height", "8"}}));
    settle();
    press(Qt::CTRL | Qt::SHIFT | Qt::Key_D);
    settle();
    auto* table = window().findChild<CompareDialog*>()->findChild<QTableView*>();
    ASSERT_EQ(table->accessibleName(), u"Differences");
    ASSERT_EQ(table->model()->rowCount(), 1);
    QTest::keyClick(table, Qt::Key_Return);
    settle();
    EXPECT_TRUE(document().isModified());
}

} // namespace
} // namespace reliquary::test
