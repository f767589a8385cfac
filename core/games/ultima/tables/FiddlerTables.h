#pragma once

#include "core/assets/fields/ImportedRow.h"

// UOFiddler's CSV files: semicolons, no quoting, and columns that go by position; and what a
// spreadsheet makes of them.
// Each function gives nothing if the text lacks that file's header, and throws Failure on a bad line.
// The rows refer to the field table. Its file of radar colors is an ordinary table, and needs none of this.
namespace reliquary::ultima {

using ForeignRows = std::optional<std::vector<ImportedRow>>;

ForeignRows parseFiddlerTileData(const FieldTable& fields, const std::string& text);
ForeignRows parseFiddlerCliloc(const FieldTable& fields, const std::string& text);
ForeignRows parseFiddlerSpeech(const FieldTable& fields, const std::string& text);

} // namespace reliquary::ultima
