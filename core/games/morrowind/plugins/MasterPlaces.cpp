#include "core/games/morrowind/plugins/MasterPlaces.h"

#include "core/bytes/Lists.h"
#include "core/bytes/Text.h"

namespace reliquary::morrowind {

std::vector<Master> mastersIn(const Snapshot& snapshot, const LoadOrder& order, std::size_t plugin)
{
    const Address header{order.plugins()[plugin].container, PluginFile::headerKey};
    return mastersOf(PluginRecord::decode(snapshot.require(header).bytes), order.codePage());
}

std::vector<std::string> originsIn(const Snapshot& snapshot, const LoadOrder& order, std::size_t plugin)
{
    std::vector files{foldCase(order.fileAt(plugin).name())};
    for (const Master& master : mastersIn(snapshot, order, plugin)) {
        files.push_back(foldCase(master.name));
    }
    return files;
}

std::size_t placeAmong(const std::vector<Master>& masters, std::string_view name)
{
    const auto index =
        indexWhere(masters, [&](const Master& master) { return equalFolded(master.name, name); });
    return index ? *index + 1 : 0;
}

std::size_t appendMaster(std::vector<Master>& masters, const LoadOrder& order, const Master& master)
{
    if (placeAmong(masters, master.name) == 0) {
        std::vector<Master> needed{master};
        if (const auto position = order.positionOf(master.name)) {
            needed = order.fileAt(*position).masters(order.codePage());
            needed.push_back({order.fileAt(*position).name(), order.fileAt(*position).size()});
        }
        std::ranges::copy_if(needed, std::back_inserter(masters),
                             [&](const Master& each) { return placeAmong(masters, each.name) == 0; });
    }
    constexpr std::size_t mostMasters = 255;
    if (placeAmong(masters, master.name) > mostMasters) {
        fail("a plugin can name only {} masters", mostMasters);
    }
    return placeAmong(masters, master.name);
}

std::size_t requireMaster(Draft& draft, const LoadOrder& order, std::size_t plugin, const Master& master)
{
    if (equalFolded(master.name, order.fileAt(plugin).name())) {
        return 0;
    }
    std::vector<Master> masters = mastersIn(draft.snapshot(), order, plugin);
    const std::size_t before = masters.size();
    const std::size_t place = appendMaster(masters, order, master);
    if (masters.size() > before) {
        const Address address{order.plugins()[plugin].container, PluginFile::headerKey};
        PluginRecord header = PluginRecord::decode(draft.snapshot().require(address).bytes);
        setMasters(header, masters, order.codePage());
        draft.put(address, Entry{header.encode()});
    }
    return place;
}

void repointReferences(PluginRecord& cell, const std::function<std::size_t(std::size_t place)>& newPlace)
{
    for (Subrecord& each : cell.subrecords) {
        if ((each.tag == "FRMR" || each.tag == "MVRF") && each.data.size() == 4) {
            each.data[3] = newPlace(each.data[3]);
        }
    }
}

} // namespace reliquary::morrowind
