#include "core/bytes/Lists.h"
#include "core/bytes/Text.h"
#include "core/containers/NewFiles.h"
#include "core/containers/WatchedFiles.h"
#include "core/games/Game.h"
#include "core/games/morrowind/install/Activating.h"
#include "core/games/morrowind/install/ArchiveFiles.h"
#include "core/games/morrowind/install/Installation.h"
#include "core/games/morrowind/meshes/Meshes.h"
#include "core/games/morrowind/opening/PluginLoader.h"
#include "core/games/morrowind/opening/RecordCollections.h"
#include "core/games/morrowind/packaging/ModPackaging.h"
#include "core/games/morrowind/patching/PluginPatching.h"

namespace reliquary::morrowind {
namespace {

std::vector<Archive> openArchives(const Installation& found, CodePage page, Catalog& catalog, Job& job)
{
    std::vector<Archive> archives;
    for (const Path& path : found.archives) {
        catalog.attempt("archive-files", [&] {
            auto file = std::make_shared<const BsaFile>(File(path), page);
            archives.push_back({catalog.add(file), file});
        });
        job.advance();
    }
    return archives;
}

std::vector<Path> dataFoldersOf(const Installation& found, const OpenOptions& options)
{
    std::vector<Path> folders = found.dataFolders;
    if (options.patch && isPluginName(*options.patch)) {
        // Its icons are made beside it.
        folders.insert(folders.begin(), absolutePath(*options.patch).parent_path());
    }
    return folders;
}

void addRecords(PluginLoader& loader, const Installation& found, const OpenOptions& options,
                const std::shared_ptr<const MeshLibrary>& meshes, Catalog& catalog)
{
    const std::size_t active = loader.plugins().size();
    const std::string source =
        active == 1 ? loader.plugins().front().file->name() : counted(active, "plugin", "plugins");
    const std::shared_ptr<const LoadOrder> order = loader.completeOrder();
    addRecordCollections(catalog, source, order, meshes);
    const auto patching = std::make_shared<const PluginPatching>(order, catalog.collections, found.config,
                                                                 loader.canMovePatchLast());
    catalog.patching = patching;
    if (options.purpose == PatchPurpose::Editing) {
        catalog.attempt("", [&] { warnOf(catalog, patching->warnings(Snapshot(catalog.containers))); });
    }
}

bool ownsFile(const Path& file)
{
    const std::string name = foldCase(fileNameOf(file));
    return isPluginName(file) || name == "openmw.cfg" || name == "morrowind.ini" || name == "meshes" ||
           extensionOf(file) == ".bsa";
}

void open(const Place& place, const OpenOptions& options, Catalog& catalog, Job& job)
{
    const Installation found = findInstallation(place);
    job.addWork(found.plugins.size() + found.archives.size());
    warnOf(catalog, found.warnings);
    PluginLoader loader(place, options, found, catalog, job);
    const std::vector<Archive> archives = openArchives(found, loader.codePage(), catalog, job);
    const std::vector<Path> folders = dataFoldersOf(found, options);
    const auto meshes = std::make_shared<const MeshLibrary>(
        std::make_shared<const DataFiles>(folders, mapped(archives, &Archive::file)), loader.codePage());
    const bool hasPlugins = !loader.plugins().empty();
    if (hasPlugins) {
        addRecords(loader, found, options, meshes, catalog);
    }
    catalog.packaging = std::make_shared<const ModPackaging>(
        Supplies{folders, mapped(archives, &Archive::file), mapped(loader.plugins(), &Plugin::file),
                 loader.codePage()});
    // They are no reason to open a plugin that cannot be read.
    if (meshes->files().hasFolder("meshes") && (hasPlugins || found.plugins.empty())) {
        catalog.addCollection<Meshes>(CollectionInfo{.name = "meshes",
                                                     .title = "Meshes",
                                                     .source = "Meshes",
                                                     .isSurroundings = found.isLonePlugin},
                                      meshes);
    }
    // A lone plugin shows only what it holds itself.
    if (!archives.empty() && !found.isLonePlugin) {
        const std::string source = archives.size() == 1 ? archives.front().file->name()
                                                        : counted(archives.size(), "archive", "archives");
        catalog.addCollection<ArchiveFiles>(
            CollectionInfo{.name = "archive-files", .title = "Archive files", .source = source}, archives);
    }
    if (found.config) {
        catalog.add(std::make_shared<const WatchedFiles>(std::vector{File(*found.config).known()}));
    }
    if (hasPlugins) {
        const Path& takesNewRecords = catalog.patch ? *catalog.patch : loader.plugins().back().file->path();
        catalog.add(std::make_shared<const NewFiles>(takesNewRecords.parent_path()));
    }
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
