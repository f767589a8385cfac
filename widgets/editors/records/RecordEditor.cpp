#include "widgets/editors/records/RecordEditor.h"

#include "core/bytes/Lists.h"
#include "core/bytes/Text.h"
#include "core/collections/Capabilities.h"
#include "core/collections/Outlined.h"
#include "core/collections/RecordCapabilities.h"
#include "core/operations/query/Expression.h"
#include "core/operations/records/CellBlocks.h"
#include "core/operations/records/Editing.h"
#include "core/operations/records/FromMeshes.h"
#include "core/operations/records/TableTools.h"
#include "widgets/editors/records/BatchEdit.h"
#include "widgets/editors/records/RecordForm.h"
#include "widgets/editors/records/RecordInspector.h"
#include "widgets/editors/records/preview/FromMeshesDialog.h"
#include "widgets/editors/records/preview/PreviewPane.h"
#include "widgets/models/Roles.h"
#include "widgets/support/Controls.h"
#include "widgets/support/Convert.h"
#include "widgets/support/Layouts.h"
#include "widgets/support/NoticeBar.h"
#include "widgets/support/Settings.h"
#include "widgets/support/Theme.h"
#include "widgets/views/EntryViews.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QScrollArea>
#include <QTableView>
#include <QToolBar>

namespace reliquary {
namespace {

constexpr int headingIconSide = 40;

} // namespace

RecordEditor::RecordEditor(Document& document, const std::shared_ptr<const Collection>& records)
    : ListEditor(document, records, ListStyle::Table),
      m_icon(new QLabel),
      m_title(headingLabel()),
      m_advice(new NoticeBar(NoticeBar::Tone::Information)),
      m_form(new RecordForm(records->fields(), references())),
      m_inspector(new RecordInspector(document, records, model(), references()))
{
    addActions();
    if (const auto omitted = omittedListOf(*records)) {
        static_cast<QTableView&>(list()).hideColumn(static_cast<int>(*omitted));
    }
    // There are few groups and many members.
    records->as<Grouping>() != nullptr ? addBelowList(m_inspector, 4, 7) : addBelowList(m_inspector, 7, 3);
    m_inspector->setVisible(m_inspector->count() > 0);
    m_icon->setFixedSize(headingIconSide, headingIconSide);
    m_icon->setAlignment(Qt::AlignCenter);
    m_title->setWordWrap(true);
    QBoxLayout* heading = makeRow({m_icon, {m_title, 1}});
    heading->setContentsMargins(12, 8, 12, 4);
    heading->setSpacing(10);

    QWidget* detail = makePane(makeFlushColumn({heading, {m_form, 1}, m_advice}));
    detail->setMinimumWidth(320);
    m_icon->setVisible(model().hasThumbnails());
    if (PreviewPane::viewsOf(*records).empty()) {
        setDetail(detail, 2, m_form->count() > 1 ? 3 : 1);
    } else {
        m_preview = new PreviewPane(document, records);
        addPreviewActions();
        m_preview->setCompact(true);
        m_previewAndForm = makeSplitter(Qt::Vertical, {m_preview, detail}, {1000, 1000});
        setDetail(m_previewAndForm, 2, 1);
    }

    connect(m_form, &RecordForm::changeRequested, this,
            [this](const RecordChange& change) { changeRecords(shownKeys(), change); });
    connect(m_form, &RecordForm::pendingFieldWanted, &model(), &EntryModel::requestCount);
    connect(&model(), &EntryModel::dataChanged, this, &RecordEditor::showIcon);
    connect(m_inspector, &RecordInspector::keysChosen, this,
            [this](const std::vector<Key>& keys) { select(keys); });
    connect(m_inspector, &RecordInspector::changeRequested, this,
            [this](Key key, const RecordChange& change) { changeRecords({key}, change); });
}

void RecordEditor::addActions()
{
    makeAction(&list(), "clipboard", tr("Copy Cells"), QKeySequence::Copy, this, &RecordEditor::copyCells);
    if (std::ranges::all_of(collection().fields(), &Field::isReadOnly)) {
        return;
    }
    makeAction(&list(), "clipboard-plus", tr("Paste Cells"), QKeySequence::Paste, this,
               &RecordEditor::pasteCells);
    toolBar().addSeparator();
    showCaption(
        toolBar(),
        addEntryAction("calculator", tr("Edit Many Rows…"), Qt::CTRL | Qt::Key_M, [this] { editMany(); }),
        tr("Edit Many"));
    if (const auto* computable = collection().as<Computable>()) {
        addEntryAction("magic", tr("Compute from %1…").arg(toQt(computable->computedFrom())),
                       Qt::CTRL | Qt::Key_R, [this] { compute(); });
    }
    if (collection().as<Grouping>() != nullptr) {
        addEntryAction("arrow-up", tr("Move Up"), Qt::CTRL | Qt::SHIFT | Qt::Key_Up,
                       [this] { moveCurrentGroup(-1); });
        addEntryAction("arrow-down", tr("Move Down"), Qt::CTRL | Qt::SHIFT | Qt::Key_Down,
                       [this] { moveCurrentGroup(1); });
    }
    if (const auto* overrides = collection().as<Overrides>()) {
        addMenuAction("reply", tr("Remove My Override"), Qt::CTRL | Qt::Key_Backspace, [this] {
            perform([records = sharedCollection(), keys = selectedKeys()](const Snapshot& snapshot,
                                                                          Job& /*job*/) {
                return removeOverrides(snapshot, *records, keys);
            });
        });
        addMenuAction("slash-circle", tr("Mark Deleted"), Qt::CTRL | Qt::Key_Delete,
                      [this, deleted = overrides->deletedField()] {
                          changeRecords(selectedKeys(), {"Mark deleted", [deleted](Record& record) {
                                                             record[deleted] = true;
                                                         }});
                      });
    }
}

void RecordEditor::addPreviewActions()
{
    QAction* toggle = makeAction(this, "person-bounding-box", tr("Show Preview"), Qt::Key_F9);
    toggle->setCheckable(true);
    toggle->setChecked(Settings().showsPreview());
    if (!toggle->isChecked()) {
        m_preview->hide();
    }
    toolBar().addSeparator();
    toolBar().addAction(toggle);
    connect(toggle, &QAction::toggled, m_preview, [this](bool isShown) {
        m_preview->setVisible(isShown);
        Settings().setShowsPreview(isShown);
        placePreview();
    });
    const auto* maker = collection().as<MadeFromMeshes>();
    if (const auto meshes =
            maker != nullptr ? document().catalog().references->collection(maker->meshSource()) : nullptr) {
        addEntryAction("shield-plus", tr("New %1 from Meshes…").arg(toQt(collection().info().title)), {},
                       [this, meshes] { addFromMeshes(meshes); });
    }
    if (collection().as<IconMaking>() != nullptr) {
        addEntryAction("image", tr("Make Icon"), {}, [this] {
            makeIcons();
        })->setToolTip(tr("Make Icon from the model, as it is turned in the preview"));
    }
}

void RecordEditor::placePreview()
{
    constexpr int widthForThreePanes = 1440;
    if (m_preview == nullptr) {
        return;
    }
    const bool isBeside = !m_preview->isHidden() && width() >= widthForThreePanes;
    if (isBeside != (m_previewAndForm->orientation() == Qt::Horizontal)) {
        m_preview->setCompact(!isBeside);
        m_previewAndForm->setOrientation(isBeside ? Qt::Horizontal : Qt::Vertical);
        m_previewAndForm->setSizes({1000, 1000});
        shareWidth(isBeside ? 5 : 8, 4);
    }
}

void RecordEditor::addFromMeshes(const std::shared_ptr<const Collection>& meshes)
{
    auto* dialog = new FromMeshesDialog(document(), sharedCollection(), meshes, this);
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        perform(dialog->operation(), [this](const Result<Outcome>& added) {
            if (added) {
                select({added->changes.back().key}, Urgency::UnlessBusy);
            }
        });
    });
    dialog->open();
}

void RecordEditor::makeIcons()
{
    const std::vector<Key> keys = selectedKeys();
    const auto operation = [records = sharedCollection(), keys,
                            camera = keys.size() == 1 ? m_preview->modelCamera()
                                                      : std::nullopt](const Snapshot& snapshot, Job& job) {
        return reliquary::makeIcons(snapshot, *records, keys, camera, job);
    };
    keys.size() > 1 ? performAfterPreview(tr("Make Icons"), operation) : perform(operation);
}

void RecordEditor::editMany()
{
    const int column = std::max(list().currentIndex().column(), 0);
    const auto* plotted = collection().as<Plotted>();
    const std::size_t field = column == 0 && plotted != nullptr ? plotted->plotFields().up : column;
    const std::vector<Key> keys = keysToExport();
    const std::string query(trimmed(model().shownQuery()));
    BulkEdit scope;
    if (std::ssize(keys) == model().rowCount() && model().lingeringCount() == 0 &&
        (query.empty() || looksLikeCondition(collection().fields(), query))) {
        scope.condition = query;
    } else {
        scope.ids = mapped(keys, [this](Key key) { return model().entry(model().rowOf(key)).id; });
    }
    performIfAccepted(new BatchEdit(document(), sharedCollection(), keys, scope, field, this));
}

void RecordEditor::compute()
{
    performAfterPreview(tr("Compute"), [records = sharedCollection(),
                                        keys = keysToExport()](const Snapshot& snapshot, Job& job) {
        return computeRecords(snapshot, *records, keys, job);
    });
}

void RecordEditor::moveCurrentGroup(int step)
{
    if (const ListedEntry* entry = currentEntry()) {
        const Key to = entry->key + step;
        perform(
            [groups = sharedCollection(), from = entry->key, to](const Snapshot& snapshot, Job& /*job*/) {
                return moveGroup(snapshot, *groups, from, to);
            },
            [this, to](const Result<Outcome>& moved) {
                if (moved) {
                    select({to});
                }
            });
    }
}

std::vector<std::size_t> RecordEditor::shownColumns(bool selectedOnly) const
{
    const QHeaderView& header = *static_cast<const QTableView&>(list()).horizontalHeader();
    std::vector<std::size_t> columns;
    for (int place = 0; place < header.count(); ++place) {
        const int column = header.logicalIndex(place);
        if (!header.isSectionHidden(column) && (list().selectionModel()->columnIntersectsSelection(column) ||
                                                (!selectedOnly && !columns.empty()))) {
            columns.push_back(column);
        }
    }
    return columns;
}

void RecordEditor::copyCells()
{
    const std::vector<std::size_t> columns = shownColumns(true);
    if (const auto count = model().pendingCount(); count && std::ranges::count(columns, *count) > 0) {
        connect(&model(), &EntryModel::refreshed, this, &RecordEditor::copyCells, Qt::SingleShotConnection);
        model().requestCount();
        return;
    }
    std::vector<const Record*> records;
    std::ranges::transform(selectedRowsOf(list()), std::back_inserter(records),
                           [this](int row) { return &model().entry(row).record; });
    QGuiApplication::clipboard()->setText(toQt(formatCellBlock(collection().fields(), records, columns)));
}

void RecordEditor::pasteCells()
{
    const std::vector<int> selected = selectedRowsOf(list());
    if (selected.empty()) {
        return;
    }
    PasteTarget target{{}, shownColumns(false), selectedKeys(), shownColumns(true)};
    for (int row = selected.front(); row < model().rowCount(); ++row) {
        target.rows.push_back(model().entry(row).key);
    }
    perform([records = sharedCollection(), target, text = QGuiApplication::clipboard()->text().toStdString()](
                const Snapshot& snapshot, Job& /*job*/) {
        return pasteCellBlock(snapshot, *records, target, text);
    });
}

void RecordEditor::showSelection()
{
    std::vector<const Record*> records;
    const std::vector<int> rows = selectedRowsOf(list());
    for (const int row : rows) {
        if (const Record& record = model().entry(row).record; !record.empty()) {
            records.push_back(&record);
        }
    }
    omittedListOf(collection()) ? showWholeRecords(records)
                                : m_form->showRecords(records, model().pendingCount());

    const ListedEntry* entry = rows.size() == 1 ? currentEntry() : nullptr;
    if (entry != nullptr) {
        m_title->setText(toQt(entry->label.empty() ? collection().info().shownId(entry->id) : entry->label));
    } else {
        m_title->setText(rows.empty() ? tr("Select a row to edit it here")
                                      : tr("%L1 selected: an edit changes them all").arg(rows.size()));
    }
    setProperties(entry != nullptr ? identityOf(*entry) : Properties());
    showIcon();
    showAdvice(entry);
    m_inspector->showSelection(entry, rows);
    if (m_preview != nullptr) {
        // The row under the cursor wins its place on the figure.
        std::vector<Key> keys = selectedKeys();
        if (const ListedEntry* current = currentEntry()) {
            std::ranges::stable_partition(keys, [current](Key key) { return key == current->key; });
        }
        m_preview->showEntries(document().snapshot(), std::move(keys));
    }
}

void RecordEditor::showWholeRecords(const std::vector<const Record*>& outlines)
{
    const std::vector<Key> keys = selectedKeys();
    // After an edit, the rows stay as they are until the new ones are there.
    if (std::exchange(m_wholeKeys, keys) != keys) {
        m_form->showRecords(outlines);
    }
    const auto work = [snapshot = document().snapshot(), records = sharedCollection(), keys](Job& job) {
        std::vector<Record> read;
        for (const Key key : keys) {
            job.checkpoint();
            // Two are enough to show that their lists differ.
            read.push_back(take(read.size() < 2 ? records->record(*snapshot, key)
                                                : outlineOf(*snapshot, *records, key)));
        }
        return read;
    };
    m_readingWhole.start(work, [this](Result<std::vector<Record>> read) {
        const std::vector<Record> records = std::move(read).value_or(std::vector<Record>());
        m_form->showRecords(mapped(records, [](const Record& record) { return &record; }));
    });
}

void RecordEditor::showIcon()
{
    const ListedEntry* entry = model().hasThumbnails() ? currentEntry() : nullptr;
    auto icon = entry != nullptr
                    ? model().index(model().rowOf(entry->key), 0).data(ThumbnailRole).value<QPixmap>()
                    : QPixmap();
    if (icon.isNull()) {
        icon = themedIcon("image").pixmap(QSize(24, 24), devicePixelRatioF(), QIcon::Disabled);
    } else {
        icon =
            icon.scaled(m_icon->size() * devicePixelRatioF(), Qt::KeepAspectRatio, Qt::SmoothTransformation);
        icon.setDevicePixelRatio(devicePixelRatioF());
    }
    m_icon->setPixmap(icon);
}

void RecordEditor::showAdvice(const ListedEntry* entry)
{
    if (entry == nullptr || !entry->damage.empty() || collection().as<Advice>() == nullptr) {
        m_advising.cancel();
        m_advice->setText(entry != nullptr ? toQt(entry->damage) : QString());
        return;
    }
    const auto work = [snapshot = document().snapshot(), records = sharedCollection(),
                       key = entry->key](Job& /*job*/) {
        QStringList lines;
        for (const Problem& problem : records->as<Advice>()->advice(*snapshot, key)) {
            lines.append(toQt(problem.message));
            lines.back()[0] = lines.back()[0].toUpper();
        }
        return lines.join(u'\n');
    };
    m_advising.start(work, [this](const Result<QString>& advice) {
        const QString text = advice.value_or(QString());
        const bool isNew = text != m_advice->text();
        m_advice->setText(text);
        if (!isNew) {
            return;
        }
        // It takes room from the form, and must not cover the input that has brought it about.
        m_advice->parentWidget()->layout()->activate();
        for (QScrollArea* page : m_form->findChildren<QScrollArea*>()) {
            if (QWidget* input = focusWidget();
                input != nullptr && page->widget()->isAncestorOf(input) && input->height() < page->height()) {
                page->ensureVisible(0, input->mapTo(page->widget(), input->rect().bottomLeft()).y(), 0, 0);
            }
        }
    });
}

void RecordEditor::exportEntries()
{
    // No keys would stand for all.
    model().rowCount() == 0 && !model().listing().empty()
        ? showRefusal(tr("No row matches the search, so there is nothing to export."))
        : ListEditor::exportEntries();
}

std::vector<Key> RecordEditor::keysToExport() const
{
    std::vector<Key> keys = selectedKeys();
    if (keys.size() <= 1) {
        keys.resize(model().rowCount());
        for (int row = 0; row < model().rowCount(); ++row) {
            keys[row] = model().entry(row).key;
        }
    }
    return keys;
}

} // namespace reliquary
