#include "core/bytes/Text.h"
#include "core/games/Game.h"
#include "core/games/daggerfall/Sounds.h"
#include "core/games/daggerfall/map/Province.h"
#include "core/games/daggerfall/mod/MapPackaging.h"
#include "core/games/daggerfall/pictures/ImageFile.h"
#include "core/games/daggerfall/pictures/PictureFormats.h"

#include <set>

namespace reliquary::daggerfall {
namespace {

enum class FileKind { Foreign, Pak, Heights, Texture, Picture, Sky, Colors, Archived, Sound };

FileKind kindOf(const Path& file)
{
    // Archives go by their whole names, since Morrowind has the same extension.
    static const std::map<std::string, FileKind> kinds{{".pak", FileKind::Pak},
                                                       {".img", FileKind::Picture},
                                                       {".cif", FileKind::Picture},
                                                       {".rci", FileKind::Picture},
                                                       {".col", FileKind::Colors},
                                                       {".pal", FileKind::Colors},
                                                       {"woods.wld", FileKind::Heights},
                                                       {"dagger.snd", FileKind::Sound},
                                                       {"arch3d.bsa", FileKind::Archived},
                                                       {"blocks.bsa", FileKind::Archived},
                                                       {"maps.bsa", FileKind::Archived},
                                                       {"midi.bsa", FileKind::Archived},
                                                       {"monster.bsa", FileKind::Archived}};
    const std::string name = foldCase(fileNameOf(file));
    for (const std::string& part : {name, extensionOf(file)}) {
        if (const auto found = kinds.find(part); found != kinds.end()) {
            return found->second;
        }
    }
    if (name.starts_with("sky") &&
        name.substr(std::min(name.find_first_not_of("0123456789", 3), name.size())) == ".dat") {
        return FileKind::Sky;
    }
    return textureNumberOf(file) ? FileKind::Texture : FileKind::Foreign;
}

class Opener {
public:
    Opener(const Place& place, Catalog& catalog) : m_place(place), m_catalog(catalog)
    {
        for (const Path& file : place.folder.entries()) {
            m_files[kindOf(file)].push_back(file);
        }
    }

    void open(Job& job)
    {
        // The maps draw on all the rest, so they are opened last, and then listed first.
        runStages(job, {[&] { openPictures(); }, [&] { openArchives(); },
                        [&] {
                            const auto rest = std::ssize(m_catalog.collections);
                            openMaps();
                            std::ranges::rotate(m_catalog.collections, m_catalog.collections.begin() + rest);
                        }});
        if (m_place.file) {
            putFirst(*m_place.file);
        }
    }

private:
    void openArchives()
    {
        for (const Path& file : m_files[FileKind::Sound]) {
            openArchive<Sounds>(file, {.name = "sounds", .title = "Sounds"});
        }
        for (const Path& file : m_files[FileKind::Archived]) {
            const std::string stem = foldCase(toUtf8(file.stem()));
            openArchive<ArchiveMembers>(
                file, {.name = stem + "-bsa", .title = fileNameOf(file), .group = "Archives"});
        }
    }

    /// The window starts with the first collection, which should be that of the file that was asked for.
    void putFirst(const Path& file)
    {
        auto& collections = m_catalog.collections;
        const auto holder = std::ranges::find_if(collections, [&](const auto& collection) {
            const auto container = static_cast<std::size_t>(collection->info().range.container);
            return std::ranges::count(m_catalog.containers[container]->files(), file, &KnownFile::path) > 0;
        });
        if (holder != collections.end()) {
            std::rotate(collections.begin(), holder, std::next(holder));
        }
    }

    void openPictures()
    {
        const Palettes palettes = readPalettes(m_files[FileKind::Colors]);
        const auto shelve = [&](FileKind kind, const char* name, const char* title, PictureFormat format) {
            const bool needsPalettes = kind == FileKind::Texture || kind == FileKind::Picture;
            return PictureShelf::open(
                {.name = name,
                 .title = title,
                 .notice = needsPalettes ? missingPalettes(m_files[kind], palettes) : ""},
                m_files[kind], std::move(format), m_catalog);
        };
        m_companions.textures = shelve(FileKind::Texture, "textures", "Textures", textureFormat(palettes));
        shelve(FileKind::Picture, "images", "Images", imageFormat(palettes));
        m_companions.skies = shelve(FileKind::Sky, "skies", "Skies", skyFormat());
        shelve(FileKind::Colors, "palettes", "Palettes", paletteFormat());
    }

    static std::string missingPalettes(const std::vector<Path>& files, const Palettes& palettes)
    {
        std::set<std::string> missing;
        for (const Path& file : files) {
            if (const std::string_view name = paletteFileFor(fileNameOf(file));
                !palettes.contains(foldCase(name))) {
                missing.emplace(name);
            }
        }
        return missing.empty()
                   ? ""
                   : fmt::format("Missing or damaged: {}. Pictures without their palette are shown in grays.",
                                 join({missing.begin(), missing.end()}, ", "));
    }

    template <class Members>
    void openArchive(const Path& path, CollectionInfo info)
    {
        m_catalog.attempt(info.name, [&] {
            const auto archive = std::make_shared<const Archive>(File(path));
            info.source = archive->name();
            info.range = {m_catalog.add(archive)};
            m_catalog.addCollection<Members>(info, archive);
            if (equalFolded(archive->name(), "MAPS.BSA")) {
                m_locations = readLocations(*archive, m_catalog);
                m_locationsInfo = {
                    .name = "locations", .title = "Locations", .source = info.source, .range = info.range};
            }
        });
    }

    void openMaps()
    {
        std::optional<Path> climatePath = m_place.folder.find("CLIMATE.PAK");
        std::optional<Path> politicPath = m_place.folder.find("POLITIC.PAK");
        const std::optional<Path>& asked = m_place.file;
        if (asked && kindOf(*asked) == FileKind::Pak && asked != climatePath && asked != politicPath) {
            // A copy under another name stands in for the file that it is named after.
            (foldCase(fileNameOf(*asked)).find("politic") != std::string::npos ? politicPath : climatePath) =
                asked;
        } else {
            m_catalog.path = m_place.folder.path();
        }

        const std::shared_ptr<const Province> province =
            Province::open({climatePath, politicPath, m_place.folder.find("WOODS.WLD")}, m_locations,
                           m_companions, m_catalog);
        m_catalog.packaging = std::make_shared<const MapPackaging>(province);
        if (m_locationsInfo) {
            m_catalog.addCollection<Locations>(
                *m_locationsInfo, std::move(m_locations),
                std::shared_ptr<const GridCollection>(province, province->climate()));
        }
    }

    const Place& m_place;
    Catalog& m_catalog;
    std::map<FileKind, std::vector<Path>> m_files;
    ClimateCompanions m_companions;
    std::vector<Location> m_locations;
    std::optional<CollectionInfo> m_locationsInfo;
};

bool ownsFile(const Path& file)
{
    return kindOf(file) != FileKind::Foreign;
}

void open(const Place& place, const OpenOptions& /*options*/, Catalog& catalog, Job& job)
{
    Opener(place, catalog).open(job);
}

} // namespace

Game game()
{
    return {.title = "Daggerfall",
            .ownsFile = ownsFile,
            .open = open,
            .filePatterns =
                "*.pak TEXTURE.* *.img *.cif *.rci *.col *.pal SKY*.DAT WOODS.WLD MAPS.BSA DAGGER.SND",
            // Steam's DF/DFCD is a copy of the disc, which the game does not read its maps from.
            .dataFolder =
                "ARENA2|DAGGER/ARENA2|DF/DAGGER/ARENA2|"
                "DaggerfallUnity_Data/StreamingAssets/GameFiles/ARENA2|DaggerfallUnity_Data/ARENA2|"
                "StreamingAssets/GameFiles/ARENA2|"
                "Contents/Resources/Data/StreamingAssets/GameFiles/ARENA2|Contents/Resources/Data/ARENA2|"
                "DaggerfallUnity.app/Contents/Resources/Data/StreamingAssets/GameFiles/ARENA2|"
                "DaggerfallUnity.app/Contents/Resources/Data/ARENA2",
            .usualPlaces = "The Elder Scrolls Daggerfall/DF/DAGGER|Daggerfall/DF/DAGGER|Daggerfall|Dagger|"
                           "Daggerfall Unity|DaggerfallUnity|DaggerfallUnity.app"};
}

} // namespace reliquary::daggerfall
