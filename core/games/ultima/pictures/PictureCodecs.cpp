#include "core/games/ultima/pictures/PictureCodecs.h"

#include "core/bytes/Uninitialized.h"
#include "core/bytes/Writer.h"
#include "core/games/ultima/pictures/ColorLanes.h"

namespace reliquary::ultima {
namespace {

constexpr int landSide = 44;
constexpr std::size_t landRecordSize = 2048;
constexpr int smallTexture = 64;
constexpr int largeTexture = 128;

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
        std::uint16_t color = 0;
        std::memcpy(&color, &stored[2 * x], sizeof(color));
        pixels[x] = widen(color);
    }
}

template <class Pixels>
auto diamondRow(Pixels& image, int y)
{
    const int half = std::min(y, landSide - 1 - y) + 1;
    return image.row(y).subspan(landSide / 2 - half, 2 * half);
}

template <class Number>
ByteView bytesOf(const Number* first, const Number* end)
{
    return {reinterpret_cast<const std::uint8_t*>(first), sizeof(Number) * (end - first)};
}

// Checking, importing and exporting spend their time on runs. Most are short, so working past a run's end
// costs less than stopping there, and what comes next overwrites the excess.

using lanes::stretch;

/// A picture's stored colors, with 0 for clear. A stretch can be read behind the last.
class KeyedColors {
public:
    explicit KeyedColors(const Image& image)
        : m_width(image.width()), m_colors(image.pixels().size() + 2 * stretch)
    {
        const std::span<const Color> pixels = image.pixels();
        std::uint16_t* const colors = m_colors.data();
        std::size_t done = 0;
        for (; done + stretch <= pixels.size(); done += stretch) {
            lanes::narrowKeyed(&pixels[done], colors + done);
        }
        std::array<Color, stretch> last{};
        std::ranges::copy(pixels.subspan(done), last.begin());
        lanes::narrowKeyed(last.data(), colors + done);
        std::fill_n(colors + done + stretch, stretch, 0);
    }

    std::span<const std::uint16_t> row(int y) const { return {m_colors.data() + y * m_width, m_width}; }

private:
    std::size_t m_width;
    Uninitialized<std::uint16_t> m_colors;
};

/// A bit for each of the first `count` colors, up to a stretch, that differs from the other.
std::uint64_t differingColors(const std::uint16_t* colors, const std::uint16_t* others, std::size_t count)
{
    std::uint64_t bits = 0;
    for (std::size_t first = 0; first < stretch; first += lanes::count) {
        bits |= std::uint64_t{lanes::differences(colors + first, others + first)} << first;
    }
    return bits & ~std::uint64_t{0} >> (stretch - std::min(count, stretch));
}

/// Each run is a color and, above it, a length. Returns the end.
std::uint32_t* writeGumpRuns(std::span<const std::uint16_t> row, std::uint32_t* next)
{
    std::size_t start = 0;
    const auto endRunAt = [&](std::size_t end) {
        *next++ = static_cast<std::uint32_t>(row[start] | (end - start) << 16U);
        start = end;
    };
    for (std::size_t first = 1; first < row.size(); first += stretch) {
        for (std::uint64_t changes = differingColors(&row[first], &row[first - 1], row.size() - first);
             changes != 0; changes &= changes - 1) {
            endRunAt(first + std::countr_zero(changes));
        }
    }
    endRunAt(row.size());
    return next;
}

/// By stored color, without bit 15.
const std::vector<Color>& gumpColors()
{
    static const std::vector<Color> colors = [] {
        std::vector<Color> all(0x8000, transparent);
        for (std::uint16_t stored = 1; stored < 0x8000; ++stored) {
            all[stored] = widen(stored);
        }
        return all;
    }();
    return colors;
}

/// Reads the two numbers that begin a run. Unlike a Reader's, its place can stay in a register.
std::array<std::uint16_t, 2> readRunHead(ByteView stored, std::size_t& at)
{
    std::array<std::uint16_t, 2> head{};
    if (at + sizeof(head) > stored.size()) [[unlikely]] {
        Reader cutOff(stored, at);
        return {cutOff.u16(), cutOff.u16()};
    }
    std::memcpy(head.data(), &stored[at], sizeof(head));
    at += sizeof(head);
    return head;
}

/// The picture is clear from this row on, but for the last run's excess.
void readGumpRow(ByteView stored, std::size_t at, Image& image, int y)
{
    constexpr std::size_t usual = 8;
    const std::size_t longestUsual =
        std::cmp_less((image.height() - 1 - y) * image.width(), usual) ? 0 : usual;
    const Color* const colors = gumpColors().data();
    Color* next = image.row(y).data();
    for (std::size_t rest = image.width(); rest > 0;) {
        const auto [key, count] = readRunHead(stored, at);
        if (count == 0 || count > rest) {
            Reader(stored, at)
                .failHere(fmt::format("row {} has a run of {} where {} pixels remain", y, +count, +rest));
        }
        const Color color = colors[key & 0x7FFFU];
        if (count <= longestUsual) [[likely]] {
            std::fill_n(next, usual, color);
        } else {
            std::fill_n(next, color == transparent ? std::min<std::size_t>(count, usual) : count, color);
        }
        next += count;
        rest -= count;
    }
}

/// Each run is its gap, its length and its colors. Returns the end, and may write a stretch behind it.
std::uint16_t* writeItemRuns(std::span<const std::uint16_t> row, std::uint16_t* next)
{
    static constexpr std::array<std::uint16_t, stretch> clear{};
    std::uint16_t* length = nullptr;
    std::size_t pen = 0;
    for (std::size_t first = 0; first < row.size(); first += stretch) {
        for (std::uint64_t opaque = differingColors(&row[first], clear.data(), row.size() - first);
             opaque != 0;) {
            const std::size_t start = first + std::countr_zero(opaque);
            const std::uint64_t upToEnd = opaque | (opaque - 1);
            const std::size_t end = first + std::countr_one(upToEnd);
            opaque &= upToEnd + 1;
            // A run may go on from the last stretch.
            if (start != pen || length == nullptr) {
                *next++ = static_cast<std::uint16_t>(start - pen);
                length = next++;
                *length = 0;
            }
            *length += static_cast<std::uint16_t>(end - start);
            std::memcpy(next, &row[start], sizeof(clear));
            next += end - start;
            pen = end;
        }
    }
    return next;
}

/// An item's rows as stored, of which equal ones are kept once.
class ItemRows {
public:
    /// At worst every other pixel starts a run.
    explicit ItemRows(Size size)
        : m_words(2 * size.area() + 4 * size.height + stretch), m_numbers(std::bit_ceil(16U * size.height))
    {
        m_starts.reserve(size.height + 1);
        m_starts.push_back(0);
    }

    ByteView bytes() const { return bytesOf(m_words.data(), m_words.data() + m_starts.back()); }

    /// Returns the word at which the row starts.
    std::size_t add(std::span<const std::uint16_t> colors)
    {
        std::uint16_t* const first = m_words.data() + m_starts.back();
        std::uint16_t* const last = writeItemRuns(colors, first);
        // The end mark, then padding to four bytes as in stock art.
        std::fill_n(last, 3, 0);
        return share({first, last + 2 + (last - first) % 2});
    }

private:
    std::size_t share(std::span<const std::uint16_t> row)
    {
        const std::size_t size = row.size();
        const std::uint32_t sampled = row[0] * 0x9E37'79B1U + row[1] * 0x85EB'CA77U +
                                      row[size / 2] * 0xC2B2'AE3DU + row[size / 4] * 0x27D4'EB2FU +
                                      row[size / 2 + size / 4] * 0x1656'67B1U;
        for (std::size_t slot = sampled >> 16U;; ++slot) {
            std::uint16_t& number = m_numbers[slot & (m_numbers.size() - 1)];
            if (number == 0) {
                number = static_cast<std::uint16_t>(m_starts.size());
                m_starts.push_back(m_starts.back() + size);
                return m_starts[number - 1];
            }
            if (std::ranges::equal(row, std::span(m_words.data() + m_starts[number - 1],
                                                  m_words.data() + m_starts[number]))) {
                return m_starts[number - 1];
            }
        }
    }

    Uninitialized<std::uint16_t> m_words;
    /// Of each row that is kept, and of the next.
    std::vector<std::size_t> m_starts;
    /// A hash table of those rows, counted from 1. It stays nearly empty.
    std::vector<std::uint16_t> m_numbers;
};

/// The picture is clear from this row on.
void readItemRow(ByteView stored, std::size_t at, Image& image, int y)
{
    const Color* const end = std::to_address(image.pixels().end());
    for (auto rest = image.row(y);;) {
        const auto [gap, length] = readRunHead(stored, at);
        const std::size_t count = length;
        if (gap + count == 0) {
            return;
        }
        if (gap + count > rest.size()) {
            Reader(stored, at).failHere(fmt::format("row {} runs past the width of {}", y, image.width()));
        }
        Color* const run = rest.data() + gap;
        if (at + 2 * (count + lanes::count) > stored.size() ||
            std::cmp_less(end - run, count + lanes::count)) {
            Reader colors(stored, at);
            readColors(colors, {run, count});
        } else {
            for (std::size_t done = 0; done < count; done += lanes::count) {
                lanes::widen(&stored[at + 2 * done], run + done);
            }
            std::fill_n(run + count, lanes::count, transparent);
        }
        at += 2 * count;
        rest = rest.subspan(gap + count);
    }
}

} // namespace

Size checkedSize(Size size, int longest)
{
    if (size.width < 1 || size.height < 1 || size.width > longest || size.height > longest) {
        fail("a size of {} x {} is impossible: each side must be from 1 to {}", size.width, size.height,
             longest);
    }
    return size;
}

Image decodeGump(const Entry& entry)
{
    const Size size = checkedSize({highHalf(entry.extra), lowHalf(entry.extra)});
    Reader rowStarts(Reader(entry.bytes).bytes(4 * size.height));
    Image image(size);
    for (int y = 0; y < size.height; ++y) {
        readGumpRow(entry.bytes, std::size_t{4} * rowStarts.u32(), image, y);
    }
    return image;
}

Entry encodeGump(const Image& image)
{
    const Size size = checkedSize(image.size());
    const KeyedColors colors(image);
    const Uninitialized<std::uint32_t> words(size.height + size.area());
    std::uint32_t* next = words.data() + size.height;
    for (int y = 0; y < size.height; ++y) {
        words.data()[y] = static_cast<std::uint32_t>(next - words.data());
        next = writeGumpRuns(colors.row(y), next);
    }
    return {copyOf(bytesOf(words.data(), next)), size.width << 16 | size.height};
}

Image decodeItem(const Entry& entry)
{
    Reader header(entry.bytes, 4);
    const Size size = checkedSize({header.u16(), header.u16()});
    Reader rowStarts(header.bytes(2 * size.height));
    Image image(size);
    for (int y = 0; y < size.height; ++y) {
        readItemRow(entry.bytes, header.position() + std::size_t{2} * rowStarts.u16(), image, y);
    }
    return image;
}

Entry encodeItem(const Image& image)
{
    const Size size = checkedSize(image.size());
    // ClassicUO stops drawing at a run whose gap and length add up to more.
    constexpr int widest = 2047;
    if (size.width > widest) {
        fail("an item can be {} pixels wide, and the picture is {} x {}", widest, size.width, size.height);
    }
    std::vector<std::uint16_t> starts(size.height);
    ItemRows rows(size);
    // Rows are compared as stored: pixels that differ may narrow to the same.
    const KeyedColors colors(image);
    for (int y = 0; y < size.height; ++y) {
        const std::size_t start = rows.add(colors.row(y));
        if (start > 0xFFFF) {
            fail("the picture has too many opaque pixels for an item, whose rows must start within 128 KiB "
                 "(about 250 x 250 opaque pixels)");
        }
        starts[y] = static_cast<std::uint16_t>(start);
    }
    Writer writer;
    writer.reserve(8 + 2 * starts.size() + rows.bytes().size());
    writer.u32(rows.bytes().size());
    writer.u16(size.width);
    writer.u16(size.height);
    writer.bytes(bytesOf(starts.data(), starts.data() + starts.size()));
    writer.bytes(rows.bytes());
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
