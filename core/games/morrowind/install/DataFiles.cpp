#include "core/games/morrowind/install/DataFiles.h"

#include "core/bytes/Result.h"
#include "core/bytes/Text.h"

#include <set>

namespace reliquary::morrowind {
namespace {

/// `seen` ends the circles that symbolic links can make.
void visitFilesBelow(const Path& folder, const std::string& prefix, std::string_view ending,
                     std::set<Path>& seen, const std::function<void(const std::string&)>& visit)
{
    std::error_code unreadable;
    if (!seen.insert(guarded([&] { return followLinks(folder); }).value_or(folder)).second) {
        return;
    }
    for (const Path& entry : Folder(folder).entries()) {
        if (extensionOf(entry) == ending) {
            visit(prefix + fileNameOf(entry));
        } else if (std::filesystem::is_directory(entry, unreadable)) {
            visitFilesBelow(entry, prefix + fileNameOf(entry) + '/', ending, seen, visit);
        }
    }
}

bool liesIn(std::string_view path, std::string_view folder)
{
    return equalFolded(path.substr(0, folder.size()), folder) && path.find_first_of("/\\") == folder.size();
}

} // namespace

DataFiles::DataFiles(std::vector<Path> folders, std::vector<std::shared_ptr<const BsaFile>> archives)
    : m_folders(std::move(folders)), m_archives(std::move(archives))
{
    std::ranges::reverse(m_folders);
    std::ranges::reverse(m_archives);
}

std::optional<Path> DataFiles::findLoose(std::string_view path) const
{
    const std::string normalized = normalizedPath(path);
    const std::scoped_lock lock(m_mutex);
    for (const Path& folder : m_folders) {
        // Only listed names are followed, so ".." in a record leads nowhere.
        std::optional<Path> found = folder;
        for (const std::string_view part : split(normalized, '/')) {
            found = found ? m_listings.try_emplace(*found, *found).first->second.find(part) : std::nullopt;
        }
        if (found) {
            return found;
        }
    }
    return std::nullopt;
}

bool DataFiles::contains(std::string_view path) const
{
    return findLoose(path) || std::ranges::any_of(m_archives, [&](const auto& archive) {
               return archive->find(path).has_value();
           });
}

Blob DataFiles::read(std::string_view path, std::uint64_t most) const
{
    const auto requireSmall = [&](std::uint64_t size) {
        if (size > most) {
            failAs(ErrorKind::Damaged, "{} has {} bytes, and the limit is {}", path, size, most);
        }
    };
    if (const auto loose = findLoose(path)) {
        const File file(*loose);
        requireSmall(file.size());
        return file.readAll();
    }
    for (const auto& archive : m_archives) {
        if (const auto key = archive->find(path)) {
            requireSmall(archive->members()[*key].size);
            const Entry entry = archive->read(*key).value_or(Entry{});
            if (!entry.damage.empty()) {
                throw Failure({archive->name(), std::string(path), entry.damage, ErrorKind::Damaged});
            }
            return entry.bytes;
        }
    }
    fail("{} is in no data folder or archive", path);
}

std::string DataFiles::editionOf(std::string_view path) const
{
    const std::optional<Path> loose = findLoose(path);
    const FileStamp stamp = (loose ? stampOf(*loose) : std::nullopt).value_or(FileStamp());
    return fmt::format("{} {} {} {}", stamp.identity, stamp.size, stamp.modified, normalizedPath(path));
}

std::optional<std::string> DataFiles::resolveIcon(std::string_view icon) const
{
    return resolvePicture(icon, {"icons"});
}

std::optional<std::string> DataFiles::resolveTexture(std::string_view texture) const
{
    return resolvePicture(texture, {"textures", "bookart"});
}

std::optional<std::string> DataFiles::resolvePicture(std::string_view name,
                                                     std::initializer_list<std::string> folders) const
{
    const std::string written = "/" + normalizedPath(name);
    if (written.size() == 1) {
        return std::nullopt;
    }
    const std::string& usual = *folders.begin();
    std::size_t top = std::string::npos;
    for (const std::string& folder : folders) {
        top = top != std::string::npos ? top : written.find('/' + folder + '/');
    }
    const std::string full = top == std::string::npos ? usual + written : written.substr(top + 1);
    for (const std::string& path : {full, usual + full.substr(full.rfind('/'))}) {
        // The game's own records say .tga while its archives hold .dds.
        for (const std::string& candidate : {path.substr(0, path.rfind('.')) + ".dds", path}) {
            if (contains(candidate)) {
                return candidate;
            }
        }
    }
    return std::nullopt;
}

bool DataFiles::hasFolder(std::string_view folder) const
{
    return findLoose(folder) || std::ranges::any_of(m_archives, [&](const auto& archive) {
               return std::ranges::any_of(archive->members(),
                                          [&](const auto& member) { return liesIn(member.path, folder); });
           });
}

std::vector<DataFiles::Listed> DataFiles::list(std::string_view folder, std::string_view ending) const
{
    std::vector<Listed> all;
    for (const Path& data : m_folders) {
        if (const std::optional<Path> top = Folder(data).find(folder)) {
            std::set<Path> seen;
            visitFilesBelow(*top, "", ending, seen, [&](const std::string& path) {
                all.push_back({path, normalizedPath(path), fileNameOf(data)});
            });
        }
    }
    for (const auto& archive : m_archives) {
        for (const BsaFile::Member& member : archive->members()) {
            if (liesIn(member.path, folder) && foldCase(member.path).ends_with(ending)) {
                std::string path = member.path.substr(folder.size() + 1);
                std::ranges::replace(path, '\\', '/');
                all.push_back({path, normalizedPath(path), archive->name()});
            }
        }
    }
    std::ranges::stable_sort(all, {}, &Listed::normalized);
    all.erase(std::ranges::unique(all, {}, &Listed::normalized).begin(), all.end());
    return all;
}

} // namespace reliquary::morrowind
