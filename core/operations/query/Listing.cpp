#include "core/operations/query/Listing.h"

#include "core/assets/fields/FieldText.h"
#include "core/bytes/Text.h"
#include "core/collections/Outlined.h"
#include "core/containers/NamesFile.h"
#include "core/operations/query/Expression.h"

#include <cmath>

namespace reliquary {
namespace {

std::string searchTextOf(const ListedEntry& entry, const FieldTable& fields)
{
    // A numeric id is matched as a number, or 5 would find every id with a 5 in it.
    std::string text =
        (fields.front().isNumber() && parseInteger(entry.id) ? "" : entry.id) + '\n' + entry.label;
    for (std::size_t index = 0; index < entry.record.size(); ++index) {
        const FieldType type = fields[index].type;
        if (type == FieldType::Text || type == FieldType::Enum) {
            text += '\n' + displayValue(fields[index], entry.record[index]);
        }
    }
    return foldForSearch(text);
}

std::function<bool(const ListedEntry&)> matcherFor(const FieldTable& fields, const std::string& query,
                                                   bool hasRecords)
{
    if (hasRecords && looksLikeCondition(fields, query)) {
        return [holds = compileCondition(fields, query)](const ListedEntry& entry) {
            return !entry.record.empty() && holds(entry.record);
        };
    }
    const auto number = parseInteger(query);
    const std::string folded = foldForSearch(trimmed(query));
    const std::vector<std::string_view> parts = split(folded, ' ');
    return [id = number ? std::to_string(*number) : "",
            words = std::vector<std::string>(parts.begin(), parts.end())](const ListedEntry& entry) {
        return (!id.empty() && entry.id == id) || std::ranges::all_of(words, [&](const std::string& word) {
                   return entry.searchText.find(word) != std::string::npos;
               });
    };
}

using SortKey = std::pair<double, std::string>;

SortKey sortKeyOf(const Field& field, const Value& value)
{
    if (field.type == FieldType::Text) {
        return {0, foldForSearch(value.text())};
    }
    const double number =
        field.type == FieldType::List ? static_cast<double>(value.rows().size()) : value.number();
    return {std::isnan(number) ? HUGE_VAL : number, {}};
}

} // namespace

Result<Listing> listEntries(const Snapshot& snapshot, const Collection& collection, ListingDepth depth,
                            Job& job)
{
    return guarded([&] {
        const std::vector<Key> keys =
            depth == ListingDepth::Choices ? collection.referableKeys(snapshot) : collection.keys(snapshot);
        const auto namings = NamesFile::namingsOf(snapshot, collection.info().name);
        Listing listing;
        listing.reserve(keys.size());
        for (const Key key : keys) {
            job.checkpoint();
            ListedEntry& entry = listing.emplace_back();
            entry.key = key;
            entry.id = collection.idOf(snapshot, key);
            entry.label = collection.labelOf(snapshot, key);
            if (const auto named = namings->find(entry.id); named != namings->end()) {
                entry.label = named->second.around(entry.label);
            }
            entry.isModified = collection.isModified(snapshot, key);
            if (depth >= ListingDepth::Outlines) {
                Result<Record> record = depth == ListingDepth::Outlines ? outlineOf(snapshot, collection, key)
                                                                        : collection.record(snapshot, key);
                entry.damage = record ? "" : record.error().message();
                entry.record = std::move(record).value_or(Record());
            }
            entry.searchText = searchTextOf(entry, collection.fields());
        }
        return listing;
    });
}

Result<std::vector<std::size_t>> arrange(const Listing& listing, const FieldTable& fields,
                                         const Arrangement& arrangement)
{
    return guarded([&] {
        const bool hasRecords =
            std::ranges::any_of(listing, [](const ListedEntry& entry) { return !entry.record.empty(); });
        const auto matches = matcherFor(fields, arrangement.query, hasRecords);
        std::vector<std::size_t> order;
        for (std::size_t position = 0; position < listing.size(); ++position) {
            if (matches(listing[position])) {
                order.push_back(position);
            }
        }
        if (const auto field = arrangement.sortField) {
            std::vector<SortKey> keys(listing.size());
            for (const std::size_t position : order) {
                const Record& record = listing[position].record;
                keys[position] = record.empty() ? SortKey() : sortKeyOf(fields[*field], record[*field]);
            }
            std::ranges::stable_sort(order, [&](std::size_t a, std::size_t b) {
                return arrangement.isDescending ? keys[b] < keys[a] : keys[a] < keys[b];
            });
        }
        return order;
    });
}

} // namespace reliquary
