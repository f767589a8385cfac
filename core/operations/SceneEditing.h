#pragma once

#include "core/operations/Import.h"
#include "core/workspace/SceneCollection.h"

// Changes to the parts of a house. Functions that return no Result throw Failure.
namespace reliquary {

using PartsChange = std::function<void(Placements&)>;
/// Places in a list of parts.
using PartNumbers = std::vector<std::size_t>;

Result<Outcome> changeParts(const Snapshot& snapshot, const SceneCollection& scenes, Key key,
                            std::string_view verb, const PartsChange& change);

/// Adds the item to each cell that does not have it at that height yet.
PartsChange fillingParts(Rect cells, int item, int z);
PartsChange movingParts(PartNumbers numbers, Point offset, int rise);
PartsChange removingParts(PartNumbers numbers);
/// A hidden first part at the origin stands for the scene itself, and stays there.
PartsChange movingOrigin(Point cell);

/// A new entry of what stands on the cells, up to the ceiling. The ground in its middle becomes the origin.
Result<Outcome> addSceneFrom(const Snapshot& snapshot, const SceneCollection& scenes,
                             const WorldCollection& world, Rect cells, int ceiling);
/// The parts to put on a world: not the hidden ones, which a server supplies.
Placements stampOf(const Snapshot& snapshot, const SceneCollection& scenes, Key key);

/// Whether the collection exports in a form of this name, which is another tool's.
bool isSceneForm(const Collection& collection, std::string_view format);
/// A line for each entry of which the form cannot hold everything. No keys means all.
std::vector<std::string> lossesIn(const Snapshot& snapshot, const Collection& collection,
                                  std::vector<Key> keys, std::string_view format);
/// Empty if the collection has no forms, or the files are tables. A scene replaces the entry that the request
/// or a name like 0x0064.txt gives, and otherwise takes a free id.
std::optional<Outcome> importScenes(const Snapshot& snapshot, const Collection& collection,
                                    const ImportRequest& request, Job& job);

} // namespace reliquary
