#pragma once

#include "core/games/morrowind/RecordType.h"

namespace reliquary::morrowind {

const RecordType& armorType();

/// The types whose ids share one name space, because a cell or an inventory names them by id alone.
std::span<const std::string_view> placeableTags();

} // namespace reliquary::morrowind
