#include "core/exchange/packages/OutgoingFile.h"

#include "core/bytes/Text.h"
#include "core/storage/Output.h"

#include <random>
#include <ranges>

namespace reliquary {
namespace {

namespace fs = std::filesystem;

void stageFiles(const Path& staging, const Path& folder, const OutgoingFiles& files, Job& job)
{
    for (const OutgoingFile& file : files) {
        job.addWork(file.pieces.size());
    }
    for (const OutgoingFile& file : files) {
        const Path path = staging / pathFromUtf8(file.path);
        Result<void> written = guarded([&] {
            fs::create_directories(path.parent_path());
            Output output(path);
            for (const OutgoingFile::Piece& piece : file.pieces) {
                output.write(piece.read());
                job.advance();
            }
            output.flush();
            output.file().requireWritten();
        });
        if (!written && written.error().file == toUtf8(path)) {
            written.error().file = toUtf8(folder / pathFromUtf8(file.path));
        }
        take(written);
    }
}

/// With MinGW, remove_all gives up on a long path.
void removeTreeQuietly(const Path& path)
{
    if (std::error_code ignored; !isLink(path) && fs::is_directory(path, ignored)) {
        std::ranges::for_each(listFolder(path, ignored), removeTreeQuietly);
    }
    removeQuietly(path);
}

/// Renames files into a folder that is there already, and can take that back.
class FolderMerge {
public:
    explicit FolderMerge(Path aside) : m_aside(std::move(aside)) {}

    void put(const Path& staged, const Path& target)
    {
        makeFolder(target.parent_path());
        if (fs::exists(fs::symlink_status(target))) {
            if (!fs::is_regular_file(target)) {
                throw Failure(
                    {.file = toUtf8(target), .cause = "is not a regular file, so it was not replaced"});
            }
            requireWritable(target);
            fs::create_directories(m_aside);
            move(target, m_aside / std::to_string(m_moves.size()));
        }
        move(staged, target);
    }

    void takeBack() const
    {
        for (const auto& [from, to] : std::views::reverse(m_moves)) {
            fs::rename(to, from);
        }
        std::ranges::for_each(std::views::reverse(m_madeFolders), removeQuietly);
    }

private:
    void makeFolder(const Path& folder)
    {
        if (!fs::is_directory(folder)) {
            makeFolder(folder.parent_path());
            fs::create_directory(folder);
            m_madeFolders.push_back(folder);
        }
    }

    void move(const Path& from, const Path& to)
    {
        fs::rename(from, to);
        m_moves.emplace_back(from, to);
    }

    Path m_aside;
    std::vector<std::pair<Path, Path>> m_moves;
    std::vector<Path> m_madeFolders;
};

} // namespace

OutgoingFile OutgoingFile::holding(std::string path, const Blob& bytes)
{
    return {std::move(path), {{bytes.size(), [bytes] { return bytes; }}}};
}

OutgoingFile OutgoingFile::holdingText(std::string path, std::string_view text, std::string remark)
{
    OutgoingFile file = holding(std::move(path), copyOf(asBytes(text)));
    file.remark = std::move(remark);
    return file;
}

OutgoingFile OutgoingFile::copying(std::string path, const Path& source)
{
    constexpr std::uint64_t pieceSize = std::uint64_t{4} << 20U;
    const FileStamp stamp = File(source).stamp();
    OutgoingFile file{.path = std::move(path), .sources = {source}};
    for (std::uint64_t offset = 0; offset < stamp.size; offset += pieceSize) {
        const std::uint64_t size = std::min(pieceSize, stamp.size - offset);
        const auto read = [source, stamp, offset, size] {
            const File present(source);
            if (present.size() != stamp.size || present.stamp().modified != stamp.modified) {
                throw Failure({.file = toUtf8(source), .cause = "has changed since the files were gathered"});
            }
            return present.read(offset, size);
        };
        file.pieces.push_back({size, read});
    }
    return file;
}

std::uint64_t OutgoingFile::size() const
{
    return std::transform_reduce(pieces.begin(), pieces.end(), std::uint64_t{0}, std::plus(),
                                 [](const Piece& piece) { return piece.size; });
}

void requireInnerPath(std::string_view path)
{
    const auto isControl = [](unsigned char letter) { return letter < ' '; };
    // Windows drops the dots and spaces at the end of a name, so ".. " leads up as well.
    const auto isNoName = [](std::string_view part) { return part.find_first_not_of(". ") == part.npos; };
    if (path.find_first_of("\\:") != path.npos || std::ranges::any_of(path, isControl) || path.empty() ||
        std::ranges::any_of(split(path, '/'), isNoName)) {
        std::string shown(path.substr(0, 200));
        std::ranges::replace_if(shown, isControl, '?');
        fail("the path \"{}\" does not stay within its folder on every system", shown);
    }
    std::ranges::for_each(split(path, '/'), requireNameForWindows);
}

void writeFolder(const Path& folder, const OutgoingFiles& files, Job& job)
{
    std::ranges::for_each(files, requireInnerPath, &OutgoingFile::path);
    requireNameable(folder);
    const Path whole = followLinks(folder);
    const Path root = whole.has_filename() ? whole : whole.parent_path();
    const bool isThere = fs::exists(root);
    if (isThere && !fs::is_directory(root)) {
        throw Failure({.file = toUtf8(folder), .cause = "is a file, not a folder"});
    }
    // On the target's own file system, so that renames finish the work.
    const Path scratch =
        (isThere ? root : root.parent_path()) / fmt::format(".reliquary-{:08x}.part", std::random_device()());
    const Path staging = scratch / "new";
    if (std::error_code error; !fs::create_directories(staging, error)) {
        throw Failure({.file = toUtf8(folder),
                       .cause = "cannot be written: " + error.message(),
                       .kind = ErrorKind::InputOutput});
    }
    FolderMerge merge(scratch / "replaced");
    const Result<void> written = guarded([&] {
        stageFiles(staging, folder, files, job);
        if (!isThere) {
            fs::rename(staging, root);
            return;
        }
        for (const OutgoingFile& file : files) {
            merge.put(staging / pathFromUtf8(file.path), root / pathFromUtf8(file.path));
        }
    });
    if (!written) {
        // If this throws, the replaced files are kept where its message says.
        merge.takeBack();
    }
    removeTreeQuietly(scratch);
    take(written);
}

} // namespace reliquary
