#include "core/games/ultima/Pictures.h"

#include "core/games/ultima/Color16.h"
#include "core/render/Drawing.h"

namespace reliquary::ultima {
namespace {

constexpr int neutralGrey = 128;
constexpr int greysPerStep = 4;
constexpr int fullLight = 31;

Color greyOf(int value)
{
    const int grey = std::clamp(neutralGrey + greysPerStep * value, 0, 255);
    return rgba(grey, grey, grey);
}

int valueOf(Color pixel)
{
    const int grey = (redOf(pixel) + greenOf(pixel) + blueOf(pixel)) / 3;
    return isClear(pixel)
               ? 0
               : std::min((grey + greysPerStep / 2) / greysPerStep - neutralGrey / greysPerStep, fullLight);
}

/// Dim flagstones, on which both lightening and darkening show.
Color backdropAt(int x, int y)
{
    constexpr int stone = 44;
    const int along = x + y;
    const int across = x - y + longestPictureSide;
    const bool isJoint = along % stone < 2 || across % stone < 2;
    const int tone = (along / stone * 7 + across / stone * 3) % 4;
    return isJoint ? rgba(41, 41, 49) : rgba(66 + 4 * tone, 66 + 4 * tone, 74 + 4 * tone);
}

Color lit(Color backdrop, int value)
{
    // The value counts in the client's five-bit channels.
    const auto channel = [value](int level) { return std::clamp(level + 8 * value, 0, 255); };
    return rgba(channel(redOf(backdrop)), channel(greenOf(backdrop)), channel(blueOf(backdrop)));
}

Color divergingColor(int value)
{
    return mixed(rgba(28, 28, 32), value < 0 ? rgba(70, 160, 255) : rgba(255, 200, 70),
                 static_cast<float>(std::abs(value)) / fullLight);
}

/// `fresh` with what `previous` holds behind its first `used` bytes.
Blob withSpareBytes(const Blob& fresh, const Blob& previous, std::size_t used)
{
    Bytes bytes = copyOf(previous);
    std::ranges::copy(fresh.view().first(used), bytes.begin());
    return bytes;
}

} // namespace

Pictures::Pictures(CollectionInfo info, PictureCodec codec, std::shared_ptr<const Collection> names)
    : PictureCollection(std::move(info)), m_codec(codec), m_names(std::move(names))
{
}

std::string Pictures::labelOf(const Snapshot& snapshot, Key key) const
{
    return m_names && key < m_names->info().range.count ? m_names->labelOf(snapshot, key) : "";
}

Image Pictures::decode(const Snapshot& snapshot, Key key) const
{
    return m_codec.decode(snapshot.require(addressOf(key)));
}

Entry Pictures::encode(const Image& image, const std::optional<Entry>& previous) const
{
    Entry entry = m_codec.encode(image);
    if (previous && !m_codec.ownsExtra) {
        entry.extra = previous->extra;
    }
    if (previous && m_codec.spareFrom > 0 && previous->bytes.size() >= m_codec.spareFrom) {
        entry.bytes = withSpareBytes(entry.bytes, previous->bytes, m_codec.spareFrom);
    }
    return entry;
}

Lights::Lights(CollectionInfo info)
    : PictureCollection(std::move(info),
                        {Field::list("values", {Field::integer("", Storage::I8)}).readOnly()})
{
}

std::vector<std::string> Lights::previewNames() const
{
    return {"Over a backdrop", "Signed values", "Grey, as exported"};
}

Image Lights::preview(const Image& picture, std::size_t which) const
{
    Image shown = picture;
    for (int y = 0; y < shown.height() && which < 2; ++y) {
        for (int x = 0; x < shown.width(); ++x) {
            const int value = valueOf(picture.at(x, y));
            shown.at(x, y) = which == 0 ? lit(backdropAt(x, y), value) : divergingColor(value);
        }
    }
    return shown;
}

Image Lights::decode(const Snapshot& snapshot, Key key) const
{
    const Light light = decodeLight(snapshot.require(addressOf(key)));
    Image image(light.size);
    std::ranges::transform(light.values, image.pixels().begin(), greyOf);
    return image;
}

Entry Lights::encode(const Image& image, const std::optional<Entry>& previous) const
{
    Light light{image.size(), std::vector<std::int8_t>(image.size().area())};
    std::ranges::transform(image.pixels(), light.values.begin(), valueOf);
    Entry entry = encodeLight(light);
    if (previous && previous->extra == entry.extra && previous->bytes.size() > entry.bytes.size()) {
        entry.bytes = withSpareBytes(entry.bytes, previous->bytes, entry.bytes.size());
    }
    return entry;
}

Record Lights::readRecord(const Snapshot& snapshot, Key key) const
{
    const Light light = decodeLight(snapshot.require(addressOf(key)));
    Rows values;
    values.reserve(light.values.size());
    for (const std::int8_t value : light.values) {
        values.push_back({value});
    }
    return {key, light.size.width, light.size.height, std::move(values)};
}

} // namespace reliquary::ultima
