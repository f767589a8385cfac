#include "widgets/editors/TrackEditor.h"

#include "widgets/support/Convert.h"
#include "widgets/views/RowsEditor.h"

#include <QSplitter>
#include <QTableView>

namespace reliquary {

TrackEditor::TrackEditor(Document& document, const std::shared_ptr<const TrackCollection>& tracks)
    : ListEditor(document, tracks, ListStyle::Names),
      m_tracks(tracks),
      m_canvas(new TrackCanvas),
      m_frames(new RowsEditor(tracks->fields(), tracks->framesField(), references()))
{
    QTableView& table = m_frames->table();
    connect(m_frames, &RowsEditor::changeRequested, this, [this](const RecordChange& change) {
        if (m_shownKey) {
            changeRecords({*m_shownKey}, change);
        }
    });
    connect(table.selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this](const QModelIndex& current) { m_canvas->setFrame(current.row()); });
    connect(m_canvas, &CanvasView::picked, this, [this, &table](QPointF position) {
        table.setCurrentIndex(
            table.model()->index(m_canvas->frameNear(position), std::max(table.currentIndex().column(), 0)));
    });
    connect(m_canvas, &CanvasView::hovered, this, [this](QPointF position) {
        const TrackSample sample = TrackCanvas::sampleAt(position);
        Q_EMIT positionChanged(tr("x %1   z %2").arg(sample.left, 0, 'f', 2).arg(sample.forward, 0, 'f', 2));
    });

    auto* detail = new QSplitter;
    detail->addWidget(m_frames);
    detail->addWidget(m_canvas);
    detail->setSizes({4000, 5000});
    setDetail(detail, 1, 4);
}

void TrackEditor::showSelection()
{
    using Loaded = std::pair<Track, Rows>;
    const auto show = [this](const Loaded& loaded, std::optional<Key> key) {
        const auto& [track, frames] = loaded;
        m_frames->setRows(track.samples.empty() ? Rows() : frames);
        m_canvas->showTrack(track);
        if (std::exchange(m_shownKey, key) != key) {
            m_canvas->fit();
        }
    };
    const ListedEntry* entry = currentEntry();
    if (entry == nullptr) {
        m_loading.cancel();
        show({{.notice = tr("Select an animation to see its track.").toStdString()}, {}}, {});
        return;
    }
    const auto work = [snapshot = document().snapshot(), tracks = m_tracks, key = entry->key](Job& /*job*/) {
        return Loaded(take(tracks->track(*snapshot, key)),
                      take(tracks->record(*snapshot, key))[tracks->framesField()].rows());
    };
    m_loading.start(
        work, [this, show, key = entry->key, identity = identityOf(*entry)](const Result<Loaded>& loaded) {
            show(loaded ? *loaded : Loaded({.notice = loaded.error().message()}, {}), key);
            setProperties(identity +
                          Properties{{tr("Frames"), QString::number(loaded ? loaded->second.size() : 0)}});
        });
}

} // namespace reliquary
