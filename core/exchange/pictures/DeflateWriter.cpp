#include "core/exchange/pictures/DeflateWriter.h"

#include "core/exchange/pictures/HuffmanCode.h"

#include <cstring>

namespace reliquary {
namespace {

constexpr std::size_t endOfBlock = 256;
constexpr unsigned longestCode = 15;

/// Appends up to `mostBits` bits to bytes, of whose last one `oddBits` are taken.
class BitAppender {
public:
    BitAppender(Bytes& bytes, unsigned oddBits, std::size_t mostBits)
        : m_bytes(bytes), m_waiting(oddBits > 0 ? bytes.back() : 0), m_count(oddBits)
    {
        const std::size_t start = bytes.size() - (oddBits > 0 ? 1 : 0);
        bytes.resize(bytes.size() + mostBits / 8 + 1 + sizeof(m_waiting));
        m_next = &bytes[start];
    }

    void put(CodeBits first, CodeBits second = {})
    {
        m_waiting |= (first.value | std::uint64_t{second.value} << first.count) << m_count;
        m_count += first.count + second.count;
        std::memcpy(m_next, &m_waiting, sizeof(m_waiting));
        m_next += m_count / 8;
        m_waiting >>= m_count / 8 * 8;
        m_count %= 8;
    }

    /// Returns the odd bits.
    unsigned finish()
    {
        m_bytes.resize(m_next - m_bytes.data() + (m_count > 0 ? 1 : 0));
        return m_count;
    }

private:
    Bytes& m_bytes;
    std::uint8_t* m_next = nullptr;
    std::uint64_t m_waiting;
    unsigned m_count;
};

struct DeflateSymbol {
    std::uint32_t number = 0;
    CodeBits extra;
};

/// For a byte, or for 256 plus a length from 3 to 258.
DeflateSymbol symbolOfContent(std::uint32_t content)
{
    if (content < endOfBlock) {
        return {content};
    }
    const std::uint32_t offset = content - endOfBlock - 3;
    if (offset == 255) {
        return {285};
    }
    const std::uint32_t extraBits = std::bit_width(offset | 4U) - 3;
    return {257 + 4 * extraBits + (offset >> extraBits), {offset & ((1U << extraBits) - 1), extraBits}};
}

/// The lengths of a code's symbols, with runs of zeros shortened, and none at the end. Returns how many
/// symbols that leaves.
std::uint32_t spellLengths(std::span<const CodeBits> code, std::vector<DeflateSymbol>& spelling)
{
    while (code.back().count == 0) {
        code = code.first(code.size() - 1);
    }
    for (std::size_t at = 0; at < code.size();) {
        std::uint32_t zeros = 0;
        while (zeros < 138 && code[at + zeros].count == 0) {
            ++zeros;
        }
        spelling.push_back(zeros >= 11  ? DeflateSymbol{18, {zeros - 11, 7}}
                           : zeros >= 3 ? DeflateSymbol{17, {zeros - 3, 3}}
                                        : DeflateSymbol{code[at].count});
        at += zeros >= 3 ? zeros : 1;
    }
    return static_cast<std::uint32_t>(code.size());
}

/// What a block says of its two codes.
std::vector<CodeBits> describeCodes(std::span<const CodeBits> contents, std::span<const CodeBits> distances)
{
    constexpr std::array order{16, 17, 18, 0, 8, 7, 9, 6, 10, 5, 11, 4, 12, 3, 13, 2, 14, 1, 15};
    std::vector<DeflateSymbol> spelling;
    std::vector<CodeBits> fields{{spellLengths(contents, spelling) - 257, 5},
                                 {spellLengths(distances, spelling) - 1, 5},
                                 {order.size() - 4, 4}};
    std::array<std::uint32_t, order.size()> counts{};
    for (const DeflateSymbol& symbol : spelling) {
        ++counts[symbol.number];
    }
    const std::vector<CodeBits> code = huffmanCode(counts, 7);
    for (const int symbol : order) {
        fields.push_back({code[symbol].count, 3});
    }
    for (const DeflateSymbol& symbol : spelling) {
        fields.push_back(code[symbol.number].followedBy(symbol.extra));
    }
    return fields;
}

} // namespace

void DeflateWriter::beginBlock(std::size_t plainSize)
{
    m_tokens = Uninitialized<Token>(plainSize);
    m_next = m_tokens.data();
    m_contentCounts = {};
    m_distanceCounts = {};
}

void DeflateWriter::endBlock(bool endsStream)
{
    std::array<std::uint32_t, 286> symbolCounts{};
    symbolCounts[endOfBlock] = 1;
    for (std::uint32_t content = 0; content < m_contentCounts.size(); ++content) {
        if (m_contentCounts[content] > 0) {
            symbolCounts[symbolOfContent(content).number] += m_contentCounts[content];
        }
    }
    const std::vector<CodeBits> symbols = huffmanCode(symbolCounts, longestCode);
    std::vector<CodeBits> distances = huffmanCode(std::span(m_distanceCounts).first(noDistance), longestCode);
    const std::vector<CodeBits> header = describeCodes(symbols, distances);
    distances.resize(noDistance + 1);

    std::size_t mostBits = longestCode * (header.size() + 2);
    std::array<CodeBits, std::tuple_size_v<decltype(m_contentCounts)>> contents;
    for (std::uint32_t content = 0; content < contents.size(); ++content) {
        if (m_contentCounts[content] > 0) {
            const DeflateSymbol symbol = symbolOfContent(content);
            contents[content] = symbols[symbol.number].followedBy(symbol.extra);
            mostBits += std::size_t{m_contentCounts[content]} * contents[content].count;
        }
    }
    std::array<std::uint32_t, noDistance + 1> distanceWidths{};
    for (std::uint32_t symbol = 0; symbol < noDistance; ++symbol) {
        distanceWidths[symbol] = distances[symbol].count + std::max(symbol / 2, 1U) - 1;
        mostBits += std::size_t{m_distanceCounts[symbol]} * distanceWidths[symbol];
    }

    BitAppender output(m_output, m_oddBits, mostBits);
    constexpr CodeBits withOwnCodes{2, 2};
    output.put({endsStream ? 1U : 0U, 1}, withOwnCodes);
    for (const CodeBits& field : header) {
        output.put(field);
    }
    for (const Token token : std::span(m_tokens.data(), m_next)) {
        const std::uint32_t symbol = token >> 10U & 0x3FU;
        output.put(contents[token & 0x3FFU],
                   {distances[symbol].followedBy({token >> 16U}).value, distanceWidths[symbol]});
    }
    output.put(symbols[endOfBlock]);
    m_oddBits = output.finish();
    m_hasEnded = endsStream;
}

Bytes DeflateWriter::finish()
{
    if (!m_hasEnded) {
        // An empty stored block ends on a whole byte.
        BitAppender output(m_output, m_oddBits, 3);
        output.put({0, 3});
        output.finish();
        m_output.insert(m_output.end(), {0x00, 0x00, 0xFF, 0xFF});
    }
    return std::move(m_output);
}

} // namespace reliquary
