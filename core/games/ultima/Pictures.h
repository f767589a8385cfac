#pragma once

#include "core/games/ultima/PictureCodecs.h"
#include "core/workspace/Capabilities.h"
#include "core/workspace/PictureCollection.h"

namespace reliquary::ultima {

struct PictureCodec {
    Image (*decode)(const Entry&) = nullptr;
    Entry (*encode)(const Image&) = nullptr;
    /// Whether the index's `extra` describes the picture. Where it does not, it is kept.
    bool ownsExtra = true;
    /// Bytes from this offset on are spare, and are kept. 0 if the format has none.
    std::size_t spareFrom = 0;
};

inline constexpr PictureCodec gumpCodec{decodeGump, encodeGump};
inline constexpr PictureCodec itemCodec{decodeItem, encodeItem, false};
inline constexpr PictureCodec landCodec{decodeLand, encodeLand, false, 2024};
inline constexpr PictureCodec textureCodec{decodeTexture, encodeTexture};

/// Gumps, art and textures.
class Pictures : public PictureCollection {
public:
    /// `names` is a collection with the same ids whose labels name the pictures, or null.
    Pictures(CollectionInfo info, PictureCodec codec, std::shared_ptr<const Collection> names = {});

    std::string labelOf(const Snapshot& snapshot, Key key) const override;

protected:
    Image decode(const Snapshot& snapshot, Key key) const override;
    Entry encode(const Image& image, const std::optional<Entry>& previous) const override;

private:
    PictureCodec m_codec;
    std::shared_ptr<const Collection> m_names;
};

/// As a picture a light is grey, 128 + 4 x value, which loses nothing from -32 to 31.
class Lights : public PictureCollection, public Previews {
public:
    explicit Lights(CollectionInfo info);

    std::vector<std::string> previewNames() const override;
    Image preview(const Image& picture, std::size_t which) const override;

protected:
    Image decode(const Snapshot& snapshot, Key key) const override;
    Entry encode(const Image& image, const std::optional<Entry>& previous) const override;
    Record readRecord(const Snapshot& snapshot, Key key) const override;
};

} // namespace reliquary::ultima
