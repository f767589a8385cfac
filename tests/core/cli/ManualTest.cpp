#include "core/bytes/Text.h"
#include "core/sample/Sample.h"
#include "core/storage/Folder.h"
#include "tests/core/support/Opened.h"
#include "tests/support/Files.h"
#include "tests/support/Process.h"

#include <QProcess>

namespace reliquary::test {
namespace {

std::vector<Path> manualPages()
{
    const Path source = pathFromUtf8(RELIQUARY_SOURCE);
    std::vector<Path> pages = Folder(source / "docs").entries();
    std::erase_if(pages, [](const Path& page) { return extensionOf(page) != ".md"; });
    pages.push_back(source / "README.md");
    pages.push_back(source / "CHANGELOG.md");
    return pages;
}

QString markdownOf(const Path& page)
{
    return QString::fromUtf8(asText(bytesOf(page))).remove(u'\r');
}

std::vector<Texts> commandsOn(const Path& page)
{
    std::vector<Texts> commands;
    for (const QString& line : markdownOf(page).remove(QStringLiteral("\\\n")).split(u'\n')) {
        const QStringList words = QProcess::splitCommand(line.section(QStringLiteral(" || "), 0, 0));
        if (words.value(0) == u"reliquary-cli") {
            std::ranges::transform(words.mid(1), std::back_inserter(commands.emplace_back()),
                                   [](const QString& word) { return word.toStdString(); });
        }
    }
    return commands;
}

/// As a link spells them.
QStringList headingsOn(const Path& page)
{
    static const QRegularExpression punctuation(QStringLiteral(R"([^\w -])"));
    QStringList headings;
    for (const QString& line : markdownOf(page).split(u'\n')) {
        if (line.startsWith(u'#')) {
            headings.append(line.toLower().remove(punctuation).trimmed().replace(u' ', u'-'));
        }
    }
    return headings;
}

TEST(Manual, EveryCommandRunsOnTheSample)
{
    const Scratch original;
    take(writeSample(original / "demo"));
    std::size_t count = 0;
    for (const Path& page : manualPages()) {
        const Scratch folder;
        const std::vector<Texts> commands = commandsOn(page);
        if (!commands.empty() && commands.front() != Texts{"sample", "demo"}) {
            std::filesystem::copy(original / "demo", folder / "demo",
                                  std::filesystem::copy_options::recursive);
        }
        for (const Texts& command : commands) {
            const Finished finished = runProgram(pathFromUtf8(RELIQUARY_CLI), command, folder.path());
            EXPECT_EQ(finished.status, command.front() == "diff" ? 1 : 0)
                << page << ": " << join(command, " ") << '\n'
                << finished.errors;
            ++count;
        }
    }
    EXPECT_GT(count, 80U);
}

TEST(Manual, EveryLinkLeadsToAFileAndAHeading)
{
    const QRegularExpression pattern(QStringLiteral(R"(\]\(([^#:) ]*)#?([^:) ]*)\))"));
    std::size_t count = 0;
    for (const Path& page : manualPages()) {
        for (const QRegularExpressionMatch& link : pattern.globalMatch(markdownOf(page))) {
            const std::string file = link.captured(1).toStdString();
            const Path target = file.empty() ? page : page.parent_path() / pathFromUtf8(file);
            const QString heading = link.captured(2);
            EXPECT_TRUE(std::filesystem::exists(target) &&
                        (heading.isEmpty() || headingsOn(target).contains(heading)))
                << page << ": " << link.captured().toStdString();
            ++count;
        }
    }
    EXPECT_GT(count, 100U);
}

} // namespace
} // namespace reliquary::test
