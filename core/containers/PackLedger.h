#pragma once

#include "core/containers/SideFile.h"

namespace reliquary {

/// Where the entries that change packs added have gone, so that they are known again once they are edited. It
/// has a line "HASH COLLECTION ID" for each. A workspace without one remembers nothing.
class PackLedger : public SideFile {
public:
    static constexpr std::string_view fileName = "reliquary-packs.txt";

    struct Place {
        std::string collection;
        std::string id;
    };
    /// By the hash of the entry as its pack has it.
    using Places = std::map<std::string, Place>;

    explicit PackLedger(const Path& path) : SideFile(path, "packs", 1) {}

    /// Each plugin has its own, since plugins of one folder use the same ids for different records.
    static Path ofPlugin(const Path& plugin);

    static Places placesIn(const Snapshot& snapshot);
    /// What was in those places before is forgotten, and so is what was in the `vacated` ones.
    static void record(Draft& draft, const Places& added, const std::vector<Place>& vacated = {});
    /// For an entry that has got a new id.
    static void follow(Draft& draft, const Place& from, const std::string& id);
};

} // namespace reliquary
