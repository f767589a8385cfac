#include "widgets/editors/media/ClipControls.h"

#include "widgets/support/Controls.h"
#include "widgets/support/Convert.h"
#include "widgets/support/Layouts.h"

#include <QCheckBox>
#include <QEvent>
#include <QFormLayout>
#include <QSlider>

namespace reliquary {

ClipControls::ClipControls(const AnimationCollection& animations, QWidget* parent)
    : QWidget(parent),
      m_facings(animations.facings()),
      m_action(makeComboBox(tr("Action"))),
      m_facing(makeComboBox(tr("Direction"))),
      m_hue(makeSpinBox(tr("Hue"), 0, 0, 0)),
      m_onlyGreys(new QCheckBox(tr("Only grays"))),
      m_frame(new QSlider(Qt::Horizontal)),
      m_frameText(mutedLabel()),
      m_anchorX(makeAnchorInput(tr("Anchor x"))),
      m_anchorY(makeAnchorInput(tr("Anchor y")))
{
    m_action->setMaxVisibleItems(24);
    for (const Facing& each : m_facings) {
        m_facing->addItem((each.isMirrored ? tr("%1 (%2, mirrored)") : tr("%1 (%2)"))
                              .arg(toQt(each.name))
                              .arg(each.direction));
    }
    const View view = chooseView(animations);
    const ViewParameter* hue = view.find(hueParameter);
    m_hue->setToolTip(tr("Shows the animation in this hue, without changing it"));
    m_hue->setRange(0, hue != nullptr ? hue->most : 0);
    m_hue->setSpecialValueText(tr("As in the game"));
    m_hue->setEnabled(m_hue->maximum() > 0);
    m_onlyGreys->setAccessibleName(tr("Only grays"));
    m_onlyGreys->setEnabled(m_hue->maximum() > 0);
    m_frame->setAccessibleName(tr("Frame"));
    m_frame->setPageStep(1);
    m_anchorX->setPrefix(tr("x "));
    m_anchorY->setPrefix(tr("y "));

    auto* form = new QFormLayout(this);
    form->addRow(tr("Action"), m_action);
    form->addRow(tr("Direction"), m_facing);
    form->addRow(tr("Hue"), makeRow({{m_hue, 2}, {m_onlyGreys, 1}}));
    form->addRow(tr("Frame"), makeRow({{m_frame, 2}, {m_frameText, 1}}));
    form->addRow(tr("Anchor"), makeRow({{m_anchorX, 1}, {m_anchorY, 1}}));

    connect(m_action, &QComboBox::currentIndexChanged, this, &ClipControls::viewChanged);
    connect(m_facing, &QComboBox::currentIndexChanged, this, &ClipControls::viewChanged);
    connect(m_hue, &QSpinBox::valueChanged, this, &ClipControls::viewChanged);
    connect(m_onlyGreys, &QCheckBox::toggled, this, &ClipControls::viewChanged);
    connect(m_frame, &QSlider::valueChanged, this, &ClipControls::frameChosen);
    connect(m_frame, &QSlider::sliderPressed, this, &ClipControls::frameChosen);
}

QSpinBox* ClipControls::makeAnchorInput(const QString& name)
{
    constexpr int farthest = 9999;
    QSpinBox* input = makeSpinBox(name, -farthest, farthest, 0);
    input->setToolTip(tr("The point of this frame that stands on the ground, from its top left corner"));
    input->setKeyboardTracking(false);
    input->installEventFilter(this);
    connect(input, &QSpinBox::valueChanged, this,
            [this] { Q_EMIT anchorEdited({m_anchorX->value(), m_anchorY->value()}); });
    return input;
}

bool ClipControls::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::FocusIn) {
        Q_EMIT frameChosen();
    }
    return QWidget::eventFilter(watched, event);
}

int ClipControls::action() const
{
    return std::max(m_action->currentIndex(), 0);
}

const Facing& ClipControls::facing() const
{
    return m_facings.at(m_facing->currentIndex());
}

ViewSettings ClipControls::settings() const
{
    return {m_hue->value(), m_onlyGreys->isChecked()};
}

int ClipControls::frame() const
{
    return m_frame->value();
}

void ClipControls::showActions(const std::vector<std::string>& names, const std::vector<ClipId>& clips,
                               int current)
{
    const QSignalBlocker blocker(m_action);
    m_action->clear();
    for (int number = 0; const std::string& name : names) {
        const bool isPresent = std::ranges::count(clips, number, &ClipId::action) > 0;
        m_action->addItem((isPresent ? tr("%1  %2") : tr("%1  %2 (empty)")).arg(number++).arg(toQt(name)));
    }
    m_action->setCurrentIndex(current);
}

void ClipControls::showFrame(int frame, int frameCount)
{
    const QSignalBlocker blocker(m_frame);
    m_frame->setRange(0, std::max(frameCount - 1, 0));
    m_frame->setValue(frame);
    m_frameText->setText(frameCount > 0 ? tr("%1 (of 0 to %2)").arg(frame).arg(frameCount - 1) : QString());
    for (QWidget* input : std::initializer_list<QWidget*>{m_frame, m_anchorX, m_anchorY}) {
        input->setEnabled(frameCount > 0);
    }
}

void ClipControls::showAnchor(Point anchor)
{
    const QSignalBlocker xBlocker(m_anchorX);
    const QSignalBlocker yBlocker(m_anchorY);
    m_anchorX->setValue(anchor.x);
    m_anchorY->setValue(anchor.y);
}

} // namespace reliquary
