#include "widgets/canvas/ShapeOutline.h"

#include <QGraphicsScene>
#include <QPainter>

namespace reliquary {
namespace {

class Outline : public QGraphicsPathItem {
public:
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* /*option*/, QWidget* /*widget*/) override
    {
        painter->setRenderHint(QPainter::Antialiasing);
        for (const auto& [color, width] :
             {std::pair(QColor(0, 0, 0, 150), 3.0), std::pair(QColor(Qt::white), 1.2)}) {
            QPen line(color, width * painter->device()->devicePixelRatio());
            line.setCosmetic(true);
            painter->strokePath(path(), line);
        }
    }
};

} // namespace

QGraphicsPathItem* addOutline(QGraphicsScene& scene)
{
    constexpr double aboveEverything = 100;
    auto* outline = new Outline;
    outline->setZValue(aboveEverything);
    scene.addItem(outline);
    return outline;
}

} // namespace reliquary
