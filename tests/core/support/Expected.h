#pragma once

#include "tests/support/Files.h"

#include <map>
#include <string>
#include <vector>

// Reads the values that the corpus's EXPECTED.md files give, and measures bytes the way they do.
namespace reliquary::test {

using Numbers = std::vector<std::int64_t>;

/// The decimal and 0x numbers in a text. Commas separate numbers; they do not group digits.
Numbers numbersIn(std::string_view text);

struct ExpectedRow {
    /// The last line in bold above the table.
    std::string caption;
    /// By column title, without backticks.
    std::map<std::string, std::string> cells;

    const std::string& operator[](const std::string& title) const { return cells.at(title); }
    Numbers numbers(const std::string& title) const { return numbersIn(cells.at(title)); }
    std::int64_t number(const std::string& title) const { return numbers(title).at(0); }
};

/// The rows of every table in the corpus folder's EXPECTED.md that has this column. Fails if there are none.
std::vector<ExpectedRow> expectedRows(std::string_view folder, const std::string& title);

/// The corpus's uo folder as its EXPECTED.md names it, with terranubia's archive unpacked.
class UltimaCorpus {
public:
    UltimaCorpus();

    Path operator/(std::string_view name) const;

private:
    Scratch m_unpacked;
};

std::string textOf(const Path& file);
std::string crc32Of(ByteView bytes);
std::string sha256Of(ByteView bytes);
/// The offsets at which two files of one size differ. Fails on different sizes.
Numbers differences(ByteView first, ByteView second);

} // namespace reliquary::test
