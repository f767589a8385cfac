#include "core/assets/fields/Reference.h"
#include "core/bytes/Text.h"
#include "core/games/morrowind/outfitting/WearAdvice.h"
#include "core/games/morrowind/patching/Layers.h"
#include "core/games/morrowind/plugins/order/Mentions.h"
#include "core/games/morrowind/records/RecordTypes.h"
#include "core/games/morrowind/records/Records.h"

#include <set>

namespace reliquary::morrowind {

Problems Records::adviceOnSharedId(const Snapshot& snapshot, Key key) const
{
    Problems remarks;
    if (nameSpaceOf(m_type.tag) != objectSpace) {
        return remarks;
    }
    const std::string id = idOf(snapshot, key);
    const Version own = order().winner(snapshot, m_type.tag, key);
    for (const std::string_view tag : placeableTags()) {
        if (const auto twin = tag == m_type.tag ? std::nullopt : order().find(snapshot, tag, id)) {
            const Version other = order().winner(snapshot, tag, *twin);
            if (!decode(snapshot, own).isDeleted() && !decode(snapshot, other).isDeleted()) {
                remarks.push_back(
                    {"shared-id", fmt::format("this {} shares the id {} with a {} record in "
                                              "{}, and the game can mean only one of them",
                                              m_type.tag, id, tag, order().fileAt(other.plugin).name())});
            }
        }
    }
    return remarks;
}

std::optional<Fix> Records::fixForIdenticalOverride(const Snapshot& snapshot, Key key) const
{
    const std::vector<Version> all = order().versions(snapshot, m_type.tag, key);
    const Version& own = all.back();
    const Version& earlier = all[all.size() - 2];
    // A plugin must keep a record that only happens to be in another mod too.
    const auto isEarlier = [&](const Master& master) {
        return order().positionOf(master.name) == earlier.plugin;
    };
    const bool isDispensable =
        order().patch()
            ? order().patch() == own.plugin
            : std::ranges::any_of(order().fileAt(own.plugin).masters(order().codePage()), isEarlier);
    // Equal fields may hide a difference in what the table leaves out.
    if (!isDispensable || !info().canRemove ||
        snapshot.require(own.address).bytes != snapshot.require(earlier.address).bytes) {
        return std::nullopt;
    }
    return Fix{"Remove the override", [this, key](Draft& draft) { removeOverride(draft, key); }};
}

Problems Records::advice(const Snapshot& snapshot, Key key) const
{
    const std::vector<EntryVersion> all = versions(snapshot, key);
    if (all.empty() || all.back().record.empty()) {
        return {};
    }
    Problems remarks = adviceOnSharedId(snapshot, key);
    if (isIgnored(stored(snapshot, key))) {
        remarks.push_back({"ignored-record",
                           "it is flagged as ignored, so the game passes over it; an edit clears the flag"});
    }
    const Record& values = all.back().record;
    // A plugin repeats a topic to add to it, and a cell to change its land.
    if (all.size() > 1 && all[all.size() - 2].record == values && m_type.tag != "DIAL" &&
        m_type.tag != "CELL") {
        remarks.push_back(
            {"identical-override",
             fmt::format(
                 "the override in {} is identical to the record in {}, and would undo other mods' changes",
                 all.back().source, all[all.size() - 2].source),
             fixForIdenticalOverride(snapshot, key)});
    }
    if (const std::string change = changeBeneath(snapshot, *this, key); !change.empty()) {
        remarks.push_back(
            {"changed-beneath", fmt::format("{} since the override in {} was made; rebuild that patch",
                                            change, all.back().source)});
    }
    if (values[m_deletedField].boolean()) {
        remarks.push_back(
            {"deleted-record", m_type.tag == "GMST"
                                   ? "it is marked deleted, for which OpenMW refuses the plugin"
                                   : "it is marked deleted, which breaks whatever still refers to it"});
    } else {
        advise(snapshot, values, remarks);
    }
    return remarks;
}

void Records::advise(const Snapshot& snapshot, const Record& values, Problems& remarks) const
{
    // Settings, cells and topics have longer names.
    const bool isBounded = m_type.tag != "GMST" && m_type.tag != "CELL" && m_type.tag != "DIAL";
    for (const char* name : {"id", "name", "model", "icon"}) {
        const auto field = isBounded ? findField(fields(), name) : std::nullopt;
        if (const std::size_t bytes = field ? toCodePoints(values[*field].text()).size() : 0;
            bytes > longestText) {
            remarks.push_back({"long-text", fmt::format("its {} has {} bytes, and the original game takes {}",
                                                        name, bytes, longestText)});
        }
    }
    adviseOnReferences(snapshot, values, remarks);
    if (const auto model = findField(fields(), "model")) {
        adviseOnModel(order(), meshes(), values[*model].text(), remarks);
    }
}

void Records::adviseOnReferences(const Snapshot& snapshot, const Record& values, Problems& remarks) const
{
    std::set<std::pair<std::string, std::string>> seen;
    std::vector<std::string> missing;
    for (const Reference& reference : referencesIn(fields(), values)) {
        if (!seen.emplace(reference.target->collection, foldCase(reference.id)).second) {
            continue;
        }
        const std::vector<std::string_view> tags = tagsReferredTo(*reference.target);
        const auto defines = [&](std::string_view tag) {
            return order().find(snapshot, tag, reference.id).has_value();
        };
        // Cells are also named by the start of their name, and outdoor ones by a name that is not their id.
        // FFFF stands for no faction.
        if (!tags.empty() && tags[0] != "CELL" && reference.id != "FFFF" &&
            std::ranges::none_of(tags, defines)) {
            missing.push_back(tags.size() == 1
                                  ? fmt::format("no {} record is called {}", tags[0], reference.id)
                                  : fmt::format("no fitting record is called {}", reference.id));
        }
    }
    const std::string& absent = order().absentMasters();
    // A cell names hundreds of things from its masters.
    constexpr std::size_t mostDoubts = 3;
    if (!absent.empty() && missing.size() > mostDoubts) {
        missing = {fmt::format("{} (one of {} such ids)", missing[0], missing.size())};
    }
    const std::string doubt = absent.empty() ? "" : ", unless it is in " + absent;
    for (const std::string& each : missing) {
        remarks.push_back({"missing-reference", each + doubt});
    }
}

} // namespace reliquary::morrowind
