#include "core/bytes/Lists.h"
#include "core/bytes/Text.h"
#include "core/containers/NewFiles.h"
#include "core/containers/WatchedFiles.h"
#include "core/games/Game.h"
#include "core/games/morrowind/install/Activating.h"
#include "core/games/morrowind/install/ArchiveFiles.h"
#include "core/games/morrowind/install/Installation.h"
#include "core/games/morrowind/meshes/Meshes.h"
#include "core/games/morrowind/packaging/ModPackaging.h"
#include "core/games/morrowind/patching/PluginPatching.h"
#include "core/games/morrowind/plugins/CodePageGuess.h"
#include "core/games/morrowind/plugins/order/MasterOrder.h"
#include "core/games/morrowind/plugins/patch/PatchFile.h"
#include "core/games/morrowind/records/RecordTypes.h"
#include "core/games/morrowind/records/kinds/Armor.h"
#include "core/games/morrowind/records/kinds/Cells.h"
#include "core/games/morrowind/records/kinds/Dialogue.h"
#include "core/games/morrowind/records/kinds/Enchantments.h"
#include "core/games/morrowind/records/kinds/SpecialRecords.h"

#include <set>

namespace reliquary::morrowind {
namespace {

namespace fs = std::filesystem;

class Opener {
public:
    Opener(const Place& place, const OpenOptions& options, Catalog& catalog)
        : m_place(place),
          m_options(options),
          m_catalog(catalog),
          m_found(findInstallation(place)),
          m_page(options.encoding.value_or(m_found.encoding.value_or(CodePage::Win1252)))
    {
    }

    void open(Job& job)
    {
        job.addWork(m_found.plugins.size() + m_found.archives.size());
        warnOf(m_found.warnings);
        for (const Path& path : m_found.plugins) {
            m_catalog.attempt("", [&] { m_plugins.push_back(load(path, true)); });
            job.advance();
        }
        settleCodePage();
        openArchives(job);
        std::vector<Path> folders = m_found.dataFolders;
        if (m_options.patch && isPluginName(*m_options.patch)) {
            // Its icons are made beside it.
            folders.insert(folders.begin(), absolutePath(*m_options.patch).parent_path());
        }
        m_meshes = std::make_shared<const MeshLibrary>(
            std::make_shared<const DataFiles>(folders, mapped(m_archives, &Archive::file)), m_page);
        if (!m_plugins.empty()) {
            openPlugins();
        }
        m_catalog.packaging = std::make_shared<const ModPackaging>(
            Supplies{folders, mapped(m_archives, &Archive::file), mapped(m_plugins, &Plugin::file), m_page});
        // They are no reason to open a plugin that cannot be read.
        if (m_meshes->files().hasFolder("meshes") && (!m_plugins.empty() || m_found.plugins.empty())) {
            m_catalog.addCollection<Meshes>(CollectionInfo{.name = "meshes",
                                                           .title = "Meshes",
                                                           .source = "Meshes",
                                                           .isSurroundings = m_found.isLonePlugin},
                                            m_meshes);
        }
        // A lone plugin shows only what it holds itself.
        if (!m_archives.empty() && !m_found.isLonePlugin) {
            const std::string source = m_archives.size() == 1
                                           ? m_archives.front().file->name()
                                           : counted(m_archives.size(), "archive", "archives");
            m_catalog.addCollection<ArchiveFiles>(
                CollectionInfo{.name = "archive-files", .title = "Archive files", .source = source},
                m_archives);
        }
        if (m_found.config) {
            m_catalog.add(std::make_shared<const WatchedFiles>(std::vector{File(*m_found.config).known()}));
        }
        if (!m_plugins.empty()) {
            const Path& takesNewRecords = m_catalog.patch ? *m_catalog.patch : m_plugins.back().file->path();
            m_catalog.add(std::make_shared<const NewFiles>(takesNewRecords.parent_path()));
        }
    }

private:
    void warnOf(const Problems& warnings)
    {
        for (const Problem& warning : warnings) {
            m_catalog.warn("", warning);
        }
    }

    Plugin load(const Path& path, bool isListed)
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

    void settleCodePage()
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

    void warnOfOtherCodePages()
    {
        for (const auto& [name, spelling] : m_spellings) {
            if (const auto page = spelling.codePage(); page && page != m_page) {
                m_catalog.warn("",
                               {"other-code-page",
                                fmt::format("{}: its text seems to be in {}, and is garbled when read as {}",
                                            name, nameOf(*page), nameOf(m_page))});
            }
        }
    }

    /// Loads those that lie beside the file or in the opened folder, each ahead of the ones listed after it.
    void consultMastersOf(const PluginFile& file)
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
                    m_plugins.insert(m_plugins.begin() + static_cast<std::ptrdiff_t>(place),
                                     load(*path, false));
                });
            }
        }
    }

    std::optional<std::size_t> positionOf(const Path& path) const
    {
        return indexWhere(m_plugins, [&](const Plugin& plugin) {
            std::error_code missing;
            return fs::equivalent(plugin.file->path(), path, missing);
        });
    }

    /// The game knows a plugin by its name alone, so of two such files one would hide the other.
    void requireOwnName(const Path& patch, bool exists) const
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
            return fs::equivalent(folder, patch.parent_path(), missing);
        });
        if (const auto other = m_found.find(name);
            isInstalled && other && !fs::equivalent(*other, patch, missing)) {
            refuse(toUtf8(*other));
        }
    }

    /// Puts a patch that is not in the load order as late in it as the game would let it be.
    std::size_t appendPatch(const Plugin& patch)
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

    std::size_t placeActivePatch(std::size_t position)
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

    std::size_t openPatch(const Path& wanted)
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
            return appendPatch(
                {.container = m_catalog.add(file), .file = file, .isImplied = !m_options.patch});
        }
        const Plugin patch = load(*existing, true);
        if (m_found.config) {
            m_catalog.warn("",
                           {"inactive-patch",
                            fmt::format("{} is not active in {}; its changes are shown here, but the game "
                                        "will have them only once it is",
                                        patch.file->name(), fileNameOf(*m_found.config))});
        } else {
            consultMastersOf(*patch.file);
        }
        return appendPatch(patch);
    }

    std::optional<std::size_t> choosePatch()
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

    void openPlugins()
    {
        if (m_found.isLonePlugin) {
            Plugin lone = m_plugins.front();
            lone.showsIgnored = true;
            m_plugins.clear();
            consultMastersOf(*lone.file);
            m_plugins.push_back(lone);
        } else if (m_found.isOrderedByDate) {
            warnOf(moveMastersAhead(m_plugins, m_page));
        }
        const std::string source = m_found.isLonePlugin || m_plugins.size() == 1
                                       ? m_plugins.back().file->name()
                                       : counted(m_plugins.size(), "plugin", "plugins");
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

        const auto order = std::make_shared<const LoadOrder>(m_plugins, patch, m_page);
        if (patch) {
            m_catalog.containers[static_cast<std::size_t>(m_plugins[*patch].container)] =
                std::make_shared<const PatchFile>(order, m_patchLoadsAfter);
        }
        if (!m_found.isLonePlugin) {
            warnOf(masterProblems(*order));
        }
        addRecordCollections(order, source);
        const auto patching = std::make_shared<const PluginPatching>(order, m_catalog.collections,
                                                                     m_found.config, m_canMovePatchLast);
        m_catalog.patching = patching;
        if (m_options.purpose == PatchPurpose::Editing) {
            m_catalog.attempt("", [&] { warnOf(patching->warnings(Snapshot(m_catalog.containers))); });
        }
    }

    void addRecordCollections(const std::shared_ptr<const LoadOrder>& order, const std::string& source)
    {
        std::set<std::string> unlisted;
        for (const Plugin& plugin : m_plugins) {
            for (const auto& [tag, keys] : plugin.file->keysByTag()) {
                unlisted.insert(tag);
            }
        }
        const auto describe = [&](const RecordType& type, const char* group, bool isEditable = true) {
            unlisted.erase(type.tag);
            return CollectionInfo{.name = type.name,
                                  .title = type.title,
                                  .source = source,
                                  .canAdd = isEditable && type.tag != "MGEF" && type.tag != "SKIL",
                                  .canRemove = isEditable,
                                  .group = group};
        };

        m_catalog.addCollection<Armor>(describe(armorType(), ""), armorType(), order, m_meshes);
        m_catalog.addCollection<Headers>(describe(headerType(), "", false), order);
        for (const RecordType& type : itemTypes()) {
            m_catalog.addCollection<Items>(describe(type, "Other items"), type, order, m_meshes);
        }
        const auto addAll = [&](const std::vector<RecordType>& types, const char* group) {
            for (const RecordType& type : types) {
                if (type.tag == "ENCH") {
                    m_catalog.addCollection<Enchantments>(describe(type, group), type, order, m_meshes);
                } else {
                    m_catalog.addCollection<Records>(describe(type, group), type, order, m_meshes);
                }
            }
        };
        addAll(holderTypes(), "Lists and owners");
        addAll(supportTypes(), "Parts, magic, settings");
        m_catalog.addCollection<GameSettings>(describe(gameSettingType(), "Parts, magic, settings"),
                                              gameSettingType(), order, m_meshes);
        m_catalog.addCollection<Cells>(describe(cellType(), "World"), cellType(), order, m_meshes);
        addAll(worldTypes(), "World");
        m_catalog.addCollection<Records>(describe(scriptType(), "Scripts and dialogue"), scriptType(), order,
                                         m_meshes);
        m_catalog.addCollection<Topics>(describe(topicType(), "Scripts and dialogue"), topicType(), order,
                                        m_meshes);
        m_catalog.addCollection<Responses>(describe(responseType(), "Scripts and dialogue"), responseType(),
                                           order, m_meshes);
        addAll(characterTypes(), "Character rules");

        std::vector<RecordType> others = mapped(unlisted, listedType);
        std::ranges::sort(others, {}, &RecordType::name);
        for (const RecordType& type : others) {
            m_catalog.addCollection<ListedRecords>(describe(type, "Other records", false), type, order,
                                                   m_meshes);
        }
    }

    void openArchives(Job& job)
    {
        for (const Path& path : m_found.archives) {
            m_catalog.attempt("archive-files", [&] {
                auto file = std::make_shared<const BsaFile>(File(path), m_page);
                m_archives.push_back({m_catalog.add(file), file});
            });
            job.advance();
        }
    }

    const Place& m_place;
    const OpenOptions& m_options;
    Catalog& m_catalog;
    Installation m_found;
    CodePage m_page;
    std::vector<Plugin> m_plugins;
    std::vector<Archive> m_archives;
    std::shared_ptr<const MeshLibrary> m_meshes;
    /// By plugin. Empty if the user has chosen the code page.
    std::map<std::string, Spelling> m_spellings;
    std::optional<fs::file_time_type> m_patchLoadsAfter;
    bool m_canMovePatchLast = false;
};

bool ownsFile(const Path& file)
{
    const std::string name = foldCase(fileNameOf(file));
    return isPluginName(file) || name == "openmw.cfg" || name == "morrowind.ini" || name == "meshes" ||
           extensionOf(file) == ".bsa";
}

void open(const Place& place, const OpenOptions& options, Catalog& catalog, Job& job)
{
    Opener(place, options, catalog).open(job);
}

} // namespace

Game game()
{
    return {.title = "Morrowind",
            .ownsFile = ownsFile,
            .open = open,
            .filePatterns = "*.esp *.esm *.omwaddon *.omwgame *.bsa Morrowind.ini openmw.cfg",
            .dataFolder = "Data Files",
            .usualPlaces = "Morrowind|Bethesda Softworks/Morrowind|openmw/openmw.cfg",
            .registryValues = "Bethesda Softworks/Morrowind/Installed Path",
            .planActivation = planActivation};
}

} // namespace reliquary::morrowind
