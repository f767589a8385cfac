#pragma once

#include "core/workspace/TrackCollection.h"

namespace reliquary::oni {

/// One TRAM .oni file, whose name is the animation's.
struct AnimationFile {
    std::string id;
    ContainerId container{};
};

/// An edit patches the position records where they lie, and keeps the velocities in step with x and z.
class Animations : public TrackCollection {
public:
    Animations(CollectionInfo info, std::vector<AnimationFile> files);

    std::vector<Key> keys(const Snapshot& snapshot) const override;
    std::string idOf(const Snapshot& snapshot, Key key) const override;
    std::optional<Key> find(const Snapshot& snapshot, std::string_view id) const override;
    bool isModified(const Snapshot& snapshot, Key key) const override;

protected:
    Track readTrack(const Snapshot& snapshot, Key key) const override;
    Record readRecord(const Snapshot& snapshot, Key key) const override;
    bool reencodesIdentically(const Snapshot& snapshot, Key key) const override;
    void writeRecord(Draft& draft, Key key, const Record& values) const override;
    std::string sourceOf(const Snapshot& snapshot, Key key) const override;

private:
    Address fileOf(Key key) const;

    std::vector<AnimationFile> m_files;
};

} // namespace reliquary::oni
