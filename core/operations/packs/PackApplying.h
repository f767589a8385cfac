#pragma once

#include "core/operations/packs/ApplyPack.h"

// The steps of applyPack. Failures are thrown.
namespace reliquary {

/// Settles clashes, and keeps the list of them.
class PackReferee {
public:
    explicit PackReferee(const PackChoices& choices);

    /// Whether the pack's value counts.
    bool settle(const std::string& collection, const std::string& id, std::string field, std::string mine,
                std::string theirs);
    std::vector<EntryClash> takeClashes() { return std::move(m_clashes); }

private:
    bool m_prefersPack;
    std::map<std::tuple<std::string, std::string, std::string>, bool> m_chosen;
    std::vector<EntryClash> m_clashes;
};

// These two judge by `original`, so that what one step changes in passing is no clash for the next.
std::optional<EntryChange> applyPackedEntry(const Snapshot& original, Draft& draft,
                                            const Collection& collection, const EntryInPack& entry,
                                            PackReferee& referee);
/// The runs lie in one square.
std::optional<EntryChange> applyPackedRuns(const Snapshot& original, Draft& draft,
                                           const Collection& collection, const std::vector<PackedRun>& runs,
                                           PackReferee& referee);

/// Whether the entry at `key` is the one that the pack adds, or has all the values that it gives.
bool holdsPackedEntry(const Snapshot& snapshot, const Collection& collection, Key key,
                      const EntryInPack& entry);

/// Marks the new entries, and gives them the ids that they got here before. If `movesTakenIds`, others whose
/// ids are taken get free ones. What describes them and what names them in the pack follows. Returns a note
/// for each move.
std::vector<std::string> placeNewEntries(const Snapshot& snapshot, ChangePack& pack, bool movesTakenIds,
                                         Job& job);

} // namespace reliquary
