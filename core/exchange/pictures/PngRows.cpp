#include "core/exchange/pictures/PngRows.h"

#include "core/exchange/pictures/DeflateWriter.h"

#include <libdeflate.h>

#include <cstring>
#include <utility>

namespace reliquary {
namespace {

constexpr std::size_t pixelSize = sizeof(Color);
using PixelPair = std::uint64_t;

/// Writes each row behind a zero, which says that it is unfiltered.
void spellRow(std::span<const Color> row, std::uint8_t* next)
{
    *next++ = 0;
    for (const Color pixel : row) {
        const Color redFirst = (pixel & 0xFF00FF00U) | std::rotl(pixel & 0x00FF00FFU, 16);
        std::memcpy(next, &redFirst, pixelSize);
        next += pixelSize;
    }
}

/// Finds for each pixel where it and the next were last seen together, or else where it was last seen.
class RepeatFinder {
public:
    /// A pair of pixels can be read at every place in the rows.
    RepeatFinder(ByteView rows, std::size_t stride) : m_rows(rows), m_stride(stride) {}

    void writeTo(DeflateWriter& writer)
    {
        for (std::size_t at = 0; at < m_rows.size();) {
            const std::size_t rowEnd = (at / m_stride + 1) * m_stride;
            if (at % m_stride == 0) {
                writer.literal(m_rows[at++]);
            }
            while (at < rowEnd) {
                at += writeNext(writer, at, rowEnd);
            }
        }
    }

private:
    static constexpr unsigned slotBits = 12;

    PixelPair pairAt(std::size_t at) const
    {
        PixelPair pair = 0;
        std::memcpy(&pair, m_rows.data() + at, sizeof(pair));
        return pair;
    }

    static std::size_t slotOf(PixelPair pixels) { return pixels * 0x9E37'79B9'7F4A'7C15U >> (64 - slotBits); }

    struct Sightings {
        std::size_t ofPixel = 0;
        std::size_t ofPair = 0;
    };

    Sightings see(std::size_t at)
    {
        const PixelPair pair = pairAt(at);
        const auto now = static_cast<std::uint32_t>(at);
        return {std::exchange(m_lastOfPixel[slotOf(static_cast<Color>(pair))], now),
                std::exchange(m_lastOfPair[slotOf(pair)], now)};
    }

    /// How many bytes are the same in both places.
    std::size_t lengthOfRepeat(std::size_t earlier, std::size_t at) const
    {
        for (std::size_t length = 0; at + length < m_rows.size(); length += sizeof(PixelPair)) {
            if (const PixelPair difference = pairAt(earlier + length) ^ pairAt(at + length);
                difference != 0) {
                return std::min(length + std::countr_zero(difference) / 8, m_rows.size() - at);
            }
        }
        return m_rows.size() - at;
    }

    /// Returns how many bytes it has written. They end with a whole pixel, maybe in a later row.
    std::size_t writeNext(DeflateWriter& writer, std::size_t at, std::size_t rowEnd)
    {
        const Sightings last = see(at);
        const bool hasPair =
            (at - last.ofPair <= DeflateWriter::farthestCopy) & (pairAt(last.ofPair) == pairAt(at));
        const std::size_t earlier = hasPair ? last.ofPair : last.ofPixel;
        std::size_t length = at - earlier <= DeflateWriter::farthestCopy ? lengthOfRepeat(earlier, at) : 0;
        if (length < pixelSize || at - earlier < pixelSize) {
            for (const std::uint8_t channel : m_rows.subspan(at, pixelSize)) {
                writer.literal(channel);
            }
            return pixelSize;
        }
        if (at + length <= rowEnd) {
            length -= length % pixelSize;
        } else if (const std::size_t inRow = (at + length) % m_stride; inRow > 0) {
            length -= (inRow - 1) % pixelSize;
        }
        writer.copy(length, at - earlier);
        if (at + length <= rowEnd) {
            see(at + length - pixelSize);
        }
        return length;
    }

    ByteView m_rows;
    std::size_t m_stride;
    std::array<std::uint32_t, 1U << slotBits> m_lastOfPixel{};
    std::array<std::uint32_t, 1U << slotBits> m_lastOfPair{};
};

} // namespace

PngRows compressPngRows(const Image& image, bool endsStream)
{
    // A block has codes of its own, and fits into the processor's cache.
    constexpr std::size_t blockSize = std::size_t{256} * 1024;
    const std::size_t stride = 1 + pixelSize * image.width();
    const int rowsInBlock = std::min(image.height(), static_cast<int>(blockSize / stride) + 1);
    Bytes buffer(rowsInBlock * stride + sizeof(PixelPair));
    PngRows rows{.plainSize = stride * image.height()};
    DeflateWriter writer;
    for (int top = 0; top < image.height(); top += rowsInBlock) {
        const int count = std::min(rowsInBlock, image.height() - top);
        for (int y = 0; y < count; ++y) {
            spellRow(image.row(top + y), &buffer[y * stride]);
        }
        const ByteView block = ByteView(buffer).first(count * stride);
        rows.checksum = libdeflate_adler32(rows.checksum, block.data(), block.size());
        writer.beginBlock(block.size());
        RepeatFinder(block, stride).writeTo(writer);
        writer.endBlock(endsStream && top + count == image.height());
    }
    rows.deflated = writer.finish();
    return rows;
}

} // namespace reliquary
