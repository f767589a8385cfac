#include "core/games/daggerfall/map/PakFile.h"
#include "tests/widgets/WindowFixture.h"
#include "widgets/window/frame/EditorTabs.h"
#include "widgets/window/frame/Palettes.h"

#include <QAbstractButton>
#include <QAbstractSpinBox>
#include <QComboBox>
#include <QHeaderView>
#include <QLineEdit>
#include <QMenuBar>
#include <QScrollBar>
#include <QToolButton>

namespace reliquary::test {
namespace {

template <class... Kinds>
bool isOneOf(const QObject* object)
{
    return (... || (qobject_cast<const Kinds*>(object) != nullptr));
}

/// What a user can operate, without the parts that such a control is made of.
bool isControl(const QWidget& widget)
{
    return widget.isVisible() && widget.isEnabled() &&
           isOneOf<QAbstractButton, QAbstractItemView, QAbstractSlider, QAbstractSpinBox, QComboBox,
                   QLineEdit, CanvasView>(&widget) &&
           !isOneOf<QHeaderView, QScrollBar>(&widget) &&
           !isOneOf<QAbstractItemView, QAbstractSpinBox, QComboBox, QLineEdit, QTabBar>(widget.parent());
}

QString nameOf(const QWidget& control)
{
    const auto* button = qobject_cast<const QAbstractButton*>(&control);
    return button != nullptr && control.accessibleName().isEmpty() ? button->text()
                                                                   : control.accessibleName();
}

/// Whether a menu has what this button does.
bool standsForACommand(const QWidget& control, const Editor& editor)
{
    const auto* button = qobject_cast<const QToolButton*>(&control);
    QAction* action = button != nullptr ? button->defaultAction() : nullptr;
    return action != nullptr &&
           (commandsOf(editor).contains(action) || action->toolTip().contains(u"(Ctrl+"));
}

class Keyboard : public WindowFixture {
protected:
    /// Presses Tab until the focus comes round. A label keeps it for each of its links.
    static QList<QWidget*> tabStops()
    {
        QList<QWidget*> stops{QApplication::focusWidget()};
        while (stops.size() < 500 && stops.count(stops.front()) == 1) {
            QTest::keyClick(stops.back(), Qt::Key_Tab);
            stops.append(QApplication::focusWidget());
        }
        return stops;
    }

    void expectEveryControlNamedAndReached(const Path& path)
    {
        window().session().open({path, {}});
        settle();
        Document& opened = *window().session().documents().back();
        for (const auto& collection : opened.workspace().collections()) {
            window().tabs().open(opened, {toQt(collection->info().name), {}});
            settle();
            const Editor& editor = *window().tabs().currentEditor();
            const QList<QWidget*> stops = tabStops();
            EXPECT_TRUE(stops.contains(window().tabs().tabBar()))
                << collection->info().name << " traps the focus at "
                << stops.back()->metaObject()->className() << " " << nameOf(*stops.back()).toStdString();
            for (QWidget* control : editor.findChildren<QWidget*>()) {
                if (isControl(*control)) {
                    SCOPED_TRACE(fmt::format("{}: {} {}", collection->info().name,
                                             control->metaObject()->className(),
                                             nameOf(*control).toStdString()));
                    EXPECT_FALSE(nameOf(*control).isEmpty());
                    EXPECT_TRUE(stops.contains(control) || standsForACommand(*control, editor));
                }
            }
            window().tabs().closeTab(window().tabs().currentIndex());
        }
    }
};

TEST_F(Keyboard, ReachesEveryControlOfEveryEditorAndEachHasAName)
{
    for (const char* game : {"uo", "morrowind", "daggerfall", "oni"}) {
        expectEveryControlNamedAndReached(sample(game));
    }
}

TEST_F(Keyboard, ShiftExtendsFromTheEntryThatWasGoneTo)
{
    auto& editor = open<ListEditor>(sample("uo"), "items");
    editor.reveal(toQt("0x30"));
    settle();
    press(Qt::SHIFT | Qt::Key_Right);
    EXPECT_EQ(editor.list().selectionModel()->selectedIndexes().size(), 2);
}

TEST_F(Keyboard, TheToolsMenuOfAMapIsShortEnoughForASmallScreen)
{
    open<Editor>(sample("uo"), "map0");
    QMenu* tools = window().menuBar()->actions().at(3)->menu();
    Q_EMIT tools->aboutToShow();
    QStringList titles;
    for (const QMenu* submenu : tools->findChildren<QMenu*>()) {
        titles << submenu->title();
    }
    EXPECT_EQ(titles, (QStringList{toQt("Map"), toQt("Choose a Tool")}));
    EXPECT_LT(tools->actions().size(), 26);
}

TEST_F(Keyboard, ACheckTakesTheFocusToItsProblems)
{
    open<Editor>(sample("daggerfall"), "climate");
    press(Qt::Key_F7);
    EXPECT_EQ(QApplication::focusWidget()->accessibleName(), toQt("Problems"));
}

TEST_F(Keyboard, PassesASidePanelOfOnePage)
{
    expectEveryControlNamedAndReached(
        scratch().write("CLIMATE.PAK", daggerfall::encodePak(Grid({1001, 500}, 223))));
}

} // namespace
} // namespace reliquary::test
