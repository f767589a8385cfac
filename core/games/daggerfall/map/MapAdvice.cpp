#include "core/games/daggerfall/map/MapAdvice.h"

#include "core/bytes/Text.h"
#include "core/games/daggerfall/map/CoastGrowth.h"
#include "core/games/daggerfall/map/Coasts.h"
#include "core/games/daggerfall/map/Province.h"

#include <set>
#include <unordered_map>

namespace reliquary::daggerfall {
namespace {

/// A map now and at first. Rows are read as they are needed, so that asking again after a fix costs little.
class MapHistory {
public:
    MapHistory(std::function<Bytes(int)> readRow, std::shared_ptr<const Grid> first)
        : m_readRow(std::move(readRow)), m_first(std::move(first)), m_rows(worldSize.height)
    {
    }

    static MapHistory of(const ProvinceMap& map, const Snapshot& snapshot)
    {
        return {[&map, &snapshot](int y) { return map.row(snapshot, y); }, map.firstCells()};
    }

    static MapHistory ofWater(const HeightMap& map, const Snapshot& snapshot)
    {
        return {[&map, &snapshot](int y) { return map.waterInRow(snapshot, y); }, map.firstWater()};
    }

    std::uint8_t now(Point pixel) { return row(pixel.y)[pixel.x]; }
    std::uint8_t first(Point pixel) const { return m_first->at(pixel); }
    bool hasChanged(int y) { return !std::ranges::equal(row(y), m_first->row(y)); }

private:
    const Bytes& row(int y)
    {
        if (m_rows[y].empty()) {
            m_rows[y] = m_readRow(y);
        }
        return m_rows[y];
    }

    std::function<Bytes(int)> m_readRow;
    std::shared_ptr<const Grid> m_first;
    std::vector<Bytes> m_rows;
};

Problem problemAt(Point pixel, std::string code, std::string message, std::optional<Fix> fix)
{
    return {.code = std::move(code),
            .message = std::move(message),
            .fix = std::move(fix),
            .id = fmt::format("{},{}", pixel.x, pixel.y)};
}

std::string nameInLegend(const ProvinceMap& map, int value)
{
    const LegendEntry* entry = map.legend().find(value);
    return entry != nullptr ? entry->name : std::to_string(value);
}

Fix repainting(const ProvinceMap& map, Point pixel, int value, std::string_view which)
{
    return {fmt::format("Paint {} {}", which, nameInLegend(map, value)), [&map, pixel, value](Draft& draft) {
                map.change(draft, {{pixel.x, pixel.y, 1}},
                           [value](Point /*pixel*/, int /*present*/) { return value; });
            }};
}

bool hasLocation(const Province& province, Point pixel)
{
    return std::ranges::binary_search(province.locationsInRow(pixel.y), pixel.x, {},
                                      [](const Location& location) { return location.pixel.x; });
}

void findUnknownValues(const ProvinceMap& map, const Bytes& row, Problems& problems)
{
    std::array<bool, 256> isMet{};
    for (std::size_t x = 0; x < row.size(); ++x) {
        if (!std::exchange(isMet[row[x]], true) && map.legend().find(row[x]) == nullptr) {
            problems.push_back(
                {"unknown-value",
                 fmt::format("the unknown value {} is in this row, first at x = {}", row[x], x)});
        }
    }
}

/// The climate of a location's ground, and the one that Daggerfall Unity builds it in.
struct Styling {
    std::uint8_t ground = 0;
    std::uint8_t buildings = 0;

    template <class ClimateAt>
    static Styling at(Point pixel, const ClimateAt& climateAt)
    {
        return {grownAt(pixel, climateAt), grownAt(pixel - Point{1, 0}, climateAt)};
    }

    bool operator==(const Styling&) const = default;
};

std::optional<Problem> climateProblemOf(const Province& province, const Location& location,
                                        MapHistory& climates)
{
    const ClimateMap& map = *province.climate();
    const Point pixel = location.pixel;
    if (map.isSea(climates.now(pixel)) && !map.isSea(climates.first(pixel))) {
        return problemAt(pixel, "location-in-ocean",
                         fmt::format("{} now stands in the ocean, so the way there is charged as sea travel",
                                     location.name),
                         repainting(map, pixel, climates.first(pixel), "its pixel"));
    }
    // The first pixel is styled by the spare column, which nothing changes.
    if (pixel.x == 0) {
        return std::nullopt;
    }
    const Styling now = Styling::at(pixel, [&](Point each) { return climates.now(each); });
    const Styling first = Styling::at(pixel, [&](Point each) { return climates.first(each); });
    if (now == first || now.ground == now.buildings) {
        return std::nullopt;
    }
    // Painting the ocean would drown land, and painting another location would pass the problem on.
    const Point west = pixel - Point{1, 0};
    const bool canMend =
        !map.isSea(climates.now(west)) && !map.isSea(now.ground) && !hasLocation(province, west);
    const bool isRestyled = now.buildings != first.buildings;
    return problemAt(
        pixel, isRestyled ? "restyled-location" : "old-style-location",
        fmt::format("{} stands in {}, but Daggerfall Unity {} styles it as {}, by the pixel to its west",
                    location.name, nameInLegend(map, now.ground), isRestyled ? "now" : "still",
                    nameInLegend(map, now.buildings)),
        canMend ? std::optional(repainting(map, west, now.ground, "the west pixel")) : std::nullopt);
}

std::optional<Problem> regionProblemOf(const Province& province, const Location& location,
                                       MapHistory& regions)
{
    const Point pixel = location.pixel;
    if (regionOf(regions.first(pixel)) != location.region ||
        regionOf(regions.now(pixel)) == location.region) {
        return std::nullopt;
    }
    const PakMap& map = *province.regions();
    const int home = map.isSea(regions.first(pixel)) ? seaRegion : firstRegion + location.region;
    return problemAt(
        pixel, "location-cut-off",
        fmt::format("{} belongs to {} but now lies in {}, where the original game does not find it",
                    location.name, regionNames()[location.region], nameInLegend(map, regions.now(pixel))),
        repainting(map, pixel, home, "its pixel"));
}

std::optional<Problem> waterProblemOf(const Province& province, const Location& location, MapHistory& water)
{
    const Point pixel = location.pixel;
    if (water.now(pixel) == 0 || water.first(pixel) != 0) {
        return std::nullopt;
    }
    const auto lift = [map = province.heights(), pixel](Draft& draft) {
        map->confine(draft, {{pixel.x, pixel.y, 1}}, shoreHeight, highestHeight);
    };
    return problemAt(pixel, "location-under-water", fmt::format("{} is now under water", location.name),
                     Fix{"Lift its pixel out of the water", lift});
}

/// Finds the patches in which an edit of one map has left the climate and the water at odds.
class CoastSurvey {
public:
    CoastSurvey(const Province& province, const ProvinceMap& edited, const Snapshot& snapshot)
        : m_province(province),
          m_blamesClimate(&edited == province.climate()),
          m_climates(MapHistory::of(*province.climate(), snapshot)),
          m_water(MapHistory::ofWater(*province.heights(), snapshot))
    {
    }

    void findPatches(int y, Problems& problems)
    {
        if (!(m_blamesClimate ? m_climates : m_water).hasChanged(y)) {
            return;
        }
        for (Point pixel{0, y}; pixel.x < worldSize.width; ++pixel.x) {
            if (const Mismatch kind = mismatchAt(pixel);
                kind != Mismatch::None && !m_reachedBy.contains(GridCollection::keyOf(pixel))) {
                if (Spans patch = patchStartingAt(pixel, kind); !patch.empty()) {
                    problems.push_back(describe(pixel, kind, std::move(patch)));
                }
            }
        }
    }

private:
    enum class Mismatch { None, DryOcean, DrownedLand };

    Mismatch mismatchAt(Point pixel)
    {
        const bool isOcean = m_climates.now(pixel) == oceanClimate;
        const bool wasOcean = m_climates.first(pixel) == oceanClimate;
        const bool isWet = m_water.now(pixel) != 0;
        const bool wasWet = m_water.first(pixel) != 0;
        const bool isCaused = isOcean != wasOcean ? m_blamesClimate : isWet != wasWet && !m_blamesClimate;
        // A location has a problem of its own, and no fix may flood it.
        if (isOcean == isWet || !isCaused || hasLocation(m_province, pixel)) {
            return Mismatch::None;
        }
        return isOcean ? Mismatch::DryOcean : Mismatch::DrownedLand;
    }

    /// The pixels that touch by sides or corners. None if the patch starts earlier. The search goes north
    /// first, so that it soon finds that out.
    Spans patchStartingAt(Point start, Mismatch kind)
    {
        Spans patch;
        std::set<Key> open{GridCollection::keyOf(start)};
        m_reachedBy[*open.begin()] = start.x;
        bool startsEarlier = false;
        while (!open.empty() && !startsEarlier) {
            const Point pixel = GridCollection::cellOf(open.extract(open.begin()).value());
            patch.push_back({pixel.x, pixel.y, 1});
            forEachPoint(
                Rect{pixel.x - 1, pixel.y - 1, 3, 3}.intersected(Rect::of(worldSize)), [&](Point next) {
                    if (mismatchAt(next) == kind) {
                        const auto [reached, isNew] =
                            m_reachedBy.try_emplace(GridCollection::keyOf(next), start.x);
                        startsEarlier = startsEarlier || next.y < start.y || reached->second != start.x;
                        if (isNew) {
                            open.insert(reached->first);
                        }
                    }
                });
        }
        return startsEarlier ? Spans() : patch;
    }

    /// The fix finishes what the edit began.
    Problem describe(Point start, Mismatch kind, Spans patch) const
    {
        const bool isDryOcean = kind == Mismatch::DryOcean;
        const bool wantsSea = isDryOcean == m_blamesClimate;
        const std::string pixels = counted(patch.size(), "pixel", "pixels");
        const char* const painted =
            isDryOcean ? "the ocean painted here ({}) is dry, since only heights make water"
                       : "the land painted here ({}) is under water, since only heights make land";
        const char* const sculpted =
            isDryOcean ? "the ground raised here ({}) is dry, but still counts as ocean"
                       : "the ground lowered here ({}) is under water, but still counts as land";
        const auto finish = [province = &m_province, wantsSea, cells = std::move(patch)](Draft& draft) {
            (wantsSea ? flood : reclaim)(*province, draft, cells);
        };
        return problemAt(start, isDryOcean ? "dry-ocean" : "drowned-land",
                         fmt::format(fmt::runtime(m_blamesClimate ? painted : sculpted), pixels),
                         Fix{wantsSea ? "Make sea" : "Make land", finish, wantsSea});
    }

    const Province& m_province;
    bool m_blamesClimate;
    MapHistory m_climates;
    MapHistory m_water;
    /// For each pixel that a search has met, the column at which that began.
    std::unordered_map<Key, int> m_reachedBy;
};

} // namespace

Problems adviceOnRow(const Province& province, const ProvinceMap& map, const Snapshot& snapshot, int y)
{
    Problems problems;
    const bool isHeights = &map == province.heights();
    const bool isClimate = &map == province.climate();
    if (!isHeights) {
        findUnknownValues(map, map.row(snapshot, y), problems);
    }
    MapHistory history =
        isHeights ? MapHistory::ofWater(*province.heights(), snapshot) : MapHistory::of(map, snapshot);
    const auto problemOf = isHeights ? waterProblemOf : isClimate ? climateProblemOf : regionProblemOf;
    for (const Location& location : province.locationsInRow(y)) {
        if (std::optional<Problem> problem = problemOf(province, location, history)) {
            problems.push_back(std::move(*problem));
        }
    }
    if ((isHeights || isClimate) && province.climate() != nullptr && province.heights() != nullptr) {
        CoastSurvey(province, map, snapshot).findPatches(y, problems);
    }
    return problems;
}

} // namespace reliquary::daggerfall
