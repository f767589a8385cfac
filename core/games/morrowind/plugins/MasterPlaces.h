#pragma once

#include "core/games/morrowind/plugins/order/LoadOrder.h"

// A cell's references name a master by its place in the plugin's list, counted from 1. 0 is the plugin
// itself.
namespace reliquary::morrowind {

/// As its header stands in the snapshot, without those that saving a patch would add.
std::vector<Master> mastersIn(const Snapshot& snapshot, const LoadOrder& order, std::size_t plugin);
/// The file at each place, in lower case.
std::vector<std::string> originsIn(const Snapshot& snapshot, const LoadOrder& order, std::size_t plugin);
/// 0 if it is not among them.
std::size_t placeAmong(const std::vector<Master>& masters, std::string_view name);
/// Gives its place. One that was not there goes last, behind its own masters.
std::size_t appendMaster(std::vector<Master>& masters, const LoadOrder& order, const Master& master);
/// The same in the plugin's header, but gives 0 for the plugin's own name.
std::size_t requireMaster(Draft& draft, const LoadOrder& order, std::size_t plugin, const Master& master);
void repointReferences(PluginRecord& cell, const std::function<std::size_t(std::size_t place)>& newPlace);

} // namespace reliquary::morrowind
