#pragma once

#include "core/workspace/FileCollection.h"
#include "widgets/canvas/PictureCanvas.h"
#include "widgets/editors/ListEditor.h"

namespace reliquary {

class HexView;

/// Files in a table, beside the chosen one's bytes and, if it is one, its picture.
class FileEditor : public ListEditor {
    Q_OBJECT

public:
    FileEditor(Document& document, const std::shared_ptr<const FileCollection>& files);

    PictureCanvas* canvas() const override { return m_canvas; }

protected:
    void showSelection() override;

private:
    std::shared_ptr<const FileCollection> m_files;
    PictureCanvas* m_canvas;
    HexView* m_bytes;
    LatestTask m_loading;
};

} // namespace reliquary
