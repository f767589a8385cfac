#include "app/cli/ChangingCommand.h"
#include "app/cli/commands/Commands.h"
#include "core/bytes/Text.h"
#include "core/operations/records/Editing.h"
#include "core/operations/world/ground/Reshaping.h"
#include "core/operations/world/terrain/BrushFiles.h"
#include "core/operations/world/terrain/TerrainLearning.h"
#include "core/operations/world/terrain/TerrainPainting.h"

namespace reliquary::cli {
namespace {

class PaintCommand final : public ChangingCommand {
public:
    Syntax syntax() override
    {
        return {"paint",
                "Fill a rectangle of a grid or a map, or shape its land",
                "demo/daggerfall climate --rect 400,100,20,10 --value swamp",
                {sharedParameters(),
                 {required({"--rect", &m_rect, "X,Y,W,H in cells"}),
                  {"--value", &m_value,
                   "A climate or region, by number or name, a height, a land tile or a terrain",
                   ValueKind::Paint},
                  {.name = "--effect",
                   .target = &m_effect,
                   .help = "Raise or lower heights by the value, level them to it, smooth them, make sea or "
                           "land, or paint a terrain with its edges",
                   .choices = {"raise", "lower", "level", "smooth", "sea", "land", "terrain"}},
                  {"--brushes", &m_brushes,
                   "CentrED#'s or CentrED+'s brush file, in place of terrains learned from the map",
                   ValueKind::Path},
                  {"--land-only", &m_isLandOnly, "Leave a map's statics at their heights"}}}};
    }

private:
    Result<Outcome> change(const Context& context, Job& job) override
    {
        const Rect rect = parseRect(m_rect);
        const auto& area = context.collection().needing<AreaCollection>(
            "{} is neither a grid nor a map, so it cannot be painted");
        requireApplies("--value", !m_value.empty(), m_effect != "smooth" && m_effect != "sea",
                       "effects that take one");
        requireApplies("--brushes", !m_brushes.empty(), m_effect == "terrain", "--effect terrain");
        requireApplies("--land-only", m_isLandOnly, area.as<WorldCollection>() != nullptr, "maps");
        if (m_effect == "sea" || m_effect == "land") {
            const auto& grid = area.needing<GridCollection>("{} has no coast");
            const auto value = m_value.empty()
                                   ? std::nullopt
                                   : std::optional(static_cast<int>(take(grid.parsePaint(m_value))));
            return m_effect == "sea" ? makeSea(context.snapshot(), grid, rectangleCells(rect))
                                     : makeLand(context.snapshot(), grid, rectangleCells(rect), value);
        }
        if (m_value.empty() && m_effect != "smooth") {
            failAs(ErrorKind::Usage, "--value is required");
        }
        if (m_effect == "terrain") {
            const auto& world = area.needing<WorldCollection>("{} has no terrains");
            const TerrainRules rules = m_brushes.empty() ? learnTerrain(context.snapshot(), world, job)
                                                         : readBrushFile(pathFromUtf8(m_brushes));
            return paintTerrain(context.snapshot(), world, rules, rectangleCells(rect), rules.find(m_value));
        }
        const bool isGridLevel = m_effect == "level" && area.as<GridCollection>() != nullptr;
        return m_effect.empty() || isGridLevel
                   ? paintArea(context.snapshot(), area, rectangleCells(rect), take(area.parsePaint(m_value)))
                   : shape(context.snapshot(), area, rectangleCells(rect));
    }

    Result<Outcome> shape(const Snapshot& snapshot, const AreaCollection& area, const Spans& cells) const
    {
        constexpr int largestAmount = 255;
        const std::optional<std::int64_t> number = m_effect == "smooth" ? 0 : parseInteger(m_value);
        if (!number || *number < -largestAmount || *number > largestAmount) {
            failAs(ErrorKind::Usage, "--value must be a whole number from -{0} to {0}, not \"{1}\"",
                   largestAmount, m_value);
        }
        const int amount = static_cast<int>(m_effect == "lower" ? -*number : *number);
        const Sculpting evening = m_effect == "level" ? Sculpting::Level : Sculpting::Smooth;
        const Sculpting how = m_effect == "raise" || m_effect == "lower" ? Sculpting::Raise : evening;
        const auto* world = area.as<WorldCollection>();
        return world != nullptr
                   ? sculpt(snapshot, *world, cells, how, amount,
                            m_isLandOnly ? Carrying::Nothing : Carrying::Objects)
                   : sculpt(snapshot, area.needing<GridCollection>("{} has no heights"), cells, how, amount);
    }

    std::string m_rect;
    std::string m_value;
    std::string m_effect;
    std::string m_brushes;
    bool m_isLandOnly = false;
};

} // namespace

const CommandMaker paintCommand = makeCommand<PaintCommand>;

} // namespace reliquary::cli
