#include "widgets/editors/world/SceneTools.h"

#include "core/render/Drawing.h"
#include "core/render/Isometric.h"
#include "widgets/canvas/ImageItem.h"
#include "widgets/canvas/ShapeOutline.h"
#include "widgets/canvas/tools/ToolBox.h"
#include "widgets/support/Controls.h"
#include "widgets/support/Convert.h"

#include <QToolBar>

namespace reliquary {

QPainterPath isometricOutline(Rect cells, int z)
{
    QPolygonF corners;
    for (const Point cell :
         {cells.origin(), Point{cells.right(), cells.y}, Point{cells.right(), cells.bottom()},
          Point{cells.x, cells.bottom()}, cells.origin()}) {
        const Point corner = isometric::topCorner(cell, z);
        corners.append(QPointF(corner.x, corner.y));
    }
    QPainterPath outline;
    outline.addPolygon(corners);
    return outline;
}

/// Shows an outline while it is in use, and acts when the button is released.
class SceneTools::PartsTool : public Tool {
public:
    explicit PartsTool(SceneTools& owner) : m_owner(owner) {}

    void hover(Point pixel) override { move({{pixel}}); }
    void move(const Drag& drag) override { m_owner.m_outline->setPath(outline(drag)); }
    void cancel() override { m_owner.m_outline->setPath({}); }
    void release(const Drag& drag) override
    {
        act(drag);
        cancel();
    }

    virtual QPainterPath outline(const Drag& /*drag*/) const { return {}; }
    virtual void act(const Drag& drag) = 0;
    SceneTools& owner() const { return m_owner; }

private:
    SceneTools& m_owner;
};

class SceneTools::Selecting : public PartsTool {
public:
    using PartsTool::PartsTool;

    void hover(Point /*pixel*/) override {}
    void press(const Drag& drag) override
    {
        const auto part = partAt(owner().m_scene, drag.from());
        m_extends = drag.modifiers.testAnyFlags(Qt::ShiftModifier | Qt::ControlModifier);
        m_isMoving = !m_extends && part && std::ranges::count(owner().m_selection, *part) > 0;
    }

    QPainterPath outline(const Drag& drag) const override
    {
        QPainterPath path;
        if (!m_isMoving) {
            path.addRect(toQt(Rect::spanning(drag.from(), drag.to())));
            return path;
        }
        for (const std::size_t number : owner().m_selection) {
            if (number < owner().m_parts.size()) {
                const Placement& part = owner().m_parts[number];
                path.addPath(isometricOutline(Rect::at(part.cell + travelOf(drag), {1, 1}), part.z));
            }
        }
        return path;
    }

    void act(const Drag& drag) override
    {
        if (m_isMoving && travelOf(drag) != Point{}) {
            Q_EMIT owner().changeRequested("Move parts of",
                                           movingParts(owner().m_selection, travelOf(drag), 0));
            return;
        }
        PartNumbers parts = m_extends ? owner().m_selection : PartNumbers();
        constexpr int largestClick = 3;
        const Rect box = Rect::spanning(drag.from(), drag.to());
        if (!m_isMoving && std::max(box.width, box.height) > largestClick) {
            for (const Sprite& sprite : owner().m_scene.sprites) {
                if (!sprite.bounds().intersected(box).empty()) {
                    parts.push_back(sprite.part);
                }
            }
        } else if (const auto part = partAt(owner().m_scene, drag.from())) {
            parts.push_back(*part);
        }
        Q_EMIT owner().selectionRequested(parts);
    }

private:
    static Point travelOf(const Drag& drag) { return isometric::cellsAlong(drag.to() - drag.from()); }

    bool m_isMoving = false;
    bool m_extends = false;
};

class SceneTools::Adding : public PartsTool {
public:
    using PartsTool::PartsTool;

    QPainterPath outline(const Drag& drag) const override
    {
        return isometricOutline(cellsOf(drag), owner().z());
    }
    void act(const Drag& drag) override
    {
        const int item = owner().m_palette.chosen(Shelf::Objects);
        Q_EMIT owner().changeRequested("Add parts to", fillingParts(cellsOf(drag), item, owner().z()));
    }

private:
    Rect cellsOf(const Drag& drag) const
    {
        return Rect::spanning(isometric::cellAt(drag.from(), owner().z()),
                              isometric::cellAt(drag.to(), owner().z()));
    }
};

class SceneTools::Picking : public PartsTool {
public:
    using PartsTool::PartsTool;
    void act(const Drag& drag) override { owner().pickUp(drag.to()); }
};

class SceneTools::MovingOrigin : public PartsTool {
public:
    using PartsTool::PartsTool;

    QPainterPath outline(const Drag& drag) const override
    {
        return isometricOutline(Rect::at(isometric::cellAt(drag.to(), 0), {1, 1}), 0);
    }
    void act(const Drag& drag) override
    {
        Q_EMIT owner().changeRequested("Move the origin of", movingOrigin(isometric::cellAt(drag.to(), 0)));
    }
};

SceneTools::SceneTools(CanvasView& canvas, BuildPalette& palette, QToolBar& bar, QObject* parent)
    : QObject(parent),
      m_canvas(canvas),
      m_palette(palette),
      m_z(makeSpinBox(tr("Height of new parts"), lowestZ, highestZ, 0)),
      m_outline(addOutline(*canvas.scene())),
      m_origin(addOutline(*canvas.scene()))
{
    QPainterPath origin = isometricOutline({0, 0, 1, 1}, 0);
    origin.addEllipse(QPointF(0, isometric::halfTile), 4, 4);
    m_origin->setPath(origin);
    m_z->setPrefix(tr("z "));
    addActions(bar);
    connect(&canvas, &CanvasView::picked, this, [this](QPointF position) { pickUp(pixelAt(position)); });
    connect(&canvas, &CanvasView::escaped, this, [this] { Q_EMIT selectionRequested({}); });
}

void SceneTools::addActions(QToolBar& bar)
{
    auto* tools = new ToolBox(m_canvas, this);
    const auto addTool = [&](const std::shared_ptr<Tool>& tool, const char* icon, const QString& text,
                             Qt::Key key) {
        bar.addAction(tools->add(makeAction(&m_canvas, icon, text, key), tool));
    };
    addTool(std::make_shared<Selecting>(*this), "cursor", tr("Select and Move Parts"), Qt::Key_V);
    addTool(std::make_shared<Adding>(*this), "plus-square", tr("Add a Part, or Drag to Fill a Rectangle"),
            Qt::Key_P);
    addTool(std::make_shared<Picking>(*this), "eyedropper", tr("Take a Part's Item and Height"), Qt::Key_I);
    addTool(std::make_shared<MovingOrigin>(*this), "bullseye", tr("Move the Origin"), Qt::Key_O);
    connect(tools, &QActionGroup::triggered, &m_canvas, qOverload<>(&QWidget::setFocus));
    bar.addWidget(m_z);

    const auto addCommand = [&](const char* icon, const QString& text, Qt::Key key, auto run) {
        bar.addAction(makeAction(&m_canvas, icon, text, key, this, run));
    };
    addCommand("arrow-bar-up", tr("Raise the Selected Parts"), Qt::Key_PageUp,
               [this] { Q_EMIT changeRequested("Raise parts of", movingParts(m_selection, {}, 1)); });
    addCommand("arrow-bar-down", tr("Lower the Selected Parts"), Qt::Key_PageDown,
               [this] { Q_EMIT changeRequested("Lower parts of", movingParts(m_selection, {}, -1)); });
    addCommand("eraser", tr("Delete the Selected Parts"), Qt::Key_Delete, [this] {
        Q_EMIT changeRequested("Delete parts of", removingParts(m_selection));
        Q_EMIT selectionRequested({});
    });
}

void SceneTools::setScene(Scene scene, Placements parts)
{
    m_scene = std::move(scene);
    m_parts = std::move(parts);
    m_origin->setVisible(!m_parts.empty());
}

int SceneTools::z() const
{
    return m_z->value();
}

void SceneTools::pickUp(Point pixel)
{
    if (const auto part = partAt(m_scene, pixel)) {
        m_palette.choose(Shelf::Objects, m_parts[*part].item);
        m_z->setValue(m_parts[*part].z);
    }
}

} // namespace reliquary
