#include "core/games/morrowind/patching/Rebuilding.h"

#include "core/bytes/Lists.h"
#include "core/bytes/Text.h"
#include "core/games/morrowind/patching/Layers.h"
#include "core/games/morrowind/plugins/order/Mentions.h"

#include <set>

namespace reliquary::morrowind {
namespace {

/// A recipe's part for one collection: it makes an override from the versions beneath it.
class OverrideMaker {
public:
    OverrideMaker(const Snapshot& snapshot, const Records& records, const Recipe& recipe,
                  const BulkEditCompiler& compile)
        : m_snapshot(snapshot), m_records(records), m_merges(recipe.merges(records.info().name))
    {
        for (const ClashChoice& choice : recipe.choices) {
            if (choice.collection == records.info().name) {
                m_choices[{foldCase(choice.id), choice.field}] = choice.source;
            }
        }
        for (std::size_t index = 0; index < recipe.edits.size(); ++index) {
            if (const BulkEdit& edit = recipe.edits[index]; edit.collection == records.info().name) {
                const std::string name = fmt::format("bulk edit {}", index + 1);
                m_steps.push_back(
                    {name, within("", name, [&] { return compile(records.fields(), edit); }),
                     namesOmittedField(records, edit.condition + ' ' + join(edit.assignments, " "))});
            }
        }
    }

    bool merges() const { return m_merges; }
    bool edits() const { return !m_steps.empty(); }

    /// The last layer itself, if there is nothing to merge. Fails on a layer that cannot be decoded.
    Blob merged(const RecordLayers& layers, std::vector<Clash>& clashes) const
    {
        return m_merges && layers.size() > 1 ? merge(layers, clashes) : layers.back().bytes;
    }

    /// Passes over a record that is damaged or deleted.
    Blob edited(Blob record, const std::string& source) const
    {
        for (const Step& step : m_steps) {
            Result<Record> before = guarded([&] { return m_records.valuesIn(m_snapshot, record); });
            if (!before || (*before)[m_records.deletedField()].boolean()) {
                break;
            }
            before = m_records.withSource(source, std::move(*before));
            if (step.needsUses) {
                before = m_records.withUses(m_snapshot, std::move(*before));
            }
            Record values = *before;
            within("", step.name, [&] {
                step.change(values);
                if (values != *before) {
                    validateChanges(m_records.fields(), *before, values);
                    record = m_records.rewritten(record, values);
                }
            });
        }
        return record;
    }

private:
    struct Step {
        std::string name;
        std::function<void(Record&)> change;
        bool needsUses = false;
    };

    Blob merge(const RecordLayers& all, std::vector<Clash>& clashes) const
    {
        const RecordLayers layers =
            layersThatCount(all, [](const RecordLayer& layer) { return isMergeOutput(layer.source); });
        if (layers.empty()) {
            return all.back().bytes;
        }
        const std::string id = foldCase(decodedIdOf(layers.back().bytes, m_records.order().codePage()));
        MergedRecord merged = mergeLayers(m_snapshot, m_records, layers, [&](const Clash& clash) {
            const auto choice = m_choices.find({id, clash.field});
            const auto isChosen = [&](const Claim& claim) {
                return choice != m_choices.end() && equalFolded(claim.source, choice->second);
            };
            return indexWhere(clash.claims, isChosen).value_or(clash.chosen);
        });
        clashes = std::move(merged.clashes);
        const std::uint32_t flags = mergedFlagsOf(layers);
        const bool isAsLast = merged.lost.empty() && flags == flagsOf(layers.back().bytes);
        return isAsLast ? layers.back().bytes
                        : m_records.rewritten(layers.back().bytes, merged.values, flags);
    }

    const Snapshot& m_snapshot;
    const Records& m_records;
    bool m_merges;
    std::map<std::pair<std::string, std::string>, std::string> m_choices;
    std::vector<Step> m_steps;
};

class PatchRebuilder {
public:
    PatchRebuilder(Draft& draft, const LoadOrder& order, Recipe recipe, const BulkEditCompiler& compile)
        : m_draft(draft),
          m_before(draft.snapshot()),
          m_order(order),
          m_patch(order.patch().value_or(0)),
          m_container(order.plugins()[m_patch].container),
          m_recipe(std::move(recipe)),
          m_compile(compile)
    {
        m_recipe.merged.clear();
        m_recipe.edited.clear();
    }

    void rebuild(const Records& records, Job& job)
    {
        const OverrideMaker maker(m_before, records, m_recipe, m_compile);
        // An edit that no longer compiles can still be forgotten. What it did then counts as done by hand.
        const OverrideMaker oldMaker(
            m_before, records, m_oldRecipe, [&](const auto& fields, const auto& edit) {
                return guarded([&] { return m_compile(fields, edit); }).value_or([](Record& /*values*/) {});
            });
        const std::string& tag = records.type().tag;
        if (!(maker.merges() && isMergedByField(tag)) && !maker.edits() && !m_ownTags.contains(tag)) {
            return;
        }
        const std::vector<Key> keys = records.keys(m_before);
        job.addWork(keys.size());
        for (const Key key : keys) {
            try {
                rebuildRecord(records, key, maker, oldMaker);
            } catch (const Failure& failure) {
                throw Failure(records.locate(m_before, key, failure.error()));
            }
            job.advance();
        }
    }

    PatchReport finish() &&
    {
        dropDepartedMasters();
        // A patch that would hold nothing is not worth creating.
        if (!m_report.entries.empty() || !m_ownTags.empty() || m_oldRecipe != Recipe()) {
            const std::uint32_t generation = generationIn(m_before.read(recipeAddress()));
            m_draft.put(recipeAddress(), recipeEntryOf(m_recipe, generation + (m_hasNewGround ? 1 : 0)));
        }
        return std::move(m_report);
    }

private:
    Address recipeAddress() const { return {m_container, PluginFile::recipeKey}; }

    void remark(const Records& records, Key key, const std::string& text)
    {
        m_report.notes.push_back(
            fmt::format("{} {}: {}", records.info().name, records.idOf(m_before, key), text));
    }

    void rebuildRecord(const Records& records, Key key, const OverrideMaker& maker,
                       const OverrideMaker& oldMaker)
    {
        std::vector<Version> others = m_order.versions(m_before, records.type().tag, key);
        const auto place = std::ranges::find(others, m_patch, &Version::plugin);
        const std::optional<Version> own = place != others.end() ? std::optional(*place) : std::nullopt;
        // What builds on the patch is no part of it.
        std::erase_if(others, [&](const Version& each) {
            return each.plugin == m_patch ||
                   (each.plugin > m_patch && m_order.isMasterOf(m_patch, each.plugin));
        });
        const bool isRebuilt = isMergedByField(records.type().tag);
        if (!own &&
            (!isRebuilt || others.empty() || (!maker.edits() && (!maker.merges() || others.size() < 2)))) {
            return;
        }
        const RecordLayers now = m_order.layersOf(m_before, others);
        const auto later = std::ranges::upper_bound(others, m_patch, {}, &Version::plugin);
        const RecordLayers beneath(now.begin(), now.begin() + (later - others.begin()));
        const RecordLayers* noted = own ? notedBeneath(m_before, m_order, *own) : nullptr;
        const RecordLayers& then = noted != nullptr ? *noted : beneath;
        m_hasNewGround = m_hasNewGround || then != beneath;
        if (!isRebuilt) {
            if (!then.empty() && (beneath.empty() || then.back().bytes != beneath.back().bytes)) {
                remark(records, key, "it has changed beneath the override, which has to be updated by hand");
            }
            return;
        }

        std::optional<Blob> wanted =
            now.empty() ? std::nullopt : std::optional(makeAnew(records, key, maker, now));
        const Blob present = own ? m_before.require(own->address).bytes : Blob();
        if (own) {
            // A record that the patch was the first to have is its own.
            if (then.empty()) {
                return;
            }
            const Blob made = m_isAllMerged ? present : madeEarlier(records, key, oldMaker, then);
            if (made == wanted) {
                return;
            }
            wanted = keepingHandwork(records, key, made, wanted, present);
        }
        if (!wanted || (!now.empty() && records.areAlike(m_before, *wanted, now.back().bytes))) {
            if (own) {
                m_order.drop(m_draft, *own);
                m_report.entries.push_back({&records, key, records.idOf(m_before, key), now.empty(),
                                            now.empty() ? "no plugin supplies it any more" : ""});
            }
        } else if (*wanted != present) {
            if (later != others.end()) {
                fail("{} loads after {} and would undo the change; move the patch to the end of the load "
                     "order",
                     now.back().source, m_order.fileAt(m_patch).name());
            }
            m_order.replace(m_draft, own.value_or(m_order.newOverrideOf(key)), copyOf(*wanted));
            m_report.entries.push_back({&records, key, records.idOf(m_before, key)});
        }
    }

    Blob makeAnew(const Records& records, Key key, const OverrideMaker& maker, const RecordLayers& layers)
    {
        const std::string id = records.idOf(m_before, key);
        std::vector<Clash> clashes;
        const Result<Blob> attempt = guarded([&] { return maker.merged(layers, clashes); });
        if (!attempt) {
            remark(records, key, "it is not merged: " + attempt.error().message());
        }
        for (Clash& clash : clashes) {
            m_report.clashes.push_back({records.info().name, id, std::move(clash)});
        }
        const Blob merged = attempt.value_or(layers.back().bytes);
        Blob edited = maker.edited(merged, layers.back().source);
        if (merged != layers.back().bytes) {
            m_recipe.merged.insert(Recipe::markOf(records.info().name, id));
        }
        if (edited != merged) {
            m_recipe.edited.insert(Recipe::markOf(records.info().name, id));
        }
        return edited;
    }

    /// What the override would be without the changes made by hand.
    Blob madeEarlier(const Records& records, Key key, const OverrideMaker& oldMaker,
                     const RecordLayers& then) const
    {
        const std::string mark = Recipe::markOf(records.info().name, records.idOf(m_before, key));
        const auto make = [&] {
            std::vector<Clash> clashes;
            const Blob merged =
                m_oldRecipe.merged.contains(mark) ? oldMaker.merged(then, clashes) : then.back().bytes;
            return m_oldRecipe.edited.contains(mark) ? oldMaker.edited(merged, then.back().source) : merged;
        };
        return guarded(make).value_or(then.back().bytes);
    }

    /// Carries what was changed by hand, from `made` to `present`, over to `fresh`.
    std::optional<Blob> keepingHandwork(const Records& records, Key key, const Blob& made,
                                        const std::optional<Blob>& fresh, const Blob& present)
    {
        if (records.areAlike(m_before, made, present)) {
            return fresh;
        }
        if (!fresh) {
            remark(records, key,
                   "no plugin before the patch has it any more; it stays, since it was changed by hand");
            return present;
        }
        const RecordLayers layers{{"", made}, {"", *fresh, {0}}, {"", present, {0}}};
        const auto merge = [&]() -> Blob {
            if (layersThatCount(layers).size() < layers.size()) {
                fail("one of its versions is a deletion");
            }
            const MergedRecord merged = mergeLayers(m_before, records, layers);
            for (const Clash& clash : merged.clashes) {
                remark(records, key,
                       fmt::format("{} stays {}, as it was set by hand; the load order now gives {}",
                                   clash.field, clash.claims.back().value, clash.claims.front().value));
            }
            return records.rewritten(present, merged.values, mergedFlagsOf(layers));
        };
        const Result<Blob> kept = guarded(merge);
        if (!kept) {
            remark(records, key, "the override stays as it is: " + kept.error().message());
        }
        return kept.value_or(present);
    }

    /// Whether a record that stays as it was names something that no plugin defines.
    bool keepsUnknownNames() const
    {
        const auto isUnknown = [&](const Mention& mention) {
            const auto tags =
                mention.nameSpace == objectSpace ? placeableTags() : std::span(&mention.nameSpace, 1);
            return mention.nameSpace != scriptSpace && std::ranges::none_of(tags, [&](std::string_view tag) {
                       return m_order.find(m_before, tag, mention.id).has_value();
                   });
        };
        return std::ranges::any_of(m_draft.snapshot().keys(m_container), [&](Key key) {
            const Blob record = m_draft.snapshot().require({m_container, key}).bytes;
            // What an override shares with the version beneath it is that plugin's concern.
            std::set<std::string> inherited;
            for (const RecordLayer& layer : m_order.layersBeneathPatch(record)) {
                for (const Mention& mention : mentionsIn(layer.bytes, m_order.codePage())) {
                    inherited.insert(foldCase(mention.id));
                }
            }
            return std::ranges::any_of(mentionsIn(record, m_order.codePage()), [&](const Mention& mention) {
                return !inherited.contains(foldCase(mention.id)) && isUnknown(mention);
            });
        });
    }

    /// The game would not start with a master that has left the load order.
    void dropDepartedMasters()
    {
        std::set<std::string> expected;
        for (std::size_t plugin = 0; plugin < m_order.plugins().size(); ++plugin) {
            if (plugin != m_patch) {
                expected.insert(foldCase(m_order.fileAt(plugin).name()));
                for (const Master& master : m_order.fileAt(plugin).masters(m_order.codePage())) {
                    expected.insert(foldCase(master.name));
                }
            }
        }
        const Address address{m_container, PluginFile::headerKey};
        PluginRecord header = PluginRecord::decode(m_before.require(address).bytes);
        std::vector<Master> masters = mastersOf(header, m_order.codePage());
        const auto departed = std::ranges::stable_partition(
            masters, [&](const Master& master) { return expected.contains(foldCase(master.name)); });
        if (departed.empty()) {
            return;
        }
        const std::string names = join(mapped(departed, &Master::name), ", ");
        if (m_ownTags.contains("CELL") || m_ownTags.contains("LUAL") || keepsUnknownNames()) {
            m_report.notes.push_back(fmt::format(
                "{}: not in the load order, but still a master, since the patch may need it", names));
            return;
        }
        masters.erase(departed.begin(), departed.end());
        setMasters(header, masters, m_order.codePage());
        m_order.replace(m_draft, {m_patch, address}, header.encode());
        m_report.notes.push_back(fmt::format("{}: not in the load order, and no longer a master", names));
    }

    Draft& m_draft;
    const Snapshot m_before;
    const LoadOrder& m_order;
    std::size_t m_patch;
    ContainerId m_container;
    Recipe m_recipe;
    const BulkEditCompiler& m_compile;
    const Recipe m_oldRecipe = recipeIn(m_before.read(recipeAddress()));
    const std::set<std::string> m_ownTags = m_order.tagsIn(m_before, m_patch);
    /// A merged patch that has come without its notes.
    const bool m_isAllMerged = m_recipe.mergesAll && !m_before.contains(recipeAddress()) &&
                               isMergeOutput(m_order.fileAt(m_patch).name()) &&
                               m_before.overlay(m_container).empty() && m_order.notesOf(m_patch) &&
                               m_order.notesOf(m_patch)->beneath.empty();
    bool m_hasNewGround = false;
    PatchReport m_report;
};

} // namespace

PatchReport rebuildOverrides(Draft& draft, const LoadOrder& order,
                             const std::vector<const Records*>& collections, const Recipe& recipe,
                             const BulkEditCompiler& compile, Job& job)
{
    PatchRebuilder rebuilder(draft, order, recipe, compile);
    for (const Records* records : collections) {
        rebuilder.rebuild(*records, job);
    }
    return std::move(rebuilder).finish();
}

} // namespace reliquary::morrowind
