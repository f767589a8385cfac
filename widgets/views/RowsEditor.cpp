#include "widgets/views/RowsEditor.h"

#include "core/bytes/Lists.h"
#include "core/operations/query/Expression.h"
#include "widgets/support/Controls.h"
#include "widgets/support/Convert.h"
#include "widgets/support/Layouts.h"
#include "widgets/views/Delegates.h"
#include "widgets/views/EntryViews.h"
#include "widgets/views/FieldInputs.h"

#include <QCompleter>
#include <QHeaderView>
#include <QScrollBar>
#include <QToolButton>

#include <numeric>

namespace reliquary {
namespace {

/// With more, they keep their own widths and the table scrolls sideways.
constexpr int mostColumnsToShareWidth = 6;
constexpr int mostRowsWithoutSearch = 20;

} // namespace

RecordChange assigning(const FieldTable& fields, const Assignment& assignment)
{
    return {fmt::format("Set {} of", assignment.path),
            [&fields, assignment](Record& record) { compileAssignments(fields, {assignment})(record); }};
}

RowsEditor::RowsEditor(const FieldTable& fields, std::size_t listField, References& references,
                       QWidget* parent)
    : QWidget(parent),
      m_list(fields[listField]),
      m_listField(listField),
      m_model(new RowsModel(m_list, references, this)),
      m_table(new QTableView),
      m_heading(headingLabel(toQt(m_list.label))),
      m_search(searchBox(tr("Search")))
{
    m_table->setAccessibleName(toQt(m_list.label));
    m_table->setModel(m_model);
    m_table->setItemDelegate(new FieldDelegate(references, false, this));
    styleTable(*m_table);
    m_table->horizontalHeader()->setResizeContentsPrecision(40);
    m_table->horizontalHeader()->setDefaultSectionSize(m_table->horizontalHeader()->minimumSectionSize());
    for (int column = 0; column < m_model->columnCount() && m_model->columnCount() <= mostColumnsToShareWidth;
         ++column) {
        const Field& field = m_list.columns[column];
        const bool isWide = field.type == FieldType::Text || field.type == FieldType::Real ||
                            !field.reference.empty() || (m_list.isBareList() && !field.isNumber());
        m_table->horizontalHeader()->setSectionResizeMode(column, isWide ? QHeaderView::Stretch
                                                                         : QHeaderView::ResizeToContents);
    }
    m_table->verticalHeader()->setVisible(!m_list.isResizable);
    m_heading->setToolTip(plainToolTip(toQt(m_list.hint)));
    connect(m_model, &RowsModel::editRequested, this, [this, &fields](const Assignment& assignment) {
        Q_EMIT changeRequested(assigning(fields, assignment));
    });

    QBoxLayout* bar = makeRow({{m_heading, 1}, {m_search, 1}});
    m_search->setAccessibleName(tr("Search %1").arg(toQt(m_list.label).toLower()));
    m_search->hide();
    connect(m_search, &QLineEdit::textChanged, this, &RowsEditor::applySearch);
    connect(&references, &References::loaded, this, &RowsEditor::fitColumns);
    bar->setContentsMargins(6, 4, 2, 4);
    bar->setSpacing(0);
    const auto addButton = [&](const char* icon, const QString& text, const QKeySequence& shortcut,
                               auto trigger) {
        auto* button = new QToolButton;
        button->setAutoRaise(true);
        button->setDefaultAction(makeAction(this, icon, text, shortcut, this, trigger));
        bar->addWidget(button);
        return button;
    };
    if (m_list.isResizable && !m_list.isReadOnly) {
        addButton("plus-lg", tr("Add Row"), Qt::Key_Insert, [this] { addRow(); });
        addButton("dash-lg", tr("Remove Rows"), Qt::Key_Delete, [this] { removeRows(); });
    }
    if (m_list.isResizable && !m_list.isReadOnly && m_list.isTable()) {
        addButton("files", tr("Duplicate Rows"), Qt::CTRL | Qt::Key_D, [this] { duplicateRows(); });
        m_moveButtons = {addButton("arrow-up", tr("Move Row Up"), Qt::CTRL | Qt::SHIFT | Qt::Key_Up,
                                   [this] { moveRows(-1); }),
                         addButton("arrow-down", tr("Move Row Down"), Qt::CTRL | Qt::SHIFT | Qt::Key_Down,
                                   [this] { moveRows(1); })};
    }
    setContextMenuPolicy(Qt::ActionsContextMenu);

    QBoxLayout* column = makeFlushColumn({bar, {m_table, 1}}, this);
    if (const Field& first = m_list.columns.front(); m_list.isResizable && !m_list.isReadOnly &&
                                                     first.type == FieldType::Text &&
                                                     !first.reference.empty()) {
        m_newId = new TextInput(first, references);
        m_newId->setAccessibleName(tr("Add to %1").arg(toQt(m_list.label).toLower()));
        m_newId->setPlaceholderText(tr("Type an ID and press Enter to add it"));
        // Queued, since Enter reaches the line before a chosen completion does.
        connect(m_newId, &QLineEdit::returnPressed, this, &RowsEditor::addTypedId, Qt::QueuedConnection);
        connect(m_newId->completer(), qOverload<const QString&>(&QCompleter::activated), this,
                &RowsEditor::addTypedId, Qt::QueuedConnection);
        QBoxLayout* line = makeRow({m_newId});
        line->setContentsMargins(6, 0, 6, 4);
        column->insertLayout(1, line);
    }
}

void RowsEditor::hideMoving()
{
    for (QToolButton* button : m_moveButtons) {
        button->defaultAction()->setVisible(false);
        button->hide();
    }
}

void RowsEditor::setRows(const Rows& rows)
{
    m_model->setRows(rows);
    m_heading->setText(tr("%1 (%L2)").arg(toQt(m_list.label)).arg(rows.size()));
    const bool isSearchable = m_list.isResizable && m_model->rowCount() > mostRowsWithoutSearch &&
                              std::ranges::count(m_list.columns, FieldType::Text, &Field::type) > 0;
    m_search->setVisible(isSearchable || !m_search->text().isEmpty());
    applySearch();
    QItemSelection wanted;
    for (const int row : rows.empty() ? std::vector<int>() : m_rowsToSelect) {
        const QModelIndex first = m_model->index(std::min(row, m_model->rowCount() - 1), 0);
        wanted.select(first, first);
    }
    m_rowsToSelect.clear();
    if (!wanted.isEmpty()) {
        // The table could not yet scroll as far as a new last row.
        m_table->doItemsLayout();
        m_table->setCurrentIndex(wanted.front().topLeft());
        m_table->selectionModel()->select(wanted, QItemSelectionModel::Select);
    }
    fitColumns();
    fitHeight();
}

void RowsEditor::fitColumns()
{
    if (m_model->columnCount() <= mostColumnsToShareWidth) {
        return;
    }
    // They only grow, so that the table stays still while it is being edited.
    const int widest = 40 * fontMetrics().averageCharWidth();
    QHeaderView& header = *m_table->horizontalHeader();
    const QAbstractItemView& view = *m_table;
    for (int column = 0; column < m_model->columnCount(); ++column) {
        const int needed =
            std::min(std::max(view.sizeHintForColumn(column), header.sectionSizeHint(column)), widest);
        header.resizeSection(column, std::max(header.sectionSize(column), needed));
    }
}

void RowsEditor::fitHeight()
{
    if (m_fitsHeight) {
        // The form scrolls, so only a list far longer than a screen gets a scroll bar of its own.
        const int shown = m_model->rowCount() > 64 ? mostRowsWithoutSearch : std::max(m_model->rowCount(), 2);
        const int scrollBar =
            m_list.columns.size() > 3 ? m_table->horizontalScrollBar()->sizeHint().height() : 0;
        m_table->setFixedHeight(scrollBar + m_table->horizontalHeader()->sizeHint().height() +
                                shown * m_table->verticalHeader()->defaultSectionSize() + 2);
    }
}

void RowsEditor::applySearch()
{
    const QString sought = m_search->text().trimmed();
    if (!std::exchange(m_hasHiddenRows, !sought.isEmpty()) && sought.isEmpty()) {
        return;
    }
    for (int row = 0; row < m_model->rowCount(); ++row) {
        m_table->setRowHidden(row, !sought.isEmpty() && !m_model->mentions(row, sought));
    }
}

std::vector<int> RowsEditor::selectedRows() const
{
    std::vector<int> rows = selectedRowsOf(*m_table);
    std::erase_if(rows, [this](int row) { return m_table->isRowHidden(row); });
    return rows;
}

void RowsEditor::changeRows(const char* verb, std::vector<int> rowsToSelect,
                            std::function<void(Rows&)> change)
{
    m_rowsToSelect = std::move(rowsToSelect);
    Q_EMIT changeRequested({fmt::format("{} {} of", verb, m_list.name),
                            [field = m_listField, change = std::move(change)](Record& record) {
                                change(record[field].rows());
                            }});
}

void RowsEditor::addRow()
{
    if (m_newId == nullptr) {
        m_search->clear();
        changeRows("Add to", {m_model->rowCount()},
                   [row = defaultRecord(m_list.columns)](Rows& rows) { rows.push_back(row); });
        return;
    }
    m_newId->setFocus();
    addTypedId();
}

void RowsEditor::addTypedId()
{
    if (m_newId->text().isEmpty()) {
        return;
    }
    Record row = defaultRecord(m_list.columns);
    row.front() = m_newId->text().toStdString();
    m_newId->clear();
    m_search->clear();
    changeRows("Add to", {m_model->rowCount()}, [row](Rows& rows) { rows.push_back(row); });
}

void RowsEditor::duplicateRows()
{
    const std::vector<int> selected = selectedRows();
    if (selected.empty()) {
        return;
    }
    std::vector<int> copies(selected.size());
    std::iota(copies.begin(), copies.end(), selected.back() + 1);
    changeRows("Add to", copies, [selected](Rows& rows) {
        if (selected.back() < std::ssize(rows)) {
            const Rows originals = mapped(selected, [&](int row) { return rows[row]; });
            rows.insert(rows.begin() + selected.back() + 1, originals.begin(), originals.end());
        }
    });
}

void RowsEditor::removeRows()
{
    const std::vector<int> selected = selectedRows();
    if (selected.empty()) {
        return;
    }
    changeRows("Remove from", {selected.front()}, [selected](Rows& rows) {
        Rows kept;
        for (int row = 0; row < std::ssize(rows); ++row) {
            if (!std::ranges::binary_search(selected, row)) {
                kept.push_back(std::move(rows[row]));
            }
        }
        rows = std::move(kept);
    });
}

void RowsEditor::moveRows(int step)
{
    std::vector<int> selected = selectedRows();
    if (selected.empty() || selected.front() + step < 0 || selected.back() + step >= m_model->rowCount()) {
        return;
    }
    const std::vector<int> places = mapped(selected, [step](int row) { return row + step; });
    // The leading one makes room for the rest.
    if (step > 0) {
        std::ranges::reverse(selected);
    }
    changeRows("Reorder", places, [selected, step](Rows& rows) {
        for (const int row : selected) {
            std::swap(rows.at(row), rows.at(row + step));
        }
    });
}

} // namespace reliquary
