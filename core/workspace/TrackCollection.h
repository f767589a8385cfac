#pragma once

#include "core/assets/Track.h"
#include "core/workspace/Collection.h"

namespace reliquary {

/// Entries that are samples over frames. The table's last field is the list of frames.
class TrackCollection : public Collection {
public:
    using Collection::Collection;

    AssetKind kind() const override { return AssetKind::Track; }
    std::size_t framesField() const { return fields().size() - 1; }

    Result<Track> track(const Snapshot& snapshot, Key key) const
    {
        return attempt(snapshot, key, [&] { return readTrack(snapshot, key); });
    }

protected:
    virtual Track readTrack(const Snapshot& snapshot, Key key) const = 0;
};

} // namespace reliquary
