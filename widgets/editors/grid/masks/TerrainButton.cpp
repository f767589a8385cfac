#include "widgets/editors/grid/masks/TerrainButton.h"

#include "widgets/support/Controls.h"

#include <QCheckBox>
#include <QFrame>
#include <QGridLayout>
#include <QScreen>

namespace reliquary {

TerrainButton::TerrainButton(bool hasHeights, QWidget* parent)
    : QToolButton(parent),
      m_popup(new QFrame(this, Qt::Popup)),
      m_layout(new QGridLayout(m_popup)),
      m_height(addRow(tr("Height"), tr("As the map of heights stores it."), {0, 255}, {0, 10})),
      m_slope(
          addRow(tr("Slope"), tr("The greatest step in height to a neighboring pixel."), {0, 255}, {0, 2})),
      m_coast(addRow(tr("From the coast"), tr("In pixels: 1 is the shore, and below 0 is out at sea."),
                     {-999, 999}, {1, 10}))
{
    if (!hasHeights) {
        for (const Row& row : {m_height, m_slope}) {
            for (QWidget* input : QWidgetList{row.isOn, row.from, row.to}) {
                input->setEnabled(false);
                input->setToolTip(tr("This map has no heights."));
            }
        }
    }
    // Not a menu, in which Tab would not reach the inputs.
    m_popup->setFrameShape(QFrame::StyledPanel);
    // A click on the button then only closes it.
    m_popup->setAttribute(Qt::WA_NoMouseReplay);
    connect(this, &QToolButton::clicked, this, &TerrainButton::showLimits);
    // For the menus. Added to the button, it would make a menu of its own.
    connect(new QAction(tr("Limit by Terrain…"), this), &QAction::triggered, this,
            &TerrainButton::showLimits);
    setCheckable(true);
    setAccessibleName(tr("Terrain"));
    announce();
}

void TerrainButton::showLimits()
{
    m_popup->adjustSize();
    const QPoint below = mapToGlobal(QPoint(0, height()));
    m_popup->move(std::min(below.x(), screen()->availableGeometry().right() - m_popup->width()), below.y());
    m_popup->show();
    (m_height.isOn->isEnabled() ? m_height : m_coast).isOn->setFocus(Qt::PopupFocusReason);
}

std::optional<Interval> TerrainButton::Row::interval() const
{
    return isOn->isChecked() ? std::optional(Interval{from->value(), to->value()}) : std::nullopt;
}

TerrainButton::Row TerrainButton::addRow(const QString& name, const QString& hint, Interval possible,
                                         Interval usual)
{
    const Row row{new QCheckBox(name),
                  makeSpinBox(tr("%1: least").arg(name), possible.from, possible.to, usual.from),
                  makeSpinBox(tr("%1: most").arg(name), possible.from, possible.to, usual.to)};
    row.isOn->setAccessibleName(name);
    const int line = m_layout->rowCount();
    m_layout->addWidget(row.isOn, line, 0);
    m_layout->addWidget(row.from, line, 1);
    m_layout->addWidget(plainLabel(tr("to")), line, 2, Qt::AlignCenter);
    m_layout->addWidget(row.to, line, 3);
    m_layout->addWidget(mutedLabel(hint), line + 1, 0, 1, -1);
    connect(row.isOn, &QCheckBox::toggled, this, &TerrainButton::announce);
    for (const QSpinBox* end : {row.from, row.to}) {
        connect(end, &QSpinBox::valueChanged, this,
                [this, row] { row.isOn->isChecked() ? announce() : row.isOn->setChecked(true); });
    }
    return row;
}

void TerrainButton::announce()
{
    QStringList set;
    for (const Row& row : {m_height, m_slope, m_coast}) {
        if (const auto interval = row.interval()) {
            set.append(tr("%1: %2 to %3").arg(row.isOn->text()).arg(interval->from).arg(interval->to));
        }
    }
    setChecked(!set.isEmpty());
    setText(set.isEmpty() ? tr("Terrain…") : tr("Terrain (%1)…").arg(set.size()));
    setToolTip(set.isEmpty() ? tr("Paint only at some heights, slopes or distances from the coast")
                             : set.join(u'\n'));
    Q_EMIT limitsChanged();
}

} // namespace reliquary
