#include "core/games/morrowind/patching/Cleaning.h"

#include "core/bytes/Lists.h"
#include "core/bytes/Text.h"
#include "core/games/morrowind/patching/CellCleaning.h"
#include "core/games/morrowind/patching/EvilSettings.h"
#include "core/games/morrowind/patching/UnneededMasters.h"
#include "core/games/morrowind/plugins/MasterPlaces.h"
#include "core/games/morrowind/plugins/TopicNote.h"
#include "core/games/morrowind/plugins/patch/PatchMasters.h"

#include <set>

namespace reliquary::morrowind {
namespace {

class PluginCleaner {
public:
    PluginCleaner(Draft& draft, const LoadOrder& order, std::size_t plugin)
        : m_draft(draft),
          m_before(draft.snapshot()),
          m_order(order),
          m_plugin(plugin),
          m_container(order.plugins()[plugin].container)
    {
        const Changes changes = m_before.overlay(m_container).changes();
        const Blob header = plugin == order.patch() ? headerOfPatch(order, changes)
                                                    : order.fileAt(plugin).headerAfter(changes);
        m_masters = mastersOf(PluginRecord::decode(header), order.codePage());
        // A master that is not here may have changed what any before it define, and the plugin may undo that.
        for (const Master& master : m_masters) {
            if (const auto position = order.positionOf(master.name)) {
                m_trusted.insert(*position);
            } else {
                m_absent.push_back(master.name);
                m_trusted.clear();
            }
        }
        for (const Key key : m_before.keys(m_container)) {
            const Blob record = m_before.require({m_container, key}).bytes;
            if (tagOf(record) == "LAND" || tagOf(record) == "PGRD") {
                m_shapedCells.insert(foldCase(rawIdOf(record)));
            } else if ((flagsOf(record) & persistentFlag) != 0) {
                m_persistent.insert(foldCase(rawIdOf(record)));
            }
        }
    }

    void clean(const Records& records, Job& job)
    {
        const std::string& tag = records.type().tag;
        // A topic holds its responses together, and land names textures by their place in its own file.
        if (m_masters.empty() || !m_tags.contains(tag) || tag == "DIAL" || tag == "LTEX") {
            return;
        }
        const std::vector<Key> keys = records.keys(m_before);
        job.addWork(keys.size());
        for (const Key key : keys) {
            std::vector<Version> versions = m_order.versions(m_before, tag, key);
            if (const auto own = std::ranges::find(versions, m_plugin, &Version::plugin);
                own != versions.end()) {
                const Version version = *own;
                versions.erase(own, versions.end());
                cleanRecord(records, key, version, versions);
            }
            job.advance();
        }
    }

    PatchReport finish(const Collection& headers, Job& job) &&
    {
        const std::vector<std::string> dropped = dropUnneededMasters(m_draft, m_order, m_plugin, job);
        if (!dropped.empty()) {
            m_report.entries.push_back({.collection = &headers,
                                        .key = m_plugin,
                                        .id = m_order.fileAt(m_plugin).name(),
                                        .summary = "masters that nothing needs: " + join(dropped, ", ")});
        }
        if (!m_absent.empty()) {
            m_report.notes.push_back(fmt::format("{} could not be opened, so whatever may depend on {} stays",
                                                 join(m_absent, ", "), m_absent.size() == 1 ? "it" : "them"));
        }
        return std::move(m_report);
    }

private:
    static constexpr std::uint32_t persistentFlag = 0x400;

    /// A response's id counts only within its topic.
    std::string topicOf(const Version& response) const
    {
        return foldCase(rawIdOf(m_order.topicOf(m_before, response)));
    }

    void cleanRecord(const Records& records, Key key, const Version& own, const std::vector<Version>& earlier)
    {
        const Blob record = m_before.require(own.address).bytes;
        const auto remove = [&](std::string why) {
            m_order.drop(m_draft, own);
            m_report.entries.push_back({&records, key, records.idOf(m_before, key), true, std::move(why)});
        };
        if (!isWellFramed(record) || isIgnored(record)) {
            return;
        }
        if (isEvilSetting(record) && !isExpansion(m_order.fileAt(m_plugin).name())) {
            remove("a setting that the Construction Set added by itself");
            return;
        }
        if (earlier.empty() || !m_trusted.contains(earlier.back().plugin)) {
            return;
        }
        const std::string repeats = "it repeats " + m_order.fileAt(earlier.back().plugin).name();
        if (tagOf(record) != "CELL") {
            if (withoutTopicNote(record) == m_before.require(earlier.back().address).bytes &&
                (tagOf(record) != "INFO" || topicOf(own) == topicOf(earlier.back()))) {
                remove(repeats);
            }
            return;
        }
        const std::vector<CellVersion> masters = mapped(earlier, [&](const Version& version) {
            return CellVersion{m_before.require(version.address).bytes, originsOf(version.plugin),
                               m_trusted.contains(version.plugin)};
        });
        const CleanedCell cleaned = cleanCell({record, originsOf(m_plugin)}, masters, m_persistent);
        if (cleaned.isJunk && !m_shapedCells.contains(foldCase(rawIdOf(record)))) {
            remove(repeats);
        } else if (!cleaned.dropped.empty()) {
            m_order.replace(m_draft, own, cleaned.record);
            m_report.entries.push_back({&records, key, records.idOf(m_before, key), false,
                                        "repeated from a master: " + join(cleaned.dropped, ", ")});
        }
    }

    std::span<const std::string> originsOf(std::size_t plugin)
    {
        const auto [known, isNew] = m_origins.try_emplace(plugin);
        if (isNew) {
            known->second = originsIn(m_before, m_order, plugin);
        }
        return known->second;
    }

    Draft& m_draft;
    const Snapshot m_before;
    const LoadOrder& m_order;
    std::size_t m_plugin;
    ContainerId m_container;
    const std::set<std::string> m_tags = m_order.tagsIn(m_before, m_plugin);
    std::vector<Master> m_masters;
    std::vector<std::string> m_absent;
    /// The masters with which a match means that a record is not needed.
    std::set<std::size_t> m_trusted;
    /// By folded id: the cells that have land or a path grid here, and the objects whose references persist.
    std::set<std::string> m_shapedCells;
    std::set<std::string> m_persistent;
    std::map<std::size_t, std::vector<std::string>> m_origins;
    PatchReport m_report;
};

} // namespace

PatchReport cleanRecords(Draft& draft, const LoadOrder& order, std::size_t plugin,
                         const std::vector<const Records*>& collections, const Collection& headers, Job& job)
{
    PluginCleaner cleaner(draft, order, plugin);
    for (const Records* records : collections) {
        cleaner.clean(*records, job);
    }
    return std::move(cleaner).finish(headers, job);
}

} // namespace reliquary::morrowind
