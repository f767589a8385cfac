#include "core/games/oni/Textures.h"

#include "core/bytes/Reader.h"
#include "core/exchange/pictures/TextureFiles.h"

namespace reliquary::oni {
namespace {

constexpr std::size_t flagsField = 0x88;
constexpr std::size_t widthField = 0x8C;
constexpr std::size_t heightField = 0x8E;
constexpr std::size_t formatField = 0x90;
constexpr std::size_t rawPixelsField = 0x9C;
constexpr std::size_t separatePixelsField = 0xA0;
constexpr std::size_t fieldsSize = 0xA4;
constexpr std::uint32_t environmentMapFlag = 0x200;

enum class Format : std::uint32_t {
    Argb4444 = 0,
    Rgb555 = 1,
    Argb1555 = 2,
    RgbaBytes = 7,
    BgrBytes = 8,
    Dxt1 = 9
};

std::size_t storedSize(Format format, Size size)
{
    switch (format) {
    case Format::Argb4444:
    case Format::Rgb555:
    case Format::Argb1555:
        return 2 * size.area();
    case Format::RgbaBytes:
    case Format::BgrBytes:
        return 4 * size.area();
    case Format::Dxt1:
        return 8 * Size{ceilDivide(size.width, 4), ceilDivide(size.height, 4)}.area();
    }
    fail("texture format {} cannot be read", static_cast<std::uint32_t>(format));
}

Color readPixel(Reader& reader, Format format)
{
    if (format == Format::RgbaBytes || format == Format::BgrBytes) {
        const ByteView bytes = reader.bytes(4);
        return format == Format::RgbaBytes ? rgba(bytes[0], bytes[1], bytes[2], bytes[3])
                                           : rgba(bytes[2], bytes[1], bytes[0]);
    }
    const int stored = reader.u16();
    if (format == Format::Argb4444) {
        const auto channel = [&](int shift) { return (stored >> shift & 15) * 17; };
        return rgba(channel(8), channel(4), channel(0), channel(12));
    }
    const auto channel = [&](int shift) {
        const int value = stored >> shift & 31;
        return value << 3 | value >> 2;
    };
    return rgba(channel(10), channel(5), channel(0), format == Format::Rgb555 || stored >= 0x8000 ? 255 : 0);
}

Bytes storedPixels(const Snapshot& snapshot, const Resource& texture, ByteView fields, std::size_t size)
{
    const Package& package = *texture.package;
    const bool isSeparate = package.tables.isLevel && package.tables.isMac;
    const std::size_t offset =
        readAt<std::uint32_t>(fields, isSeparate ? separatePixelsField : rawPixelsField);
    if (offset == 0) {
        fail("the texture has no pixels");
    }
    if (!isSeparate) {
        return texture.rawPart(snapshot, offset, size);
    }
    if (!package.separate) {
        fail("the level's .sep file is missing");
    }
    return package.separate->read(snapshot, offset, size);
}

} // namespace

Textures::Textures(CollectionInfo info, std::vector<Resource> textures)
    : PictureCollection(std::move(info), {Field::text("name").readOnly()}), m_textures(std::move(textures))
{
}

std::optional<Key> Textures::find(const Snapshot& /*snapshot*/, std::string_view id) const
{
    const auto number = parseInteger(id);
    return number && *number >= 0 && *number < std::ssize(m_textures)
               ? std::optional<Key>(*number)
               : findByName(m_textures, &Resource::id, id, "TXMP");
}

Record Textures::readRecord(const Snapshot& snapshot, Key key) const
{
    Record record = PictureCollection::readRecord(snapshot, key);
    record.emplace_back(m_textures[key].id);
    return record;
}

Image Textures::decode(const Snapshot& snapshot, Key key) const
{
    const Resource& texture = m_textures.at(key);
    const Bytes fields = texture.fields(snapshot, fieldsSize);
    const Size size{readAt<std::uint16_t>(fields, widthField), readAt<std::uint16_t>(fields, heightField)};
    const auto format = readAt<Format>(fields, formatField);
    const Bytes stored = storedPixels(snapshot, texture, fields, storedSize(format, size));

    const bool isCompressed = format == Format::Dxt1;
    Image image = isCompressed ? decodeBlocks(stored, size, BlockCompression::Dxt1) : Image(size);
    // The game draws DXT1's fourth color black, and alpha under an environment map only masks the
    // reflection.
    const bool isOpaque =
        isCompressed || (readAt<std::uint32_t>(fields, flagsField) & environmentMapFlag) != 0;
    Reader reader(stored);
    for (Color& pixel : image.pixels()) {
        pixel = (isCompressed ? pixel : readPixel(reader, format)) | (isOpaque ? rgba(0, 0, 0) : transparent);
    }
    return image;
}

} // namespace reliquary::oni
