#include "widgets/editors/grid/overlays/LetteringItem.h"

#include "widgets/support/Convert.h"
#include "widgets/support/Theme.h"

#include <QPainter>
#include <QPainterPath>
#include <QStyleOptionGraphicsItem>
#include <QWidget>

namespace reliquary {
namespace {

/// Farther out, only major landmarks are marked, and none is named: thousands would bury the grid.
constexpr double closeZoom = 2;
/// With more of one rank in view, none of them is named.
constexpr std::size_t mostNames = 60;

constexpr QRgb ink = qRgb(24, 22, 28);
constexpr QRgb soughtColor = qRgb(255, 214, 64);

/// Light letters with a dark rim, which read on any color. Cached, since stroking text is slow.
QPixmap haloed(const QString& text, const QFont& font, double pixelRatio)
{
    constexpr int rim = 2;
    const QString key = QStringLiteral("haloed %1 %2 %3").arg(font.key()).arg(pixelRatio).arg(text);
    const QFontMetrics metrics(font);
    const QSize size(metrics.horizontalAdvance(text) + 2 * rim, metrics.height() + rim);
    return cachedPixmap(key, size, pixelRatio, [&](QPainter& painter) {
        const QPoint baseline(rim, rim / 2 + metrics.ascent());
        QPainterPath letters;
        letters.addText(baseline, font, text);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.strokePath(letters,
                           QPen(QColor(0, 0, 0, 170), 3, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.setFont(font);
        painter.setPen(Qt::white);
        painter.drawText(baseline, text);
    });
}

} // namespace

LetteringItem::LetteringItem(Size size, std::span<const Landmark> landmarks)
    : m_grid(toQt(Rect::of(size))), m_landmarks(landmarks)
{
    setFlag(ItemUsesExtendedStyleOption);
}

void LetteringItem::showLandmarks(bool isShown)
{
    m_showsLandmarks = isShown;
    invalidate();
}

void LetteringItem::showRegions(bool isShown)
{
    m_showsRegions = isShown;
    invalidate();
}

void LetteringItem::setRegions(std::vector<RegionLabel> labels)
{
    if (labels != m_regions) {
        m_regions = std::move(labels);
        invalidate();
    }
}

void LetteringItem::setSought(Point cell)
{
    m_sought = cell;
    invalidate();
}

void LetteringItem::invalidate()
{
    m_viewing = {};
    update();
}

QRectF LetteringItem::boundingRect() const
{
    // From far out, a name is larger than the grid.
    const double reach = 4 * m_grid.width();
    return m_grid.adjusted(-reach, -reach, reach, reach);
}

void LetteringItem::paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget)
{
    const QTransform toView = painter->worldTransform();
    const QRectF grid = toView.mapRect(m_grid);
    const Viewing viewing{toView, widget != nullptr ? grid & widget->rect() : grid, painter->font(),
                          painter->device()->devicePixelRatioF()};
    if (std::exchange(m_viewing, viewing) != viewing) {
        placeMarkers();
        placeNames();
    }
    const QRect exposed = toView.mapRect(option->exposedRect).toAlignedRect();
    painter->setWorldTransform({});
    for (const QRect& marker : std::as_const(m_markers)) {
        if (marker.intersects(exposed)) {
            painter->fillRect(marker, QColor(ink));
            painter->fillRect(marker.adjusted(1, 1, -1, -1), Qt::white);
        }
    }
    if (m_showsLandmarks && m_sought) {
        drawRing(*painter, *m_sought);
    }
    for (const Name& name : m_names) {
        painter->drawPixmap(name.place.topLeft().toPoint(), name.letters);
    }
}

void LetteringItem::drawRing(QPainter& painter, Point cell) const
{
    constexpr double radius = 11;
    painter.setRenderHint(QPainter::Antialiasing);
    for (const QPen& pen : {QPen(QColor(ink), 4), QPen(QColor(soughtColor), 2)}) {
        painter.setPen(pen);
        painter.drawEllipse(m_viewing.middleOf(cell), radius, radius);
    }
    painter.setRenderHint(QPainter::Antialiasing, false);
}

void LetteringItem::placeMarkers()
{
    const double zoom = m_viewing.toView.m11();
    const int minorSide = qRound(std::clamp(1 + 0.7 * zoom, 3.0, 7.0));
    m_markers.clear();
    for (const Landmark& landmark : m_landmarks) {
        if (m_showsLandmarks && (landmark.isMajor || zoom >= closeZoom) && m_viewing.shows(landmark.cell)) {
            const int side = landmark.isMajor ? minorSide + 2 : minorSide;
            m_markers.emplace_back((m_viewing.middleOf(landmark.cell) - QPointF(side, side) / 2).toPoint(),
                                   QSize(side, side));
        }
    }
}

void LetteringItem::placeNames()
{
    const auto placeLandmarks = [&](auto isWanted) {
        std::vector<const Landmark*> inView;
        for (const Landmark& landmark : m_landmarks) {
            if (isWanted(landmark) && m_viewing.shows(landmark.cell)) {
                inView.push_back(&landmark);
            }
        }
        if (m_showsLandmarks && inView.size() <= mostNames) {
            for (const Landmark* landmark : inView) {
                placeName(landmark->cell, toQt(landmark->name), NameStyle::Place);
            }
        }
    };
    m_names.clear();
    // In order of importance, since the first to claim a spot keeps it.
    placeLandmarks([&](const Landmark& landmark) { return landmark.cell == m_sought; });
    for (const RegionLabel& label : m_regions) {
        if (m_showsRegions && m_viewing.shows(label.cell)) {
            placeName(label.cell, label.name, NameStyle::Region);
        }
    }
    if (m_viewing.toView.m11() >= closeZoom) {
        placeLandmarks([](const Landmark& landmark) { return landmark.isMajor; });
        placeLandmarks([](const Landmark& landmark) { return !landmark.isMajor; });
    }
}

void LetteringItem::placeName(Point cell, const QString& name, NameStyle style)
{
    constexpr int aboveMarker = 18;
    constexpr double smaller = 0.85;
    const bool isRegion = style == NameStyle::Region;
    QFont font = m_viewing.font;
    font.setBold(isRegion && m_viewing.toView.m11() >= closeZoom);
    font.setItalic(isRegion);
    font.setPointSizeF(QFontInfo(font).pointSizeF() * (font.bold() ? 1 : smaller));

    const QFontMetrics metrics(font);
    QRectF place(0, 0, metrics.horizontalAdvance(name) + 4, metrics.height());
    place.moveCenter(m_viewing.middleOf(cell));
    place.translate(0, isRegion ? 0 : -aboveMarker);
    // A name at the rim moves inward rather than be cut off.
    const QRectF& area = m_viewing.area;
    place.moveLeft(std::max(std::min(place.left(), area.right() - place.width()), area.left()));
    place.moveTop(std::max(place.top(), area.top()));
    if (std::ranges::none_of(m_names, [&](const Name& other) { return other.place.intersects(place); })) {
        m_names.push_back({place, haloed(name, font, m_viewing.pixelRatio)});
    }
}

} // namespace reliquary
