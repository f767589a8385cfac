#include "widgets/editors/pictures/pixels/PixelTools.h"

#include "core/collections/Paintable.h"
#include "core/exchange/pictures/PictureFiles.h"
#include "widgets/canvas/ImageItem.h"
#include "widgets/canvas/ShapeOutline.h"
#include "widgets/canvas/tools/DrawingTools.h"
#include "widgets/canvas/tools/SelectionTools.h"
#include "widgets/support/Controls.h"
#include "widgets/support/Convert.h"

#include <QClipboard>
#include <QColorDialog>
#include <QFormLayout>
#include <QGraphicsPolygonItem>
#include <QGuiApplication>
#include <QMenu>
#include <QPainter>
#include <QToolButton>

namespace reliquary {

PixelTools::PixelTools(std::shared_ptr<const PictureCollection> pictures, PictureCanvas& canvas)
    : m_pictures(std::move(pictures)),
      m_canvas(canvas),
      m_surface(new PixelSurface(canvas)),
      m_tools(new ToolBox(canvas, this)),
      m_options(new QToolBar),
      m_tile(canvas.scene()->addPolygon({}, Qt::NoPen, QColor(80, 140, 70, 130))),
      m_tip(addOutline(*canvas.scene()))
{
    setOrientation(Qt::Vertical);
    setIconSize({18, 18});
    setAccessibleName(tr("Pixel tools"));
    m_options->setAccessibleName(tr("Pixel options"));
    m_tile->setZValue(-1);
    addTools();
    addColor();
    addBrushSize();
    addCommands();
    m_options->addWidget(mutedLabel(tr("   Alt+click takes a color")));

    connect(m_surface, &PixelSurface::painted, this, &PixelTools::retouched);
    connect(m_surface, &PixelSurface::colorPicked, this, &PixelTools::setColor);
    connect(m_tools, &ToolBox::gestureEnded, this, &PixelTools::gestureEnded);
    connect(&canvas, &CanvasView::picked, this,
            [this](QPointF position) { m_surface->pick(pixelAt(position)); });
    connect(&canvas, &CanvasView::escaped, this,
            [this] { m_tools->isLending() ? m_tools->cancel() : m_surface->setSelection({}); });
    connect(&canvas, &CanvasView::hoverEnded, this, [this] { m_tip->hide(); });
    connect(&canvas, &CanvasView::hovered, this, [this](QPointF position) {
        const Tool* tool = m_tools->current();
        QPainterPath tip;
        for (const Span& span :
             brushCells(pixelAt(position), tool != nullptr ? tool->tipSize(m_surface->brushSize()) : 0)) {
            tip.addRect(span.x, span.y, span.length, 1);
        }
        m_tip->setPath(tip.simplified());
        m_tip->setVisible(m_isOn);
    });
    setOn(false);
}

void PixelTools::setOn(bool isOn)
{
    m_isOn = isOn;
    setVisible(isOn);
    m_options->setVisible(isOn);
    for (QAction* command : std::as_const(m_commands)) {
        command->setEnabled(isOn);
    }
    isOn ? m_tools->checkedAction()->trigger() : m_tools->use(nullptr);
    setPicture({});
}

void PixelTools::letGo()
{
    m_tools->cancel();
    m_surface->setSelection({});
}

std::optional<Rect> PixelTools::tile() const
{
    const auto* paintable = m_pictures->as<Paintable>();
    return paintable != nullptr && !m_surface->picture().empty() ? paintable->tileUnder(m_surface->size())
                                                                 : std::nullopt;
}

void PixelTools::setPicture(Image picture)
{
    m_surface->setPicture(std::move(picture));
    const QRectF box = toQt(tile().value_or(Rect()));
    const QPointF middle = box.center();
    m_tile->setPolygon(QList<QPointF>{{middle.x(), box.top()},
                                      {box.right(), middle.y()},
                                      {middle.x(), box.bottom()},
                                      {box.left(), middle.y()}});
    // The tile may be wider than what stands on it.
    if (const QRectF all = box | m_canvas.image().rect(); m_isOn && m_canvas.isFitting()) {
        constexpr double largestFit = 16;
        m_canvas.setContentRect(all);
        m_canvas.fit(largestFit);
    }
}

QAction* PixelTools::makeCommand(const char* icon, const QString& text, const QKeySequence& shortcut)
{
    QAction* command = makeAction(m_options, icon, text, shortcut);
    m_options->removeAction(command);
    m_canvas.addAction(command);
    m_commands.append(command);
    return command;
}

void PixelTools::addTools()
{
    const auto add = [this](const std::shared_ptr<Tool>& tool, const char* icon, const QString& text,
                            Qt::Key key) {
        QAction* choice = m_tools->add(makeCommand(icon, text, key), tool);
        addAction(choice);
        return choice;
    };
    add(std::make_shared<BrushTool>(*m_surface), "pencil", tr("Pencil"), Qt::Key_B);
    connect(add(std::make_shared<BrushTool>(*m_surface), "eraser", tr("Eraser"), Qt::Key_D),
            &QAction::toggled, m_surface, &PixelSurface::setErasing);
    add(std::make_shared<LineTool>(*m_surface), "slash-lg", tr("Line"), Qt::Key_L);
    add(std::make_shared<RectangleTool>(*m_surface), "square", tr("Rectangle"), Qt::Key_R);
    add(std::make_shared<EllipseTool>(*m_surface), "circle", tr("Ellipse"), Qt::Key_E);
    add(std::make_shared<FillTool>(*m_surface), "paint-bucket", tr("Fill"), Qt::Key_F);
    add(std::make_shared<ReplaceTool>(*m_surface), "arrow-left-right", tr("Replace a Color"), Qt::Key_X);
    add(std::make_shared<EyedropperTool>(*m_surface), "eyedropper", tr("Eyedropper"), Qt::Key_I);
    addSeparator();
    add(std::make_shared<SelectTool>(*m_surface), "bounding-box", tr("Select and Move"), Qt::Key_S);
    add(std::make_shared<LassoTool>(*m_surface), "lasso", tr("Lasso"), Qt::Key_Q);
    add(std::make_shared<WandTool>(*m_surface), "magic", tr("Magic Wand"), Qt::Key_W);
}

void PixelTools::addColor()
{
    QAction* choose = makeCommand(nullptr, tr("Choose Color…"), Qt::Key_C);
    m_swatch = new QToolButton;
    m_swatch->setAccessibleName(choose->iconText());
    m_swatch->setToolTip(choose->toolTip());
    connect(m_swatch, &QToolButton::clicked, choose, &QAction::trigger);
    connect(choose, &QAction::triggered, this, [this] {
        auto* dialog = new QColorDialog(QColor(static_cast<QRgb>(m_surface->value())), this);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        connect(dialog, &QColorDialog::colorSelected, this,
                [this](const QColor& color) { setColor(color.rgb()); });
        dialog->open();
    });
    m_colorText = makeLineEdit(tr("Color"), tr("Clear"));
    m_colorText->setToolTip(tr("Such as #C08040 or 192,128,64. It becomes the nearest that the game has."));
    m_colorText->setFixedWidth(fontMetrics().horizontalAdvance(QStringLiteral("#DDDDDDDD")));
    connect(m_colorText, &QLineEdit::editingFinished, this, [this] {
        const std::string text = m_colorText->text().trimmed().toStdString();
        const Result<Color> color = guarded([&] { return text.empty() ? transparent : parseColor(text); });
        Q_EMIT refused(color ? QString() : toQt(color.error()));
        setColor(color.value_or(m_surface->value()));
    });
    connect(m_colorText, &QLineEdit::returnPressed, &m_canvas, qOverload<>(&QWidget::setFocus));
    m_options->addWidget(m_swatch);
    m_options->addWidget(m_colorText);
    setColor(rgba(0, 0, 0));
}

void PixelTools::setColor(Color color)
{
    const Color stored = storableColor(*m_pictures, color);
    m_surface->setValue(static_cast<int>(stored));
    m_colorText->setText(alphaOf(stored) == 0 ? QString() : toQt(formatColor(stored)));
    QPixmap swatch(32, 32);
    swatch.fill(QColor::fromRgba(stored));
    {
        QPainter painter(&swatch);
        painter.setPen(QPen(Qt::gray, 3));
        painter.drawRect(swatch.rect());
    }
    m_swatch->setIcon(swatch);
}

void PixelTools::addBrushSize()
{
    QSpinBox* size = makeSpinBox(tr("Pencil size"), 1, 64, 1);
    size->setToolTip(tr("Pencil size ([ and ])"));
    connect(size, &QSpinBox::valueChanged, this, [this](int pixels) { m_surface->setBrushSize(pixels); });
    connect(makeCommand(nullptr, tr("Smaller Pencil"), Qt::Key_BracketLeft), &QAction::triggered, size,
            &QSpinBox::stepDown);
    connect(makeCommand(nullptr, tr("Larger Pencil"), Qt::Key_BracketRight), &QAction::triggered, size,
            &QSpinBox::stepUp);
    m_options->addWidget(mutedLabel(tr("  Size ")));
    m_options->addWidget(size);
}

void PixelTools::addCommand(QMenu& menu, const QString& text, const QKeySequence& shortcut,
                            const std::function<void()>& run)
{
    QAction* command = makeCommand(nullptr, text, shortcut);
    menu.addAction(command);
    connect(command, &QAction::triggered, this, [this, run] {
        if (!m_tools->isPressed() && !m_surface->picture().empty()) {
            m_tools->cancel();
            run();
        }
    });
}

void PixelTools::addCommands()
{
    m_options->addSeparator();
    QMenu& menu = addMenuButton(*m_options, nullptr, tr("Pixels"), tr("Select, copy, flip, shift and crop"));
    addCommand(menu, tr("Select All Pixels"), QKeySequence::SelectAll,
               [this] { m_surface->setSelection(Selection(Rect::of(m_surface->size()))); });
    addCommand(menu, tr("Invert Selection"), Qt::SHIFT | Qt::Key_I,
               [this] { m_surface->setSelection(inverseOf(m_surface->selection(), m_surface->size())); });
    addCommand(menu, tr("Copy Pixels"), QKeySequence::Copy, [this] { copyPixels(); });
    addCommand(menu, tr("Paste Pixels"), QKeySequence::Paste, [this] { pastePixels(); });
    addCommand(menu, tr("Clear Pixels"), Qt::Key_Delete, [this] {
        m_surface->paint(m_surface->selection().spans(), m_surface->vacantValue());
        m_surface->finish("Erase");
    });
    menu.addSeparator();
    addCommand(menu, tr("Flip Left to Right"), Qt::SHIFT | Qt::Key_H,
               [this] { movePixels("Flip", mirroringLeftAndRight(m_surface->selectionOrAll())); });
    addCommand(menu, tr("Flip Top to Bottom"), Qt::SHIFT | Qt::Key_V,
               [this] { movePixels("Flip", mirroringTopAndBottom(m_surface->selectionOrAll())); });
    const auto addShift = [&](const QString& text, Qt::Key key, Point step) {
        addCommand(menu, text, Qt::CTRL | Qt::SHIFT | key,
                   [this, step] { movePixels("Shift", shiftingAround(m_surface->size(), step)); });
    };
    addShift(tr("Shift Left"), Qt::Key_Left, {-1, 0});
    addShift(tr("Shift Right"), Qt::Key_Right, {1, 0});
    addShift(tr("Shift Up"), Qt::Key_Up, {0, -1});
    addShift(tr("Shift Down"), Qt::Key_Down, {0, 1});
    menu.addSeparator();
    addCommand(menu, tr("Crop"), Qt::SHIFT | Qt::Key_C, [this] {
        const Selection& chosen = m_surface->selection();
        cropTo("Crop", chosen.empty() ? visibleBoundsOf(m_surface->picture()) : chosen.bounds());
    });
    addCommand(menu, tr("Canvas Size…"), {}, [this] { askForCanvasSize(); });
    menu.addSeparator();
    addCommand(menu, tr("Make Hueable"), Qt::SHIFT | Qt::Key_G, [this] {
        Q_EMIT retouched("Make hueable", [chosen = m_surface->selection()](Image picture) {
            return greyed(std::move(picture), chosen);
        });
    });
}

void PixelTools::movePixels(const char* verb, const PixelMove& move)
{
    const Selection chosen = m_surface->selection();
    m_surface->setSelection(selectionMoved(chosen, move));
    Q_EMIT retouched(verb,
                     [chosen, move](const Image& picture) { return withPixelsMoved(picture, chosen, move); });
}

void PixelTools::cropTo(const char* verb, Rect area)
{
    if (!area.empty()) {
        Q_EMIT retouched(verb, [area](const Image& picture) { return croppedTo(picture, area); });
    }
}

void PixelTools::askForCanvasSize()
{
    constexpr int longestSide = 8192;
    auto* dialog = new QDialog(this);
    QDialogButtonBox* buttons = setUpDialog(*dialog, tr("Canvas Size"), {340, 170}, QDialogButtonBox::Cancel);
    QSpinBox* across = makeSpinBox(tr("Width"), 1, longestSide, m_surface->size().width);
    QSpinBox* down = makeSpinBox(tr("Height"), 1, longestSide, m_surface->size().height);
    QComboBox* anchor = makeComboBox(tr("Keep in place"),
                                     {tr("Top left"), tr("Top"), tr("Top right"), tr("Left"), tr("Middle"),
                                      tr("Right"), tr("Bottom left"), tr("Bottom"), tr("Bottom right")});
    // An item stands on the middle of its bottom edge.
    anchor->setCurrentText(tile() ? tr("Bottom") : tr("Top left"));
    auto* form = new QFormLayout(dialog);
    for (QWidget* input : std::initializer_list<QWidget*>{across, down, anchor}) {
        form->addRow(input->accessibleName(), input);
    }
    form->addRow(buttons);
    buttons->addButton(tr("Resize"), QDialogButtonBox::AcceptRole)->setDefault(true);
    connect(buttons, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
    connect(dialog, &QDialog::accepted, this, [this, across, down, anchor] {
        cropTo("Resize", canvasAround(m_surface->size(), {across->value(), down->value()},
                                      {anchor->currentIndex() % 3, anchor->currentIndex() / 3}));
    });
    dialog->open();
    across->setFocus();
}

void PixelTools::copyPixels()
{
    const Rect area = m_surface->selectionOrAll();
    Image part = croppedTo(m_surface->picture(), area);
    forEachPoint(m_surface->selection().bounds(), [&](Point pixel) {
        if (!m_surface->selection().contains(pixel)) {
            part.at(pixel.x - area.x, pixel.y - area.y) = transparent;
        }
    });
    QGuiApplication::clipboard()->setImage(toQImage(part));
}

void PixelTools::pastePixels()
{
    const auto pasted = std::make_shared<Image>(
        guarded([] { return fromQImage(QGuiApplication::clipboard()->image()); }).value_or(Image()));
    for (Color& pixel : pasted->pixels()) {
        pixel = storableColor(*m_pictures, pixel);
    }
    const auto colorAt = [pasted](Point pixel) { return static_cast<int>(pasted->at(pixel.x, pixel.y)); };
    const Selection shape =
        Selection::where(Rect::of(pasted->size()), [&](Point pixel) { return alphaOf(colorAt(pixel)) != 0; });
    if (shape.empty()) {
        Q_EMIT refused(tr("The clipboard holds no picture."));
        return;
    }
    m_tools->lend(
        std::make_shared<FloatingTool>(*m_surface, Floating{shape, colorAt, shape.bounds().middle()}));
}

} // namespace reliquary
