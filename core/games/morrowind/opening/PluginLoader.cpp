#include "core/games/morrowind/opening/PluginLoader.h"

#include "core/bytes/Text.h"
#include "core/games/morrowind/plugins/order/MasterOrder.h"
#include "core/games/morrowind/plugins/patch/PatchFile.h"

namespace reliquary::morrowind {

PluginLoader::PluginLoader(const Place& place, const OpenOptions& options, const Installation& found,
                           Catalog& catalog, Job& job)
    : m_place(place),
      m_options(options),
      m_found(found),
      m_catalog(catalog),
      m_page(options.encoding.value_or(found.encoding.value_or(CodePage::Win1252)))
{
    for (const Path& path : found.plugins) {
        catalog.attempt("", [&] { m_plugins.push_back(load(path, true)); });
        job.advance();
    }
    settleCodePage();
}

Plugin PluginLoader::load(const Path& path, bool isListed)
{
    auto file = std::make_shared<const PluginFile>(File(path));
    if (const auto& tail = file->brokenTail(); tail && isListed) {
        m_catalog.warn("", {"damaged-file", tail->message() + "; the records before it are usable"},
                       Severity::Error);
    }
    if (const auto& malformed = file->malformedRecord(); malformed && isListed) {
        m_catalog.warn("", {"malformed-record", malformed->message() + "; it is kept as it is"});
    }
    if (!m_options.encoding) {
        m_spellings[file->name()] = Spelling::of(*file);
    }
    return {m_catalog.add(file), file, isListed};
}

void PluginLoader::settleCodePage()
{
    if (!m_options.encoding && !m_found.encoding) {
        Spelling all;
        for (const auto& [name, spelling] : m_spellings) {
            all += spelling;
        }
        m_page = all.codePage().value_or(CodePage::Win1252);
    }
    m_catalog.encoding = m_page;
}

void PluginLoader::warnOfOtherCodePages()
{
    for (const auto& [name, spelling] : m_spellings) {
        if (const auto page = spelling.codePage(); page && page != m_page) {
            m_catalog.warn("", {"other-code-page",
                                fmt::format("{}: its text seems to be in {}, and is garbled when read as {}",
                                            name, nameOf(*page), nameOf(m_page))});
        }
    }
}

void PluginLoader::consultMastersOf(const PluginFile& file)
{
    const Folder beside(file.path().parent_path());
    std::vector<Master> masters = file.masters(m_page);
    std::ranges::reverse(masters);
    std::size_t place = m_plugins.size();
    for (const Master& master : masters) {
        const auto loaded = positionIn(m_plugins, master.name);
        const auto path =
            beside.find(master.name) ? beside.find(master.name) : m_place.folder.find(master.name);
        if (loaded) {
            place = *loaded;
        } else if (path && !equalFolded(master.name, file.name())) {
            m_catalog.attempt("", [&] {
                m_plugins.insert(m_plugins.begin() + static_cast<std::ptrdiff_t>(place), load(*path, false));
            });
        }
    }
}

std::shared_ptr<const LoadOrder> PluginLoader::completeOrder()
{
    if (m_found.isLonePlugin) {
        Plugin lone = m_plugins.front();
        lone.showsIgnored = true;
        m_plugins.clear();
        consultMastersOf(*lone.file);
        m_plugins.push_back(lone);
    } else if (m_found.isOrderedByDate) {
        warnOf(m_catalog, moveMastersAhead(m_plugins, m_page));
    }
    m_catalog.patchExtensions = {"esp", "omwaddon"};
    const std::optional<std::size_t> patch = choosePatch();
    for (const Plugin& plugin : m_plugins) {
        if (plugin.isListed) {
            m_catalog.patchable.push_back(plugin.file->path());
        }
    }
    if (patch) {
        m_plugins[*patch].isListed = true;
        m_catalog.patch = m_plugins[*patch].file->path();
    }
    settleCodePage();
    warnOfOtherCodePages();

    auto order = std::make_shared<const LoadOrder>(m_plugins, patch, m_page);
    if (patch) {
        m_catalog.containers[static_cast<std::size_t>(m_plugins[*patch].container)] =
            std::make_shared<const PatchFile>(order, m_patchLoadsAfter);
    }
    if (!m_found.isLonePlugin) {
        warnOf(m_catalog, masterProblems(*order));
    }
    return order;
}

void warnOf(Catalog& catalog, const Problems& warnings)
{
    for (const Problem& warning : warnings) {
        catalog.warn("", warning);
    }
}

} // namespace reliquary::morrowind
