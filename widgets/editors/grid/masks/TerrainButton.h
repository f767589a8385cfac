#pragma once

#include "core/operations/grids/TerrainMask.h"

#include <QToolButton>

class QCheckBox;
class QFrame;
class QGridLayout;
class QSpinBox;

namespace reliquary {

/// Drops down the limits of height, slope and distance from the coast, and names those that are set.
class TerrainButton : public QToolButton {
    Q_OBJECT

public:
    explicit TerrainButton(bool hasHeights, QWidget* parent = nullptr);

    TerrainLimits limits() const { return {m_height.interval(), m_slope.interval(), m_coast.interval()}; }

Q_SIGNALS:
    void limitsChanged();

protected:
    /// It is checked while limits are set, whatever is clicked.
    void nextCheckState() override {}

private:
    struct Row {
        QCheckBox* isOn = nullptr;
        QSpinBox* from = nullptr;
        QSpinBox* to = nullptr;

        std::optional<Interval> interval() const;
    };

    Row addRow(const QString& name, const QString& hint, Interval possible, Interval usual);
    void showLimits();
    void announce();

    QFrame* m_popup;
    QGridLayout* m_layout;
    Row m_height;
    Row m_slope;
    Row m_coast;
};

} // namespace reliquary
