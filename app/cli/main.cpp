#include "app/cli/Help.h"
#include "app/cli/Parser.h"
#include "app/cli/Printing.h"
#include "app/cli/commands/Commands.h"
#include "app/cli/completion/Completion.h"
#include "app/cli/terminal/Progress.h"
#include "core/bytes/Lists.h"
#include "core/bytes/Spelling.h"
#include "core/storage/Platform.h"

#include <QCoreApplication>

#include <span>

namespace reliquary::cli {
namespace {

ExitStatus reportFailure(const Error& error, ExitStatus statusOfFailure)
{
    printMessage(error.kind == ErrorKind::Cancelled ? "canceled" : "error: " + error.message());
    return error.kind == ErrorKind::Usage ? ExitStatus::WrongUsage : statusOfFailure;
}

const KnownCommand& commandNamed(const std::vector<KnownCommand>& commands, const std::string& name)
{
    const KnownCommand* command = findCommand(commands, name);
    if (command == nullptr) {
        const auto names = mapped(commands, [](const KnownCommand& each) { return each.syntax.name; });
        failAs(ErrorKind::Usage, "{}\n`reliquary-cli --help` lists the commands.",
               name.starts_with('-')
                   ? fmt::format("a command must come before {}", name)
                   : fmt::format("there is no command \"{}\"{}", name, didYouMean(name, names)));
    }
    return *command;
}

ExitStatus runCommand(const KnownCommand& known, std::span<const std::string> arguments)
{
    const Result<Request> request = parseArguments(known, arguments);
    if (!request) {
        failAs(ErrorKind::Usage, "{}\n{}", request.error().message(), usageReminder(known));
    }
    if (*request == Request::Help) {
        print(commandHelp(known));
        return ExitStatus::Done;
    }
    const Result<ExitStatus> status = guarded([&] { return known.command->run(); });
    return status ? *status : reportFailure(status.error(), known.command->statusOfFailure());
}

ExitStatus runCommandLine(const std::vector<std::string>& words)
{
    const std::vector<KnownCommand> commands = knownCommands();
    if (words.empty()) {
        printMessage(programHelp(commands));
        return ExitStatus::WrongUsage;
    }
    if (words[0] == "--version") {
        print("reliquary-cli " RELIQUARY_VERSION "\n");
    } else if (words[0] == "--help" || words[0] == "-h" || words[0] == "help") {
        print(words.size() > 1 ? commandHelp(commandNamed(commands, words[1])) : programHelp(commands));
    } else if (words[0] == "--complete" && words.size() == 4 && words[1] == "bash") {
        print(completionForBash(words[2], words[3]));
    } else if (words[0] == "--complete" && words.size() == 3 && words[1] == "zsh") {
        print(completionForZsh(words[2]));
    } else {
        return runCommand(commandNamed(commands, words[0]), std::span(words).subspan(1));
    }
    return ExitStatus::Done;
}

} // namespace
} // namespace reliquary::cli

int main(int argc, char** argv)
{
    using namespace reliquary;
    const QCoreApplication application(argc, argv);
    prepareProcess();
    const auto status = guarded([] {
        return cli::runCommandLine(mapped(QCoreApplication::arguments().mid(1), &QString::toStdString));
    });
    const cli::ExitStatus result =
        status ? *status : cli::reportFailure(status.error(), cli::ExitStatus::Failed);
    cli::endIfInterrupted();
    return static_cast<int>(result);
}
