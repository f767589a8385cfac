#pragma once

#include "core/workspace/PictureCollection.h"
#include "widgets/canvas/PictureCanvas.h"
#include "widgets/editors/ListEditor.h"

namespace reliquary {

class PictureEditor : public ListEditor {
    Q_OBJECT

public:
    PictureEditor(Document& document, const std::shared_ptr<const PictureCollection>& pictures);

    PictureCanvas* canvas() const override { return m_canvas; }
    /// Replaces the current entry's picture.
    void replaceFrom(const Path& file);

protected:
    void showSelection() override;

private:
    void replaceWith(const std::function<Image()>& load);
    void chooseReplacement();
    void chooseAddition();
    void describePixel(QPointF position);

    std::shared_ptr<const PictureCollection> m_pictures;
    PictureCanvas* m_canvas;
    /// As exported, whatever the preview shows.
    Image m_picture;
    std::size_t m_preview = 0;
    LatestTask m_loading;
};

} // namespace reliquary
