#pragma once

#include "core/workspace/SceneCollection.h"
#include "widgets/canvas/PictureCanvas.h"
#include "widgets/editors/ListEditor.h"

namespace reliquary {

class RowsEditor;

/// A scene drawn beside its list of parts. Selecting in either shows in the other.
class SceneEditor : public ListEditor {
    Q_OBJECT

public:
    SceneEditor(Document& document, const std::shared_ptr<const SceneCollection>& scenes);

    PictureCanvas* canvas() const override { return m_canvas; }

protected:
    void showSelection() override;

private:
    void highlightSelectedParts();
    void pickPart(QPointF position);

    std::shared_ptr<const SceneCollection> m_scenes;
    PictureCanvas* m_canvas;
    RowsEditor* m_parts;
    SceneOptions m_options;
    Scene m_scene;
    std::optional<Key> m_shownKey;
    LatestTask m_loading;
};

} // namespace reliquary
