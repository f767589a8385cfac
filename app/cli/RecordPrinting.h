#pragma once

#include "app/cli/Arguments.h"

// Each shows its progress.
namespace reliquary::cli {

enum class Detail {
    /// Without lists, and with the name and the tags that the user has given an entry.
    Listed,
    /// The fields alone, so that `import` reads it.
    Whole,
};

void printRecordsAsJson(const Context& context, const std::vector<Key>& keys, Detail detail);
void printRecordsAsTable(const Context& context, const std::vector<Key>& keys);
void printRecordsInFull(const Context& context, const std::vector<Key>& keys);

} // namespace reliquary::cli
