#include "core/collections/Outlined.h"

#include "core/bytes/Text.h"

namespace reliquary {
namespace {

std::optional<std::size_t> omittedFieldOf(const Collection& collection)
{
    const auto* outlined = collection.as<Outlined>();
    return outlined != nullptr ? outlined->omittedField() : std::nullopt;
}

} // namespace

std::optional<std::size_t> omittedListOf(const Collection& collection)
{
    const auto field = omittedFieldOf(collection);
    return field && !collection.fields()[*field].isNumber() ? field : std::nullopt;
}

std::optional<std::size_t> omittedCountOf(const Collection& collection)
{
    const auto field = omittedFieldOf(collection);
    return field && collection.fields()[*field].isNumber() ? field : std::nullopt;
}

bool namesOmittedField(const Collection& collection, std::string_view text)
{
    const auto field = omittedFieldOf(collection);
    return field && foldCase(text).find(collection.fields()[*field].name) != std::string::npos;
}

Result<Record> outlineOf(const Snapshot& snapshot, const Collection& collection, Key key)
{
    const auto* outlined = collection.as<Outlined>();
    return outlined != nullptr ? outlined->outlineOf(snapshot, key) : collection.record(snapshot, key);
}

Result<Record> recordWithoutCount(const Snapshot& snapshot, const Collection& collection, Key key)
{
    return omittedCountOf(collection) ? outlineOf(snapshot, collection, key)
                                      : collection.record(snapshot, key);
}

} // namespace reliquary
