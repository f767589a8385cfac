#include "widgets/editors/track/TrackEditor.h"

#include "core/operations/records/Editing.h"
#include "widgets/editors/track/FigureView.h"
#include "widgets/editors/track/FrameCursor.h"
#include "widgets/editors/track/TrackChart.h"
#include "widgets/editors/track/TrackTools.h"
#include "widgets/support/Controls.h"
#include "widgets/support/Convert.h"
#include "widgets/support/Layouts.h"
#include "widgets/support/NoticeBar.h"
#include "widgets/views/RowsEditor.h"

#include <QHeaderView>
#include <QTableView>
#include <QUndoStack>

namespace reliquary {
namespace {

/// The rows of the overlay list. The entries follow them.
constexpr int originalRow = 1;
constexpr int firstEntryRow = 2;

} // namespace

struct TrackEditor::Loaded {
    Track track;
    Track overlay;
    std::vector<PartnerPath> partners;
    Rows frames;
    Rows attacks;
    Properties properties;
};

TrackEditor::TrackEditor(Document& document, const std::shared_ptr<const TrackCollection>& tracks)
    : ListEditor(document, tracks, ListStyle::Table),
      m_tracks(tracks),
      m_canvas(new TrackCanvas),
      m_figure(new FigureView),
      m_span(new TrackChart(TrackChart::Subject::Span)),
      m_travel(new TrackChart(TrackChart::Subject::Travel)),
      m_frames(new RowsEditor(tracks->fields(), tracks->framesField(), references())),
      m_attacks(new RowsEditor(tracks->fields(), tracks->attacksField(), references())),
      m_tools(new TrackTools),
      m_cursor(new FrameCursor(this)),
      m_overlay(makeComboBox(tr("Overlay"), {tr("Nothing"), tr("The original")})),
      m_remarks(new NoticeBar(NoticeBar::Tone::Information))
{
    // The frames have a table of their own, and the booleans repeat a flag.
    auto& table = dynamic_cast<QTableView&>(list());
    for (int column = 0; column < std::ssize(tracks->fields()); ++column) {
        const FieldType type = tracks->fields()[column].type;
        table.setColumnHidden(column, type == FieldType::List || type == FieldType::Boolean);
    }
    // The views fit themselves to an edited path, so without it a scaled one would look the same.
    m_overlay->setCurrentIndex(originalRow);
    m_overlay->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_overlay->setMinimumContentsLength(20);
    toolBar().addSeparator();
    toolBar().addWidget(mutedLabel(tr(" Overlay ")));
    toolBar().addWidget(m_overlay);

    addBelowList(makePane(makeFlushColumn({{m_frames, 1}, m_tools})), 3, 7);
    setDetail(makeDetail(), 2, 3);
    connectViews();
    setUpAttacks();
}

void TrackEditor::setUpAttacks()
{
    m_attacks->fitHeightToRows();
    m_attacks->hideMoving();
    m_attacks->hide();
    QHeaderView& header = *m_attacks->table().horizontalHeader();
    header.setSectionResizeMode(QHeaderView::ResizeToContents);
    header.setStretchLastSection(false);
    connect(m_attacks, &RowsEditor::changeRequested, this, [this](const RecordChange& change) {
        editShown([change](const Snapshot& snapshot, const TrackCollection& tracks, Key key) {
            return modifyRecords(snapshot, tracks, {key}, change.verb, change.apply);
        });
    });
    connect(&m_attacks->table(), &QTableView::clicked, this, [this](const QModelIndex& cell) {
        if (const std::vector<FrameRange>& attacks = m_scene.track->attacks;
            cell.row() < std::ssize(attacks)) {
            m_cursor->goTo(
                std::min(std::max(m_cursor->frame(), attacks[cell.row()].first), attacks[cell.row()].last));
        }
    });
}

QWidget* TrackEditor::makeRemarks()
{
    auto* row = new QHBoxLayout;
    QWidget* buttons = makePane(row);
    const auto addButton = [&](const QString& text, const TrackOperation& operation) {
        QPushButton* button = makeButton(text);
        row->addWidget(button);
        button->hide();
        connect(button, &QPushButton::clicked, this, [this, operation] { editShown(operation); });
        return button;
    };
    const auto repairing = [](Rebuilt which) {
        return [which](const Snapshot& snapshot, const TrackCollection& tracks, Key key) {
            return repairTrack(snapshot, tracks, key, which);
        };
    };
    m_repairs = {addButton(tr("Track from Velocities"), repairing(Rebuilt::Track)),
                 addButton(tr("Velocities from Track"), repairing(Rebuilt::Motion))};
    m_create = addButton(tr("Create a Track"), createTrack);
    m_remarks->setAccessibleName(tr("Remarks"));
    return makePane(makeFlushColumn({{m_remarks, 1}, buttons}));
}

QWidget* TrackEditor::makeDetail()
{
    QSplitter* places = makeSplitter(Qt::Horizontal, {m_canvas, m_figure}, {4500, 5500});
    QSplitter* charts = makeSplitter(Qt::Horizontal, {m_span, m_travel}, {4500, 5500});
    QSplitter* views = makeSplitter(Qt::Vertical, {places, charts}, {6800, 3200});
    return makePane(makeFlushColumn({{views, 1}, m_cursor, makeRemarks(), m_attacks}));
}

void TrackEditor::connectViews()
{
    QTableView& table = m_frames->table();
    connect(m_cursor, &FrameCursor::moved, this, [this, &table](int frame) {
        if (const QModelIndex current = table.currentIndex(); current.row() != frame) {
            table.setCurrentIndex(table.model()->index(frame, std::max(current.column(), 0)));
        }
        updateViews();
    });
    connect(table.selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this](const QModelIndex& current) {
                if (current.isValid() && current.row() != m_cursor->frame()) {
                    m_cursor->goTo(current.row());
                }
            });
    connect(table.selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &TrackEditor::followTableSelection);
    connect(m_canvas, &TrackCanvas::framePicked, m_cursor, &FrameCursor::goTo);
    connect(m_span, &TrackChart::framePicked, m_cursor, &FrameCursor::goTo);
    connect(m_travel, &TrackChart::framePicked, m_cursor, &FrameCursor::goTo);

    connect(m_frames, &RowsEditor::changeRequested, this, &TrackEditor::changeFrames);
    connect(m_canvas, &TrackCanvas::dragged, this, &TrackEditor::reshape);
    connect(m_tools, &TrackTools::reshapingRequested, this, &TrackEditor::reshape);
    connect(m_tools, &TrackTools::settingsChanged, this, &TrackEditor::updateViews);
    connect(m_overlay, &QComboBox::currentIndexChanged, this, &TrackEditor::showSelection);
    connect(&model(), &EntryModel::refreshed, this, &TrackEditor::listOverlays);
    connect(m_canvas, &CanvasView::hovered, this, [this](QPointF position) {
        const TrackPoint point = TrackCanvas::pointAt(position);
        Q_EMIT positionChanged(tr("x %1   z %2").arg(point.left, 0, 'f', 2).arg(point.forward, 0, 'f', 2));
    });
}

void TrackEditor::listOverlays()
{
    if (m_overlay->count() == firstEntryRow) {
        for (const ListedEntry& entry : model().listing()) {
            m_overlay->addItem(toQt(entry.id), QVariant::fromValue<qulonglong>(entry.key));
        }
    }
}

void TrackEditor::followTableSelection()
{
    const QItemSelection selection = m_frames->table().selectionModel()->selection();
    if (selection.size() == 1 && selection.front().height() > 1) {
        m_tools->setRange({selection.front().top(), selection.front().bottom()});
    }
}

void TrackEditor::showSelection()
{
    const ListedEntry* entry = currentEntry();
    if (entry == nullptr) {
        m_loading.cancel();
        showLoaded({{.notice = tr("Select an animation to see its track.").toStdString()}}, {});
        return;
    }
    const auto work = [snapshot = document().snapshot(), tracks = m_tracks, key = entry->key,
                       overlayRow = m_overlay->currentIndex(),
                       overlayKey = m_overlay->currentData().toULongLong()](Job& /*job*/) {
        const Record record = take(tracks->record(*snapshot, key));
        Loaded loaded{.track = take(tracks->track(*snapshot, key)),
                      .partners = tracks->partners(*snapshot, key).value_or(std::vector<PartnerPath>()),
                      .attacks = record[tracks->attacksField()].rows()};
        if (!loaded.track.samples.empty()) {
            loaded.frames = record[tracks->framesField()].rows();
        }
        if (overlayRow == originalRow) {
            loaded.overlay = tracks->track(withoutEdits(*snapshot), key).value_or(Track());
        } else if (overlayRow >= firstEntryRow) {
            loaded.overlay = tracks->track(*snapshot, overlayKey).value_or(Track());
        }
        for (std::size_t index = 1; index < tracks->framesField(); ++index) {
            const Field& field = tracks->fields()[index];
            loaded.properties.append({toQt(field.label), toQt(displayValue(field, record[index]))});
        }
        for (const PartnerPath& partner : loaded.partners) {
            loaded.properties.append({tr("Partner"), toQt(partner.name)});
        }
        return loaded;
    };
    m_loading.start(work,
                    [this, key = entry->key, identity = identityOf(*entry)](const Result<Loaded>& loaded) {
                        showLoaded(loaded ? *loaded : Loaded{{.notice = loaded.error().message()}}, key);
                        setProperties(identity + (loaded ? loaded->properties : Properties()));
                    });
}

void TrackEditor::showLoaded(const Loaded& loaded, std::optional<Key> key)
{
    const Track& track = loaded.track;
    const int count = static_cast<int>(track.samples.size());
    const bool isAnother =
        std::exchange(m_shownKey, key) != key || count != std::ssize(m_scene.track->samples);
    m_scene.track = std::make_shared<Track>(track);
    m_scene.overlay = std::make_shared<Track>(loaded.overlay);
    m_scene.partners = std::make_shared<std::vector<PartnerPath>>(loaded.partners);
    m_frames->setRows(loaded.frames);
    m_attacks->setRows(loaded.attacks);
    m_attacks->setVisible(!loaded.attacks.empty() || count > 0);
    m_attacks->table().setVisible(!loaded.attacks.empty());
    m_cursor->setFrames(count, track.framesPerSecond);
    if (isAnother) {
        m_tools->setFrameCount(count);
        m_notes.clear();
    }
    updateViews();
    if (isAnother) {
        m_canvas->fit();
    }

    QStringList remarks{toQt(track.disagreement)};
    remarks += toQt(track.warnings);
    if (document().history().index() == m_stepOfNotes) {
        remarks += m_notes;
    }
    m_remarks->setText(remarks.join(u'\n').trimmed());
    for (QPushButton* button : std::as_const(m_repairs)) {
        button->setVisible(!track.disagreement.empty());
    }
    m_create->setVisible(track.canBeCreated);
}

void TrackEditor::updateViews()
{
    m_scene.frame = m_cursor->frame();
    m_scene.range = m_tools->range();
    m_canvas->setFalloff(m_tools->falloff());
    m_canvas->setTrackScene(m_scene);
    m_figure->setTrackScene(m_scene);
    m_span->setTrackScene(m_scene);
    m_travel->setTrackScene(m_scene);
}

void TrackEditor::editShown(const TrackOperation& operation)
{
    if (!m_shownKey) {
        return;
    }
    perform([operation, tracks = m_tracks, key = *m_shownKey](
                const Snapshot& snapshot, Job& /*job*/) { return operation(snapshot, *tracks, key); },
            [this, key = m_shownKey](const Result<Outcome>& outcome) {
                if (!outcome || outcome->edit.empty()) {
                    m_canvas->dropPreview();
                } else if (key == m_shownKey) {
                    m_notes = toQt(outcome->notes);
                    m_stepOfNotes = document().history().index();
                }
                // Also puts the stored value back into a cell whose text was refused or rounded away.
                showSelection();
            });
}

void TrackEditor::reshape(const Reshaping& reshaping)
{
    editShown([reshaping, coupling = m_tools->coupling()](const Snapshot& snapshot,
                                                          const TrackCollection& tracks, Key key) {
        return reshapeTrack(snapshot, tracks, key, reshaping, coupling);
    });
}

void TrackEditor::changeFrames(const RecordChange& change)
{
    editShown([change, coupling = m_tools->coupling()](const Snapshot& snapshot,
                                                       const TrackCollection& tracks, Key key) {
        return coupling == Coupling::TrackOnly
                   ? modifyTrackAlone(snapshot, tracks, key, change.verb, change.apply)
                   : modifyRecords(snapshot, tracks, {key}, change.verb, change.apply);
    });
}

} // namespace reliquary
