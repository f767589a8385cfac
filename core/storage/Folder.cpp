#include "core/storage/Folder.h"

#include "core/bytes/Text.h"

namespace reliquary {

Folder::Folder(Path path) : m_path(std::move(path))
{
    std::error_code error;
    for (std::filesystem::directory_iterator entry(m_path, error), end; !error && entry != end;
         entry.increment(error)) {
        const auto [known, added] = m_entries.try_emplace(foldCase(fileNameOf(entry->path())), entry->path());
        if (!added && entry->path() < known->second) {
            known->second = entry->path();
        }
    }
}

std::optional<Path> Folder::find(std::string_view name) const
{
    const auto found = m_entries.find(foldCase(name));
    return found == m_entries.end() ? std::nullopt : std::optional(found->second);
}

std::vector<Path> Folder::entries() const
{
    std::vector<Path> paths;
    paths.reserve(m_entries.size());
    for (const auto& [name, path] : m_entries) {
        paths.push_back(path);
    }
    return paths;
}

void Folder::prefer(const Path& file)
{
    // Where the disk is blind to case, the listing has the real spelling.
    Path& listed = m_entries[foldCase(fileNameOf(file))];
    std::error_code missing;
    listed = std::filesystem::equivalent(listed, file, missing) ? listed : file;
}

} // namespace reliquary
