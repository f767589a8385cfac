#include "widgets/editors/grid/EffectChooser.h"

#include "widgets/support/Controls.h"
#include "widgets/support/Convert.h"

#include <QCoreApplication>
#include <QMenu>
#include <QToolBar>
#include <QToolButton>

namespace reliquary {
namespace {

class EffectButton : public QToolButton {
    Q_DECLARE_TR_FUNCTIONS(EffectButton)

public:
    EffectButton(QWidget* keyOwner, const Legend& legend, GridPainter& painter)
        : m_keyOwner(keyOwner), m_painter(painter), m_choices(new QActionGroup(this))
    {
        setAccessibleName(tr("Effect"));
        setPopupMode(InstantPopup);
        setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        setMenu(new QMenu(tr("Effect"), this));
        menu()->setToolTipsVisible(true);
        if (legend.isScale) {
            add(GridEffect::Paint, "align-bottom", tr("Level"), Qt::Key_1, tr("Gives the chosen height."));
            add(GridEffect::Raise, "arrow-bar-up", tr("Raise"), Qt::Key_2,
                tr("By the step, once in a stroke."));
            add(GridEffect::Lower, "arrow-bar-down", tr("Lower"), Qt::Key_3,
                tr("By the step, once in a stroke."));
            add(GridEffect::Smooth, "soundwave", tr("Smooth"), Qt::Key_4,
                tr("Evens out each cell with those around it."));
        } else {
            add(GridEffect::Paint, "palette", tr("Paint"), Qt::Key_P, tr("Gives the chosen value."));
        }
        menu()->addSeparator();
        add(GridEffect::MakeSea, "water", tr("Make Sea"), Qt::Key_O,
            tr("Floods the land, in every map at once."));
        add(GridEffect::MakeLand, "tree", tr("Make Land"), Qt::Key_U,
            tr("Lifts the sea floor. This map gets the chosen value, and the others that of the nearest "
               "land."));
        m_choices->actions().constFirst()->trigger();
    }

    /// It shows only while it has a use.
    void addStep(QToolBar& bar)
    {
        constexpr int largestStep = 50;
        QSpinBox* step = makeSpinBox(tr("Height step"), 1, largestStep, m_painter.step());
        connect(step, &QSpinBox::valueChanged, &m_painter, &GridPainter::setStep);
        for (QAction* part : {bar.addWidget(mutedLabel(tr(" by "))), bar.addWidget(step)}) {
            part->setVisible(false);
            connect(m_choices, &QActionGroup::triggered, part, [this, part] {
                part->setVisible(m_painter.effect() == GridEffect::Raise ||
                                 m_painter.effect() == GridEffect::Lower);
            });
        }
    }

private:
    void add(GridEffect effect, const char* icon, const QString& name, Qt::Key key, const QString& hint)
    {
        QAction* choice = m_choices->addAction(makeAction(m_keyOwner, icon, name, key));
        choice->setCheckable(true);
        choice->setToolTip(plainToolTip(choice->toolTip() + u'\n' + hint));
        menu()->addAction(choice);
        connect(choice, &QAction::toggled, this, [this, choice, effect](bool isOn) {
            if (isOn) {
                m_painter.setEffect(effect);
                setIcon(choice->icon());
                setText(choice->text());
                setToolTip(choice->toolTip());
            }
        });
    }

    QWidget* m_keyOwner;
    GridPainter& m_painter;
    QActionGroup* m_choices;
};

} // namespace

void addEffectChooser(QToolBar& bar, QWidget* keyOwner, const GridCollection& grid, GridPainter& painter)
{
    if (const auto* context = grid.as<GridContext>();
        context != nullptr && context->topography() != nullptr) {
        auto* button = new EffectButton(keyOwner, grid.legend(), painter);
        bar.addSeparator();
        bar.addWidget(button);
        if (grid.legend().isScale) {
            button->addStep(bar);
        }
    }
}

} // namespace reliquary
