#include "core/assets/fields/FieldText.h"

#include "core/bytes/Lists.h"
#include "core/bytes/Result.h"
#include "core/bytes/Spelling.h"
#include "core/bytes/Text.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace reliquary {
namespace {

using Formatter = std::string (*)(const Field&, const Value&);

std::string joinRows(const Field& list, const Rows& rows, Formatter format, std::string_view separator)
{
    std::vector<std::string> texts;
    for (const Record& row : rows) {
        std::vector<std::string> cells;
        for (std::size_t column = 0; column < row.size(); ++column) {
            if (std::string cell = format(list.columns[column], row[column]); !cell.empty()) {
                cells.push_back(std::move(cell));
            }
        }
        texts.push_back(join(cells, " "));
    }
    return join(texts, separator);
}

std::string nameList(const Field& field)
{
    return join(mapped(field.names, &NamedValue::name), ", ");
}

/// For an error about `typed`.
std::string nameListFor(const Field& field, std::string_view typed)
{
    return nameList(field) + didYouMean(typed, mapped(field.names, &NamedValue::name));
}

std::optional<std::int64_t> valueNamed(const Field& field, std::string_view text)
{
    const auto found = std::ranges::find(field.names, asIdentifier(text), &NamedValue::name);
    return found == field.names.end() ? std::nullopt : std::optional(found->value);
}

std::vector<std::string> words(std::string_view text)
{
    std::vector<std::string> found =
        mapped(wordsOf(text, " ,|"), [](std::string_view word) { return std::string(trimmed(word)); });
    std::erase(found, "");
    return found;
}

std::int64_t parseWholeNumber(std::string_view text)
{
    if (const auto integer = parseInteger(text)) {
        return *integer;
    }
    // Spreadsheets write 20 as 20.00.
    constexpr double largestExact = 9e15;
    const auto real = parseReal(text);
    if (real && std::abs(*real) >= largestExact) {
        fail("{} is out of range", trimmed(text));
    }
    if (!real || *real != std::floor(*real)) {
        fail("\"{}\" is not a whole number", text);
    }
    return static_cast<std::int64_t>(*real);
}

bool parseBoolean(std::string_view text)
{
    const std::string word = asIdentifier(text);
    if (word != "true" && word != "yes" && word != "1" && word != "false" && word != "no" && word != "0") {
        fail("\"{}\" is neither true nor false", text);
    }
    return word == "true" || word == "yes" || word == "1";
}

std::int64_t parseFlags(const Field& field, std::string_view text)
{
    constexpr std::string_view unnamedBit = "bit_";
    std::uint64_t bits = 0;
    for (const std::string& word : words(text)) {
        const auto bit = word.starts_with(unnamedBit) ? parseInteger(word.substr(unnamedBit.size()))
                                                      : valueNamed(field, word);
        if (bit && *bit >= 0 && *bit < 64) {
            bits |= std::uint64_t{1} << *bit;
        } else if (const auto mask = parseInteger(word); mask && *mask >= 0) {
            bits |= *mask;
        } else {
            fail("\"{}\" is not a flag; the flags are {}", word, nameListFor(field, word));
        }
    }
    return static_cast<std::int64_t>(bits);
}

Rows parseList(const Field& field, std::string_view text)
{
    Rows rows;
    for (const std::string& word : words(text)) {
        if (field.isTable()) {
            fail("this is a list: set one cell, such as {}.0.{}", field.name, field.columns[0].name);
        }
        rows.push_back({parseValue(field.columns[0], word)});
    }
    return rows;
}

void validateValue(const Field& field, const Value& value)
{
    if (field.type == FieldType::Enum && enumName(field, value.integer()) == nullptr) {
        fail("{} is not one of {}", value.integer(), nameList(field));
    }
    const bool ranged = field.isNumber() || (field.type == FieldType::Flags && field.storage != Storage::U64);
    if (ranged &&
        (std::isnan(value.number()) || value.number() < field.minimum || value.number() > field.maximum)) {
        fail("{} is out of range: it must be from {:.10g} to {:.10g}", formatValue(field, value),
             field.minimum, field.maximum);
    }
}

std::string cellPath(const Field& list, std::size_t row, std::size_t column)
{
    return list.isBareList() ? fmt::format("{}.{}", list.name, row)
                             : fmt::format("{}.{}.{}", list.name, row, list.columns[column].name);
}

void validateRows(const Field& list, const Rows& before, const Rows& after)
{
    if (!list.isResizable && before.size() != after.size()) {
        throw Failure(
            {.place = list.name,
             .cause = fmt::format("must keep its {} rows, but {} were given", before.size(), after.size())});
    }
    for (std::size_t row = 0; row < after.size(); ++row) {
        for (std::size_t column = 0; column < list.columns.size(); ++column) {
            const Value& value = after[row].at(column);
            const auto outcome = guarded([&] { validateValue(list.columns[column], value); });
            // Rows move, so an odd value counts as old if any old row had it.
            if (!outcome &&
                std::ranges::none_of(before, [&](const Record& old) { return old[column] == value; })) {
                throw Failure(outcome.error().within("", cellPath(list, row, column)));
            }
        }
    }
}

void addChangedCells(const Field& list, const Rows& before, const Rows& after,
                     std::vector<FieldChange>& changes)
{
    for (std::size_t row = 0; row < std::max(before.size(), after.size()); ++row) {
        for (std::size_t column = 0; column < list.columns.size(); ++column) {
            const auto cell = [&](const Rows& rows) {
                return row < rows.size() ? formatValue(list.columns[column], rows[row][column]) : "";
            };
            if (cell(before) != cell(after)) {
                changes.push_back({cellPath(list, row, column), cell(before), cell(after)});
            }
        }
    }
}

} // namespace

const std::string* enumName(const Field& field, std::int64_t value)
{
    const auto found = std::ranges::find(field.names, value, &NamedValue::value);
    return found == field.names.end() ? nullptr : &found->name;
}

std::vector<std::string> flagNames(const Field& field, std::int64_t bits)
{
    std::vector<std::string> names;
    for (int bit = 0; bit < 64; ++bit) {
        if ((static_cast<std::uint64_t>(bits) >> bit & 1U) != 0) {
            const std::string* name = enumName(field, bit);
            names.push_back(name != nullptr ? *name : fmt::format("bit_{}", bit));
        }
    }
    return names;
}

std::string formatValue(const Field& field, const Value& value)
{
    switch (field.type) {
    case FieldType::Real:
        return formatReal(value.number());
    case FieldType::Boolean:
        return value.boolean() ? "true" : "false";
    case FieldType::Flags:
        return join(flagNames(field, value.integer()), " ");
    case FieldType::Text:
        return value.text();
    case FieldType::List:
        return joinRows(field, value.rows(), formatValue, field.isTable() ? "; " : " ");
    case FieldType::Enum:
    case FieldType::Integer:
        break;
    }
    const std::string* name = enumName(field, value.integer());
    return name != nullptr ? *name : std::to_string(value.integer());
}

std::string displayValue(const Field& field, const Value& value)
{
    switch (field.type) {
    case FieldType::Integer:
        return field.isHex ? fmt::format("0x{:04X}", value.integer()) : formatValue(field, value);
    case FieldType::Real:
        return field.unitsInOne > 0 ? fmt::format("{:.{}f}", value.number(),
                                                  static_cast<int>(std::ceil(std::log10(field.unitsInOne))))
                                    : formatValue(field, value);
    case FieldType::Boolean:
        return value.boolean() ? "Yes" : "No";
    case FieldType::Enum:
        return humanized(formatValue(field, value));
    case FieldType::Flags:
        return join(mapped(flagNames(field, value.integer()), humanized), ", ");
    case FieldType::List:
        return joinRows(field, value.rows(), displayValue, ", ");
    case FieldType::Text:
        break;
    }
    return value.text();
}

std::string displayLines(const Field& field, const Value& value)
{
    return field.isTable() ? joinRows(field, value.rows(), displayValue, "\n") : displayValue(field, value);
}

Value nearestValue(const Field& field, double number)
{
    constexpr double largestInteger = 9e18;
    const double limit = field.type == FieldType::Real ? std::numeric_limits<float>::max() : largestInteger;
    if (!std::isfinite(number) || std::abs(number) > limit) {
        fail("{} is out of range", number);
    }
    if (field.type != FieldType::Real) {
        return std::llround(number);
    }
    // Adding zero turns -0 into 0.
    return field.unitsInOne > 0 ? std::round(number * field.unitsInOne) / field.unitsInOne + 0.0
                                : widenAsPrinted(static_cast<float>(number)) + 0.0;
}

Value parseValue(const Field& field, std::string_view text)
{
    switch (field.type) {
    case FieldType::Integer:
        return parseWholeNumber(text);
    case FieldType::Real:
        if (const auto real = parseReal(text)) {
            return nearestValue(field, *real);
        }
        fail("\"{}\" is not a number", text);
    case FieldType::Boolean:
        return parseBoolean(text);
    case FieldType::Enum:
        if (const auto value = parseInteger(text) ? parseInteger(text) : valueNamed(field, text)) {
            return *value;
        }
        fail("\"{}\" is not one of {}", text, nameListFor(field, text));
    case FieldType::Flags:
        return parseFlags(field, text);
    case FieldType::List:
        return parseList(field, text);
    case FieldType::Text:
        break;
    }
    return std::string(text);
}

void validateChanges(const FieldTable& fields, const Record& before, const Record& after)
{
    for (std::size_t index = 0; index < fields.size(); ++index) {
        const Field& field = fields[index];
        if (before.at(index) == after.at(index)) {
            continue;
        }
        if (field.isReadOnly) {
            throw Failure({.place = field.name, .cause = "this field cannot be set"});
        }
        if (field.type == FieldType::List) {
            validateRows(field, before[index].rows(), after[index].rows());
        } else {
            within("", field.name, [&] { validateValue(field, after[index]); });
        }
    }
}

FieldPath FieldPath::parse(const FieldTable& fields, std::string_view path)
{
    const std::vector<std::string_view> steps = split(path, '.');
    FieldPath parsed{.field = requireField(fields, steps[0])};
    if (steps.size() == 1) {
        return parsed;
    }
    const Field& list = fields[parsed.field];
    if (list.type != FieldType::List) {
        fail("{} is not a list, so there is no {}", list.name, path);
    }
    const auto row = parseInteger(steps[1]);
    if (!row || *row < 0 || steps.size() != (list.isTable() ? 3U : 2U)) {
        fail("\"{}\" is no cell of {}; one is spelled {}", path, list.name, cellPath(list, 0, 0));
    }
    parsed.row = *row;
    parsed.column = list.isTable() ? requireField(list.columns, steps[2]) : 0;
    return parsed;
}

const Value* FieldPath::find(const Record& record) const
{
    if (!row) {
        return &record[field];
    }
    const Rows& rows = record[field].rows();
    return *row < rows.size() ? &rows[*row][column] : nullptr;
}

Value& FieldPath::in(const FieldTable& fields, Record& record) const
{
    if (!row) {
        return record[field];
    }
    Rows& rows = record[field].rows();
    if (*row > rows.size()) {
        fail("{} has {}", fields[field].name, counted(rows.size(), "row", "rows"));
    }
    if (*row == rows.size()) {
        rows.push_back(defaultRecord(fields[field].columns));
    }
    return rows[*row][column];
}

Assignment Assignment::parse(std::string_view spelled)
{
    const std::size_t equals = spelled.find('=');
    std::string_view path = trimmed(spelled.substr(0, equals));
    const Mode mode = path.ends_with('+') ? Mode::Add : path.ends_with('-') ? Mode::Subtract : Mode::Set;
    path.remove_suffix(mode == Mode::Set ? 0 : 1);
    if (equals == std::string_view::npos || path.empty()) {
        failAs(ErrorKind::Usage, "\"{}\" is not of the form FIELD=VALUE", spelled);
    }
    return {std::string(trimmed(path)), std::string(spelled.substr(equals + 1)), mode};
}

void assign(const FieldTable& fields, Record& record, const Assignment& assignment)
{
    const FieldPath path = FieldPath::parse(fields, assignment.path);
    within("", assignment.path, [&] {
        Value& value = path.in(fields, record);
        const Field& field = path.leaf(fields);
        // What was exported stays as it is, also "nan", which cannot be typed in.
        if (formatValue(field, value) != assignment.text) {
            value = parseValue(field, assignment.text);
        }
    });
}

std::string FieldChange::describe() const
{
    const auto shown = [](const std::string& text) { return text.empty() ? "\"\"" : text; };
    return fmt::format("{}: {} -> {}", path, shown(before), shown(after));
}

std::vector<FieldChange> changedFields(const FieldTable& fields, const Record& before, const Record& after)
{
    std::vector<FieldChange> changes;
    for (std::size_t index = 0; index < fields.size(); ++index) {
        const Field& field = fields[index];
        if (field.isTable()) {
            addChangedCells(field, before[index].rows(), after[index].rows(), changes);
        } else if (before[index] != after[index]) {
            changes.push_back({field.name, formatValue(field, before[index]),
                               formatValue(field, after[index]), field.isReadOnly});
        }
    }
    return changes;
}

} // namespace reliquary
