#include "core/operations/SceneEditing.h"

#include "core/bytes/Text.h"
#include "core/exchange/Csv.h"
#include "core/storage/File.h"
#include "core/workspace/SceneForms.h"

#include <set>

namespace reliquary {
namespace {

/// No house reaches this far from its origin, so such coordinates are a world's.
constexpr int farthestOffset = 127;
constexpr std::size_t largestFill = std::size_t{256} * 256;

Rect cellsOf(const Placements& parts)
{
    Rect all;
    for (const Placement& part : parts) {
        all = all.united(Rect::at(part.cell, {1, 1}));
    }
    return all;
}

Point middleOf(Rect cells)
{
    return cells.origin() + Point{cells.width / 2, cells.height / 2};
}

bool isAtOrigin(const Placement& part)
{
    return part.cell == Point{} && part.z == 0;
}

void modifyParts(Batch& batch, Key key, const PartsChange& change)
{
    batch.modify(key, [&](Record& record) {
        Placements parts = SceneCollection::placementsOf(record[SceneCollection::partsField].rows());
        change(parts);
        record[SceneCollection::partsField] = SceneCollection::rowsOf(parts);
    });
}

void addWithParts(Batch& batch, std::string_view id, const Placements& wanted)
{
    modifyParts(batch, batch.add(id), [&](Placements& parts) {
        // A blank entry has the part that stands for the scene itself, which any part at the origin can do.
        if (std::ranges::any_of(wanted, isAtOrigin)) {
            parts.clear();
        }
        parts.insert(parts.end(), wanted.begin(), wanted.end());
    });
}

void importScene(Batch& batch, const Collection& collection, const std::string& id, Placements parts)
{
    if (parts.empty()) {
        fail("it holds no parts");
    }
    const Rect cells = cellsOf(parts);
    if (cells.x > farthestOffset || cells.y > farthestOffset) {
        parts = shifted(parts, Point{} - middleOf(cells), -std::ranges::min(parts, {}, &Placement::z).z);
    }
    if (const auto key = id.empty() ? std::nullopt : collection.find(batch.snapshot(), id)) {
        modifyParts(batch, *key, [&](Placements& old) { old = parts; });
    } else {
        addWithParts(batch, id, parts);
    }
}

bool mayHoldScenes(std::string_view extension)
{
    return !extension.empty() && extension != ".png";
}

bool isTable(const Path& file)
{
    const std::string extension = extensionOf(file);
    return extension == ".json" || extension == ".csv" || extension == ".tsv";
}

} // namespace

Result<Outcome> changeParts(const Snapshot& snapshot, const SceneCollection& scenes, Key key,
                            std::string_view verb, const PartsChange& change)
{
    return guarded([&] {
        Batch batch(snapshot, scenes);
        modifyParts(batch, key, change);
        return batch.finish(verb);
    });
}

PartsChange fillingParts(Rect cells, int item, int z)
{
    return [=](Placements& parts) {
        if (cells.size().area() > largestFill) {
            fail("{} x {} cells are too many to fill", cells.width, cells.height);
        }
        std::set<std::pair<int, int>> taken;
        for (const Placement& part : parts) {
            if (part.item == item && part.z == z) {
                taken.emplace(part.cell.x, part.cell.y);
            }
        }
        for (int y = cells.y; y < cells.bottom(); ++y) {
            for (int x = cells.x; x < cells.right(); ++x) {
                if (!taken.contains({x, y})) {
                    parts.push_back({item, {x, y}, z});
                }
            }
        }
    };
}

PartsChange movingParts(PartNumbers numbers, Point offset, int rise)
{
    return [numbers = std::move(numbers), offset, rise](Placements& parts) {
        for (const std::size_t number : numbers) {
            Placement& part = parts.at(number);
            part.cell = part.cell + offset;
            part.z += rise;
        }
    };
}

PartsChange removingParts(PartNumbers numbers)
{
    return [removed = std::set(numbers.begin(), numbers.end())](Placements& parts) {
        Placements kept;
        for (std::size_t number = 0; number < parts.size(); ++number) {
            if (!removed.contains(number)) {
                kept.push_back(parts[number]);
            }
        }
        parts = std::move(kept);
    };
}

PartsChange movingOrigin(Point cell)
{
    return [cell](Placements& parts) {
        const bool hasMarker = !parts.empty() && !parts.front().isVisible && isAtOrigin(parts.front());
        for (Placement& part : std::span(parts).subspan(hasMarker ? 1 : 0)) {
            part.cell = part.cell - cell;
        }
    };
}

Result<Outcome> addSceneFrom(const Snapshot& snapshot, const SceneCollection& scenes,
                             const WorldCollection& world, Rect cells, int ceiling)
{
    return guarded([&] {
        Placements objects = world.read(snapshot, cells, {.ground = false}).objects;
        std::erase_if(objects, [&](const Placement& object) { return object.z > ceiling; });
        if (objects.empty()) {
            fail("nothing stands in the area");
        }
        const Point middle = middleOf(cellsOf(objects));
        Batch batch(snapshot, scenes);
        addWithParts(batch, "", shifted(objects, Point{} - middle, -world.heightAt(snapshot, middle)));
        return batch.finish("Add");
    });
}

Placements stampOf(const Snapshot& snapshot, const SceneCollection& scenes, Key key)
{
    Placements parts = scenes.placements(snapshot, key);
    std::erase_if(parts, [](const Placement& part) { return !part.isVisible; });
    return parts;
}

bool isSceneForm(const Collection& collection, std::string_view format)
{
    const auto* forms = collection.as<SceneForms>();
    return forms != nullptr && std::ranges::count(forms->sceneForms(), format, &SceneForm::name) > 0;
}

std::vector<std::string> lossesIn(const Snapshot& snapshot, const Collection& collection,
                                  std::vector<Key> keys, std::string_view format)
{
    std::vector<std::string> losses;
    if (!isSceneForm(collection, format)) {
        return losses;
    }
    if (keys.empty()) {
        keys = collection.keys(snapshot);
    }
    for (const Key key : keys) {
        // The export itself reports a damaged entry.
        const auto loss = guarded([&] { return collection.as<SceneForms>()->lossIn(snapshot, key, format); });
        if (loss && !loss->empty()) {
            losses.push_back(fmt::format("{}: {}", collection.idOf(snapshot, key), *loss));
        }
    }
    return losses;
}

std::optional<Outcome> importScenes(const Snapshot& snapshot, const Collection& collection,
                                    const ImportRequest& request, Job& job)
{
    const auto* forms = collection.as<SceneForms>();
    if (forms == nullptr) {
        return std::nullopt;
    }
    Batch batch(snapshot, collection);
    const std::vector<Path> files = filesOf(request, mayHoldScenes);
    job.addWork(files.size());
    for (const Path& file : files) {
        const std::vector<Placements> scenes = within(toUtf8(file), "", [&] {
            return forms->parseForm(decodeTextFile(File(file).readAll(), request.encoding));
        });
        if (scenes.empty() && file == files.front() && isTable(file)) {
            return std::nullopt;
        }
        const std::string name = fileNameOf(file);
        const std::string id = request.id.empty() && name.starts_with("0x") ? idInFileName(name) : request.id;
        const auto imported = guarded([&] {
            if (scenes.empty()) {
                fail("it is in none of the forms that {} can be imported from", collection.info().name);
            }
            if (scenes.size() > 1 && !id.empty()) {
                fail("an id can be given for a file of one entry, and this has {}", scenes.size());
            }
            for (const Placements& parts : scenes) {
                importScene(batch, collection, id, parts);
            }
        });
        if (!imported) {
            throw Failure({toUtf8(file), imported.error().place, imported.error().cause});
        }
        job.advance();
    }
    return batch.finish("Import");
}

} // namespace reliquary
