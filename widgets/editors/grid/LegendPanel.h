#pragma once

#include "core/assets/Grid.h"

#include <QWidget>

#include <array>

class QLabel;
class QTreeWidget;

namespace reliquary {

using ValueCounts = std::array<std::size_t, 256>;

/// Also for a value outside the legend.
QString valueName(const Legend& legend, int value);

/// A grid's values with their colors and counts, and what the chosen one means.
class LegendPanel : public QWidget {
    Q_OBJECT

public:
    explicit LegendPanel(const Legend& legend, QWidget* parent = nullptr);

    const LegendEntry& chosen() const;
    /// A value outside the legend is ignored.
    void choose(int value);
    void setCounts(const ValueCounts& counts);

Q_SIGNALS:
    void chosenChanged();

private:
    void showDetails();

    const Legend& m_legend;
    QTreeWidget* m_list;
    QLabel* m_name;
    QList<QLabel*> m_details;
    QLabel* m_remark;
};

} // namespace reliquary
