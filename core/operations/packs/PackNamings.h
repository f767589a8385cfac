#pragma once

#include "core/operations/packs/PackApplying.h"

// Names and tags, which lie beside the entries. Failures are thrown.
namespace reliquary {

/// What `after` changes of `before`, by id.
std::vector<PackedNaming> packNamings(const Snapshot& before, const Snapshot& after,
                                      const Collection& collection);

/// Tags merge one by one, and only names can clash.
std::vector<EntryChange> applyPackedNamings(Draft& draft, const PackedCollection& packed,
                                            PackReferee& referee, const Job& job);

} // namespace reliquary
