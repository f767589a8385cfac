#pragma once

#include "core/assets/Track.h"
#include "widgets/canvas/CanvasView.h"

namespace reliquary {

/// A track's path from above, at equal scale on both axes, with forward up.
class TrackCanvas : public CanvasView {
    Q_OBJECT

public:
    using CanvasView::CanvasView;

    static TrackSample sampleAt(QPointF position);

    void showTrack(const Track& track);
    /// Marks a frame; -1 for none.
    void setFrame(int frame);
    int frameNear(QPointF position) const;

protected:
    void drawBackground(QPainter* painter, const QRectF& rect) override;

private:
    void drawGrid(QPainter& painter, const QRectF& visible) const;
    void drawPath(QPainter& painter) const;

    QPolygonF m_path;
    int m_frame = -1;
};

} // namespace reliquary
