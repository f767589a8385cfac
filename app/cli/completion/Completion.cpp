#include "app/cli/completion/Completion.h"

#include "app/cli/Arguments.h"
#include "app/cli/Printing.h"
#include "app/cli/commands/Commands.h"
#include "app/cli/completion/Candidates.h"
#include "app/cli/completion/ShellLine.h"
#include "core/bytes/Lists.h"
#include "core/bytes/Text.h"
#include "core/games/Registry.h"

#include <map>
#include <set>
#include <span>

namespace reliquary::cli {
namespace {

struct Offer {
    bool isPath = false;
    Candidates candidates;
};

/// Gives the words after a command's name to its parameters, as the parser will.
class PartialCall {
public:
    PartialCall(const KnownCommand& command, std::span<const std::string> words) : m_command(command)
    {
        for (const std::string& word : words) {
            read(word);
        }
    }

    Offer offerFor(std::string_view typed) const
    {
        if (m_waiting != nullptr && (!looksLikeOption(typed) || m_waiting->implied.empty())) {
            return valuesOf(*m_waiting, "", typed);
        }
        if (const std::size_t sign = typed.find('=');
            looksLikeOption(typed) && sign != std::string_view::npos) {
            const Parameter* option = m_command.find(typed.substr(0, sign));
            return option != nullptr ? valuesOf(*option, typed.substr(0, sign + 1), typed.substr(sign + 1))
                                     : Offer();
        }
        const Parameter* operand = nextOperand();
        return operand == nullptr || looksLikeOption(typed) ? options() : valuesOf(*operand, "", typed);
    }

private:
    bool looksLikeOption(std::string_view word) const
    {
        return !m_areOptionsOver && (word == "-" || word.starts_with("--"));
    }

    void read(const std::string& word)
    {
        const Parameter* waiting = std::exchange(m_waiting, nullptr);
        if (waiting != nullptr && (waiting->implied.empty() || !looksLikeOption(word))) {
            m_given[waiting->name] = word;
        } else if (word == "--") {
            m_areOptionsOver = true;
        } else if (looksLikeOption(word)) {
            const std::size_t sign = word.find('=');
            const Parameter* option = m_command.find(word.substr(0, sign));
            m_given[word.substr(0, sign)] = sign == std::string::npos ? "" : word.substr(sign + 1);
            m_waiting =
                option != nullptr && !option->isFlag() && sign == std::string::npos ? option : nullptr;
        } else if (const Parameter* operand = nextOperand()) {
            m_given[operand->name] = word;
        }
    }

    std::string given(const std::string& name) const
    {
        return m_given.contains(name) ? m_given.at(name) : "";
    }
    bool isOpen(const Parameter& parameter) const
    {
        return parameter.takesSeveral() || !m_given.contains(parameter.name);
    }

    const Parameter* nextOperand() const
    {
        const auto found = std::ranges::find_if(
            m_command.parameters, [&](const Parameter& each) { return !each.isOption() && isOpen(each); });
        return found == m_command.parameters.end() ? nullptr : &*found;
    }

    Offer options() const
    {
        Offer offer{.candidates = {{"--help", "Show the options and an example"}}};
        for (const Parameter& parameter : m_command.parameters) {
            if (parameter.isOption() && isOpen(parameter)) {
                offer.candidates.push_back({parameter.name, parameter.help});
            }
        }
        return offer;
    }

    Offer valuesOf(const Parameter& parameter, std::string_view prefix, std::string_view typed) const
    {
        Offer offer{
            parameter.kind == ValueKind::Path,
            mapped(parameter.choices, [](const std::string& choice) { return Candidate{choice, {}}; })};
        if (!offer.isPath && offer.candidates.empty() && parameter.kind != ValueKind::Text) {
            offer.candidates =
                guarded([&] { return fromWorkspace(parameter, typed); }).value_or(Candidates());
        }
        for (Candidate& candidate : offer.candidates) {
            candidate.text.insert(0, prefix);
        }
        return offer;
    }

    Candidates fromWorkspace(Parameter parameter, std::string_view typed) const
    {
        if (parameter.kind == ValueKind::EntryThenAssignments) {
            const bool hasEntry = m_given.contains(parameter.name) || m_given.contains("--where");
            parameter.kind = hasEntry ? ValueKind::Assignment : ValueKind::Entry;
        }
        const Opening opening{
            .path = given("PATH"), .patch = given("--patch"), .encoding = given("--encoding")};
        const Workspace workspace = take(peekAtWorkspace(pathFromUtf8(opening.path), opening.options()));
        return candidatesIn(workspace, workspace.collection(given("COLLECTION")).value_or(nullptr).get(),
                            parameter, typed);
    }

    const KnownCommand& m_command;
    /// By parameter, the last value of each.
    std::map<std::string, std::string> m_given;
    /// The option whose value comes next.
    const Parameter* m_waiting = nullptr;
    bool m_areOptionsOver = false;
};

Offer wholeOffer(const ShellLine& line)
{
    const std::vector<std::string>& words = line.words;
    if (line.isRedirecting || words.size() < 2) {
        return {.isPath = true};
    }
    const std::vector<KnownCommand> commands = knownCommands();
    if (const KnownCommand* command = words.size() > 2 ? findCommand(commands, words[1]) : nullptr) {
        return PartialCall(*command, std::span(words).subspan(2, words.size() - 3)).offerFor(words.back());
    }
    if (words.size() == 2 && words.back().starts_with('-')) {
        return {.candidates = {{"--help", "List the commands"}, {"--version", "Print the version"}}};
    }
    if (words.size() == 2 || (words.size() == 3 && words[1] == "help")) {
        return {.candidates = mapped(commands, [](const KnownCommand& each) {
                    return Candidate{each.syntax.name, each.syntax.summary};
                })};
    }
    return {};
}

/// Each once. Another letter case will do only if nothing begins exactly so.
Offer matchingOffer(const ShellLine& line)
{
    Offer offer = wholeOffer(line);
    const std::string& typed = line.words.back();
    const auto beginsExactly = [&](const Candidate& each) { return each.text.starts_with(typed); };
    const bool isExact = std::ranges::any_of(offer.candidates, beginsExactly);
    std::set<std::string> seen;
    std::erase_if(offer.candidates, [&](const Candidate& each) {
        const bool matches =
            isExact ? beginsExactly(each) : equalFolded(each.text.substr(0, typed.size()), typed);
        return !matches || each.text.empty() || printable(each.text) != each.text ||
               !seen.insert(each.text).second;
    });
    return offer;
}

std::string escapedForDescribe(std::string_view text)
{
    std::string escaped;
    for (const char letter : text) {
        escaped.append(letter == ':' || letter == '\\' ? 1 : 0, '\\') += letter;
    }
    return escaped;
}

} // namespace

std::string completionForBash(std::string_view line, std::string_view replaced)
{
    const Offer offer = matchingOffer(ShellLine::parse(line));
    const ShellLine kept =
        ShellLine::parse(line.substr(0, line.size() - std::min(line.size(), replaced.size())));
    std::string answer = offer.isPath ? "paths\n" : "words\n";
    for (const Candidate& candidate : offer.candidates) {
        std::string word = quotedForShell(
            candidate.text.substr(std::min(candidate.text.size(), kept.words.back().size())), kept.openQuote);
        // Bash closes an open quote, unless the word ends in that mark.
        if (kept.openQuote != 0 && word.ends_with(kept.openQuote)) {
            word += kept.openQuote;
        }
        answer += word + '\n';
    }
    return answer;
}

std::string completionForZsh(std::string_view line)
{
    // Zsh takes seconds to lay out thousands of descriptions.
    constexpr std::size_t mostDescribed = 500;
    const Offer offer = matchingOffer(ShellLine::parse(line));
    std::string answer = offer.isPath ? "paths\n" : "words\n";
    for (const Candidate& candidate : offer.candidates) {
        answer += escapedForDescribe(candidate.text);
        if (!candidate.description.empty() && offer.candidates.size() <= mostDescribed) {
            answer += ':' + escapedForDescribe(printable(candidate.description));
        }
        answer += '\n';
    }
    return answer;
}

} // namespace reliquary::cli
