#include "widgets/editors/items/NewItemsDialog.h"

#include "core/bytes/Lists.h"
#include "core/bytes/Text.h"
#include "core/operations/pictures/Render.h"
#include "widgets/editors/records/preview/PreviewPane.h"
#include "widgets/support/Controls.h"
#include "widgets/support/Convert.h"
#include "widgets/support/Layouts.h"
#include "widgets/views/EntryViews.h"
#include "widgets/views/FieldInputs.h"
#include "widgets/views/Gallery.h"

#include <QHeaderView>
#include <QPlainTextEdit>
#include <QTableWidget>

#include <numeric>

namespace reliquary {
namespace {

constexpr int pieceIconSide = 32;

/// Square, so that the names line up.
QImage pieceIconOf(const Image& picture)
{
    const QImage shrunk = shrunkToFit(toQImage(picture), pieceIconSide);
    return shrunk.copy((shrunk.width() - pieceIconSide) / 2, (shrunk.height() - pieceIconSide) / 2,
                       pieceIconSide, pieceIconSide);
}

} // namespace

struct NewItemsDialog::Trial {
    SharedSnapshot snapshot;
    Outcome outcome;
    std::vector<Record> records;
    QList<QImage> icons;
};

NewItemsDialog::NewItemsDialog(Document& document, std::shared_ptr<const Collection> items, FoundPieces found,
                               QWidget* parent)
    : QDialog(parent),
      m_document(document),
      m_items(std::move(items)),
      m_found(std::move(found)),
      m_table(new QTableWidget(0, PartsColumn + 1)),
      m_preview(new PreviewPane(document, m_items)),
      m_summary(new QPlainTextEdit),
      m_add(makeButton(tr("Add")))
{
    const Assembled& assembled = *m_items->as<Assembled>();
    QDialogButtonBox* buttons = setUpDialog(*this, tr("New Items"), {1180, 720}, QDialogButtonBox::Cancel);
    buttons->addButton(m_add, QDialogButtonBox::AcceptRole);
    QPushButton* takeAfter = makeButton(
        tr("Take After…"),
        tr("Choose an item whose fields and missing pictures the selected rows get, or else all rows"));
    QPushButton* leaveOut = makeButton(tr("Leave Out"), tr("Take the selected rows off the list"));
    leaveOut->setEnabled(false);
    m_summary->setAccessibleName(tr("Summary"));
    m_summary->setReadOnly(true);
    m_summary->setFixedHeight(7 * fontMetrics().lineSpacing());

    m_table->setAccessibleName(tr("New items"));
    m_table->setHorizontalHeaderLabels({tr("Name"), toQt(m_items->fields()[assembled.placeField()].label),
                                        tr("Takes after"), tr("ID"), tr("Files for")});
    m_table->setSelectionBehavior(QAbstractItemView::SelectRows);
    m_table->setTabKeyNavigation(false);
    m_table->setShowGrid(false);
    m_table->setIconSize({pieceIconSide, pieceIconSide});
    m_table->verticalHeader()->hide();
    m_table->verticalHeader()->setDefaultSectionSize(pieceIconSide + 4);
    m_table->horizontalHeader()->setStretchLastSection(true);
    m_table->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    m_table->setColumnWidth(NameColumn, 30 * fontMetrics().averageCharWidth());
    m_table->setColumnWidth(PlaceColumn, 28 * fontMetrics().averageCharWidth());

    QLabel* rule = paragraphLabel(tr("Naming"), toQt(assembled.namingRule()));
    QWidget* listing =
        makePane(makeColumn({makeRow({{rule, 1}, takeAfter, leaveOut}), {m_table, 1}, m_summary}));
    makeColumn({{makeSplitter(Qt::Horizontal, {listing, m_preview}, {6600, 3400}), 1}, buttons}, this);
    m_add->setDefault(true);
    m_table->setFocus();

    connect(m_table, &QTableWidget::itemChanged, this,
            [this](const QTableWidgetItem* cell) { takeEdit(*cell); });
    connect(m_table, &QTableWidget::itemSelectionChanged, this, &NewItemsDialog::showWorn);
    connect(takeAfter, &QPushButton::clicked, this, &NewItemsDialog::chooseOriginal);
    connect(m_table, &QTableWidget::itemSelectionChanged, leaveOut, [this, leaveOut] {
        const auto selected = std::ssize(selectedRowsOf(*m_table));
        leaveOut->setEnabled(selected > 0 && selected < m_table->rowCount());
    });
    connect(leaveOut, &QPushButton::clicked, this, &NewItemsDialog::leaveOutSelected);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    listPieces();
}

void NewItemsDialog::listPieces()
{
    const QSignalBlocker notTheUsersEdits(m_table);
    m_table->setRowCount(0);
    m_table->setRowCount(static_cast<int>(m_found.pieces.size()));
    for (int row = 0; row < m_table->rowCount(); ++row) {
        addRow(row);
    }
    tryOn();
}

void NewItemsDialog::leaveOutSelected()
{
    std::vector<int> rows = selectedRowsOf(*m_table);
    m_keys.clear();
    m_table->clearSelection();
    for (std::ranges::reverse(rows); const int row : rows) {
        m_found.pieces.erase(m_found.pieces.begin() + row);
    }
    listPieces();
    m_table->setFocus();
}

void NewItemsDialog::addRow(int row)
{
    const NewPiece& piece = m_found.pieces[row];
    QStringList parts;
    QStringList files;
    for (const auto& [part, file] : piece.files) {
        parts.append(toQt(part));
        files.append(toQt(fileNameOf(file)));
    }
    const QStringList texts{toQt(piece.name), {}, toQt(piece.original), {}, parts.join(QStringLiteral(", "))};
    for (int column = 0; column < texts.size(); ++column) {
        auto* cell = new QTableWidgetItem(texts[column]);
        if (column != NameColumn && column != OriginalColumn) {
            cell->setFlags(cell->flags() & ~Qt::ItemIsEditable);
        }
        m_table->setItem(row, column, cell);
    }
    m_table->item(row, PartsColumn)->setToolTip(plainToolTip(files.join(u'\n')));

    const Field& field = m_items->fields()[m_items->as<Assembled>()->placeField()];
    auto* place = new ChoiceInput(field);
    place->setAccessibleName(tr("%1 of %2").arg(toQt(field.label), toQt(piece.name)));
    place->insertItem(0, tr("Automatic"));
    const auto chosen =
        indexWhere(field.names, [&](const NamedValue& each) { return piece.place == each.value; });
    place->setCurrentIndex(chosen ? static_cast<int>(*chosen) + 1 : 0);
    m_table->setCellWidget(row, PlaceColumn, place);
    connect(place, &QComboBox::currentIndexChanged, this, [this, row, &field](int index) {
        m_found.pieces[row].place = index > 0 ? std::optional(field.names.at(index - 1).value) : std::nullopt;
        tryOn();
    });
}

void NewItemsDialog::takeEdit(const QTableWidgetItem& cell)
{
    NewPiece& piece = m_found.pieces[cell.row()];
    if (cell.column() == NameColumn || cell.column() == OriginalColumn) {
        const std::string text = cell.text().trimmed().toStdString();
        if (std::exchange(cell.column() == NameColumn ? piece.name : piece.original, text) != text) {
            tryOn();
        }
    }
}

std::vector<int> NewItemsDialog::chosenRows() const
{
    std::vector<int> rows = selectedRowsOf(*m_table);
    if (rows.empty()) {
        rows.resize(m_table->rowCount());
        std::iota(rows.begin(), rows.end(), 0);
    }
    return rows;
}

void NewItemsDialog::chooseOriginal()
{
    const std::vector<int> rows = chosenRows();
    const QString present = rows.empty() ? QString() : m_table->item(rows.front(), OriginalColumn)->text();
    chooseByEye(this, tr("Take After"), m_document, m_items, present, [this, rows](const QString& id) {
        for (const int row : rows) {
            m_table->item(row, OriginalColumn)->setText(toQt(m_items->info().shownId(id.toStdString())));
        }
    });
}

Document::Operation NewItemsDialog::operation() const
{
    return [items = m_items, pieces = m_found.pieces](const Snapshot& snapshot, Job& job) {
        return addPieces(snapshot, *items, pieces, job);
    };
}

void NewItemsDialog::tryOn()
{
    m_add->setEnabled(false);
    const auto work = [add = operation(), before = m_document.snapshot(), items = m_items](Job& job) {
        Trial trial{.outcome = take(add(*before, job))};
        const auto after = std::make_shared<Snapshot>(*before);
        for (const Change& change : trial.outcome.edit.changes) {
            after->set(change.address, change.before, change.after);
        }
        trial.snapshot = after;
        for (const EntryChange& added : trial.outcome.changes) {
            trial.records.push_back(take(items->record(*after, added.key)));
            trial.icons.append(
                pieceIconOf(take(renderThumbnail(*after, *items, added.key, pieceIconSide, job))));
        }
        return trial;
    };
    m_trying.start(work, [this](const Result<Trial>& trial) { showTrial(trial); });
}

void NewItemsDialog::showTrial(const Result<Trial>& trial)
{
    const std::size_t placeField = m_items->as<Assembled>()->placeField();
    m_add->setEnabled(trial && !trial->outcome.edit.empty());
    m_tried = trial ? trial->snapshot : m_document.snapshot();
    m_keys = trial ? mapped(trial->outcome.changes, &EntryChange::key) : std::vector<Key>();
    for (int row = 0; row < m_table->rowCount(); ++row) {
        auto* place = static_cast<QComboBox*>(m_table->cellWidget(row, PlaceColumn));
        const bool isSettled = trial && place->currentIndex() == 0;
        place->setItemText(0, isSettled ? tr("%1 (automatic)")
                                              .arg(toQt(displayValue(m_items->fields()[placeField],
                                                                     trial->records[row][placeField])))
                                        : tr("Automatic"));
        m_table->item(row, IdColumn)
            ->setText(trial ? toQt(m_items->info().shownId(trial->outcome.changes[row].id)) : QString());
        if (trial) {
            m_table->item(row, NameColumn)->setIcon(QPixmap::fromImage(trial->icons[row]));
        }
    }
    QStringList lines{
        trial
            ? tr("%1, as one undo step.").arg(toQt("Adds " + counted(m_keys.size(), "item", "items")))
            : tr("Nothing can be added yet. Correct the row, or leave it out.\n%1").arg(toQt(trial.error()))};
    for (const QString& note :
         toQt(trial ? trial->outcome.notes : std::vector<std::string>()) + toQt(m_found.notes)) {
        lines.append(tr("Note: %1.").arg(note));
    }
    m_summary->setPlainText(lines.join(u'\n'));
    showWorn();
}

void NewItemsDialog::showWorn()
{
    const auto keyInRow = [this](int row) { return m_keys[row]; };
    m_preview->showEntries(m_tried, m_keys.empty() ? m_keys : mapped(chosenRows(), keyInRow));
}

} // namespace reliquary
