#include "app/cli/Help.h"

#include "core/bytes/Text.h"
#include "core/games/Registry.h"

#include <fmt/format.h>

#include <algorithm>

namespace reliquary::cli {
namespace {

/// `lead`, and then the text in lines that begin at the column `indent`.
std::string helpParagraph(std::string lead, std::size_t indent, std::string_view text)
{
    constexpr std::size_t pageWidth = 79;
    std::string lines;
    std::string line = std::move(lead);
    for (const std::string_view word : wordsOf(text, " ")) {
        const bool isFirst = word.data() == text.data();
        if (isFirst ? line.size() >= indent && !line.empty() : line.size() + 1 + word.size() > pageWidth) {
            lines += line + '\n';
            line.clear();
        }
        line.resize(line.empty() || isFirst ? indent : line.size() + 1, ' ');
        line += word;
    }
    return lines + line + '\n';
}

std::string placeholderOf(const Parameter& option)
{
    if (std::holds_alternative<std::optional<int>*>(option.target)) {
        return "N";
    }
    switch (option.kind) {
    case ValueKind::Path:
        return "PATH";
    case ValueKind::Collection:
        return "COLLECTION";
    case ValueKind::Entry:
        return "ID";
    case ValueKind::Condition:
        return "CONDITION";
    default:
        return "VALUE";
    }
}

std::string spellingOf(const Parameter& parameter)
{
    if (!parameter.isOption()) {
        return parameter.name + (parameter.takesSeveral() ? "..." : "");
    }
    if (parameter.isFlag()) {
        return parameter.name;
    }
    return parameter.implied.empty() ? fmt::format("{} {}", parameter.name, placeholderOf(parameter))
                                     : fmt::format("{} [{}]", parameter.name, placeholderOf(parameter));
}

std::string usageOf(const KnownCommand& command)
{
    std::string operands;
    std::string options;
    for (const Parameter& parameter : command.parameters) {
        if (parameter.isRequired) {
            (parameter.isOption() ? options : operands) += ' ' + spellingOf(parameter);
        } else if (!parameter.isOption()) {
            operands += " [" + spellingOf(parameter) + ']';
        }
    }
    constexpr std::string_view lead = "Usage:";
    return helpParagraph(
        std::string(lead), lead.size() + 1,
        fmt::format("reliquary-cli {}{}{} [OPTION...]", command.syntax.name, operands, options));
}

/// It stays one line, so that it can be copied.
std::string exampleOf(const KnownCommand& command)
{
    return fmt::format("Example:\n  reliquary-cli {} {}\n", command.syntax.name, command.syntax.example);
}

} // namespace

std::string programHelp(const std::vector<KnownCommand>& commands)
{
    constexpr std::size_t indent = 14;
    std::string text = fmt::format("View and edit the data of {}.\n\n"
                                   "Usage: reliquary-cli COMMAND [ARGUMENT...] [OPTION...]\n"
                                   "       reliquary-cli COMMAND --help\n"
                                   "       reliquary-cli --version\n",
                                   knownGameTitles());
    std::string_view heading;
    for (const KnownCommand& command : commands) {
        if (command.heading != heading) {
            heading = command.heading;
            text += fmt::format("\n{}:\n", heading);
        }
        text += helpParagraph("  " + command.syntax.name, indent, command.syntax.summary);
    }
    return text + "\nMost take a PATH, which is a game folder or any one file of the game.\nStart with:\n"
                  "  reliquary-cli sample demo\n  reliquary-cli list demo/uo\n";
}

std::string commandHelp(const KnownCommand& command)
{
    constexpr std::size_t indent = 22;
    std::string operands;
    std::string options;
    for (const Parameter& parameter : command.parameters) {
        const std::string choices = parameter.choices.empty() ? "" : ": " + join(parameter.choices, ", ");
        (parameter.isOption() ? options : operands) +=
            helpParagraph("  " + spellingOf(parameter), indent, parameter.help + choices);
    }
    return fmt::format("{}\n{}\nArguments:\n{}\nOptions:\n{}\n{}",
                       helpParagraph("", 0, command.syntax.summary + '.'), usageOf(command), operands,
                       options, exampleOf(command));
}

std::string usageReminder(const KnownCommand& command)
{
    return fmt::format("{}{}`reliquary-cli {} --help` lists the options.", usageOf(command),
                       exampleOf(command), command.syntax.name);
}

} // namespace reliquary::cli
