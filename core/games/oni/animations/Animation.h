#pragma once

#include "core/assets/Track.h"
#include "core/containers/Edit.h"

#include <array>
#include <complex>

namespace reliquary::oni {

/// One record of the position part, in hundredths of a unit.
struct Position {
    std::int16_t x = 0;
    std::int16_t z = 0;
    std::uint16_t extent = 0;
    std::int16_t yOffset = 0;

    bool operator==(const Position&) const = default;
};

/// Along the ground, in world units.
struct Step {
    float x = 0;
    float z = 0;

    bool operator==(const Step&) const = default;
};

/// A place or a step on the ground as z + xi, so that its phase is the game's angle.
using Ground = std::complex<double>;

inline Ground groundOf(Step step)
{
    return {step.z, step.x};
}

/// Leaves 0 as it is, where a minus would store -0.
inline float negated(float number)
{
    return number == 0 ? number : -number;
}

inline TrackPoint pointOf(Ground place)
{
    return {.left = place.imag(), .forward = place.real()};
}

enum class Direction { None, Forward, Backward, Left, Right, AllRound };

/// One record of the attack part, byte for byte, so also with what is only passed on.
struct Attack {
    std::uint32_t bones = 0;
    float knockback = 0;
    std::uint32_t flags = 0;
    std::uint16_t damage = 0;
    std::uint16_t start = 0;
    std::uint16_t end = 0;
    std::uint16_t hitType = 0;
    std::uint16_t hitStun = 0;
    std::uint16_t blockStun = 0;
    std::uint16_t stagger = 0;
    std::uint16_t precedence = 0;
    /// Among all the animation's. OniSplit leaves it 0.
    std::uint16_t firstExtent = 0;
    std::uint16_t padding = 0;

    FrameRange frames() const { return {start, end}; }
    bool lastsOver(std::size_t frame) const { return start <= frame && frame <= end; }
    bool strikesLike(const Attack& other) const { return frames() == other.frames() && bones == other.bones; }
};

/// How far the striking bones lead at one frame of an attack, seen from where the body then is.
struct Extent {
    std::size_t frame = 0;
    /// In radians, from forward towards the left.
    double angle = 0;
    /// Only the part along the attack's direction.
    double reach = 0;
    double low = 0;
    double high = 0;
    /// Of the stored record, which gets it back.
    std::uint16_t padding = 0;

    bool operator==(const Extent&) const = default;
};

/// How far the attacks reach from the animation's start, for every 10 degrees from forward towards the left.
using Ring = std::array<float, 36>;

/// What a throw does with its victim.
struct Grip {
    /// The type of the animation that the victim plays.
    std::string victimType;
    /// Added to the thrower's, in radians.
    double victimFacing = 0;
    /// Where the victim is put at frame 0, in the thrower's axes.
    Step victimPlace;
};

/// Where the body stood when an attack's reach was worked out.
struct ReachOrigin {
    std::size_t frame = 0;
    Step place;
};

/// What a TRAM says of its travel, however it is stored. Each part has a value for every frame, or is absent.
struct Animation {
    std::size_t frames = 0;
    std::size_t duration = 0;
    int framesPerSecond = 60;
    std::string type;
    std::string fromState;
    std::string toState;
    std::uint32_t flags = 0;
    std::vector<Position> positions;
    std::vector<Step> velocities;
    std::vector<float> heights;
    std::vector<Attack> attacks;
    Direction direction = Direction::None;
    std::vector<Extent> extents;
    Ring ring{};
    std::optional<ReachOrigin> reachOrigin;
    std::optional<Grip> grip;
    /// The file from which OniSplit takes the frames, if they are not here.
    std::string importedFile;

    bool movesLike(const Animation& other) const
    {
        return velocities == other.velocities && heights == other.heights;
    }
};

/// Turns column vectors, right-handed.
struct Quaternion {
    double x = 0;
    double y = 0;
    double z = 0;
    double w = 1;
};

struct RotationKey {
    std::size_t frame = 0;
    Quaternion rotation;
};

/// For each bone, its keys in order of frame.
using Rotations = std::vector<std::vector<RotationKey>>;

/// Where one animation is kept. All functions throw Failure.
class AnimationStore {
public:
    virtual ~AnimationStore() = default;

    virtual bool isModified(const Snapshot& snapshot) const = 0;
    virtual Animation read(const Snapshot& snapshot) const = 0;
    virtual Rotations readRotations(const Snapshot& snapshot) const = 0;
    /// Stores the positions, velocities, heights, attacks, extents and ring, with what derives from them.
    /// Touches only what differs.
    virtual void write(Draft& draft, const Animation& animation) const = 0;
    /// Swaps left and right in all that `write` does not store: the pose, whatever names a bone or a foot,
    /// the final turn, the attacks' direction and angles, and the place of a throw's victim.
    virtual void mirrorBody(Draft& draft) const = 0;
    virtual Bytes asOniFile(const Snapshot& snapshot) const = 0;
};

struct NamedAnimation {
    /// Without TRAM in front.
    std::string name;
    /// The level's .dat, or the animation's own file.
    std::string file;
    /// Shared by animations that the game gets together: those of one level, or loose files of one format.
    std::string family;
    std::shared_ptr<const AnimationStore> store;
    /// False for the other half of a throw that was opened alone. It is only there to follow.
    bool isListed = true;
};

/// Where the velocities lead from `start`, frame by frame. Summed in single precision, as OniSplit does.
std::vector<Step> travelOf(const std::vector<Step>& velocities, Step start);
/// From the first position, which need not be at 0, 0.
std::vector<Step> travelOf(const Animation& animation);

} // namespace reliquary::oni
