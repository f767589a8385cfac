#include "app/cli/Arguments.h"

#include "app/cli/Printing.h"
#include "app/cli/terminal/Progress.h"
#include "core/bytes/Lists.h"
#include "core/bytes/Spelling.h"
#include "core/bytes/Text.h"
#include "core/collections/kinds/WorldCollection.h"
#include "core/games/Registry.h"
#include "core/operations/query/Selecting.h"

namespace reliquary::cli {

void requireApplies(std::string_view option, bool isGiven, bool applies, std::string_view purpose)
{
    if (isGiven && !applies) {
        failAs(ErrorKind::Usage, "{} does not apply here: it is for {}", option, purpose);
    }
}

std::vector<int> parseNumbers(std::string_view text, std::string_view separators, std::size_t count,
                              std::string_view form)
{
    constexpr std::int64_t largest = 1'000'000;
    const auto parts = wordsOf(text, separators);
    std::vector<int> numbers;
    for (const std::string_view part : parts) {
        if (const auto number = parseInteger(part); number && *number >= -largest && *number <= largest) {
            numbers.push_back(static_cast<int>(*number));
        }
    }
    if (parts.size() != count || numbers.size() != count) {
        failAs(ErrorKind::Usage, "\"{}\" is not of the form {}", text, form);
    }
    return numbers;
}

Rect parseRect(std::string_view text)
{
    const auto numbers = parseNumbers(text, ",", 4, "X,Y,W,H");
    if (numbers[2] < 1 || numbers[3] < 1) {
        failAs(ErrorKind::Usage, "the rectangle {} has no width or no height", text);
    }
    return {numbers[0], numbers[1], numbers[2], numbers[3]};
}

std::vector<Assignment> parseAssignments(std::span<const std::string> texts)
{
    return mapped(texts, Assignment::parse);
}

Parameter pathParameter(std::string& path)
{
    return required({"PATH", &path, "A game folder, or any one file of the game", ValueKind::Path});
}

Context::Context(Workspace workspace, std::string collectionName)
    : m_workspace(std::move(workspace)),
      m_snapshot(m_workspace.snapshot()),
      m_collectionName(std::move(collectionName))
{
}

const Collection& Context::collection() const
{
    return *take(m_workspace.collection(m_collectionName));
}

Key Context::keyOf(std::string_view id) const
{
    const Collection& entries = collection();
    Result<Key> key = entries.resolve(snapshot(), id);
    if (!key && entries.fields().front().type == FieldType::Text) {
        key.error().cause += didYouMean(
            id, mapped(entries.keys(snapshot()), [&](Key each) { return entries.idOf(snapshot(), each); }));
    }
    return take(std::move(key));
}

std::vector<Problem> Context::problems() const
{
    std::vector<Problem> relevant = m_workspace.catalog().problems;
    if (!m_collectionName.empty()) {
        const std::string& name = collection().info().name;
        std::erase_if(relevant, [&](const Problem& problem) {
            return !problem.collection.empty() && problem.collection != name;
        });
    }
    return relevant;
}

Parameters Opening::parameters(bool needsCollection)
{
    return {pathParameter(path),
            {"COLLECTION", &collection, "As `list PATH` names it", ValueKind::Collection, needsCollection},
            {"--patch", &patch, "Morrowind: the plugin that takes the changes as overrides", ValueKind::Path},
            {.name = "--encoding",
             .target = &encoding,
             .help = "The code page of Morrowind's text and of imported text",
             .choices = {"win1250", "win1251", "win1252"}},
            {"--size", &mapSize,
             takesOtherSizes
                 ? "WIDTHxHEIGHT of a mesh's picture, or of an Ultima Online map that was guessed wrongly"
                 : "Ultima Online: the map's WIDTHxHEIGHT, if it was guessed wrongly"}};
}

Parameters Opening::wholeGameParameters()
{
    Parameters all = parameters();
    std::erase_if(all,
                  [](const Parameter& each) { return each.name == "COLLECTION" || each.name == "--size"; });
    return all;
}

Parameter Opening::inPlaceParameter()
{
    return {"--in-place", &isInPlace,
            "Morrowind: change each record in the plugin that supplies it, not in a patch"};
}

OpenOptions Opening::options() const
{
    OpenOptions chosen{
        .encoding = codePageNamed(encoding), .protectsMasters = !isInPlace, .purpose = purpose};
    if (!patch.empty()) {
        requireApplies("--in-place", isInPlace, false, "changes that go into no patch");
        chosen.patch = pathFromUtf8(patch);
    }
    if (!mapSize.empty()) {
        requireApplies("--size", true, !collection.empty(), "a map, which must be named");
        const auto sides = parseNumbers(mapSize, "xX,", 2, "WIDTHxHEIGHT");
        chosen.areaSizes[foldCase(collection)] = {sides[0], sides[1]};
    }
    return chosen;
}

Context Opening::open() const
{
    Context context = openQuietly();
    for (const Problem& problem : context.problems()) {
        printMessage("warning: " + problem.message);
    }
    return context;
}

Context Opening::openQuietly() const
{
    Context context(
        showingProgress("Opening",
                        [&](Job& job) { return openWorkspace(pathFromUtf8(path), options(), job); }),
        collection);
    const Catalog& catalog = context.workspace().catalog();
    const bool hasPatches = !catalog.patchExtensions.empty();
    requireApplies("--patch", !patch.empty(), hasPatches, "a game that has plugins");
    requireApplies("--in-place", isInPlace, hasPatches, "a game that has plugins");
    requireApplies("--encoding", !encoding.empty(), readsText || catalog.encoding,
                   "imported text, and a game whose files do not tell their code page");
    if (!mapSize.empty() && !takesOtherSizes) {
        requireApplies("--size", true, context.collection().as<WorldCollection>() != nullptr, "a map");
    }
    return context;
}

Parameter Selection::conditionParameter()
{
    return {"--where", &condition, "Instead of ids: a condition such as \"type = cuirass and weight > 20\"",
            ValueKind::Condition};
}

Parameters Selection::parameters(std::string helpForIds)
{
    return {{"ID", &ids, std::move(helpForIds), ValueKind::Entry}, conditionParameter()};
}

std::vector<Key> Selection::keysIn(const Context& context) const
{
    if (!condition.empty()) {
        if (!ids.empty()) {
            failAs(ErrorKind::Usage, "give either ids or --where, not both");
        }
        return take(keysWhere(context.snapshot(), context.collection(), condition));
    }
    if (ids.empty()) {
        if (const auto* area = context.collection().as<AreaCollection>()) {
            failAs(ErrorKind::Usage, "{} has {} x {} cells; show the ones you want by their X,Y",
                   area->info().name, area->size().width, area->size().height);
        }
        return context.collection().keys(context.snapshot());
    }
    return mapped(ids, [&](const std::string& id) { return context.keyOf(id); });
}

std::vector<Key> Selection::searchIn(const Context& context) const
{
    return showingProgress("Searching", [&](Job& /*job*/) { return keysIn(context); });
}

Parameters Saving::parameters()
{
    return {
        {"--dry-run", &isDryRun, "Print the changes and save nothing"},
        {"--backup-limit", &backupLimitMiB, "MiB of older backups to keep in the folder; 1024 by default"}};
}

SaveOptions Saving::optionsFor(Job& job) const
{
    SaveOptions options = reportingTo(job, {});
    options.remark = [](const std::string& remark) { printNotes({remark}); };
    if (backupLimitMiB) {
        options.backupLimit = static_cast<std::uint64_t>(*backupLimitMiB) << 20U;
    }
    return options;
}

} // namespace reliquary::cli
