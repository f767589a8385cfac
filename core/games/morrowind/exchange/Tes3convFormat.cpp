#include "core/games/morrowind/exchange/Tes3convFormat.h"

#include "core/bytes/Text.h"
#include "core/games/morrowind/exchange/Tes3convText.h"
#include "core/games/morrowind/plugins/MasterPlaces.h"
#include "core/games/morrowind/plugins/TopicNote.h"
#include "core/games/morrowind/plugins/patch/PatchMasters.h"

#include <set>

namespace reliquary::morrowind {
namespace {

class Tes3convExport {
public:
    Tes3convExport(const Snapshot& snapshot, const LoadOrder& order, std::vector<Error>& skipped)
        : m_snapshot(snapshot), m_order(order), m_skipped(skipped)
    {
    }

    /// As a save would leave it.
    std::string ofPlugin(std::size_t plugin)
    {
        m_order.fileAt(plugin).forEachSaved(changesOf(plugin), [&](ByteView record) {
            // Both are no part of the plugin's content: the header comes first by itself, and the recipe is
            // ours.
            if (tagOf(record) != "TES3" && tagOf(record) != recipeTag) {
                add(plugin, record, [](PluginRecord& /*record*/) {});
            }
        });
        return m_writer.finish(headerOf(plugin));
    }

    /// A plugin of just these records. Unless they come from one file, their files are among its masters.
    std::string ofRecords(const std::string& tag, const std::vector<Key>& keys)
    {
        std::vector<Version> winners;
        std::set<std::size_t> sources;
        for (const Key key : keys) {
            sources.insert(winners.emplace_back(m_order.winner(m_snapshot, tag, key)).plugin);
        }
        PluginRecord header =
            sources.size() > 1 ? newHeader()
                               : headerOf(sources.empty() ? m_order.plugins().size() - 1 : *sources.begin());
        std::vector<Master> masters = mastersOf(header, m_order.codePage());
        for (const std::size_t source : sources.size() > 1 ? sources : std::set<std::size_t>()) {
            appendMaster(masters, m_order, {m_order.fileAt(source).name()});
        }
        Blob lastTopic;
        for (const Version& winner : winners) {
            if (const Blob topic = tag == "INFO" ? m_order.topicOf(m_snapshot, winner) : Blob();
                topic != lastTopic) {
                add(winner.plugin, lastTopic = topic, [](PluginRecord& /*record*/) {});
            }
            add(winner.plugin, withoutTopicNote(m_snapshot.require(winner.address).bytes),
                [&](PluginRecord& record) {
                    if (sources.size() > 1 && tag == "CELL") {
                        const std::vector<Master> own = mastersIn(m_snapshot, m_order, winner.plugin);
                        repointReferences(record, [&](std::size_t place) {
                            const bool isOwn = place == 0 || place > own.size();
                            return appendMaster(masters, m_order,
                                                isOwn ? Master{m_order.fileAt(winner.plugin).name()}
                                                      : own[place - 1]);
                        });
                    }
                });
        }
        setMasters(header, masters, m_order.codePage());
        return m_writer.finish(header);
    }

private:
    Changes changesOf(std::size_t plugin) const
    {
        return m_snapshot.overlay(m_order.plugins()[plugin].container).changes();
    }

    PluginRecord headerOf(std::size_t plugin) const
    {
        return PluginRecord::decode(plugin == m_order.patch()
                                        ? headerOfPatch(m_order, changesOf(plugin))
                                        : m_order.fileAt(plugin).headerAfter(changesOf(plugin)));
    }

    void add(std::size_t plugin, ByteView bytes, const std::function<void(PluginRecord&)>& adapt)
    {
        const auto added = guarded([&] {
            PluginRecord record = PluginRecord::decode(bytes);
            adapt(record);
            m_writer.add(record);
        });
        if (!added) {
            m_skipped.push_back(added.error().within(
                m_order.fileAt(plugin).name(),
                std::string(
                    trimmed(fmt::format("{} {}", tagOf(bytes), decodedIdOf(bytes, m_order.codePage()))))));
        }
    }

    const Snapshot& m_snapshot;
    const LoadOrder& m_order;
    std::vector<Error>& m_skipped;
    tes3conv::DocumentWriter m_writer;
};

} // namespace

ExchangeFormat tes3convFormat(const LoadOrder& order, const std::string& tag)
{
    const auto write = [&order, tag](const Snapshot& snapshot, const std::vector<Key>& keys,
                                     std::vector<Error>& skipped) {
        if (tag == "TES3" && keys.size() != 1) {
            fail("a file of tes3conv holds one plugin; name which of the {} to export", keys.size());
        }
        Tes3convExport exporting(snapshot, order, skipped);
        return copyOf(
            asBytes(tag == "TES3" ? exporting.ofPlugin(keys.front()) : exporting.ofRecords(tag, keys)));
    };
    return {.name = "tes3conv",
            .title = "tes3conv JSON",
            .endings = {".json"},
            .writtenEnding = "json",
            .writeEntries = write,
            .readEntries = [&order, tag](Draft& draft, std::string_view text) {
                return importTes3conv(draft, order, tag, text);
            }};
}

} // namespace reliquary::morrowind
