#include "tests/core/support/Packaged.h"

#include "core/bytes/Lists.h"

namespace reliquary::test {

Package packageOf(const Workspace& workspace, const PackageRequest& request)
{
    Job job;
    return take(gatherPackage(workspace, request, job));
}

PackageReport packageInto(const Path& target, const Workspace& workspace, const PackageRequest& request)
{
    Job job;
    PackageRequest aimed = request;
    aimed.target = target;
    return take(writePackage(packageOf(workspace, aimed), PackageTarget::at(target), job));
}

Texts pathsIn(const Package& package)
{
    return mapped(package.files, &OutgoingFile::path);
}

Texts filesBelow(const Path& folder)
{
    Texts files;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
        if (!entry.is_directory()) {
            files.push_back(toUtf8(entry.path().lexically_relative(folder)));
        }
    }
    std::ranges::sort(files);
    return files;
}

std::string textIn(const Path& file)
{
    return std::string(asText(bytesOf(file)));
}

} // namespace reliquary::test
