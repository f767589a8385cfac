#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// Text in the core is UTF-8.
namespace reliquary {

/// Lower-cases A to Z only, which is how these games compare names and ids.
std::string foldCase(std::string_view text);
bool equalFolded(std::string_view first, std::string_view second);
/// Lower-cases every alphabet, for searches.
std::string foldForSearch(std::string_view text);

std::string_view trimmed(std::string_view text);
std::vector<std::string_view> split(std::string_view text, char separator);
/// Unlike `split`, this gives no empty parts.
std::vector<std::string_view> wordsOf(std::string_view text, std::string_view separators);
std::string join(const std::vector<std::string>& parts, std::string_view separator);
/// "left_pauldron" becomes "Left pauldron".
std::string humanized(std::string_view name);
/// "1 entry", "2 entries".
std::string counted(std::size_t count, std::string_view one, std::string_view many);

/// "0x1415 (5141)".
std::string inBothBases(std::uint64_t number);

/// Decimal, or hexadecimal after "0x". The whole text must be the number.
std::optional<std::int64_t> parseInteger(std::string_view text);
/// A finite number with a decimal point, whatever the locale.
std::optional<double> parseReal(std::string_view text);
/// The shortest decimal that reads back as the same number.
std::string formatReal(double value);
/// The double that prints as the float does: 0.1f becomes 0.1, not 0.100000001.
double widenAsPrinted(float value);

std::u32string toCodePoints(std::string_view text);
void appendUtf8(std::string& text, char32_t codePoint);
std::string fromUtf16(std::u16string_view text);
std::u16string toUtf16(std::string_view text);

} // namespace reliquary
