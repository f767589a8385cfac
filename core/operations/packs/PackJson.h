#pragma once

#include "core/operations/packs/ChangePack.h"

#include <set>

// The JSON files of a pack. Failures are thrown.
namespace reliquary {

struct PackManifest {
    static constexpr int version = 1;
    static constexpr std::string_view fileName = "manifest.json";

    std::string game;
    /// The SHA-256 of each other file, by its path.
    std::map<std::string, std::string> files;

    std::string encode() const;
    static PackManifest decode(std::string_view text);
};

/// The text of one or more files. `assetPaths` has a path for each entry that has an asset.
std::vector<std::string> encodePackedEntries(const PackedCollection& packed,
                                             const std::vector<std::string>& assetPaths);
std::string encodePackedRuns(const std::vector<PackedRun>& runs);

inline constexpr std::string_view packedNamingsFile = "names.json";
std::string encodePackedNamings(const ChangePack& pack);
/// By the name of their collection.
std::map<std::string, std::vector<PackedNaming>> decodePackedNamings(std::string_view text);

/// Adds a file's entries or cells to `packed`, and to `leftOut` what its collection has no place for.
void decodePackedChanges(std::string_view text, const std::function<PackedAsset(const std::string&)>& assetAt,
                         PackedCollection& packed, std::set<std::string>& leftOut);

/// Refuses JSON beyond the limits of depth and size, without parsing it.
void requireModestJson(std::string_view text);

} // namespace reliquary
