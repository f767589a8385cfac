#include "widgets/editors/track/FigureView.h"

#include "widgets/support/Theme.h"

#include <QMouseEvent>
#include <QPainter>

#include <cmath>

namespace reliquary {
namespace {

constexpr double tilt = 0.22;
constexpr double headRadius = 1;
constexpr double groundHalfWidth = 4;

} // namespace

FigureView::FigureView(QWidget* parent) : QWidget(parent)
{
    setFocusPolicy(Qt::StrongFocus);
    setAccessibleName(tr("Figure"));
    setToolTip(tr("Drag, or press Left and Right, to turn the view"));
    setMinimumSize(160, 80);
}

void FigureView::setTrackScene(const TrackScene& scene)
{
    const bool isOtherTrack = scene.track != m_scene.track || scene.overlay != m_scene.overlay;
    m_scene = scene;
    if (isOtherTrack) {
        measure();
    }
    update();
}

const Pose* FigureView::shownPose() const
{
    return m_scene.frame < std::ssize(m_scene.track->poses) ? &m_scene.track->poses[m_scene.frame] : nullptr;
}

QPointF FigureView::projected(TrackPoint point) const
{
    const double across = point.forward * std::cos(m_turn) + point.left * std::sin(m_turn);
    const double away = point.left * std::cos(m_turn) - point.forward * std::sin(m_turn);
    return {across, -point.up * std::cos(tilt) - away * std::sin(tilt)};
}

void FigureView::measure()
{
    QPolygonF points;
    for (const Track* track : {m_scene.track.get(), m_scene.overlay.get()}) {
        for (const Pose& pose : track->poses) {
            for (const Limb& limb : pose) {
                points << projected(limb.to) << projected({limb.to.left, 0, limb.to.forward});
            }
        }
    }
    m_bounds = points.boundingRect().adjusted(-3, -4, 3, 3);
}

void FigureView::mousePressEvent(QMouseEvent* event)
{
    m_lastMouseX = event->position().x();
}

void FigureView::mouseMoveEvent(QMouseEvent* event)
{
    constexpr double radiansInPixel = 0.01;
    m_turn += (std::exchange(m_lastMouseX, event->position().x()) - event->position().x()) * radiansInPixel;
    measure();
    update();
}

void FigureView::keyPressEvent(QKeyEvent* event)
{
    constexpr double radiansInStep = 0.15;
    event->setAccepted(event->key() == Qt::Key_Left || event->key() == Qt::Key_Right);
    if (event->isAccepted()) {
        m_turn += event->key() == Qt::Key_Left ? radiansInStep : -radiansInStep;
        measure();
        update();
    }
}

void FigureView::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.fillRect(rect(), canvasColor());
    const Pose* pose = shownPose();
    if (pose == nullptr) {
        return;
    }
    const double scale = std::min(width() / m_bounds.width(), height() / m_bounds.height());
    QTransform toView = QTransform::fromTranslate(width() / 2.0, height() / 2.0);
    toView.scale(scale, scale).translate(-m_bounds.center().x(), -m_bounds.center().y());
    painter.setRenderHint(QPainter::Antialiasing);
    drawGround(painter, toView);
    if (const std::vector<Pose>& others = m_scene.overlay->poses; !others.empty()) {
        drawPose(painter, toView, others[std::min<std::size_t>(m_scene.frame, others.size() - 1)], true);
    }
    drawPose(painter, toView, *pose, false);

    const std::vector<TrackPoint>& motion = m_scene.track->motion;
    const double travel = std::hypot(motion[m_scene.frame].left - motion[0].left,
                                     motion[m_scene.frame].forward - motion[0].forward);
    const bool attacks = std::ranges::any_of(m_scene.track->attacks, [this](FrameRange attack) {
        return attack.first <= m_scene.frame && m_scene.frame <= attack.last;
    });
    const QRect captions = rect().adjusted(8, 6, -8, -6);
    painter.setPen(palette().color(QPalette::PlaceholderText));
    painter.drawText(captions, Qt::AlignLeft, tr("%1 units from the start").arg(travel, 0, 'f', 2));
    painter.setPen(QColor(attackColor.rgb()));
    painter.drawText(captions, Qt::AlignRight, attacks ? tr("Attack") : QString());
}

void FigureView::drawGround(QPainter& painter, const QTransform& toView) const
{
    QPolygonF trail;
    for (const TrackPoint point : m_scene.track->motion) {
        trail << projected({point.left, 0, point.forward});
    }
    painter.setPen(overlayColor);
    for (const TrackPoint end : {m_scene.track->motion.front(), m_scene.track->motion.back()}) {
        painter.drawLine(toView.map(QLineF(projected({end.left - groundHalfWidth, 0, end.forward}),
                                           projected({end.left + groundHalfWidth, 0, end.forward}))));
    }
    painter.setPen(QPen(motionColor, 2));
    painter.drawPolyline(toView.map(trail));
}

void FigureView::drawPose(QPainter& painter, const QTransform& toView, const Pose& pose, bool isFaint) const
{
    for (const Limb& limb : pose) {
        const QColor side = limb.part == Limb::Part::Left    ? palette().color(QPalette::Link)
                            : limb.part == Limb::Part::Right ? modifiedColor()
                                                             : palette().color(QPalette::Text);
        painter.setPen(QPen(isFaint ? overlayColor : side, isFaint ? 2 : 3, Qt::SolidLine, Qt::RoundCap));
        const QLineF line = toView.map(QLineF(projected(limb.from), projected(limb.to)));
        if (const double radius = headRadius * toView.m11(); limb.part == Limb::Part::Head) {
            painter.drawEllipse(line.p2(), radius, radius);
        } else {
            painter.drawLine(line);
        }
    }
}

} // namespace reliquary
