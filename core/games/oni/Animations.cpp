#include "core/games/oni/Animations.h"

#include "core/assets/FieldBytes.h"
#include "core/bytes/Text.h"
#include "core/bytes/Writer.h"
#include "core/games/oni/InstanceFile.h"
#include "core/games/oni/Tram.h"
#include "core/workspace/WholeFile.h"

#include <cmath>
#include <numeric>

namespace reliquary::oni {
namespace {

constexpr std::size_t realWorldField = 2;

const FieldTable& positionFields()
{
    static const FieldTable fields{
        Field::fixedPoint("x", Storage::I16, 0, 100).hinted("Sideways travel so far; left is positive"),
        Field::fixedPoint("z", Storage::I16, 2, 100).hinted("Forward travel so far"),
        Field::fixedPoint("extent", Storage::U16, 4, 100)
            .hinted("From the body's lowest point to its highest"),
        Field::fixedPoint("y_offset", Storage::I16, 6, 100)
            .hinted("The body's lowest point above the ground")};
    return fields;
}

FieldTable animationFields()
{
    return {Field::text("id").labelled("Name").readOnly(), Field::integer("frames").readOnly(),
            Field::boolean("real_world").readOnly(),
            Field::list("positions", positionFields()).fixedLength()};
}

/// Where an animation's parts lie in its file. 0 marks an absent one.
struct Layout {
    explicit Layout(ByteView bytes)
    {
        const InstanceFile file = InstanceFile::decode(bytes);
        if (file.isLevel || file.instances.empty() || file.instances[0].tag != "TRAM" ||
            file.instances[0].isPlaceholder) {
            fail("the file holds no animation");
        }
        const ByteView instance = Reader(bytes, file.instances[0].offset).bytes(tram::instanceSize);
        frames = readAt<std::uint16_t>(instance, tram::framesField);
        isRealWorld = (readAt<std::uint32_t>(instance, tram::flagsField) & tram::realWorldFlag) != 0;
        const auto locate = [&](const char* part, std::size_t field, std::size_t recordSize) -> std::size_t {
            const std::size_t offset = readAt<std::uint32_t>(instance, field);
            if (offset == 0) {
                return 0;
            }
            within("", part, [&] { Reader(bytes, file.rawOffset + offset).skip(frames * recordSize); });
            return file.rawOffset + offset;
        };
        positions = locate("the position part", tram::positionsField, tram::positionSize);
        velocities = locate("the velocity part", tram::velocitiesField, tram::velocitySize);
    }

    std::size_t frames = 0;
    bool isRealWorld = false;
    std::size_t positions = 0;
    std::size_t velocities = 0;
};

Rows readPositions(ByteView bytes, const Layout& layout)
{
    Rows rows;
    for (Reader reader(bytes, layout.positions); layout.positions != 0 && rows.size() < layout.frames;) {
        rows.push_back(readStructure(positionFields(), reader.bytes(tram::positionSize)));
    }
    return rows;
}

/// The velocities move the character. Those of unchanged steps are more precise than the records, and stay.
void keepVelocitiesInStep(Bytes& bytes, const Layout& layout, const Rows& before, const Rows& after)
{
    for (std::size_t frame = 0; layout.velocities != 0 && frame + 1 < after.size(); ++frame) {
        for (std::size_t axis = 0; axis < 2; ++axis) {
            const auto step = [&](const Rows& rows) {
                return std::lround(100 * (rows[frame + 1][axis].number() - rows[frame][axis].number()));
            };
            if (step(before) != step(after)) {
                writeAt(bytes, layout.velocities + frame * tram::velocitySize + 4 * axis,
                        static_cast<float>(step(after)) / 100);
            }
        }
    }
}

} // namespace

Animations::Animations(CollectionInfo info, std::vector<AnimationFile> files)
    : TrackCollection(std::move(info), animationFields()), m_files(std::move(files))
{
}

std::vector<Key> Animations::keys(const Snapshot& /*snapshot*/) const
{
    std::vector<Key> all(m_files.size());
    std::iota(all.begin(), all.end(), 0);
    return all;
}

std::string Animations::idOf(const Snapshot& /*snapshot*/, Key key) const
{
    return m_files.at(key).id;
}

std::optional<Key> Animations::find(const Snapshot& /*snapshot*/, std::string_view id) const
{
    // Names may differ in case alone, so the exact one comes first.
    auto found = std::ranges::find(m_files, id, &AnimationFile::id);
    if (found == m_files.end()) {
        found = std::ranges::find_if(m_files, [&](const AnimationFile& file) {
            return equalFolded(file.id, id) || equalFolded("TRAM" + file.id, id);
        });
    }
    return found == m_files.end() ? std::nullopt : std::optional<Key>(found - m_files.begin());
}

Address Animations::fileOf(Key key) const
{
    return {m_files.at(key).container, WholeFile::onlyKey};
}

bool Animations::isModified(const Snapshot& snapshot, Key key) const
{
    return snapshot.isModified(fileOf(key));
}

std::string Animations::sourceOf(const Snapshot& snapshot, Key key) const
{
    return snapshot.base(fileOf(key).container).name();
}

Record Animations::readRecord(const Snapshot& snapshot, Key key) const
{
    const Blob bytes = snapshot.require(fileOf(key)).bytes;
    const Layout layout(bytes);
    return {m_files[key].id, layout.frames, layout.isRealWorld, readPositions(bytes, layout)};
}

Track Animations::readTrack(const Snapshot& snapshot, Key key) const
{
    const Record record = readRecord(snapshot, key);
    if (record[realWorldField].boolean()) {
        return {.notice = "This animation has the RealWorld flag, so its position track is leftover memory. "
                          "The bytes are kept as they are."};
    }
    Track track;
    for (const Record& frame : record.back().rows()) {
        track.samples.push_back(
            {frame[0].number(), frame[1].number(), frame[3].number(), frame[3].number() + frame[2].number()});
    }
    track.notice = track.samples.empty() ? "This animation has no position track." : "";
    return track;
}

bool Animations::reencodesIdentically(const Snapshot& snapshot, Key key) const
{
    const Blob bytes = snapshot.require(fileOf(key)).bytes;
    const Layout layout(bytes);
    Writer again;
    for (const Record& frame : readPositions(bytes, layout)) {
        again.bytes(encodeStructure(positionFields(), tram::positionSize, frame));
    }
    return std::ranges::equal(bytes.slice(layout.positions, again.size()).view(), again.view());
}

void Animations::writeRecord(Draft& draft, Key key, const Record& values) const
{
    Bytes bytes = copyOf(draft.snapshot().require(fileOf(key)).bytes);
    const Layout layout(bytes);
    if (layout.isRealWorld) {
        fail("the RealWorld flag is set, so the position track means nothing and is kept as it is");
    }
    const Rows& frames = values.back().rows();
    keepVelocitiesInStep(bytes, layout, readPositions(bytes, layout), frames);
    for (std::size_t frame = 0; frame < frames.size(); ++frame) {
        patchStructure(
            positionFields(),
            std::span(bytes).subspan(layout.positions + frame * tram::positionSize, tram::positionSize),
            frames[frame]);
    }
    draft.put(fileOf(key), Entry{std::move(bytes)});
}

} // namespace reliquary::oni
