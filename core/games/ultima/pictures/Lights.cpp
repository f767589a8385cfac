#include "core/games/ultima/pictures/Lights.h"

#include "core/bytes/Lists.h"
#include "core/games/ultima/pictures/Color16.h"
#include "core/games/ultima/pictures/PictureCodecs.h"
#include "core/render/Drawing.h"

namespace reliquary::ultima {
namespace {

constexpr int neutralGrey = 128;
constexpr int greysPerStep = 4;
constexpr int fullLight = 31;
constexpr int usualDarkness = 24;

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

Color divergingColor(int value)
{
    return mixed(rgba(28, 28, 32), value < 0 ? rgba(70, 160, 255) : rgba(255, 200, 70),
                 std::min(static_cast<float>(std::abs(value)) / fullLight, 1.0F));
}

/// Without a darkness, the light is added.
Color litBackdrop(Color backdrop, int value, std::optional<int> darkness, const std::optional<HueRamp>& ramp)
{
    const auto shown = [&](int (*channel)(Color)) {
        // A hue gives each channel its own strength, in the client's five bits.
        int strength = value;
        if (ramp && value != 0) {
            strength =
                (value < 0 ? -1 : 1) * (channel(widen((*ramp)[std::min(std::abs(value), fullLight)])) >> 3);
        }
        if (!darkness) {
            return std::clamp(channel(backdrop) + 8 * strength, 0, 255);
        }
        // The game can only give a scene its own colors back, so here the stones are in daylight.
        const int daylight = channel(backdrop) * 5 / 2;
        return daylight * (32 - std::clamp(*darkness - strength, 0, fullLight)) / 32;
    };
    return rgba(shown(redOf), shown(greenOf), shown(blueOf));
}

Image onFlagstones(Image light, std::optional<int> darkness, const std::optional<HueRamp>& ramp)
{
    forEachPoint(Rect::of(light.size()), [&](Point pixel) {
        Color& color = light.at(pixel.x, pixel.y);
        color = litBackdrop(backdropAt(pixel.x, pixel.y), valueOf(color), darkness, ramp);
    });
    return light;
}

} // namespace

Lights::Lights(std::shared_ptr<const ReferenceIndex> references, CollectionInfo info, HueTable hues)
    : UsedPictures(std::move(references), std::move(info), hues,
                   {Field::list("values", {Field::integer("", Storage::I8)}).readOnly()})
{
}

std::vector<View> Lights::views() const
{
    const auto lit = [this](const ViewInput& input, std::optional<int> darkness) {
        return onFlagstones(pictureFor(input), darkness,
                            hues().ramp(input.snapshot, input.settings.hue.value_or(0)));
    };
    const auto added = [lit](const ViewInput& input, Job& /*job*/) { return lit(input, std::nullopt); };
    const auto inTheDark = [lit](const ViewInput& input, Job& /*job*/) {
        return lit(input, input.settings.darkness.value_or(usualDarkness));
    };
    const auto diverging = [this](const ViewInput& input, Job& /*job*/) {
        Image light = pictureFor(input);
        std::ranges::transform(light.pixels(), light.pixels().begin(), divergingColor, valueOf);
        return light;
    };
    const auto grey = [this](const ViewInput& input, Job& /*job*/) { return pictureFor(input); };
    ViewParameter ambient = darknessParameter;
    ambient.usualAmount = usualDarkness;
    return {{"added", "Added to a scene", {hues().parameter()}, added},
            {"game", "Lessening darkness, as in the game", {ambient, hues().parameter()}, inTheDark},
            {"signed", "Signed values", {}, diverging},
            {"grey", "Gray, as exported", {}, grey}};
}

int Lights::strongest() const
{
    return fullLight;
}

int Lights::strengthOf(Color pixel) const
{
    return valueOf(pixel);
}

Color Lights::pixelOf(int strength) const
{
    return greyOf(strength);
}

Problems Lights::advice(const Snapshot& snapshot, Key key) const
{
    if (const Size size = decodeLight(snapshot.require(addressOf(key))).size; size.width != size.height) {
        return {{"oblong-light",
                 "the light is not square, and ClassicUO reads its width and height the other way round"}};
    }
    return {};
}

std::string_view Lights::whyNoSlot(Key key) const
{
    return key < idCount ? "" : "ClassicUO shows only the lights below 100";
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
    Rows values = mapped(light.values, [](std::int8_t value) { return Record{value}; });
    return {key, light.size.width, light.size.height, std::move(values)};
}

} // namespace reliquary::ultima
