#pragma once

#include "core/bytes/Writer.h"
#include "core/games/morrowind/plugins/PluginRecord.h"

#include <nlohmann/json_fwd.hpp>

// How tes3conv's JSON spells the bytes of a subrecord. Each shape goes both ways, and throws Failure.
namespace reliquary::morrowind::tes3conv {

using Json = nlohmann::ordered_json;

/// How bytes within a subrecord are spelled.
struct Shape {
    std::function<Json(Reader&)> read;
    std::function<void(const Json&, Writer&)> write;
};

/// From a description such as "f32", "u8*3" (an array) or "i32/skill" (named by Vocabulary.h). Texts are "z"
/// (terminated), "s" (bare) and "c32" (fixed), and "bool" is a byte.
Shape shape(std::string_view description);
/// An object of space-separated "key:shape" pairs. "_:3" is padding.
Shape structure(std::string_view members);
/// The same from shapes. An empty key merges a structure into the object.
Shape structure(std::vector<std::pair<std::string, Shape>> members);
Shape tuple(std::vector<Shape> items);
Shape repeated(std::size_t count, const Shape& item);
/// As many as the subrecord holds.
Shape repeatedToEnd(const Shape& item);
/// Base64 of Zstandard of just so many bytes.
Shape packedBytes(std::size_t size);
/// The same of the whole subrecord, behind its length in units of so many bytes.
Shape packedList(std::size_t unit);

/// Fails if the object lacks the key.
const Json& valueAt(const Json& object, const std::string& key);
/// Fails unless it is an array, of that size if one is given.
std::span<const Json> asArray(const Json& value, std::size_t size = std::string::npos);
/// With the key as the place of a failure.
Bytes bytesAt(const Json& object, const std::string& key, const Shape& shape);
/// Fails unless the shape takes all of it.
Json jsonOf(const Subrecord& subrecord, const Shape& shape);

} // namespace reliquary::morrowind::tes3conv
