#include "widgets/window/frame/ProblemsPanel.h"

#include "core/bytes/Writer.h"
#include "core/collections/kinds/WorldCollection.h"
#include "core/games/morrowind/plugins/PluginHeader.h"
#include "tests/widgets/WindowFixture.h"

#include <QAbstractItemModelTester>
#include <QComboBox>
#include <QLineEdit>
#include <QTreeView>

namespace reliquary::test {
namespace {

/// A plugin that repeats all the globals of its master.
class ManyProblems : public WindowFixture {
protected:
    static constexpr int repeats = 1200;

    Path writePlugin(const char* name, const std::vector<morrowind::Master>& masters) const
    {
        morrowind::PluginRecord header = morrowind::newHeader();
        morrowind::setMasters(header, masters, CodePage::Win1252);
        morrowind::setRecordCount(header, repeats);
        Writer file;
        file.bytes(header.encode());
        for (int number = 0; number < repeats; ++number) {
            const Bytes id = copyOf(asBytes(fmt::format("flag{:04}{}", number, '\0')));
            file.bytes(morrowind::PluginRecord{
                .tag = "GLOB", .subrecords = {{"NAME", id}, {"FNAM", {'s'}}, {"FLTV", Bytes(4)}}}
                           .encode());
        }
        return scratch().write(name, file.view());
    }

    void SetUp() override
    {
        WindowFixture::SetUp();
        writePlugin("Base.esm", {});
        open<ListEditor>(writePlugin("Dirty.esp", {{"Base.esm"}}), "globals");
        press(Qt::Key_F7);
    }

    ProblemsPanel& panel() const { return *window().findChild<ProblemsPanel*>(); }
    QTreeView& tree() const { return *panel().findChild<QTreeView*>(); }
    const QAbstractItemModel& model() const { return *tree().model(); }

    void filter(const char* words) const
    {
        panel().findChild<QLineEdit*>()->setText(toQt(words));
        settle();
    }
};

TEST_F(ManyProblems, OfOneKindAreOneRowThatStaysOpenThroughAFilter)
{
    ASSERT_EQ(model().rowCount(), 1);
    const QModelIndex group = model().index(0, 0);
    EXPECT_TRUE(group.data().toString().startsWith(u"Identical override (1"));
    EXPECT_EQ(model().rowCount(group), repeats);
    EXPECT_FALSE(tree().isExpanded(group));
    tree().expand(group);

    filter("GLOBALS flag001");
    const QAbstractItemModelTester tester(tree().model(),
                                          QAbstractItemModelTester::FailureReportingMode::Fatal);
    EXPECT_EQ(model().rowCount(model().index(0, 0)), 10);
    EXPECT_TRUE(tree().isExpanded(model().index(0, 0)));
    panel().findChildren<QComboBox*>().back()->setCurrentText(QStringLiteral("Ungrouped"));
    settle();
    EXPECT_EQ(model().rowCount(), 10);
    EXPECT_EQ(model().index(3, ProblemModel::Where).data().toString(), u"Globals flag0013");
    panel().findChildren<QComboBox*>().front()->setCurrentText(QStringLiteral("Errors only"));
    settle();
    EXPECT_EQ(model().rowCount(), 0);
}

TEST_F(ManyProblems, AGroupsFixesArePreviewedAndAreOneStep)
{
    filter("flag00");
    tree().setCurrentIndex(model().index(0, 0));
    QAction& fix = *tree().actions().front();
    EXPECT_EQ(fix.text(), u"Fix 100 Problems…");
    fix.trigger();
    settle();
    EXPECT_FALSE(document().isModified());
    answer("Apply");
    EXPECT_EQ(document().problems().size(), repeats - 100U);
    EXPECT_EQ(model().rowCount(), 0);
    EXPECT_EQ(document().history().count(), 1);
    document().undo();
    settle();
    EXPECT_FALSE(document().isModified());
}

class DiscardingFixes : public WindowFixture {};

TEST_F(DiscardingFixes, AreOfferedForTheirKindButNotForAWholeCollection)
{
    open<QWidget>(sample("uo"), "item-data");
    const auto map = take(document().workspace().collection("map0"));
    Draft draft(*document().workspace().snapshot());
    map->as<WorldCollection>()->addObjects(draft, {{900, {9, 9}, 5}, {900, {9, 10}, 5}});
    document().apply(draft.finish("Place"));
    settle();
    press(Qt::Key_F7);
    const auto& panel = *window().findChild<ProblemsPanel*>();
    auto& tree = *panel.findChild<QTreeView*>();
    const QAction& fix = *tree.actions().front();
    panel.findChild<QLineEdit*>()->setText(QStringLiteral("static-without-art"));
    settle();
    tree.setCurrentIndex(tree.model()->index(0, 0));
    EXPECT_EQ(fix.text().toStdString(), "Fix 2 Problems…");

    panel.findChildren<QComboBox*>().back()->setCurrentText(QStringLiteral("By collection"));
    settle();
    tree.setCurrentIndex(tree.model()->index(0, 0));
    EXPECT_EQ(fix.text().toStdString(), "Fix 0 of 2 Problems…");
    EXPECT_FALSE(fix.isEnabled());
}

} // namespace
} // namespace reliquary::test
