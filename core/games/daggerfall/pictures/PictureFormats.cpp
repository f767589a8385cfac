#include "core/games/daggerfall/pictures/PictureFormats.h"

#include "core/bytes/Text.h"
#include "core/games/daggerfall/UnityNames.h"
#include "core/games/daggerfall/pictures/ImageFile.h"
#include "core/games/daggerfall/pictures/SkyFile.h"
#include "core/games/daggerfall/pictures/TextureFile.h"

namespace reliquary::daggerfall {
namespace {

/// TEXTURE.000 and .001 hold no pixels: between them, their records stand for the palette's colors.
constexpr int plainColorFiles = 2;
constexpr int plainColorsInFile = 128;
constexpr Size plainColorSize{32, 32};

/// Every install has these two, whose directory points to a record that is not there.
bool isRetailStub(int number, std::size_t fileSize)
{
    constexpr std::size_t sizeOfOneRow = 46;
    return (number == 215 || number == 217) && fileSize == sizeOfOneRow;
}

std::vector<Reel> listTextures(const File& file)
{
    const Blob bytes = file.readAll();
    const TextureFile texture(bytes);
    const int number = textureNumberOf(file.path()).value_or(0);
    const std::string label = fmt::format("{:03} {}", number, texture.title());
    std::vector<Reel> reels;
    if (isRetailStub(number, bytes.size())) {
        return reels;
    }
    for (int record = 0; record < texture.recordCount(); ++record) {
        Reel& reel = reels.emplace_back(Reel{fmt::format("{:03}_{}", number, record), label, record});
        // A record whose header is damaged stays a still, which says what is wrong when it is decoded.
        if (const auto header = guarded([&] { return texture.header(record); });
            header && number >= plainColorFiles) {
            reel.frameCount = header->size.area() > 0 ? header->frameCount : 0;
            reel.frameTime = header->frameTime;
        }
    }
    return reels;
}

std::vector<Reel> listImages(const File& file)
{
    const std::vector<StoredRecord> records = recordsOfImageFile(file.name(), file.readAll());
    const bool isLone = extensionOf(file.path()) == ".img";
    std::vector<Reel> reels;
    reels.reserve(records.size());
    for (int record = 0; record < std::ssize(records); ++record) {
        reels.push_back({isLone ? file.name() : fmt::format("{}_{}", file.name(), record), file.name(),
                         record, static_cast<int>(records[record].size())});
    }
    return reels;
}

/// Greys if it is missing.
Palette paletteFor(const File& file, const Palettes& palettes)
{
    const auto found = palettes.find(foldCase(paletteFileFor(file.name())));
    return found != palettes.end() ? found->second : greyPalette();
}

} // namespace

Palettes readPalettes(const std::vector<Path>& files)
{
    Palettes palettes;
    for (const Path& file : files) {
        if (const auto palette = guarded([&] { return decodePalette(File(file).readAll()); })) {
            palettes[foldCase(fileNameOf(file))] = *palette;
        }
    }
    return palettes;
}

std::optional<int> textureNumberOf(const Path& file)
{
    const std::string extension = extensionOf(file);
    const bool isNumbered =
        extension.size() == 4 && extension.find_first_not_of("0123456789", 1) == std::string::npos;
    return isNumbered && equalFolded(toUtf8(file.stem()), "texture")
               ? std::optional(std::stoi(extension.substr(1)))
               : std::nullopt;
}

PictureFormat textureFormat(const Palettes& palettes)
{
    return {listTextures,
            [palettes](const File& file, int record, int frame) {
                const Palette palette = paletteFor(file, palettes);
                if (const int number = textureNumberOf(file.path()).value_or(0); number < plainColorFiles) {
                    return Image(plainColorSize,
                                 palette[(number * plainColorsInFile + record) % palette.size()]);
                }
                return colored(TextureFile(file.readAll()).frame(record, frame), withClearZero(palette));
            },
            unityTexturePath};
}

PictureFormat imageFormat(const Palettes& palettes)
{
    return {listImages,
            [palettes](const File& file, int record, int frame) {
                const Blob bytes = file.readAll();
                const std::vector<StoredRecord> records = recordsOfImageFile(file.name(), bytes);
                if (record >= std::ssize(records) || frame >= std::ssize(records[record])) {
                    fail("the file has changed since it was opened");
                }
                const StoredFrame& stored = records[record][frame];
                const Palette palette = ownPaletteOf(file.name(), bytes).value_or(paletteFor(file, palettes));
                return colored(decodeFrame(bytes, stored),
                               stored.isOpaque ? palette : withClearZero(palette));
            },
            unityImagePath};
}

PictureFormat skyFormat()
{
    return {[](const File& file) {
                const std::string stem = toUtf8(file.path().stem());
                return std::vector<Reel>{{stem + "_0", stem + ", first half", 0, skyPhases},
                                         {stem + "_1", stem + ", second half", 1, skyPhases}};
            },
            [](const File& file, int half, int phase) { return readSky(file, half * skyPhases + phase); }};
}

PictureFormat paletteFormat()
{
    return {[](const File& file) { return std::vector<Reel>{{file.name(), file.name()}}; },
            [](const File& file, int /*record*/, int /*frame*/) {
                return swatchesOf(decodePalette(file.readAll()));
            }};
}

} // namespace reliquary::daggerfall
