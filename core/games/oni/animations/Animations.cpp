#include "core/games/oni/animations/Animations.h"

#include "core/bytes/Lists.h"
#include "core/games/oni/animations/Attacks.h"
#include "core/games/oni/animations/Motion.h"
#include "core/games/oni/animations/MotionFile.h"
#include "core/games/oni/animations/Reach.h"
#include "core/games/oni/animations/Skeleton.h"
#include "core/games/oni/animations/Throws.h"
#include "core/games/oni/animations/TrackView.h"
#include "core/games/oni/animations/Tram.h"
#include "core/games/oni/animations/Vocabulary.h"
#include "core/games/oni/files/Resource.h"

#include <cmath>
#include <set>

namespace reliquary::oni {
namespace {

FieldTable animationFields()
{
    FieldTable position{
        Field::fixedPoint("x", Storage::I16, 0, 100).hinted("Sideways travel so far; left is positive"),
        Field::fixedPoint("z", Storage::I16, 2, 100).hinted("Forward travel so far"),
        Field::fixedPoint("extent", Storage::U16, 4, 100)
            .hinted("From the body's lowest point to its highest"),
        Field::fixedPoint("y_offset", Storage::I16, 6, 100)
            .hinted("The body's lowest point above the ground")};
    return {Field::text("id").labelled("Name").readOnly(),
            Field::integer("frames").readOnly(),
            Field::integer("duration").readOnly().hinted("In ticks of 1/60 s"),
            Field::text("type").readOnly(),
            Field::flags("flags", animationFlagNames(), Storage::U32, tram::flagsField).readOnly(),
            Field::boolean("real_world").readOnly(),
            Field::text("from_state").readOnly(),
            Field::text("to_state").readOnly(),
            Field::real("longest_reach").readOnly().hinted("Of its attacks, from where it starts"),
            Field::list("positions", std::move(position)).fixedLength(),
            Field::list("attacks", attackColumns()).hinted("The game has room for two"),
            Field::list("ring", {Field::real("")})
                .fixedLength()
                .readOnly()
                .hinted("How far its attacks reach, for every 10 degrees from forward toward the left")};
}

std::vector<Position> positionsIn(const TrackCollection& tracks, const Record& record)
{
    const FieldTable& columns = tracks.fields()[tracks.framesField()].columns;
    const std::size_t x = requireField(columns, "x");
    const std::size_t z = requireField(columns, "z");
    const std::size_t extent = requireField(columns, "extent");
    const std::size_t yOffset = requireField(columns, "y_offset");
    return positionsOf(mapped(record[tracks.framesField()].rows(), [&](const Record& row) {
        const double bottom = row[yOffset].number();
        return TrackSample{row[x].number(), row[z].number(), bottom, bottom + row[extent].number()};
    }));
}

std::string qualifiedNameOf(const NamedAnimation& animation)
{
    return animation.name + '@' + animation.file;
}

constexpr const char* staleReach =
    "The attack's reach was worked out for another path. Any edit of the motion works it out afresh.";

void requireMeaning(const Animation& animation)
{
    if ((animation.flags & tram::realWorldFlag) != 0) {
        fail("the RealWorld flag is set, so the position track means nothing and is kept as it is");
    }
}

/// A mirror swaps the bones and turns the extents, but leaves their lengths.
bool hasNewExtents(const Animation& before, const Animation& after)
{
    return std::ranges::any_of(after.extents, [&](const Extent& extent) {
        return std::ranges::none_of(before.extents, [&](const Extent& old) {
            return old.frame == extent.frame && old.reach == extent.reach;
        });
    });
}

/// The game takes the span over spheres around the bones, which reach about this far past the joints.
TrackSample spanAround(const Pose& pose, TrackPoint pelvis)
{
    constexpr double below = 0.5;
    constexpr double above = 1.5;
    const auto [lowest, highest] = std::ranges::minmax(pose, {}, [](const Limb& limb) { return limb.to.up; });
    return {pelvis.left, pelvis.forward, lowest.to.up - below, highest.to.up + above};
}

} // namespace

Animations::Animations(CollectionInfo info, std::vector<NamedAnimation> animations)
    : TrackCollection(std::move(info), animationFields()), m_animations(std::move(animations))
{
    std::ranges::stable_partition(m_animations, &NamedAnimation::isListed);
    std::set<std::string_view> names;
    for (const NamedAnimation& animation : m_animations) {
        if (animation.isListed) {
            m_ids.push_back(names.insert(animation.name).second ? animation.name
                                                                : qualifiedNameOf(animation));
        }
    }
}

std::vector<Key> Animations::keys(const Snapshot& /*snapshot*/) const
{
    return keysBelow(m_ids.size());
}

std::string Animations::idOf(const Snapshot& /*snapshot*/, Key key) const
{
    return key < m_ids.size() ? m_ids[key] : m_animations.at(key).name;
}

std::optional<Key> Animations::find(const Snapshot& /*snapshot*/, std::string_view id) const
{
    const std::optional<Key> key = findByName(m_ids, std::identity(), id, "TRAM");
    return key ? key : findByName(std::span(m_animations).first(m_ids.size()), qualifiedNameOf, id, "TRAM");
}

bool Animations::isModified(const Snapshot& snapshot, Key key) const
{
    return storeOf(key).isModified(snapshot);
}

std::string Animations::sourceOf(const Snapshot& /*snapshot*/, Key key) const
{
    return m_animations.at(key).file;
}

std::vector<ExchangeFormat> Animations::ownFormats() const
{
    const auto write = [this](const Snapshot& snapshot, const Collection&, Key key) {
        return take(file(snapshot, key));
    };
    const auto name = [this](const Snapshot&, const Collection&, Key key) {
        return escapeFileName("TRAM" + m_animations.at(key).name) + ".oni";
    };
    return {{.name = "oni", .title = "OniSplit files", .writeEntry = write, .fileName = name}};
}

Bytes Animations::motionFile(const Snapshot& snapshot, Key key) const
{
    return encodeMotionFile(snapshot, storeOf(key));
}

void Animations::setMotionFile(Draft& draft, Key key, ByteView file) const
{
    applyMotionFile(draft, storeOf(key), file);
}

Bytes Animations::encodeFile(const Snapshot& snapshot, Key key) const
{
    return storeOf(key).asOniFile(snapshot);
}

Record Animations::readRecord(const Snapshot& snapshot, Key key) const
{
    const Animation animation = storeOf(key).read(snapshot);
    Rows rows = mapped(animation.positions, [](Position at) {
        return Record{at.x / 100.0, at.z / 100.0, at.extent / 100.0, at.yOffset / 100.0};
    });
    const auto shown = [](double length) {
        return std::isfinite(length) ? std::round(100 * length) / 100 : 0.0;
    };
    return {m_ids.at(key),
            animation.frames,
            animation.duration,
            animation.type,
            animation.flags,
            (animation.flags & tram::realWorldFlag) != 0,
            animation.fromState,
            animation.toState,
            shown(std::ranges::max(animation.ring)),
            std::move(rows),
            mapped(animation.attacks, rowOf),
            mapped(animation.ring, [&](float length) { return Record{shown(length)}; })};
}

Track Animations::readTrack(const Snapshot& snapshot, Key key) const
{
    const Animation animation = storeOf(key).read(snapshot);
    Track track = trackOf(animation);
    if (track.samples.empty()) {
        return track;
    }
    addReachTo(track, animation);
    if (isReachStale(animation)) {
        track.warnings.emplace_back(staleReach);
    }
    if (auto poses = guarded([&] { return posesOf(storeOf(key).readRotations(snapshot), track.motion); })) {
        track.poses = std::move(*poses);
    } else {
        track.warnings.push_back(fmt::format("There is no figure: {}.", poses.error().message()));
    }
    if ((animation.flags & tram::overlayFlag) != 0) {
        track.warnings.emplace_back("This overlay poses only some bones, so its figure looks wrong alone.");
    }
    return track;
}

std::vector<PartnerPath> Animations::readPartners(const Snapshot& snapshot, Key key) const
{
    const Cast cast = castOf(snapshot, m_animations, key);
    // Of a victim, the other victims are only alternatives.
    const std::vector<Key> others =
        cast.thrower && cast.thrower != key ? std::vector{*cast.thrower} : cast.victims;
    return mapped(others, [&](Key other) {
        return PartnerPath{idOf(snapshot, other),
                           pathBeside(storeOf(key).read(snapshot), storeOf(other).read(snapshot))};
    });
}

Problems Animations::advice(const Snapshot& snapshot, Key key) const
{
    const Animation animation = storeOf(key).read(snapshot);
    Problems problems;
    if (isReachStale(animation)) {
        problems.push_back({"stale-reach", staleReach});
    }
    const Track track = trackOf(animation);
    if (track.canBeCreated) {
        const Fix create{"Create a track", [this, key](Draft& draft) { createTrack(draft, key); }};
        problems.push_back({"missing-track", track.notice,
                            animation.velocities.empty() ? std::nullopt : std::optional(create)});
    } else if (!track.disagreement.empty()) {
        // Of the two repairs, this one leaves the character moving as it did.
        const Fix repair{.label = "Rebuild the track from the velocities",
                         .apply = [this, key](Draft& draft) { rebuild(draft, key, Rebuilt::Track); },
                         .discardsContent = true};
        problems.push_back({"stale-track", track.disagreement, repair});
    }
    return problems;
}

std::vector<std::string> Animations::remarksOnEdit(const Snapshot& before, const Snapshot& after,
                                                   Key key) const
{
    std::vector<std::string> remarks = remarksOnThrow(before, after, key);
    if (hasNewExtents(storeOf(key).read(before), storeOf(key).read(after))) {
        remarks.emplace_back("The reach of the frames that strike anew is estimated from the stick figure.");
    }
    const NamedAnimation& edited = m_animations.at(key);
    for (const NamedAnimation& other : m_animations) {
        if (&other != &edited && other.name == edited.name) {
            remarks.push_back(fmt::format("This is the {} of {}. {} has its own, which is edited as {}.",
                                          edited.name, edited.file, other.file, qualifiedNameOf(other)));
        }
    }
    return remarks;
}

std::vector<std::string> Animations::remarksOnThrow(const Snapshot& before, const Snapshot& after,
                                                    Key key) const
{
    const auto hasMoved = [&](Key other) {
        return !storeOf(other).read(before).movesLike(storeOf(other).read(after));
    };
    const Animation animation = storeOf(key).read(after);
    if ((!animation.grip && (animation.flags & tram::throwTargetFlag) == 0) || !hasMoved(key)) {
        return {};
    }
    const Cast cast = castOf(after, m_animations, key);
    std::vector<std::string> remarks;
    if (!cast.thrower || cast.victims.empty()) {
        remarks.push_back(fmt::format(
            "{} is one half of a throw. Its partner is not among the open files, and moves as before.",
            idOf(after, key)));
    }
    for (const Key partner : cast.partnersOf(key)) {
        remarks.push_back(fmt::format("{}, its partner in the throw, {}.", idOf(after, partner),
                                      hasMoved(partner) ? "follows it" : "moves as before"));
    }
    for (const Key other : cast.doubtful) {
        remarks.push_back(fmt::format(
            "{} is of the victim's type too, but is not named after this throw, and moves as before.",
            idOf(after, other)));
    }
    return remarks;
}

bool Animations::reencodesIdentically(const Snapshot& snapshot, Key key) const
{
    return positionsIn(*this, readRecord(snapshot, key)) == storeOf(key).read(snapshot).positions;
}

Animation Animations::readForEditing(const Snapshot& snapshot, Key key) const
{
    Animation animation = storeOf(key).read(snapshot);
    requireMeaning(animation);
    if (animation.positions.empty()) {
        fail("this animation has no position track; create one first");
    }
    return animation;
}

void Animations::changePartner(Draft& draft, Key partner, const std::function<void()>& change) const
{
    within(sourceOf(draft.snapshot(), partner), "its partner " + idOf(draft.snapshot(), partner), change);
}

void Animations::commit(Draft& draft, Key key, Animation animation) const
{
    const Animation before = storeOf(key).read(draft.snapshot());
    keepReachInStep(animation, before);
    storeOf(key).write(draft, animation);
    if (!animation.grip || animation.movesLike(before)) {
        return;
    }
    const Grip& grip = *animation.grip;
    for (const Key partner : castOf(draft.snapshot(), m_animations, key).victims) {
        changePartner(draft, partner, [&] {
            const Animation unmoved = storeOf(partner).read(draft.snapshot());
            Animation victim = unmoved;
            followThrower(victim, animation, before, grip);
            keepReachInStep(victim, unmoved);
            storeOf(partner).write(draft, victim);
        });
    }
}

void Animations::mirror(Draft& draft, Key key) const
{
    const auto mirrorOne = [&](Key one) {
        storeOf(one).mirrorBody(draft);
        Animation animation = storeOf(one).read(draft.snapshot());
        mirrorTravel(animation);
        storeOf(one).write(draft, animation);
    };
    mirrorOne(key);
    for (const Key partner : castOf(draft.snapshot(), m_animations, key).partnersOf(key)) {
        changePartner(draft, partner, [&] { mirrorOne(partner); });
    }
}

void Animations::writeRecord(Draft& draft, Key key, const Record& values) const
{
    const Record before = readRecord(draft.snapshot(), key);
    if (values[attacksField()] != before[attacksField()]) {
        writeAttacks(draft, key, values[attacksField()].rows());
    }
    if (values[framesField()] != before[framesField()]) {
        Animation animation = readForEditing(draft.snapshot(), key);
        travelAlong(animation, positionsIn(*this, values));
        commit(draft, key, std::move(animation));
    }
}

void Animations::writeAttacks(Draft& draft, Key key, const Rows& rows) const
{
    const Animation before = storeOf(key).read(draft.snapshot());
    Animation animation = before;
    setAttackRows(animation, rows);
    // XML that takes its frames from another file has no extents, and no figure to estimate them from.
    const bool hasReach = !before.extents.empty() || (before.attacks.empty() && !before.velocities.empty());
    if (animation.attacks.empty()) {
        animation.extents.clear();
        animation.ring = {};
    } else if (hasReach && !strikeAlike(animation.attacks, before.attacks)) {
        fitReachToAttacks(animation, before, storeOf(key).readRotations(draft.snapshot()));
    }
    storeOf(key).write(draft, animation);
}

void Animations::setSamples(Draft& draft, Key key, const std::vector<TrackSample>& samples,
                            Coupling coupling) const
{
    Animation animation = readForEditing(draft.snapshot(), key);
    if (samples.size() != animation.frames) {
        fail("the track must keep its {} frames", animation.frames);
    }
    if (coupling == Coupling::InStep) {
        moveBodyAlong(animation, positionsOf(samples));
    } else {
        animation.positions = positionsOf(samples);
    }
    commit(draft, key, std::move(animation));
}

void Animations::rebuild(Draft& draft, Key key, Rebuilt which) const
{
    Animation animation = readForEditing(draft.snapshot(), key);
    Track track = trackOf(animation);
    if (track.disagreement.empty()) {
        return;
    }
    for (std::size_t frame = 0; frame < track.motion.size(); ++frame) {
        TrackSample& sample = track.samples[frame];
        if (which == Rebuilt::Track) {
            sample.left = track.motion[frame].left;
            sample.forward = track.motion[frame].forward;
        } else if (frame + 1 < track.samples.size()) {
            const TrackSample& next = track.samples[frame + 1];
            animation.velocities[frame] = {static_cast<float>(next.left - sample.left),
                                           static_cast<float>(next.forward - sample.forward)};
        }
    }
    animation.positions = positionsOf(track.samples);
    commit(draft, key, std::move(animation));
}

void Animations::createTrack(Draft& draft, Key key) const
{
    Animation animation = storeOf(key).read(draft.snapshot());
    requireMeaning(animation);
    if (!animation.positions.empty()) {
        fail("this animation already has a position track");
    }
    const std::vector<TrackPoint> motion = motionOf(animation);
    if (motion.empty()) {
        fail("this animation has no velocities to make a track from");
    }
    const std::vector<Pose> poses = posesOf(storeOf(key).readRotations(draft.snapshot()), motion);
    std::vector<TrackSample> samples(motion.size());
    std::ranges::transform(poses, motion, samples.begin(), spanAround);
    animation.positions = positionsOf(samples);
    storeOf(key).write(draft, animation);
}

} // namespace reliquary::oni
