#pragma once

#include "core/operations/pictures/PictureTools.h"
#include "core/operations/pictures/PixelEditing.h"
#include "widgets/canvas/CanvasView.h"
#include "widgets/canvas/tools/Surface.h"

class QCheckBox;
class QFormLayout;
class QPushButton;
class QSpinBox;

namespace reliquary {

/// The brush and the radial generator for lights, with their inputs.
class LightTools : public QObject, private Surface {
    Q_OBJECT

public:
    /// The inputs become rows of `form`.
    LightTools(const std::shared_ptr<const PictureCollection>& lights, CanvasView& canvas, QFormLayout& form);

    void setStrength(int strength);
    /// Not while other tools have the canvas.
    void offerBrush(bool isOffered);

Q_SIGNALS:
    /// The stroke under way; empty once it is canceled.
    void sketched(const reliquary::Retouch& retouch);
    void finished(const reliquary::Retouch& retouch);

private:
    void sketch(const Figure& figure) override { Q_EMIT sketched(strokeAlong(figure.path)); }
    void commit(const Figure& figure) override { Q_EMIT finished(strokeAlong(figure.path)); }
    void takeBack() override { Q_EMIT sketched({}); }

    void addBrush(CanvasView& canvas, QFormLayout& form);
    void addGenerator(QFormLayout& form);
    Retouch strokeAlong(const std::vector<Point>& path) const;

    std::shared_ptr<const Lighting> m_lighting;
    QSpinBox* m_strength;
    QSpinBox* m_radius;
    QCheckBox* m_isSoft;
    QPushButton* m_paint = nullptr;
};

} // namespace reliquary
