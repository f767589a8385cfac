#include "tests/core/support/Expected.h"

#include "core/bytes/Result.h"
#include "core/bytes/Text.h"
#include "core/exchange/packages/Zip.h"

#include <QCryptographicHash>
#include <QRegularExpression>

namespace reliquary::test {
namespace {

std::vector<std::string> cellsOf(std::string_view line)
{
    std::vector<std::string> cells;
    for (const std::string_view cell : split(line.substr(1, line.size() - 2), '|')) {
        std::erase(cells.emplace_back(trimmed(cell)), '`');
    }
    return cells;
}

} // namespace

Numbers numbersIn(std::string_view text)
{
    static const QRegularExpression number(QStringLiteral("0x[0-9A-Fa-f]+|-?[0-9]+"));
    const QString subject = QString::fromUtf8(text);
    Numbers numbers;
    for (const QRegularExpressionMatch& match : number.globalMatch(subject)) {
        numbers.push_back(parseInteger(match.captured().toStdString()).value_or(0));
    }
    return numbers;
}

std::vector<ExpectedRow> expectedRows(std::string_view folder, const std::string& title)
{
    const std::string text = textOf(corpus(folder) / "EXPECTED.md");
    std::vector<ExpectedRow> rows;
    std::vector<std::string> titles;
    std::string caption;
    for (const std::string_view line : split(text, '\n')) {
        if (!line.starts_with('|')) {
            titles.clear();
            caption = line.starts_with("**") ? split(line, '*')[2] : caption;
        } else if (titles.empty()) {
            titles = cellsOf(line);
        } else if (line.find("---") == std::string_view::npos && std::ranges::count(titles, title) > 0) {
            ExpectedRow& row = rows.emplace_back(ExpectedRow{caption});
            for (const std::string& cell : cellsOf(line)) {
                row.cells.emplace(titles.at(row.cells.size()), cell);
            }
        }
    }
    if (rows.empty()) {
        fail("{}/EXPECTED.md has no table with a column \"{}\"", folder, title);
    }
    return rows;
}

UltimaCorpus::UltimaCorpus()
{
    const ZipReader zip(corpus("uo/terranubia/Fichiers.zip"));
    for (const auto& [path, member] : zip.members()) {
        m_unpacked.write("terranubia/" + fileNameOf(pathFromUtf8(path)), zip.read(path));
    }
}

Path UltimaCorpus::operator/(std::string_view name) const
{
    return name.starts_with("terranubia") ? m_unpacked / name : corpus("uo") / name;
}

std::string textOf(const Path& file)
{
    return std::string(asText(bytesOf(file)));
}

std::string crc32Of(ByteView bytes)
{
    std::uint32_t crc = ~0U;
    for (const std::uint8_t byte : bytes) {
        crc ^= byte;
        for (int bit = 0; bit < 8; ++bit) {
            crc = (crc >> 1U) ^ ((crc & 1U) * 0xEDB88320U);
        }
    }
    return fmt::format("{:08x}", ~crc);
}

std::string sha256Of(ByteView bytes)
{
    const QByteArrayView data(bytes.data(), std::ssize(bytes));
    return QCryptographicHash::hash(data, QCryptographicHash::Sha256).toHex().toStdString();
}

Numbers differences(ByteView first, ByteView second)
{
    if (first.size() != second.size()) {
        fail("the sizes differ: {} and {}", first.size(), second.size());
    }
    Numbers offsets;
    for (std::int64_t offset = 0; offset < std::ssize(first); ++offset) {
        if (first[offset] != second[offset]) {
            offsets.push_back(offset);
        }
    }
    return offsets;
}

} // namespace reliquary::test
