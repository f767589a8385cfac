#pragma once

#include "core/assets/Image.h"
#include "core/workspace/Collection.h"

namespace reliquary {

class PictureCollection : public Collection {
public:
    /// The table is id, width and height, then `moreFields`.
    explicit PictureCollection(CollectionInfo info, const FieldTable& moreFields = {});

    AssetKind kind() const override { return AssetKind::Picture; }

    /// The pixels that are exported, and that `setPicture` takes back unchanged.
    Result<Image> picture(const Snapshot& snapshot, Key key) const;
    /// Replaces or adds an entry. Pixels equal to its present ones leave its bytes alone, and give false.
    Result<bool> setPicture(Draft& draft, Key key, const Image& image) const;
    /// The key for an id that may still be free.
    Result<Key> slot(const Snapshot& snapshot, std::string_view id) const;

protected:
    virtual Image decode(const Snapshot& snapshot, Key key) const = 0;
    /// Fails with the limit if the format cannot hold the picture. `previous` may lend what pixels do not
    /// say.
    virtual Entry encode(const Image& image, const std::optional<Entry>& previous) const;

    Record readRecord(const Snapshot& snapshot, Key key) const override;
    bool reencodesIdentically(const Snapshot& snapshot, Key key) const override;
};

} // namespace reliquary
