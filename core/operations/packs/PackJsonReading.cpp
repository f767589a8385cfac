#include "core/bytes/Lists.h"
#include "core/bytes/Text.h"
#include "core/collections/kinds/AreaCollection.h"
#include "core/containers/NamesFile.h"
#include "core/operations/packs/PackFiles.h"
#include "core/operations/packs/PackHashes.h"
#include "core/operations/packs/PackJson.h"

#include <nlohmann/json.hpp>

#include <cmath>

namespace reliquary {
namespace {

/// Not the ordered kind, which takes quadratic time over an object of many keys.
using PackDocument = nlohmann::json;
using PackType = PackDocument::value_t;

PackDocument parsePackDocument(std::string_view text)
{
    requireModestJson(text);
    try {
        return PackDocument::parse(text);
    } catch (const PackDocument::exception& error) {
        const std::string_view reason = error.what();
        failAs(ErrorKind::Damaged, "this is not JSON: {:.200}", reason.substr(reason.find("] ") + 2));
    }
}

const PackDocument& ofPackType(const PackDocument&& value, PackType type) = delete;
const PackDocument& ofPackType(const PackDocument& value, PackType type)
{
    if (value.type() != type) {
        failAs(ErrorKind::Damaged, "a JSON {} is needed in place of a {}", PackDocument(type).type_name(),
               value.type_name());
    }
    return value;
}

const PackDocument& packMember(const PackDocument& object, const char* key)
{
    if (!ofPackType(object, PackType::object).contains(key)) {
        failAs(ErrorKind::Damaged, "\"{}\" is missing", key);
    }
    return object[key];
}

std::string packText(const PackDocument& value)
{
    return ofPackType(value, PackType::string).get<std::string>();
}

int packNumber(const PackDocument& value, int least = 0, int most = std::numeric_limits<int>::max())
{
    if (!value.is_number_integer() || value.get<double>() < least || value.get<double>() > most) {
        failAs(ErrorKind::Damaged, "a whole number from {} to {} is needed", least, most);
    }
    return value.get<int>();
}

Value packedValueOf(const Field& field, const PackDocument& given);

Record packedRowOf(const Field& list, const PackDocument& given)
{
    if (!list.isTable()) {
        return {packedValueOf(list.columns[0], given)};
    }
    return mapped(list.columns, [&](const Field& column) {
        return ofPackType(given, PackType::object).contains(column.name)
                   ? packedValueOf(column, given[column.name])
                   : column.defaultValue();
    });
}

Value packedValueOf(const Field& field, const PackDocument& given)
{
    switch (field.type) {
    case FieldType::List:
        return mapped(ofPackType(given, PackType::array), [&](const PackDocument& row) {
            // Otherwise a few bytes could stand for a row of many columns.
            if (field.isTable() && row.size() * 2 < field.columns.size()) {
                failAs(ErrorKind::Damaged, "a row lacks most of its columns");
            }
            return packedRowOf(field, row);
        });
    case FieldType::Text:
        return packText(given);
    case FieldType::Flags:
        return parseValue(field, join(mapped(ofPackType(given, PackType::array), packText), " "));
    case FieldType::Real:
        if (given.is_number() || given.is_null()) {
            return given.is_null() ? std::nan("") : given.get<double>();
        }
        break;
    default:
        if (given.is_number_integer()) {
            return given.get<std::int64_t>();
        }
    }
    return parseValue(field, given.is_boolean() ? given.dump() : packText(given));
}

/// An older client has fewer flags. Those that it lacks are dropped, and the first goes into `lacking`.
Value packedFlagsOf(const Field& field, const PackDocument& given, std::string& lacking)
{
    std::vector<std::string> names = mapped(ofPackType(given, PackType::array), packText);
    if (const auto all = guarded([&] { return parseValue(field, join(names, " ")); })) {
        return *all;
    }
    const std::vector<std::string> known = flagNames(field, ~std::int64_t{0});
    const auto isLacking = [&](const std::string& name) { return std::ranges::count(known, name) == 0; };
    if (const auto first = std::ranges::find_if(names, isLacking); first != names.end()) {
        lacking = fmt::format("flag {:.40}", *first);
    }
    std::erase_if(names, isLacking);
    return parseValue(field, join(names, " "));
}

PackedField packedChangeOf(const FieldTable& fields, std::size_t index, const PackDocument& object,
                           std::string& lacking)
{
    using Part = PackedField::Part;
    const Field& field = fields[index];
    if (field.type == FieldType::Flags) {
        const std::int64_t set = packedFlagsOf(field, packMember(object, "set"), lacking).integer();
        std::string clearAnyway;
        return {.field = index,
                .value = set,
                .part = Part::Flags,
                .mask = set | packedFlagsOf(field, packMember(object, "clear"), clearAnyway).integer()};
    }
    const std::string replaces = packText(packMember(object, "replaces"));
    const PackDocument& value = packMember(object, "value");
    if (field.type == FieldType::List && object.contains("row")) {
        return {index, Rows{packedRowOf(field, value)}, replaces, Part::Row,
                static_cast<std::size_t>(packNumber(object["row"]))};
    }
    if (field.type == FieldType::List && object.contains("behind")) {
        return {index, packedValueOf(field, value), replaces, Part::Appended,
                static_cast<std::size_t>(packNumber(object["behind"]))};
    }
    return {index, packedValueOf(field, value), replaces};
}

ChangeKind packedKindOf(const std::string& name)
{
    for (const ChangeKind kind : {ChangeKind::Added, ChangeKind::Removed, ChangeKind::Changed}) {
        if (nameOf(kind) == name) {
            return kind;
        }
    }
    failAs(ErrorKind::Damaged, "\"{:.40}\" is no kind of change", name);
}

/// Each field has one change, or changes of ascending rows. That keeps applying them linear.
void requireOrderly(const std::vector<PackedField>& changes)
{
    std::map<std::size_t, const PackedField*> latest;
    for (const PackedField& change : changes) {
        const PackedField* last = std::exchange(latest[change.field], &change);
        if (last != nullptr &&
            (last->part != PackedField::Part::Row || change.part != last->part || change.row <= last->row)) {
            failAs(ErrorKind::Damaged, "a field is changed twice");
        }
    }
}

void readPackedFields(const Collection& collection, const PackDocument& object, EntryInPack& entry,
                      std::set<std::string>& leftOut)
{
    const FieldTable& fields = collection.fields();
    const auto indexOf = [&](const std::string& name) {
        return indexWhere(fields, [&](const Field& field) {
            return field.name == name && isPackable(field) && &field != fields.data();
        });
    };
    std::string lacking;
    const auto noteLacking = [&] {
        if (!lacking.empty()) {
            leftOut.insert(
                fmt::format("{}: there is no {}", collection.info().name, std::exchange(lacking, {})));
        }
    };
    if (object.contains("fields")) {
        for (const PackDocument& change : ofPackType(object["fields"], PackType::array)) {
            const std::string name = packText(packMember(change, "field"));
            if (const auto index = indexOf(name)) {
                entry.changes.push_back(
                    within("", name, [&] { return packedChangeOf(fields, *index, change, lacking); }));
            } else {
                lacking = fmt::format("field {:.40}", name);
            }
            noteLacking();
        }
        requireOrderly(entry.changes);
    }
    if (object.contains("values")) {
        for (const auto& item : ofPackType(object["values"], PackType::object).items()) {
            if (const auto index = indexOf(item.key())) {
                const Field& field = fields[*index];
                within("", item.key(), [&] {
                    entry.values.push_back({*index, field.type == FieldType::Flags
                                                        ? packedFlagsOf(field, item.value(), lacking)
                                                        : packedValueOf(field, item.value())});
                });
                noteLacking();
            }
        }
    }
}

std::vector<std::string> packedTagsOf(const PackDocument& given)
{
    const std::string text = join(mapped(ofPackType(given, PackType::array), packText), " ");
    if (wordsOf(text, " \t\r\n,#").size() > PackLimits::mostTags) {
        fail("an entry has more than the limit of {} tags", PackLimits::mostTags);
    }
    Naming naming;
    naming.addTag(text);
    return naming.tags;
}

PackedNaming packedNamingOf(const PackDocument& object)
{
    PackedNaming naming{.id = packText(packMember(object, "id")),
                        .addedTags = packedTagsOf(packMember(object, "tag")),
                        .removedTags = packedTagsOf(packMember(object, "untag"))};
    // Each becomes a line of words in the file of names.
    if (naming.id.empty() || naming.id.find_first_of(" \t\r\n") != std::string::npos) {
        failAs(ErrorKind::Damaged, "\"{:.80}\" is no id to give a name to", naming.id);
    }
    if (const auto number = parseInteger(naming.id)) {
        naming.id = std::to_string(*number);
    }
    if (object.contains("name")) {
        const std::string name = packText(object["name"]);
        std::vector<std::string> words;
        for (const std::string_view word : wordsOf(name, " \t\r\n")) {
            if (word.size() == 1 || !word.starts_with('#')) {
                words.emplace_back(word);
            }
        }
        naming.name = join(words, " ");
        naming.replaces = packText(packMember(object, "replaces"));
    }
    return naming;
}

PackedRun packedRunOf(const PackDocument& line)
{
    constexpr int side = PackedCollection::squareSide;
    constexpr int farthest = 1 << 24;
    if (ofPackType(line, PackType::array).size() != 6) {
        failAs(ErrorKind::Damaged, "cells need x, y, length, layer, hash and value");
    }
    PackedRun run{{packNumber(line[0], 0, farthest), packNumber(line[1], 0, farthest)}};
    const std::string layer = packText(line[3]);
    run.replaces = packText(line[4]);
    if (layer == nameOf(CellLayer::Objects)) {
        run.layer = CellLayer::Objects;
        run.cells.length = packNumber(line[2], 1, 1);
        run.objects = mapped(ofPackType(line[5], PackType::array), [&](const PackDocument& object) {
            if (ofPackType(object, PackType::array).size() != 3) {
                failAs(ErrorKind::Damaged, "an object needs item, z and hue");
            }
            return Placement{packNumber(object[0]),
                             {run.cells.x, run.cells.y},
                             packNumber(object[1], -farthest, farthest),
                             packNumber(object[2])};
        });
        return run;
    }
    run.layer = layer == nameOf(CellLayer::Height) ? CellLayer::Height : CellLayer::Tile;
    if (layer != nameOf(run.layer)) {
        failAs(ErrorKind::Damaged, "\"{:.40}\" is no layer", layer);
    }
    run.cells.length = packNumber(line[2], 1, side - (run.cells.x % side));
    run.value = packNumber(line[5], -farthest, farthest);
    return run;
}

void readPackedRuns(const PackDocument& lines, PackedCollection& packed)
{
    constexpr int side = PackedCollection::squareSide;
    for (const PackDocument& line : ofPackType(lines, PackType::array)) {
        PackedRun run = packedRunOf(line);
        std::vector<PackedRun>& runs = packed.squares[{run.cells.y / side * side, run.cells.x / side * side}];
        if (!runs.empty() && std::tuple(run.layer, run.cells.y, run.cells.x) <
                                 std::tuple(runs.back().layer, runs.back().cells.y,
                                            runs.back().cells.x + runs.back().cells.length)) {
            failAs(ErrorKind::Damaged, "the cells at {},{} are out of order, or given twice", run.cells.x,
                   run.cells.y);
        }
        runs.push_back(std::move(run));
    }
}

} // namespace

void requireModestJson(std::string_view text)
{
    int depth = 0;
    std::size_t values = 0;
    bool isInText = false;
    for (std::size_t index = 0; index < text.size(); ++index) {
        const char letter = text[index];
        if (isInText || letter == '"') {
            index += letter == '\\' ? 1 : 0;
            isInText = isInText != (letter == '"');
            continue;
        }
        const bool opens = letter == '[' || letter == '{';
        depth += opens ? 1 : 0;
        depth -= letter == ']' || letter == '}' ? 1 : 0;
        values += opens || letter == ',' ? 1 : 0;
        if (depth > PackLimits::deepestJson) {
            fail("the JSON is nested more than {} deep", PackLimits::deepestJson);
        }
        if (values > PackLimits::mostJsonValues) {
            fail("the JSON has more than {} values", PackLimits::mostJsonValues);
        }
    }
}

PackManifest PackManifest::decode(std::string_view text)
{
    const PackDocument document = parsePackDocument(text);
    if (!document.contains("format") || document["format"] != "Reliquary change pack") {
        fail("this is not the manifest of a change pack");
    }
    if (const int found = packNumber(packMember(document, "version"), 1); found > version) {
        fail("the pack is of version {}, and this Reliquary reads up to version {}; a later Reliquary is "
             "needed",
             found, version);
    }
    PackManifest manifest{packText(packMember(document, "game"))};
    for (const PackDocument& file : ofPackType(packMember(document, "files"), PackType::array)) {
        const std::string path = packText(packMember(file, "path"));
        requireInnerPath(path);
        if (!manifest.files.emplace(path, packText(packMember(file, "sha256"))).second) {
            failAs(ErrorKind::Damaged, "it lists {:.200} twice", path);
        }
    }
    return manifest;
}

std::map<std::string, std::vector<PackedNaming>> decodePackedNamings(std::string_view text)
{
    const PackDocument document = parsePackDocument(text);
    std::map<std::string, std::vector<PackedNaming>> namings;
    for (const PackDocument& object : ofPackType(packMember(document, "names"), PackType::array)) {
        namings[packText(packMember(object, "collection"))].push_back(packedNamingOf(object));
    }
    return namings;
}

void decodePackedChanges(std::string_view text, const std::function<PackedAsset(const std::string&)>& assetAt,
                         PackedCollection& packed, std::set<std::string>& leftOut)
{
    const PackDocument document = parsePackDocument(text);
    if (packed.collection->as<AreaCollection>() != nullptr) {
        readPackedRuns(packMember(document, "cells"), packed);
        return;
    }
    for (const PackDocument& object : ofPackType(packMember(document, "entries"), PackType::array)) {
        EntryInPack entry{packText(packMember(object, "id"))};
        within("", fmt::format("entry {:.80}", entry.id), [&] {
            entry.kind = packedKindOf(packText(packMember(object, "change")));
            if (packed.collection->fields().front().isNumber()) {
                const auto number = parseInteger(entry.id);
                if (!number ||
                    !(std::in_range<std::uint32_t>(*number) || std::in_range<std::int32_t>(*number))) {
                    failAs(ErrorKind::Damaged, "its id is no number of an entry");
                }
                entry.id = std::to_string(*number);
            }
            entry.replaces = object.contains("replaces") ? packText(object["replaces"]) : std::string();
            if (object.contains("file")) {
                entry.asset = assetAt(packText(object["file"]));
            }
            readPackedFields(*packed.collection, object, entry, leftOut);
        });
        packed.entries.push_back(std::move(entry));
    }
}

} // namespace reliquary
