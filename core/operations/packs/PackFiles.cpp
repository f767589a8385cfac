#include "core/operations/packs/PackFiles.h"

#include "core/bytes/Lists.h"
#include "core/bytes/Text.h"
#include "core/exchange/FileNames.h"
#include "core/exchange/packages/Zip.h"
#include "core/operations/packs/PackHashes.h"
#include "core/operations/packs/PackJson.h"

#include <QtEndian>

#include <set>

namespace reliquary {
namespace {

bool isPackJson(std::string_view path)
{
    return path.ends_with(".json");
}

/// Git for Windows changes the line ends of text, so carriage returns do not count there.
std::string listedHashOf(std::string_view path, ByteView bytes)
{
    if (!isPackJson(path)) {
        return packFileHashOf(bytes);
    }
    Bytes text = copyOf(bytes);
    std::erase(text, '\r');
    return packFileHashOf(text);
}

/// Counts files against the limits.
class PackBudget {
public:
    void spend(std::string_view path, ByteView bytes)
    {
        count(m_files, 1, PackLimits::mostFiles, "files");
        count(m_bytes, bytes.size(), PackLimits::largestTotal, "bytes");
        requireSize(bytes.size());
        if (isPackJson(path)) {
            count(m_json, bytes.size(), PackLimits::largestJsonTotal, "bytes of JSON");
        } else if (path.ends_with(".png")) {
            count(m_pixels, pixelsOf(bytes), PackLimits::mostPixels, "pixels");
        }
    }

    static void requireSize(std::uint64_t size)
    {
        if (size > PackLimits::largestFile) {
            fail("it has {} bytes, and the limit is {}", size, PackLimits::largestFile);
        }
    }

private:
    static void count(std::uint64_t& total, std::uint64_t more, std::uint64_t limit, std::string_view unit)
    {
        total += more;
        if (total > limit) {
            fail("the pack has more than the limit of {} {}", limit, unit);
        }
    }

    static std::uint64_t pixelsOf(ByteView png)
    {
        constexpr std::string_view start{"\x89PNG\r\n\x1A\n\0\0\0\rIHDR", 16};
        if (png.size() < start.size() + 8 || !asText(png).starts_with(start)) {
            failAs(ErrorKind::Damaged, "this is not a PNG");
        }
        const std::uint64_t width = qFromBigEndian<quint32>(&png[start.size()]);
        const std::uint64_t height = qFromBigEndian<quint32>(&png[start.size() + 4]);
        if (width * height > PackLimits::largestPicture) {
            fail("it has {} x {} pixels, and the limit is {} in a picture", width, height,
                 PackLimits::largestPicture);
        }
        return width * height;
    }

    std::uint64_t m_files = 0;
    std::uint64_t m_bytes = 0;
    std::uint64_t m_json = 0;
    std::uint64_t m_pixels = 0;
};

void addFilesOf(const PackedCollection& packed, std::map<std::string, Blob>& files)
{
    const std::string folder = packed.collection->info().name + '/';
    const std::vector<std::string> paths =
        writableNames(mapped(packed.entries, [&](const EntryInPack& entry) {
            return folder + escapeFileName(entry.id.empty() ? "entry" : entry.id) +
                   (entry.asset ? entry.asset->ending : "");
        }));
    for (std::size_t index = 0; index < paths.size(); ++index) {
        if (const auto& asset = packed.entries[index].asset) {
            files[paths[index]] = asset->bytes;
        }
    }
    for (int number = 0; const std::string& text : encodePackedEntries(packed, paths)) {
        files[fmt::format("{}entries-{:03}.json", folder, ++number)] = copyOf(asBytes(text));
    }
    for (const auto& [corner, runs] : packed.squares) {
        files[fmt::format("{}cells-{}-{}.json", folder, corner.second, corner.first)] =
            copyOf(asBytes(encodePackedRuns(runs)));
    }
}

/// Fails if a symbolic link leads out of the folder.
Path fileInPackFolder(const Path& folder, std::string_view path)
{
    Path file = followLinks(folder / pathFromUtf8(path));
    if (const Path inner = file.lexically_relative(followLinks(folder));
        inner.empty() || *inner.begin() == "..") {
        fail("a link leads out of the pack");
    }
    return file;
}

Blob readInPackFolder(const Path& folder, std::string_view path)
{
    const File file(fileInPackFolder(folder, path));
    PackBudget::requireSize(file.size());
    return file.readAll();
}

void writePackFolder(const Path& folder, const OutgoingFiles& files, Job& job, bool isDryRun)
{
    PackManifest earlier;
    if (const Path manifest = folder / PackManifest::fileName; stampOf(manifest)) {
        earlier = within(toUtf8(manifest), "it was not replaced", [&] {
            return PackManifest::decode(asText(readInPackFolder(folder, PackManifest::fileName)));
        });
    }
    if (isDryRun) {
        return;
    }
    writeFolder(folder, files, job);
    for (const OutgoingFile& file : files) {
        earlier.files.erase(file.path);
    }
    for (const auto& listed : earlier.files) {
        // Only what is still as that pack had it.
        std::ignore = guarded([&] {
            if (listedHashOf(listed.first, readInPackFolder(folder, listed.first)) == listed.second) {
                const Path file = folder / pathFromUtf8(listed.first);
                removeQuietly(file);
                removeQuietly(file.parent_path());
            }
        });
    }
}

/// A pack that was unzipped and zipped again often lies in one folder of the zip.
std::string packRootIn(const ZipReader& zip)
{
    const std::string name(PackManifest::fileName);
    if (zip.members().contains(name)) {
        return {};
    }
    for (const auto& [path, member] : zip.members()) {
        if (path.ends_with('/' + name) && std::ranges::count(path, '/') == 1) {
            return path.substr(0, path.size() - name.size());
        }
    }
    fail("this is no change pack: it has no {}", name);
}

std::map<std::string, Blob> readListedFiles(const PackManifest& manifest,
                                            const std::function<Blob(const std::string&)>& read,
                                            PackBudget& budget, Job& job)
{
    std::map<std::string, Blob> files;
    job.addWork(manifest.files.size());
    for (const auto& listed : manifest.files) {
        const std::string& path = listed.first;
        const Blob bytes = files[path] = read(path);
        within("", path, [&] {
            if (listedHashOf(path, bytes) != listed.second) {
                failAs(ErrorKind::Damaged, "it does not have the hash that the manifest lists");
            }
            budget.spend(path, bytes);
        });
        job.advance();
    }
    return files;
}

void requireDistinctIds(const PackedCollection& packed)
{
    std::set<std::string> ids;
    for (const EntryInPack& entry : packed.entries) {
        if (!ids.insert(foldCase(entry.id)).second) {
            fail("{} {:.80} is there twice, and a pack tells entries by their ids",
                 packed.collection->info().name, entry.id);
        }
    }
}

} // namespace

OutgoingFiles filesOfPack(const ChangePack& pack)
{
    std::map<std::string, Blob> contents;
    for (const PackedCollection& packed : pack.collections) {
        requireDistinctIds(packed);
        addFilesOf(packed, contents);
    }
    if (std::ranges::any_of(pack.collections,
                            [](const PackedCollection& each) { return !each.namings.empty(); })) {
        const std::string names = encodePackedNamings(pack);
        // What could not be read again is not written.
        within("", std::string(packedNamingsFile), [&] { decodePackedNamings(names); });
        contents[std::string(packedNamingsFile)] = copyOf(asBytes(names));
    }
    PackManifest manifest{pack.game};
    PackBudget budget;
    OutgoingFiles files(1);
    for (const auto& file : contents) {
        within("", file.first, [&] {
            budget.spend(file.first, file.second);
            requireModestJson(isPackJson(file.first) ? asText(file.second) : std::string_view());
        });
        manifest.files[file.first] = listedHashOf(file.first, file.second);
        files.push_back(OutgoingFile::holding(file.first, file.second));
    }
    const std::string text = manifest.encode();
    budget.spend(PackManifest::fileName, asBytes(text));
    files.front() = OutgoingFile::holdingText(std::string(PackManifest::fileName), text);
    return files;
}

Result<std::vector<Path>> writePack(const ChangePack& pack, const Path& target, Job& job, bool isDryRun)
{
    return guarded([&] {
        const OutgoingFiles files = filesOfPack(pack);
        if (extensionOf(target) != ".rqpack" && extensionOf(target) != ".zip") {
            const Path folder =
                fileNameOf(target) == PackManifest::fileName ? absolutePath(target).parent_path() : target;
            writePackFolder(folder, files, job, isDryRun);
            return mapped(files, [&](const OutgoingFile& file) { return folder / pathFromUtf8(file.path); });
        }
        if (!isDryRun) {
            writeZip(target, files, job);
        }
        return std::vector{target};
    });
}

ChangePack decodePack(const std::function<Blob(const std::string&)>& read, const Catalog& catalog, Job& job)
{
    const std::string manifestName(PackManifest::fileName);
    const Blob manifestText = read(manifestName);
    PackBudget budget;
    const PackManifest manifest = within("", manifestName, [&] {
        budget.spend(manifestName, manifestText);
        return PackManifest::decode(asText(manifestText));
    });
    if (manifest.game != catalog.game) {
        fail("the pack is for {:.80}, and {} is {}", manifest.game, toUtf8(catalog.path), catalog.game);
    }
    std::map<std::string, Blob> assets = readListedFiles(manifest, read, budget, job);
    std::map<std::string, std::map<std::string, Blob>> lists;
    std::map<std::string, std::vector<PackedNaming>> namings;
    if (const auto names = assets.extract(std::string(packedNamingsFile))) {
        namings = within("", names.key(), [&] { return decodePackedNamings(asText(names.mapped())); });
    }
    for (const auto& [name, own] : namings) {
        lists.try_emplace(name);
    }
    for (const auto& [path, hash] : manifest.files) {
        if (isPackJson(path) && path != packedNamingsFile) {
            lists[path.substr(0, path.find('/'))].insert(assets.extract(path));
        }
    }
    // Each serves once, so that the limits bound the work.
    const auto assetAt = [&](const std::string& path) {
        const auto file = assets.extract(path);
        if (file.empty()) {
            failAs(ErrorKind::Damaged, "{:.200} is not in the manifest, or is named twice", path);
        }
        return PackedAsset{path.substr(std::min(path.rfind('.'), path.size())), file.mapped()};
    };
    ChangePack pack{manifest.game};
    std::set<std::string> leftOut;
    for (const auto& collection : catalog.collections) {
        if (const auto own = lists.extract(collection->info().name)) {
            PackedCollection& packed = pack.collections.emplace_back(PackedCollection{collection});
            for (const auto& file : own.mapped()) {
                job.checkpoint();
                within("", file.first,
                       [&] { decodePackedChanges(asText(file.second), assetAt, packed, leftOut); });
            }
            requireDistinctIds(packed);
            packed.namings = std::move(namings[own.key()]);
        }
    }
    pack.leftOut.assign(leftOut.begin(), leftOut.end());
    for (const auto& [name, files] : lists) {
        pack.leftOut.push_back(fmt::format("{:.80}: there is no file for this collection", name));
    }
    return pack;
}

Result<ChangePack> readPack(const Path& path, const Catalog& catalog, Job& job)
{
    return guarded([&] {
        return within(toUtf8(path), "", [&] {
            const bool isManifest = fileNameOf(path) == PackManifest::fileName;
            if (isManifest || std::filesystem::is_directory(path)) {
                const Path folder = isManifest ? absolutePath(path).parent_path() : path;
                const auto read = [&](const std::string& inner) {
                    return within("", inner, [&] { return readInPackFolder(folder, inner); });
                };
                return decodePack(read, catalog, job);
            }
            const ZipReader zip(path,
                                {PackLimits::mostFiles, PackLimits::largestFile, PackLimits::largestTotal});
            const std::string root = packRootIn(zip);
            return decodePack([&](const std::string& inner) { return Blob(zip.read(root + inner)); }, catalog,
                              job);
        });
    });
}

} // namespace reliquary
