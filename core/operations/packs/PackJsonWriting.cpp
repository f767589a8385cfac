#include "core/bytes/Lists.h"
#include "core/bytes/Text.h"
#include "core/exchange/tables/RecordJson.h"
#include "core/operations/packs/PackJson.h"

namespace reliquary {
namespace {

Json packedFieldToJson(const Field& field, const PackedField& change)
{
    Json object{{"field", field.name}};
    switch (change.part) {
    case PackedField::Part::Flags:
        object["set"] = toJson(field, change.value);
        object["clear"] = toJson(field, change.mask & ~change.value.integer());
        return object;
    case PackedField::Part::Row:
        object["row"] = change.row;
        object["value"] = toJson(field, change.value).front();
        break;
    case PackedField::Part::Appended:
        object["behind"] = change.row;
        [[fallthrough]];
    case PackedField::Part::Whole:
        object["value"] = toJson(field, change.value);
    }
    object["replaces"] = change.replaces;
    return object;
}

Json packedEntryToJson(const FieldTable& fields, const EntryInPack& entry, const std::string& assetPath)
{
    Json object{{"id", entry.id}, {"change", nameOf(entry.kind)}};
    if (entry.asset) {
        object["file"] = assetPath;
    }
    if (!entry.replaces.empty()) {
        object["replaces"] = entry.replaces;
    }
    for (const PackedField& change : entry.changes) {
        object["fields"].push_back(packedFieldToJson(fields[change.field], change));
    }
    for (const PackedField& value : entry.values) {
        object["values"][fields[value.field].name] = toJson(fields[value.field], value.value);
    }
    return object;
}

} // namespace

std::string PackManifest::encode() const
{
    return formatJson({{"format", "Reliquary change pack"},
                       {"version", version},
                       {"game", game},
                       {"files", mapped(files, [](const auto& file) {
                            return Json{{"path", file.first}, {"sha256", file.second}};
                        })}});
}

std::vector<std::string> encodePackedEntries(const PackedCollection& packed,
                                             const std::vector<std::string>& assetPaths)
{
    constexpr std::size_t usualSize = std::size_t{1} << 20U;
    std::vector<std::string> texts;
    Json entries = Json::array();
    std::size_t size = 0;
    for (std::size_t index = 0; index < packed.entries.size(); ++index) {
        entries.push_back(
            packedEntryToJson(packed.collection->fields(), packed.entries[index], assetPaths[index]));
        size += formatJson(entries.back()).size();
        if (size >= usualSize || index + 1 == packed.entries.size()) {
            texts.push_back(formatJson({{"entries", std::exchange(entries, Json::array())}}));
            size = 0;
        }
    }
    return texts;
}

std::string encodePackedNamings(const ChangePack& pack)
{
    Json all = Json::array();
    for (const PackedCollection& packed : pack.collections) {
        for (const PackedNaming& each : packed.namings) {
            Json object{{"collection", packed.collection->info().name}, {"id", each.id}};
            if (each.name) {
                object["name"] = *each.name;
                object["replaces"] = each.replaces;
            }
            object["tag"] = each.addedTags;
            object["untag"] = each.removedTags;
            all.push_back(std::move(object));
        }
    }
    return formatJson({{"names", all}});
}

std::string encodePackedRuns(const std::vector<PackedRun>& runs)
{
    // A line for each, so that version control shows and merges them one by one.
    const auto lineOf = [](const PackedRun& run) {
        const auto objects = mapped(run.objects, [](const Placement& object) {
            return fmt::format("[{}, {}, {}]", object.item, object.z, object.hue);
        });
        return fmt::format(R"(  [{}, {}, {}, "{}", "{}", {}])", run.cells.x, run.cells.y, run.cells.length,
                           nameOf(run.layer), run.replaces,
                           run.layer == CellLayer::Objects ? '[' + join(objects, ", ") + ']'
                                                           : std::to_string(run.value));
    };
    return "{\"cells\": [\n" + join(mapped(runs, lineOf), ",\n") + "\n]}\n";
}

} // namespace reliquary
