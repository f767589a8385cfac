#include "core/operations/pictures/PictureWatch.h"

#include "core/exchange/pictures/PictureFiles.h"
#include "core/operations/transfer/PictureImport.h"
#include "core/storage/PlatformPaths.h"

namespace reliquary {
namespace {

/// Decoders make up the missing rows of a JPEG or a GIF, so a file must also have its format's last bytes.
void requireFinishedPicture(const Path& file)
{
    const Blob bytes = File(file).readAll();
    const std::string_view text = asText(bytes);
    const bool isCut = (text.starts_with("\xFF\xD8") &&
                        text.find("\xFF\xD9", text.rfind("\xFF\xDA")) == std::string::npos) ||
                       (text.starts_with("GIF8") && !text.ends_with(std::string_view("\0;", 2))) ||
                       (text.starts_with("\x89PNG") && text.rfind("IEND") == std::string::npos);
    if (isCut) {
        fail("the file ends before its picture does");
    }
    decodePictureFile(bytes, extensionOf(file));
}

} // namespace

PictureWatch::PictureWatch(Path folder) : m_folder(std::move(folder)), m_seen(survey())
{
    if (std::error_code ignored; !std::filesystem::is_directory(m_folder, ignored)) {
        throw Failure({.file = toUtf8(m_folder), .cause = "there is no such folder"});
    }
    for (auto& [file, seen] : m_seen) {
        seen.isDealtWith = true;
    }
}

std::map<Path, PictureWatch::Seen> PictureWatch::survey() const
{
    std::map<Path, Seen> found;
    std::error_code error;
    for (const Path& file : listFolder(m_folder, error)) {
        // Programs write their drafts under hidden names.
        const bool isDraft = fileNameOf(file).starts_with('.') || fileNameOf(file).starts_with('~');
        if (std::error_code gone; !isDraft && isPictureExtension(extensionOf(file)) &&
                                  std::filesystem::is_regular_file(file, gone)) {
            found[file].state = {dateOf(file).value_or(FileTime::min()),
                                 std::filesystem::file_size(file, gone)};
        }
    }
    return found;
}

std::vector<Path> PictureWatch::look()
{
    std::vector<Path> ready;
    // A file that is away for a moment is remembered, so that its return is no news.
    for (const auto& [file, now] : survey()) {
        Seen& seen = m_seen[file];
        if (seen.state != now.state) {
            seen = now;
        } else if (!seen.isDealtWith && (++seen.quietLooks >= patience ||
                                         guarded([&path = file] { requireFinishedPicture(path); }))) {
            seen.isDealtWith = true;
            ready.push_back(file);
        }
    }
    return ready;
}

Result<Outcome> importWatched(const Snapshot& snapshot, const PictureCollection& pictures,
                              const std::vector<Path>& files, const std::string& id, Job& job)
{
    return guarded([&] {
        ImportRequest request{.id = id};
        std::vector<std::string> refusals;
        for (const Path& file : files) {
            const Result<void> fit = guarded([&] {
                requireFinishedPicture(file);
                // It would be added once more at every save.
                if (id.empty() && pictures.info().range.count > 1 && !namesAnEntry(file)) {
                    fail("its name has no id, such as 0x07D0");
                }
            });
            fit ? request.sources.push_back(file)
                : refusals.push_back(fmt::format("{}: {}", fileNameOf(file), fit.error().cause));
        }
        PictureImport plan = request.sources.empty()
                                 ? PictureImport()
                                 : take(planPictureImport(snapshot, pictures, request, job));
        for (const ImportedPicture& each : plan.files) {
            if (each.verdict == ImportVerdict::Rejected) {
                refusals.push_back(fmt::format("{}: {}", fileNameOf(each.file), each.error.cause));
            }
        }
        plan.outcome.notes = std::move(refusals);
        return std::move(plan.outcome);
    });
}

} // namespace reliquary
