#include "widgets/editors/track/TrackTools.h"

#include "widgets/support/Controls.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QShortcut>

namespace reliquary {
namespace {

template <class Box>
Box* makeBox(const QString& name, int lowest, int highest, int value)
{
    auto* box = makeSpinBox<Box>(name, lowest, highest, value);
    box->setMinimumWidth(8 * box->fontMetrics().averageCharWidth());
    return box;
}

void clickOnReturn(QDoubleSpinBox& box, QPushButton& button)
{
    auto* keys = new QShortcut(&box);
    QObject::connect(keys, &QShortcut::activated, &button, [&box, &button] {
        box.interpretText();
        button.click();
    });
    keys->setKeys({Qt::Key_Return, Qt::Key_Enter});
    keys->setContext(Qt::WidgetShortcut);
}

QHBoxLayout* rowOf(std::initializer_list<QWidget*> widgets)
{
    auto* row = new QHBoxLayout;
    row->setSpacing(4);
    for (QWidget* widget : widgets) {
        row->addWidget(widget, 1);
    }
    return row;
}

} // namespace

TrackTools::TrackTools(QWidget* parent)
    : QWidget(parent),
      m_first(makeBox<QSpinBox>(tr("First frame"), 0, 0, 0)),
      m_last(makeBox<QSpinBox>(tr("Last frame"), 0, 0, 0)),
      m_falloff(makeBox<QSpinBox>(tr("Frames on either side that follow a dragged point"), 0, 999, 8)),
      m_inStep(new QCheckBox(tr("Move the character too")))
{
    auto* percent = makeBox<QDoubleSpinBox>(tr("Scale by"), 0, 1000, 120);
    percent->setDecimals(1);
    percent->setSuffix(tr(" %"));
    auto* left = makeBox<QDoubleSpinBox>(tr("Offset to the left (x)"), -999, 999, 0);
    auto* up = makeBox<QDoubleSpinBox>(tr("Offset upward (y)"), -999, 999, 0);
    auto* forward = makeBox<QDoubleSpinBox>(tr("Offset forward (z)"), -999, 999, 0);
    m_last->setPrefix(tr("to "));
    m_falloff->setSuffix(tr(" frames"));
    m_inStep->setAccessibleName(m_inStep->text());
    m_inStep->setToolTip(tr("The track itself moves nothing. This keeps the velocities in step with it,\n"
                            "and the heights with an upward offset."));
    m_inStep->setChecked(true);

    const auto button = [this](const QString& text, const QString& hint, auto reshaping) {
        QPushButton* made = makeButton(text, hint);
        made->setMinimumWidth(fontMetrics().horizontalAdvance(text) + 16);
        connect(made, &QPushButton::clicked, this,
                [this, reshaping] { Q_EMIT reshapingRequested(reshaping(range())); });
        makeAction(this, nullptr, text, {}, made, &QPushButton::click);
        return made;
    };
    const auto scale = [percent](FrameRange frames) { return scaling(frames, percent->value() / 100); };
    const auto offset = [=](FrameRange frames) {
        return offsetting(frames, {left->value(), up->value(), forward->value()});
    };
    auto* all = new QPushButton(tr("All"));
    all->setMinimumWidth(fontMetrics().horizontalAdvance(all->text()) + 16);
    connect(all, &QPushButton::clicked, this, [this] { setRange({0, m_last->maximum()}); });

    auto* form = new QFormLayout(this);
    form->setContentsMargins(6, 6, 6, 6);
    form->setVerticalSpacing(4);
    form->addRow(tr("Frames"), rowOf({m_first, m_last, all}));
    QPushButton* scaleButton = button(tr("Scale"), tr("Scale the travel within the frames"), scale);
    QPushButton* offsetButton = button(tr("Offset"), tr("Move the frames by x, y and z"), offset);
    form->addRow(tr("Travel"), rowOf({percent, scaleButton}));
    form->addRow(tr("x, y, z"), rowOf({left, up, forward, offsetButton}));
    form->addRow(tr("Shape"),
                 rowOf({button(tr("Mirror"),
                               tr("Swap left and right: over all frames in the whole move, and otherwise in "
                                  "the path alone"),
                               mirroring),
                        button(tr("Smooth"), tr("Even out the path between the range's ends"), smoothing)}));
    clickOnReturn(*percent, *scaleButton);
    for (QDoubleSpinBox* box : {left, up, forward}) {
        clickOnReturn(*box, *offsetButton);
    }
    form->addRow(tr("Falloff"), rowOf({m_falloff, m_inStep}));
    for (const QSpinBox* box : {m_first, m_last, m_falloff}) {
        connect(box, &QSpinBox::valueChanged, this, &TrackTools::settingsChanged);
    }
}

void TrackTools::setFrameCount(int count)
{
    const int last = std::max(count - 1, 0);
    m_first->setMaximum(last);
    m_last->setMaximum(last);
    setRange({0, last});
    setEnabled(count > 0);
    for (QAction* command : actions()) {
        command->setEnabled(count > 0);
    }
}

void TrackTools::setRange(FrameRange range)
{
    m_first->setValue(range.first);
    m_last->setValue(range.last);
}

FrameRange TrackTools::range() const
{
    return {std::min(m_first->value(), m_last->value()), std::max(m_first->value(), m_last->value())};
}

int TrackTools::falloff() const
{
    return m_falloff->value();
}

Coupling TrackTools::coupling() const
{
    return m_inStep->isChecked() ? Coupling::InStep : Coupling::TrackOnly;
}

} // namespace reliquary
