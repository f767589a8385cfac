#include "core/bytes/Text.h"
#include "core/containers/NamesFile.h"
#include "core/containers/WholeFile.h"
#include "core/games/Game.h"
#include "core/games/ultima/Openers.h"
#include "core/games/ultima/ShardPackaging.h"
#include "core/games/ultima/pictures/Gumps.h"
#include "core/games/ultima/pictures/Lights.h"
#include "core/games/ultima/pictures/Pictures.h"
#include "core/games/ultima/pictures/WholePictures.h"
#include "core/games/ultima/tables/SkillGroups.h"
#include "core/games/ultima/tables/Skills.h"
#include "core/games/ultima/tables/TableCollections.h"
#include "core/games/ultima/text/FontFiles.h"
#include "core/games/ultima/text/Fonts.h"
#include "core/games/ultima/wearables/ItemPages.h"
#include "core/games/ultima/wearables/WornViews.h"
#include "core/games/ultima/world/Maps.h"
#include "core/games/ultima/world/upkeep/BlankFacet.h"
#include "core/games/ultima/world/upkeep/FacetPictureFile.h"

namespace reliquary::ultima {
namespace {

constexpr Key itemIds = 0x10000;
constexpr const char* tablesGroup = "Tables";

std::optional<ContainerId> idOf(const std::optional<Source>& source)
{
    return source ? std::optional(source->id) : std::nullopt;
}

std::optional<ContainerId> idOf(const std::optional<ArchiveSource>& opened)
{
    return opened ? std::optional(opened->source.id) : std::nullopt;
}

CollectionInfo table(CollectionInfo info, Key first = 0, Key count = KeyRange().count)
{
    info.range = {info.range.container, first, count};
    info.hasHexIds = true;
    info.group = tablesGroup;
    return info;
}

CollectionInfo inGroup(CollectionInfo info, const char* group)
{
    info.group = group;
    return info;
}

/// The stock file ends in the middle of a record, so here that is no damage.
std::shared_ptr<const Container> openItemAnimations(const File& file)
{
    return std::make_shared<TableFile>(file, TableFile::Layout::grouped(file.size(), 4, 8, 68));
}

/// Finds whichever of the client's files the folder has. Each file tells its own era, since shards mix them.
class ClientOpener {
public:
    ClientOpener(const Place& place, Catalog& catalog) : m_files(place, catalog), m_catalog(catalog) {}

    void open(const OpenOptions& options, Job& job)
    {
        m_page = options.encoding.value_or(m_page);
        m_catalog.encoding = m_page;
        runStages(job,
                  {[&] { openTiles(); }, [&] { openFacets(m_files, options, m_tiles); },
                   [&] { openMultis(); }, [&] { openPictures(); }, [&] { openArtAndTables(); },
                   [&] { openSkills(); }, [&] { openTexts(m_files, m_page); },
                   [&] { openMedia(m_files, hues()); }, [&] { openFonts(); }, [&] { openWholePictures(); }});
        m_files.addPatchTables();
        addItemPages();
        openNames();
        m_files.watchTheRest();
    }

private:
    HueTable hues() const { return {idOf(m_hues), m_hues ? m_hues->count : 0}; }

    void openNames()
    {
        const Folder& folder = m_files.folder();
        m_catalog.attempt("", [&] {
            m_catalog.add(std::make_shared<NamesFile>(
                folder.find(NamesFile::fileName).value_or(folder.path() / NamesFile::fileName)));
        });
    }

    /// What maps and multis are drawn with.
    void openTiles()
    {
        m_art = m_files.openArchive("items", artKind);
        m_textures = m_files.openArchive("textures", textureKind);
        m_tileData =
            m_files.openTable("item-data", "tiledata.mul", PatchTarget::TileData, [this](const File& file) {
                m_era = tileDataEraOf(file);
                return tileDataLayout(m_era, file.size());
            });
        m_hues = m_files.openTable("hues", "hues.mul", PatchTarget::Hues,
                                   [](const File& file) { return hueLayout(file.size()); });
        m_radar = m_files.openTable("radar-colors", "radarcol.mul", {},
                                    [](const File& file) { return radarLayout(file.size()); });
        m_lights = m_files.openArchive("lights", lightKind);
        m_artRemaps = m_files.readRemaps("art.def");
        m_textureRemaps = m_files.readRemaps("texterr.def");
        m_tiles = std::make_shared<TileSource>(TileFiles{idOf(m_art), idOf(m_textures), idOf(m_tileData),
                                                         idOf(m_hues), idOf(m_radar), m_era, m_artRemaps,
                                                         m_textureRemaps, idOf(m_lights)});
    }

    void openArtAndTables()
    {
        const auto items = openArt<ItemArt>("items", "Items", "item-data", "Item data", itemCodec,
                                            {{}, firstItemKey, itemIds}, itemDataFields(m_era));
        const auto land = openArt<Pictures>("land", "Land tiles", "land-data", "Land data", landCodec,
                                            {{}, 0, firstItemKey}, landDataFields(m_era));
        if (m_hues) {
            m_catalog.addCollection<Hues>(
                table(m_hues->describe("hues", "Hues")),
                PatchableTable::fieldsFor(m_files.container(m_hues->id), hueFields()), items, m_page);
        }
        if (m_radar) {
            m_catalog.addCollection<RadarColors>(table(m_radar->describe("radar-colors", "Radar colors")),
                                                 land, items);
        }
        m_files.withFile("item-animations", "animdata.mul", openItemAnimations, [&](const Source& source) {
            m_catalog.addCollection<ItemAnimations>(
                table(source.describe("item-animations", "Item animations")), items);
        });
    }

    void openMultis()
    {
        std::optional<ArchiveSource> multis = m_files.openArchive("multis", multiKind);
        if (!multis) {
            return;
        }
        m_catalog.attempt("multis", [&] {
            Archive& archive = multis->archive;
            CollectionInfo info =
                multis->source.slots("multis", "Multis", 0, std::max<Key>(0x4000, multis->source.count));
            info.notice = std::string(trimmed(info.notice + ' ' + m_tiles->notice(false)));
            const PartSize ofEra = m_era == TileDataEra::HighSeas ? PartSize::HighSeas : PartSize::Classic;
            const PartSize partSize =
                archive.pair ? partSizeOf(*archive.pair).value_or(ofEra) : PartSize::Packaged;
            archive.partSize = partSize;
            m_catalog.addCollection<Repackable<Multis>>(archive, info, partSize, m_tiles);
        });
    }

    void openPictures()
    {
        if (const auto gumps = m_files.openArchive("gumps", gumpKind)) {
            const Source& source = gumps->source;
            m_catalog.addCollection<Repackable<Gumps>>(
                gumps->archive, m_catalog.references,
                source.slots("gumps", "Gumps", 0, std::max<Key>(0x10000, source.count)), hues(),
                m_files.readRemaps("gump.def"));
        }
        if (m_lights) {
            const Source& source = m_lights->source;
            m_catalog.addCollection<Repackable<Lights>>(
                m_lights->archive, m_catalog.references,
                source.slots("lights", "Lights", 0, std::max<Key>(Lights::idCount, source.count)), hues());
        }
        if (m_textures) {
            m_catalog.addCollection<Repackable<Pictures>>(
                m_textures->archive, m_catalog.references,
                m_textures->source.slots("textures", "Textures", 0, 0x4000), hues(), textureCodec,
                m_textureRemaps);
        }
    }

    /// Art and its tile data share their ids: the data names the art, and the art illustrates the data.
    template <class Art>
    SharedPictures openArt(const char* artName, const char* artTitle, const char* dataName,
                           const char* dataTitle, PictureCodec codec, KeyRange ids, FieldTable fields)
    {
        std::shared_ptr<const Collection> data;
        if (m_tileData) {
            const Key count = std::min<Key>(ids.count, m_tileData->count - ids.first);
            fields = PatchableTable::fieldsFor(m_files.container(m_tileData->id), std::move(fields));
            data = std::make_shared<TileData>(
                table(m_tileData->describe(dataName, dataTitle), ids.first, count), fields, m_page);
        }
        std::shared_ptr<const PictureCollection> art;
        if (m_art) {
            CollectionInfo info = m_art->source.slots(artName, artTitle, ids.first, ids.count);
            info.firstUsable = firstDrawnTile;
            art = std::make_shared<Repackable<Art>>(m_art->archive, m_catalog.references, info, hues(), codec,
                                                    m_artRemaps, data);
            m_catalog.collections.push_back(art);
        }
        if (data) {
            m_catalog.addCollection<TileData>(data->info(), fields, m_page, art);
        }
        return art;
    }

    /// Right behind the art.
    void addItemPages()
    {
        auto& all = m_catalog.collections;
        if (const ItemFiles files(all, hues()); files.art && files.tiles) {
            const auto art = std::ranges::find(all, std::shared_ptr<const Collection>(files.art));
            all.insert(std::next(art), std::make_shared<ItemPages>(files));
        }
    }

    void openSkills()
    {
        const auto skills = m_files.openArchive("skills", skillKind);
        const auto open = [](const File& file) {
            auto whole = std::make_shared<const WholeFile>(file);
            SkillGroupFile::decode(whole->bytes());
            return whole;
        };
        std::optional<Source> groups;
        m_files.withFile("skill-groups", "skillgrp.mul", open,
                         [&](const Source& source) { groups = source; });
        if (skills) {
            CollectionInfo info = inGroup(skills->source.describe("skills", "Skills"), tablesGroup);
            info.canAdd = info.canRemove = true;
            m_catalog.addCollection<Skills>(info, idOf(groups), m_page);
        }
        if (groups) {
            CollectionInfo info = groups->describe("skill-groups", "Skill groups");
            info.canAdd = info.canRemove = true;
            m_catalog.addCollection<SkillGroups>(info, m_page);
        }
    }

    void openFonts()
    {
        constexpr const char* group = "Fonts";
        m_files.withFile("fonts", "fonts.mul", openAs<AsciiFontFile>, [&](const Source& source) {
            const Key count = dynamic_cast<const AsciiFontFile&>(m_files.container(source.id)).keyCount();
            m_catalog.addCollection<AsciiFonts>(
                inGroup(source.slots("fonts", "ASCII fonts", 0, count), group), hues());
        });
        for (int number = 0; number <= 12; ++number) {
            const std::string name = number == 0 ? "unifont" : fmt::format("unifont{}", number);
            m_files.withFile(name, name + ".mul", openAs<UnicodeFontFile>, [&](const Source& source) {
                const CollectionInfo info =
                    source.slots(name, fmt::format("Unicode font {}", number), 0, UnicodeFontFile::keyCount);
                m_catalog.addCollection<UnicodeFont>(inGroup(info, group), hues());
            });
        }
    }

    std::shared_ptr<const Map> mapNumbered(int number) const
    {
        const auto found = std::ranges::find(m_catalog.collections, FacetId{number}.name(),
                                             [](const auto& each) { return each->info().name; });
        return found != m_catalog.collections.end() ? std::dynamic_pointer_cast<const Map>(*found) : nullptr;
    }

    void openWholePictures()
    {
        const auto open = [this](const std::string& name, const std::string& title, const char* extension,
                                 WholeCodec codec, const auto& openFile) {
            m_files.withFile(name, name + extension, openFile, [&](const Source& source) {
                CollectionInfo info = inGroup(source.describe(name, title), "Single pictures");
                info.range.count = 1;
                m_catalog.addCollection<WholePicture>(info, hues(), codec);
            });
        };
        open("multimap", "Treasure map", ".rle", {decodeMultimap, encodeMultimap}, openAs<WholeFile>);
        for (int number = 0; number <= 5; ++number) {
            open(fmt::format("facet{:02}", number), fmt::format("Facet picture {}", number), ".mul",
                 {decodeFacetPicture, encodeFacetPicture}, [&](const File& file) {
                     return std::make_shared<const FacetPictureFile>(file, mapNumbered(number));
                 });
        }
        open("palette", "Palette", ".mul", {decodePalette, encodePalette}, openAs<WholeFile>);
    }

    ClientFiles m_files;
    Catalog& m_catalog;
    std::optional<ArchiveSource> m_art;
    std::optional<ArchiveSource> m_textures;
    std::optional<Source> m_tileData;
    std::optional<Source> m_hues;
    std::optional<Source> m_radar;
    std::optional<ArchiveSource> m_lights;
    Remaps m_artRemaps;
    Remaps m_textureRemaps;
    CodePage m_page = CodePage::Win1252;
    TileDataEra m_era = TileDataEra::Classic;
    std::shared_ptr<const TileSource> m_tiles;
};

bool ownsFile(const Path& file)
{
    const std::string extension = extensionOf(file);
    return extension == ".mul" || extension == ".idx" || extension == ".uop" || extension == ".def" ||
           equalFolded(toUtf8(file.stem()), "cliloc") || equalFolded(fileNameOf(file), "multimap.rle") ||
           equalFolded(fileNameOf(file), "mobtypes.txt");
}

void open(const Place& place, const OpenOptions& options, Catalog& catalog, Job& job)
{
    catalog.path = place.folder.path();
    catalog.packaging = std::make_shared<const ShardPackaging>();
    ClientOpener(place, catalog).open(options, job);
}

} // namespace

Game game()
{
    return {.title = "Ultima Online",
            .ownsFile = ownsFile,
            .open = open,
            .filePatterns = "*.mul *.idx *.uop",
            .usualPlaces = "Electronic Arts/Ultima Online Classic|Ultima Online Classic|Ultima Online|"
                           "EA Games/Ultima Online Mondain's Legacy",
            .registryValues = "Electronic Arts/EA Games/Ultima Online Classic/InstallDir|"
                              "Electronic Arts/EA Games/Ultima Online Stygian Abyss Classic/InstallDir|"
                              "Origin Worlds Online/Ultima Online/1.0/ExePath|"
                              "Origin Worlds Online/Ultima Online/KR Legacy Beta/ExePath|"
                              "Origin Worlds Online/Ultima Online Third Dawn/1.0/ExePath",
            .writeBlankWorld = writeBlankFacet};
}

} // namespace reliquary::ultima
