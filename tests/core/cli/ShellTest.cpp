#include "core/bytes/Text.h"
#include "core/storage/saving/FolderLock.h"
#include "core/storage/saving/InterruptedSave.h"
#include "tests/core/support/Expected.h"
#include "tests/core/support/Handmade.h"
#include "tests/core/support/Opened.h"
#include "tests/support/Process.h"

namespace reliquary::test {
namespace {

class Shell : public testing::Test {
protected:
    static constexpr const char* oddId = "it's \"$(touch ran)\" a:b\\!";

    Shell()
    {
        writeUltima(folder);
        folder.write("my mod/Armory.esp", plugin({helmet("iron_helm", "Iron", 1), helmet(oddId, "Odd", 2)}));
    }

    std::string answer(const std::string& line, const std::string& replaced) const
    {
        return runProgram(program, {"--complete", "bash", "reliquary-cli " + line, replaced}, folder.path())
            .output;
    }

    /// Between spaces, for a line without quotes in its last word.
    std::string offered(const std::string& line) const
    {
        std::string words = answer(line, line.substr(line.rfind(' ') + 1));
        std::ranges::replace(words, '\n', ' ');
        return std::string(trimmed(words));
    }

    /// The script gets the program, the folder of the completion scripts, and the line.
    std::string runScript(const Path& shell, const std::string& script, const std::string& line) const
    {
        const Path scripts = pathFromUtf8(RELIQUARY_SOURCE) / "resources/linux/completion";
        return runProgram(shell, {"-f", "-c", script, "script", toUtf8(program), toUtf8(scripts), line},
                          folder.path())
            .output;
    }

    Path program = pathFromUtf8(RELIQUARY_CLI);
    Scratch folder;
};

TEST_F(Shell, CompletionKnowsCommandsOptionsAndTheirValues)
{
    EXPECT_EQ(offered("pac"), "words package pack");
    EXPECT_EQ(offered("apply . --m"), "words --mine --move");
    EXPECT_EQ(offered("apply --mine . --m"), "words --move");
    EXPECT_EQ(offered("list --encoding "), "words win1250 win1251 win1252");
    EXPECT_EQ(offered("area . --rect 1,1,2,2 map0 export-"), "words export-heights export-terrain");
    EXPECT_EQ(answer("render . items --sex=f", "f"), "words\nfemale\n");
    for (const char* line : {"list ", "export . gumps --to ", "diff . ", "list . gumps > "}) {
        EXPECT_EQ(offered(line), "paths") << line;
    }
}

TEST_F(Shell, CompletionReadsTheWorkspaceOnTheLine)
{
    EXPECT_EQ(offered("list . gu"), "words gumps");
    EXPECT_EQ(offered("list 2>log 'my mod' ar"), "words armor");
    EXPECT_EQ(offered("set my\\ mod armor IR"), "words iron_helm");
    EXPECT_EQ(offered("set my\\ mod armor iron_helm we"), "words weight=");
    EXPECT_EQ(offered("set my\\ mod armor --where weight=1 he"), "words health=");
    EXPECT_EQ(offered("set my\\ mod armor iron_helm type=cu"), "words type=cuirass");
    EXPECT_EQ(offered("set my\\ mod armor iron_helm parts.1.s"), "words parts.1.slot=");
    EXPECT_EQ(offered("set . item-data 2 flags+=wall,imp"), "words flags+=wall,impassable");
    EXPECT_EQ(offered("render . map0 --view "), "words radar height iso");
    EXPECT_EQ(offered("export . gumps --format p"), "words png");
    EXPECT_EQ(offered("convert . gumps --format "), "words mul uop");
    EXPECT_EQ(offered("package my\\ mod --format "), "words folder zip bsa");
    EXPECT_EQ(offered("list nowhere "), "words");
}

TEST_F(Shell, CompletionLeavesAnInterruptedSaveAlone)
{
    const Path staged = stagedPathOf(folder / "hues.mul");
    folder.write(fileNameOf(staged), asBytes("half"));
    EXPECT_EQ(offered("list . gu"), "words gumps");
    EXPECT_TRUE(std::filesystem::exists(staged));
}

TEST_F(Shell, BashTakesACompletedNameAsText)
{
    const Path bash = findProgram("bash");
    if (bash.empty()) {
        GTEST_SKIP() << "bash is not installed";
    }
    const std::string script = R"(. "$2/reliquary-cli.bash"
        COMP_LINE="reliquary-cli show my\ mod armor $3it" COMP_POINT=${#COMP_LINE}
        _reliquary_cli "$1" it
        [[ $COMPREPLY == *"$3" ]] || COMPREPLY+=$3 # As readline closes a quote.
        eval "printf '<%s>' $3${COMPREPLY[*]}")";
    for (const char* quote : {"", "'", "\""}) {
        EXPECT_EQ(runScript(bash, script, quote), fmt::format("<{}>", oddId));
    }
    EXPECT_FALSE(std::filesystem::exists(folder / "ran"));
}

TEST_F(Shell, ZshTakesACompletedNameAsText)
{
    const Path zsh = findProgram("zsh");
    if (zsh.empty()) {
        GTEST_SKIP() << "zsh is not installed";
    }
    // Once the line is complete, Ctrl+A puts a command before it that writes down the words.
    const std::string script = R"(zmodload zsh/zpty
        export PATH=${1:h}:$PATH SCRIPTS=$2 TERM=dumb
        zpty shell zsh -f
        zpty -w shell 'fpath+=($SCRIPTS); bindkey -e; autoload compinit; compinit -u -D; echo RE""ADY'
        zpty -r shell seen '*READY*'
        zpty -w shell "reliquary-cli $3"$'; exit\C-a'"printf '<%s>' >words "
        zpty -r shell >/dev/null
        cat words)";
    EXPECT_EQ(runScript(zsh, script, "set my\\ mod arm\tit\twei\t5"),
              fmt::format("<reliquary-cli><set><my mod><armor><{}><weight=5>", oddId));
    EXPECT_FALSE(std::filesystem::exists(folder / "ran"));
}

TEST_F(Shell, ProgressFitsANarrowTerminalAndCtrlCErasesIt)
{
    const Path zsh = findProgram("zsh");
    if (zsh.empty()) {
        GTEST_SKIP() << "zsh, which supplies the terminal, is not installed";
    }
    // Opening waits for the save that this seems to be.
    const FolderLock saving(folder.path());
    const std::string script = R"(zmodload zsh/zpty
        zpty job 'stty cols 10 -echo; exec $1 list .'
        zpty -r job seen '*Opening'
        zpty -w -n job $'\C-c'
        print -rn -- $seen
        zpty -r job)";
    const std::string shown = runScript(zsh, script, "");
    const std::vector<std::string_view> states = wordsOf(shown, "\r");
    ASSERT_GE(states.size(), 2U);
    EXPECT_EQ(std::ranges::count(states, std::string_view("Opening")), std::ssize(states) - 1);
    EXPECT_EQ(states.back(), std::string(9, ' '));
}

} // namespace
} // namespace reliquary::test
