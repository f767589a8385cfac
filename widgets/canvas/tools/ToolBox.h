#pragma once

#include "widgets/canvas/CanvasView.h"
#include "widgets/canvas/tools/Tool.h"

#include <QActionGroup>

#include <memory>

namespace reliquary {

/// The tools of a canvas, as a group of actions. Hands the cursor's moves to the one in use.
class ToolBox : public QActionGroup, private CanvasTool {
    Q_OBJECT

public:
    ToolBox(CanvasView& canvas, QObject* parent);

    /// Makes the action choose the tool. The first tool added is in use.
    QAction* add(QAction* action, const std::shared_ptr<Tool>& tool);
    /// With none, the left button pans and picks.
    void use(std::shared_ptr<Tool> tool);
    /// For one gesture, after which the chosen tool is back.
    void lend(std::shared_ptr<Tool> tool);
    void cancel() override;

    const Tool* current() const { return m_current.get(); }
    bool isLending() const { return m_current != m_chosen; }
    bool isPressed() const { return !m_drag.path.empty(); }

Q_SIGNALS:
    /// Also after one that was canceled, and after a change of tool.
    void gestureEnded();

private:
    void press(QPointF position, Qt::KeyboardModifiers modifiers) override;
    void drag(QPointF position, Qt::KeyboardModifiers modifiers) override;
    void release() override;

    CanvasView& m_canvas;
    std::shared_ptr<Tool> m_chosen;
    std::shared_ptr<Tool> m_current;
    Drag m_drag;
    Point m_cursor;
};

} // namespace reliquary
