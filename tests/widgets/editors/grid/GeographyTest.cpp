#include "core/exchange/pictures/PictureFiles.h"
#include "core/games/daggerfall/map/PakFile.h"
#include "tests/widgets/WindowFixture.h"
#include "tests/widgets/editors/grid/Climates.h"
#include "widgets/editors/grid/GridEditor.h"
#include "widgets/editors/grid/layers/LayersPanel.h"
#include "widgets/support/Settings.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QListWidget>
#include <QSlider>
#include <QSpinBox>

namespace reliquary::test {
namespace {

/// Woodlands from x = 100 eastward, with one pixel of desert at 105, 105.
class Geography : public WindowFixture {
protected:
    void SetUp() override
    {
        WindowFixture::SetUp();
        Grid columns({1001, 500}, ocean);
        for (int y = 0; y < 500; ++y) {
            std::ranges::fill(columns.row(y).subspan(101), woodlands);
        }
        columns.at({106, 105}) = desert;
        editor = &open<GridEditor>(scratch().write("CLIMATE.PAK", daggerfall::encodePak(columns)),
                                   "climate:100,100");
        press(Qt::Key_6);
    }

    auto countOf(int value) const
    {
        const Grid cells = take(editor->collection().as<GridCollection>()->grid(*document().snapshot()));
        return std::ranges::count(cells.cells(), value);
    }

    void use(Qt::Key tool, QPointF from, QPointF to) const
    {
        settle();
        editor->setFocus();
        press(tool);
        drag(*editor->canvas(), from + QPointF(0.5, 0.5), to + QPointF(0.5, 0.5));
    }

    /// Red from x = 100 to 109, and otherwise clear.
    Path addBand() const
    {
        Image band({100, 1});
        band.at(10, 0) = red;
        const Path file = scratch().write("band.png", encodePictureFile(band));
        editor->findChild<LayersPanel*>()->addFile(file);
        settle();
        return file;
    }

    GridEditor* editor = nullptr;
};

TEST_F(Geography, TheCoastMaskFollowsTheCoastAsItIsPainted)
{
    find<QSpinBox>("From the coast: most").setValue(3);
    use(Qt::Key_R, {90, 100}, {110, 100});
    EXPECT_EQ(countOf(swamp), 3);
    press(Qt::Key_1);
    use(Qt::Key_R, {90, 90}, {110, 110});
    press(Qt::Key_6);
    use(Qt::Key_R, {90, 100}, {110, 100});
    EXPECT_EQ(valueOf("climate", "105,100", "value") + valueOf("climate", "106,100", "value"), "228231");
    EXPECT_FALSE(find<QCheckBox>("Height").isEnabled());
}

TEST_F(Geography, AGrownSelectionIsFilledAndACancelledOneIsAsBefore)
{
    use(Qt::Key_W, {105, 105}, {105, 105});
    trigger("Grow Selection…");
    answer("Cancel");
    EXPECT_EQ(editor->painter().selection().count(), 1U);
    trigger("Grow Selection…");
    enter(find<QSpinBox>("Pixels"), "1");
    trigger("Fill Selection");
    EXPECT_EQ(countOf(swamp), 9);
}

TEST_F(Geography, StraysAreFoundAndRemovedInOneStep)
{
    trigger("Find Stray Pixels…");
    answer("OK");
    EXPECT_EQ(editor->painter().selection().bounds(), (Rect{105, 105, 1, 1}));
    trigger("Remove Stray Pixels…");
    EXPECT_EQ(find<QLabel>("Summary").text(), u"Stray pixels: 1");
    answer("Cancel");
    EXPECT_EQ(countOf(desert), 1);
    trigger("Remove Stray Pixels…");
    answer("OK");
    EXPECT_EQ(countOf(desert), 0);
    EXPECT_EQ(document().history().count(), 1);
}

TEST_F(Geography, ScatteredStrokesBuildUp)
{
    find<QSpinBox>("Brush size").setValue(40);
    use(Qt::Key_A, {100, 100}, {100, 100});
    EXPECT_NEAR(countOf(swamp), 0.15 * 1257, 45);
    use(Qt::Key_A, {100, 100}, {100, 100});
    EXPECT_NEAR(countOf(swamp), (1 - 0.85 * 0.85) * 1257, 55);
}

TEST_F(Geography, TheKeyboardAloneLimitsTheTerrainAndPaints)
{
    trigger("Limit by Terrain…");
    QWidget* popup = QApplication::activePopupWidget();
    ASSERT_NE(popup, nullptr);
    for (const Qt::Key key : {Qt::Key_Space, Qt::Key_Tab, Qt::Key_Tab, Qt::Key_2, Qt::Key_Escape}) {
        QTest::keyClick(popup->focusWidget(), key);
    }
    EXPECT_FALSE(popup->isVisible());
    settle();

    CanvasView& canvas = *editor->canvas();
    canvas.setFocus();
    press(Qt::Key_R);
    press(Qt::CTRL | Qt::Key_Left);
    QTest::keyPress(&canvas, Qt::Key_Return);
    for (const Qt::Key arrow : {Qt::Key_Right, Qt::Key_Right, Qt::Key_Right, Qt::Key_Down}) {
        QTest::keyClick(&canvas, arrow);
    }
    QTest::keyRelease(&canvas, Qt::Key_Return);
    settle();
    EXPECT_EQ(countOf(swamp), 6) << "of a rectangle from 99, 100 to 105, 102, two columns are by the coast";
}

TEST_F(Geography, ALayerIsShownMasksAndIsRemembered)
{
    addBand();
    find<QSlider>("Opacity").setValue(100);
    EXPECT_EQ(shownAt(*editor->canvas(), {102.5, 100.5}), red);
    trigger("Lower Layer");
    EXPECT_NE(shownAt(*editor->canvas(), {102.5, 100.5}), red);
    find<QComboBox>("Use").setCurrentText(toQt("Paint only outside it"));

    editor = &reopen<GridEditor>("climate:100,100");
    EXPECT_EQ(find<QListWidget>("Layers").item(1)->text(), u"band.png");
    press(Qt::Key_6);
    use(Qt::Key_R, {97, 100}, {111, 100});
    EXPECT_EQ(countOf(swamp), 5);
}

TEST_F(Geography, AMaskWhoseFileIsGoneSaysSoAndProtectsEverything)
{
    std::filesystem::remove(addBand());
    find<QComboBox>("Use").setCurrentText(toQt("Paint only outside it"));
    trigger("Read Layers Again");
    EXPECT_THAT(find<QLabel>("About the layer").text().toStdString(), testing::HasSubstr("band.png"));
    use(Qt::Key_R, {97, 100}, {111, 100});
    EXPECT_EQ(countOf(swamp), 0);
    trigger("Remove Layer");
    use(Qt::Key_R, {97, 100}, {111, 100});
    EXPECT_EQ(countOf(swamp), 15);
}

TEST_F(Geography, TheLayersOfALaterReleaseAreLeftAsTheyAre)
{
    const QVariantMap later{{toQt("version"), 2}};
    Settings().setLayers(document().catalog().path, toQt("climate"), later);
    editor = &reopen<GridEditor>("climate");
    addBand();
    EXPECT_EQ(Settings().layers(document().catalog().path, toQt("climate")), later);
}

TEST(StoredLayers, TheFirstFormIsRead)
{
    const QVariantMap layer{{toQt("file"), toQt("a.png")},
                            {toQt("shown"), false},
                            {toQt("opacity"), 40},
                            {toQt("use"), toQt("inside")},
                            {toQt("color"), toQt("#ffff0000")}};
    EXPECT_EQ(layersIn({{toQt("version"), 1}, {toQt("layers"), QVariantList{layer}}}),
              (std::vector<LayerSetup>{{toQt("a.png"), false, 40, LayerUse::PaintInside, red}, {}}));
}

} // namespace
} // namespace reliquary::test
