#include "app/cli/completion/Candidates.h"

#include "core/assets/fields/FieldText.h"
#include "core/bytes/Lists.h"
#include "core/bytes/Text.h"
#include "core/collections/Assembling.h"
#include "core/collections/Repacking.h"
#include "core/collections/View.h"
#include "core/collections/kinds/AreaCollection.h"
#include "core/operations/files/Package.h"
#include "core/operations/transfer/Formats.h"

namespace reliquary::cli {
namespace {

template <class Texts>
Candidates undescribed(const Texts& texts)
{
    return mapped(texts, [](const auto& text) { return Candidate{std::string(text), {}}; });
}

Candidates prefixed(std::string_view prefix, Candidates candidates)
{
    for (Candidate& candidate : candidates) {
        candidate.text.insert(0, prefix);
    }
    return candidates;
}

/// Numbers and cells are quicker typed than chosen.
Candidates entryCandidates(const Workspace& workspace, const Collection& collection, std::string_view typed)
{
    Candidates candidates;
    if (collection.fields().front().type != FieldType::Text) {
        return candidates;
    }
    const SharedSnapshot snapshot = workspace.snapshot();
    for (const Key key : collection.keys(*snapshot)) {
        if (std::string id = collection.idOf(*snapshot, key);
            equalFolded(id.substr(0, typed.size()), typed)) {
            candidates.push_back({std::move(id), collection.labelOf(*snapshot, key)});
        }
    }
    return candidates;
}

Candidates fieldCandidates(const FieldTable& fields)
{
    return mapped(fields, [](const Field& field) { return Candidate{field.name, field.hint}; });
}

Candidates valueCandidates(const Workspace& workspace, const Field& field)
{
    if (field.type == FieldType::Boolean) {
        return {{"true", {}}, {"false", {}}};
    }
    if (field.type != FieldType::Text) {
        return undescribed(mapped(field.names, &NamedValue::name));
    }
    Job job;
    return mapped(workspace.references().choicesFor(*workspace.snapshot(), field, job),
                  [](const IdChoice& choice) { return Candidate{choice.id, choice.label}; });
}

/// "weight=" and "parts.", then "parts.0.slot=", and after the sign the field's values.
Candidates assignmentCandidates(const Workspace& workspace, const FieldTable& fields, std::string_view typed)
{
    if (const std::size_t sign = typed.find('='); sign != std::string_view::npos) {
        const Field& field = FieldPath::parse(fields, Assignment::parse(typed).path).leaf(fields);
        const std::size_t end = field.type == FieldType::Flags ? typed.find_last_of("=,| ") : sign;
        return prefixed(typed.substr(0, end + 1), valueCandidates(workspace, field));
    }
    const std::vector<std::string_view> steps = split(typed, '.');
    if (steps.size() > 1 && !steps[1].empty() && !parseInteger(steps[1])) {
        return {};
    }
    const Field* list = steps.size() > 1 ? &fields[requireField(fields, steps[0])] : nullptr;
    Candidates candidates;
    for (const Field& field : list != nullptr ? list->columns : fields) {
        if (!field.isReadOnly && !field.name.empty()) {
            candidates.push_back({field.name + (field.isTable() ? '.' : '='), field.hint});
        }
    }
    return list != nullptr
               ? prefixed(fmt::format("{}.{}.", steps[0], steps[1].empty() ? "0" : steps[1]), candidates)
               : candidates;
}

Candidates settingCandidates(const Workspace& workspace, const Collection& collection,
                             const Parameter& option, std::string_view typed)
{
    for (const View& view : collection.views()) {
        for (const ViewParameter& parameter : view.parameters) {
            if (option.name != fmt::format("--{}", parameter.name)) {
                continue;
            }
            return parameter.choices.empty() || !parameter.words.empty()
                       ? undescribed(wordsOf(parameter.words, ","))
                       : entryCandidates(workspace, *take(workspace.collection(parameter.choices)), typed);
        }
    }
    return {};
}

Candidates paintCandidates(const Collection& collection)
{
    const auto* grid = collection.as<GridCollection>();
    return grid == nullptr || grid->legend().isScale
               ? Candidates()
               : undescribed(mapped(grid->legend().entries, &LegendEntry::name));
}

Candidates formatCandidates(const Collection& collection)
{
    Candidates candidates;
    for (const ExchangeFormat& format : formatsOf(collection)) {
        if (!format.name.empty()) {
            candidates.push_back({format.name, format.title});
        }
    }
    return candidates;
}

Candidates packageCandidates(const Catalog& catalog)
{
    Candidates candidates{{"folder", {}}, {"zip", {}}};
    for (const PackageForm& form : packageFormsOf(catalog)) {
        if (!form.name.empty()) {
            candidates.push_back({form.name, form.title});
        }
    }
    return candidates;
}

Candidates layerCandidates(const Workspace& workspace, std::string_view typed)
{
    for (const auto& collection : workspace.collections()) {
        if (const auto* assembled = collection->as<Assembled>()) {
            return prefixed(typed.substr(0, typed.rfind('=') + 1),
                            valueCandidates(workspace, collection->fields()[assembled->placeField()]));
        }
    }
    return {};
}

Candidates candidatesOfCollection(const Workspace& workspace, const Collection& collection,
                                  const Parameter& parameter, std::string_view typed)
{
    switch (parameter.kind) {
    case ValueKind::Entry:
        return entryCandidates(workspace, collection, typed);
    case ValueKind::Field:
        return fieldCandidates(collection.fields());
    case ValueKind::Condition:
        return prefixed(typed.substr(0, typed.find_last_of(" (") + 1), fieldCandidates(collection.fields()));
    case ValueKind::Assignment:
        return assignmentCandidates(workspace, collection.fields(), typed);
    case ValueKind::View:
        return mapped(collection.views(), [](const View& view) {
            return Candidate{std::string(view.name), std::string(view.title)};
        });
    case ValueKind::ViewSetting:
        return settingCandidates(workspace, collection, parameter, typed);
    case ValueKind::Paint:
        return paintCandidates(collection);
    case ValueKind::ExportFormat:
        return formatCandidates(collection);
    case ValueKind::ArchiveForm:
        return collection.as<Repacking>() != nullptr ? undescribed(collection.as<Repacking>()->forms())
                                                     : Candidates();
    default:
        return {};
    }
}

} // namespace

Candidates candidatesIn(const Workspace& workspace, const Collection* collection, const Parameter& parameter,
                        std::string_view typed)
{
    switch (parameter.kind) {
    case ValueKind::Collection:
        return mapped(workspace.collections(),
                      [](const auto& each) { return Candidate{each->info().name, each->info().title}; });
    case ValueKind::PackageForm:
        return packageCandidates(workspace.catalog());
    case ValueKind::Layer:
        return layerCandidates(workspace, typed);
    default:
        return collection == nullptr ? Candidates()
                                     : candidatesOfCollection(workspace, *collection, parameter, typed);
    }
}

} // namespace reliquary::cli
