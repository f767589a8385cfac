#include "core/games/ultima/OpenMedia.h"

#include "core/games/ultima/BodyAnimations.h"
#include "core/games/ultima/Sounds.h"

namespace reliquary::ultima {
namespace {

/// The numbers by which verdata.mul names anim.mul and sound.mul.
constexpr PatchTarget animationPatches{6};
constexpr PatchTarget soundPatches{8};

constexpr UopScheme soundScheme{"soundlegacymul", "dat", 8, 0x10000};
const ArchiveKind soundKind{"soundidx.mul", "sound.mul",          0x1000,
                            soundPatches,   "soundLegacyMUL.uop", &soundScheme};

void openSounds(ClientFiles& files)
{
    if (const auto sounds = files.openArchive("sounds", soundKind)) {
        const Source& source = sounds->source;
        files.catalog().addCollection<Repackable<Sounds>>(
            sounds->archive, source.slots("sounds", "Sounds", 0, std::max(soundKind.rowCount, source.count)),
            Remaps(files.readRemaps("sound.def")), sounds->archive.pair != nullptr);
    }
}

std::string textOf(const Folder& folder, std::string_view name)
{
    const std::optional<Path> path = folder.find(name);
    return path ? std::string(asText(File(*path).readAll())) : "";
}

bool hasAnimationPackages(const Folder& folder)
{
    return std::ranges::any_of(std::array{1, 2, 3, 4, 5, 6}, [&](int number) {
        return folder.find(fmt::format("AnimationFrame{}.uop", number)).has_value();
    });
}

void openAnimations(ClientFiles& files, HueTable hues)
{
    AnimationFiles containers;
    std::optional<Source> first;
    for (int file = 0; file < animationFileCount; ++file) {
        const std::string stem = animationFileStem(file);
        const ArchiveKind kind{stem + ".idx", stem + ".mul", 0,
                               file == 0 ? std::optional(animationPatches) : std::nullopt};
        if (const auto opened = files.openArchive("animations", kind)) {
            containers[file] = opened->source.id;
            first = first.value_or(opened->source);
        }
    }
    if (!first) {
        return;
    }
    CollectionInfo info = first->slots("animations", "Animations", 0, bodyCount);
    if (hasAnimationPackages(files.folder())) {
        info.notice += info.notice.empty() ? "" : " ";
        info.notice +=
            "The AnimationFrame packages are not read. Recent clients take the bodies marked [UOP] "
            "from them, and some that are not listed here.";
    }
    files.catalog().attempt("animations", [&] {
        BodyTable table(textOf(files.folder(), "mobtypes.txt"), textOf(files.folder(), "bodyconv.def"),
                        files.readRemaps("body.def"));
        files.catalog().addCollection<BodyAnimations>(info, Bodies(std::move(table), containers), hues);
    });
}

} // namespace

void openMedia(ClientFiles& files, HueTable hues)
{
    openAnimations(files, hues);
    openSounds(files);
}

} // namespace reliquary::ultima
