#include "core/bytes/Lists.h"
#include "core/games/ultima/world/FacetAdvice.h"
#include "core/games/ultima/world/Maps.h"
#include "core/games/ultima/world/upkeep/WorldFaults.h"

#include <set>

namespace reliquary::ultima {
namespace {

/// A folder with the wrong art has a fault in every static, and the list must still fit in memory.
constexpr std::size_t mostListedOfKind = 100'000;

using FaultCounts = std::array<std::size_t, faultKindCount>;

/// Some columns of blocks.
struct SurveyedStrip {
    std::vector<WorldFault> faults;
    std::vector<Key> doubtfulBlocks;
};

void dropLastCopy(Statics& statics, const Static& repeated)
{
    if (std::ranges::count(statics, repeated) > 1) {
        statics.erase(std::ranges::find(statics.rbegin(), statics.rend(), repeated).base() - 1);
    }
}

void thinOut(Statics& statics)
{
    if (statics.size() <= mostDrawnStatics) {
        return;
    }
    Statics distinct;
    for (const Static& each : statics) {
        if (distinct.size() < mostDrawnStatics) {
            appendOnce(distinct, each);
        }
    }
    statics = std::move(distinct);
}

void liftBuried(Statics& statics, const WorldFault& fault, const TileSet& tiles)
{
    for (Static& each : statics) {
        if (each.standsOn(Facet::inBlock(fault.cell)) && liesUnder(each, fault.amount, tiles)) {
            each.z = static_cast<std::int8_t>(std::min(each.z + fault.amount - fault.subject.z, highestZ));
        }
    }
}

} // namespace

void Map::changeEachVersion(Draft& draft, Point cell, const std::function<void(Statics&)>& change) const
{
    for (const Address place : m_copies.staticsPlaces(m_facet, blockKeyOf(cell))) {
        const Statics before = staticsAt(draft.snapshot(), place);
        Statics after = before;
        change(after);
        if (after != before) {
            const std::int32_t extra = draft.snapshot().require(place).extra;
            draft.put(place,
                      after.empty() ? std::nullopt : std::optional(Entry{encodeStatics(after), extra}));
        }
    }
}

void Map::mend(Draft& draft, const WorldFault& fault) const
{
    if (fault.substitute) {
        changeGround(draft, {{fault.cell.x, fault.cell.y, 1}}, [&](Point /*cell*/, Ground& ground) {
            ground.tile = ground.tile == fault.amount ? fault.substitute.value_or(0) : ground.tile;
        });
        return;
    }
    // A patch over the block may lack the fault, and must then keep what it has.
    changeEachVersion(draft, fault.cell, [&](Statics& statics) {
        if (fault.kind == FaultKind::Duplicate) {
            dropLastCopy(statics, fault.subject);
        } else if (fault.isSunk) {
            std::erase(statics, fault.subject);
        } else if (fault.kind == FaultKind::Buried) {
            liftBuried(statics, fault, *m_tiles->tiles(draft.snapshot()));
        } else if (fault.kind == FaultKind::Overfull) {
            thinOut(statics);
        } else if (const auto found = std::ranges::find(statics, fault.subject); found != statics.end()) {
            statics.erase(found);
        }
    });
}

Problem Map::problemOf(const WorldFault& fault) const
{
    constexpr std::array<const char*, faultKindCount> remedies{"Remove the copy", "Remove the static",
                                                               "Lift onto the ground",
                                                               "Use a neighbor's tile", "Remove the surplus"};
    Problem problem{.code = std::string(codeOf(fault.kind)),
                    .message = describeFault(fault),
                    .id = fmt::format("{},{}", fault.cell.x, fault.cell.y)};
    if (fault.kind != FaultKind::BareSlope || fault.substitute) {
        // In a folder with part of the art or of the tile data, sound statics and slopes look faulty.
        const bool losesNothing =
            fault.kind == FaultKind::Duplicate || (fault.kind == FaultKind::Buried && !fault.isSunk);
        problem.fix = {fault.isSunk ? "Remove from under the water"
                                    : remedies.at(static_cast<std::size_t>(fault.kind)),
                       [this, fault](Draft& draft) { mend(draft, fault); }, !losesNothing};
    }
    return problem;
}

Problems Map::advice(const Snapshot& snapshot, Key key) const
{
    const Point cell = cellOf(key);
    const Point corner = cell - Facet::inBlock(cell);
    const FacetWindow window(snapshot, m_facet, {corner.x - 1, corner.y - 1, blockSide + 2, blockSide + 2});
    std::vector<WorldFault> faults;
    findFaults(window, Facet::blockOf(cell), *m_tiles->tiles(snapshot), faults);
    std::erase_if(faults, [&](const WorldFault& fault) { return fault.cell != cell; });
    return mapped(faults, [this](const WorldFault& fault) { return problemOf(fault); });
}

Survey Map::survey(const Snapshot& snapshot, Job& job) const
{
    const std::shared_ptr<const TileSet> tiles = m_tiles->tiles(snapshot);
    const bool isWhole = m_facet.patches.empty();
    std::set<Key> patched;
    for (const Key corner : isWhole ? std::vector<Key>() : keys(snapshot)) {
        patched.insert(blockKeyOf(cellOf(corner)));
    }
    const auto forEachBlock = [&](Rect blocks, auto visit) {
        for (Point block = blocks.origin(); block.x < blocks.right(); ++block.x) {
            for (block.y = 0; block.y < blocks.height; ++block.y) {
                if (isWhole || patched.contains(m_facet.keyOfBlock(block))) {
                    visit(block);
                }
            }
        }
    };

    Survey survey{.entries = isWhole ? m_facet.blocks.area() : patched.size()};
    if (isWhole) {
        survey.advice =
            guarded([&] { return adviceOnFacet(snapshot, m_facet, m_copies); }).value_or(Problems());
    }
    for (Problem& problem : survey.advice) {
        problem.id = idOf(snapshot, keyOf({0, 0}));
    }
    std::array<std::vector<WorldFault>, faultKindCount> listed;
    FaultCounts counts{};
    // A few strips at a time, so that what is beyond the limit is never held for long.
    constexpr int stripWidth = 16;
    constexpr int stripsAtOnce = 8;
    job.addWork(ceilDivide(m_facet.blocks.width, stripWidth * stripsAtOnce));
    for (int left = 0; left < m_facet.blocks.width; left += stripWidth * stripsAtOnce) {
        std::array<SurveyedStrip, stripsAtOnce> strips;
        Job round;
        forEachInParallel(strips.size(), round, [&](std::size_t index) {
            const Rect blocks =
                Rect{left + static_cast<int>(index) * stripWidth, 0, stripWidth, m_facet.blocks.height}
                    .intersected(Rect::of(m_facet.blocks));
            const Result<FacetWindow> window = guarded([&] {
                return FacetWindow(
                    snapshot, m_facet,
                    {blocks.x * blockSide - 1, 0, blocks.width * blockSide + 2, blocks.height * blockSide});
            });
            forEachBlock(blocks, [&](Point block) {
                if (window && window->block(block).isSound &&
                    (!m_facet.land || !window->block(block).land.empty())) {
                    findFaults(*window, block, *tiles, strips[index].faults);
                } else {
                    strips[index].doubtfulBlocks.push_back(m_facet.keyOfBlock(block));
                }
            });
        });
        for (const SurveyedStrip& strip : strips) {
            for (const Key block : strip.doubtfulBlocks) {
                survey.doubtful.push_back(keyOf(m_facet.cornerOf(block)));
            }
            for (const WorldFault& fault : strip.faults) {
                if (const auto kind = static_cast<std::size_t>(fault.kind);
                    ++counts[kind] <= mostListedOfKind) {
                    listed[kind].push_back(fault);
                }
            }
        }
        job.advance();
    }

    for (std::size_t kind = 0; kind < faultKindCount; ++kind) {
        for (const WorldFault& fault : listed[kind]) {
            survey.advice.push_back(problemOf(fault));
        }
        if (counts[kind] > mostListedOfKind) {
            survey.advice.push_back(
                {.code = "unlisted-problems",
                 .message = fmt::format("{} more of the kind {} lie from here eastward; fix those that are "
                                        "listed, and check again",
                                        counts[kind] - mostListedOfKind, survey.advice.back().code),
                 .id = survey.advice.back().id});
        }
    }
    return survey;
}

} // namespace reliquary::ultima
