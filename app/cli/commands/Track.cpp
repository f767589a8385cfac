#include "app/cli/ChangingCommand.h"
#include "app/cli/commands/Commands.h"
#include "core/bytes/Text.h"
#include "core/operations/tracks/TrackEditing.h"

namespace reliquary::cli {
namespace {

class TrackCommand final : public ChangingCommand {
public:
    Syntax syntax() override
    {
        return {"track",
                "Reshape, repair or create a position track",
                "demo/oni animations sample_lunge scale --by 1.2",
                {sharedParameters(),
                 {required({"ID", &m_id, "The animation", ValueKind::Entry}),
                  required({.name = "ACTION",
                            .target = &m_action,
                            .help = "What to do",
                            .choices = {"scale", "offset", "mirror", "smooth", "repair-track",
                                        "repair-motion", "create"}}),
                  {"--by", &m_amounts, "A factor to scale by, or X,Y,Z to offset by"},
                  {"--frames", &m_frames, "FIRST,LAST; all frames if left out"},
                  {"--track-only", &m_isTrackOnly, "Leave the velocities and heights alone"}}}};
    }

private:
    Result<Outcome> change(const Context& context, Job& /*job*/) override
    {
        const bool reshapes = m_action != "create" && !m_action.starts_with("repair");
        requireApplies("--by", !m_amounts.empty(), m_action == "scale" || m_action == "offset",
                       "scale and offset");
        requireApplies("--frames", !m_frames.empty(), reshapes, "scale, offset, mirror and smooth");
        requireApplies("--track-only", m_isTrackOnly, reshapes, "scale, offset, mirror and smooth");
        const auto& tracks = context.collection().needing<TrackCollection>("{} has no tracks");
        const Key key = context.keyOf(m_id);
        if (reshapes) {
            return reshapeTrack(context.snapshot(), tracks, key, reshaping(),
                                m_isTrackOnly ? Coupling::TrackOnly : Coupling::InStep);
        }
        return m_action == "create"
                   ? createTrack(context.snapshot(), tracks, key)
                   : repairTrack(context.snapshot(), tracks, key,
                                 m_action == "repair-track" ? Rebuilt::Track : Rebuilt::Motion);
    }

    Reshaping reshaping() const
    {
        Frames frames;
        if (!m_frames.empty()) {
            const std::vector<int> ends = parseNumbers(m_frames, ",", 2, "FIRST,LAST");
            frames = FrameRange{ends[0], ends[1]};
        }
        if (m_action == "scale") {
            return scaling(frames, amounts(1)[0]);
        }
        if (m_action == "offset") {
            const std::vector<double> by = amounts(3);
            return offsetting(frames, {by[0], by[1], by[2]});
        }
        return m_action == "mirror" ? mirroring(frames) : smoothing(frames);
    }

    std::vector<double> amounts(std::size_t count) const
    {
        const auto parts = split(m_amounts, ',');
        std::vector<double> numbers;
        for (const std::string_view part : parts) {
            if (const auto number = parseReal(part)) {
                numbers.push_back(*number);
            }
        }
        if (parts.size() != count || numbers.size() != count) {
            failAs(ErrorKind::Usage, "scale takes --by FACTOR, and offset takes --by X,Y,Z");
        }
        return numbers;
    }

    std::string m_id;
    std::string m_action;
    std::string m_amounts;
    std::string m_frames;
    bool m_isTrackOnly = false;
};

} // namespace

const CommandMaker trackCommand = makeCommand<TrackCommand>;

} // namespace reliquary::cli
