#include "core/storage/Folder.h"

#include "core/bytes/Lists.h"
#include "core/bytes/Text.h"
#include "core/storage/PlatformPaths.h"

#include <algorithm>

namespace reliquary {

Folder::Folder(Path path) : m_path(std::move(path))
{
    std::error_code unlisted;
    m_listing = listFolder(m_path, unlisted);
    std::ranges::sort(m_listing, {}, [](const Path& each) -> const auto& { return each.native(); });
    for (const Path& entry : m_listing) {
        m_entries.try_emplace(foldCase(fileNameOf(entry)), entry);
    }
}

std::optional<Path> Folder::find(std::string_view name) const
{
    const auto found = m_entries.find(foldCase(name));
    return found == m_entries.end() ? std::nullopt : std::optional(found->second);
}

std::vector<Path> Folder::entries() const
{
    return mapped(m_entries, [](const auto& each) { return each.second; });
}

std::vector<Path> Folder::twinsOf(std::string_view name) const
{
    std::vector<Path> twins;
    if (m_listing.size() > m_entries.size()) {
        std::ranges::copy_if(m_listing, std::back_inserter(twins),
                             [&](const Path& each) { return equalFolded(fileNameOf(each), name); });
    }
    // Where the disk is blind to case, a lone entry in another spelling is the file itself.
    std::erase_if(twins, [name, isAlone = twins.size() == 1](const Path& each) {
        return isAlone || fileNameOf(each) == name;
    });
    return twins;
}

void Folder::prefer(const Path& file)
{
    // Where the disk is blind to case, the listing has the real spelling.
    Path& listed = m_entries[foldCase(fileNameOf(file))];
    std::error_code missing;
    listed = std::filesystem::equivalent(listed, file, missing) ? listed : file;
}

} // namespace reliquary
