#include "tests/core/support/Handmade.h"
#include "tests/core/support/Opened.h"

// The smallest cases of what the properties have found, which a new seed would no longer reach.
namespace reliquary::test {
namespace {

TEST(PropertyFindings, ASettingGivenANumericTypeButNoValueIsZero)
{
    const Scratch folder;
    const Path path =
        folder.write("a.esp", plugin({pluginRecord("GMST", {subrecord("NAME", padded("iNew"))})}));
    Opened settings(path, "game-settings");
    settings.set("iNew", {{"type", "integer"}});
    EXPECT_EQ(settings.show("iNew", "type value"), "integer|0");
    settings.save();
    EXPECT_EQ(
        bytesOf(path),
        plugin({pluginRecord("GMST", {subrecord("NAME", padded("iNew")), subrecord("INTV", longs({0}))})}));
}

TEST(PropertyFindings, AHeaderCountsNewRecordsWithoutStoringTheCount)
{
    const Scratch folder;
    Opened header(folder.write("a.esp", armoryPlugin()), "header");
    const auto armor = take(header.workspace().collection("armor"));
    header.apply(addEntry(header.snapshot(), *armor, "cap"));
    header.set("a.esp", {{"author", "Me"}});
    EXPECT_EQ(header.show("a.esp", "records"), "4");

    header.apply(removeEntries(header.snapshot(), *armor, {take(armor->resolve(header.snapshot(), "cap"))}));
    header.save();
    EXPECT_EQ(Opened(folder / "a.esp", "header").show("a.esp", "records author"), "3|Me");
}

TEST(PropertyFindings, UndoingRestoresAVerdataRowThatRemovesAnEntry)
{
    const Scratch folder;
    writePair(folder, "gumpidx.mul", "gumpart.mul", {{0, handmadeGump()}, {1, handmadeGump()}});
    const Bytes verdata = longs({1, 12, 1, -1, -1, -1});
    const Path file = folder.write("verdata.mul", verdata);
    Opened gumps(folder.path(), "gumps");
    const Edit addition = gumps.apply(addEntry(gumps.snapshot(), gumps.collection(), "1", 0));
    gumps.save();
    gumps.undo(addition);
    gumps.save();
    EXPECT_EQ(copyOf(ByteView(bytesOf(file)).first(verdata.size())), verdata);
}

} // namespace
} // namespace reliquary::test
