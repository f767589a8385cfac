#include "core/operations/patches/Patches.h"

#include "core/bytes/Lists.h"
#include "core/bytes/Text.h"
#include "core/collections/Outlined.h"
#include "core/operations/query/Expression.h"
#include "core/operations/records/Editing.h"

#include <set>

namespace reliquary {
namespace {

std::string spellingOf(const Assignment& assignment)
{
    using enum Assignment::Mode;
    return assignment.path +
           (assignment.mode == Add        ? "+="
            : assignment.mode == Subtract ? "-="
                                          : "=") +
           assignment.text;
}

std::function<void(Record&)> compileBulkEdit(const FieldTable& fields, const BulkEdit& edit)
{
    const std::vector<std::string> folded = mapped(edit.ids, foldCase);
    return
        [ids = std::set(folded.begin(), folded.end()),
         holds = edit.condition.empty() ? Condition() : compileCondition(fields, edit.condition),
         change = compileAssignments(fields, mapped(edit.assignments, Assignment::parse))](Record& record) {
            if (holds ? holds(record) : ids.empty() || ids.contains(foldCase(record.front().text()))) {
                change(record);
            }
        };
}

/// Cell by cell, a list that has gained a row would seem to have changed from there to its end.
FieldChange rowsGainedAndLost(const Field& list, const Rows& before, const Rows& after)
{
    const auto without = [&](const Rows& rows, const Rows& others) {
        std::multiset<std::string> unmatched;
        for (const Record& row : others) {
            unmatched.insert(foldCase(formatValue(list, Rows{row})));
        }
        Rows left;
        std::ranges::copy_if(rows, std::back_inserter(left), [&](const Record& row) {
            return unmatched.extract(foldCase(formatValue(list, Rows{row}))).empty();
        });
        return left;
    };
    const auto counting = [&](const Rows& rows, const Rows& own) {
        return counted(rows.size(), "row", "rows") + (own.empty() ? "" : ", with " + formatValue(list, own));
    };
    return {list.name, counting(before, without(before, after)), counting(after, without(after, before))};
}

std::vector<FieldChange> patchedFieldsOf(const FieldTable& fields, const Record& before, Record after)
{
    std::vector<FieldChange> lists;
    for (std::size_t index = 0; index < fields.size(); ++index) {
        const Field& field = fields[index];
        const bool isResized = field.isTable() && before[index].rows().size() != after[index].rows().size();
        if (isResized) {
            lists.push_back(rowsGainedAndLost(field, before[index].rows(), after[index].rows()));
        }
        if (isResized || (field.isReadOnly && field.type != FieldType::Enum)) {
            after[index] = before[index];
        }
    }
    std::vector<FieldChange> changes = changedFields(fields, before, after);
    std::ranges::move(lists, std::back_inserter(changes));
    return changes;
}

Outcome outcomeOfPatching(const Snapshot& before, const Draft& draft, const Patching& patching,
                          std::string_view verb, const PatchReport& report)
{
    const std::string file = fileNameOf(patching.plugin().value_or(Path()));
    Outcome outcome{.edit = draft.finish(fmt::format("{} {}", verb, file)), .notes = report.notes};
    for (const PatchedEntry& entry : report.entries) {
        EntryChange& change = outcome.changes.emplace_back(
            EntryChange{.key = entry.key,
                        .id = entry.id,
                        .kind = entry.isRemoved ? ChangeKind::Removed : ChangeKind::Changed,
                        .summary = entry.summary,
                        .collection = entry.collection->info().name});
        if (entry.summary.empty()) {
            const Result<Record> old = recordWithoutCount(before, *entry.collection, entry.key);
            const Result<Record> fresh = recordWithoutCount(draft.snapshot(), *entry.collection, entry.key);
            if (old && fresh) {
                change.fields = patchedFieldsOf(entry.collection->fields(), *old, *fresh);
            }
        }
    }
    return outcome;
}

} // namespace

const Patching& patchingOf(const Catalog& catalog)
{
    if (!catalog.patching) {
        failAs(ErrorKind::Usage, "{} holds no plugins", toUtf8(catalog.path));
    }
    return *catalog.patching;
}

Result<Outcome> setFieldsInBulk(const Snapshot& snapshot, const Collection& collection,
                                const Patching* patching, const std::vector<Key>& keys, BulkEdit edit,
                                const std::vector<Assignment>& assignments)
{
    return guarded([&] {
        Outcome outcome = take(setFields(snapshot, collection, keys, assignments));
        const auto renames = [&](const Assignment& each) {
            return findField(collection.fields(), each.path) == 0U;
        };
        if (patching != nullptr && !outcome.edit.empty() && std::ranges::none_of(assignments, renames)) {
            edit.collection = collection.info().name;
            edit.assignments = mapped(assignments, spellingOf);
            Draft draft(snapshot);
            patching->remember(draft, edit, mapped(outcome.changes, &EntryChange::id));
            std::ranges::move(draft.finish({}).changes, std::back_inserter(outcome.edit.changes));
        }
        return outcome;
    });
}

Result<RebuiltPatch> rebuildPatch(const Snapshot& snapshot, const Patching& patching, const Recipe& recipe,
                                  std::string_view verb, Job& job)
{
    return guarded([&] {
        Draft draft(snapshot);
        PatchReport report = patching.rebuild(draft, recipe, compileBulkEdit, job);
        return RebuiltPatch{outcomeOfPatching(snapshot, draft, patching, verb, report),
                            std::move(report.clashes)};
    });
}

Result<Outcome> cleanPlugin(const Snapshot& snapshot, const Patching& patching, Job& job)
{
    return guarded([&] {
        Draft draft(snapshot);
        const PatchReport report = patching.clean(draft, job);
        return outcomeOfPatching(snapshot, draft, patching, "Clean", report);
    });
}

void addChoices(Recipe& recipe, const std::vector<ClashChoice>& choices)
{
    std::map<std::array<std::string, 3>, ClashChoice> byClash;
    for (const std::vector<ClashChoice>* list : {&std::as_const(recipe.choices), &choices}) {
        for (const ClashChoice& choice : *list) {
            byClash[{choice.collection, foldCase(choice.id), choice.field}] = choice;
        }
    }
    recipe.choices = mapped(byClash, [](const auto& each) { return each.second; });
}

std::vector<ClashChoice> choicesPreferring(std::string_view spelled, const std::vector<EntryClash>& clashes)
{
    const std::size_t equals = spelled.rfind('=');
    const std::string_view place = equals == std::string_view::npos ? "" : trimmed(spelled.substr(0, equals));
    const std::string_view source = trimmed(spelled.substr(equals + 1));
    std::vector<ClashChoice> choices;
    for (const auto& [collection, id, clash] : clashes) {
        const bool isMeant =
            place.empty() || equalFolded(place, id) || equalFolded(place, id + '.' + clash.field);
        for (const Claim& claim : clash.claims) {
            if (isMeant && equalFolded(claim.source, source)) {
                choices.push_back({collection, id, clash.field, claim.source});
            }
        }
    }
    if (choices.empty()) {
        fail("{} has a part in no clash{}{}", source, place.empty() ? "" : " over ", place);
    }
    return choices;
}

std::string describe(const BulkEdit& edit)
{
    constexpr std::size_t mostNamed = 3;
    const std::string which = !edit.condition.empty()       ? " where " + edit.condition
                              : edit.ids.empty()            ? ""
                              : edit.ids.size() > mostNamed ? fmt::format(", {} chosen rows", edit.ids.size())
                                                            : ' ' + join(edit.ids, ", ");
    return fmt::format("{}{}: {}", edit.collection, which, join(edit.assignments, ", "));
}

std::string describe(const Clash& clash)
{
    constexpr std::size_t longestShown = 60;
    const auto one = [](const Claim& claim) {
        const std::u16string value = toUtf16(claim.value);
        const std::string shown =
            value.size() > longestShown ? fromUtf16(value.substr(0, longestShown)) + "..." : claim.value;
        return fmt::format("{} from {}", shown.empty() ? "none" : shown, claim.source);
    };
    return fmt::format("{}: {}", clash.field, join(mapped(clash.claims, one), ", "));
}

} // namespace reliquary
