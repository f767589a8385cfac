#pragma once

#include "core/collections/View.h"
#include "core/games/morrowind/meshes/BodySlots.h"

namespace reliquary::morrowind {

inline constexpr std::string_view mannequinName = "mannequin";

/// The parts of a plain figure that fill these slots, in the skeleton's pose. It wears a lone mod's armor,
/// since the game's bodies are in its archives.
Mesh mannequin(const Skeleton& skeleton, Sex sex, const std::set<BodySlot>& slots);

} // namespace reliquary::morrowind
