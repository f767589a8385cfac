#include "core/games/ultima/Ultima.h"

#include "core/bytes/Text.h"
#include "core/games/ultima/FacetSize.h"
#include "core/games/ultima/Maps.h"
#include "core/games/ultima/Multis.h"
#include "core/games/ultima/Pictures.h"
#include "core/games/ultima/SkillGroups.h"
#include "core/games/ultima/Skills.h"
#include "core/games/ultima/TableCollections.h"
#include "core/workspace/WholeFile.h"

#include <set>

namespace reliquary::ultima {
namespace {

constexpr Key itemIds = 0x10000;
constexpr const char* tablesGroup = "Tables";

template <class SomeContainer>
struct Opened {
    ContainerId id{};
    std::shared_ptr<const SomeContainer> container;
};
using OpenedPair = std::optional<Opened<IndexedPair>>;
using OpenedTable = std::optional<Opened<TableFile>>;

template <class SomeContainer>
std::optional<ContainerId> idOf(const std::optional<Opened<SomeContainer>>& opened)
{
    return opened ? std::optional(opened->id) : std::nullopt;
}

template <class SomeContainer>
CollectionInfo describe(const char* name, const char* title, const Opened<SomeContainer>& opened)
{
    return {.name = name, .title = title, .source = opened.container->name(), .range = {opened.id}};
}

/// Numbered slots that can be filled and emptied.
CollectionInfo slots(CollectionInfo info, Key first, Key count)
{
    info.range = {info.range.container, first, count};
    info.hasHexIds = info.canAdd = info.canRemove = true;
    return info;
}

CollectionInfo table(CollectionInfo info, Key first = 0, Key count = KeyRange().count)
{
    info.range = {info.range.container, first, count};
    info.hasHexIds = true;
    info.group = tablesGroup;
    return info;
}

/// Finds whichever of the client's files the folder has. Each file tells its own era, since shards mix them.
class ClientOpener {
public:
    ClientOpener(const Folder& folder, const OpenOptions& options, Catalog& catalog)
        : m_folder(folder), m_options(options), m_catalog(catalog)
    {
    }

    void open()
    {
        m_art = openPair("items", "artidx.mul", "art.mul");
        m_textures = openPair("textures", "texidx.mul", "texmaps.mul");
        m_tileData = openTable("item-data", "tiledata.mul", [this](const File& file) {
            m_era = tileDataEraOf(file);
            return tileDataLayout(m_era, file.size());
        });
        m_hues = openTable("hues", "hues.mul", [](const File& file) { return hueLayout(file.size()); });
        m_radar = openTable("radar-colors", "radarcol.mul",
                            [](const File& file) { return radarLayout(file.size()); });
        m_tiles = std::make_shared<TileSource>(
            TileFiles{idOf(m_art), idOf(m_textures), idOf(m_tileData), idOf(m_hues), idOf(m_radar), m_era});

        for (const int number : facetNumbers()) {
            openFacet(number);
        }
        openMultis();
        openPictures();
        openArt("items", "Items", "item-data", "Item data", itemCodec, {{}, firstItemKey, itemIds},
                itemDataFields(m_era));
        openArt("land", "Land tiles", "land-data", "Land data", landCodec, {{}, 0, firstItemKey},
                landDataFields(m_era));
        openColors();
        openSkills();
        for (const Path& file : m_folder.entries()) {
            if (extensionOf(file) == ".uop") {
                m_catalog.warn(
                    "", fileNameOf(file) +
                            ": UOP packages are not read, and a recent client prefers them to MUL files");
            }
        }
    }

private:
    OpenedPair openPair(const std::string& collection, const std::string& indexName,
                        const std::string& dataName)
    {
        const auto index = m_folder.find(indexName);
        const auto data = m_folder.find(dataName);
        OpenedPair opened;
        if (index && data) {
            m_catalog.attempt(collection, [&] {
                auto pair = std::make_shared<const IndexedPair>(File(*index), File(*data));
                opened = {m_catalog.add(pair), pair};
            });
        } else if (index || data) {
            m_catalog.warn(collection, fmt::format("{}: its {} file {} is missing from the folder",
                                                   index ? indexName : dataName, index ? "data" : "index",
                                                   index ? dataName : indexName));
        }
        return opened;
    }

    OpenedTable openTable(const std::string& collection, const std::string& fileName,
                          const std::function<TableFile::Layout(const File&)>& layoutOf)
    {
        OpenedTable opened;
        m_catalog.attempt(collection, [&] {
            const auto path = m_folder.find(fileName);
            if (!path) {
                return;
            }
            const File file(*path);
            const TableFile::Layout layout = layoutOf(file);
            if (layout.count == 0) {
                throw Failure({file.name(), fmt::format("byte {}", file.size()),
                               "the file ends before its first entry does"});
            }
            auto container = std::make_shared<const TableFile>(file, layout);
            opened = {m_catalog.add(container), container};
            const Key last = layout.firstKey + layout.count - 1;
            if (const std::uint64_t end = layout.offsetOf(last) + layout.sizeOf(last); end != file.size()) {
                throw Failure({file.name(), fmt::format("byte {}", end),
                               "the file ends in the middle of an entry; the ones before it are usable"});
            }
        });
        return opened;
    }

    std::set<int> facetNumbers() const
    {
        std::set<int> numbers;
        for (const Path& file : m_folder.entries()) {
            const std::string stem = foldCase(toUtf8(file.stem()));
            for (const std::string_view prefix : {"map", "staidx", "statics"}) {
                const auto number =
                    stem.starts_with(prefix) ? parseInteger(stem.substr(prefix.size())) : std::nullopt;
                if (number && *number >= 0 && *number <= 255 && extensionOf(file) == ".mul") {
                    numbers.insert(static_cast<int>(*number));
                }
            }
        }
        return numbers;
    }

    void openFacet(int number)
    {
        const std::string name = fmt::format("map{}", number);
        const std::size_t problemsBefore = m_catalog.problems.size();
        const OpenedTable land =
            openTable(name, name + ".mul", [](const File& file) { return landLayout(file.size()); });
        const bool isTruncated = m_catalog.problems.size() != problemsBefore;
        const OpenedPair statics =
            openPair(name, fmt::format("staidx{}.mul", number), fmt::format("statics{}.mul", number));
        const std::size_t landBlocks = land ? land->container->count() : 0;
        const std::size_t staticsBlocks = statics ? statics->container->rows().size() : 0;
        const std::size_t blockCount =
            land && !isTruncated ? landBlocks : std::max(landBlocks, staticsBlocks);
        if (blockCount == 0) {
            return;
        }

        CollectionInfo info{.name = name, .title = fmt::format("Map {}", number)};
        info.source = land ? land->container->name() : statics ? statics->container->name() : "";
        std::vector<std::string> remarks;
        Facet facet{.land = idOf(land), .statics = idOf(statics)};
        const auto retail = retailFacetSize(number, blockCount) ? retailFacetSize(number, blockCount)
                                                                : retailFacetSize(number, staticsBlocks);
        if (const auto chosen = chosenSize(name, blockCount)) {
            facet.blocks = *chosen;
        } else if (retail && blockCount <= retail->area() + 1) {
            facet.blocks = *retail;
        } else {
            facet.blocks = guessFacetSize(blockCount, land ? land->container.get() : nullptr,
                                          isTruncated && blockCount == landBlocks);
        }
        if (statics && staticsBlocks < facet.blocks.area()) {
            m_catalog.warn(
                name, fmt::format("staidx{}.mul: byte {}: the index ends after {} of the facet's {} blocks",
                                  number, staticsBlocks * 12, staticsBlocks, facet.blocks.area()));
        }
        if (!land || !statics) {
            remarks.push_back(land ? fmt::format("No statics{}.mul: only land is shown.", number)
                                   : fmt::format("No {}.mul: only statics are shown.", name));
        }
        remarks.push_back(m_tiles->notice(true));
        info.notice = trimmed(join(remarks, " "));
        m_catalog.addCollection<Map>(info, facet, m_tiles);
    }

    std::optional<Size> chosenSize(const std::string& name, std::size_t blockCount)
    {
        const auto chosen = m_options.areaSizes.find(name);
        if (chosen == m_options.areaSizes.end()) {
            return std::nullopt;
        }
        const Size cells = chosen->second;
        const Size blocks{cells.width / blockSide, cells.height / blockSide};
        if (blocks.width < 1 || blocks.height < 1 || cells.width % blockSide != 0 ||
            cells.height % blockSide != 0 || blocks.area() > blockCount) {
            fail("{} cannot be {} x {}: both sides must be multiples of 8, and its files hold {} cells", name,
                 cells.width, cells.height, blockCount * blockSide * blockSide);
        }
        return blocks;
    }

    void openMultis()
    {
        const OpenedPair pair = openPair("multis", "multi.idx", "multi.mul");
        m_catalog.attempt("multis", [&] {
            if (pair) {
                CollectionInfo info = slots(describe("multis", "Multis", *pair), 0, 0x4000);
                info.notice = m_tiles->notice(false);
                const PartSize ofEra =
                    m_era == TileDataEra::HighSeas ? PartSize::HighSeas : PartSize::Classic;
                m_catalog.addCollection<Multis>(info, partSizeOf(*pair->container).value_or(ofEra), m_tiles);
            }
        });
    }

    void openPictures()
    {
        if (const OpenedPair gumps = openPair("gumps", "gumpidx.mul", "gumpart.mul")) {
            const Key count = std::max<Key>(0x10000, gumps->container->rows().size());
            m_catalog.addCollection<Pictures>(slots(describe("gumps", "Gumps", *gumps), 0, count), gumpCodec);
        }
        if (const OpenedPair lights = openPair("lights", "lightidx.mul", "light.mul")) {
            const Key count = std::max<Key>(100, lights->container->rows().size());
            m_catalog.addCollection<Lights>(slots(describe("lights", "Lights", *lights), 0, count));
        }
        if (m_textures) {
            m_catalog.addCollection<Pictures>(slots(describe("textures", "Textures", *m_textures), 0, 0x4000),
                                              textureCodec);
        }
    }

    /// Art and its tile data share their ids: the data names the art, and the art illustrates the data.
    void openArt(const char* artName, const char* artTitle, const char* dataName, const char* dataTitle,
                 PictureCodec codec, KeyRange ids, const FieldTable& fields)
    {
        std::shared_ptr<const Collection> data;
        if (m_tileData) {
            const Key count = std::min<Key>(ids.count, m_tileData->container->count() - ids.first);
            data = std::make_shared<TableCollection>(
                table(describe(dataName, dataTitle, *m_tileData), ids.first, count), fields);
        }
        std::shared_ptr<const PictureCollection> art;
        if (m_art) {
            art = std::make_shared<Pictures>(slots(describe(artName, artTitle, *m_art), ids.first, ids.count),
                                             codec, data);
            m_catalog.collections.push_back(art);
        }
        if (data && art) {
            m_catalog.addCollection<IllustratedTileData>(data->info(), fields, art);
        } else if (data) {
            m_catalog.collections.push_back(data);
        }
    }

    void openColors()
    {
        if (m_hues) {
            m_catalog.addCollection<ColorTable>(table(describe("hues", "Hues", *m_hues)), hueFields());
        }
        if (m_radar) {
            m_catalog.addCollection<ColorTable>(table(describe("radar-colors", "Radar colors", *m_radar)),
                                                radarFields());
        }
    }

    void openSkills()
    {
        if (const OpenedPair skills = openPair("skills", "skills.idx", "skills.mul")) {
            CollectionInfo info = describe("skills", "Skills", *skills);
            info.group = tablesGroup;
            m_catalog.addCollection<Skills>(info);
        }
        m_catalog.attempt("skill-groups", [&] {
            if (const auto path = m_folder.find("skillgrp.mul")) {
                auto file = std::make_shared<const WholeFile>(File(*path));
                within(file->name(), "", [&] { SkillGroupFile::decode(file->bytes()); });
                CollectionInfo info =
                    describe("skill-groups", "Skill groups", Opened<WholeFile>{m_catalog.add(file), file});
                info.canAdd = info.canRemove = true;
                m_catalog.addCollection<SkillGroups>(info);
            }
        });
    }

    const Folder& m_folder;
    const OpenOptions& m_options;
    Catalog& m_catalog;
    OpenedPair m_art;
    OpenedPair m_textures;
    OpenedTable m_tileData;
    OpenedTable m_hues;
    OpenedTable m_radar;
    TileDataEra m_era = TileDataEra::Classic;
    std::shared_ptr<const TileSource> m_tiles;
};

bool ownsFile(const Path& file)
{
    const std::string extension = extensionOf(file);
    return extension == ".mul" || extension == ".idx" || extension == ".uop" || extension == ".def" ||
           equalFolded(toUtf8(file.stem()), "cliloc") || equalFolded(fileNameOf(file), "multimap.rle");
}

void open(const Place& place, const OpenOptions& options, Catalog& catalog)
{
    catalog.path = place.folder.path();
    ClientOpener(place.folder, options, catalog).open();
}

} // namespace

Game game()
{
    return {"Ultima Online", ownsFile, open, "*.mul *.idx"};
}

} // namespace reliquary::ultima
