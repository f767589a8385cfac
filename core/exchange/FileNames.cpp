#include "core/exchange/FileNames.h"

#include "core/bytes/Text.h"
#include "core/storage/Path.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>

namespace reliquary {
namespace {

/// File systems take 255 bytes. The rest is for a twin's number and a temporary ending.
constexpr std::size_t longestName = 200;
constexpr std::size_t longestExtension = 16;
constexpr std::size_t deepestPath = 16;

std::size_t extensionAt(std::string_view path)
{
    const std::size_t dot = path.find_last_of("./");
    const bool hasOne =
        dot != std::string_view::npos && path[dot] == '.' && path.size() - dot <= longestExtension;
    return hasOne ? dot : path.size();
}

void escapeAt(std::string& name, std::size_t at)
{
    name.replace(at, 1, fmt::format("%{:02X}", static_cast<unsigned char>(name[at])));
}

std::string writablePart(std::string name)
{
    if (name.size() > longestName) {
        const std::string extension = name.substr(extensionAt(name));
        std::size_t cut = longestName - extension.size();
        // Not within a UTF-8 character.
        while (cut > 1 && (static_cast<unsigned char>(name[cut]) & 0xC0U) == 0x80) {
            --cut;
        }
        name = name.substr(0, cut) + extension;
    }
    if (namesADevice(name)) {
        escapeAt(name, 0);
    }
    // Windows drops these, which would make twins.
    if (name.ends_with('.') || name.ends_with(' ')) {
        escapeAt(name, name.size() - 1);
    }
    return name;
}

std::string writablePath(std::string_view path)
{
    std::vector<std::string> parts;
    for (const std::string_view part : split(path, '/')) {
        if (parts.size() < deepestPath) {
            parts.emplace_back(part);
        } else {
            parts.back().append("%2F").append(part);
        }
    }
    std::ranges::transform(parts, parts.begin(), writablePart);
    return join(parts, "/");
}

} // namespace

std::vector<std::string> writableNames(const std::vector<std::string>& paths)
{
    std::vector<std::string> names;
    // The names that are taken, each with the last number that a twin of it has tried.
    std::map<std::string, int> twins;
    for (const std::string& path : paths) {
        const std::string& name = names.emplace_back(writablePath(path));
        // A file cannot have the name of a folder.
        for (auto slash = name.find('/'); slash != std::string::npos; slash = name.find('/', slash + 1)) {
            twins.try_emplace(foldForSearch(name.substr(0, slash)), 1);
        }
    }
    for (std::string& name : names) {
        const std::string wanted = name;
        const auto [first, isFree] = twins.try_emplace(foldForSearch(wanted), 1);
        for (bool isTaken = !isFree; isTaken; isTaken = !twins.try_emplace(foldForSearch(name), 1).second) {
            name = std::string(wanted).insert(extensionAt(wanted), fmt::format(".{}", ++first->second));
        }
    }
    return names;
}

} // namespace reliquary
