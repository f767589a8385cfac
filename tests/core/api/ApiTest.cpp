// Released programs rely on all that this file uses. Add to it, but change nothing.

#include "tests/core/support/Handmade.h"
#include "tests/core/support/Opened.h"

#include <reliquary/Reliquary.h>

namespace reliquary::test {
namespace {

using testing::Contains;
using testing::ThrowsMessage;

TEST(Api, ReadsEditsUndoesAndSavesRecords)
{
    const Scratch folder;
    api::Workspace mod(folder.write("Armory.esp", armoryPlugin()));
    EXPECT_THAT(mod.collections(), Contains("armor"));
    EXPECT_THAT(mod.ids("armor"), ElementsAre("iron_helm", "fur_helm"));
    EXPECT_THAT(mod.fields("armor"), Contains("armor_rating"));
    EXPECT_EQ(mod.text("armor", "iron_helm", "type"), "helmet");
    EXPECT_EQ(mod.number("armor", "iron_helm", "weight"), 2.5);
    EXPECT_EQ(mod.number("armor", "iron_helm", "parts"), 1);

    mod.set("armor", "iron_helm", "value", "value / 2");
    mod.remove("armor", "fur_helm");
    EXPECT_TRUE(mod.isModified());
    EXPECT_THAT(mod.save(), ElementsAre(folder / "Armory.esp"));
    EXPECT_EQ(Opened(folder / "Armory.esp", "armor").show("iron_helm", "value"), "600");
    EXPECT_TRUE(mod.undo() && mod.undo() && !mod.undo());
    mod.save();
    EXPECT_EQ(bytesOf(folder / "Armory.esp"), armoryPlugin());
}

TEST(Api, ExchangesPictures)
{
    const Scratch folder;
    writeUltima(folder);
    api::Workspace client(folder.path());
    const api::Picture gump = client.picture("gumps", "1");
    EXPECT_EQ(gump.width, 3);
    EXPECT_THAT(gump.pixels, ElementsAre(red, red, transparent, blue, blue, blue));
    client.setPicture("gumps", "0x10", {1, 2, {green, white}});
    client.save();
    EXPECT_EQ(Opened(folder.path(), "gumps").picture("16"), imageOf({1, 2}, {green, white}));
}

TEST(Api, ThrowsOnlyItsOwnErrors)
{
    const Scratch folder;
    EXPECT_THAT([&] { api::Workspace(folder / "none"); },
                ThrowsMessage<api::Error>(HasSubstr("no such file")));
    writeUltima(folder);
    api::Workspace client(folder.path());
    EXPECT_THAT([&] { client.ids("map0"); }, ThrowsMessage<api::Error>(HasSubstr("X,Y")));
    EXPECT_THAT([&] { client.number("hues", "1", "name"); },
                ThrowsMessage<api::Error>(HasSubstr("is a text")));
    EXPECT_THAT([&] { client.picture("hues", "1"); }, ThrowsMessage<api::Error>(HasSubstr("no pictures")));
    const api::Picture tooShort{2, 2, {red}};
    EXPECT_THAT([&] { client.setPicture("gumps", "1", tooShort); },
                ThrowsMessage<api::Error>(HasSubstr("2 x 2")));
    EXPECT_FALSE(client.isModified());
    EXPECT_EQ(std::ranges::count(api::version(), '.'), 2);
}

} // namespace
} // namespace reliquary::test
