#include "widgets/editors/ListEditor.h"

#include "core/bytes/Text.h"
#include "core/collections/Assembling.h"
#include "core/collections/kinds/PictureCollection.h"
#include "core/operations/records/Editing.h"
#include "widgets/editors/AddEntryDialog.h"
#include "widgets/support/Controls.h"
#include "widgets/support/Convert.h"
#include "widgets/support/Layouts.h"
#include "widgets/support/Settings.h"
#include "widgets/support/Typing.h"
#include "widgets/views/EntryViews.h"
#include "widgets/views/RowsEditor.h"

#include <QHeaderView>
#include <QSlider>
#include <QToolBar>

#include <set>

namespace reliquary {
namespace {

/// Large, since a splitter takes sizes below a minimum for that minimum.
constexpr int splitterShare = 1000;

QSlider* makeThumbnailSlider(ThumbnailGrid& grid)
{
    constexpr int pixelsInStep = 8;
    auto* slider = new QSlider(Qt::Horizontal);
    slider->setAccessibleName(ListEditor::tr("Thumbnail size"));
    slider->setToolTip(slider->accessibleName());
    slider->setFixedWidth(90);
    slider->setRange(40 / pixelsInStep, 256 / pixelsInStep);
    slider->setPageStep(4);
    slider->setValue(Settings().thumbnailSide() / pixelsInStep);
    grid.setThumbnailSide(slider->value() * pixelsInStep);
    QObject::connect(slider, &QSlider::valueChanged, &grid, [&grid](int steps) {
        Settings().setThumbnailSide(steps * pixelsInStep);
        grid.setThumbnailSide(steps * pixelsInStep);
        grid.scrollTo(grid.currentIndex());
    });
    return slider;
}

} // namespace

ListEditor::ListEditor(Document& document, std::shared_ptr<const Collection> collection, ListStyle style)
    : Editor(document, std::move(collection)),
      m_model(new EntryModel(document, sharedCollection(),
                             style == ListStyle::Table ? ListingDepth::Records : ListingDepth::Names, this)),
      m_search(searchBox(style == ListStyle::Table ? tr("Search, or filter: field > 20")
                                                   : tr("Search by id or name"))),
      m_count(mutedLabel()),
      m_splitter(new QSplitter),
      m_listColumn(new QSplitter(Qt::Vertical))
{
    m_model->setWatched(true);
    QBoxLayout* footer = makeRow({{m_count, 1}});
    if (style == ListStyle::Thumbnails) {
        auto* grid = new ThumbnailGrid(*m_model);
        footer->addWidget(makeThumbnailSlider(*grid));
        footer->setContentsMargins(0, 0, 8, 0);
        m_list = grid;
    } else {
        m_list = new EntryTable(*m_model, references());
    }
    m_list->setContextMenuPolicy(Qt::ActionsContextMenu);
    m_list->setMinimumWidth(160);
    setMainView(m_list);

    m_search->setToolTip(style == ListStyle::Table ? tr("Words, an id in either base, or a condition such "
                                                        "as\ntype = cuirass and weight > 20 (Ctrl+F)")
                                                   : tr("Words, or an id such as 0x1415 or 5141 (Ctrl+F)"));
    m_search->setFixedWidth(fontMetrics().averageCharWidth() * (style == ListStyle::Table ? 38 : 30));
    toolBar().addWidget(m_search);
    toolBar().addSeparator();
    addEntryActions();
    addReferenceActions();
    addPageActions();

    QWidget* pane = makePane(makeFlushColumn({{m_list, 1}, footer}));
    m_count->setContentsMargins(8, 3, 8, 3);
    m_count->setWordWrap(true);
    m_listColumn->addWidget(pane);
    m_splitter->addWidget(m_listColumn);
    m_splitter->setChildrenCollapsible(false);
    setContent(m_splitter);

    connect(m_search, &QLineEdit::textChanged, this, [this](const QString& query) {
        // Qt follows a selection through a filter cell by cell.
        constexpr std::size_t mostFollowed = 1000;
        if (m_shownKeys.size() > mostFollowed) {
            m_list->clearSelection();
        }
        m_model->setQuery(query);
    });
    connect(m_search, &QLineEdit::returnPressed, m_list, qOverload<>(&QWidget::setFocus));
    connect(m_model, &EntryModel::refreshed, this, &ListEditor::onRefreshed);
    connect(m_model, &EntryModel::editRequested, this, [this](Key key, const Assignment& assignment) {
        changeRecords({key}, assigning(this->collection().fields(), assignment));
    });
    connect(m_list->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &ListEditor::onSelectionChanged);
}

void ListEditor::setDetail(QWidget* detail, int listShare, int detailShare)
{
    m_splitter->addWidget(detail);
    shareWidth(listShare, detailShare);
    finishToolBar();
}

void ListEditor::shareWidth(int listShare, int detailShare)
{
    m_splitter->setSizes({listShare * splitterShare, detailShare * splitterShare});
}

void ListEditor::favorDetail(bool isFavored)
{
    const QList<int> present = m_splitter->sizes();
    m_splitter->setSizes(isFavored ? QList{splitterShare, 3 * splitterShare} : m_unfavoredSizes);
    m_unfavoredSizes = present;
    m_list->doItemsLayout();
    m_list->scrollTo(m_list->currentIndex());
}

void ListEditor::addBelowList(QWidget* below, int listShare, int belowShare)
{
    m_listColumn->addWidget(below);
    m_listColumn->setCollapsible(0, false);
    m_listColumn->setSizes({listShare * splitterShare, belowShare * splitterShare});
}

QAction* ListEditor::addMenuAction(const char* icon, const QString& text, const QKeySequence& shortcut,
                                   const std::function<void()>& trigger)
{
    return makeAction(m_list, icon, text, shortcut, this, [trigger] {
        commitTyping();
        trigger();
    });
}

QAction* ListEditor::addEntryAction(const char* icon, const QString& text, const QKeySequence& shortcut,
                                    const std::function<void()>& trigger)
{
    QAction* action = addMenuAction(icon, text, shortcut, trigger);
    toolBar().addAction(action);
    return action;
}

void ListEditor::addEntrySeparator()
{
    m_list->addAction(toolBar().addSeparator());
}

void ListEditor::addEntryActions()
{
    const Collection* entries = &collection();
    if (entries->info().canAdd && entries->kind() != AssetKind::Picture) {
        addEntryAction("plus-lg", tr("Add…"), Qt::Key_Insert, [this] {
            auto* dialog = new AddEntryDialog(document(), sharedCollection(), this);
            connect(dialog, &QDialog::accepted, this,
                    [this, dialog] { performAndSelect(dialog->operation()); });
            dialog->open();
        });
    }
    if (entries->info().canAdd) {
        m_selectionActions << addEntryAction("files", tr("Duplicate"), Qt::CTRL | Qt::Key_D, [this, entries] {
            performAndSelect([entries, keys = selectedKeys()](const Snapshot& snapshot, Job& job) {
                return duplicateEntries(snapshot, *entries, keys, job);
            });
        });
    }
    if (entries->info().canRemove) {
        m_selectionActions << addEntryAction("trash3", tr("Remove"), Qt::Key_Delete, [this, entries] {
            performCautiously([entries, keys = selectedKeys()](const Snapshot& snapshot, Job& /*job*/) {
                return removeEntries(snapshot, *entries, keys);
            });
        });
        addEntrySeparator();
    }
    const auto* pictures = entries->as<PictureCollection>();
    if (pictures != nullptr
            ? pictures->canReplace()
            : entries->info().canAdd || !std::ranges::all_of(entries->fields(), &Field::isReadOnly)) {
        addEntryAction("box-arrow-in-down", tr("Import…"), {}, [this] {
            importEntries();
        })->setToolTip(tr("Import (Ctrl+I)"));
    }
    addEntryAction("box-arrow-up", tr("Export…"), {}, [this] {
        exportEntries();
    })->setToolTip(tr("Export (Ctrl+E)"));
}

void ListEditor::addPageActions()
{
    for (const auto& pages : document().workspace().collections()) {
        if (const auto* assembled = pages->as<Assembled>();
            assembled != nullptr && assembled->sharesIdsWith(collection())) {
            m_selectionActions << makeAction(
                m_list, "person-bounding-box", tr("Show in %1").arg(toQt(pages->info().title)), Qt::Key_F8,
                this, [this, name = toQt(pages->info().name)] { Q_EMIT entryRequested(name, currentId()); });
        }
    }
}

void ListEditor::performAndSelect(const Document::Operation& operation)
{
    perform(operation, [this](const Result<Outcome>& outcome) {
        if (outcome) {
            std::vector<Key> added;
            std::ranges::transform(outcome->changes, std::back_inserter(added), &EntryChange::key);
            select(std::move(added), Urgency::UnlessBusy);
        }
    });
}

void ListEditor::reveal(const QString& id)
{
    const auto work = [snapshot = document().snapshot(), entries = sharedCollection(),
                       wanted = id.toStdString()](Job& /*job*/) {
        return entries->resolve(*snapshot, wanted);
    };
    m_finding.start(
        work, [this](const Result<Key>& key) { key ? select({*key}) : showRefusal(toQt(key.error())); });
}

void ListEditor::select(std::vector<Key> keys, Urgency urgency)
{
    m_selectingUrgency = urgency;
    m_keysToSelect = std::move(keys);
    if (m_model->isCurrent()) {
        onRefreshed();
    }
}

QString ListEditor::currentId() const
{
    const ListedEntry* entry = currentEntry();
    return entry != nullptr ? toQt(entry->id) : QString();
}

void ListEditor::focusSearch()
{
    m_search->setFocus();
    m_search->selectAll();
}

void ListEditor::arrangeLike(const ListEditor& other)
{
    m_search->setText(other.m_search->text());
    auto* table = qobject_cast<QTableView*>(m_list);
    if (const auto* old = qobject_cast<const QTableView*>(other.m_list);
        table != nullptr && old != nullptr && m_model->columnCount() == other.m_model->columnCount()) {
        table->sortByColumn(old->horizontalHeader()->sortIndicatorSection(),
                            old->horizontalHeader()->sortIndicatorOrder());
    }
}

const ListedEntry* ListEditor::currentEntry() const
{
    const QModelIndex current = m_list->currentIndex();
    const QItemSelection selection = m_list->selectionModel()->selection();
    if (selection.isEmpty() || !selection.front().isValid()) {
        return nullptr;
    }
    return &m_model->entry(selection.contains(current) ? current.row() : selection.front().top());
}

std::vector<Key> ListEditor::selectedKeys() const
{
    std::vector<Key> keys;
    std::ranges::transform(selectedRowsOf(*m_list), std::back_inserter(keys),
                           [this](int row) { return m_model->entry(row).key; });
    return keys;
}

void ListEditor::changeRecords(const std::vector<Key>& keys, const RecordChange& change)
{
    performCautiously(
        [entries = &collection(), keys, change](const Snapshot& snapshot, Job& /*job*/) {
            return modifyRecords(snapshot, *entries, keys, change.verb, change.apply);
        },
        [this](const Result<Outcome>& outcome) {
            // Puts the stored value back into an input whose text was refused or rounded away.
            if (!outcome || outcome->edit.empty()) {
                showSelection();
            }
        });
}

Properties ListEditor::identityOf(const ListedEntry& entry) const
{
    Properties identity{{tr("ID"), toQt(collection().info().hasHexIds ? inBothBases(entry.key) : entry.id)}};
    if (!entry.label.empty()) {
        identity.append({tr("Name"), toQt(entry.label)});
    }
    if (entry.isModified) {
        identity.append({tr("State"), tr("Changed, not saved")});
    }
    return identity;
}

void ListEditor::onRefreshed()
{
    if (m_selectingUrgency == Urgency::UnlessBusy && isUserInMidAction()) {
        // The user has begun something else, which belongs to the entries selected now.
        m_keysToSelect.clear();
    }
    if (!m_keysToSelect.empty() && m_model->isCurrent()) {
        if (m_model->rowOf(m_keysToSelect.front()) < 0 && !m_search->text().isEmpty()) {
            m_search->clear();
            return;
        }
        const std::set<Key> keys(m_keysToSelect.begin(), m_keysToSelect.end());
        const int column = std::max(m_list->currentIndex().column(), 0);
        QItemSelection selection;
        for (int row = 0; row < m_model->rowCount(); ++row) {
            if (!keys.contains(m_model->entry(row).key)) {
                continue;
            }
            const QModelIndex index = m_model->index(row, column);
            const bool continues = !selection.isEmpty() && selection.back().bottom() == row - 1;
            const QModelIndex first = continues ? QModelIndex(selection.takeLast().topLeft()) : index;
            selection.select(first, index);
        }
        m_keysToSelect.clear();
        if (!selection.isEmpty()) {
            const QModelIndex first = selection.front().topLeft();
            const bool isInSight = m_list->viewport()->rect().intersects(m_list->visualRect(first));
            // Through the view, which otherwise lets Shift extend from where the selection was before.
            m_list->setCurrentIndex(first);
            m_list->selectionModel()->select(selection, QItemSelectionModel::ClearAndSelect);
            m_list->scrollTo(first, isInSight ? QAbstractItemView::EnsureVisible
                                              : QAbstractItemView::PositionAtCenter);
        }
    }
    if (currentEntry() == nullptr && m_model->rowCount() > 0) {
        m_list->setCurrentIndex(
            m_model->index(m_search->hasFocus() ? 0 : std::min(m_lastRow, m_model->rowCount() - 1), 0));
    }
    onSelectionChanged();
}

void ListEditor::onSelectionChanged()
{
    std::vector<Key> keys = selectedKeys();
    if (keys != m_shownKeys && !m_list->isAncestorOf(focusWidget())) {
        // What is being typed belongs to the entries that it was typed for.
        commitTyping();
    }
    m_shownKeys = std::move(keys);
    m_model->keepShowing(m_shownKeys);
    m_lastRow = m_list->currentIndex().isValid() ? m_list->currentIndex().row() : m_lastRow;
    for (QAction* action : std::as_const(m_selectionActions)) {
        action->setEnabled(!m_shownKeys.empty());
    }
    const std::size_t all = m_model->listing().size();
    QString count = std::cmp_equal(m_model->rowCount(), all)
                        ? tr("%L1 in all").arg(all)
                        : tr("%L1 of %L2").arg(m_model->rowCount()).arg(all);
    if (m_model->lingeringCount() > 0) {
        count = tr("%1, %L2 no longer matching").arg(count).arg(m_model->lingeringCount());
    }
    if (m_shownKeys.size() > 1) {
        count = tr("%1, %L2 selected").arg(count).arg(m_shownKeys.size());
    }
    m_count->setText(m_model->error().isEmpty() ? count : m_model->error());
    showSelection();
}

} // namespace reliquary
