#include "core/games/ultima/world/drawing/TileSet.h"

#include "core/assets/fields/FieldBytes.h"
#include "core/bytes/Reader.h"
#include "core/bytes/Text.h"
#include "core/games/ultima/pictures/Color16.h"
#include "core/render/Drawing.h"
#include "core/render/Isometric.h"

#include <numeric>
#include <set>

namespace reliquary::ultima {
namespace {

constexpr std::size_t cacheLimit = std::size_t{64} * 1024 * 1024;
constexpr Color water = rgba(52, 104, 150);

template <class Visit>
void forEachEntry(const Snapshot& snapshot, std::optional<ContainerId> container, Visit visit)
{
    if (!container) {
        return;
    }
    for (const Key key : snapshot.keys(*container)) {
        visit(key, snapshot.require({*container, key}).bytes.view());
    }
}

Color standInColor(const TileInfo& tile, int id)
{
    constexpr std::array<std::pair<TileFlag, Color>, 7> byFlag{{{TileFlag::Wet, water},
                                                                {TileFlag::Foliage, rgba(74, 128, 62)},
                                                                {TileFlag::Roof, rgba(168, 88, 68)},
                                                                {TileFlag::Door, rgba(128, 84, 44)},
                                                                {TileFlag::Window, rgba(150, 184, 204)},
                                                                {TileFlag::Wall, rgba(204, 196, 178)},
                                                                {TileFlag::Surface, rgba(176, 146, 104)}}};
    const auto known = std::ranges::find_if(byFlag, [&](const auto& rule) { return tile.has(rule.first); });
    const auto tone = static_cast<float>(id * 37 % 16);
    const Color base = known != byFlag.end() ? known->second
                                             : mixed(rgba(122, 140, 112), rgba(176, 160, 138),
                                                     static_cast<float>(id / 16 * 5 % 8) / 7);
    return shaded(base, 0.92F + tone / 100);
}

} // namespace

TileSet::TileSet(Snapshot snapshot, const TileFiles& files) : m_snapshot(std::move(snapshot)), m_files(files)
{
    const FieldTable landFields = landDataFields(files.era);
    const FieldTable itemFields = itemDataFields(files.era);
    const Field& flags = itemFields[requireField(itemFields, "flags")];
    const Field& name = itemFields[requireField(itemFields, "name")];
    const std::size_t heightOffset = itemFields[requireField(itemFields, "height")].offset;
    const std::size_t qualityOffset = itemFields[requireField(itemFields, "quality")].offset;
    const std::size_t textureOffset = landFields[requireField(landFields, "texture")].offset;
    const Field& landName = landFields[requireField(landFields, "name")];
    forEachEntry(m_snapshot, files.tileData, [&](Key key, ByteView record) {
        TileInfo& tile = m_tiles.emplace_back();
        tile.flags = readField(flags, record, CodePage::Win1252).integer();
        if (key < firstItemKey) {
            tile.texture = readAt<std::uint16_t>(record, textureOffset);
            m_landNames.push_back(decodeText(beforeNul(record.subspan(landName.offset)), CodePage::Win1252));
        } else {
            tile.height = record[heightOffset];
            tile.quality = record[qualityOffset];
            tile.isNamedNoDraw = equalFolded(asText(beforeNul(record.subspan(name.offset))), "nodraw");
        }
    });
    forEachEntry(m_snapshot, files.radarColors,
                 [&](Key /*key*/, ByteView color) { m_radarColors.push_back(widen(Reader(color).u16())); });
    forEachEntry(m_snapshot, files.hues, [&](Key /*key*/, ByteView hue) {
        m_hues.push_back(Reader(hue).read<std::array<std::uint16_t, 32>>());
    });
}

bool TileSet::isDrawn(int itemId) const
{
    const TileInfo& tile = item(itemId);
    const bool isMarker =
        itemId <= 1 || (itemId >= 0x2198 && itemId <= 0x21A4) || itemId == 0x21BC || itemId == 0xFFFF;
    return !isMarker && !tile.isNamedNoDraw && !tile.has(TileFlag::Internal) &&
           !tile.has(TileFlag::HoverOver);
}

ObjectTraits TileSet::ofObject(int id) const
{
    const TileInfo& tile = item(id);
    constexpr std::array structural{TileFlag::Wall, TileFlag::Surface, TileFlag::Roof, TileFlag::Door,
                                    TileFlag::Window};
    // One stands halfway up a stair.
    return {.height = tile.has(TileFlag::Bridge) ? tile.height / 2 : tile.height,
            .isSurface = tile.has(TileFlag::Surface),
            .isStructural = !tile.has(TileFlag::Wet) && !tile.has(TileFlag::Foliage) &&
                            std::ranges::any_of(structural, [&](TileFlag flag) { return tile.has(flag); }),
            .isWet = tile.has(TileFlag::Wet),
            .isDrawn = isDrawn(id)};
}

GroundTraits TileSet::ofGround(int id) const
{
    const std::size_t key = id & landIdMask;
    if (key >= m_landNames.size()) {
        // The stock tiles of water, and of dirt and cobblestones.
        return {.isWet = key >= 0xA8 && key <= 0xAB,
                .isRoad = (key >= 0x71 && key <= 0x8C) || (key >= 0x3E9 && key <= 0x405)};
    }
    // No flag marks a road.
    constexpr std::array roadWords{"dirt", "road",  "path",  "stone",  "cobble", "brick",
                                   "pave", "plank", "floor", "marble", "tile"};
    const std::string name = foldCase(m_landNames[key]);
    return {.name = name == "noname" ? std::string_view() : trimmed(m_landNames[key]),
            .isWet = land(id).has(TileFlag::Wet),
            .isRoad = std::ranges::any_of(
                roadWords, [&](const char* word) { return name.find(word) != std::string::npos; })};
}

int TileSet::drawingPriority(int itemId) const
{
    const TileInfo& tile = item(itemId);
    return (tile.height > 0 ? 1 : 0) - (tile.has(TileFlag::Background) ? 1 : 0);
}

const TileGaps& TileSet::gaps() const
{
    const auto lacks = [this](std::optional<ContainerId> container, const Remaps& remaps, Key key) {
        return container && !m_snapshot.contains({*container, key}) &&
               !remaps.standIn(m_snapshot, {*container, key});
    };
    std::call_once(m_gapsFound, [&] {
        TileGaps found;
        for (int id = 0; id <= 0xFFFF; ++id) {
            found.itemsWithoutArt.push_back(isDrawn(id) &&
                                            lacks(m_files.art, m_files.artRemaps, firstItemKey + id));
            const TileInfo& tile = land(id);
            const bool needsTexture =
                areKnown() && (id & landIdMask) >= firstDrawnTile && !tile.has(TileFlag::Wet);
            found.landWithoutTexture.push_back(
                needsTexture &&
                (tile.texture == 0 || lacks(m_files.textures, m_files.textureRemaps, tile.texture)));
        }
        m_gaps = std::move(found);
    });
    return m_gaps;
}

Color TileSet::standInLandColor(int id, int z) const
{
    return land(id).has(TileFlag::Wet) ? water : reliefColor(z);
}

Color TileSet::itemColor(int id, int hue) const
{
    return hued(hasRadarColors() ? radarColorAt(firstItemKey + id) : standInColor(item(id), id), hue, false);
}

Color TileSet::hued(Color color, int hue, bool onlyGreys) const
{
    const std::size_t number = hue & 0x3FFF;
    if (number == 0 || number > m_hues.size() || isClear(color) || (onlyGreys && !isGrey(color))) {
        return color;
    }
    return widen(m_hues[number - 1][redOf(color) >> 3]);
}

Image TileSet::decodeOrEmpty(std::optional<ContainerId> container, const Remaps& remaps, Key key,
                             Image (*decode)(const Entry&)) const
{
    if (!container) {
        return {};
    }
    const Remaps::Target source = remaps.standIn(m_snapshot, {*container, key}).value_or(Remaps::Target{key});
    const Address address{*container, source.key};
    if (!m_snapshot.contains(address)) {
        return {};
    }
    // A damaged picture is reported by its own collection; in a scene it is only missing.
    Image image = guarded([&] { return decode(m_snapshot.require(address)); }).value_or(Image());
    for (Color& pixel : source.hue != 0 ? image.pixels() : std::span<Color>()) {
        pixel = hued(pixel, source.hue, false);
    }
    return image;
}

Image TileSet::drawItem(int id, int hue) const
{
    const TileInfo& tile = item(id);
    Image image = decodeOrEmpty(m_files.art, m_files.artRemaps, firstItemKey + id, decodeItem);
    if (image.empty()) {
        const bool fillsTile = tile.has(TileFlag::Wall) || tile.has(TileFlag::Surface) ||
                               tile.has(TileFlag::Roof) || tile.has(TileFlag::Wet) || !m_files.tileData;
        constexpr int tallest = 40;
        const int height = m_files.tileData ? std::min<int>(tile.height, tallest) : 3;
        return drawBlock(hued(standInColor(tile, id), hue, false), height, fillsTile ? 1 : 0.55F);
    }
    const bool onlyGreys = tile.has(TileFlag::PartialHue) || (hue & 0x8000) != 0;
    for (Color& pixel : hue != 0 ? image.pixels() : std::span<Color>()) {
        pixel = hued(pixel, hue, onlyGreys);
    }
    return image;
}

SharedImage TileSet::landArt(int id) const
{
    return cached(Picture::Land, id, 0,
                  [&] { return decodeOrEmpty(m_files.art, m_files.artRemaps, id & landIdMask, decodeLand); });
}

SharedImage TileSet::texture(int id) const
{
    return id == 0 ? nullptr : cached(Picture::Texture, id, 0, [&] {
        return decodeOrEmpty(m_files.textures, m_files.textureRemaps, id, decodeTexture);
    });
}

SharedImage TileSet::itemSprite(int id, int hue) const
{
    return cached(Picture::Item, id, hue, [&] { return drawItem(id, hue); });
}

std::shared_ptr<const Light> TileSet::lightOf(int itemId) const
{
    const TileInfo& tile = item(itemId);
    if (!m_files.lights || !tile.has(TileFlag::LightSource)) {
        return nullptr;
    }
    // Higher values name a color, for picture 1.
    constexpr int lastPicture = 200;
    const Address address{*m_files.lights, tile.quality > lastPicture ? Key{1} : tile.quality};
    const std::scoped_lock lock(m_mutex);
    const auto [light, isNew] = m_lights.try_emplace(address.key);
    if (isNew) {
        light->second = guarded([&] {
                            return std::make_shared<const Light>(decodeLight(m_snapshot.require(address)));
                        }).value_or(nullptr);
    }
    return light->second;
}

Scene TileSet::sceneOf(const Placements& objects, const std::function<bool(std::size_t)>& isShown) const
{
    std::vector<std::size_t> order(objects.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](std::size_t index) {
        const Placement& object = objects[index];
        const int priority = drawingPriority(object.item);
        return std::tuple(object.cell.x + object.cell.y, object.cell.x, object.z + priority, priority);
    });
    Scene scene;
    std::set<const Image*> held;
    std::size_t heldArea = 0;
    for (const std::size_t index : order) {
        if (const Placement& object = objects[index]; isShown(index) && isDrawn(object.item)) {
            SharedImage image = itemSprite(object.item, object.hue);
            heldArea += held.insert(image.get()).second ? image->size().area() : 0;
            if (heldArea > Image::largestArea) {
                fail("its parts' pictures are beyond the limit of {} pixels in all", Image::largestArea);
            }
            const Point position = isometric::spriteOrigin(object.cell, object.z, image->size());
            scene.sprites.push_back({.image = std::move(image), .position = position, .part = index});
        }
    }
    return scene;
}

SharedImage TileSet::cached(Picture kind, int id, int hue, const std::function<Image()>& draw) const
{
    const std::uint64_t key =
        static_cast<std::uint64_t>(kind) << 32U | static_cast<std::uint64_t>(id) << 16U | hue;
    {
        const std::scoped_lock lock(m_mutex);
        if (const auto found = m_cache.find(key); found != m_cache.end()) {
            return found->second;
        }
    }
    Image image = draw();
    const std::size_t bytes = image.pixels().size_bytes();
    const SharedImage shared = image.empty() ? nullptr : std::make_shared<const Image>(std::move(image));
    const std::scoped_lock lock(m_mutex);
    // One screen needs a small part of the limit, so starting afresh costs less than tracking use.
    if (m_cachedBytes + bytes > cacheLimit) {
        m_cache.clear();
        m_cachedBytes = 0;
    }
    m_cachedBytes += bytes;
    return m_cache[key] = shared;
}

std::shared_ptr<const TileSet> TileSource::tiles(const Snapshot& snapshot) const
{
    const std::array files{m_files.art,
                           m_files.textures,
                           m_files.tileData,
                           m_files.hues,
                           m_files.radarColors,
                           m_files.lights,
                           m_files.artRemaps.file().container(),
                           m_files.textureRemaps.file().container()};
    Revision revision = 0;
    for (const auto& file : files) {
        revision = std::max(revision, file ? snapshot.revision(*file) : 0);
    }
    return *m_tiles.get(revision, [&] {
        // A facet's picture holds its map, and so this source: with the whole snapshot, none would be freed.
        std::vector<ContainerId> used;
        for (const auto& file : files) {
            if (file) {
                used.push_back(*file);
            }
        }
        return std::make_shared<const TileSet>(snapshot.keepingOnly(used), m_files);
    });
}

Names TileSource::itemFlags() const
{
    const FieldTable fields = itemDataFields(m_files.era);
    return m_files.tileData ? fields[requireField(fields, "flags")].names : Names();
}

std::string TileSource::notice(bool withRadar) const
{
    std::vector<std::string> remarks;
    if (!m_files.art) {
        remarks.emplace_back("No art.mul: items are drawn as shaded blocks.");
    }
    if (!m_files.tileData) {
        remarks.emplace_back("No tiledata.mul: heights, flags and drawing order are unknown.");
    }
    if (withRadar && !m_files.radarColors) {
        remarks.emplace_back("No radarcol.mul: land is colored by height.");
    }
    return join(remarks, " ");
}

} // namespace reliquary::ultima
