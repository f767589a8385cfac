#include "core/games/ultima/archives/Compression.h"

#include "core/bytes/Writer.h"

#include <libdeflate.h>

#include <array>
#include <numeric>

namespace reliquary::ultima {
namespace {

constexpr std::uint32_t lengthMask = 0x8E2C9A3D;
constexpr std::size_t symbolCount = 256;
/// Room for the largest gump, even if each of its pixels is a run.
constexpr std::size_t largestPlainMiB = 65;

void requireWithinLimit(std::size_t plainSize)
{
    if (plainSize > largestPlainMiB << 20U) {
        fail("{} bytes are beyond the limit of {} MiB for a compressed entry", plainSize, largestPlainMiB);
    }
}

template <class Coder, class Release>
std::unique_ptr<Coder, Release> ownedCoder(Coder* coder, Release release)
{
    if (coder == nullptr) {
        throw std::bad_alloc();
    }
    return {coder, release};
}

using Counts = std::array<std::uint32_t, symbolCount>;
using Symbols = std::array<std::uint8_t, symbolCount>;

Symbols allSymbols()
{
    Symbols symbols{};
    std::iota(symbols.begin(), symbols.end(), 0);
    return symbols;
}

std::uint8_t rankOf(const Symbols& symbols, std::uint8_t symbol)
{
    return static_cast<std::uint8_t>(std::ranges::find(symbols, symbol) - symbols.begin());
}

void moveToFront(Symbols& symbols, std::size_t rank)
{
    const std::uint8_t symbol = symbols[rank];
    std::memmove(symbols.data() + 1, symbols.data(), rank);
    symbols[0] = symbol;
}

/// The bytes that occur, in the order in which the stream lists their ranks.
Bytes byFallingCount(const Counts& counts)
{
    Bytes symbols = copyOf(allSymbols());
    std::erase_if(symbols, [&](std::uint8_t symbol) { return counts[symbol] == 0; });
    std::ranges::stable_sort(symbols, std::greater(), [&](std::uint8_t symbol) { return counts[symbol]; });
    return symbols;
}

} // namespace

Bytes encodeZlib(ByteView plain)
{
    requireWithinLimit(plain.size());
    constexpr int usualLevel = 6;
    const auto compressor = ownedCoder(libdeflate_alloc_compressor(usualLevel), libdeflate_free_compressor);
    Bytes packed(libdeflate_zlib_compress_bound(compressor.get(), plain.size()));
    packed.resize(
        libdeflate_zlib_compress(compressor.get(), plain.data(), plain.size(), packed.data(), packed.size()));
    return packed;
}

Bytes decodeZlib(ByteView packed, std::size_t plainSize)
{
    constexpr std::size_t bestRatio = 1032;
    if (plainSize / bestRatio > packed.size()) {
        fail("{} compressed bytes cannot unpack to {}", packed.size(), plainSize);
    }
    requireWithinLimit(plainSize);
    Bytes plain(plainSize);
    const auto decompressor = ownedCoder(libdeflate_alloc_decompressor(), libdeflate_free_decompressor);
    if (const libdeflate_result result = libdeflate_zlib_decompress(
            decompressor.get(), packed.data(), packed.size(), plain.data(), plain.size(), nullptr);
        result != LIBDEFLATE_SUCCESS) {
        fail("its zlib stream does not unpack to {} bytes: {}", plainSize,
             result == LIBDEFLATE_SHORT_OUTPUT         ? "it ends early"
             : result == LIBDEFLATE_INSUFFICIENT_SPACE ? "it holds more"
                                                       : "it is damaged");
    }
    return plain;
}

std::uint32_t adler32Of(ByteView bytes)
{
    return libdeflate_adler32(1, bytes.data(), bytes.size());
}

Bytes encodeMythic(ByteView plain)
{
    // Going backwards, a byte's rank is how many other bytes come before its next occurrence.
    Counts counts{};
    Symbols recent = allSymbols();
    std::array<Bytes, symbolCount> ranks;
    for (std::size_t index = plain.size(); index-- > 0;) {
        const std::uint8_t symbol = plain[index];
        const std::uint8_t rank = rankOf(recent, symbol);
        if (counts[symbol]++ > 0) {
            ranks[symbol].push_back(rank);
        }
        moveToFront(recent, rank);
    }

    Writer ranked;
    ranked.write(counts);
    const Bytes symbols = byFallingCount(counts);
    for (const std::uint8_t symbol : symbols) {
        ranked.u8(rankOf(recent, symbol));
        std::ranges::reverse(ranks[symbol]);
        ranked.bytes(ranks[symbol]);
    }
    // ClassicUO ignores the stream's last byte, so that one must carry nothing.
    ranked.zeros(symbols.size());

    Writer stream;
    stream.u32(plain.size() ^ lengthMask);
    Symbols table = allSymbols();
    for (const std::uint8_t byte : ranked.view()) {
        const std::uint8_t rank = rankOf(table, byte);
        stream.u8(rank);
        moveToFront(table, rank);
    }
    return stream.finish();
}

Bytes decodeMythic(ByteView stream)
{
    Reader reader(stream);
    const std::uint64_t length = reader.u32() ^ lengthMask;
    if (length + sizeof(Counts) > reader.remaining()) {
        fail("a Mythic stream of {} bytes cannot hold the {} that it declares", stream.size(), length);
    }
    Bytes ranked = copyOf(reader.bytes(length + sizeof(Counts)));
    Symbols table = allSymbols();
    for (std::uint8_t& byte : ranked) {
        moveToFront(table, byte);
        byte = table[0];
    }

    const auto counts = readAt<Counts>(ranked, 0);
    if (std::accumulate(counts.begin(), counts.end(), std::uint64_t{0}) != length) {
        fail("the counts of its Mythic stream do not add up to {}", length);
    }
    const Bytes symbols = byFallingCount(counts);
    std::array<ByteView, symbolCount> ranks;
    Symbols upcoming{};
    Reader lists(ranked, sizeof(Counts));
    for (const std::uint8_t symbol : symbols) {
        upcoming[lists.u8()] = symbol;
        ranks[symbol] = lists.bytes(counts[symbol] - 1);
    }

    Bytes plain(length);
    std::size_t live = symbols.size();
    for (std::uint8_t& byte : plain) {
        byte = upcoming[0];
        ByteView& pending = ranks[byte];
        const std::size_t rank = pending.empty() ? live - 1 : pending.front();
        if (rank >= live) {
            fail("its Mythic stream has a rank of {} among {} symbols", rank, live);
        }
        std::memmove(upcoming.data(), upcoming.data() + 1, rank);
        upcoming[rank] = byte;
        if (pending.empty()) {
            --live;
        } else {
            pending = pending.subspan(1);
        }
    }
    return plain;
}

} // namespace reliquary::ultima
