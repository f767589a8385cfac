#pragma once

#include <QGraphicsView>

namespace reliquary {

/// What the left button does on a canvas. Positions are in the scene.
class CanvasTool {
public:
    virtual ~CanvasTool() = default;

    virtual void press(QPointF position, Qt::KeyboardModifiers modifiers) = 0;
    virtual void drag(QPointF position, Qt::KeyboardModifiers modifiers) = 0;
    virtual void release() = 0;
    /// Takes back the gesture under way.
    virtual void cancel() = 0;
};

/// The habits that every canvas shares: the wheel zooms about the cursor, Space or the middle button pans,
/// Alt picks and Esc cancels. Without a tool the left button pans too, and a click picks.
/// The arrow keys move the picture under a sight, and Return is then the left button there.
class CanvasView : public QGraphicsView {
    Q_OBJECT

public:
    explicit CanvasView(QWidget* parent = nullptr);

    /// What Fit shows. The view can be panned well beyond it.
    void setContentRect(const QRectF& rect);
    QRectF contentRect() const { return m_content; }
    void setCheckered(bool isCheckered) { m_isCheckered = isCheckered; }
    /// Repaints only what changes. Every item must then paint within its bounds, give or take two pixels.
    void repaintPartly() { setViewportUpdateMode(BoundingRectViewportUpdate); }
    /// Shown in the middle of the canvas while not empty.
    void setMessage(const QString& message);
    QString message() const { return m_message; }
    void setTool(CanvasTool* tool);

    double zoom() const { return transform().m11(); }
    QPointF center() const;
    QPolygonF shownArea() const { return mapToScene(viewport()->rect()); }
    void showAt(QPointF center, double zoom);
    void zoomBy(int steps);
    /// Keeps fitting through resizes until the user zooms or pans. Enlarges by whole factors, up to
    /// `largest`.
    void fit(double largest = 8);
    bool isFitting() const { return m_fitLimit > 0; }

Q_SIGNALS:
    void zoomChanged(double zoom);
    void hovered(QPointF position);
    void hoverEnded();
    void picked(QPointF position);
    void doubleClicked(QPointF position);
    /// Esc, with no gesture to cancel.
    void escaped();

protected:
    void drawBackground(QPainter* painter, const QRectF& rect) override;
    void drawForeground(QPainter* painter, const QRectF& rect) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void scrollContentsBy(int dx, int dy) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    enum class Gesture { None, Click, Pan, Tool };

    QPointF sceneAt(QPointF viewportPosition) const;
    double fittingZoom() const;
    void zoomAbout(QPointF viewportPosition, int steps);
    void place(QPointF center, double zoom);
    void updateCursor();
    void panBy(QPoint pixels);
    void beginGesture(QPointF position, Qt::KeyboardModifiers modifiers);
    void endGesture(QPointF position, Qt::KeyboardModifiers modifiers);
    void cancelGesture();
    void moveSight(QPoint direction, Qt::KeyboardModifiers modifiers);
    void hideSight();

    QRectF m_content;
    QString m_message;
    CanvasTool* m_tool = nullptr;
    Gesture m_gesture = Gesture::None;
    Qt::MouseButton m_gestureButton = Qt::NoButton;
    QPoint m_lastMouse;
    double m_fitLimit = 0;
    int m_wheelRemainder = 0;
    bool m_isCheckered = false;
    bool m_isSpaceDown = false;
    bool m_showsSight = false;
};

} // namespace reliquary
