#pragma once

#include <QGraphicsItem>
#include <QImage>

namespace reliquary {

/// An image of one scene unit a pixel, which can be changed in place.
class ImageItem : public QGraphicsItem {
public:
    ImageItem();

    const QImage& image() const { return m_image; }
    /// Call `update` after changing it.
    QImage& image() { return m_image; }
    void setImage(const QImage& image);

    QRectF boundingRect() const override { return m_image.rect(); }
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

private:
    QImage m_image;
};

} // namespace reliquary
