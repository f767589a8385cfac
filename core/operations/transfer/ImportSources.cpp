#include "core/operations/transfer/ImportSources.h"

#include "core/bytes/Lists.h"
#include "core/bytes/Text.h"
#include "core/storage/PlatformPaths.h"

namespace reliquary {
namespace {

/// Unlike a Folder, this keeps names that differ in case alone, and fails if it cannot be listed.
std::vector<Path> sortedListing(const Path& folder)
{
    std::map<std::pair<std::string, std::string>, Path> byName;
    std::error_code error;
    for (const Path& entry : listFolder(folder, error)) {
        const std::string name = fileNameOf(entry);
        byName[{foldCase(name), name}] = entry;
    }
    if (error) {
        throw Failure({.file = toUtf8(folder), .cause = "cannot be listed: " + error.message()});
    }
    return mapped(byName, [](const auto& each) { return each.second; });
}

std::string reasonToSkip(const Path& path, bool isFolder, const FolderRules& rules)
{
    if (fileNameOf(path).starts_with('.')) {
        return "it is hidden";
    }
    if (isFolder && !rules.takesSubfolders) {
        return "it is a subfolder; import it by itself";
    }
    // It could lead in a circle.
    if (isFolder && isLink(path)) {
        return "it is a link to a folder; import it by itself";
    }
    if (!isFolder && !rules.isWanted(extensionOf(path))) {
        return "it is not a kind of file that this import takes";
    }
    return rules.objection ? rules.objection(path) : "";
}

void addFolder(ImportSources& sources, const Path& folder, const FolderRules& rules)
{
    for (const Path& path : sortedListing(folder)) {
        std::error_code ignored;
        const bool isFolder = std::filesystem::is_directory(path, ignored);
        if (std::string reason = reasonToSkip(path, isFolder, rules); !reason.empty()) {
            sources.skipped.push_back({path, std::move(reason)});
        } else if (isFolder) {
            addFolder(sources, path, rules);
        } else {
            sources.files.push_back(path);
        }
    }
}

} // namespace

std::string SkippedFile::note() const
{
    return fmt::format("{} is skipped: {}", toUtf8(path), reason);
}

ImportSources listSources(const ImportRequest& request, const FolderRules& rules)
{
    ImportSources sources;
    for (const Path& source : request.sources) {
        if (!std::filesystem::is_directory(source)) {
            sources.files.push_back(source);
            continue;
        }
        const std::size_t takenBefore = sources.files.size();
        const std::size_t skippedBefore = sources.skipped.size();
        addFolder(sources, source, rules);
        if (sources.files.size() == takenBefore) {
            const std::string example =
                sources.skipped.size() > skippedBefore ? "; " + sources.skipped.back().note() : "";
            throw Failure(
                {.file = toUtf8(source), .cause = "holds no files that this collection imports" + example});
        }
    }
    if (!request.id.empty() && sources.files.size() != 1) {
        fail("an id can be given for one file, not for {}", sources.files.size());
    }
    return sources;
}

std::vector<Path> filesOf(const ImportRequest& request, const ExtensionTest& isWanted, Batch& batch)
{
    ImportSources sources = listSources(request, {.isWanted = isWanted});
    if (!sources.skipped.empty()) {
        batch.remark(join(mapped(sources.skipped, &SkippedFile::note), ". "));
    }
    return std::move(sources.files);
}

} // namespace reliquary
