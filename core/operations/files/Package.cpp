#include "core/operations/files/Package.h"

#include "core/bytes/Lists.h"
#include "core/bytes/Text.h"
#include "core/exchange/packages/PackageSources.h"
#include "core/exchange/packages/Zip.h"
#include "core/games/Registry.h"
#include "core/operations/query/Check.h"

#include <set>

namespace reliquary {
namespace {

const Packaging& packagingOf(const Catalog& catalog)
{
    static const Packaging changedFiles;
    return catalog.packaging ? *catalog.packaging : changedFiles;
}

void requireFittingForm(const Catalog& catalog, const PackageRequest& request)
{
    const std::vector<PackageForm> forms = packageFormsOf(catalog);
    const auto form = std::ranges::find(forms, request.form, &PackageForm::name);
    if (form == forms.end()) {
        std::vector<std::string> names = mapped(forms, &PackageForm::name);
        std::erase(names, "");
        names.insert(names.begin(), {"folder", "zip"});
        failAs(ErrorKind::Usage, "{} is packaged as {}, not as \"{}\"", catalog.game, join(names, ", "),
               request.form);
    }
    if (request.original && !form->takesOriginal) {
        failAs(ErrorKind::Usage, "a package of {} is not measured from an original", catalog.game);
    }
}

/// The folder of the original's files. They join the package's `gameFiles`.
Path openOriginal(const Catalog& catalog, const Path& path, Package& package, Job& job)
{
    const Workspace original = take(openWorkspace(path, {}, job));
    if (original.catalog().game != catalog.game) {
        fail("the original {} holds files of {}, not of {}", toUtf8(path), original.catalog().game,
             catalog.game);
    }
    const std::vector<Path> files = mapped(original.files(), &KnownFile::path);
    package.gameFiles.insert(package.gameFiles.end(), files.begin(), files.end());
    return files.at(0).parent_path();
}

void checkBeforePackaging(const Workspace& workspace, Package& package, Job& job)
{
    const CheckReport report = take(
        checkCollections(*workspace.snapshot(), workspace.collections(), workspace.catalog().problems, job));
    std::ranges::copy_if(report.problems, std::back_inserter(package.damage),
                         [](const Problem& problem) { return problem.severity == Severity::Error; });
    if (const std::size_t rest = report.problems.size() - package.damage.size(); rest > 0) {
        package.notes.push_back(
            fmt::format("a check of the game lists {} that need not hold the package back",
                        counted(rest, "milder problem", "milder problems")));
    }
}

/// By what they are rather than by name, which links and letter case would get round.
std::set<std::pair<std::uint64_t, std::uint64_t>> identitiesOfSources(const Package& package)
{
    std::set<Path> files(package.gameFiles.begin(), package.gameFiles.end());
    for (const OutgoingFile& file : package.files) {
        files.insert(file.sources.begin(), file.sources.end());
    }
    std::set<std::pair<std::uint64_t, std::uint64_t>> identities;
    for (const Path& file : files) {
        if (const std::optional<FileStamp> stamp = stampOf(file)) {
            identities.emplace(stamp->device, stamp->identity);
        }
    }
    return identities;
}

} // namespace

PackageTarget PackageTarget::at(const Path& path, std::optional<bool> isZip)
{
    static const std::set<std::string> foreign{".7z", ".rar", ".tar", ".gz", ".bsa", ".dfmod"};
    const std::string ending = extensionOf(path);
    if (foreign.contains(ending)) {
        failAs(ErrorKind::Usage, "a package is a folder or a .zip, and cannot be a {} file", ending);
    }
    const PackageTarget target{path, isZip.value_or(ending == ".zip")};
    if (target.isZip ? !path.has_filename() : ending == ".zip") {
        failAs(ErrorKind::Usage, "\"{}\" is not the name of a {}", toUtf8(path),
               target.isZip ? "zip" : "folder");
    }
    return target;
}

std::string PackageTarget::name() const
{
    const Path whole = absolutePath(path);
    return isZip ? toUtf8(whole.stem()) : fileNameOf(whole.has_filename() ? whole : whole.parent_path());
}

std::vector<PackageForm> packageFormsOf(const Catalog& catalog)
{
    return packagingOf(catalog).forms();
}

Result<Package> gatherPackage(const Workspace& workspace, const PackageRequest& request, Job& job)
{
    return guarded([&] {
        const Catalog& catalog = workspace.catalog();
        requireFittingForm(catalog, request);
        Package package;
        package.gameFiles = mapped(workspace.files(), &KnownFile::path);
        std::optional<Path> originals;
        if (request.original) {
            originals = openOriginal(catalog, *request.original, package, job);
        }
        PackageSources sources(workspace, originals);
        static_cast<PackageContent&>(package) = packagingOf(catalog).gather(sources, request, job);
        std::ranges::sort(package.files, {}, &OutgoingFile::path);
        std::ranges::sort(package.missing, {}, &PackageContent::Missing::path);
        if (packagingOf(catalog).isCheckedFirst()) {
            checkBeforePackaging(workspace, package, job);
        }
        return package;
    });
}

Result<PackageReport> previewPackage(const Package& package, const PackageTarget& target)
{
    return guarded([&] {
        PackageReport report{.written = {target.path}};
        if (!target.isZip) {
            std::set<Path> folders;
            for (const Path& file : package.gameFiles) {
                folders.insert(file.parent_path());
            }
            for (const Path& folder : folders) {
                if (std::error_code missing;
                    std::filesystem::equivalent(followLinks(folder), followLinks(target.path), missing)) {
                    throw Failure({.file = toUtf8(target.path),
                                   .cause = "holds the game's own files; package into another folder"});
                }
            }
            report.written = mapped(package.files, [&](const OutgoingFile& file) {
                requireInnerPath(file.path);
                return (target.path / pathFromUtf8(file.path)).make_preferred();
            });
        }
        const auto sources = identitiesOfSources(package);
        for (const Path& file : report.written) {
            if (const std::optional<FileStamp> stamp = stampOf(file)) {
                if (sources.contains({stamp->device, stamp->identity})) {
                    throw Failure({.file = toUtf8(file),
                                   .cause = "is one of the game's own files; package to another place"});
                }
                report.replaced.push_back(file);
            }
        }
        return report;
    });
}

Result<PackageReport> writePackage(const Package& package, const PackageTarget& target, Job& job)
{
    return guarded([&] {
        PackageReport report = take(previewPackage(package, target));
        (target.isZip ? writeZip : writeFolder)(target.path, package.files, job);
        return report;
    });
}

} // namespace reliquary
