#include "core/collections/ReferenceIndex.h"

#include "core/assets/fields/Reference.h"
#include "core/bytes/Lists.h"
#include "core/bytes/Text.h"
#include "core/collections/Mentioning.h"
#include "core/collections/Outlined.h"
#include "core/collections/kinds/WorldCollection.h"

#include <set>

namespace reliquary {
namespace {

constexpr std::size_t describingField = 0;

/// None if the entry is damaged.
std::vector<Reference> referencesFrom(const Snapshot& snapshot, const Collection& source, Key key)
{
    const Result<Record> record = recordWithoutCount(snapshot, source, key);
    return record ? referencesIn(source.fields(), *record) : std::vector<Reference>();
}

void markNumber(ReferenceIndex::Numbers& numbers, std::int64_t number)
{
    if (number >= 0 && number < std::ssize(numbers)) {
        numbers[number] = true;
    }
}

/// Visits each cell's tile if that is the field, or else each object's hue or item, whichever leads to the
/// target. It is far faster than records would be.
template <class Visit>
void forEachPlaced(const Snapshot& snapshot, const WorldCollection& world, std::size_t field,
                   const std::string& target, Job& job, Visit visit)
{
    // Blocks are stored column by column.
    constexpr int stripWidth = 32;
    const bool isGround = field == world.paintedFieldIndex();
    const bool isHue = std::ranges::any_of(world.fields()[field].columns, [&](const Field& column) {
        return column.name == "hue" &&
               std::ranges::count(column.targets, target, &ReferenceTarget::collection) > 0;
    });
    const Size size = world.size();
    std::mutex visiting;
    forEachInParallel(ceilDivide(size.width, stripWidth), job, [&](std::size_t strip) {
        const Rect cells = Rect{static_cast<int>(strip) * stripWidth, 0, stripWidth, size.height}.intersected(
            Rect::of(size));
        const Piece piece = world.read(snapshot, cells, {.ground = isGround, .objects = !isGround});
        const std::scoped_lock lock(visiting);
        for (int at = 0; at < std::ssize(piece.ground); ++at) {
            visit(Point{cells.x + at % cells.width, at / cells.width}, piece.ground[at].tile);
        }
        for (const Placement& object : piece.objects) {
            if (!isHue || object.hue != 0) {
                visit(object.cell, isHue ? object.hue : object.item);
            }
        }
    });
}

Use useIn(const Snapshot& snapshot, const Collection& source, Key key, std::size_t field, std::string named)
{
    return {source.info().name,         key,
            source.idOf(snapshot, key), source.fields()[field].name,
            source.info().source,       std::move(named)};
}

/// The first `most` of them, by cell.
std::vector<Use> usesOnCells(const Snapshot& snapshot, const WorldCollection& world, std::size_t field,
                             const std::string& target, const std::vector<std::string>& ids, Job& job,
                             std::size_t most)
{
    ReferenceIndex::Numbers wanted;
    for (const std::string& id : ids) {
        markNumber(wanted, parseInteger(id).value_or(-1));
    }
    std::vector<std::pair<Key, int>> placed;
    const auto trim = [&] {
        std::ranges::sort(placed);
        placed.erase(std::ranges::unique(placed).begin(), placed.end());
        placed.resize(std::min(placed.size(), most));
    };
    forEachPlaced(snapshot, world, field, target, job, [&](Point cell, int id) {
        if (id >= 0 && id < std::ssize(wanted) && wanted[id]) {
            placed.emplace_back(AreaCollection::keyOf(cell), id);
            if (placed.size() / 2 > most) {
                trim();
            }
        }
    });
    trim();
    return mapped(placed, [&](const auto& each) {
        return useIn(snapshot, world, each.first, field, std::to_string(each.second));
    });
}

} // namespace

void ReferenceIndex::lookIn(const std::vector<std::shared_ptr<const Collection>>& collections)
{
    for (const auto& source : collections) {
        m_members.emplace_back().collection = source;
        source->m_index = weak_from_this();
        std::set<std::pair<bool, std::string>> routed;
        const auto addRoutes = [&](std::size_t position, const Field& field) {
            for (const ReferenceTarget& target : field.targets) {
                if (routed.emplace(position == describingField, target.collection).second) {
                    Route& route = m_routes.emplace_back();
                    route.from = source;
                    route.field = position;
                    route.target = target;
                }
            }
        };
        for (std::size_t position = 0; position < source->fields().size(); ++position) {
            addRoutes(position, source->fields()[position]);
            std::ranges::for_each(source->fields()[position].columns, std::bind_front(addRoutes, position));
        }
    }
}

std::shared_ptr<const Collection> ReferenceIndex::collection(std::string_view name) const
{
    for (const Member& member : m_members) {
        if (auto found = member.collection.lock(); found && found->info().name == name) {
            return found;
        }
    }
    return nullptr;
}

std::vector<std::shared_ptr<const Collection>> ReferenceIndex::collections() const
{
    auto all = mapped(m_members, [](const Member& member) { return member.collection.lock(); });
    std::erase(all, nullptr);
    return all;
}

void ReferenceIndex::forEachRouteInto(const Collection& target,
                                      const std::function<void(const Route&, const Collection&)>& visit) const
{
    for (const Route& route : m_routes) {
        if (const auto source = route.from.lock(); source && route.target.collection == target.info().name) {
            visit(route, *source);
        }
    }
}

std::shared_ptr<const ReferenceIndex::Uses> ReferenceIndex::Route::uses(const Snapshot& snapshot,
                                                                        const Collection& source) const
{
    return known.get(source.revision(snapshot), [&] {
        Uses found;
        if (const auto* world = source.as<WorldCollection>()) {
            Job job;
            forEachPlaced(snapshot, *world, field, target.collection, job,
                          [&](Point /*cell*/, int id) { markNumber(found.numbers, id); });
            return found;
        }
        for (const Key key : source.keys(snapshot)) {
            for (const Reference& each : referencesFrom(snapshot, source, key)) {
                if (each.field != describingField && each.target->collection == target.collection) {
                    markNumber(found.numbers, parseInteger(each.id).value_or(-1));
                    auto& users = found.fieldsById[each.id];
                    if (users.empty() || users.back() != std::pair(key, each.field)) {
                        users.emplace_back(key, each.field);
                    }
                }
            }
        }
        return found;
    });
}

std::vector<Use> ReferenceIndex::Route::usesOf(const Snapshot& snapshot, const Collection& source,
                                               const std::vector<std::string>& ids, Job& job,
                                               std::size_t most) const
{
    if (const auto* world = source.as<WorldCollection>()) {
        return usesOnCells(snapshot, *world, field, target.collection, ids, job, most);
    }
    std::vector<Use> found;
    const auto all = uses(snapshot, source);
    for (const std::string& id : ids) {
        if (const auto users = all->fieldsById.find(id); users != all->fieldsById.end()) {
            for (const auto& [key, position] : users->second) {
                found.push_back(useIn(snapshot, source, key, position, id));
            }
        }
    }
    found.resize(std::min(found.size(), most));
    return found;
}

std::vector<Use> ReferenceIndex::usesOf(const Snapshot& snapshot, const Collection& target,
                                        const std::vector<std::string>& ids, Job& job, std::size_t most) const
{
    std::vector<Use> found;
    const auto add = [&](std::vector<Use> more) { std::ranges::move(more, std::back_inserter(found)); };
    forEachRouteInto(target, [&](const Route& route, const Collection& source) {
        if (route.field != describingField && source.as<Mentioning>() == nullptr && found.size() < most) {
            add(route.usesOf(snapshot, source, ids, job, most - found.size()));
        }
    });
    for (const auto& source : collections()) {
        const auto* mentioning = source->as<Mentioning>();
        for (auto id = ids.begin(); mentioning != nullptr && id != ids.end() && found.size() < most; ++id) {
            job.checkpoint();
            add(mentioning->usesOf(snapshot, target, *id));
        }
    }
    found.resize(std::min(found.size(), most));
    return found;
}

std::vector<Description> ReferenceIndex::descriptionsOf(const Collection& target) const
{
    std::vector<Description> descriptions;
    for (const auto& source : collections()) {
        // The id's first target is what the rows describe, and its others describe that too.
        const std::vector<ReferenceTarget>& targets = source->fields()[describingField].targets;
        if (targets.empty() || targets.front().collection != target.info().name) {
            continue;
        }
        descriptions.push_back({source});
        for (const ReferenceTarget& other : std::span(targets).subspan(1)) {
            if (auto rows = collection(other.collection)) {
                descriptions.push_back({std::move(rows), other.offset});
            }
        }
    }
    return descriptions;
}

std::vector<IdChoice> ReferenceIndex::choicesFor(const Snapshot& snapshot, const Field& field, Job& job) const
{
    std::vector<IdChoice> choices;
    for (const Member& member : m_members) {
        const auto target = member.collection.lock();
        if (!target || (field.type == FieldType::Text
                            ? std::ranges::none_of(field.targets,
                                                   [&](const ReferenceTarget& each) {
                                                       return each.leadsTo(target->info().name);
                                                   })
                            : field.reference != target->info().name)) {
            continue;
        }
        const auto known = member.choices.get(target->revision(snapshot), [&] {
            return mapped(target->referableKeys(snapshot), [&](Key key) {
                job.checkpoint();
                return IdChoice{target->idOf(snapshot, key), target->labelOf(snapshot, key)};
            });
        });
        choices.insert(choices.end(), known->begin(), known->end());
    }
    return choices;
}

ReferenceIndex::Numbers ReferenceIndex::usedNumbers(const Snapshot& snapshot, const Collection& target) const
{
    Numbers numbers;
    forEachRouteInto(target, [&](const Route& route, const Collection& source) {
        if (route.field != describingField) {
            numbers |= route.uses(snapshot, source)->numbers;
        }
    });
    return numbers;
}

std::vector<Link> ReferenceIndex::linksOf(const Snapshot& snapshot, const Collection& origin, Key key) const
{
    constexpr std::size_t mostUsers = 4;
    std::vector<Link> links;
    const auto add = [&](const std::string& title, const EntryName& entry) {
        const auto target = collection(entry.collection);
        if (!title.empty() && target && target.get() != &origin && target->find(snapshot, entry.id) &&
            std::ranges::count(links, entry, &Link::entry) == 0) {
            links.push_back({fmt::format(fmt::runtime(title), target->info().shownId(entry.id)), entry});
        }
    };
    const auto addTargetsOf = [&](const Collection& source, Key entry) {
        for (const Reference& each : referencesFrom(snapshot, source, entry)) {
            add(each.target->title, {each.target->collection, each.id});
        }
    };
    const auto hasTargets = [&](const Route& route) { return route.from.lock().get() == &origin; };
    // Decoding a picture to find that it names nothing would be slow.
    if (std::ranges::any_of(m_routes, hasTargets)) {
        addTargetsOf(origin, key);
    }
    const std::string id = origin.idOf(snapshot, key);
    forEachRouteInto(origin, [&](const Route& route, const Collection& source) {
        const std::string& title = route.target.titleBack;
        if (title.empty()) {
            return;
        }
        if (route.field != describingField) {
            Job job;
            for (const Use& use : route.usesOf(snapshot, source, {id}, job, mostUsers)) {
                add(title, {use.collection, use.id});
            }
        } else if (const auto description = source.find(snapshot, id)) {
            add(title, {source.info().name, id});
            addTargetsOf(source, *description);
        }
    });
    return links;
}

} // namespace reliquary
