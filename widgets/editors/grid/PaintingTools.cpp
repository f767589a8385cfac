#include "widgets/editors/grid/PaintingTools.h"

#include "widgets/canvas/tools/DrawingTools.h"
#include "widgets/canvas/tools/SelectionTools.h"
#include "widgets/support/Controls.h"

#include <QToolBar>

namespace reliquary {
namespace {

void addBrushSize(QToolBar& bar, QWidget* keyOwner, GridPainter& painter)
{
    QSpinBox* size = makeSpinBox(GridPainter::tr("Brush size"), 1, 200, 1);
    size->setToolTip(GridPainter::tr("Brush size ([ and ])"));
    QObject::connect(size, &QSpinBox::valueChanged, &painter, &GridPainter::setBrushSize);
    size->setValue(9);
    bar.addSeparator();
    bar.addWidget(mutedLabel(GridPainter::tr("Size ")));
    bar.addWidget(size);
    makeAction(keyOwner, nullptr, GridPainter::tr("Smaller Brush"), Qt::Key_BracketLeft, size,
               [size] { size->stepBy(-1 - size->value() / 8); });
    makeAction(keyOwner, nullptr, GridPainter::tr("Larger Brush"), Qt::Key_BracketRight, size,
               [size] { size->stepBy(1 + size->value() / 8); });
}

void addScatterShare(QToolBar& bar, const QAction& choice, const std::shared_ptr<ScatterTool>& tool)
{
    QSpinBox* share = makeSpinBox(GridPainter::tr("Scatter density"), 1, 100, 1);
    share->setSuffix(GridPainter::tr("%"));
    QObject::connect(share, &QSpinBox::valueChanged, share,
                     [tool](int percent) { tool->setShare(percent / 100.0); });
    share->setValue(15);
    for (QAction* part : {bar.addWidget(mutedLabel(GridPainter::tr(" Density "))), bar.addWidget(share)}) {
        part->setVisible(false);
        QObject::connect(&choice, &QAction::toggled, part, &QAction::setVisible);
    }
}

} // namespace

void addPaintingTools(QToolBar& bar, QWidget* keyOwner, GridPainter& painter)
{
    const auto add = [&](const std::shared_ptr<Tool>& tool, const char* icon, const QString& text,
                         Qt::Key key) {
        QAction* choice = painter.tools().add(makeAction(keyOwner, icon, text, key), tool);
        bar.addAction(choice);
        return choice;
    };
    add(std::make_shared<BrushTool>(painter), "brush", GridPainter::tr("Brush"), Qt::Key_B);
    const auto scatter = std::make_shared<ScatterTool>(painter);
    const QAction* scattering = add(scatter, "scatter", GridPainter::tr("Scatter"), Qt::Key_A);
    add(std::make_shared<LineTool>(painter), "slash-lg", GridPainter::tr("Line"), Qt::Key_L);
    add(std::make_shared<RectangleTool>(painter), "square", GridPainter::tr("Rectangle"), Qt::Key_R);
    add(std::make_shared<EllipseTool>(painter), "circle", GridPainter::tr("Ellipse"), Qt::Key_E);
    add(std::make_shared<FillTool>(painter), "paint-bucket", GridPainter::tr("Fill"), Qt::Key_F);
    add(std::make_shared<ReplaceTool>(painter), "arrow-left-right", GridPainter::tr("Replace Everywhere"),
        Qt::Key_X);
    add(std::make_shared<EyedropperTool>(painter), "eyedropper", GridPainter::tr("Eyedropper"), Qt::Key_I);
    bar.addSeparator();
    add(std::make_shared<SelectTool>(painter), "bounding-box", GridPainter::tr("Select and Move"), Qt::Key_S);
    for (QAction* choice :
         {add(std::make_shared<LassoTool>(painter), "lasso", GridPainter::tr("Lasso"), Qt::Key_Q),
          add(std::make_shared<WandTool>(painter), "magic", GridPainter::tr("Magic Wand"), Qt::Key_W)}) {
        choice->setToolTip(GridPainter::tr("%1\nShift adds to the selection, and Ctrl takes from it.")
                               .arg(choice->toolTip()));
    }
    addBrushSize(bar, keyOwner, painter);
    addScatterShare(bar, *scattering, scatter);
}

} // namespace reliquary
