#include "core/operations/packs/ApplyPack.h"

#include "core/bytes/Lists.h"
#include "core/bytes/Text.h"
#include "core/collections/Verbatim.h"
#include "core/containers/NamesFile.h"
#include "core/containers/PackLedger.h"
#include "core/operations/packs/PackApplying.h"
#include "core/operations/packs/PackNamings.h"

#include <ranges>

namespace reliquary {
namespace {

std::string noteOnLeavingOut(const PackChoices& choices, const std::string& what)
{
    if (!choices.allowsPart) {
        fail("this install cannot take all of the pack: {}", what);
    }
    return "left out " + what;
}

/// A choice may give a number as its editor shows it.
std::string plainIdOf(const std::string& id)
{
    const auto number = id.starts_with("0x") ? parseInteger(id) : std::nullopt;
    return number ? std::to_string(*number) : id;
}

/// Goes through a pack once. A step is an entry, or a square of cells.
class PackApplier {
public:
    /// `refused` has a note for each step that is to be passed over, and gains those that are refused now.
    PackApplier(const Snapshot& snapshot, const PackChoices& choices,
                std::map<std::size_t, std::string>& refused, Job& job)
        : m_original(snapshot),
          m_draft(snapshot),
          m_choices(choices),
          m_referee(choices),
          m_refused(refused),
          m_job(job)
    {
    }

    AppliedPack run(const ChangePack& pack, const std::string& name) &&
    {
        for (const PackedCollection& packed : pack.collections) {
            m_job.addWork(packed.entries.size() + packed.squares.size());
        }
        for (const PackedCollection& packed : pack.collections) {
            for (const EntryInPack& entry : packed.entries) {
                if (entry.kind != ChangeKind::Removed) {
                    apply(*packed.collection, entry);
                }
            }
            for (const auto& [corner, runs] : packed.squares) {
                apply(*packed.collection, runs);
            }
            applyNamings(packed);
        }
        // The last first, for collections that renumber what follows a removed entry.
        for (const PackedCollection& packed : std::views::reverse(pack.collections)) {
            for (const EntryInPack& entry : std::views::reverse(packed.entries)) {
                if (entry.kind == ChangeKind::Removed) {
                    apply(*packed.collection, entry);
                }
            }
        }
        // Only now has all been given up that a record's own bytes may need, such as the numbers of
        // references.
        for (const Remade& each : m_remade) {
            adoptBytes(each);
        }
        PackLedger::record(m_draft, m_added);
        return {{m_draft.finish("Apply " + name), std::move(m_changes)}, m_referee.takeClashes()};
    }

private:
    /// An entry that was made from its fields, and the record that the pack has for it.
    struct Remade {
        const Collection* collection = nullptr;
        std::string id;
        Asset asset;
        bool isListed = false;
    };

    void apply(const Collection& collection, const EntryInPack& entry)
    {
        const std::size_t known = m_changes.size();
        step(collection, entry.id,
             [&] { return applyPackedEntry(m_original, m_draft, collection, entry, m_referee); });
        if (m_changes.size() > known && !entry.mark.empty()) {
            m_added[entry.mark] = {collection.info().name, entry.id};
        }
        if (collection.as<Verbatim>() != nullptr && entry.asset && !m_refused.contains(m_steps)) {
            m_remade.push_back(
                {&collection, entry.id, unpackedAssetOf(*entry.asset), m_changes.size() > known});
        }
    }

    void adoptBytes(const Remade& entry)
    {
        m_job.checkpoint();
        const std::string& name = entry.collection->info().name;
        const std::optional<Key> key = entry.collection->find(m_draft.snapshot(), entry.id);
        if (!key) {
            return;
        }
        const Revision before = m_draft.snapshot().revision();
        within("", name + ' ' + entry.id, [&] {
            entry.collection->as<Verbatim>()->adoptBytes(m_draft, *key, assetAs<RawRecord>(entry.asset));
        });
        if (m_draft.snapshot().revision() != before && !entry.isListed) {
            m_changes.push_back(
                {.key = *key, .id = entry.id, .summary = "its stored bytes", .collection = name});
        }
    }

    void applyNamings(const PackedCollection& packed)
    {
        if (!packed.namings.empty() && NamesFile::in(m_original) != nullptr) {
            std::ranges::move(applyPackedNamings(m_draft, packed, m_referee, m_job),
                              std::back_inserter(m_changes));
        }
    }

    void apply(const Collection& collection, const std::vector<PackedRun>& runs)
    {
        step(collection, fmt::format("{},{}", runs.front().cells.x, runs.front().cells.y),
             [&] { return applyPackedRuns(m_original, m_draft, collection, runs, m_referee); });
    }

    void step(const Collection& collection, const std::string& id,
              const std::function<std::optional<EntryChange>()>& work)
    {
        m_job.advance();
        if (m_refused.contains(++m_steps)) {
            return;
        }
        const Revision before = m_draft.snapshot().revision();
        auto change = guarded(work);
        if (!change) {
            const std::string place = collection.info().name + ' ' + id;
            const Error error =
                change.error().within("", change.error().place.starts_with(place) ? "" : place);
            if (error.kind != ErrorKind::Refused) {
                throw Failure(error);
            }
            m_refused[m_steps] = noteOnLeavingOut(m_choices, error.message());
        } else if (std::optional<EntryChange>& made = *change;
                   made && m_draft.snapshot().revision() != before) {
            made->collection = collection.info().name;
            m_changes.push_back(std::move(*made));
        }
    }

    const Snapshot& m_original;
    Draft m_draft;
    const PackChoices& m_choices;
    PackReferee m_referee;
    std::map<std::size_t, std::string>& m_refused;
    Job& m_job;
    std::size_t m_steps = 0;
    std::vector<EntryChange> m_changes;
    std::vector<Remade> m_remade;
    PackLedger::Places m_added;
};

} // namespace

PackReferee::PackReferee(const PackChoices& choices) : m_prefersPack(choices.prefersPack)
{
    for (const ClashChoice& choice : choices.choices) {
        m_chosen[{choice.collection, plainIdOf(choice.id), choice.field}] = choice.source == sideOfPack;
    }
}

bool PackReferee::settle(const std::string& collection, const std::string& id, std::string field,
                         std::string mine, std::string theirs)
{
    const auto chosen = m_chosen.find({collection, plainIdOf(id), field});
    const bool packWins = chosen != m_chosen.end() ? chosen->second : m_prefersPack;
    m_clashes.push_back({collection,
                         id,
                         {.field = std::move(field),
                          .claims = {{sideOfInstall, std::move(mine)}, {sideOfPack, std::move(theirs)}},
                          .chosen = packWins ? 1U : 0U}});
    return packWins;
}

Result<AppliedPack> applyPack(const Snapshot& snapshot, ChangePack pack, const std::string& name,
                              const PackChoices& choices, Job& job)
{
    return guarded([&] {
        std::vector<std::string> notes =
            mapped(pack.leftOut, [&](const std::string& what) { return noteOnLeavingOut(choices, what); });
        const auto hasNamings = [](const PackedCollection& each) { return !each.namings.empty(); };
        if (NamesFile::in(snapshot) == nullptr && std::ranges::any_of(pack.collections, hasNamings)) {
            notes.push_back(noteOnLeavingOut(choices, "names and tags: there is no file for them"));
        }
        std::ranges::move(placeNewEntries(snapshot, pack, choices.movesTakenIds, job),
                          std::back_inserter(notes));
        // A step that is refused may be half done, so it all begins again without that step.
        constexpr int mostRounds = 8;
        std::map<std::size_t, std::string> refused;
        for (int round = 0; round < mostRounds; ++round) {
            const std::size_t known = refused.size();
            AppliedPack applied = PackApplier(snapshot, choices, refused, job).run(pack, name);
            if (refused.size() == known) {
                applied.outcome.notes = mapped(refused, [](const auto& step) { return step.second; });
                std::ranges::move(notes, std::back_inserter(applied.outcome.notes));
                return applied;
            }
        }
        fail("too much of the pack rests on what had to be {}", refused.begin()->second);
    });
}

} // namespace reliquary
