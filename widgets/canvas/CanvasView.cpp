#include "widgets/canvas/CanvasView.h"

#include "widgets/support/Theme.h"

#include <QApplication>
#include <QMouseEvent>
#include <QScrollBar>

#include <cmath>

namespace reliquary {
namespace {

constexpr double largestZoom = 64;
constexpr int fitMargin = 12;
constexpr int sightStride = 16;

/// The next of ... 1/2, 3/4, 1, 2, 3, 4, 6, 8 ...: whole factors above 1 keep pixels even.
double steppedZoom(double zoom, int direction)
{
    constexpr double slack = 1.01;
    double below = 0;
    for (int exponent = -16; exponent <= 7; ++exponent) {
        for (const double factor : {1.0, 1.5}) {
            const double step = std::ldexp(factor, exponent);
            if (step == 1.5) {
                continue;
            }
            if (direction > 0 ? step > zoom * slack : step * slack >= zoom) {
                return direction > 0 ? step : below;
            }
            below = step;
        }
    }
    return zoom;
}

/// Null for any key but an arrow.
QPoint directionOf(int key)
{
    return {int{key == Qt::Key_Right} - int{key == Qt::Key_Left},
            int{key == Qt::Key_Down} - int{key == Qt::Key_Up}};
}

bool isReturn(const QKeyEvent& event)
{
    return event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter;
}

void drawSight(QPainter& painter, QPointF middle)
{
    for (const QPen& pen : {QPen(Qt::black, 4), QPen(Qt::white, 2)}) {
        painter.setPen(pen);
        for (const QPoint arm : {QPoint(1, 0), QPoint(-1, 0), QPoint(0, 1), QPoint(0, -1)}) {
            painter.drawLine(middle + 5 * arm, middle + 13 * arm);
        }
    }
}

void drawKeyHint(QPainter& painter, QRect view, const QString& hint)
{
    constexpr int flags = Qt::AlignHCenter | Qt::AlignBottom | Qt::TextWordWrap;
    const QRect place = painter.boundingRect(view.adjusted(16, 0, -16, -10), flags, hint);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(0, 0, 0, 170));
    painter.drawRoundedRect(place.adjusted(-8, -3, 8, 3), 4, 4);
    painter.setPen(Qt::white);
    painter.drawText(place, flags, hint);
}

} // namespace

CanvasView::CanvasView(QWidget* parent) : QGraphicsView(parent)
{
    setScene(new QGraphicsScene(this));
    scene()->setItemIndexMethod(QGraphicsScene::NoIndex);
    setAccessibleName(tr("Canvas"));
    setAccessibleDescription(tr("Arrows move, finely with Ctrl. Return clicks; hold it to drag."));
    setFrameShape(NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setTransformationAnchor(NoAnchor);
    setResizeAnchor(AnchorViewCenter);
    setViewportUpdateMode(FullViewportUpdate);
    setInteractive(false);
    setAcceptDrops(false);
    setMinimumSize(120, 80);
    viewport()->setMouseTracking(true);
}

void CanvasView::setContentRect(const QRectF& rect)
{
    m_content = rect;
    isFitting() ? fit(m_fitLimit) : place(center(), zoom());
}

void CanvasView::setMessage(const QString& message)
{
    m_message = message;
    viewport()->update();
}

void CanvasView::setTool(CanvasTool* tool)
{
    if (m_gesture == Gesture::Tool) {
        cancelGesture();
    }
    m_tool = tool;
    updateCursor();
}

QPointF CanvasView::sceneAt(QPointF viewportPosition) const
{
    return viewportTransform().inverted().map(viewportPosition);
}

QPointF CanvasView::center() const
{
    return sceneAt(QRectF(viewport()->rect()).center());
}

double CanvasView::fittingZoom() const
{
    if (m_content.isEmpty()) {
        return 1;
    }
    const QSize room = (viewport()->size() - QSize(2 * fitMargin, 2 * fitMargin)).expandedTo({1, 1});
    return std::min(room.width() / m_content.width(), room.height() / m_content.height());
}

void CanvasView::place(QPointF center, double zoom)
{
    const bool zooms = zoom != this->zoom();
    // Room to pan until only an edge of the content shows.
    const QSizeF slack = QSizeF(viewport()->size()) * 0.9 / zoom;
    setSceneRect(m_content.adjusted(-slack.width(), -slack.height(), slack.width(), slack.height()));
    setTransform(QTransform::fromScale(zoom, zoom));
    setRenderHint(QPainter::SmoothPixmapTransform, zoom < 1);
    centerOn(center);
    if (zooms) {
        Q_EMIT zoomChanged(zoom);
    }
}

void CanvasView::showAt(QPointF center, double zoom)
{
    m_fitLimit = 0;
    place(center, zoom);
}

void CanvasView::fit(double largest)
{
    m_fitLimit = largest;
    const double exact = std::min(fittingZoom(), largest);
    place(m_content.center(), exact > 1 ? std::floor(exact) : exact);
}

void CanvasView::zoomBy(int steps)
{
    zoomAbout(QRectF(viewport()->rect()).center(), steps);
}

void CanvasView::zoomAbout(QPointF viewportPosition, int steps)
{
    double wanted = zoom();
    for (int step = 0; step < std::abs(steps); ++step) {
        wanted = steppedZoom(wanted, steps);
    }
    wanted = std::clamp(wanted, std::min(fittingZoom() / 2, 1.0), largestZoom);
    showAt(sceneAt(viewportPosition) - (viewportPosition - QRectF(viewport()->rect()).center()) / wanted,
           wanted);
}

void CanvasView::drawBackground(QPainter* painter, const QRectF& /*rect*/)
{
    painter->save();
    painter->resetTransform();
    painter->fillRect(viewport()->rect(), canvasColor());
    if (m_isCheckered) {
        const QRectF area = viewportTransform().mapRect(m_content);
        painter->setBrushOrigin(area.topLeft());
        painter->fillRect(area.intersected(viewport()->rect()), checkerboard());
    }
    painter->restore();
}

void CanvasView::drawForeground(QPainter* painter, const QRectF& /*rect*/)
{
    painter->save();
    painter->resetTransform();
    painter->setPen(palette().color(QPalette::PlaceholderText));
    painter->drawText(viewport()->rect().adjusted(24, 24, -24, -24), Qt::AlignCenter | Qt::TextWordWrap,
                      m_message);
    painter->restore();
}

void CanvasView::paintEvent(QPaintEvent* event)
{
    QGraphicsView::paintEvent(event);
    if (m_showsSight) {
        QPainter painter(viewport());
        painter.setRenderHint(QPainter::Antialiasing);
        drawKeyHint(painter, viewport()->rect(), accessibleDescription());
        drawSight(painter, QRectF(viewport()->rect()).center());
    }
}

void CanvasView::resizeEvent(QResizeEvent* event)
{
    const QPointF before = sceneAt(QRectF({}, event->oldSize()).center());
    QGraphicsView::resizeEvent(event);
    isFitting() ? fit(m_fitLimit) : place(event->oldSize().isValid() ? before : center(), zoom());
}

void CanvasView::scrollContentsBy(int dx, int dy)
{
    // Some of what is drawn keeps its place in the view, so the old pixels cannot simply be shifted.
    const ViewportUpdateMode mode = viewportUpdateMode();
    setViewportUpdateMode(FullViewportUpdate);
    QGraphicsView::scrollContentsBy(dx, dy);
    setViewportUpdateMode(mode);
}

void CanvasView::wheelEvent(QWheelEvent* event)
{
    // Touchpads send fractions of a notch.
    m_wheelRemainder += event->angleDelta().y();
    if (const int steps = m_wheelRemainder / QWheelEvent::DefaultDeltasPerStep; steps != 0) {
        m_wheelRemainder %= QWheelEvent::DefaultDeltasPerStep;
        zoomAbout(event->position(), steps);
    }
}

void CanvasView::mousePressEvent(QMouseEvent* event)
{
    const bool isLeft = event->button() == Qt::LeftButton;
    if (m_gesture != Gesture::None || (!isLeft && event->button() != Qt::MiddleButton)) {
        return;
    }
    hideSight();
    m_lastMouse = event->pos();
    m_gestureButton = event->button();
    if (!isLeft || m_isSpaceDown) {
        m_gesture = Gesture::Pan;
    } else {
        beginGesture(sceneAt(event->position()), event->modifiers());
    }
    updateCursor();
}

void CanvasView::mouseMoveEvent(QMouseEvent* event)
{
    if (m_showsSight && m_gesture != Gesture::None) {
        return;
    }
    hideSight();
    if (m_gesture != Gesture::None && !event->buttons().testFlag(m_gestureButton)) {
        // A menu or a message has taken the release.
        cancelGesture();
    }
    const QPoint travel = event->pos() - m_lastMouse;
    if (m_gesture == Gesture::Click && travel.manhattanLength() >= QApplication::startDragDistance()) {
        m_gesture = Gesture::Pan;
        updateCursor();
    }
    if (m_gesture == Gesture::Pan) {
        m_lastMouse = event->pos();
        panBy(-travel);
    } else if (m_gesture == Gesture::Tool) {
        m_tool->drag(sceneAt(event->position()), event->modifiers());
    }
    Q_EMIT hovered(sceneAt(event->position()));
}

void CanvasView::mouseReleaseEvent(QMouseEvent* event)
{
    if (event->button() == m_gestureButton) {
        endGesture(sceneAt(event->position()), event->modifiers());
    }
}

void CanvasView::beginGesture(QPointF position, Qt::KeyboardModifiers modifiers)
{
    m_gesture = m_tool == nullptr || modifiers.testFlag(Qt::AltModifier) ? Gesture::Click : Gesture::Tool;
    if (m_gesture == Gesture::Tool) {
        m_tool->press(position, modifiers);
    }
}

void CanvasView::endGesture(QPointF position, Qt::KeyboardModifiers modifiers)
{
    const Gesture ended = std::exchange(m_gesture, Gesture::None);
    if (ended == Gesture::Click) {
        Q_EMIT picked(position);
    } else if (ended == Gesture::Tool) {
        m_tool->drag(position, modifiers);
        m_tool->release();
    }
    updateCursor();
}

void CanvasView::cancelGesture()
{
    if (std::exchange(m_gesture, Gesture::None) == Gesture::Tool) {
        m_tool->cancel();
    }
    updateCursor();
}

void CanvasView::panBy(QPoint pixels)
{
    m_fitLimit = 0;
    horizontalScrollBar()->setValue(horizontalScrollBar()->value() + pixels.x());
    verticalScrollBar()->setValue(verticalScrollBar()->value() + pixels.y());
}

void CanvasView::moveSight(QPoint direction, Qt::KeyboardModifiers modifiers)
{
    // Whole pixels of the picture, so that the sight keeps its place within one.
    const double pixel = std::max(zoom(), 1.0);
    const double stride = modifiers.testFlag(Qt::ControlModifier) ? 1 : std::ceil(sightStride / pixel);
    panBy(direction * (stride * pixel));
    m_showsSight = true;
    viewport()->update();
    if (m_gesture == Gesture::Tool) {
        m_tool->drag(center(), modifiers);
    }
    Q_EMIT hovered(center());
}

void CanvasView::hideSight()
{
    if (std::exchange(m_showsSight, false)) {
        cancelGesture();
        viewport()->update();
        Q_EMIT hoverEnded();
    }
}

void CanvasView::mouseDoubleClickEvent(QMouseEvent* event)
{
    if (m_tool == nullptr && event->button() == Qt::LeftButton) {
        Q_EMIT doubleClicked(sceneAt(event->position()));
    } else {
        mousePressEvent(event);
    }
}

void CanvasView::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Space) {
        m_isSpaceDown = true;
        updateCursor();
    } else if (event->key() == Qt::Key_Escape) {
        m_gesture == Gesture::Tool ? cancelGesture() : Q_EMIT escaped();
    } else if (const QPoint direction = directionOf(event->key());
               !direction.isNull() && (m_showsSight || m_gesture == Gesture::None)) {
        moveSight(direction, event->modifiers());
    } else if (!m_showsSight && isReturn(*event) && m_tool != nullptr && m_gesture == Gesture::None) {
        // The first Return only shows where the next one will click.
        moveSight({}, event->modifiers());
    } else if (!m_showsSight || !isReturn(*event)) {
        QGraphicsView::keyPressEvent(event);
    } else if (!event->isAutoRepeat() && m_gesture == Gesture::None) {
        m_gestureButton = Qt::NoButton;
        beginGesture(center(), event->modifiers());
    }
}

void CanvasView::keyReleaseEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Space && !event->isAutoRepeat()) {
        m_isSpaceDown = false;
        updateCursor();
    } else if (m_showsSight && isReturn(*event) && !event->isAutoRepeat()) {
        endGesture(center(), event->modifiers());
    }
}

void CanvasView::focusOutEvent(QFocusEvent* event)
{
    m_isSpaceDown = false;
    hideSight();
    updateCursor();
    QGraphicsView::focusOutEvent(event);
}

void CanvasView::leaveEvent(QEvent* /*event*/)
{
    Q_EMIT hoverEnded();
}

void CanvasView::updateCursor()
{
    const Qt::CursorShape idle = m_tool != nullptr ? Qt::CrossCursor : Qt::ArrowCursor;
    viewport()->setCursor(m_gesture == Gesture::Pan ? Qt::ClosedHandCursor
                          : m_isSpaceDown           ? Qt::OpenHandCursor
                                                    : idle);
}

} // namespace reliquary
