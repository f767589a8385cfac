#pragma once

#include "core/collections/Collection.h"
#include "core/containers/Job.h"

namespace reliquary {

struct ListedEntry {
    Key key = 0;
    std::string id;
    std::string label;
    /// Empty unless records were asked for, or if the entry is damaged.
    Record record;
    std::string damage;
    bool isModified = false;
    /// The id, the label and the record's words, folded.
    std::string searchText;
};
using Listing = std::vector<ListedEntry>;

/// Choices are the names of all that a field may refer to, which can be more than the collection lists.
/// Outlines are records, but without the costly field of an Outlined collection.
enum class ListingDepth { Choices, Names, Outlines, Records };

/// With names only, nothing is decoded.
Result<Listing> listEntries(const Snapshot& snapshot, const Collection& collection, ListingDepth depth,
                            Job& job);

struct Arrangement {
    /// A number in either base, words, or a condition on the fields.
    std::string query;
    std::optional<std::size_t> sortField;
    bool isDescending = false;
};

/// The positions in the listing that match, in the order to show them.
Result<std::vector<std::size_t>> arrange(const Listing& listing, const FieldTable& fields,
                                         const Arrangement& arrangement);

} // namespace reliquary
