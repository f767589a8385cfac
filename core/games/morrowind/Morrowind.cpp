#include "core/games/morrowind/Morrowind.h"

#include "core/bytes/Reader.h"
#include "core/bytes/Text.h"
#include "core/games/morrowind/Armor.h"
#include "core/games/morrowind/Installation.h"
#include "core/games/morrowind/PluginHeader.h"
#include "core/games/morrowind/RecordTypes.h"

namespace reliquary::morrowind {
namespace {

namespace fs = std::filesystem;

std::vector<Master> mastersOfFile(const PluginFile& file, CodePage page)
{
    return mastersOf(PluginRecord::decode(file.bytesOf(PluginFile::headerKey)), page);
}

/// Russian shows as whole words of bytes C0 to FF. The two Latin code pages cannot be told apart.
CodePage guessCodePage(const std::vector<Plugin>& plugins)
{
    constexpr std::size_t recordsSampled = 40;
    constexpr int shortestWord = 4;
    int russianLead = 0;
    for (const Plugin& plugin : plugins) {
        for (const std::string_view tag : {"ARMO", "WEAP", "CLOT", "MISC", "BOOK", "NPC_", "SPEL", "ACTI"}) {
            const auto keys = plugin.file->keysOf(tag);
            for (const Key key : keys.first(std::min(keys.size(), recordsSampled))) {
                const auto record = guarded([&] { return PluginRecord::decode(plugin.file->bytesOf(key)); });
                const Subrecord* name = record ? findSubrecord(record->subrecords, "FNAM") : nullptr;
                const ByteView text = name != nullptr ? beforeNul(name->data) : ByteView();
                const auto isHigh = [](int byte, int least) { return byte >= least; };
                if (!std::ranges::search_n(text, shortestWord, 0xC0, isHigh).empty()) {
                    ++russianLead;
                } else if (!std::ranges::search_n(text, 1, 0xC0, isHigh).empty()) {
                    --russianLead;
                }
            }
        }
    }
    return russianLead > 0 ? CodePage::Win1251 : CodePage::Win1252;
}

class Opener {
public:
    Opener(const Place& place, const OpenOptions& options, Catalog& catalog)
        : m_place(place),
          m_options(options),
          m_catalog(catalog),
          m_found(findInstallation(place, options.encoding)),
          m_page(options.encoding.value_or(m_found.encoding.value_or(CodePage::Win1252)))
    {
    }

    void open()
    {
        for (const std::string& warning : m_found.warnings) {
            m_catalog.warn("", warning);
        }
        for (const Path& path : m_found.plugins) {
            m_catalog.attempt("", [&] { m_plugins.push_back(load(path, true)); });
        }
        if (!m_options.encoding && !m_found.encoding) {
            m_page = guessCodePage(m_plugins);
        }
        m_catalog.encoding = m_page;
        if (!m_plugins.empty()) {
            openPlugins();
        }
    }

private:
    Plugin load(const Path& path, bool isListed)
    {
        auto file = std::make_shared<const PluginFile>(File(path));
        if (const auto& tail = file->brokenTail(); tail && isListed) {
            m_catalog.problems.push_back(
                {Severity::Error, {}, {}, tail->message() + "; the records before it are usable"});
        }
        return {m_catalog.add(file), file, isListed};
    }

    void consultMasters()
    {
        const Plugin lone = m_plugins.front();
        m_plugins.clear();
        for (const Master& master : mastersOfFile(*lone.file, m_page)) {
            const auto path = m_place.folder.find(master.name);
            if (path && !positionOf(*path) && *path != lone.file->path()) {
                m_catalog.attempt("", [&] { m_plugins.push_back(load(*path, false)); });
            }
        }
        m_plugins.push_back(lone);
    }

    std::optional<std::size_t> positionOf(const Path& path) const
    {
        const auto found = std::ranges::find_if(m_plugins, [&](const Plugin& plugin) {
            std::error_code missing;
            return fs::equivalent(plugin.file->path(), path, missing);
        });
        return found == m_plugins.end() ? std::nullopt
                                        : std::optional<std::size_t>(found - m_plugins.begin());
    }

    std::size_t openPatch(const Path& wanted)
    {
        if (!isPluginName(wanted)) {
            fail("the patch {} needs a plugin's name, such as .esp or .omwaddon", toUtf8(wanted));
        }
        const Path whole = fs::absolute(wanted).lexically_normal();
        const std::optional<Path> existing = Folder(whole.parent_path()).find(fileNameOf(whole));
        if (const auto position = existing ? positionOf(*existing) : std::nullopt) {
            return *position;
        }
        if (existing) {
            m_plugins.push_back(load(*existing, true));
        } else {
            auto file = std::make_shared<const PluginFile>(PluginFile::toCreate(whole));
            m_plugins.push_back({m_catalog.add(file), file});
        }
        return m_plugins.size() - 1;
    }

    void openPlugins()
    {
        if (m_found.isLonePlugin) {
            consultMasters();
        }
        const std::string source = m_found.isLonePlugin || m_plugins.size() == 1
                                       ? m_plugins.back().file->name()
                                       : counted(m_plugins.size(), "plugin", "plugins");
        const auto patch = m_options.patch ? std::optional(openPatch(*m_options.patch)) : std::nullopt;
        m_catalog.takesPatch = true;

        std::vector<std::shared_ptr<const BsaFile>> archives;
        for (const Path& path : m_found.archives) {
            m_catalog.attempt("", [&] { archives.push_back(std::make_shared<BsaFile>(File(path), m_page)); });
        }
        const auto order = std::make_shared<const LoadOrder>(m_plugins, patch, m_page);
        const auto files = std::make_shared<const DataFiles>(m_found.dataFolders, archives);
        const RecordType& armor = armorType();
        m_catalog.addCollection<Armor>(CollectionInfo{.name = armor.name,
                                                      .title = armor.title,
                                                      .source = source,
                                                      .canAdd = true,
                                                      .canRemove = true},
                                       order, files);
    }

    const Place& m_place;
    const OpenOptions& m_options;
    Catalog& m_catalog;
    Installation m_found;
    CodePage m_page;
    std::vector<Plugin> m_plugins;
};

bool ownsFile(const Path& file)
{
    const std::string name = foldCase(fileNameOf(file));
    return isPluginName(file) || name == "openmw.cfg" || name == "morrowind.ini" ||
           extensionOf(file) == ".bsa";
}

void open(const Place& place, const OpenOptions& options, Catalog& catalog)
{
    Opener(place, options, catalog).open();
}

} // namespace

Game game()
{
    return {"Morrowind", ownsFile, open, "*.esp *.esm *.omwaddon *.omwgame *.bsa Morrowind.ini openmw.cfg",
            "Data Files"};
}

} // namespace reliquary::morrowind
