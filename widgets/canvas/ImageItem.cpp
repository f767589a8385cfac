#include "widgets/canvas/ImageItem.h"

#include "widgets/canvas/Stretching.h"

#include <QPainter>
#include <QStyleOptionGraphicsItem>

namespace reliquary {

ImageItem::ImageItem()
{
    setFlag(ItemUsesExtendedStyleOption);
}

void ImageItem::setImage(const QImage& image)
{
    if (image.size() != m_image.size()) {
        prepareGeometryChange();
    }
    if (std::exchange(m_image, image) != image) {
        update();
    }
}

void ImageItem::paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* /*widget*/)
{
    drawStretched(*painter, m_image, boundingRect(), option->exposedRect);
}

} // namespace reliquary
