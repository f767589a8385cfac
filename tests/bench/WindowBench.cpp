// A scripted run of the real window. It prints a line for each measurement, and saves nothing.
// Usage: window_bench browse CLIENT CLILOC | open PATH COLLECTION | meshes FOLDER | province FOLDER
// | pixels CLIENT

#include "core/bytes/Lists.h"
#include "core/games/Registry.h"
#include "core/operations/pictures/Likeness.h"
#include "tests/bench/LoopMeter.h"
#include "tests/bench/MeshBench.h"
#include "widgets/canvas/CanvasView.h"
#include "widgets/editors/ListEditor.h"
#include "widgets/editors/grid/GridEditor.h"
#include "widgets/editors/grid/layers/LayerStack.h"
#include "widgets/editors/records/preview/OrbitView.h"
#include "widgets/editors/world/WorldEditor.h"
#include "widgets/models/Roles.h"
#include "widgets/support/Convert.h"
#include "widgets/window/MainWindow.h"

#include <QAbstractItemView>
#include <QElapsedTimer>
#include <QLineEdit>
#include <QScrollBar>
#include <QSpinBox>
#include <QTabBar>
#include <QTemporaryDir>
#include <QTest>

#include <cmath>

namespace reliquary::bench {
namespace {

constexpr int framesInRun = 300;

class Script {
public:
    explicit Script(LoopMeter& meter) : m_meter(meter)
    {
        m_window.setWindowState(Qt::WindowNoState);
        m_window.resize(1400, 880);
        m_window.show();
        m_window.activateWindow();
    }

    /// As the program does with a path on its command line, which never shows the start page.
    void launch(const Path& path, const QString& collection)
    {
        m_window.session().open({path, {{collection, {}}}});
        LoopMeter::timeUntil([] {}, [&] { return isFilled(); });
    }

    void awaitStartPage()
    {
        if (!QTest::qWaitForWindowExposed(&m_window)) {
            fail("the window did not show");
        }
        LoopMeter::settle();
    }

    void timeOpening(const Path& path, const QString& collection)
    {
        const Milliseconds taken = LoopMeter::timeUntil(
            [&] { m_window.session().open({path, {{collection, {}}}}); }, [&] { return isFilled(); });
        fmt::print("{:.0f}\n", taken.count());
    }

    void browse(const Path& client, const Path& cliloc)
    {
        dragScrollBar(open<ListEditor>(client, "items"));
        auto& map = open<WorldEditor>(client, "map0");
        for (const auto& [view, key] : {std::pair("radar", Qt::Key_R), std::pair("height", Qt::Key_H),
                                        std::pair("isometric", Qt::Key_I)}) {
            trigger(map, key);
            roam(*map.canvas(), view);
            paint(map, view);
        }
        filter(open<ListEditor>(client, "item-data"), "tile data");
        filter(open<ListEditor>(cliloc, "cliloc-enu"), "cliloc");
        for (const auto& collection : m_window.session().documents().front()->workspace().collections()) {
            if (auto* list = qobject_cast<ListEditor*>(&open<Editor>(client, collection->info().name))) {
                pageThrough(*list);
            }
        }
        fmt::print("Opening and paging through every tab|||{:.0f}\n",
                   std::max(m_longestOtherHold, m_meter.takeLongestHold()).count());
    }

    void workOnPixels(const Path& client)
    {
        auto& gumps = open<ListEditor>(client, "gumps");
        const SharedSnapshot snapshot = gumps.document().snapshot();
        const std::vector<Key> keys = gumps.collection().keys(*snapshot);
        const auto sizeOf = [&](Key key) {
            return take(gumps.collection().as<PictureCollection>()->picture(*snapshot, key)).size();
        };
        const auto areas = mapped(keys, [&](Key key) { return sizeOf(key).area(); });
        const Key largest = keys.at(std::ranges::max_element(areas) - areas.begin());
        gumps.reveal(QString::number(largest));
        LoopMeter::settle();
        trigger(gumps, Qt::Key_F4);
        const CanvasView& canvas = *gumps.canvas();
        const Size size = sizeOf(largest);
        m_meter.takeLongestHold();
        measure(fmt::format("A pencil stroke on the largest gump, {} x {}", size.width, size.height),
                [&](int frame) {
                    constexpr int framesInStroke = 60;
                    drag(canvas, Qt::LeftButton, frame % framesInStroke, framesInStroke,
                         canvas.mapFromScene(size.width * (0.5 + 0.45 * std::sin(frame / 20.0)),
                                             size.height * (0.5 + 0.45 * std::sin(frame / 31.0))));
                });
        LoopMeter::settle();
        if (gumps.document().history().count() == 0) {
            fail("the pencil painted nothing");
        }

        const auto items = std::dynamic_pointer_cast<const PictureCollection>(
            take(gumps.document().workspace().collection("items")));
        const std::vector<Key> all = items->keys(*snapshot);
        LikenessIndex index(items);
        for (const char* which : {"The first", "A later"}) {
            Job job;
            QElapsedTimer timer;
            timer.start();
            index.find(*snapshot, all.at(all.size() / 2), 60, job);
            fmt::print("{} likeness search over {} items, on a worker|||{}\n", which, all.size(),
                       timer.elapsed());
        }
    }

    void showMeshes(const Path& folder)
    {
        // Room for a hundred cards beside the preview.
        m_window.resize(2560, 1440);
        constexpr int cards = 100;
        const Milliseconds filling =
            LoopMeter::timeUntil([&] { m_window.session().open({folder, {{toQt("meshes"), {}}}}); },
                                 [&] { return m_window.tabs().currentEditor() != nullptr && isFilled(); });
        auto& meshes = open<ListEditor>(folder, "meshes");
        if (meshes.list().visualRect(meshes.model().index(cards - 1, 0)).top() > meshes.list().height()) {
            fail("the window has no room for {} thumbnails", cards);
        }
        fmt::print("In the window: opening a screen of 100 thumbnails|{0:.1f}|{0:.1f}|500.0\n",
                   filling.count());

        meshes.reveal(toQt("largest.nif"));
        orbit(meshes, "the largest mesh", 30);
        auto& armor = open<ListEditor>(folder, "armor");
        armor.list().selectAll();
        orbit(armor, "a worn set", 60);
    }

    /// Wears the last eight items, and takes one off and on again as soon as the change is on show.
    void dress(const Path& folder)
    {
        auto& items = open<ListEditor>(folder, "item-pages");
        auto& view = *items.findChild<OrbitView*>();
        auto& kinds = *view.parentWidget()->findChild<QTabBar*>();
        const auto toggle = [&](int fromEnd) {
            items.list().selectionModel()->select(items.model().index(items.model().rowCount() - fromEnd, 0),
                                                  QItemSelectionModel::Toggle);
        };
        items.list().clearSelection();
        for (int fromEnd = 1; fromEnd <= 8; ++fromEnd) {
            toggle(fromEnd);
        }
        for (int kind = 0; kind < kinds.count(); ++kind) {
            kinds.setCurrentIndex(kind);
            LoopMeter::settle();
            std::vector<double> times;
            while (times.size() < framesInRun) {
                // All workers have then delivered: the picture, and the page beside it.
                times.push_back(
                    LoopMeter::timeUntil([&] { toggle(4); }, [] { return !isBackgroundBusy(); }).count());
            }
            std::ranges::sort(times);
            fmt::print("Changing a piece: {}|{:.1f}|{:.1f}|16.7\n", kinds.tabText(kind).toStdString(),
                       times[times.size() / 2], times.back());
        }
    }

    void paintProvince(const Path& folder)
    {
        const QTemporaryDir scratch;
        Image guide({2000, 1000});
        forEachPoint(Rect::of(guide.size()),
                     [&](Point at) { guide.at(at.x, at.y) = rgba(at.x % 256, at.y % 256, 128); });
        const QString guideFile = scratch.filePath(QStringLiteral("guide.png"));
        toQImage(guide).save(guideFile);
        for (const auto& [map, effect, key] :
             {std::tuple("climate", "Paint", Qt::Key_P), std::tuple("climate", "Make Sea", Qt::Key_O),
              std::tuple("heights", "Raise", Qt::Key_2), std::tuple("heights", "Smooth", Qt::Key_4)}) {
            auto& editor = open<GridEditor>(folder, map);
            for (QAction* action : editor.findChildren<QAction*>()) {
                // The overlays' switches.
                if (action->isCheckable() && action->shortcut()[0].keyboardModifiers() == Qt::ShiftModifier) {
                    action->setChecked(true);
                }
            }
            auto& layers = *editor.findChild<LayerStack*>();
            layers.add(toPath(guideFile));
            editor.findChild<AreaMask*>()->setLimits(
                {.height = Interval{0, 100}, .coast = Interval{-40, 200}});
            trigger(editor, key);
            for (const double zoom : {0.75, 1.0, 4.0}) {
                paintWithLargestBrush(
                    editor,
                    fmt::format("{} on {} at {:.0f}%, with every overlay, a layer and a mask", effect, map,
                                100 * zoom),
                    Qt::Key_B, zoom);
            }
            layers.remove(0);
        }
    }

private:
    /// A new angle is asked for as soon as a frame is on show.
    static void orbit(const Editor& editor, std::string_view what, double framesInSecond)
    {
        auto& view = *editor.findChild<OrbitView*>();
        view.setFixedSize(800, 800);
        LoopMeter::settle();
        std::vector<double> times;
        QElapsedTimer timer;
        const auto turn = [&] {
            timer.start();
            QTest::keyClick(&view, Qt::Key_Right);
        };
        const QObject during;
        QObject::connect(&view, &OrbitView::frameChanged, &during, [&] {
            times.push_back(static_cast<double>(timer.nsecsElapsed()) / 1e6);
            turn();
        });
        constexpr std::size_t fourTurns = 96;
        LoopMeter::timeUntil(turn, [&] { return times.size() >= fourTurns; });
        std::ranges::sort(times);
        fmt::print("In the window: orbiting {} at 800 x 800|{:.1f}|{:.1f}|{:.1f}\n", what,
                   times[times.size() / 2], times.back(), 1000 / framesInSecond);
    }

    template <class SomeEditor>
    SomeEditor& open(const Path& path, std::string_view collection)
    {
        m_window.session().open({path, {{toQt(collection), {}}}});
        LoopMeter::settle();
        auto* editor = qobject_cast<SomeEditor*>(m_window.tabs().currentEditor());
        if (editor == nullptr || editor->collection().info().name != collection) {
            fail("{} has no {}", toUtf8(path), collection);
        }
        return *editor;
    }

    bool isFilled() const
    {
        const Editor* editor = m_window.tabs().currentEditor();
        if (const auto* listing = qobject_cast<const ListEditor*>(editor)) {
            const EntryModel& model = listing->model();
            const QAbstractItemView& view = listing->list();
            for (int row = 0;
                 row < model.rowCount() && view.visualRect(model.index(row, 0)).top() < view.height();
                 ++row) {
                if (!model.index(row, 0).data(ThumbnailRole).isValid()) {
                    return false;
                }
            }
            return model.isLoaded();
        }
        return editor != nullptr && std::ranges::any_of(editor->canvas()->items(), [](QGraphicsItem* item) {
                   const auto* tiles = qobject_cast<TiledItem*>(item->toGraphicsObject());
                   return tiles != nullptr && tiles->isComplete();
               });
    }

    void measure(const std::string& name, const std::function<void(int)>& input)
    {
        m_longestOtherHold = std::max(m_longestOtherHold, m_meter.takeLongestHold());
        const Smoothness run = m_meter.animate(framesInRun, input);
        fmt::print("{}|{:.1f}|{:.1f}|{:.0f}\n", name, run.medianFrame.count(), run.worstPercentFrame.count(),
                   run.longestHold.count());
    }

    static void trigger(const Editor& editor, Qt::Key key)
    {
        for (QAction* action : editor.findChildren<QAction*>()) {
            if (action->shortcut() == QKeySequence(key)) {
                action->trigger();
            }
        }
        LoopMeter::settle();
    }

    /// Presses in the first frame, and lets go in the last.
    static void drag(const CanvasView& canvas, Qt::MouseButton button, int frame, int frames,
                     QPointF position)
    {
        const QEvent::Type type = frame == 0            ? QEvent::MouseButtonPress
                                  : frame == frames - 1 ? QEvent::MouseButtonRelease
                                                        : QEvent::MouseMove;
        QMouseEvent event(type, position, position, type == QEvent::MouseMove ? Qt::NoButton : button,
                          type == QEvent::MouseButtonRelease ? Qt::NoButton : button, {});
        QApplication::sendEvent(canvas.viewport(), &event);
    }

    void dragScrollBar(const ListEditor& editor)
    {
        QScrollBar& bar = *editor.list().verticalScrollBar();
        measure("Dragging the scroll bar through the items", [&](int frame) {
            bar.setValue(static_cast<int>(qint64{bar.maximum()} * frame / framesInRun));
        });
    }

    static void pageThrough(const ListEditor& editor)
    {
        constexpr int pages = 40;
        QScrollBar& bar = *editor.list().verticalScrollBar();
        for (int page = 0; page < pages && bar.maximum() > 0; ++page) {
            bar.setValue(bar.maximum() / pages * page);
            LoopMeter::settle();
        }
    }

    void roam(CanvasView& canvas, std::string_view view)
    {
        canvas.showAt(canvas.contentRect().center(), 1);
        measure(fmt::format("Panning, {}", view), [&](int frame) {
            drag(canvas, Qt::MiddleButton, frame, framesInRun,
                 QPointF(1500 * std::sin(frame / 50.0), 900 * std::sin(frame / 35.0)));
        });
        measure(fmt::format("Zooming, {}", view), [&](int frame) {
            constexpr int framesInStep = 3;
            constexpr int stepsEachWay = 12;
            if (frame % framesInStep == 0) {
                canvas.zoomBy((frame / framesInStep + 4) / stepsEachWay % 2 == 0 ? -1 : 1);
            }
        });
    }

    void paint(WorldEditor& editor, std::string_view view)
    {
        for (QSpinBox* box : editor.findChildren<QSpinBox*>()) {
            if (box->accessibleName() == u"Land ID") {
                box->stepUp();
            }
        }
        paintWithLargestBrush(editor, view);
        paintWithLargestBrush(editor, fmt::format("terrain, {}", view), Qt::Key_T);
        trigger(editor, Qt::Key_V);
    }

    void paintWithLargestBrush(const Editor& editor, std::string_view view, Qt::Key tool = Qt::Key_B,
                               double zoom = 1)
    {
        for (QSpinBox* box : editor.findChildren<QSpinBox*>()) {
            if (box->accessibleName() == u"Brush size") {
                box->setValue(box->maximum());
            }
        }
        CanvasView& canvas = *editor.canvas();
        canvas.showAt(canvas.contentRect().center(), zoom);
        trigger(editor, tool);
        const int steps = editor.document().history().index();
        measure(fmt::format("Painting with the largest brush, {}", view), [&](int frame) {
            constexpr int framesInStroke = 60;
            drag(canvas, Qt::LeftButton, frame % framesInStroke, framesInStroke,
                 QRectF(canvas.rect()).center() +
                     QPointF(350 * std::sin(frame / 20.0), 300 * std::sin(frame / 31.0)));
        });
        if (editor.document().history().index() == steps) {
            fail("the brush painted nothing");
        }
        // The next brush then finds the same ground.
        editor.document().history().setIndex(steps);
        LoopMeter::settle();
    }

    void filter(ListEditor& editor, std::string_view rows)
    {
        editor.focusSearch();
        QWidget* search = editor.focusWidget();
        const std::string_view typed = "e a 12";
        measure(fmt::format("Typing a filter over {} {} rows", editor.model().rowCount(), rows),
                [&](int frame) {
                    constexpr int framesInKey = 5;
                    const std::size_t key = frame / framesInKey % (2 * typed.size());
                    if (frame % framesInKey == 0) {
                        key < typed.size() ? QTest::keyClick(search, typed[key])
                                           : QTest::keyClick(search, Qt::Key_Backspace);
                    }
                });
    }

    LoopMeter& m_meter;
    MainWindow m_window;
    Milliseconds m_longestOtherHold{};
};

void run(LoopMeter& meter, const QStringList& words)
{
    if (words.value(1) == u"meshes") {
        timeMeshes(toPath(words.value(2)));
    }
    applyTheme(Theme::Light);
    Script script(meter);
    if (words.value(1) == u"launch") {
        script.launch(toPath(words.value(2)), words.value(3));
        // The whole process is measured, and closing is no part of the job.
        std::_Exit(0);
    }
    script.awaitStartPage();
    if (words.value(1) == u"meshes") {
        script.showMeshes(toPath(words.value(2)));
    } else if (words.value(1) == u"dressing") {
        script.dress(toPath(words.value(2)));
    } else if (words.value(1) == u"province") {
        script.paintProvince(toPath(words.value(2)));
    } else if (words.value(1) == u"pixels") {
        script.workOnPixels(toPath(words.value(2)));
    } else if (words.value(1) == u"browse") {
        script.browse(toPath(words.value(2)), toPath(words.value(3)));
    } else {
        script.timeOpening(toPath(words.value(2)), words.value(3));
    }
}

} // namespace
} // namespace reliquary::bench

int main(int argc, char** argv)
{
    reliquary::prepareProcess();
    reliquary::bench::LoopMeter meter(argc, argv);
    const auto outcome = reliquary::guarded([&] { reliquary::bench::run(meter, QApplication::arguments()); });
    reliquary::waitForWorkers();
    if (!outcome) {
        qCritical("%s", outcome.error().message().c_str());
    }
    return outcome ? 0 : 1;
}
