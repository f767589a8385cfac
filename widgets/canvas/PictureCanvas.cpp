#include "widgets/canvas/PictureCanvas.h"

#include "widgets/canvas/ImageItem.h"
#include "widgets/canvas/ShapeOutline.h"

namespace reliquary {

PictureCanvas::PictureCanvas(QWidget* parent)
    : CanvasView(parent), m_item(new ImageItem), m_highlight(addOutline(*scene()))
{
    scene()->addItem(m_item);
    setCheckered(true);
}

const QImage& PictureCanvas::image() const
{
    return m_item->image();
}

QImage& PictureCanvas::pixels()
{
    return m_item->image();
}

void PictureCanvas::showImage(const QImage& image, QPoint origin)
{
    const QRectF bounds(origin, image.size());
    const bool isElsewhere = bounds != m_item->sceneBoundingRect() || !contentRect().contains(bounds);
    m_item->setImage(image);
    m_item->setPos(origin);
    setMessage({});
    if (isElsewhere) {
        constexpr double largestFit = 4;
        setContentRect(bounds);
        fit(largestFit);
    }
}

void PictureCanvas::showMessage(const QString& message)
{
    showImage({});
    setHighlight({});
    setMessage(message);
}

void PictureCanvas::setHighlight(const QPainterPath& outline)
{
    m_highlight->setPath(outline);
}

} // namespace reliquary
