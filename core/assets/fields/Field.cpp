#include "core/assets/fields/Field.h"

#include "core/bytes/Lists.h"
#include "core/bytes/Result.h"
#include "core/bytes/Spelling.h"
#include "core/bytes/Text.h"

#include <algorithm>
#include <limits>

namespace reliquary {
namespace {

std::pair<double, double> limitsOf(Storage storage)
{
    const auto limits = []<class Number>(Number /*zero*/) {
        return std::pair<double, double>(std::numeric_limits<Number>::lowest(),
                                         std::numeric_limits<Number>::max());
    };
    // A double cannot hold the limits of 64 bits.
    return storage == Storage::F32
               ? limits(0.0F)
               : withIntegerType(storage == Storage::U64 ? Storage::I32 : storage, limits);
}

Field makeField(std::string name, FieldType type, Storage storage, std::size_t offset)
{
    Field field;
    field.label = humanized(name);
    field.name = std::move(name);
    field.type = type;
    field.storage = storage;
    field.offset = offset;
    std::tie(field.minimum, field.maximum) = limitsOf(storage);
    return field;
}

} // namespace

Names namesFrom(std::string_view spaced, std::int64_t first)
{
    Names names;
    for (const std::string_view word : split(spaced, ' ')) {
        if (word != "-") {
            names.push_back({first, std::string(word)});
        }
        ++first;
    }
    return names;
}

std::vector<std::string> ReferenceTarget::collections() const
{
    std::vector<std::string> all{collection};
    all.insert(all.end(), alternatives.begin(), alternatives.end());
    return all;
}

bool ReferenceTarget::leadsTo(std::string_view name) const
{
    return collection == name || std::ranges::find(alternatives, name) != alternatives.end();
}

Field Field::integer(std::string name, Storage storage, std::size_t offset)
{
    return makeField(std::move(name), FieldType::Integer, storage, offset);
}

Field Field::real(std::string name, std::size_t offset)
{
    return makeField(std::move(name), FieldType::Real, Storage::F32, offset);
}

Field Field::fixedPoint(std::string name, Storage storage, std::size_t offset, int unitsInOne)
{
    Field field = makeField(std::move(name), FieldType::Real, storage, offset);
    field.unitsInOne = unitsInOne;
    field.minimum /= unitsInOne;
    field.maximum /= unitsInOne;
    return field;
}

Field Field::boolean(std::string name, Storage storage, std::size_t offset)
{
    return makeField(std::move(name), FieldType::Boolean, storage, offset);
}

Field Field::choice(std::string name, Names names, Storage storage, std::size_t offset)
{
    Field field = makeField(std::move(name), FieldType::Enum, storage, offset);
    field.names = std::move(names);
    return field;
}

Field Field::flags(std::string name, Names bits, Storage storage, std::size_t offset)
{
    Field field = makeField(std::move(name), FieldType::Flags, storage, offset);
    field.names = std::move(bits);
    return field;
}

Field Field::text(std::string name, Storage storage)
{
    return makeField(std::move(name), FieldType::Text, storage, 0);
}

Field Field::fixedText(std::string name, std::size_t offset, std::size_t size)
{
    Field field = makeField(std::move(name), FieldType::Text, Storage::FixedText, offset);
    field.size = size;
    return field;
}

Field Field::list(std::string name, FieldTable columns)
{
    Field field = makeField(std::move(name), FieldType::List, Storage::None, 0);
    field.columns = std::move(columns);
    return field;
}

Field Field::fixedList(std::string name, FieldTable columns, std::size_t offset, std::size_t rowSize,
                       std::size_t rowCount)
{
    Field field = list(std::move(name), std::move(columns)).fixedLength();
    field.offset = offset;
    field.size = rowSize;
    field.rowCount = rowCount;
    return field;
}

Field Field::leadingTo(ReferenceTarget target) &&
{
    targets.push_back(std::move(target));
    return std::move(*this);
}

Field Field::referring(std::string collection, std::string linkTitle) &&
{
    reference = collection;
    return std::move(*this).leadingTo({std::move(collection), std::move(linkTitle)});
}

Field Field::referringToAny(std::vector<std::string> collections) &&
{
    reference = collections.at(0);
    collections.erase(collections.begin());
    return std::move(*this).leadingTo({.collection = reference, .alternatives = std::move(collections)});
}

Value Field::defaultValue() const
{
    if (initial) {
        return *initial;
    }
    switch (type) {
    case FieldType::Real:
        return 0.0;
    case FieldType::Text:
        return "";
    case FieldType::List:
        return Rows(rowCount, defaultRecord(columns));
    default:
        return 0;
    }
}

Field numericIdField()
{
    return Field::integer("id").labelled("ID").readOnly();
}

Record defaultRecord(const FieldTable& fields)
{
    return mapped(fields, &Field::defaultValue);
}

std::string asIdentifier(std::string_view text)
{
    std::string identifier = foldCase(trimmed(text));
    std::ranges::replace_if(identifier, [](char letter) { return letter == ' ' || letter == '-'; }, '_');
    return identifier;
}

std::optional<std::size_t> findField(const FieldTable& fields, std::string_view name)
{
    const auto found = std::ranges::find(fields, asIdentifier(name), &Field::name);
    return found == fields.end() ? std::nullopt : std::optional<std::size_t>(found - fields.begin());
}

std::optional<std::size_t> findFieldOrTitle(const FieldTable& fields, std::string_view name)
{
    if (const auto index = findField(fields, name)) {
        return index;
    }
    const auto found = std::ranges::find(fields, asIdentifier(name),
                                         [](const Field& field) { return asIdentifier(field.label); });
    return found == fields.end() ? std::nullopt : std::optional<std::size_t>(found - fields.begin());
}

std::size_t requireField(const FieldTable& fields, std::string_view name)
{
    if (const auto index = findFieldOrTitle(fields, name)) {
        return *index;
    }
    const std::vector<std::string> valid = mapped(fields, &Field::name);
    fail("there is no field \"{}\"; the fields are {}{}", name, join(valid, ", "), didYouMean(name, valid));
}

} // namespace reliquary
