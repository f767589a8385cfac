#include "core/containers/PackLedger.h"

#include "core/bytes/Text.h"

#include <set>

namespace reliquary {
namespace {

std::string foldedLedgerPlace(const PackLedger::Place& place)
{
    return place.collection + ' ' + foldCase(place.id);
}

} // namespace

Path PackLedger::ofPlugin(const Path& plugin)
{
    return plugin.parent_path() / pathFromUtf8(fmt::format("{}.{}", fileNameOf(plugin), fileName));
}

PackLedger::Places PackLedger::placesIn(const Snapshot& snapshot)
{
    const std::optional<Address> address = addressOf<PackLedger>(snapshot);
    const std::string text = address ? textAt(snapshot, *address) : std::string();
    Places places;
    for (const std::string_view line : wordsOf(text, "\r\n")) {
        // An id may have spaces.
        if (const auto words = split(line, ' '); words.size() >= 3 && !line.starts_with('#')) {
            places[std::string(words[0])] = {std::string(words[1]),
                                             std::string(line.substr(words[0].size() + words[1].size() + 2))};
        }
    }
    return places;
}

void PackLedger::record(Draft& draft, const Places& added, const std::vector<Place>& vacated)
{
    const std::optional<Address> address = addressOf<PackLedger>(draft.snapshot());
    if (!address || (added.empty() && vacated.empty())) {
        return;
    }
    std::set<std::string> taken;
    for (const auto& [hash, place] : added) {
        taken.insert(foldedLedgerPlace(place));
    }
    for (const Place& place : vacated) {
        taken.insert(foldedLedgerPlace(place));
    }
    const Places known = placesIn(draft.snapshot());
    Places all = added;
    for (const auto& earlier : known) {
        if (!taken.contains(foldedLedgerPlace(earlier.second))) {
            all.insert(earlier);
        }
    }
    if (added.empty() && all.size() == known.size()) {
        return;
    }
    std::string text = "# The entries that change packs have added here, so that none is added twice.\n";
    for (const auto& [hash, place] : all) {
        if (place.id.find_first_of("\r\n") == std::string::npos) {
            text += fmt::format("{} {} {}\n", hash, place.collection, place.id);
        }
    }
    putText(draft, *address, text);
}

void PackLedger::follow(Draft& draft, const Place& from, const std::string& id)
{
    for (const auto& [hash, place] : placesIn(draft.snapshot())) {
        if (place.collection == from.collection && equalFolded(place.id, from.id)) {
            record(draft, {{hash, {from.collection, id}}});
        }
    }
}

} // namespace reliquary
