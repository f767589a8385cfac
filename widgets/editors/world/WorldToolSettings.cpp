#include "widgets/editors/world/WorldToolSettings.h"

#include "widgets/support/Controls.h"
#include "widgets/support/Layouts.h"

#include <QCheckBox>
#include <QFormLayout>

namespace reliquary {

WorldToolSettings::WorldToolSettings(QFormLayout& form)
    : QObject(&form),
      m_size(makeSpinBox(tr("Brush size"), 1, 64, 1)),
      m_z(makeSpinBox(tr("Z offset"), lowestZ - highestZ, highestZ - lowestZ, 0)),
      m_hue(makeSpinBox(tr("Hue"), 0, 0xFFFF, 0)),
      m_withGround(new QCheckBox(tr("Land"))),
      m_withObjects(new QCheckBox(tr("Statics"))),
      m_carries(new QCheckBox(tr("Carry statics"))),
      m_footing(makeComboBox(tr("Footing"),
                             {tr("Follow the ground"), tr("Level under buildings"), tr("Keep the heights")}))
{
    m_z->setToolTip(
        tr("Z offset: added to what is placed, moved or pasted. Also the step of Raise and Lower."));
    m_hue->setSpecialValueText(tr("No hue"));
    m_carries->setChecked(true);
    m_carries->setToolTip(tr("What stands on the land rises and sinks with it, and a building moves as one"));
    m_footing->setToolTip(tr("How what is pasted, moved or stamped meets the ground"));

    m_size->setPrefix(tr("Size "));
    m_z->setPrefix(tr("z "));
    m_hue->setPrefix(tr("Hue "));
    for (QSpinBox* number : {m_size, m_z, m_hue}) {
        number->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    }
    m_footing->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    for (QCheckBox* layer : {m_withGround, m_withObjects}) {
        layer->setChecked(true);
        layer->setAccessibleName(tr("Copy %1").arg(layer->text()));
    }
    form.addRow(tr("Copy"), makeRow({m_withGround, {m_withObjects, 1}}));
    form.addRow(tr("Brush"), makeRow({{m_size, 1}, {m_z, 1}, {m_hue, 1}}));
    form.addRow(tr("Footing"), makeRow({{m_footing, 1}, m_carries}));
}

void WorldToolSettings::applyTo(WorldGesture& gesture) const
{
    gesture.brushSize = m_size->value();
    gesture.z = m_z->value();
    gesture.hue = gesture.scatter.hue = m_hue->value();
    gesture.footing = static_cast<Footing>(m_footing->currentIndex());
    gesture.carrying = m_carries->isChecked() ? Carrying::Objects : Carrying::Nothing;
}

Layers WorldToolSettings::copiedLayers() const
{
    return {m_withGround->isChecked(), m_withObjects->isChecked()};
}

} // namespace reliquary
