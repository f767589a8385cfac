#include "widgets/canvas/TrackCanvas.h"

#include "widgets/support/Convert.h"
#include "widgets/support/Theme.h"

#include <cmath>

namespace reliquary {
namespace {

/// Large, so that Fit seldom has to enlarge, which it does only by whole factors.
constexpr double sceneUnitsInOne = 100;

} // namespace

TrackSample TrackCanvas::sampleAt(QPointF position)
{
    return {.left = -position.x() / sceneUnitsInOne, .forward = -position.y() / sceneUnitsInOne};
}

void TrackCanvas::showTrack(const Track& track)
{
    m_path.clear();
    for (const TrackSample& sample : track.samples) {
        m_path.append(-QPointF(sample.left, sample.forward) * sceneUnitsInOne);
    }
    constexpr double margin = 2 * sceneUnitsInOne;
    setContentRect(m_path.boundingRect().adjusted(-margin, -margin, margin, margin));
    setMessage(track.samples.empty() ? toQt(track.notice) : QString());
}

void TrackCanvas::setFrame(int frame)
{
    m_frame = frame;
    viewport()->update();
}

int TrackCanvas::frameNear(QPointF position) const
{
    const auto nearest = std::ranges::min_element(
        m_path, {}, [position](QPointF point) { return QLineF(point, position).length(); });
    return static_cast<int>(nearest - m_path.begin());
}

void TrackCanvas::drawBackground(QPainter* painter, const QRectF& rect)
{
    CanvasView::drawBackground(painter, rect);
    if (!m_path.isEmpty()) {
        painter->save();
        painter->resetTransform();
        drawGrid(*painter, rect);
        drawPath(*painter);
        painter->restore();
    }
}

void TrackCanvas::drawGrid(QPainter& painter, const QRectF& visible) const
{
    constexpr double closestLines = 36;
    const double least = closestLines / zoom() / sceneUnitsInOne;
    const double decade = std::pow(10, std::floor(std::log10(least)));
    const double step = decade * (least <= 2 * decade ? 2 : least <= 5 * decade ? 5 : 10);
    const double spacing = step * sceneUnitsInOne;
    const QColor text = palette().color(QPalette::PlaceholderText);
    for (const bool isUpright : {true, false}) {
        const int last = qCeil((isUpright ? visible.right() : visible.bottom()) / spacing);
        for (int line = qFloor((isUpright ? visible.left() : visible.top()) / spacing); line <= last;
             ++line) {
            const QPoint at = mapFromScene(line * spacing, line * spacing);
            painter.setPen(QColor(text.red(), text.green(), text.blue(), line == 0 ? 140 : 40));
            isUpright ? painter.drawLine(at.x(), 0, at.x(), height())
                      : painter.drawLine(0, at.y(), width(), at.y());
            painter.setPen(text);
            painter.drawText(isUpright ? QPoint(at.x() + 4, height() - 6) : QPoint(6, at.y() - 4),
                             QString::number(-line * step));
        }
    }
    painter.drawText(viewport()->rect().adjusted(0, 6, -8, 0), Qt::AlignRight | Qt::AlignTop,
                     tr("From above: z is up, x to the left"));
}

void TrackCanvas::drawPath(QPainter& painter) const
{
    const QPolygonF path = viewportTransform().map(m_path);
    const QColor color = palette().color(QPalette::Link);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(color, 1.5));
    painter.drawPolyline(path);
    painter.setPen(Qt::NoPen);
    painter.setBrush(color);
    for (const QPointF point : path) {
        painter.drawEllipse(point, 2.5, 2.5);
    }
    if (m_frame >= 0 && m_frame < path.size()) {
        painter.setBrush(modifiedColor());
        painter.drawEllipse(path[m_frame], 6, 6);
    }
}

} // namespace reliquary
