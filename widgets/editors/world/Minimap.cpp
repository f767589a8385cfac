#include "widgets/editors/world/Minimap.h"

#include "widgets/support/Convert.h"
#include "widgets/support/Theme.h"

#include <QMouseEvent>
#include <QPainter>

namespace reliquary {

Minimap::Minimap(Document& document, std::shared_ptr<const WorldCollection> world, QWidget* parent)
    : QWidget(parent), m_document(document), m_world(std::move(world))
{
    setAccessibleName(tr("Minimap"));
    setFixedHeight(112);
    setCursor(Qt::PointingHandCursor);
    // It reads across the whole world, so it waits for a pause in the editing.
    m_pause.setSingleShot(true);
    m_pause.setInterval(std::chrono::seconds(2));
    connect(&m_pause, &QTimer::timeout, this, &Minimap::redraw);
    connect(&document, &Document::changed, &m_pause, qOverload<>(&QTimer::start));
    redraw();
}

void Minimap::redraw()
{
    const auto work = [world = m_world, snapshot = m_document.snapshot()](Job& job) {
        const Size size = world->size();
        const int step = ceilDivide(std::max(size.width, size.height), 256);
        return toQImage(world->drawFromAbove(*snapshot, WorldView::Radar, Rect::of(size), step, job, {}));
    };
    m_drawing.start(work, [this](const Result<QImage>& image) {
        m_image = image.value_or(QImage());
        update();
    });
}

void Minimap::setShownCells(const QPolygonF& cells)
{
    m_shownCells = cells;
    update();
}

QTransform Minimap::cellsToWidget() const
{
    const QSizeF cells(m_world->size().width, m_world->size().height);
    const double scale = std::min(width() / cells.width(), height() / cells.height());
    return {
        scale, 0, 0, scale, (width() - scale * cells.width()) / 2, (height() - scale * cells.height()) / 2};
}

void Minimap::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.fillRect(rect(), canvasColor());
    painter.setRenderHints(QPainter::SmoothPixmapTransform | QPainter::Antialiasing);
    painter.drawImage(cellsToWidget().mapRect(QRectF(toQt(Rect::of(m_world->size())))), m_image);
    const QPolygonF shown = m_shownCells.intersected(QRectF(toQt(Rect::of(m_world->size()))));
    for (const QPen& pen : {QPen(Qt::black, 3), QPen(Qt::white, 1)}) {
        painter.setPen(pen);
        painter.drawPolygon(cellsToWidget().map(shown));
    }
}

void Minimap::mousePressEvent(QMouseEvent* event)
{
    if (const Point cell = pixelAt(cellsToWidget().inverted().map(event->position()));
        m_world->size().contains(cell)) {
        Q_EMIT cellChosen(cell);
    }
}

void Minimap::mouseMoveEvent(QMouseEvent* event)
{
    mousePressEvent(event);
}

} // namespace reliquary
