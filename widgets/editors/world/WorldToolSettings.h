#pragma once

#include "core/operations/world/WorldGesture.h"

#include <QObject>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QSpinBox;

namespace reliquary {

/// The inputs that shape what a world's tools do.
class WorldToolSettings : public QObject {
    Q_OBJECT

public:
    /// The inputs become rows of `form`.
    explicit WorldToolSettings(QFormLayout& form);

    void applyTo(WorldGesture& gesture) const;
    Layers copiedLayers() const;

private:
    QSpinBox* m_size;
    QSpinBox* m_z;
    QSpinBox* m_hue;
    QCheckBox* m_withGround;
    QCheckBox* m_withObjects;
    QCheckBox* m_carries;
    QComboBox* m_footing;
};

} // namespace reliquary
