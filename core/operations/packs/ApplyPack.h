#pragma once

#include "core/assets/RecordMerge.h"
#include "core/containers/Job.h"
#include "core/operations/packs/ChangePack.h"

namespace reliquary {

/// The sources of a clash's two claims.
inline constexpr const char* sideOfInstall = "Here";
inline constexpr const char* sideOfPack = "The pack";

/// Stands for an entry's name and tags, in a change or a clash.
inline constexpr std::string_view namingField = "naming";

struct PackChoices {
    /// Who wins a clash that `choices` does not settle.
    bool prefersPack = false;
    std::vector<ClashChoice> choices;
    /// A new entry whose id is taken gets a free one, and is no clash.
    bool movesTakenIds = false;
    /// What this install has no place for is noted, rather than refused.
    bool allowsPart = false;
};

struct AppliedPack {
    Outcome outcome;
    /// All of them, each with the side that the outcome has taken.
    std::vector<EntryClash> clashes;
};

/// The pack must have been read for the snapshot's workspace. `name` labels the edit.
Result<AppliedPack> applyPack(const Snapshot& snapshot, ChangePack pack, const std::string& name,
                              const PackChoices& choices, Job& job);

} // namespace reliquary
