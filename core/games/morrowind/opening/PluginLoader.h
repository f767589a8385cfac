#pragma once

#include "core/games/morrowind/install/Installation.h"
#include "core/games/morrowind/plugins/CodePageGuess.h"
#include "core/games/morrowind/plugins/order/LoadOrder.h"

namespace reliquary::morrowind {

/// Reads an installation's plugins into a catalog, and makes a load order of them. Which plugin takes the
/// changes, and where it loads, is in PatchPlacing.cpp.
class PluginLoader {
public:
    /// Reads the active plugins, and advances the job for each.
    PluginLoader(const Place& place, const OpenOptions& options, const Installation& found, Catalog& catalog,
                 Job& job);

    /// Adds the patch, and a lone plugin's masters, which may change the code page. There must be a plugin.
    std::shared_ptr<const LoadOrder> completeOrder();

    const std::vector<Plugin>& plugins() const { return m_plugins; }
    CodePage codePage() const { return m_page; }
    bool canMovePatchLast() const { return m_canMovePatchLast; }

private:
    Plugin load(const Path& path, bool isListed);
    /// Loads those that lie beside the file or in the opened folder, each ahead of the ones listed after it.
    void consultMastersOf(const PluginFile& file);
    void settleCodePage();
    void warnOfOtherCodePages();

    std::optional<std::size_t> choosePatch();
    std::size_t openPatch(const Path& wanted);
    std::optional<std::size_t> positionOf(const Path& path) const;
    /// The game knows a plugin by its name alone, so of two such files one would hide the other.
    void requireOwnName(const Path& patch, bool exists) const;
    std::size_t placeActivePatch(std::size_t position);
    /// Puts a patch that is not in the load order as late in it as the game would let it be.
    std::size_t appendPatch(const Plugin& patch);

    const Place& m_place;
    const OpenOptions& m_options;
    const Installation& m_found;
    Catalog& m_catalog;
    CodePage m_page;
    std::vector<Plugin> m_plugins;
    /// By plugin. Empty if the user has chosen the code page.
    std::map<std::string, Spelling> m_spellings;
    std::optional<std::filesystem::file_time_type> m_patchLoadsAfter;
    bool m_canMovePatchLast = false;
};

void warnOf(Catalog& catalog, const Problems& warnings);

} // namespace reliquary::morrowind
