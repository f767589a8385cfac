#include "app/cli/RecordPrinting.h"

#include "app/cli/Printing.h"
#include "app/cli/terminal/Progress.h"
#include "core/bytes/Lists.h"
#include "core/bytes/Text.h"
#include "core/containers/NamesFile.h"
#include "core/exchange/tables/RecordJson.h"

namespace reliquary::cli {
namespace {

constexpr const char* ownNameKey = "own_name";
constexpr const char* tagsKey = "tags";

struct PrintedEntry {
    std::string id;
    Result<Record> record;
    /// Null if the user has given it none.
    const Naming* naming = nullptr;
};

void forEachPrinted(const Context& context, const std::vector<Key>& keys,
                    const std::function<void(const PrintedEntry&)>& visit)
{
    const Collection& collection = context.collection();
    const auto namings = NamesFile::namingsOf(context.snapshot(), collection.info().name);
    showingProgress("Reading", [&](Job& job) {
        job.addWork(keys.size());
        for (const Key key : keys) {
            std::string id = collection.idOf(context.snapshot(), key);
            const auto named = namings->find(id);
            visit({std::move(id), collection.record(context.snapshot(), key),
                   named == namings->end() ? nullptr : &named->second});
            job.advance();
        }
    });
}

Json entryAsJson(const FieldTable& fields, const PrintedEntry& entry, Detail detail)
{
    Json object = Json::object();
    for (std::size_t index = 0; entry.record && index < fields.size(); ++index) {
        if (detail == Detail::Whole || fields[index].type != FieldType::List) {
            object[fields[index].name] = toJson(fields[index], (*entry.record)[index]);
        }
    }
    if (!entry.record) {
        object = {{"id", idToJson(fields, entry.id)}, {"error", entry.record.error().message()}};
    }
    if (detail == Detail::Listed && entry.naming != nullptr) {
        object[ownNameKey] = entry.naming->name;
        object[tagsKey] = entry.naming->tags;
    }
    return object;
}

std::string listedCell(const Field& field, const Value& value)
{
    constexpr std::size_t widestCell = 48;
    const std::u32string letters = toCodePoints(
        field.type == FieldType::List ? std::to_string(value.rows().size()) : formatValue(field, value));
    std::string cell;
    for (const char32_t letter : letters.substr(0, widestCell)) {
        appendUtf8(cell, letter);
    }
    return cell + (letters.size() > widestCell ? "..." : "");
}

TextTable recordInFull(const FieldTable& fields, const Record& record)
{
    TextTable table;
    for (std::size_t index = 0; index < fields.size(); ++index) {
        const Field& field = fields[index];
        if (!field.isTable()) {
            table.push_back({field.name, formatValue(field, record[index])});
            continue;
        }
        const Rows& rows = record[index].rows();
        for (std::size_t row = 0; row < rows.size(); ++row) {
            auto& line = table.emplace_back(1, fmt::format("{}.{}", field.name, row));
            for (std::size_t column = 0; column < field.columns.size(); ++column) {
                line.push_back(field.columns[column].name + '=' +
                               formatValue(field.columns[column], rows[row][column]));
            }
        }
    }
    return table;
}

} // namespace

void printRecordsAsJson(const Context& context, const std::vector<Key>& keys, Detail detail)
{
    // Piece by piece, so that a large collection is never held whole.
    constexpr std::size_t flushSize = 65536;
    const FieldTable& fields = context.collection().fields();
    std::string text = "[";
    std::string_view separator = "\n";
    forEachPrinted(context, keys, [&](const PrintedEntry& entry) {
        text += std::exchange(separator, ",\n");
        text += entryAsJson(fields, entry, detail).dump(-1, ' ', false, Json::error_handler_t::replace);
        if (text.size() > flushSize) {
            print(std::exchange(text, {}));
        }
    });
    print(text + "\n]\n");
}

void printRecordsAsTable(const Context& context, const std::vector<Key>& keys)
{
    const FieldTable& fields = context.collection().fields();
    TextTable table{mapped(fields, &Field::name)};
    bool hasNamings = false;
    forEachPrinted(context, keys, [&](const PrintedEntry& entry) {
        auto& row = table.emplace_back();
        if (!entry.record) {
            row = {entry.id, "damaged: " + entry.record.error().message()};
            return;
        }
        for (std::size_t index = 0; index < fields.size(); ++index) {
            row.push_back(listedCell(fields[index], (*entry.record)[index]));
        }
        if (entry.naming != nullptr) {
            hasNamings = true;
            row.insert(row.end(), {entry.naming->name, join(entry.naming->tags, ", ")});
        }
    });
    if (hasNamings) {
        table.front().insert(table.front().end(), {std::string(ownNameKey), std::string(tagsKey)});
    }
    printTable(table);
}

void printRecordsInFull(const Context& context, const std::vector<Key>& keys)
{
    const FieldTable& fields = context.collection().fields();
    bool isFirst = true;
    forEachPrinted(context, keys, [&](const PrintedEntry& entry) {
        TextTable table = entry.record
                              ? recordInFull(fields, *entry.record)
                              : TextTable{{"id", entry.id}, {"error", entry.record.error().message()}};
        if (entry.naming != nullptr) {
            table.push_back({ownNameKey, entry.naming->name});
            table.push_back({tagsKey, join(entry.naming->tags, ", ")});
        }
        table.insert(table.begin(), std::exchange(isFirst, false) ? 0 : 1, {});
        printTable(table);
    });
}

} // namespace reliquary::cli
