#include "widgets/editors/track/TrackChart.h"

#include "widgets/support/Theme.h"

#include <QMouseEvent>
#include <QPainter>

#include <ranges>

namespace reliquary {
namespace {

constexpr QColor sidewaysColor{0xB0, 0x6A, 0xD8};

template <class Point>
QPolygonF overTime(const std::vector<Point>& points, double Point::* value)
{
    QPolygonF line;
    for (const Point& point : points) {
        line.append({static_cast<double>(line.size()), point.*value});
    }
    return line;
}

} // namespace

TrackChart::TrackChart(Subject subject, QWidget* parent) : QWidget(parent), m_subject(subject)
{
    setAccessibleName(subject == Subject::Span ? tr("Span over time") : tr("Travel over time"));
    setMinimumSize(160, 70);
}

void TrackChart::setTrackScene(const TrackScene& scene)
{
    m_scene = scene;
    update();
}

std::vector<TrackChart::Curve> TrackChart::curves() const
{
    const Track& track = *m_scene.track;
    const std::vector<TrackSample>& other = m_scene.overlay->samples;
    const QPen own(palette().color(QPalette::Link), 1.5);
    // Wide and pale, since it lies under the track wherever the two agree.
    const QPen moved(QColor(motionColor.red(), motionColor.green(), motionColor.blue(), 80), 5);
    const QPen faint(overlayColor, 1.5, Qt::DashLine);
    if (m_subject == Subject::Span) {
        return {{tr("Body's span"), own, overTime(track.samples, &TrackSample::bottom)},
                {{}, own, overTime(track.samples, &TrackSample::top)},
                {tr("Pelvis"), moved, overTime(track.motion, &TrackPoint::up)},
                {{}, faint, overTime(other, &TrackSample::bottom)},
                {{}, faint, overTime(other, &TrackSample::top)}};
    }
    return {{tr("Forward (z)"), own, overTime(track.samples, &TrackSample::forward)},
            {tr("Left (x)"), QPen(sidewaysColor, 1.5), overTime(track.samples, &TrackSample::left)},
            {tr("Velocities"), moved, overTime(track.motion, &TrackPoint::forward)},
            {{}, moved, overTime(track.motion, &TrackPoint::left)},
            {{}, faint, overTime(other, &TrackSample::forward)},
            {{}, faint, overTime(other, &TrackSample::left)}};
}

QRectF TrackChart::plotArea() const
{
    const int line = fontMetrics().height();
    return rect().adjusted(fontMetrics().horizontalAdvance(QStringLiteral("-000.0")) + 8, line + 8, -10,
                           -line - 4);
}

int TrackChart::lastFrame() const
{
    return std::max(static_cast<int>(m_scene.track->samples.size()) - 1, 1);
}

void TrackChart::mouseMoveEvent(QMouseEvent* event)
{
    Q_EMIT framePicked(
        qRound((event->position().x() - plotArea().left()) / plotArea().width() * lastFrame()));
}

void TrackChart::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.fillRect(rect(), palette().base());
    if (m_scene.track->samples.empty()) {
        return;
    }
    const std::vector<Curve> all = curves();
    double lowest = 0;
    double highest = 1;
    for (const Curve& curve : all) {
        lowest = std::min(lowest, curve.points.boundingRect().top());
        highest = std::max(highest, curve.points.boundingRect().bottom());
    }
    drawLabels(painter, all, lowest, highest);

    const QRectF area = plotArea();
    QTransform toView = QTransform::fromTranslate(area.left(), area.bottom());
    toView.scale(area.width() / lastFrame(), -area.height() / (highest - lowest)).translate(0, -lowest);
    const auto shade = [&](double first, double last, const QBrush& brush) {
        painter.fillRect(toView.mapRect(QRectF(QPointF(first, lowest), QPointF(last, highest))), brush);
    };
    painter.setClipRect(area.adjusted(-2, -2, 2, 2));
    shade(0, m_scene.range.first, palette().window());
    shade(m_scene.range.last, lastFrame(), palette().window());
    for (const FrameRange attack : m_scene.track->attacks) {
        shade(attack.first - 0.5, attack.last + 0.5, attackColor);
    }
    painter.setPen(overlayColor);
    painter.drawLine(toView.map(QLineF(0, 0, lastFrame(), 0)));
    painter.setRenderHint(QPainter::Antialiasing);
    if (m_subject == Subject::Span) {
        QPolygonF band = all[0].points;
        std::ranges::reverse_copy(all[1].points, std::back_inserter(band));
        QColor fill = all[0].pen.color();
        fill.setAlpha(50);
        painter.setPen(Qt::NoPen);
        painter.setBrush(fill);
        painter.drawPolygon(toView.map(band));
    }
    for (const Curve& curve : std::views::reverse(all)) {
        painter.setPen(curve.pen);
        painter.drawPolyline(toView.map(curve.points));
    }
    painter.setPen(QPen(modifiedColor(), 2));
    painter.drawLine(toView.map(QLineF(m_scene.frame, lowest, m_scene.frame, highest)));
}

void TrackChart::drawLabels(QPainter& painter, const std::vector<Curve>& all, double lowest,
                            double highest) const
{
    const QRectF area = plotArea();
    QPointF legend(area.left(), fontMetrics().ascent() + 3);
    for (const Curve& curve : all) {
        painter.setPen(QColor(curve.pen.color().rgb()));
        painter.drawText(legend, curve.name);
        legend.rx() += curve.name.isEmpty() ? 0 : fontMetrics().horizontalAdvance(curve.name) + 14;
    }
    painter.setPen(palette().color(QPalette::PlaceholderText));
    const QRectF side(0, area.top() - 4, area.left() - 6, area.height() + 8);
    painter.drawText(side, Qt::AlignRight | Qt::AlignTop, QString::number(highest, 'f', 1));
    painter.drawText(side, Qt::AlignRight | Qt::AlignBottom, QString::number(lowest, 'f', 1));
    const QRectF below(area.bottomLeft() + QPointF(0, 2), QPointF(area.right(), height()));
    painter.drawText(below, Qt::AlignLeft, QString::number(0));
    painter.drawText(below, Qt::AlignHCenter, tr("Frame"));
    painter.drawText(below, Qt::AlignRight, QString::number(lastFrame()));
}

} // namespace reliquary
