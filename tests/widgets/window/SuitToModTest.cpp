#include "core/bytes/Text.h"
#include "tests/support/Process.h"
#include "tests/widgets/WindowFixture.h"

#include <QComboBox>
#include <QLabel>
#include <QLineEdit>

namespace reliquary::test {
namespace {

class SuitToMod : public WindowFixture {
protected:
    void typeInto(const char* input, const QString& text) const
    {
        QTest::keyClicks(&find<QLineEdit>(input), text);
        settle();
    }

    bool dialogSays(const QString& text) const
    {
        return std::ranges::any_of(QApplication::activeModalWidget()->findChildren<QLabel*>(),
                                   [&](const QLabel* label) { return label->text().contains(text); });
    }

    /// Each record's lines, by a heading such as "ARMO 'hat'".
    static std::map<std::string, std::string> dumpOf(const Path& esmtool, const Path& plugin)
    {
        const Finished dump = runProgram(esmtool, {"dump", "-C", toUtf8(plugin)}, plugin.parent_path());
        EXPECT_EQ(dump.status, 0) << dump.errors;
        std::map<std::string, std::string> records;
        for (const QString& record : toQt(dump.output).split(QStringLiteral("\nRecord: "))) {
            records[record.section(u'\n', 0, 0).toStdString()] = record.section(u'\n', 1).toStdString();
        }
        return records;
    }
};

TEST_F(SuitToMod, APublishedSuitIsCopiedDistributedMergedAndShipped)
{
    REQUIRE_CORPUS();
    std::string lines = "data=.\n";
    for (const char* name : {"Complete Nordic Iron.ESP", "Complete dreugh armor.ESP"}) {
        scratch().copy(corpus("morrowind/nod-armor-sets") / name);
        lines += fmt::format("content={}\n", name);
    }
    const Path config = scratch().write("openmw.cfg", copyOf(asBytes(lines)));
    auto& editor = open<ListEditor>(config, "armor");

    editor.focusSearch();
    type("T_De_Dreugh");
    waitUntil([&] { return editor.model().rowCount() == 6; });
    click(editor.list(), 0, 0);
    press(Qt::CTRL | Qt::Key_A);
    press(Qt::CTRL | Qt::Key_D);

    trigger("Find and Replace…");
    typeInto("Find", QStringLiteral("T_De_Dreugh"));
    typeInto("Replace with", QStringLiteral("Reef"));
    EXPECT_TRUE(dialogSays(QStringLiteral("the text is in ids")));
    find<QComboBox>("Field").setCurrentText(QStringLiteral("id"));
    settle();
    answer("Apply");

    trigger("Distribute Like…");
    find<QLineEdit>("Like").setText(QStringLiteral("T_De_Dreugh_Boots_01"));
    settle();
    answer("Apply");

    trigger("Merge the Load Order…");
    answer("Apply");
    trigger("Clean the Plugin…");
    EXPECT_TRUE(dialogSays(QStringLiteral("Nothing would change")));
    answer("Cancel");
    trigger("Package…");
    typeInto("Target", pathToQt(scratch() / "Reef"));
    answer("Write");
    trigger("Activate the Plugin…");
    answer("Save");
    answer("Activate");

    const Path shipped = scratch() / "Reef/Reliquary Patch.esp";
    EXPECT_EQ(asText(bytesOf(config)), lines + "content=Reliquary Patch.esp\n");
    EXPECT_EQ(bytesOf(shipped), bytesOf(scratch() / "Reliquary Patch.esp"));
    const Path esmtool = findProgram("esmtool");
    if (esmtool.empty()) {
        GTEST_SKIP() << "esmtool is not installed";
    }
    auto made = dumpOf(esmtool, shipped);
    auto original = dumpOf(esmtool, scratch() / "Complete dreugh armor.ESP");
    for (const auto& [piece, list] :
         {std::pair("Boots_01", "boots"), std::pair("BracerL_01", "bracers"),
          std::pair("BracerR_01", "bracers"), std::pair("Greaves_01", "greaves"),
          std::pair("PauldronL_01", "pauldron"), std::pair("PauldronR_01", "pauldron")}) {
        const std::string armor = made[fmt::format("ARMO 'Reef_{}_copy'", piece)];
        EXPECT_THAT(armor, testing::HasSubstr("T_A_DeDreugh"));
        EXPECT_EQ(trimmed(armor), trimmed(original[fmt::format("ARMO 'T_De_Dreugh_{}'", piece)]));
        EXPECT_THAT(made[fmt::format("LEVI 'l_n_armor_{}'", list)],
                    testing::AllOf(testing::HasSubstr(fmt::format("Item: Reef_{}_copy\n", piece)),
                                   testing::HasSubstr(fmt::format("Item: T_De_Dreugh_{}\n", piece))));
    }
    // The merge brings back what the dreugh mod's list had hidden.
    EXPECT_THAT(made["LEVI 'l_n_armor_boots'"], testing::HasSubstr("Level: 4 Item: T_Nor_Iron_Boots_01"));
}

} // namespace
} // namespace reliquary::test
