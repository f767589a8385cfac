#include "core/games/morrowind/references/CellVersions.h"

#include "core/games/morrowind/plugins/MasterPlaces.h"
#include "core/games/morrowind/plugins/order/Mentions.h"

namespace reliquary::morrowind {
namespace {

/// Calls `visit` for each mention with its object: the file that first placed that, and its number there.
/// The cell's head has neither.
template <class Visit>
void forEachMentionByObject(const LoadOrder& order, const Snapshot& snapshot, const Version& version,
                            Visit visit)
{
    const std::vector<std::string> files = originsIn(snapshot, order, version.plugin);
    const Blob cell = snapshot.require(version.address).bytes;
    for (const RawMention& mention : rawMentionsIn(cell)) {
        const std::uint32_t object = mention.object.value_or(0);
        const std::size_t master = object >> 24U;
        visit(mention,
              std::pair(mention.object ? files[master < files.size() ? master : 0] : "", object & 0xFFFFFFU));
    }
}

} // namespace

std::set<std::string> wordsOverriddenIn(const LoadOrder& order, const Snapshot& snapshot,
                                        std::span<const Version> versions)
{
    std::set<std::pair<std::string, std::uint32_t>> changed;
    for (const Version& later : versions.subspan(1)) {
        forEachMentionByObject(
            order, snapshot, later,
            [&](const RawMention& /*mention*/, const auto& object) { changed.insert(object); });
    }
    std::set<std::string> overridden;
    std::vector<std::string> kept;
    forEachMentionByObject(order, snapshot, versions.front(),
                           [&](const RawMention& mention, const auto& object) {
                               const std::string word = indexWordOf(mention);
                               if (changed.contains(object)) {
                                   overridden.insert(word);
                               } else if (!mention.isInDeletedObject) {
                                   kept.push_back(word);
                               }
                           });
    for (const std::string& each : kept) {
        overridden.erase(each);
    }
    return overridden;
}

} // namespace reliquary::morrowind
