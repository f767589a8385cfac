#include "core/games/morrowind/install/Activating.h"

#include "core/bytes/Lists.h"
#include "core/bytes/Text.h"
#include "core/games/morrowind/install/Installation.h"
#include "core/games/morrowind/install/MorrowindIni.h"
#include "core/games/morrowind/install/OpenMwConfig.h"
#include "core/games/morrowind/plugins/PluginFile.h"

#include <QStringDecoder>
#include <QStringEncoder>

namespace reliquary::morrowind {
namespace {

/// A text file to which lines are added, with every other byte left as it is.
class ConfigText {
public:
    explicit ConfigText(const Path& path) : m_file(path), m_text(asText(m_file.readAll()))
    {
        m_marked = QStringConverter::encodingForData(QByteArrayView(m_text));
        if (m_marked) {
            m_text = QString(QStringDecoder(*m_marked)(QByteArrayView(m_text))).toStdString();
        }
        const std::size_t end = m_text.find('\n');
        m_lineEnd = end != std::string::npos && end > 0 && m_text[end - 1] == '\r' ? "\r\n" : "\n";
    }

    bool isUnicode() const { return m_marked.has_value(); }

    /// Tells `visit` each line, trimmed, with where it begins and where the next does.
    void forEachLine(const std::function<void(std::string_view, std::size_t, std::size_t)>& visit) const
    {
        for (std::size_t begin = 0; begin < m_text.size();) {
            const std::size_t end = std::min(m_text.find('\n', begin), m_text.size() - 1) + 1;
            visit(trimmed(std::string_view(m_text).substr(begin, end - begin)), begin, end);
            begin = end;
        }
    }

    /// At the start of a line, or else at the end of the text.
    void insert(std::optional<std::size_t> place, const std::string& line)
    {
        const std::size_t at = place.value_or(m_text.size());
        m_text.insert(at, (at > 0 && m_text[at - 1] != '\n' ? m_lineEnd : "") + line + m_lineEnd);
    }

    FileWrite write() const
    {
        std::string bytes = m_text;
        if (m_marked) {
            QStringEncoder encoder(*m_marked, QStringConverter::Flag::WriteBom);
            bytes = QByteArray(encoder(QString::fromStdString(m_text))).toStdString();
        }
        return {m_file.known(), [bytes](Output& output) { output.write(asBytes(bytes)); }};
    }

private:
    File m_file;
    std::string m_text;
    std::optional<QStringConverter::Encoding> m_marked;
    std::string m_lineEnd;
};

std::pair<std::string_view, std::string_view> keyAndValueOf(std::string_view line)
{
    const std::size_t equals = line.find('=');
    return equals == std::string_view::npos
               ? std::pair<std::string_view, std::string_view>()
               : std::pair(trimmed(line.substr(0, equals)), trimmed(line.substr(equals + 1)));
}

bool isSameFile(const Path& first, const Path& second)
{
    std::error_code missing;
    return std::filesystem::equivalent(followLinks(first), followLinks(second), missing);
}

bool listsName(const std::vector<std::string>& names, std::string_view name)
{
    return std::ranges::any_of(names, [&](const std::string& each) { return equalFolded(each, name); });
}

class Activator {
public:
    Activator(Path config, const Path& plugin)
        : m_config(std::move(config)),
          m_found(findInstallation({Folder(m_config.parent_path()), m_config})),
          m_plugin(locate(plugin)),
          m_name(fileNameOf(m_plugin)),
          m_masters(mapped(PluginFile(File(m_plugin)).masters(m_found.encoding.value_or(CodePage::Win1252)),
                           &Master::name)),
          m_archive(Folder(m_plugin.parent_path()).find(toUtf8(m_plugin.stem()) + ".bsa"))
    {
    }

    Activation inOpenMw() &&
    {
        const OpenMwConfig config = readOpenMwConfig(m_config);
        ConfigText text(config.contentFile.value_or(m_config));
        const auto add = [&](const std::string& key, const std::string& value) {
            std::optional<std::size_t> place;
            bool isLastMerged = false;
            text.forEachLine([&](std::string_view line, std::size_t begin, std::size_t end) {
                if (const auto [found, name] = keyAndValueOf(line); found == key) {
                    // A merged patch stays last.
                    isLastMerged = equalFolded(name, mergedPatchName) && !listsName(m_masters, name);
                    place = isLastMerged ? begin : end;
                }
            });
            text.insert(place, m_plan.lines.emplace_back(key + '=' + value));
            if (isLastMerged) {
                m_plan.notes.push_back(fmt::format("merge again, so that {} takes it in", mergedPatchName));
            }
        };
        const bool isActive = listsName(config.content, m_name);
        const bool isInDataFolder = std::ranges::any_of(m_found.dataFolders, [&](const Path& folder) {
            return isSameFile(folder, m_plugin.parent_path());
        });
        if (const auto other = m_found.find(m_name); other && !isSameFile(*other, m_plugin)) {
            fail("the game would take {} for it, since that has the same name", toUtf8(*other));
        }
        if (!isInDataFolder) {
            add("data", quotedForOpenMw(m_plugin.parent_path()));
        }
        if (!isActive) {
            if (m_archive && !listsName(config.archives, fileNameOf(*m_archive))) {
                add("fallback-archive", fileNameOf(*m_archive));
            }
            add("content", m_name);
        }
        return std::move(*this).finish(text, config.content);
    }

    Activation inOriginalGame() &&
    {
        if (extensionOf(m_plugin) != ".esp" && extensionOf(m_plugin) != ".esm") {
            fail("the original game loads only .esp and .esm files, not {}", m_name);
        }
        const Folder data(m_found.dataFolders.front());
        const MorrowindIni ini = readMorrowindIni(m_config, data);
        ConfigText text(m_config);
        const bool isActive = listsName(ini.plugins, m_name);
        install(m_plugin, data, isActive ? std::nullopt : dateToLoadLast());
        if (!isActive) {
            addNumbered(text, "Game Files", "GameFile", ini.plugins.size(), m_name);
            if (m_archive && !listsName(ini.archives, fileNameOf(*m_archive))) {
                const Path archive = *m_archive;
                install(archive, data, std::nullopt);
                addNumbered(text, "Archives", "Archive ", ini.archives.size(), fileNameOf(archive));
            }
        }
        return std::move(*this).finish(text, ini.plugins);
    }

private:
    Path locate(const Path& plugin) const
    {
        const Path whole = absolutePath(plugin);
        std::optional<Path> file = Folder(whole.parent_path()).find(fileNameOf(whole));
        if (!file && !plugin.has_parent_path()) {
            file = m_found.find(fileNameOf(plugin));
        }
        if (!file || !isPluginName(*file) || toUtf8(*file).find_first_of("\r\n") != std::string::npos) {
            throw Failure({.file = toUtf8(plugin),
                           .cause = file ? "this is not the name of a plugin" : "there is no such plugin"});
        }
        return *file;
    }

    static std::string quotedForOpenMw(const Path& folder)
    {
        std::string quoted = "\"";
        for (const char letter : toUtf8(folder)) {
            quoted += letter == '"' || letter == '&' ? std::string{'&', letter} : std::string{letter};
        }
        return quoted + '"';
    }

    /// Empty if its own date already puts it after its masters.
    std::optional<std::filesystem::file_time_type> dateToLoadLast() const
    {
        std::optional<std::filesystem::file_time_type> latest;
        for (const Path& other : m_found.plugins) {
            if (isMasterName(other) == isMasterName(m_plugin) && listsName(m_masters, fileNameOf(other)) &&
                modifiedTimeOf(other) >= modifiedTimeOf(m_plugin)) {
                // Some file systems keep time in steps of two seconds.
                latest = std::max(latest, std::optional(modifiedTimeOf(other) + std::chrono::seconds(2)));
            }
        }
        return latest;
    }

    /// Copies the file into Data Files unless it is there, and dates it.
    void install(const Path& source, const Folder& data, std::optional<std::filesystem::file_time_type> date)
    {
        const std::optional<Path> present = data.find(fileNameOf(source));
        if (present && !isSameFile(*present, source) && fingerprintOf(*present) != fingerprintOf(source)) {
            fail("{} has the same name and other content; move it away first", toUtf8(*present));
        }
        if (present && !date) {
            return;
        }
        const Path target = present.value_or(data.path() / source.filename());
        m_plan.writes.push_back(
            {.target = {target, stampOf(target)},
             .produce = [file = File(source)](Output& output) { output.copy(file, 0, file.size()); },
             .modifiedTime = date.value_or(modifiedTimeOf(source))});
        m_plan.notes.push_back(
            present ? fmt::format("{} is dated after its masters, to load after them", m_name)
                    : fmt::format("{} is copied into {}", fileNameOf(source), toUtf8(data.path())));
    }

    std::string inCodePageOfIni(const std::string& text) const
    {
        std::vector<CodePage> pages{m_found.encoding.value_or(CodePage::Win1252)};
        pages.insert(pages.end(), allCodePages.begin(), allCodePages.end());
        for (const CodePage page : pages) {
            if (const auto bytes = guarded([&] { return encodeText(text, page); })) {
                return std::string(asText(*bytes));
            }
        }
        fail("the name in {} has letters that the original game cannot read", text);
    }

    void addNumbered(ConfigText& text, const std::string& section, const std::string& key, std::size_t number,
                     const std::string& name)
    {
        std::optional<std::size_t> place;
        bool isInSection = false;
        text.forEachLine([&](std::string_view line, std::size_t /*begin*/, std::size_t end) {
            const auto [found, value] = keyAndValueOf(line);
            if (line.starts_with('[')) {
                isInSection = equalFolded(trimmed(line.substr(1, line.find(']') - 1)), section);
                place = isInSection && !place ? end : place;
            } else if (isInSection && equalFolded(found.substr(0, key.size()), key)) {
                const auto other = parseInteger(trimmed(found.substr(key.size())));
                if (other == number || (other == number + 1 && !value.empty())) {
                    fail("its list has a gap at {0}{1}, and filling that would {2}; renumber the list first",
                         key, number, other == number ? "repeat the key" : "activate what follows too");
                }
                place = end;
            }
        });
        if (!place) {
            text.insert({}, m_plan.lines.emplace_back('[' + section + ']'));
        }
        const std::string& line = m_plan.lines.emplace_back(fmt::format("{}{}={}", key, number, name));
        text.insert(place, text.isUnicode() ? line : inCodePageOfIni(line));
    }

    Activation finish(const ConfigText& text, const std::vector<std::string>& active) &&
    {
        if (!m_plan.lines.empty()) {
            m_plan.writes.push_back(text.write());
        }
        std::erase_if(m_masters, [&](const std::string& master) { return listsName(active, master); });
        if (!m_masters.empty()) {
            m_plan.notes.push_back(
                fmt::format("the game will not load {} until its masters are active before it: {}", m_name,
                            join(m_masters, ", ")));
        }
        return std::move(m_plan);
    }

    Path m_config;
    Installation m_found;
    Path m_plugin;
    std::string m_name;
    std::vector<std::string> m_masters;
    /// The archive of the same name, which a packaged plugin has beside it.
    std::optional<Path> m_archive;
    Activation m_plan;
};

} // namespace

Activation planActivation(const Path& config, const Path& plugin)
{
    Path file = absolutePath(config);
    if (std::filesystem::is_directory(file)) {
        const Folder folder(file);
        file = folder.find("openmw.cfg").value_or(folder.find("Morrowind.ini").value_or(file));
    }
    return within(toUtf8(config), "", [&] {
        if (extensionOf(file) != ".cfg" && extensionOf(file) != ".ini") {
            fail("this is neither openmw.cfg nor Morrowind.ini, nor the folder of one");
        }
        Activator activator(file, plugin);
        return extensionOf(file) == ".cfg" ? std::move(activator).inOpenMw()
                                           : std::move(activator).inOriginalGame();
    });
}

} // namespace reliquary::morrowind
