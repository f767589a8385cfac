#include "tests/widgets/WindowFixture.h"

#include "core/sample/Sample.h"
#include "widgets/support/NoticeBar.h"
#include "widgets/window/frame/StatusBar.h"
#include "widgets/window/saving/Recovery.h"

#include <QAbstractButton>
#include <QDeadlineTimer>
#include <QLineEdit>
#include <QMessageBox>

namespace reliquary::test {

void settle()
{
    const QDeadlineTimer patience(std::chrono::seconds(60));
    for (int quietRounds = 0; quietRounds < 3; quietRounds = isBackgroundBusy() ? 0 : quietRounds + 1) {
        if (patience.hasExpired()) {
            fail("the workers never came to rest");
        }
        QTest::qWait(1);
    }
}

void waitUntil(const std::function<bool()>& holds)
{
    ASSERT_TRUE(QTest::qWaitFor(holds, 60'000));
    settle();
}

void WindowFixture::SetUp()
{
    // An earlier window may still be writing its journal.
    WindowFixture::TearDown();
    waitForWorkers();
    QSettings(QSettings::IniFormat, QSettings::UserScope, toQt("Reliquary"), toQt("Reliquary")).clear();
    std::filesystem::remove_all(Recovery::folder());
    restart();
}

void WindowFixture::restart()
{
    settle();
    m_window.reset();
    waitForWorkers();
    m_window = std::make_unique<MainWindow>();
    m_window->setWindowState(Qt::WindowNoState);
    m_window->resize(1400, 860);
    m_window->show();
    ASSERT_TRUE(QTest::qWaitForWindowActive(m_window.get()));
}

void WindowFixture::TearDown()
{
    settle();
    m_window.reset();
}

Path WindowFixture::sample(const char* game)
{
    static const Scratch original;
    static const std::vector<Path> folders = take(writeSample(original.path()));
    std::filesystem::copy(original / game, m_scratch / game, std::filesystem::copy_options::recursive);
    return m_scratch / game;
}

Editor* WindowFixture::currentEditor() const
{
    Editor* editor = window().tabs().currentEditor();
    if (editor == nullptr) {
        fail("no tab is open");
    }
    return editor;
}

void WindowFixture::trigger(const char* text) const
{
    const auto actions = window().findChildren<QAction*>();
    const auto found =
        std::ranges::find(actions, toQt(text), [](const QAction* each) { return each->text().remove(u'&'); });
    ASSERT_NE(found, actions.end()) << text;
    (*found)->trigger();
    settle();
}

std::string WindowFixture::messageShown()
{
    const auto* box = qobject_cast<QMessageBox*>(QApplication::activeModalWidget());
    return box != nullptr ? box->text().toStdString() : "";
}

void WindowFixture::press(QKeyCombination keys)
{
    QWidget* target =
        QApplication::focusWidget() != nullptr ? QApplication::focusWidget() : QApplication::activeWindow();
    QTest::keyClick(target, keys.key(), keys.keyboardModifiers());
    settle();
}

void WindowFixture::type(const char* text)
{
    // The first key may open an editor, which then takes the rest.
    for (const char letter : std::string_view(text)) {
        QTest::keyClick(QApplication::focusWidget(), letter);
    }
    settle();
}

void WindowFixture::enter(QWidget& input, const char* text)
{
    input.setFocus();
    press(Qt::CTRL | Qt::Key_A);
    type(text);
    press(Qt::Key_Return);
}

void WindowFixture::click(QAbstractItemView& view, int row, int column, Qt::KeyboardModifiers modifiers)
{
    const QModelIndex index = view.model()->index(row, column);
    view.scrollTo(index);
    view.setFocus();
    QTest::mouseClick(view.viewport(), Qt::LeftButton, modifiers, view.visualRect(index).center());
    settle();
}

void WindowFixture::answer(const char* button) const
{
    ASSERT_NE(QApplication::activeModalWidget(), nullptr);
    const auto buttons = QApplication::activeModalWidget()->findChildren<QAbstractButton*>();
    const auto found = std::ranges::find_if(buttons, [&](const QAbstractButton* each) {
        return each->text().remove(u'&').contains(toQt(button));
    });
    ASSERT_NE(found, buttons.end()) << button;
    QTest::mouseClick(*found, Qt::LeftButton);
    settle();
    // No window manager hands the focus back here.
    window().activateWindow();
    settle();
}

void WindowFixture::mouse(CanvasView& canvas, QEvent::Type type, QPointF scenePosition,
                          Qt::KeyboardModifiers modifiers, Qt::MouseButton button)
{
    const QPointF position = canvas.viewportTransform().map(scenePosition);
    QMouseEvent event(type, position, canvas.viewport()->mapToGlobal(position),
                      type == QEvent::MouseMove ? Qt::NoButton : button,
                      type == QEvent::MouseButtonRelease ? Qt::NoButton : button, modifiers);
    canvas.setFocus();
    QApplication::sendEvent(canvas.viewport(), &event);
    settle();
}

void WindowFixture::drag(CanvasView& canvas, QPointF from, QPointF to, Qt::KeyboardModifiers modifiers)
{
    mouse(canvas, QEvent::MouseButtonPress, from, modifiers);
    mouse(canvas, QEvent::MouseMove, to, modifiers);
    mouse(canvas, QEvent::MouseButtonRelease, to, modifiers);
}

Color WindowFixture::shownAt(CanvasView& canvas, QPointF scenePosition)
{
    const Point pixel = pixelAt(canvas.viewportTransform().map(scenePosition));
    return canvas.viewport()->grab().toImage().pixel(pixel.x, pixel.y);
}

std::string WindowFixture::valueOf(const char* collection, const char* id, const char* path) const
{
    const auto entries = take(document().workspace().collection(collection));
    const SharedSnapshot snapshot = document().snapshot();
    const Record record = take(entries->record(*snapshot, take(entries->resolve(*snapshot, id))));
    const FieldPath parsed = FieldPath::parse(entries->fields(), path);
    const Value* value = parsed.find(record);
    return value != nullptr ? formatValue(parsed.leaf(entries->fields()), *value) : "(no such row)";
}

std::string WindowFixture::refusal() const
{
    const auto* bar = currentEditor()->findChild<NoticeBar*>(toQt("refusal"));
    return bar->isVisible() ? bar->text().toStdString() : "";
}

std::string WindowFixture::statusText() const
{
    return window().findChild<StatusBar*>()->findChild<QLineEdit*>()->text().toStdString();
}

} // namespace reliquary::test
