#include "app/cli/completion/ShellLine.h"

#include <QString>
#include <QtGlobal>

#include <algorithm>
#include <utility>

namespace reliquary::cli {
namespace {

constexpr std::string_view specialInDoubleQuotes = "\"\\$`";

bool isAmong(char letter, std::string_view letters)
{
    return letters.find(letter) != std::string_view::npos;
}

bool isNameLetter(char letter)
{
    return (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z') ||
           (letter >= '0' && letter <= '9') || letter == '_';
}

class ShellLineReader {
public:
    explicit ShellLineReader(std::string_view text) : m_rest(text) {}

    ShellLine read() &&
    {
        while (!m_rest.empty()) {
            readLetter(takeText(1).front());
        }
        m_line.words.push_back(m_word);
        return std::move(m_line);
    }

private:
    std::string_view takeText(std::size_t length)
    {
        const std::string_view taken = m_rest.substr(0, length);
        m_rest.remove_prefix(taken.size());
        return taken;
    }

    void readLetter(char letter)
    {
        char& quote = m_line.openQuote;
        if (quote == 0 && isAmong(letter, " \t\n<>")) {
            endWord(letter);
            return;
        }
        const bool isFirst = !std::exchange(m_isInWord, true);
        if (quote == 0 ? isAmong(letter, "'\"") : letter == quote) {
            quote = quote == 0 ? letter : '\0';
        } else if (letter == '\\' && quote != '\'') {
            readEscaped(isFirst);
        } else if (letter == '$' && quote != '\'') {
            readExpansion();
        } else if (letter == '~' && isFirst && (m_rest.starts_with('/') || m_rest.starts_with(' '))) {
            m_word += qEnvironmentVariable("HOME").toStdString();
        } else {
            m_word += letter;
        }
    }

    void readEscaped(bool isFirst)
    {
        const std::string_view next = takeText(1);
        if (next == "\n") {
            m_isInWord = !isFirst;
        } else if (m_line.openQuote != 0 && !next.empty() && !isAmong(next.front(), specialInDoubleQuotes)) {
            m_word.append("\\").append(next);
        } else {
            m_word += next;
        }
    }

    void readExpansion()
    {
        if (m_rest.starts_with('(')) {
            // It stays as it is written, and its spaces end no word.
            m_word += '$';
            for (int depth = 0; !m_rest.empty() && (depth > 0 || m_word.back() == '$');) {
                m_word += takeText(1);
                depth += m_word.back() == '(' ? 1 : m_word.back() == ')' ? -1 : 0;
            }
            return;
        }
        const std::size_t braces = m_rest.starts_with('{') ? 1 : 0;
        takeText(braces);
        const std::string name(takeText(std::ranges::find_if_not(m_rest, isNameLetter) - m_rest.begin()));
        takeText(braces);
        m_word += name.empty() ? "$" : qEnvironmentVariable(name.c_str()).toStdString();
    }

    void endWord(char separator)
    {
        const bool redirects = isAmong(separator, "<>");
        const bool isStreamNumber = redirects && (m_word == "1" || m_word == "2" || m_word == "&");
        if (m_isInWord && !std::exchange(m_line.isRedirecting, false) && !isStreamNumber) {
            m_line.words.push_back(m_word);
        }
        m_line.isRedirecting = m_line.isRedirecting || redirects;
        m_isInWord = false;
        m_word.clear();
    }

    std::string_view m_rest;
    ShellLine m_line;
    std::string m_word;
    bool m_isInWord = false;
};

} // namespace

ShellLine ShellLine::parse(std::string_view text)
{
    return ShellLineReader(text).read();
}

std::string quotedForShell(std::string_view text, char openQuote)
{
    std::string typed;
    for (const char letter : text) {
        const bool isPlain = isNameLetter(letter) || static_cast<unsigned char>(letter) > '\x7F' ||
                             isAmong(letter, "+,-./:=@%");
        if (openQuote == 0 ? !isPlain : openQuote == '"' && isAmong(letter, specialInDoubleQuotes)) {
            typed += {'\\', letter};
        } else if (openQuote != 0 && letter == (openQuote == '"' ? '!' : '\'')) {
            // These can be escaped only outside the quotes.
            typed += {openQuote, '\\', letter, openQuote};
        } else {
            typed += letter;
        }
    }
    return typed;
}

} // namespace reliquary::cli
