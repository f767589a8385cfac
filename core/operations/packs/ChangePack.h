#pragma once

#include "core/assets/Piece.h"
#include "core/operations/Outcome.h"

#include <map>

// What one install changes of another. Of what it replaces it has only the hashes of PackHashes.h.
namespace reliquary {

struct PackedField {
    enum class Part {
        Whole,
        /// The flags in `mask`.
        Flags,
        /// The list's row `row`. The value is a list of that row alone.
        Row,
        /// Rows behind the `row` that the list had, which are what is hashed.
        Appended
    };

    std::size_t field = 0;
    Value value;
    std::string replaces;
    Part part = Part::Whole;
    std::size_t row = 0;
    std::int64_t mask = 0;
};

/// An asset as an ordinary file.
struct PackedAsset {
    /// With its dot. It tells the kind.
    std::string ending;
    Blob bytes;

    bool isRecord() const { return ending == ".record"; }
};

struct EntryInPack {
    /// Empty for an entry that is named after its file, as a plugin's header is.
    std::string id;
    ChangeKind kind = ChangeKind::Changed;
    /// Of the asset that is changed, or of the whole entry that is removed.
    std::string replaces;
    std::optional<PackedAsset> asset;
    std::vector<PackedField> changes;
    /// Every field that can be set: of a new entry, and of a row that describes one and would move with it.
    std::vector<PackedField> values;
    /// The id in the pack, if it has been given another.
    std::string movedFrom;
    /// Of a new entry: the hash by which an install's ledger knows it.
    std::string mark;
    /// The ledger says that what has its id here came from it.
    bool wasApplied = false;
};

/// How an entry's name and tags change.
struct PackedNaming {
    std::string id;
    /// Unset if it stays.
    std::optional<std::string> name;
    std::string replaces;
    std::vector<std::string> addedTags;
    std::vector<std::string> removedTags;
};

enum class CellLayer { Tile, Height, Objects };

/// Cells that change alike in one layer. Objects are given cell by cell.
struct PackedRun {
    Span cells;
    CellLayer layer = CellLayer::Tile;
    std::string replaces;
    int value = 0;
    Placements objects;
};

struct PackedCollection {
    static constexpr int squareSide = 256;

    /// Its table numbers the fields.
    std::shared_ptr<const Collection> collection;
    std::vector<EntryInPack> entries;
    /// By the top and the left of their square, then by layer, row and column.
    std::map<std::pair<int, int>, std::vector<PackedRun>> squares;
    std::vector<PackedNaming> namings;

    /// Numbered entries ascend, since some can only be added at the end. Others keep their order.
    void sortEntries();
};

struct ChangePack {
    std::string game;
    std::vector<PackedCollection> collections;
    /// What could not go in, or what the install that it was read for has no place for.
    std::vector<std::string> leftOut;

    /// Such as "12 entries and 300 cells".
    std::string describe() const;
};

std::string_view nameOf(CellLayer layer);

// These throw Failure.

/// An entry's content, in which a track has its motion file for an asset.
Content packableContentOf(const Snapshot& snapshot, const Collection& collection, Key key);
/// Gives the entry an asset that `unpackedAssetOf` has made. Without a key, adds it.
Key writePackedAsset(Draft& draft, const Collection& collection, std::optional<Key> key,
                     const std::string& id, const Asset& asset);
/// Nothing for an entry that has only fields.
std::optional<PackedAsset> packedAssetOf(const Asset& asset);
Asset unpackedAssetOf(const PackedAsset& packed);

} // namespace reliquary
