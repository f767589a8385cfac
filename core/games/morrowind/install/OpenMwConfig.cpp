#include "core/games/morrowind/install/OpenMwConfig.h"

#include "core/bytes/Result.h"
#include "core/bytes/Text.h"
#include "core/storage/File.h"

#include <QStandardPaths>

#include <algorithm>
#include <map>
#include <ranges>
#include <set>

namespace reliquary::morrowind {
namespace {

/// Keys repeat and their order matters, so this is no INI file.
using Settings = std::map<std::string, std::vector<std::string>>;

/// No line can have this key.
constexpr const char* contentFileKey = "=file";

struct UserFolders {
    Path config;
    Path data;
};

/// The Flatpak has its own, and the place of its config file gives them away.
UserFolders userFoldersFor(const Path& configFile)
{
    const Path home = configFile.parent_path().parent_path().parent_path();
    if (home.filename() == "org.openmw.OpenMW") {
        return {home / "config" / "openmw", home / "data" / "openmw"};
    }
    const auto under = [](QStandardPaths::StandardLocation location, const char* name) {
        return Path(QStandardPaths::writableLocation(location).toStdU16String()) / name;
    };
    if (isWindows()) {
        const Path both = under(QStandardPaths::DocumentsLocation, "My Games/OpenMW");
        return {both, both};
    }
    return {under(QStandardPaths::GenericConfigLocation, "openmw"),
            under(QStandardPaths::GenericDataLocation, "openmw")};
}

std::string unquoted(std::string_view value)
{
    if (!value.starts_with('"')) {
        return std::string(value);
    }
    std::string text;
    for (std::size_t at = 1; at < value.size() && value[at] != '"'; ++at) {
        at += value[at] == '&' && at + 1 < value.size() ? 1 : 0;
        text += value[at];
    }
    return text;
}

Path resolvePath(std::string_view value, const Path& configFolder, const UserFolders& user)
{
    const std::string path = unquoted(value);
    if (path.empty()) {
        return {};
    }
    const std::map<std::string_view, Path> tokens{{"?local?", configFolder},
                                                  {"?global?", "/usr/share/games/openmw"},
                                                  {"?userconfig?", user.config},
                                                  {"?userdata?", user.data}};
    for (const auto& [token, folder] : tokens) {
        if (path.starts_with(token)) {
            return (folder / pathFromUtf8(path.substr(token.size())).relative_path()).lexically_normal();
        }
    }
    return (configFolder / pathFromUtf8(path)).lexically_normal();
}

Settings readSettings(const Path& file, const UserFolders& user)
{
    const Blob bytes = File(file).readAll();
    std::string_view text = asText(bytes);
    text.remove_prefix(text.starts_with("\xEF\xBB\xBF") ? 3 : 0);
    Settings settings;
    for (const std::string_view line : split(text, '\n')) {
        const std::size_t equals = line.find('=');
        if (equals != std::string_view::npos && !trimmed(line).starts_with('#')) {
            const std::string key(trimmed(line.substr(0, equals)));
            const std::string_view value = trimmed(line.substr(equals + 1));
            const bool isPath = key == "data" || key == "data-local" || key == "config";
            settings[key].push_back(isPath ? toUtf8(resolvePath(value, file.parent_path(), user))
                                           : std::string(value));
        }
    }
    return settings;
}

/// The files that count, by rising priority.
std::vector<Settings> readChain(const Path& first)
{
    const UserFolders user = userFoldersFor(first);
    std::vector<Settings> chain;
    // OpenMW reaches the user's file through the one that it ships with, which sets this.
    if (std::error_code missing; std::filesystem::equivalent(first.parent_path(), user.config, missing)) {
        chain.emplace_back()["data-local"].push_back(toUtf8(user.data / "data"));
    }
    std::set<Path> seen;
    for (std::vector<Path> pending{first}; !pending.empty();) {
        const Path file = pending.back();
        pending.pop_back();
        if (!stampOf(file) || !seen.insert(followLinks(file)).second) {
            continue;
        }
        Settings settings = readSettings(file, user);
        if (std::ranges::count(settings["replace"], "config") > 0 && !chain.empty()) {
            chain.resize(1);
        }
        for (const std::string& folder : std::views::reverse(settings["config"])) {
            if (!folder.empty()) {
                pending.push_back(pathFromUtf8(folder) / "openmw.cfg");
            }
        }
        if (!settings["content"].empty() || std::ranges::count(settings["replace"], "content") > 0) {
            settings[contentFileKey] = {toUtf8(file)};
        }
        chain.push_back(std::move(settings));
    }
    return chain;
}

Settings mergeChain(std::vector<Settings> chain)
{
    Settings merged;
    for (Settings& settings : chain) {
        for (const std::string& replaced : settings["replace"]) {
            merged.erase(replaced);
        }
        for (const auto& [key, values] : settings) {
            merged[key].insert(merged[key].end(), values.begin(), values.end());
        }
    }
    return merged;
}

} // namespace

OpenMwConfig readOpenMwConfig(const Path& file)
{
    Settings settings = mergeChain(readChain(file));
    OpenMwConfig config{.content = settings["content"], .archives = settings["fallback-archive"]};
    for (const std::string& folder : settings["data"]) {
        if (!folder.empty()) {
            config.dataFolders.push_back(pathFromUtf8(folder));
        }
    }
    if (!settings["data-local"].empty() && !settings["data-local"].back().empty()) {
        config.localFolder = pathFromUtf8(settings["data-local"].back());
    }
    if (!settings[contentFileKey].empty()) {
        config.contentFile = pathFromUtf8(settings[contentFileKey].back());
    }
    if (!settings["encoding"].empty()) {
        config.encoding = codePageNamed(settings["encoding"].back());
        if (!config.encoding) {
            throw Failure({fileNameOf(file), "encoding=" + settings["encoding"].back(),
                           "this is not win1250, win1251 or win1252"});
        }
    }
    return config;
}

} // namespace reliquary::morrowind
