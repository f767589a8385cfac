#pragma once

#include "core/collections/Collection.h"

namespace reliquary {

/// Records with one field that costs too much to read for all of them before it is wanted: a large list, or a
/// read-only count that takes a search of every file. `Collection::record` always has that field.
class Outlined {
public:
    virtual ~Outlined() = default;
    /// Empty if these records have no such field after all.
    virtual std::optional<std::size_t> omittedField() const = 0;
    /// The record with that field empty or 0. One that lacks a list is for showing, never for writing back.
    virtual Result<Record> outlineOf(const Snapshot& snapshot, Key key) const = 0;
};

std::optional<std::size_t> omittedListOf(const Collection& collection);
std::optional<std::size_t> omittedCountOf(const Collection& collection);
/// Whether a condition or a formula may need the field that outlines lack.
bool namesOmittedField(const Collection& collection, std::string_view text);

/// The whole record, for a collection that is not Outlined.
Result<Record> outlineOf(const Snapshot& snapshot, const Collection& collection, Key key);
/// All that is stored, so it can be changed and written back.
Result<Record> recordWithoutCount(const Snapshot& snapshot, const Collection& collection, Key key);

} // namespace reliquary
