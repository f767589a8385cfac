#include "core/bytes/Lists.h"
#include "core/bytes/Text.h"
#include "core/games/morrowind/opening/PluginLoader.h"

namespace reliquary::morrowind {

std::optional<std::size_t> PluginLoader::positionOf(const Path& path) const
{
    return indexWhere(m_plugins, [&](const Plugin& plugin) {
        std::error_code missing;
        return std::filesystem::equivalent(plugin.file->path(), path, missing);
    });
}

void PluginLoader::requireOwnName(const Path& patch, bool exists) const
{
    const std::string name = fileNameOf(patch);
    const auto refuse = [&](const std::string& namesake) {
        fail("the patch {} has the name of {}, and the game would load only one of them; choose another "
             "name",
             toUtf8(patch), namesake);
    };
    for (const Plugin& plugin : m_plugins) {
        if (equalFolded(plugin.file->name(), name)) {
            refuse(toUtf8(plugin.file->path()));
        }
        for (const Master& master : plugin.file->masters(m_page)) {
            if (!exists && equalFolded(master.name, name)) {
                refuse("a master of " + plugin.file->name());
            }
        }
    }
    std::error_code missing;
    const bool isInstalled = std::ranges::any_of(m_found.dataFolders, [&](const Path& folder) {
        return std::filesystem::equivalent(followLinks(folder), patch.parent_path(), missing);
    });
    if (const auto other = m_found.find(name);
        isInstalled && other && !std::filesystem::equivalent(*other, patch, missing)) {
        refuse(toUtf8(*other));
    }
}

std::size_t PluginLoader::appendPatch(const Plugin& patch)
{
    const bool isMaster = isMasterName(patch.file->path());
    const auto isOfSameKind = [&](const Plugin& other) {
        return isMasterName(other.file->path()) == isMaster;
    };
    for (const Plugin& other : m_plugins) {
        if (isOfSameKind(other)) {
            m_patchLoadsAfter =
                std::max(m_patchLoadsAfter, std::optional(modifiedTimeOf(other.file->path())));
        }
    }
    const auto place = isMaster && m_found.isOrderedByDate && !m_found.isLonePlugin
                           ? std::ranges::find_if_not(m_plugins, isOfSameKind)
                           : m_plugins.end();
    const std::size_t position = place - m_plugins.begin();
    m_plugins.insert(place, patch);
    return position;
}

std::size_t PluginLoader::placeActivePatch(std::size_t position)
{
    const Plugin patch = m_plugins[position];
    const auto needsPatch = [&](const Plugin& other) {
        return std::ranges::count(other.file->masters(m_page), foldCase(patch.file->name()),
                                  [](const Master& master) { return foldCase(master.name); }) > 0;
    };
    m_canMovePatchLast = m_found.isOrderedByDate && !m_found.isLonePlugin &&
                         position + 1 < m_plugins.size() && !isMasterName(patch.file->path()) &&
                         std::ranges::none_of(m_plugins, needsPatch);
    if (!m_canMovePatchLast || m_options.purpose == PatchPurpose::Editing) {
        return position;
    }
    m_canMovePatchLast = false;
    m_plugins.erase(m_plugins.begin() + static_cast<std::ptrdiff_t>(position));
    return appendPatch(patch);
}

std::size_t PluginLoader::openPatch(const Path& wanted)
{
    if (!isPluginName(wanted)) {
        fail("the patch \"{}\" needs a plugin's name, such as .esp or .omwaddon", toUtf8(wanted));
    }
    const Path whole = absolutePath(wanted);
    const std::optional<Path> existing = Folder(whole.parent_path()).find(fileNameOf(whole));
    if (const auto position = existing ? positionOf(*existing) : std::nullopt) {
        return placeActivePatch(*position);
    }
    requireOwnName(existing.value_or(whole), existing.has_value());
    if (!existing) {
        auto file = std::make_shared<const PluginFile>(PluginFile::toCreate(whole));
        return appendPatch({.container = m_catalog.add(file), .file = file, .isImplied = !m_options.patch});
    }
    const Plugin patch = load(*existing, true);
    if (m_found.config) {
        m_catalog.warn("", {"inactive-patch",
                            fmt::format("{} is not active in {}; its changes are shown here, but the game "
                                        "will have them only once it is",
                                        patch.file->name(), fileNameOf(*m_found.config))});
    } else {
        consultMastersOf(*patch.file);
    }
    return appendPatch(patch);
}

std::optional<std::size_t> PluginLoader::choosePatch()
{
    if (m_options.patch) {
        return openPatch(*m_options.patch);
    }
    if (m_options.protectsMasters && !m_found.isLonePlugin) {
        const std::string_view name =
            m_options.purpose == PatchPurpose::Merging ? mergedPatchName : defaultPatchName;
        return openPatch(m_found.find(name).value_or(m_found.dataFolders.back() / name));
    }
    return std::nullopt;
}

} // namespace reliquary::morrowind
