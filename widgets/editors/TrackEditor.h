#pragma once

#include "core/workspace/TrackCollection.h"
#include "widgets/canvas/TrackCanvas.h"
#include "widgets/editors/ListEditor.h"

namespace reliquary {

class RowsEditor;

/// A track's frames as a table, beside its path from above.
class TrackEditor : public ListEditor {
    Q_OBJECT

public:
    TrackEditor(Document& document, const std::shared_ptr<const TrackCollection>& tracks);

    TrackCanvas* canvas() const override { return m_canvas; }

protected:
    void showSelection() override;

private:
    std::shared_ptr<const TrackCollection> m_tracks;
    TrackCanvas* m_canvas;
    RowsEditor* m_frames;
    std::optional<Key> m_shownKey;
    LatestTask m_loading;
};

} // namespace reliquary
