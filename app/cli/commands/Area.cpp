#include "app/cli/ChangingCommand.h"
#include "app/cli/Printing.h"
#include "app/cli/commands/Commands.h"
#include "app/cli/terminal/Progress.h"
#include "core/bytes/Lists.h"
#include "core/bytes/Text.h"
#include "core/games/Registry.h"
#include "core/operations/world/SceneEditing.h"
#include "core/operations/world/ground/Placing.h"
#include "core/operations/world/pictures/LandPictures.h"
#include "core/operations/world/terrain/BrushFiles.h"
#include "core/operations/world/terrain/TerrainLearning.h"

namespace reliquary::cli {
namespace {

const WorldCollection& asWorld(const Collection& collection)
{
    return collection.needing<WorldCollection>("{} is no map with land and statics");
}

class AreaCommand final : public Command {
public:
    Syntax syntax() override
    {
        return {
            "area",
            "Copy, move or replace within a map, or turn an area into a multi or a picture and back",
            "demo/uo map0 copy --rect 100,100,20,20 --at 60,110",
            {m_opening.parameters(),
             {required(
                  {.name = "ACTION",
                   .target = &m_action,
                   .help = "What to do",
                   .choices = mapped(actions(), [](const Action& each) { return std::string(each.name); })}),
              {"--rect", &m_rect, "X,Y,W,H in cells"},
              {"--at", &m_at, "X,Y: where the area's or picture's first cell, or the multi's origin, goes"},
              {.name = "--z",
               .target = &m_rise,
               .help = "Added to the heights",
               .least = lowestZ - highestZ,
               .most = highestZ - lowestZ},
              {.name = "--footing",
               .target = &m_footing,
               .help = "Follow the ground, also level it beneath buildings, or keep the heights",
               .choices = {"follow", "level", "keep"}},
              {.name = "--layer",
               .target = &m_layer,
               .help = "Only this layer",
               .choices = {"land", "statics"}},
              {"--filter", &m_filter, "The statics to take, such as \"z>=10 wall -0x0080\""},
              {"--old", &m_old, "The tile or item to replace"},
              {"--new", &m_new, "What replaces it"},
              {"--multi", &m_multi, "The id of the multi to stamp"},
              {"--file", &m_file, "The picture to write or read", ValueKind::Path},
              {"--from", &m_otherPath, "Another folder to copy from, or to learn terrain from",
               ValueKind::Path},
              {"--from-map", &m_otherMap, "Another map to copy from, or to learn terrain from",
               ValueKind::Collection},
              {"--brushes", &m_brushes, "CentrED's brush file, in place of learned terrain",
               ValueKind::Path}},
             m_saving.parameters()}};
    }

    ExitStatus run() override
    {
        const Action& action = *std::ranges::find(actions(), m_action, &Action::name);
        requireOptionsOf(action);
        Context context = m_opening.open();
        m_context = &context;
        if (!m_otherPath.empty()) {
            m_other.emplace(showingProgress(
                "Opening", [&](Job& job) { return openWorkspace(pathFromUtf8(m_otherPath), {}, job); }));
        }
        const auto work = [&](Job& job) { return (this->*action.run)(job); };
        Outcome outcome = action.name.starts_with("export") ? writingWithProgress("Exporting", work)
                                                            : showingProgress("Editing", work);
        if (!m_written.empty()) {
            printWritten(m_written, wantsJson());
            return ExitStatus::Done;
        }
        if (outcome.changes.empty() && !outcome.edit.empty()) {
            outcome.changes.push_back({.summary = outcome.edit.label, .collection = world().info().name});
        }
        for (EntryChange& change : outcome.changes) {
            const Point cell = m_at.empty() ? cells().origin() : target();
            change.id = change.id.empty() ? fmt::format("{},{}", cell.x, cell.y) : change.id;
        }
        saveAndReport(context.workspace(), outcome, m_saving, wantsJson());
        return ExitStatus::Done;
    }

private:
    struct Action {
        std::string_view name;
        Result<Outcome> (AreaCommand::*run)(Job&);
        /// Options, between spaces.
        std::string_view needs;
        std::string_view takes;
    };

    static const std::vector<Action>& actions()
    {
        static const std::vector<Action> all{
            {"copy", &AreaCommand::copy, "--rect --at",
             "--z --footing --layer --filter --from --from-map --dry-run"},
            {"move", &AreaCommand::move, "--rect --at", "--z --footing --filter --dry-run"},
            {"replace", &AreaCommand::replace, "--layer --old --new", "--rect --dry-run"},
            {"delete", &AreaCommand::erase, "--rect", "--filter --dry-run"},
            {"to-multi", &AreaCommand::makeMulti, "--rect", "--filter --dry-run"},
            {"from-multi", &AreaCommand::stampMulti, "--multi --at", "--z --footing --dry-run"},
            {"export-heights", &AreaCommand::writeHeights, "--file", "--rect"},
            {"import-heights", &AreaCommand::readHeights, "--file", "--at --layer --dry-run"},
            {"export-terrain", &AreaCommand::writeTerrain, "--file", "--rect --from --from-map --brushes"},
            {"import-terrain", &AreaCommand::readTerrain, "--file",
             "--at --from --from-map --brushes --dry-run"}};
        return all;
    }

    void requireOptionsOf(const Action& action) const
    {
        const std::map<std::string_view, bool> given{
            {"--rect", !m_rect.empty()},       {"--at", !m_at.empty()},
            {"--z", m_rise.has_value()},       {"--footing", !m_footing.empty()},
            {"--layer", !m_layer.empty()},     {"--filter", !m_filter.empty()},
            {"--old", !m_old.empty()},         {"--new", !m_new.empty()},
            {"--multi", !m_multi.empty()},     {"--file", !m_file.empty()},
            {"--from", !m_otherPath.empty()},  {"--from-map", !m_otherMap.empty()},
            {"--brushes", !m_brushes.empty()}, {"--dry-run", m_saving.isDryRun}};
        for (const auto& [option, isGiven] : given) {
            const bool isNeeded = std::ranges::count(wordsOf(action.needs, " "), option) > 0;
            if (isNeeded && !isGiven) {
                failAs(ErrorKind::Usage, "{} needs {}", action.name, option);
            }
            if (isGiven && !isNeeded && std::ranges::count(wordsOf(action.takes, " "), option) == 0) {
                failAs(ErrorKind::Usage, "{} does not apply to {}, which takes {} {}", option, action.name,
                       action.needs, action.takes);
            }
        }
    }

    const Snapshot& snapshot() const { return m_context->snapshot(); }
    const WorldCollection& world() const { return asWorld(m_context->collection()); }
    const Workspace& source() const { return m_other ? *m_other : m_context->workspace(); }
    const WorldCollection& sourceWorld() const
    {
        return asWorld(*take(source().collection(m_otherMap.empty() ? m_opening.collection : m_otherMap)));
    }
    const SceneCollection& scenes() const
    {
        return take(m_context->workspace().collection(world().materials().scenes))
            ->needing<SceneCollection>("{} holds no multis");
    }

    Rect cells() const { return m_rect.empty() ? Rect::of(world().size()) : parseRect(m_rect); }
    Layers layers() const { return {m_layer != "statics", m_layer != "land"}; }
    ObjectArea objectsOf(const WorldCollection& map) const
    {
        return {.cells = cells(), .filter = parseObjectFilter(m_filter, map.objectFlags())};
    }

    Point target() const
    {
        const std::vector<int> numbers = parseNumbers(m_at.empty() ? "0,0" : m_at, ", ", 2, "X,Y");
        return {numbers[0], numbers[1]};
    }

    Landing landingFrom(Point origin) const
    {
        const Footing following = m_footing == "level" ? Footing::Level : Footing::Follow;
        return {target() - origin, m_rise.value_or(0), m_footing == "keep" ? Footing::Keep : following};
    }

    TerrainRules rules(Job& job) const
    {
        return m_brushes.empty() ? learnTerrain(*source().snapshot(), sourceWorld(), job)
                                 : readBrushFile(pathFromUtf8(m_brushes));
    }

    Result<Outcome> copy(Job& /*job*/)
    {
        const Clipping clipping =
            clipArea(*source().snapshot(), sourceWorld(), objectsOf(sourceWorld()), layers());
        return pastePiece(snapshot(), world(), clipping, landingFrom(cells().origin()));
    }

    Result<Outcome> move(Job& /*job*/)
    {
        return moveObjects(snapshot(), world(), objectsOf(world()), landingFrom(cells().origin()));
    }

    Result<Outcome> replace(Job& /*job*/)
    {
        return replaceTiles(snapshot(), world(), cells(), layers(), parseNumbers(m_old, ",", 1, "ID").front(),
                            parseNumbers(m_new, ",", 1, "ID").front());
    }

    Result<Outcome> erase(Job& /*job*/) { return removeObjects(snapshot(), world(), objectsOf(world())); }
    Result<Outcome> makeMulti(Job& /*job*/)
    {
        return addSceneFrom(snapshot(), scenes(), world(), objectsOf(world()));
    }

    Result<Outcome> stampMulti(Job& /*job*/)
    {
        const Placements parts = scenes().placements(snapshot(), take(scenes().resolve(snapshot(), m_multi)));
        return stampObjects(snapshot(), world(), clipStamp(*world().traits(snapshot()), parts),
                            landingFrom({}));
    }

    Result<Outcome> writeHeights(Job& job)
    {
        m_written = {pathFromUtf8(m_file)};
        take(exportHeights(snapshot(), world(), cells(), m_written.front(), job));
        return Outcome();
    }

    Result<Outcome> readHeights(Job& job)
    {
        requireApplies("--layer statics", !layers().ground, false, "copy and replace");
        return importHeights(snapshot(), world(), pathFromUtf8(m_file), target(),
                             layers().objects ? Carrying::Objects : Carrying::Nothing, job);
    }

    Result<Outcome> writeTerrain(Job& job)
    {
        m_written = {pathFromUtf8(m_file), legendBeside(pathFromUtf8(m_file))};
        take(exportTerrain(snapshot(), world(), rules(job), cells(), m_written.front(), job));
        return Outcome();
    }

    Result<Outcome> readTerrain(Job& job)
    {
        return importTerrain(snapshot(), world(), rules(job), pathFromUtf8(m_file), target(), job);
    }

    Opening m_opening;
    Saving m_saving;
    std::string m_action;
    std::string m_rect;
    std::string m_at;
    std::optional<int> m_rise;
    std::string m_footing;
    std::string m_layer;
    std::string m_filter;
    std::string m_old;
    std::string m_new;
    std::string m_multi;
    std::string m_file;
    std::string m_otherPath;
    std::string m_otherMap;
    std::string m_brushes;

    /// While it runs.
    const Context* m_context = nullptr;
    std::optional<Workspace> m_other;
    /// By an export, which saves nothing.
    std::vector<Path> m_written;
};

} // namespace

const CommandMaker areaCommand = makeCommand<AreaCommand>;

} // namespace reliquary::cli
