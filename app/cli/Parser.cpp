#include "app/cli/Parser.h"

#include "core/bytes/Lists.h"
#include "core/bytes/Spelling.h"
#include "core/bytes/Text.h"

#include <CLI/CLI.hpp>

#include <ranges>

namespace reliquary::cli {
namespace {

/// An empty value is what a script sends for a variable that is not set. It must not pass for none.
void refuseEmptyOptions(const CLI::App& parser)
{
    for (const CLI::Option* option : parser.get_options()) {
        if (option->nonpositional() && std::ranges::count(option->results(), std::string()) > 0) {
            fail("{}: the value is empty", option->get_name());
        }
    }
}

/// In decimal, since CLI11 would take a leading zero for octal.
std::string checkedNumber(const Parameter& parameter, const std::string& text)
{
    const std::optional<std::int64_t> number = parseInteger(text);
    if (!number) {
        fail("{}: \"{}\" is not a whole number", parameter.name, text);
    }
    if (*number < parameter.least) {
        fail("{}: {} is too small; the least is {}", parameter.name, text, parameter.least);
    }
    if (*number > parameter.most) {
        fail("{}: {} is too large; the most is {}", parameter.name, text, parameter.most);
    }
    return std::to_string(*number);
}

std::string checkedChoice(const Parameter& parameter, const std::string& text)
{
    if (std::ranges::count(parameter.choices, foldCase(text)) == 0) {
        fail("{}: \"{}\" is not one of {}{}", parameter.name, text, join(parameter.choices, ", "),
             didYouMean(text, parameter.choices));
    }
    return foldCase(text);
}

void declare(CLI::App& parser, const Parameter& parameter, bool* target)
{
    parser.add_flag(parameter.name, *target);
}

template <class Target>
void declare(CLI::App& parser, const Parameter& parameter, Target* target)
{
    CLI::Option* option = parser.add_option(parameter.name, *target)->required(parameter.isRequired);
    if (parameter.isOption()) {
        option->allow_extra_args(false);
    }
    if (!parameter.implied.empty()) {
        option->expected(0, 1)->default_str(parameter.implied);
    }
    if (!parameter.choices.empty()) {
        option->transform([&parameter](const std::string& text) { return checkedChoice(parameter, text); });
    }
    if constexpr (std::is_same_v<Target, std::optional<int>>) {
        option->transform([&parameter](const std::string& text) { return checkedNumber(parameter, text); });
    }
}

/// A mistyped option comes first among the errors, since its value is taken for an operand.
void refuseUnknownOptions(const KnownCommand& command, const CLI::App& parser)
{
    std::vector<std::string> options = mapped(command.parameters, &Parameter::name);
    std::erase_if(options, [](const std::string& name) { return !name.starts_with("--"); });
    for (const std::string& word : parser.remaining()) {
        if (word.starts_with('-') && word != "--" && !parseReal(word)) {
            const std::string name = word.substr(0, word.find('='));
            fail("{} has no option {}{}", command.syntax.name, name, didYouMean(name, options));
        }
    }
}

/// CLI11 takes them last first.
std::vector<std::string> reversedForParser(std::span<const std::string> words)
{
    std::vector<std::string> reversed;
    for (const std::string& word : std::views::reverse(words)) {
        // It would take "--option=" for the option alone.
        const bool hasEmptyValue = word.starts_with("--") && word.find('=') == word.size() - 1;
        if (hasEmptyValue) {
            reversed.emplace_back();
        }
        reversed.push_back(word.substr(0, word.size() - (hasEmptyValue ? 1 : 0)));
    }
    return reversed;
}

} // namespace

Result<Request> parseArguments(const KnownCommand& command, std::span<const std::string> words)
{
    return guarded([&] {
        CLI::App parser;
        // Or else Windows would take a path that begins with a slash for an option.
        parser.allow_windows_style_options(false);
        for (const Parameter& parameter : command.parameters) {
            std::visit([&](auto* target) { declare(parser, parameter, target); }, parameter.target);
        }
        const Result<Request> request = guarded([&] {
            try {
                parser.parse(reversedForParser(words));
            } catch (const CLI::CallForHelp&) {
                return Request::Help;
            } catch (const CLI::ArgumentMismatch& mismatch) {
                const std::string_view message = mismatch.what();
                fail("{} takes one value", message.substr(0, message.find(':')));
            } catch (const CLI::ExtrasError&) {
                fail("\"{}\" is one argument too many; a name or a value with spaces needs quotes",
                     parser.remaining().back());
            }
            return Request::Run;
        });
        if (request.value_or(Request::Run) == Request::Run) {
            refuseUnknownOptions(command, parser);
            refuseEmptyOptions(parser);
        }
        return take(request);
    });
}

} // namespace reliquary::cli
