#include "app/cli/Printing.h"

#include "app/cli/terminal/StatusLine.h"
#include "app/cli/terminal/Terminal.h"
#include "core/bytes/Bytes.h"
#include "core/bytes/Lists.h"
#include "core/bytes/Result.h"
#include "core/bytes/Text.h"
#include "core/exchange/tables/RecordJson.h"

#include <algorithm>
#include <cstdio>

namespace reliquary::cli {
namespace {

std::size_t widthOf(std::string_view text)
{
    return std::ranges::count_if(asBytes(text), [](std::uint8_t byte) { return (byte & 0xC0U) != 0x80; });
}

} // namespace

std::string printable(std::string_view text)
{
    std::string shown;
    shown.reserve(text.size());
    for (const std::uint8_t byte : asBytes(text)) {
        // U+0080 to U+009F are controls too.
        if (byte >= 0x80 && byte < 0xA0 && shown.ends_with('\xC2')) {
            shown.back() = ' ';
        } else {
            shown += byte < ' ' || byte == 0x7F ? ' ' : static_cast<char>(byte);
        }
    }
    return shown;
}

void print(std::string_view text)
{
    static const bool mayReachTerminal = !isOutputAFile();
    const auto room = mayReachTerminal ? StatusLine::instance().makeRoom() : std::unique_lock<std::mutex>();
    if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size() || std::fflush(stdout) != 0) {
        fail("standard output cannot be written");
    }
}

void printTable(const TextTable& rows)
{
    std::vector<std::size_t> widths;
    for (const auto& row : rows) {
        widths.resize(std::max(widths.size(), row.size()));
        for (std::size_t column = 0; column + 1 < row.size(); ++column) {
            widths[column] = std::max(widths[column], widthOf(row[column]));
        }
    }
    std::string text;
    for (const auto& row : rows) {
        std::string line;
        for (std::size_t column = 0; column < row.size(); ++column) {
            line += printable(row[column]);
            line.append(column + 1 < row.size() ? widths[column] - widthOf(row[column]) + 2 : 0, ' ');
        }
        text += line.substr(0, line.find_last_not_of(' ') + 1) + '\n';
    }
    print(text);
}

void printMessage(std::string_view message)
{
    const auto room = StatusLine::instance().makeRoom();
    std::fputs((join(mapped(split(message, '\n'), printable), "\n") + '\n').c_str(), stderr);
}

void printNotes(const std::vector<std::string>& notes)
{
    for (const std::string& note : notes) {
        printMessage("note: " + note);
    }
}

void printWritten(const std::vector<Path>& paths, bool asJson)
{
    constexpr std::size_t mostListed = 8;
    const std::vector<std::string> names = mapped(paths, toUtf8);
    if (asJson) {
        print(formatJson({{"written", names}}));
    } else {
        print(fmt::format("wrote {}\n", names.empty() || names.size() > mostListed
                                            ? counted(names.size(), "file", "files")
                                            : join(names, ", ")));
    }
}

void printSaved(const std::vector<std::string>& files, bool isDryRun)
{
    print(fmt::format("{} {}\n", isDryRun ? "dry run: nothing was saved; it would write" : "saved",
                      join(files, ", ")));
}

} // namespace reliquary::cli
