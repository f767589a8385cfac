#pragma once

#include "core/games/ultima/pictures/HuedPictures.h"

// Files that are one picture. Decoders throw Failure on damage, encoders on a picture that does not fit.
namespace reliquary::ultima {

/// Black ink on white. Dark pixels become ink.
Image decodeMultimap(ByteView bytes);
Bytes encodeMultimap(const Image& image);

/// A facet seen from above, a pixel for each tile.
Image decodeFacetPicture(ByteView bytes);
Bytes encodeFacetPicture(const Image& image);

/// The 256 colors as 16 x 16 pixels.
Image decodePalette(ByteView bytes);
Bytes encodePalette(const Image& image);

struct WholeCodec {
    Image (*decode)(ByteView) = nullptr;
    Bytes (*encode)(const Image&) = nullptr;
};

/// The one picture of a WholeFile, with id 0.
class WholePicture : public HuedPictures {
public:
    WholePicture(CollectionInfo info, HueTable hues, WholeCodec codec)
        : HuedPictures(std::move(info), hues), m_codec(codec)
    {
    }

    bool canReplace() const override { return true; }

protected:
    Image decode(const Snapshot& snapshot, Key key) const override;
    Entry encode(const Image& image, const std::optional<Entry>& previous) const override;

private:
    WholeCodec m_codec;
};

} // namespace reliquary::ultima
