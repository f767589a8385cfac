#pragma once

#include "core/games/morrowind/exchange/JsonMembers.h"

// The members of tes3conv's records that are more than one subrecord spelled one way.
namespace reliquary::morrowind::tes3conv {

Member mastersMember();
Member settingValue();
Member globalValue();
/// With the count that goes before them.
Member listEntries(const std::string& key, const std::string& tag);
/// From "inventory" to "travel_destinations".
Member actorMembers();
/// `key` names the flags, and their vocabulary. The blood type follows.
Member actorFlags(const std::string& key);
Member characterData();
Member weatherChances();
Member questState();
Member dialogueFilters();
Member dialogueType();
/// All of a cell.
Member cellMembers();
/// The five arrays, of which its flags say which are stored.
Member landscapeArrays();

} // namespace reliquary::morrowind::tes3conv
