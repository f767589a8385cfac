#include "core/games/morrowind/exchange/JsonShapes.h"

#include "core/bytes/Lists.h"
#include "core/bytes/Text.h"
#include "core/games/morrowind/exchange/PackedText.h"
#include "core/games/morrowind/exchange/Vocabulary.h"

#include <nlohmann/json.hpp>

#include <cmath>
#include <limits>

namespace reliquary::morrowind::tes3conv {
namespace {

// tes3conv reads every plugin in this code page, so any other text arrives with its bytes intact.
constexpr CodePage jsonCodePage = CodePage::Win1252;

const std::string& asJsonText(const Json& value)
{
    if (!value.is_string()) {
        fail("a text is needed here");
    }
    return value.get_ref<const std::string&>();
}

template <class Number>
Shape integerShape()
{
    return {[](Reader& reader) { return Json(reader.read<Number>()); },
            [](const Json& value, Writer& writer) {
                if (!value.is_number() || value.get<double>() != std::floor(value.get<double>())) {
                    fail("a whole number is needed here");
                }
                if (value < std::numeric_limits<Number>::lowest() ||
                    value.get<double>() >= std::ldexp(1.0, std::numeric_limits<Number>::digits)) {
                    fail("{} is out of range: it must be from {} to {}", value.dump(),
                         std::numeric_limits<Number>::lowest(), std::numeric_limits<Number>::max());
                }
                writer.write(value.get<Number>());
            }};
}

Shape realShape()
{
    return {[](Reader& reader) {
                const float value = reader.f32();
                return std::isfinite(value) ? Json(value) : Json();
            },
            [](const Json& value, Writer& writer) {
                if (value.is_null()) {
                    writer.f32(std::numeric_limits<float>::quiet_NaN());
                    return;
                }
                // The largest float's shortest spelling lies a little above it.
                constexpr double largest = std::numeric_limits<float>::max();
                if (!value.is_number() || std::abs(value.get<double>()) > largest * (1 + 2e-8)) {
                    fail("a number that a float can hold is needed here");
                }
                writer.f32(static_cast<float>(std::clamp(value.get<double>(), -largest, largest)));
            }};
}

Shape booleanShape()
{
    return {[](Reader& reader) { return Json(reader.u8() != 0); },
            [](const Json& value, Writer& writer) {
                if (!value.is_boolean()) {
                    fail("true or false is needed here");
                }
                writer.u8(value.get<bool>() ? 1 : 0);
            }};
}

/// `room` is that of a fixed text.
Shape textShape(bool isTerminated, std::size_t room)
{
    return {[room](Reader& reader) {
                const ByteView text =
                    reader.bytes(room > 0 ? std::min(room, reader.remaining()) : reader.remaining());
                return Json(decodeText(beforeNul(text), jsonCodePage));
            },
            [isTerminated, room](const Json& value, Writer& writer) {
                const Bytes text = encodeText(asJsonText(value), jsonCodePage);
                if (room > 0 && text.size() > room) {
                    fail("the text takes {} bytes, and there is room for {}", text.size(), room);
                }
                writer.bytes(text);
                writer.zeros(room > 0 ? room - text.size() : static_cast<std::size_t>(isTerminated));
            }};
}

Shape namedShape(const Shape& number, const Vocabulary& words)
{
    return {[number, &words](Reader& reader) {
                const Json value = number.read(reader);
                const auto name = words.spell(value.get<std::int64_t>());
                return name ? Json(*name) : value;
            },
            [number, &words](const Json& value, Writer& writer) {
                number.write(value.is_number() ? value : Json(words.parse(asJsonText(value))), writer);
            }};
}

Shape paddingShape(std::size_t size)
{
    return {[size](Reader& reader) {
                reader.skip(size);
                return Json::object();
            },
            [size](const Json& /*value*/, Writer& writer) { writer.zeros(size); }};
}

Shape plainShape(std::string_view name)
{
    static const std::map<std::string_view, Shape> shapes{{"u8", integerShape<std::uint8_t>()},
                                                          {"i8", integerShape<std::int8_t>()},
                                                          {"u16", integerShape<std::uint16_t>()},
                                                          {"i16", integerShape<std::int16_t>()},
                                                          {"u32", integerShape<std::uint32_t>()},
                                                          {"i32", integerShape<std::int32_t>()},
                                                          {"u64", integerShape<std::uint64_t>()},
                                                          {"f32", realShape()},
                                                          {"bool", booleanShape()},
                                                          {"z", textShape(true, 0)},
                                                          {"s", textShape(false, 0)},
                                                          {"c32", textShape(false, 32)},
                                                          {"c256", textShape(false, 256)}};
    return shapes.at(name);
}

} // namespace

const Json& valueAt(const Json& object, const std::string& key)
{
    if (!object.is_object()) {
        fail("an object is needed here");
    }
    if (!object.contains(key)) {
        fail("it has no \"{}\"", key);
    }
    return object[key];
}

std::span<const Json> asArray(const Json& value, std::size_t size)
{
    if (!value.is_array() || (size != std::string::npos && value.size() != size)) {
        fail("an array{} is needed here", size != std::string::npos ? fmt::format(" of {}", size) : "");
    }
    return value.get_ref<const Json::array_t&>();
}

Bytes bytesAt(const Json& object, const std::string& key, const Shape& shape)
{
    const Json& value = key.empty() ? object : valueAt(object, key);
    Writer writer;
    within("", key, [&] { shape.write(value, writer); });
    return writer.finish();
}

Json jsonOf(const Subrecord& subrecord, const Shape& shape)
{
    return within("", "subrecord " + subrecord.tag, [&] {
        Reader reader(subrecord.data);
        Json value = shape.read(reader);
        if (!reader.atEnd()) {
            fail("it has {} bytes, not {}", subrecord.data.size(), reader.position());
        }
        return value;
    });
}

Shape shape(std::string_view description)
{
    if (const auto parts = split(description, '*'); parts.size() == 2) {
        return repeated(parseInteger(parts[1]).value_or(0), shape(parts[0]));
    }
    const auto parts = split(description, '/');
    return parts.size() == 2 ? namedShape(plainShape(parts[0]), vocabulary(parts[1]))
                             : plainShape(description);
}

Shape structure(std::string_view members)
{
    return structure(mapped(split(members, ' '), [](std::string_view pair) -> std::pair<std::string, Shape> {
        const auto parts = split(pair, ':');
        if (parts[0] == "_") {
            return {"", paddingShape(parseInteger(parts[1]).value_or(0))};
        }
        return {std::string(parts[0]), shape(parts[1])};
    }));
}

Shape structure(std::vector<std::pair<std::string, Shape>> members)
{
    const auto shared = std::make_shared<const decltype(members)>(std::move(members));
    return {[shared](Reader& reader) {
                Json object = Json::object();
                for (const auto& [key, item] : *shared) {
                    key.empty() ? object.update(item.read(reader)) : void(object[key] = item.read(reader));
                }
                return object;
            },
            [shared](const Json& object, Writer& writer) {
                for (const auto& [key, item] : *shared) {
                    writer.bytes(bytesAt(object, key, item));
                }
            }};
}

Shape tuple(std::vector<Shape> items)
{
    const auto shared = std::make_shared<const std::vector<Shape>>(std::move(items));
    return {[shared](Reader& reader) {
                Json array = Json::array();
                for (const Shape& item : *shared) {
                    array.push_back(item.read(reader));
                }
                return array;
            },
            [shared](const Json& array, Writer& writer) {
                for (std::size_t index = 0; index < shared->size(); ++index) {
                    (*shared)[index].write(asArray(array, shared->size())[index], writer);
                }
            }};
}

Shape repeated(std::size_t count, const Shape& item)
{
    return tuple(std::vector(count, item));
}

Shape repeatedToEnd(const Shape& item)
{
    return {[item](Reader& reader) {
                Json array = Json::array();
                while (!reader.atEnd()) {
                    array.push_back(item.read(reader));
                }
                return array;
            },
            [item](const Json& array, Writer& writer) {
                for (const Json& value : asArray(array)) {
                    item.write(value, writer);
                }
            }};
}

Shape packedBytes(std::size_t size)
{
    return {[size](Reader& reader) { return Json(packedText(reader.bytes(size))); },
            [size](const Json& value, Writer& writer) {
                const Bytes bytes = unpackedText(asJsonText(value));
                if (bytes.size() != size) {
                    fail("it holds {} bytes, not {}", bytes.size(), size);
                }
                writer.bytes(bytes);
            }};
}

Shape packedList(std::size_t unit)
{
    return {[unit](Reader& reader) {
                Writer counted;
                counted.u32(reader.remaining() / unit);
                counted.bytes(reader.bytes(reader.remaining()));
                return Json(packedText(counted.view()));
            },
            [unit](const Json& value, Writer& writer) {
                const Bytes bytes = unpackedText(asJsonText(value));
                Reader reader(bytes);
                writer.bytes(reader.bytes(reader.u32() * unit));
            }};
}

} // namespace reliquary::morrowind::tes3conv
