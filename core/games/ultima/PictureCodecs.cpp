#include "core/games/ultima/PictureCodecs.h"

#include "core/bytes/Writer.h"
#include "core/games/ultima/Color16.h"

namespace reliquary::ultima {
namespace {

constexpr int landSide = 44;
constexpr std::size_t landRecordSize = 2048;
constexpr int smallTexture = 64;
constexpr int largeTexture = 128;

Size checkedSize(Size size)
{
    if (size.width < 1 || size.height < 1 || size.width > longestPictureSide ||
        size.height > longestPictureSide) {
        fail("a size of {} x {} is impossible: each side must be from 1 to {}", size.width, size.height,
             longestPictureSide);
    }
    return size;
}

int highHalf(std::int32_t extra)
{
    return static_cast<int>(static_cast<std::uint32_t>(extra) >> 16U);
}

int lowHalf(std::int32_t extra)
{
    return extra & 0xFFFF;
}

void readColors(Reader& reader, std::span<Color> pixels)
{
    const ByteView stored = reader.bytes(2 * pixels.size());
    for (std::size_t x = 0; x < pixels.size(); ++x) {
        pixels[x] = widen(static_cast<std::uint16_t>(stored[2 * x] | stored[2 * x + 1] << 8U));
    }
}

template <class Pixels>
auto diamondRow(Pixels& image, int y)
{
    const int half = std::min(y, landSide - 1 - y) + 1;
    return image.row(y).subspan(landSide / 2 - half, 2 * half);
}

using Words = std::vector<std::uint16_t>;

void appendWords(Writer& writer, const Words& words)
{
    writer.bytes({reinterpret_cast<const std::uint8_t*>(words.data()), 2 * words.size()});
}

void appendItemRow(std::span<const Color> row, Words& words)
{
    for (auto pen = row.begin();;) {
        const auto start = std::find_if_not(pen, row.end(), isClear);
        if (start == row.end()) {
            break;
        }
        const auto end = std::find_if(start, row.end(), isClear);
        words.push_back(static_cast<std::uint16_t>(start - pen));
        words.push_back(static_cast<std::uint16_t>(end - start));
        std::transform(start, end, std::back_inserter(words), narrowKeyed);
        pen = end;
    }
    // The end mark, then padding to four bytes as in stock art.
    words.resize(words.size() + 2 + words.size() % 2);
}

} // namespace

Image decodeGump(const Entry& entry)
{
    const Size size = checkedSize({highHalf(entry.extra), lowHalf(entry.extra)});
    Reader rowStarts(Reader(entry.bytes).bytes(4 * size.height));
    Image image(size);
    for (int y = 0; y < size.height; ++y) {
        Reader runs(entry.bytes, std::size_t{4} * rowStarts.u32());
        for (auto rest = image.row(y); !rest.empty();) {
            const std::uint16_t color = runs.u16();
            const std::uint16_t count = runs.u16();
            if (count == 0 || count > rest.size()) {
                runs.failHere(
                    fmt::format("row {} has a run of {} where {} pixels remain", y, count, rest.size()));
            }
            if ((color & 0x7FFFU) != 0) {
                std::ranges::fill(rest.first(count), widen(color));
            }
            rest = rest.subspan(count);
        }
    }
    return image;
}

Entry encodeGump(const Image& image)
{
    const Size size = checkedSize(image.size());
    Writer writer;
    Words runs;
    runs.reserve(size.area());
    for (int y = 0; y < size.height; ++y) {
        writer.u32(size.height + runs.size() / 2);
        const std::size_t rowStart = runs.size();
        for (const Color pixel : image.row(y)) {
            const std::uint16_t color = narrowKeyed(pixel);
            if (runs.size() > rowStart && runs[runs.size() - 2] == color) {
                ++runs.back();
            } else {
                runs.push_back(color);
                runs.push_back(1);
            }
        }
    }
    appendWords(writer, runs);
    return {writer.finish(), size.width << 16 | size.height};
}

Image decodeItem(const Entry& entry)
{
    Reader header(entry.bytes, 4);
    const Size size = checkedSize({header.u16(), header.u16()});
    Reader rowStarts(header.bytes(2 * size.height));
    Image image(size);
    for (int y = 0; y < size.height; ++y) {
        Reader runs(entry.bytes, header.position() + std::size_t{2} * rowStarts.u16());
        for (auto rest = image.row(y);;) {
            const std::size_t skip = runs.u16();
            const std::size_t count = runs.u16();
            if (skip + count == 0) {
                break;
            }
            if (skip + count > rest.size()) {
                runs.failHere(fmt::format("row {} runs past the width of {}", y, size.width));
            }
            readColors(runs, rest.subspan(skip, count));
            rest = rest.subspan(skip + count);
        }
    }
    return image;
}

Entry encodeItem(const Image& image)
{
    const Size size = checkedSize(image.size());
    Words starts;
    Words rows;
    std::map<Words, std::uint16_t> startOfRow;
    for (int y = 0; y < size.height; ++y) {
        // Rows are compared as stored: pixels that differ may narrow to the same.
        Words row;
        appendItemRow(image.row(y), row);
        const auto [shared, isNew] =
            startOfRow.try_emplace(std::move(row), static_cast<std::uint16_t>(rows.size()));
        if (isNew && rows.size() > 0xFFFF) {
            fail("the picture has too many opaque pixels for an item, whose rows must start within 128 KiB "
                 "(about 250 x 250 opaque pixels)");
        }
        if (isNew) {
            rows.insert(rows.end(), shared->first.begin(), shared->first.end());
        }
        starts.push_back(shared->second);
    }
    Writer writer;
    writer.u32(2 * rows.size());
    writer.u16(size.width);
    writer.u16(size.height);
    appendWords(writer, starts);
    appendWords(writer, rows);
    return {writer.finish()};
}

Image decodeLand(const Entry& entry)
{
    Reader reader(entry.bytes);
    Image image({landSide, landSide});
    for (int y = 0; y < landSide; ++y) {
        readColors(reader, diamondRow(image, y));
    }
    return image;
}

Entry encodeLand(const Image& image)
{
    if (image.size() != Size{landSide, landSide}) {
        fail("a land tile must be {0} x {0}, and the picture is {1} x {2}", landSide, image.width(),
             image.height());
    }
    Writer writer;
    for (int y = 0; y < landSide; ++y) {
        for (const Color pixel : diamondRow(image, y)) {
            writer.u16(narrow(pixel));
        }
    }
    writer.alignTo(landRecordSize);
    return {writer.finish()};
}

Image decodeTexture(const Entry& entry)
{
    const int side = std::cmp_greater_equal(entry.bytes.size(), 2 * largeTexture * largeTexture)
                         ? largeTexture
                         : smallTexture;
    Reader reader(entry.bytes);
    Image image({side, side});
    readColors(reader, image.pixels());
    return image;
}

Entry encodeTexture(const Image& image)
{
    const bool isLarge = image.size() == Size{largeTexture, largeTexture};
    if (!isLarge && image.size() != Size{smallTexture, smallTexture}) {
        fail("a texture must be 64 x 64 or 128 x 128, and the picture is {} x {}", image.width(),
             image.height());
    }
    Writer writer;
    for (const Color pixel : image.pixels()) {
        writer.u16(narrow(pixel));
    }
    return {writer.finish(), isLarge ? 1 : 0};
}

Blob withSpareBytes(const Blob& fresh, const Blob& previous, std::size_t used)
{
    Bytes bytes = copyOf(previous);
    std::ranges::copy(fresh.view().first(used), bytes.begin());
    return bytes;
}

Light decodeLight(const Entry& entry)
{
    // The halves are the other way round from a gump's.
    const Size size = checkedSize({lowHalf(entry.extra), highHalf(entry.extra)});
    const ByteView stored = Reader(entry.bytes).bytes(size.area());
    return {size, {stored.begin(), stored.end()}};
}

Entry encodeLight(const Light& light)
{
    const Size size = checkedSize(light.size);
    return {Bytes(light.values.begin(), light.values.end()), size.height << 16 | size.width};
}

} // namespace reliquary::ultima
