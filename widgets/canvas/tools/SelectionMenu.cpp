#include "widgets/canvas/tools/SelectionMenu.h"

#include "widgets/support/Controls.h"

namespace reliquary {

SelectionMenu::SelectionMenu(CanvasView& canvas, CellSurface& surface, ToolBox& tools)
    : QMenu(tr("Selection"), &canvas), m_canvas(canvas), m_surface(surface), m_tools(tools)
{
    addCommand(tr("Select All"), QKeySequence::SelectAll,
               [this] { m_surface.setSelection(Selection(Rect::of(m_surface.size()))); });
    addCommand(tr("Select None"), Qt::CTRL | Qt::SHIFT | Qt::Key_A, [this] { m_surface.setSelection({}); });
    addCommand(tr("Invert Selection"), Qt::SHIFT | Qt::Key_I,
               [this] { m_surface.setSelection(inverseOf(m_surface.selection(), m_surface.size())); });
    addCommand(tr("Select What the Masks Allow"), Qt::SHIFT | Qt::Key_M, [this] {
        m_surface.setSelection(Selection::where(m_surface.selectionOrAll(),
                                                [this](Point cell) { return m_surface.allows(cell); }));
    });
    addSeparator();
    addCommand(tr("Grow Selection…"), {}, [this] { resizeSelection(tr("Grow Selection"), grownBy); });
    addCommand(tr("Shrink Selection…"), {}, [this] { resizeSelection(tr("Shrink Selection"), shrunkBy); });
    addCommand(tr("Roughen Selection…"), {}, [this] { roughenSelection(); });
    addSeparator();
    addCommand(tr("Fill Selection"), Qt::Key_Delete, [this] {
        m_surface.paint(m_surface.selection().spans());
        m_surface.finish("Fill");
    });
}

void SelectionMenu::addCommand(const QString& text, const QKeySequence& shortcut,
                               const std::function<void()>& run)
{
    QAction* command = makeAction(&m_canvas, nullptr, text, shortcut);
    addAction(command);
    connect(command, &QAction::triggered, this, [this, run] {
        if (!m_tools.isPressed()) {
            m_tools.cancel();
            run();
        }
    });
}

void SelectionMenu::resizeSelection(const QString& title, Selection (*resized)(const Selection&, int, Size))
{
    auto* dialog = new AdjustingDialog(title, &m_canvas);
    const QSpinBox* distance = dialog->addNumber(tr("Pixels"), 1, 500, 2);
    adjust(dialog, [=] {
        return [resized, cells = distance->value()](const Selection& before, Size size) {
            return resized(before, cells, size);
        };
    });
}

void SelectionMenu::roughenSelection()
{
    auto* dialog = new AdjustingDialog(tr("Roughen Selection"), &m_canvas);
    adjust(dialog, [read = dialog->addRoughness()] {
        return [roughness = read()](const Selection& before, Size size) {
            return roughened(before, roughness, size);
        };
    });
}

void SelectionMenu::adjust(AdjustingDialog* dialog, const std::function<Reshape()>& prepare)
{
    const auto before = std::make_shared<const Selection>(m_surface.selection());
    connect(dialog, &QDialog::rejected, this, [this, before] { m_surface.setSelection(*before); });
    dialog->start([this, before, prepare] {
        return [this, before, reshape = prepare(), size = m_surface.size()]() -> AdjustingDialog::Showing {
            return [this, after = reshape(*before, size)] {
                m_surface.setSelection(after);
                return after.empty() ? tr("Nothing is selected.")
                                     : tr("Pixels selected: %L1").arg(after.count());
            };
        };
    });
}

} // namespace reliquary
