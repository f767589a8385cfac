#include "widgets/editors/records/ScatterPlot.h"

#include "core/bytes/Text.h"
#include "widgets/support/Controls.h"
#include "widgets/support/Convert.h"
#include "widgets/support/Theme.h"

#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

#include <cmath>
#include <numeric>
#include <ranges>

namespace reliquary {
namespace {

constexpr double radius = 3.5;
const QMarginsF reach(5, 5, 5, 5);

/// Chosen to differ for the color-blind too.
QColor colorOf(std::int64_t group)
{
    constexpr std::array<QRgb, 4> colors{0x8A8D98, 0x2DA88A, 0xE69F00, 0x7B68D9};
    return colors[static_cast<std::size_t>(group) % colors.size()];
}

constexpr int dotSide = 14;

/// A smooth circle is slow to draw, and a table has a thousand alike. The ring of a selected one is
/// `outline`.
QPixmap dotOf(std::int64_t group, double pixelRatio, std::optional<QColor> outline = {})
{
    QColor color = colorOf(group);
    color.setAlphaF(outline ? 1 : 0.7F);
    const QString key =
        QStringLiteral("dot %1 %2 %3").arg(color.rgba()).arg(outline.value_or(color).rgba()).arg(pixelRatio);
    return cachedPixmap(key, {dotSide, dotSide}, pixelRatio, [&](QPainter& painter) {
        const double size = outline ? radius + 1.5 : radius;
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(outline ? QPen(*outline, 1.5) : Qt::NoPen);
        painter.setBrush(color);
        painter.drawEllipse(QPointF(dotSide, dotSide) / 2, size, size);
    });
}

} // namespace

ScatterPlot::ScatterPlot(const EntryModel& model, PlotFields fields, QWidget* parent)
    : QWidget(parent), m_model(model), m_fields(fields)
{
    setAccessibleName(tr("Plot"));
    setAttribute(Qt::WA_OpaquePaintEvent);
    setCursor(Qt::CrossCursor);
    setMinimumHeight(120);
    connect(&model, &EntryModel::refreshed, this, &ScatterPlot::rescale);
}

void ScatterPlot::setSelectedRows(std::vector<int> rows)
{
    m_selectedRows = std::move(rows);
    update();
}

std::optional<QPointF> ScatterPlot::valuesOf(int row) const
{
    const Record& record = m_model.entry(row).record;
    if (record.empty()) {
        return std::nullopt;
    }
    const QPointF values(record[m_fields.across].number(), record[m_fields.up].number());
    return std::isfinite(values.manhattanLength()) ? std::optional(values) : std::nullopt;
}

void ScatterPlot::rescale()
{
    constexpr double headroom = 1.05;
    m_largest = {1, 1};
    m_groups.clear();
    for (int row = 0; row < m_model.rowCount(); ++row) {
        const QPointF values = valuesOf(row).value_or(QPointF()) * headroom;
        m_largest = m_largest.expandedTo({values.x(), values.y()});
        if (const Record& record = m_model.entry(row).record; !record.empty()) {
            m_groups.insert(record[m_fields.group].integer());
        }
    }
    update();
}

QRectF ScatterPlot::plotArea() const
{
    const int line = fontMetrics().height();
    return QRectF(rect()).adjusted(3 * line, line + 12, -line, -line - 8);
}

QPointF ScatterPlot::toPixels(QPointF values) const
{
    const QRectF area = plotArea();
    return area.bottomLeft() + QPointF(values.x() / m_largest.width() * area.width(),
                                       -values.y() / m_largest.height() * area.height());
}

std::optional<QPointF> ScatterPlot::positionOf(int row) const
{
    const auto values = valuesOf(row);
    return values ? std::optional(toPixels(*values)) : std::nullopt;
}

std::vector<int> ScatterPlot::rowsIn(const QRectF& box) const
{
    std::vector<int> rows;
    for (int row = 0; row < m_model.rowCount(); ++row) {
        if (const auto position = positionOf(row); position && box.contains(*position)) {
            rows.push_back(row);
        }
    }
    return rows;
}

void ScatterPlot::drawAxes(QPainter& painter) const
{
    const QRectF area = plotArea();
    const QColor text = palette().color(QPalette::PlaceholderText);
    const int line = fontMetrics().height();
    for (const bool isAcross : {true, false}) {
        const double largest = isAcross ? m_largest.width() : m_largest.height();
        const double ticks = isAcross ? area.width() / (4 * line) : area.height() / (1.5 * line);
        const double step = roundStepAbove(largest / std::max(ticks, 1.0));
        for (int tick = 0; tick * step <= largest; ++tick) {
            const QPointF at = toPixels(isAcross ? QPointF(tick * step, 0) : QPointF(0, tick * step));
            const QRectF rule = isAcross ? QRectF(at.x(), area.top(), 1, area.height())
                                         : QRectF(area.left(), at.y(), area.width(), 1);
            painter.fillRect(rule.toRect(),
                             QColor(text.red(), text.green(), text.blue(), tick == 0 ? 160 : 40));
            painter.setPen(text);
            const QRectF label = isAcross ? QRectF(at.x() - 40, at.y() + 4, 80, line)
                                          : QRectF(0, at.y() - line / 2.0, at.x() - 6, line);
            painter.drawText(label, isAcross ? Qt::AlignCenter : Qt::AlignRight,
                             QString::number(tick * step));
        }
    }
}

void ScatterPlot::drawKey(QPainter& painter) const
{
    const FieldTable& fields = m_model.collection().fields();
    const QFontMetrics metrics = fontMetrics();
    const double baseline = 4 + metrics.ascent();
    double x = plotArea().right();
    for (const NamedValue& group : std::views::reverse(fields[m_fields.group].names)) {
        if (m_groups.contains(group.value)) {
            const QString name = toQt(humanized(group.name));
            x -= metrics.horizontalAdvance(name);
            painter.setPen(palette().color(QPalette::PlaceholderText));
            painter.drawText(QPointF(x, baseline), name);
            painter.drawPixmap(
                QPointF(x - dotSide, baseline - (metrics.capHeight() + dotSide) / 2.0).toPoint(),
                dotOf(group.value, devicePixelRatioF()));
            x -= dotSide + 10;
        }
    }
    const QString up = toQt(fields[m_fields.up].label);
    const QString across = toQt(fields[m_fields.across].label);
    const int room = static_cast<int>(x - plotArea().left());
    const QString title = tr("%1 (up) against %2 (across)").arg(up, across);
    painter.setPen(palette().color(QPalette::Text));
    painter.drawText(QPointF(plotArea().left(), baseline),
                     metrics.horizontalAdvance(title) <= room
                         ? title
                         : metrics.elidedText(tr("%1 by %2").arg(up, across), Qt::ElideRight, room));
}

void ScatterPlot::drawDots(QPainter& painter, std::span<const int> rows, std::optional<QColor> outline) const
{
    std::map<std::int64_t, QPixmap> dots;
    for (const std::int64_t group : m_groups) {
        dots[group] = dotOf(group, devicePixelRatioF(), outline);
    }
    for (const int row : rows) {
        if (const auto position = row < m_model.rowCount() ? positionOf(row) : std::nullopt) {
            painter.drawPixmap(position->toPoint() - QPoint(dotSide, dotSide) / 2,
                               dots[m_model.entry(row).record[m_fields.group].integer()]);
        }
    }
}

void ScatterPlot::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.fillRect(rect(), palette().base());
    drawAxes(painter);
    drawKey(painter);
    std::vector<int> all(m_model.rowCount());
    std::iota(all.begin(), all.end(), 0);
    drawDots(painter, all, std::nullopt);
    drawDots(painter, m_selectedRows, palette().color(QPalette::Text));
    if (m_band) {
        painter.setPen(palette().color(QPalette::Link));
        painter.drawRect(m_band->normalized());
    }
}

bool ScatterPlot::event(QEvent* event)
{
    if (event->type() != QEvent::ToolTip) {
        return QWidget::event(event);
    }
    constexpr qsizetype mostNamed = 12;
    const auto* help = static_cast<QHelpEvent*>(event);
    QStringList ids;
    for (const int row : rowsIn(QRectF(help->pos(), QSizeF()) + reach)) {
        ids.append(toQt(m_model.entry(row).id));
    }
    QToolTip::showText(help->globalPos(), plainToolTip(ids.mid(0, mostNamed).join(u'\n')), this);
    return true;
}

void ScatterPlot::mousePressEvent(QMouseEvent* event)
{
    m_band = QRectF(event->position(), QSizeF(0, 0));
}

void ScatterPlot::mouseMoveEvent(QMouseEvent* event)
{
    if (m_band) {
        m_band->setBottomRight(event->position());
        update();
    }
}

void ScatterPlot::mouseReleaseEvent(QMouseEvent* event)
{
    if (!m_band) {
        return;
    }
    m_band->setBottomRight(event->position());
    std::vector<Key> keys;
    std::ranges::transform(rowsIn(m_band->normalized() + reach), std::back_inserter(keys),
                           [this](int row) { return m_model.entry(row).key; });
    m_band.reset();
    update();
    Q_EMIT keysChosen(keys);
}

} // namespace reliquary
