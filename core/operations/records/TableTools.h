#pragma once

#include "core/collections/TableCapabilities.h"
#include "core/containers/Job.h"
#include "core/operations/Outcome.h"

namespace reliquary {

Result<Outcome> computeRecords(const Snapshot& snapshot, const Collection& collection,
                               const std::vector<Key>& keys, Job& job);
/// The groups between move up or down by one.
Result<Outcome> moveGroup(const Snapshot& snapshot, const Collection& collection, Key from, Key to);

/// The record's stored colors, whether it has one or a list.
std::vector<Value*> colorValuesOf(const FieldTable& fields, Record& record);
/// Blends the colors between two from the one to the other, which both stay as they are.
void applyGradient(const Swatches& swatches, const std::vector<Value*>& colors, std::size_t first,
                   std::size_t last);

} // namespace reliquary
