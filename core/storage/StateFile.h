#pragma once

#include "core/storage/Path.h"

#include <nlohmann/json.hpp>

#include <functional>

// Reliquary's own files in `.reliquary`: a JSON object with a format version and one list of rows.
namespace reliquary {

struct StateFormat {
    int version = 1;
    const char* list = "";
};

/// A missing file has no rows. Fails on damage, and on a version later than this program knows.
void readStateFile(const Path& path, StateFormat format,
                   const std::function<void(const nlohmann::ordered_json&)>& readRow);
/// Replaces the file in one step, and has it on the disk before returning.
void writeStateFile(const Path& path, StateFormat format, const nlohmann::ordered_json& rows);

/// Fails unless the text is a name without folders: these files travel with downloaded mods.
std::string plainFileName(const std::string& text);

} // namespace reliquary
