#include "core/exchange/tables/RecordJson.h"

#include "core/bytes/Lists.h"
#include "core/bytes/Result.h"
#include "core/bytes/Text.h"

#include <algorithm>

namespace reliquary {
namespace {

constexpr int deepestNesting = 16;

/// The parser's callback could tell too, but takes time by the square of a list's length.
void requireShallowJson(std::string_view text)
{
    int depth = 0;
    bool isInString = false;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char letter = text[at];
        if (letter == '"') {
            isInString = !isInString;
        } else if (isInString) {
            at += letter == '\\' ? 1 : 0;
        } else if (letter == ']' || letter == '}') {
            --depth;
        } else if ((letter == '[' || letter == '{') && ++depth > deepestNesting) {
            fail("the JSON is nested more than {} deep", deepestNesting);
        }
    }
}

std::string textOf(const Json& value)
{
    if (value.is_structured()) {
        fail("a single value is needed here");
    }
    return value.is_string() ? value.get<std::string>() : value.dump();
}

void applyObject(const FieldTable& fields, std::size_t firstField, const Json& object, Record& record);

void applyValue(const Field& field, const Json& given, Value& value)
{
    if (given == toJson(field, value) || given.is_null()) {
        return;
    }
    if (field.type == FieldType::Text && given.is_boolean()) {
        fail("a text is needed here, not {}", given.dump());
    }
    if (field.type == FieldType::Flags && given.is_array()) {
        value = parseValue(field, join(mapped(given, textOf), " "));
    } else if (field.type == FieldType::List && given.is_array()) {
        Rows& rows = value.rows();
        rows.resize(given.size(), defaultRecord(field.columns));
        for (std::size_t row = 0; row < rows.size(); ++row) {
            within("", fmt::format("row {}", row), [&] {
                field.isTable() ? applyObject(field.columns, 0, given[row], rows[row])
                                : applyValue(field.columns[0], given[row], rows[row][0]);
            });
        }
    } else {
        value = parseValue(field, textOf(given));
    }
}

void applyObject(const FieldTable& fields, std::size_t firstField, const Json& object, Record& record)
{
    if (!object.is_object()) {
        fail("an object is needed here");
    }
    for (const auto& item : object.items()) {
        const auto index = findField(fields, item.key());
        if (index && *index >= firstField && !fields[*index].isReadOnly) {
            within("", fields[*index].name,
                   [&] { applyValue(fields[*index], item.value(), record[*index]); });
        } else if (const std::size_t dot = item.key().find('.');
                   dot != std::string::npos && findField(fields, item.key().substr(0, dot))) {
            assign(fields, record, {item.key(), textOf(item.value())});
        }
    }
}

void addRemarks(const FieldTable& fields, std::size_t firstField, const Json& object, const Record& record,
                std::vector<std::string>& remarks)
{
    for (const auto& item : object.items()) {
        const auto index = findField(fields, item.key().substr(0, item.key().find('.')));
        if (!index) {
            remarks.push_back(fmt::format("the key \"{}\" is no field, and was left out", item.key()));
            continue;
        }
        const Field& field = fields[*index];
        if (field.isReadOnly) {
            if (*index >= firstField && !field.isProvenance && !record.empty() &&
                item.value() != toJson(field, record[*index])) {
                remarks.push_back(fmt::format("the key \"{}\" cannot be set, and was left out", item.key()));
            }
        } else if (field.isTable() && item.value().is_array()) {
            for (const Json& row : item.value()) {
                addRemarks(field.columns, 0, row, {}, remarks);
            }
        }
    }
}

ImportedRow rowOf(const FieldTable& fields, const Json& object, std::string place)
{
    if (!object.is_object()) {
        fail("an object is needed here");
    }
    std::vector<const Json*> given(fields.size());
    for (const auto& item : object.items()) {
        if (const auto index = findField(fields, item.key())) {
            given[*index] = &item.value();
        }
    }
    std::vector<std::string> id;
    bool isComplete = true;
    for (std::size_t index = 0; index < fields.size(); ++index) {
        if (index >= idFieldCount(fields)) {
            isComplete = isComplete && (given[index] != nullptr || fields[index].isReadOnly);
        } else if (given[index] == nullptr) {
            fail("it has no \"{}\"", fields[index].name);
        } else {
            id.push_back(textOf(*given[index]));
        }
    }
    const auto shared = std::make_shared<const Json>(object);
    return {std::move(place), join(id, ","), isComplete,
            [&fields, shared](Record& record) { applyObject(fields, idFieldCount(fields), *shared, record); },
            [&fields, shared](const Record& record) {
                std::vector<std::string> remarks;
                addRemarks(fields, idFieldCount(fields), *shared, record, remarks);
                return remarks;
            }};
}

} // namespace

Json toJson(const Field& field, const Value& value)
{
    switch (field.type) {
    case FieldType::Real:
        return value.number();
    case FieldType::Boolean:
        return value.boolean();
    case FieldType::Flags:
        return flagNames(field, value.integer());
    case FieldType::Text:
        return value.text();
    case FieldType::List:
        return mapped(value.rows(), [&](const Record& row) {
            return field.isTable() ? toJson(field.columns, row) : toJson(field.columns[0], row[0]);
        });
    case FieldType::Enum:
    case FieldType::Integer:
        break;
    }
    const std::string* name = enumName(field, value.integer());
    return name != nullptr ? Json(*name) : Json(value.integer());
}

Json toJson(const FieldTable& fields, const Record& record)
{
    Json object = Json::object();
    for (std::size_t index = 0; index < fields.size(); ++index) {
        object[fields[index].name] = toJson(fields[index], record[index]);
    }
    return object;
}

Json toJson(const std::vector<FieldChange>& changes)
{
    return mapped(changes, [](const FieldChange& change) {
        return Json{{"field", change.path}, {"before", change.before}, {"after", change.after}};
    });
}

Json idToJson(const FieldTable& fields, const std::string& id)
{
    const auto number = fields.front().type == FieldType::Integer ? parseInteger(id) : std::nullopt;
    return number ? Json(*number) : Json(id);
}

std::string formatJson(const Json& document)
{
    return document.dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
}

Json parseJson(std::string_view text)
{
    requireShallowJson(text);
    try {
        return Json::parse(text);
    } catch (const Json::exception& error) {
        const std::string_view reason = error.what();
        fail("this is not JSON: {}", reason.substr(reason.find("] ") + 2));
    }
}

std::vector<ImportedRow> parseJsonRecords(const FieldTable& fields, const std::string& text)
{
    const Json document = parseJson(text);
    std::vector<ImportedRow> rows;
    for (const Json& object : document.is_array() ? std::span(document.get_ref<const Json::array_t&>())
                                                  : std::span(&document, 1)) {
        const std::string place = fmt::format("entry {}", rows.size() + 1);
        rows.push_back(within("", place, [&] { return rowOf(fields, object, place); }));
    }
    return rows;
}

} // namespace reliquary
