#include "core/operations/packs/ChangePack.h"

#include "core/bytes/Text.h"
#include "core/collections/kinds/TrackCollection.h"
#include "core/exchange/pictures/PictureFiles.h"
#include "core/exchange/pictures/PngEncoder.h"
#include "core/exchange/sound/WavFiles.h"

#include <array>

namespace reliquary {
namespace {

Asset decodePackedAsset(const PackedAsset& packed)
{
    if (packed.ending == ".png") {
        return decodePictureFile(packed.bytes, packed.ending);
    }
    if (packed.ending == ".wav") {
        return decodeWav(packed.bytes);
    }
    if (packed.ending == ".vd") {
        return Clips{.bundle = copyOf(packed.bytes)};
    }
    if (packed.ending == ".motion") {
        return packed.bytes;
    }
    if (!packed.isRecord()) {
        failAs(ErrorKind::Damaged, "a pack holds no \"{}\" files", packed.ending);
    }
    return RawRecord{{{}, packed.bytes}};
}

} // namespace

void PackedCollection::sortEntries()
{
    if (collection->fields().front().isNumber()) {
        std::ranges::stable_sort(entries, {},
                                 [](const EntryInPack& entry) { return parseInteger(entry.id); });
    }
}

std::string ChangePack::describe() const
{
    std::size_t entries = 0;
    std::size_t cells = 0;
    std::size_t namings = 0;
    for (const PackedCollection& each : collections) {
        entries += each.entries.size();
        namings += each.namings.size();
        for (const auto& [corner, runs] : each.squares) {
            Grid changed({PackedCollection::squareSide, PackedCollection::squareSide}, 0);
            for (const PackedRun& run : runs) {
                std::fill_n(&changed.at({run.cells.x - corner.second, run.cells.y - corner.first}),
                            run.cells.length, 1);
            }
            cells += std::ranges::count(changed.cells(), 1);
        }
    }
    std::vector<std::string> parts;
    if (entries > 0 || cells + namings == 0) {
        parts.push_back(counted(entries, "entry", "entries"));
    }
    if (cells > 0) {
        parts.push_back(counted(cells, "cell", "cells"));
    }
    if (namings > 0) {
        parts.push_back(counted(namings, "name", "names"));
    }
    return parts.size() == 3 ? fmt::format("{}, {} and {}", parts[0], parts[1], parts[2])
                             : join(parts, " and ");
}

std::string_view nameOf(CellLayer layer)
{
    constexpr std::array names{"value", "z", "objects"};
    return names.at(static_cast<std::size_t>(layer));
}

Content packableContentOf(const Snapshot& snapshot, const Collection& collection, Key key)
{
    Content content = take(collection.contentOf(snapshot, key));
    if (const auto* tracks = collection.as<TrackCollection>()) {
        content.asset = guarded([&] { return Asset(Blob(tracks->motionFile(snapshot, key))); });
    }
    return content;
}

Key writePackedAsset(Draft& draft, const Collection& collection, std::optional<Key> key,
                     const std::string& id, const Asset& asset)
{
    if (const auto* tracks = collection.as<TrackCollection>(); tracks != nullptr && key) {
        tracks->setMotionFile(draft, *key, assetAs<Blob>(asset));
        return *key;
    }
    static const auto noFields = std::make_shared<const FieldTable>();
    return take(collection.setContent(draft, key, {id, noFields, {}, asset}));
}

std::optional<PackedAsset> packedAssetOf(const Asset& asset)
{
    if (const auto* motion = std::get_if<Blob>(&asset)) {
        return PackedAsset{".motion", *motion};
    }
    if (const auto* image = std::get_if<Image>(&asset)) {
        return PackedAsset{".png", encodePng(*image)};
    }
    if (const auto* sound = std::get_if<Sound>(&asset)) {
        return PackedAsset{".wav", encodeWav(*sound)};
    }
    if (const auto* clips = std::get_if<Clips>(&asset)) {
        return PackedAsset{".vd", take(clips->bundle)};
    }
    if (const auto* record = std::get_if<RawRecord>(&asset); record != nullptr && !record->empty()) {
        return PackedAsset{".record", record->back().bytes};
    }
    return std::nullopt;
}

Asset unpackedAssetOf(const PackedAsset& packed)
{
    Result<Asset> asset = guarded([&] { return decodePackedAsset(packed); });
    if (!asset && asset.error().kind == ErrorKind::Refused) {
        asset.error().kind = ErrorKind::Damaged;
    }
    return take(std::move(asset));
}

} // namespace reliquary
