#pragma once

#include "core/bytes/Bytes.h"
#include "core/bytes/Uninitialized.h"

#include <array>
#include <bit>

namespace reliquary {

/// Takes literal bytes and copies of earlier ones, and writes them as Deflate's blocks (RFC 1951).
class DeflateWriter {
public:
    static constexpr std::size_t farthestCopy = 32768;

    /// It will stand for at most `plainSize` bytes.
    void beginBlock(std::size_t plainSize);

    void literal(std::uint8_t byte) { add(byte, noDistance, 0); }

    /// `length` is at least 3, and `distance` at least 4.
    void copy(std::size_t length, std::size_t distance)
    {
        const auto offset = static_cast<std::uint32_t>(distance - 1);
        const std::uint32_t extraBits = std::bit_width(offset) - 2;
        const std::uint32_t symbol = 2 * extraBits + (offset >> extraBits);
        const std::uint32_t extra = offset & ((1U << extraBits) - 1);
        while (length > longestCopy) {
            const std::size_t part = std::min(longestCopy, length - shortestCopy);
            add(literalCount + part, symbol, extra);
            length -= part;
        }
        add(literalCount + length, symbol, extra);
    }

    void endBlock(bool endsStream);
    /// Unless the stream has ended, the blocks of another writer can follow these bytes.
    Bytes finish();

private:
    static constexpr std::size_t literalCount = 256;
    static constexpr std::size_t shortestCopy = 3;
    static constexpr std::size_t longestCopy = 258;
    static constexpr std::size_t noDistance = 30;

    /// Ten bits for a byte, or for 256 plus a length; six for the distance's symbol; then its extra bits.
    using Token = std::uint32_t;

    void add(std::size_t content, std::size_t distanceSymbol, std::size_t extra)
    {
        *m_next++ = static_cast<Token>(content | distanceSymbol << 10U | extra << 16U);
        ++m_contentCounts[content];
        ++m_distanceCounts[distanceSymbol];
    }

    Uninitialized<Token> m_tokens;
    Token* m_next = nullptr;
    std::array<std::uint32_t, literalCount + longestCopy + 1> m_contentCounts{};
    std::array<std::uint32_t, noDistance + 1> m_distanceCounts{};

    Bytes m_output;
    /// How much of the output's last byte is taken, if not all.
    unsigned m_oddBits = 0;
    bool m_hasEnded = false;
};

} // namespace reliquary
