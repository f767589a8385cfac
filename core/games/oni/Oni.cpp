#include "core/games/oni/Oni.h"

#include "core/games/oni/Animations.h"
#include "core/games/oni/InstanceFile.h"
#include "core/workspace/WholeFile.h"

namespace reliquary::oni {
namespace {

constexpr std::string_view animationTag = "TRAM";

bool ownsFile(const Path& file)
{
    return extensionOf(file) == ".oni";
}

void openFile(const Path& path, bool wasNamed, Catalog& catalog, std::vector<AnimationFile>& animations)
{
    const auto file = std::make_shared<const WholeFile>(File(path));
    const InstanceFile tables = within(file->name(), "", [&] { return InstanceFile::decode(file->bytes()); });
    if (tables.instances.empty() || tables.instances[0].tag != animationTag) {
        if (wasNamed) {
            throw Failure({.file = file->name(), .cause = "this resource is not an animation (TRAM)"});
        }
        return;
    }
    const std::string name = unescapeFileName(toUtf8(path.stem()));
    animations.push_back(
        {name.starts_with(animationTag) ? name.substr(animationTag.size()) : name, catalog.add(file)});
}

void open(const Place& place, const OpenOptions& /*options*/, Catalog& catalog)
{
    std::vector<AnimationFile> animations;
    for (const Path& path : place.file ? std::vector{*place.file} : place.folder.entries()) {
        if (ownsFile(path)) {
            catalog.attempt("animations",
                            [&] { openFile(path, place.file.has_value(), catalog, animations); });
        }
    }
    if (!animations.empty()) {
        const CollectionInfo info{
            .name = "animations", .title = "Animations", .source = fileNameOf(catalog.path)};
        catalog.addCollection<Animations>(info, std::move(animations));
    }
}

} // namespace

Game game()
{
    return {"Oni", ownsFile, open, "*.oni"};
}

} // namespace reliquary::oni
