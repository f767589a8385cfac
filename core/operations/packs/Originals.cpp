#include "core/operations/packs/Originals.h"

#include "core/bytes/Lists.h"
#include "core/bytes/Text.h"
#include "core/collections/RecordCapabilities.h"
#include "core/collections/Spanning.h"
#include "core/containers/SideFile.h"
#include "core/exchange/packages/PackageSources.h"
#include "core/games/Registry.h"

#include <QTemporaryDir>

#include <set>

namespace reliquary {
namespace {

Workspace openLike(const Workspace& workspace, const Path& path, const OpenOptions& options, Job& job)
{
    Workspace other =
        take(openWorkspace(path, {.encoding = options.encoding, .areaSizes = options.areaSizes}, job));
    requireSameGame(workspace.catalog(), other.catalog());
    return other;
}

void linkOrCopy(const Path& file, const Path& link)
{
    std::filesystem::create_directories(link.parent_path());
    std::error_code refused;
    std::filesystem::create_symlink(followLinks(file), link, refused);
    if (refused) {
        std::filesystem::copy_file(file, link);
        // A date can be a place in a load order.
        setDate(link, dateOf(file).value_or(FileTime::clock::now()));
    }
}

bool storeTheSame(const Snapshot& before, const Snapshot& after, ContainerId id, const Job& job)
{
    const auto areTwins = [&](const KnownFile& first, const KnownFile& second) {
        if (!first.stamp || !second.stamp) {
            return !first.stamp && !second.stamp;
        }
        return equalFolded(fileNameOf(first.path), fileNameOf(second.path)) &&
               holdSameBytes(File(first.path), File(second.path), job);
    };
    // An edit that is saved has changed the files, but not what the container reads.
    return before.overlay(id).empty() && after.overlay(id).empty() &&
           std::ranges::equal(before.base(id).files(), after.base(id).files(), areTwins);
}

/// The containers that hold the whole collection. None if that is not known.
std::vector<ContainerId> homesOf(const Snapshot& snapshot, const Collection* collection)
{
    if (collection == nullptr || collection->as<Overrides>() != nullptr || snapshot.containerCount() == 0) {
        return {};
    }
    if (const auto* spanning = collection->as<Spanning>()) {
        return spanning->containers();
    }
    const CollectionInfo& info = collection->info();
    const bool isHome =
        std::ranges::any_of(snapshot.base(info.range.container).files(),
                            [&](const KnownFile& file) { return fileNameOf(file.path) == info.source; });
    return isHome ? std::vector{info.range.container} : std::vector<ContainerId>();
}

/// Nothing unless each is some collection's home: any collection may draw on one that is not.
std::optional<std::set<ContainerId>> changedHomes(const Side& before, const Side& after, Job& job)
{
    const std::size_t count = after.snapshot->containerCount();
    if (before.snapshot->containerCount() != count) {
        return std::nullopt;
    }
    Bytes isSame(count);
    forEachInParallel(count, job, [&](std::size_t index) {
        const ContainerId id{index};
        const bool holdsNoEntries = dynamic_cast<const SideFile*>(&after.snapshot->base(id)) != nullptr;
        isSame[index] = holdsNoEntries || storeTheSame(*before.snapshot, *after.snapshot, id, job) ? 1 : 0;
    });
    std::set<ContainerId> changed;
    for (const auto& collection : after.collections) {
        for (const ContainerId home : homesOf(*after.snapshot, collection.get())) {
            if (isSame[static_cast<std::size_t>(home)] == 0) {
                changed.insert(home);
            }
        }
    }
    return std::ssize(changed) == std::ranges::count(isSame, 0) ? std::optional(changed) : std::nullopt;
}

Differences picturesStoredOtherwise(const Side& before, const Side& after, const Collection& pictures,
                                    Job& job)
{
    const CollectionInfo& info = pictures.info();
    std::map<Key, Difference> pairs;
    for (const Key key : before.find(info.name)->keys(*before.snapshot)) {
        pairs[key].before = key;
    }
    for (const Key key : pictures.keys(*after.snapshot)) {
        pairs[key].after = key;
    }
    Differences found;
    for (auto& [key, pair] : pairs) {
        job.checkpoint();
        const auto isStoredAlike = [&, address = Address{info.range.container, info.range.first + key}] {
            const std::optional<Entry> old = before.snapshot->read(address);
            return old && old == after.snapshot->read(address);
        };
        if (!pair.before || !pair.after || !guarded(isStoredAlike).value_or(false)) {
            pair.collection = info.name;
            pair.id = std::to_string(key);
            found.push_back(std::move(pair));
        }
    }
    return found;
}

} // namespace

Side openBeside(const Workspace& workspace, const Path& path, const OpenOptions& options, Job& job)
{
    return Side::of(openLike(workspace, path, options, job));
}

Side firstOriginalOf(const Workspace& workspace, const OpenOptions& options, Job& job)
{
    struct Mirrored {
        QTemporaryDir folder;
        SharedSnapshot snapshot;
    };
    const auto mirror = std::make_shared<Mirrored>();
    if (!mirror->folder.isValid()) {
        failAs(ErrorKind::InputOutput, "there is no temporary folder for the originals: {}",
               mirror->folder.errorString().toStdString());
    }
    const Catalog& catalog = workspace.catalog();
    const Path opened = absolutePath(catalog.path);
    const bool isFolder = std::filesystem::is_directory(opened);
    const Path root = Path(mirror->folder.path().toStdU16String()) / "original";
    std::vector<Path> files = mapped(workspace.files(), &KnownFile::path);
    files.insert(files.end(), isFolder ? 0 : 1, catalog.path);

    PackageSources sources(workspace, std::nullopt);
    std::set<Path> originals;
    for (const Path& file : files) {
        const Path inner = absolutePath(file).lexically_relative(isFolder ? opened : opened.parent_path());
        const Path link = root / (inner.empty() || *inner.begin() == ".." ? file.filename() : inner);
        const bool isPatch = file == catalog.patch && file != catalog.path;
        if (const auto first = isPatch || stampOf(link) ? std::nullopt : sources.original(file)) {
            linkOrCopy(first->path(), link);
            originals.insert(followLinks(link));
        }
    }
    const Workspace original = openLike(workspace, isFolder ? root : root / opened.filename(), options, job);
    for (const KnownFile& file : original.files()) {
        if (file.stamp && !originals.contains(followLinks(file.path))) {
            fail("{} names its files by where they are, so their backups cannot take their place; compare "
                 "with a copy of the original instead",
                 fileNameOf(opened));
        }
    }
    mirror->snapshot = original.snapshot();
    return {SharedSnapshot(mirror, mirror->snapshot.get()), original.collections()};
}

Differences compareEdited(const Side& before, const Side& after, Job& job)
{
    Differences all;
    for (const auto& collection : after.collections) {
        const auto isEdited = [&] {
            return collection->hasUnsavedEdits(*after.snapshot, *before.snapshot) ||
                   (before.snapshot->isModified() &&
                    collection->hasUnsavedEdits(*before.snapshot, *after.snapshot));
        };
        if (!collection->info().isSurroundings && guarded(isEdited).value_or(true)) {
            std::ranges::move(take(compare(before, after, collection->info().name, job)),
                              std::back_inserter(all));
        }
    }
    return all;
}

Differences suspectedDifferences(const Side& before, const Side& after, Job& job)
{
    if (before.collections == after.collections) {
        return compareEdited(before, after, job);
    }
    const auto changed = changedHomes(before, after, job);
    const auto isGone = [&](const auto& collection) {
        return after.find(collection->info().name) == nullptr;
    };
    if (!changed || std::ranges::any_of(before.collections, isGone)) {
        return take(compare(before, after, {}, job));
    }
    Differences all;
    for (const auto& collection : after.collections) {
        const CollectionInfo& info = collection->info();
        const std::vector<ContainerId> homes = homesOf(*after.snapshot, collection.get());
        const bool isAtHome = !homes.empty() && homes == homesOf(*before.snapshot, before.find(info.name));
        const auto isChanged = [&](ContainerId home) { return changed->contains(home); };
        if (info.isSurroundings || (isAtHome && std::ranges::none_of(homes, isChanged))) {
            continue;
        }
        std::ranges::move(isAtHome && info.hasHexIds && collection->kind() == AssetKind::Picture
                              ? picturesStoredOtherwise(before, after, *collection, job)
                              : take(compare(before, after, info.name, job)),
                          std::back_inserter(all));
    }
    return all;
}

Differences turnedAround(const Differences& differences)
{
    return mapped(differences, [](const Difference& each) {
        const ChangeKind opposite = each.kind == ChangeKind::Added ? ChangeKind::Removed : ChangeKind::Added;
        return Difference{.collection = each.collection,
                          .id = each.id,
                          .kind = each.kind == ChangeKind::Changed ? each.kind : opposite,
                          .before = each.after,
                          .after = each.before,
                          .cells = each.cells,
                          .bounds = each.bounds};
    });
}

} // namespace reliquary
