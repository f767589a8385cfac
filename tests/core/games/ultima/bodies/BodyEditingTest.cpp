#include "core/exchange/pictures/PictureFiles.h"
#include "core/workspace/UnsavedEdits.h"
#include "tests/core/games/ultima/bodies/SavedBodies.h"
#include "tests/core/support/Expected.h"
#include "tests/core/support/Handmade.h"

#include <QRandomGenerator>

namespace reliquary::test {
namespace {

/// One frame of one pixel, which its color tells from others.
Bytes dotClip(int color)
{
    return joined(
        {longs({color}), Bytes(508), longs({1, 8}), hex("0000 ffff 0100 0100 01000000 00 ff7fff7f")});
}

class UltimaBodyEditing : public testing::Test {
protected:
    /// Fills the runs of (first row, count), each clip in a color of its own, and ends the index after 175
    /// more.
    void writeRows(const std::string& stem, const std::vector<std::pair<int, int>>& runs) const
    {
        std::map<Key, Entry> rows;
        for (const auto& [first, count] : runs) {
            for (int row = first; row < first + count; ++row) {
                rows[row] = {dotClip(row % 0x7000 + 0x100)};
            }
        }
        writePair(client, stem + ".idx", stem + ".mul", rows);
        client.write(stem + ".idx", joined({bytesOf(client / (stem + ".idx")), Bytes(175 * 12, 0xFF)}));
    }

    void writeText(const char* name, std::string_view text) const { client.write(name, asBytes(text)); }

    /// A .vd file with the first `clips` rows of layout 0, 1 or 2.
    Path bodyFile(int layout, int clips, int color = 1) const
    {
        const int rows = std::array{110, 65, 175}.at(layout);
        const Bytes clip = dotClip(color);
        return files.write("new.vd", joined({longs({6 + (layout << 16)}),
                                             repeated(longs({4 + 12 * rows, std::ssize(clip), 0}), clips),
                                             repeated(longs({-1, -1, -1}), rows - clips), clip}));
    }

    Path frame(std::string_view name) const
    {
        return files.write(name, encodePictureFile(Image({1, 1}, red)));
    }
    Opened open() const { return {client.path(), "animations"}; }
    SeenBody seen(int body) const { return seenByClassicUo(client.path(), body); }
    std::size_t indexRows() const { return bytesOf(client / "anim.idx").size() / 12; }

    Scratch client;
    Scratch files;
};

TEST_F(UltimaBodyEditing, BodiesThatAreOnlyAnothersRowsAreNotListed)
{
    writeText("mobtypes.txt",
              "108 MONSTER 0\n109 MONSTER 0\n268 EQUIPMENT 0\n421 MONSTER 0\n465 EQUIPMENT 0\n"
              "998 MONSTER 0\n115 ANIMAL 0\n116 ANIMAL 0\n150 SEA_MONSTER 0\n");
    writeRows("anim", {{11'880, 110}, {11'990, 65}, {16'500, 65}, {46'375, 175}, {109'780, 110}});
    const Opened bodies = open();
    EXPECT_THAT(bodies.ids(), ElementsAre("108", "109", "150", "465", "998"));
    for (const char* phantom : {"115", "116", "268", "421", "827"}) {
        EXPECT_FALSE(bodies.collection().find(bodies.snapshot(), phantom)) << phantom;
    }
}

TEST_F(UltimaBodyEditing, ANewBodyMayNotOverlapAnother)
{
    writeText("mobtypes.txt", "421 MONSTER 0\n465 EQUIPMENT 0\n");
    writeRows("anim", {{46'375, 175}});
    Opened bodies = open();
    EXPECT_THAT(failureOf([&] { bodies.import(bodyFile(0, 5), "421"); }), HasSubstr("those of body 465"));
    EXPECT_THAT(failureOf([&] { bodies.import(frame("421-13-0-0.png")); }), HasSubstr("those of body 465"));
    bodies.import(bodyFile(2, 175), "465");
    saveForClient(bodies);

    bodies.remove("465");
    EXPECT_THAT(failureOf([&] { bodies.import(frame("421-13-0-0.png")); }), HasSubstr("action 0"));
    bodies.import(bodyFile(0, 110), "421");
    saveForClient(bodies);
    EXPECT_THAT(bodies.ids(), ElementsAre("421"));
}

TEST_F(UltimaBodyEditing, RowsOfTwoRealBodiesAreLeftAlone)
{
    writeText("mobtypes.txt", "421 MONSTER 0\n465 EQUIPMENT 0\n");
    writeRows("anim", {{46'310, 240}});
    const SeenBody other = seen(465);
    Opened bodies = open();
    EXPECT_THAT(bodies.ids(), ElementsAre("421", "465"));
    EXPECT_THAT(failureOf([&] { bodies.import(bodyFile(0, 66), "421"); }), HasSubstr("also one of body 465"));
    bodies.import(bodyFile(0, 65), "421");
    saveForClient(bodies);
    EXPECT_EQ(seen(465), other);
    bodies.remove("421");
    saveForClient(bodies);
    EXPECT_THAT(bodies.ids(), ElementsAre("465"));
    EXPECT_EQ(seen(465), other);
}

TEST_F(UltimaBodyEditing, ABodyThatSharesItsPlaceMovesOutWhenItIsChanged)
{
    writeText("Bodyconv.def", "11 1 -1 -1 -1\n19 1 -1 -1 -1 # twin\n20 1 -1 -1 -1\n21 2 -1 -1 -1\n");
    writeRows("anim2", {{110, 65}});
    const SeenBody before = seen(11);
    Opened bodies = open();
    bodies.import(frame("19-0-0-0.png"));
    bodies.remove("20");
    saveForClient(bodies);
    EXPECT_EQ(textOf(client / "Bodyconv.def"),
              "11 1 -1 -1 -1\n19\t3\t-1\t-1\t-1\t# twin\n20\t4\t-1\t-1\t-1\n21 2 -1 -1 -1\n");
    EXPECT_EQ(seen(11), before);
    EXPECT_EQ(seen(19).clips.size(), 65U);
    EXPECT_NE(seen(19), before);
    EXPECT_EQ(seen(20), SeenBody());
}

TEST_F(UltimaBodyEditing, TheIndexReachesTheLastRowUntilThatIsUndone)
{
    writeRows("anim", {{110, 5}});
    const Bytes before = bytesOf(client / "anim.idx");
    Opened bodies = open();
    const Edit edit = bodies.import(bodyFile(1, 15), "210");

    Opened recovered = open();
    const Edit again =
        take(reapply(unsavedEditsOf(bodies.workspace(), {}), recovered.workspace(), Sameness::Files));
    EXPECT_EQ(again.changes.size(), edit.changes.size());

    saveForClient(bodies);
    EXPECT_EQ(indexRows(), 22'715U);
    bodies.undo(edit);
    saveForClient(bodies);
    EXPECT_EQ(bytesOf(client / "anim.idx"), before);
}

TEST_F(UltimaBodyEditing, AShortIndexIsReportedAndMendedByAnEdit)
{
    writePair(client, "anim.idx", "anim.mul", {{110, {dotClip(1)}}});
    Opened bodies = open();
    EXPECT_EQ(seen(1), SeenBody());
    EXPECT_THAT(bodies.problems(), HasSubstr("ClassicUO shows none"));
    bodies.set("1", {{"frames.0.center_x", "2"}});
    saveForClient(bodies);
    EXPECT_EQ(indexRows(), 220U);
    EXPECT_THAT(bodies.problems(), IsEmpty());
}

TEST_F(UltimaBodyEditing, AnImportTakesABodyBackFromThePackages)
{
    writeText("mobtypes.txt", "5 MONSTER 10008#bird\r\n1 MONSTER 10000\r\n2 MONSTER 10000");
    writeText("Body.def", "5 {1} 0\r\n");
    writeRows("anim", {{110, 5}});
    Opened bodies = open();
    EXPECT_THAT(failureOf([&] { bodies.remove("1"); }), HasSubstr("clear that flag"));
    bodies.import(bodyFile(0, 10), "5");
    bodies.apply(addEntry(bodies.snapshot(), bodies.collection(), "", {}, {}));
    saveForClient(bodies);
    EXPECT_THAT(bodies.ids(), ElementsAre("1", "3", "5"));
    EXPECT_EQ(seen(5).clips.size(), 10U);
    EXPECT_EQ(textOf(client / "mobtypes.txt"), "5\tMONSTER\t8\t#bird\r\n1 MONSTER 10000\r\n2 MONSTER 10000");
}

TEST_F(UltimaBodyEditing, EditsUnderBodyDefTakeEffect)
{
    writeText("Body.def", "5 {1} 33\n5 {2} 0\n6 {1} 0\n7 {1} 0\n8 {1} 9\n");
    writeRows("anim", {{110, 10}, {220, 5}});
    const SeenBody lender = seen(1);
    Opened bodies = open();
    EXPECT_THAT(failureOf([&] { bodies.import(frame("8-0-0-0.png")); }), HasSubstr("lose the hue"));
    bodies.import(bodyFile(0, 3), "5");
    bodies.import(frame("6-0-0-0.png"));
    bodies.remove("7");
    saveForClient(bodies);
    EXPECT_EQ(textOf(client / "Body.def"), "# 5 {1} 33\n# 5 {2} 0\n# 6 {1} 0\n# 7 {1} 0\n8 {1} 9\n");
    EXPECT_EQ(seen(1), lender);
    EXPECT_EQ(seen(5).clips.size(), 3U);
    EXPECT_EQ(seen(6).clips.at(9), lender.clips.at(9));
    EXPECT_EQ(seen(7), SeenBody());
}

TEST_F(UltimaBodyEditing, AFolderThatChangesALenderLeavesItsBorrowersBorrowing)
{
    writeText("Body.def", "5 {1} 33\n6 {1} 0\n");
    writeRows("anim", {{110, 2}});
    for (const std::string format : {"vd", "png"}) {
        Opened bodies = open();
        bodies.exportTo(files / (format + '/'), format);
        const bool isWhole = format == "vd";
        files.write(isWhole ? "vd/0x0001.vd" : "png/1-0-0-0.png",
                    bytesOf(isWhole ? bodyFile(0, 2) : frame("a.png")));
        EXPECT_FALSE(bodies.import(files / format).empty());
        saveForClient(bodies);
        EXPECT_EQ(textOf(client / "Body.def"), "5 {1} 33\n6 {1} 0\n") << format;
    }
}

TEST_F(UltimaBodyEditing, ReadsWhatClassicUoReads)
{
    writeText("mobtypes.txt", "2100 HUMAN 0\n");
    writeText("Body.def", "50 {400, 2, 1, 3} 7\n51 {2, 1} 0\n2500 {2100} 0\n");
    writeText("Bodyconv.def", "2 9 -1 -1 -1\n");
    writeRows("anim", {{110, 5}, {220, 6}, {332'500, 175}, {35'000 + 175 * 2700, 5}});
    const Opened bodies = open();
    EXPECT_THAT(bodies.ids(), ElementsAre("1", "2", "50", "51", "2100", "2500", "3100"));
    EXPECT_EQ(bodies.show("50", "first_row hue"), "110|7");
    for (const Key body : bodies.keys()) {
        EXPECT_EQ(shownBody(bodies, body), seen(static_cast<int>(body))) << body;
    }
}

TEST_F(UltimaBodyEditing, AChangedLineMovesTheBodyAtOnce)
{
    writeText("Bodyconv.def", "11 1 -1 -1 -1\n");
    writeRows("anim2", {{110, 5}, {220, 7}});
    Opened bodies = open();
    const auto lines = take(bodies.workspace().collection("bodyconv-def"));
    bodies.apply(setFields(bodies.snapshot(), *lines, {1}, {{"anim2", "2"}}));
    EXPECT_EQ(bodies.show("11", "first_row"), "220");
    saveForClient(bodies);
    EXPECT_EQ(seen(11).clips.size(), 7U);
}

TEST_F(UltimaBodyEditing, NoSeriesOfEditsHarmsAnotherBody)
{
    writeText("mobtypes.txt", "2 ANIMAL 0\n3 ANIMAL 0\n4 ANIMAL 0\n252 HUMAN 0\n253 HUMAN 0\n");
    const std::vector<std::pair<int, int>> layoutOfBody{{2, 1},  {3, 1},  {4, 1},   {82, 0}, {83, 0},
                                                        {84, 0}, {85, 0}, {252, 2}, {253, 2}};
    writeRows("anim", {{110, 1}});
    Opened bodies = open();
    std::map<Key, SeenBody> expected{{1, seen(1)}};
    QRandomGenerator random(17);
    for (int step = 1; step <= 60; ++step) {
        const auto [body, layout] = layoutOfBody[random() % layoutOfBody.size()];
        const int clips = 1 + static_cast<int>(random() % 65);
        if (expected.contains(body) && step % 2 == 0) {
            bodies.remove(std::to_string(body));
            expected.erase(body);
        } else if (guarded([&, id = body, kind = layout] {
                       bodies.import(bodyFile(kind, clips, step), std::to_string(id));
                   })) {
            expected[body] = shownBody(bodies, body);
            ASSERT_EQ(std::ssize(expected[body].clips), clips);
        }
        ASSERT_EQ(bodies.keys().size(), expected.size()) << "step " << step;
        for (const auto& [other, shown] : expected) {
            ASSERT_EQ(shownBody(bodies, other), shown) << "step " << step << ", body " << other;
        }
    }
    saveForClient(bodies);
}

} // namespace
} // namespace reliquary::test
