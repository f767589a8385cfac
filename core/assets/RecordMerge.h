#pragma once

#include "core/assets/fields/Field.h"

#include <functional>
#include <map>

// Brings together what several sides have changed in one record.
namespace reliquary {

/// Without a rule, each field and each flag is merged by itself, and a list as a whole.
struct MergeRules {
    /// Lists in which the rows with one text in this column are merged by themselves, as an inventory's are.
    std::map<std::string, std::size_t> keyedLists;
    /// Lists in which only the number of equal rows matters. Additions and removals all apply and never
    /// clash. A changed list is sorted by its numbers, then by its texts.
    std::vector<std::string> talliedLists;
    /// Groups that come from one side or not at all. A member is a field, or a flag as in `flags.silver`.
    std::vector<std::vector<std::string>> ties;
    /// Fields in whose texts letter case is no change, beside those that refer to a collection.
    std::vector<std::string> caseBlind;
};

struct MergeSide {
    /// Names it in a clash, such as a file.
    std::string source;
    Record values;
    /// The earlier sides that its author saw, ascending. What differs from the last of them is its change.
    /// Without any, all of it is.
    std::vector<std::size_t> builtOn;
};

struct Claim {
    std::string source;
    /// As people read it.
    std::string value;
};

/// Two sides that did not see each other have given one field different values.
struct Clash {
    /// Such as `weight` or `inventory.gold_001`.
    std::string field;
    /// What the first of them changed, if that is known.
    std::optional<std::string> original;
    /// In the order of the sides.
    std::vector<Claim> claims;
    std::size_t chosen = 0;
};

struct MergedRecord {
    /// Read-only fields, and what merging leaves as the last side has it, are exactly that side's.
    Record values;
    std::vector<Clash> clashes;
    /// The names of the fields in which the sides differ, and of those in which the last undoes a change.
    std::vector<std::string> differing;
    std::vector<std::string> lost;
};

/// Gives the index of a claim. The clash comes with the last one chosen.
using ClashChooser = std::function<std::size_t(const Clash&)>;

/// Applies each side's change in turn. There must be a side.
MergedRecord mergeRecords(const FieldTable& fields, const std::vector<MergeSide>& sides,
                          const MergeRules& rules = {}, const ClashChooser& choose = {});

/// A clash, and the entry that has it.
struct EntryClash {
    std::string collection;
    std::string id;
    Clash clash;
};

/// Settles a clash for the side of that name.
struct ClashChoice {
    std::string collection;
    std::string id;
    std::string field;
    std::string source;

    bool operator==(const ClashChoice&) const = default;
};

} // namespace reliquary
