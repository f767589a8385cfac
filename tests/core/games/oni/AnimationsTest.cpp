#include "core/workspace/TrackCollection.h"
#include "tests/core/support/Expected.h"
#include "tests/core/support/Handmade.h"
#include "tests/core/support/Opened.h"

#include <cmath>

namespace reliquary::test {
namespace {

class OniAnimations : public testing::Test {
protected:
    Scratch folder;
};

/// The frames as stored: x, z, extent and y offset in hundredths.
std::vector<Numbers> storedFrames(const Opened& animation)
{
    const Value positions = animation.value(animation.keys().front(), "positions");
    std::vector<Numbers> frames;
    for (const Record& row : positions.rows()) {
        Numbers& frame = frames.emplace_back();
        for (const Value& value : row) {
            frame.push_back(std::lround(100 * value.number()));
        }
    }
    return frames;
}

Bytes packed(const std::vector<Numbers>& frames)
{
    Bytes bytes;
    for (const Numbers& frame : frames) {
        for (const std::int64_t number : frame) {
            bytes.insert(bytes.end(),
                         {static_cast<std::uint8_t>(number), static_cast<std::uint8_t>(number >> 8)});
        }
    }
    return bytes;
}

TEST_F(OniAnimations, PositionsAreInWorldUnits)
{
    const Opened walk(folder.write("TRAMslow%2Fwalk.oni", walkAnimation()), "animations");
    EXPECT_EQ(walk.show("slow/walk", "frames real_world positions"), "2|false|0 0 18 -0.5; -1.25 2 400 0.01");
    EXPECT_EQ(take(walk.as<TrackCollection>().track(walk.snapshot(), 0)).samples.at(0).top, 17.5);
}

TEST_F(OniAnimations, MovingAFrameKeepsItsVelocityInStep)
{
    const Path file = folder.write("TRAMwalk.oni", walkAnimation());
    Opened walk(file, "animations");
    walk.set("walk", {{"positions.1.z", "-4"}});
    walk.save();
    Bytes expected = walkAnimation();
    std::ranges::copy(hex("70fe"), &expected[554]);
    std::ranges::copy(hex("000080c0"), &expected[564]);
    EXPECT_THAT(differences(bytesOf(file), expected), IsEmpty());
}

TEST_F(OniAnimations, RefusesWhatTheTrackCannotHold)
{
    folder.write("TRAMwalk.oni", walkAnimation());
    folder.write("TRAMdoor.oni", walkAnimation(0x20000));
    Opened all(folder.path(), "animations");
    EXPECT_THAT(failureOf([&] { all.set("walk", {{"positions.0.x", "327.68"}}); }),
                HasSubstr("from -327.68 to 327.67"));
    EXPECT_THAT(failureOf([&] { all.set("walk", {{"positions.0.extent", "-1"}}); }),
                HasSubstr("from 0 to 655.35"));
    EXPECT_THAT(failureOf([&] { all.set("walk", {{"positions.2.x", "1"}}); }),
                HasSubstr("must keep its 2 rows"));
    EXPECT_THAT(failureOf([&] { all.set("door", {{"positions.0.x", "1"}}); }), HasSubstr("RealWorld"));
}

TEST_F(OniAnimations, EveryFileOfTheCorpus)
{
    REQUIRE_CORPUS();
    for (const char* set : {"oni/edge-built", "oni/konoko-built", "oni/tctfagent-built"}) {
        for (const ExpectedRow& row : expectedRows(set, "CRC-32")) {
            SCOPED_TRACE(row["File"]);
            const Opened animation(corpus(set) / row["File"], "animations");
            ASSERT_EQ(animation.keys().size(), 1U);
            EXPECT_EQ(animation.value(0, "frames").integer(), row.number("Frames"));
            EXPECT_EQ(animation.value(0, "real_world").boolean(), (row.number("Flags") & 0x20000) != 0);
            const std::vector<Numbers> frames = storedFrames(animation);
            ASSERT_EQ(frames.empty(), row["Frame 0"] == "absent");
            if (!frames.empty()) {
                EXPECT_EQ(frames.front(), row.numbers("Frame 0"));
                EXPECT_EQ(frames[frames.size() / 2], row.numbers("Frame n/2"));
                EXPECT_EQ(frames.back(), row.numbers("Last frame"));
                EXPECT_EQ(crc32Of(packed(frames)), row["CRC-32"]);
            }
            EXPECT_EQ(animation.countReencodedIdentically(), 1U);
        }
    }
}

TEST_F(OniAnimations, AFolderListsOnlyItsAnimations)
{
    REQUIRE_CORPUS();
    const Opened all(corpus("oni/tctfagent-built/oni"), "animations");
    EXPECT_EQ(all.keys().size(), 23U);
    EXPECT_EQ(all.problems(), "");
}

TEST_F(OniAnimations, AnEditGivesOniSplitsBytes)
{
    REQUIRE_CORPUS();
    const Path original = corpus("oni/konoko-built/oni/TRAMKONCOMpunch_heavy.oni");
    const Path file = folder.copy(original);
    Opened punch(file, "animations");
    const Edit edit =
        punch.set("KONCOMpunch_heavy", {{"positions.5.extent", "20"}, {"positions.5.y_offset", "-1.5"}});
    punch.save();
    EXPECT_THAT(differences(bytesOf(file), bytesOf(corpus("oni/konoko-built/edited") / file.filename())),
                IsEmpty());
    punch.undo(edit);
    punch.save();
    EXPECT_THAT(differences(bytesOf(file), bytesOf(original)), IsEmpty());
}

} // namespace
} // namespace reliquary::test
