#pragma once

#include "core/collections/RecordCapabilities.h"
#include "widgets/models/EntryModel.h"

#include <QWidget>

#include <set>

namespace reliquary {

/// A point for each row that the table shows. Clicking or dragging a box selects rows.
class ScatterPlot : public QWidget {
    Q_OBJECT

public:
    ScatterPlot(const EntryModel& model, PlotFields fields, QWidget* parent = nullptr);

    void setSelectedRows(std::vector<int> rows);
    /// Empty for a row without finite values.
    std::optional<QPointF> positionOf(int row) const;

Q_SIGNALS:
    void keysChosen(const std::vector<reliquary::Key>& keys);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    std::optional<QPointF> valuesOf(int row) const;
    QRectF plotArea() const;
    QPointF toPixels(QPointF values) const;
    std::vector<int> rowsIn(const QRectF& box) const;
    void rescale();
    void drawAxes(QPainter& painter) const;
    void drawKey(QPainter& painter) const;
    void drawDots(QPainter& painter, std::span<const int> rows, std::optional<QColor> outline) const;

    const EntryModel& m_model;
    PlotFields m_fields;
    QSizeF m_largest{1, 1};
    /// Those that some row is in.
    std::set<std::int64_t> m_groups;
    std::vector<int> m_selectedRows;
    std::optional<QRectF> m_band;
};

} // namespace reliquary
