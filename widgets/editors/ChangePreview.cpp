#include "widgets/editors/ChangePreview.h"

#include "core/bytes/Text.h"
#include "core/collections/TableCapabilities.h"
#include "widgets/models/ReportModel.h"
#include "widgets/support/Controls.h"
#include "widgets/support/Convert.h"
#include "widgets/support/Layouts.h"
#include "widgets/support/Theme.h"
#include "widgets/views/EntryViews.h"

#include <QHeaderView>

namespace reliquary {

namespace {

std::optional<Color> swatchIn(const Collection& collection, const std::string& path, const std::string& text)
{
    const auto* swatches = collection.as<Swatches>();
    const FieldTable& fields = collection.fields();
    const auto isInColors = [&] {
        return FieldPath::parse(fields, path).field == Swatches::colorsIn(fields);
    };
    const bool isColor = swatches != nullptr && guarded(isInColors).value_or(false);
    const auto stored = isColor ? parseInteger(text) : std::nullopt;
    return stored ? std::optional(swatches->colorOf(*stored)) : std::nullopt;
}

/// In the base that the field's column has.
std::string asItsColumnShows(const FieldTable& fields, const std::string& path, const std::string& text)
{
    const auto inItsBase = guarded([&] {
        const Field& field = FieldPath::parse(fields, path).leaf(fields);
        return field.isHex && !text.empty() ? displayValue(field, parseValue(field, text)) : text;
    });
    return inItsBase.value_or(text);
}

/// Long texts lose the start that they share, so that a cell shows where they differ.
void skipToDifference(std::string& before, std::string& after)
{
    constexpr std::ptrdiff_t mostShared = 24;
    const std::ptrdiff_t shared = std::ranges::mismatch(before, after).in1 - before.begin();
    const std::size_t start =
        shared > mostShared ? before.find_last_of(" \n", shared - mostShared / 2) : std::string::npos;
    if (start != std::string::npos) {
        before.replace(0, start, "…");
        after.replace(0, start, "…");
    }
}

} // namespace

/// A row for each changed value, or for each entry that has no values to list.
class ChangesModel : public ReportModel {
public:
    explicit ChangesModel(QObject* parent)
        : ReportModel({ChangePreview::tr("Entry"), ChangePreview::tr("Change"), ChangePreview::tr("Before"),
                       ChangePreview::tr("After"), ChangePreview::tr("In")},
                      parent)
    {
    }

    static constexpr int firstValueColumn = 2;
    static constexpr int collectionColumn = 4;

    void setChanges(const std::vector<EntryChange>& changes, const ReferenceIndex& index)
    {
        beginResetModel();
        m_rows.clear();
        std::shared_ptr<const Collection> collection;
        for (const EntryChange& change : changes) {
            if (!collection || collection->info().name != change.collection) {
                collection = index.collection(change.collection);
            }
            if (collection) {
                addRows(*collection, change);
            }
        }
        endResetModel();
    }

    bool onlyAdds() const
    {
        return !m_rows.empty() && std::ranges::all_of(m_rows, [](const Row& row) {
            return row.cells[firstValueColumn].empty();
        });
    }

    auto derivedCount() const { return std::ranges::count(m_rows, true, &Row::isDerived); }

    std::size_t size() const override { return m_rows.size(); }

    QVariant cell(int position, int column, int role) const override
    {
        const Row& row = m_rows.at(position);
        if (role == Qt::DisplayRole) {
            return toQt(row.cells.at(column)).simplified();
        }
        if (role == Qt::ToolTipRole) {
            return plainToolTip(toQt(row.cells.at(column)));
        }
        if (role == Qt::ForegroundRole && row.isDerived) {
            return warningColor();
        }
        if (role == Qt::DecorationRole && column >= firstValueColumn && column < collectionColumn) {
            const std::optional<Color> color = row.colors.at(column - firstValueColumn);
            return color ? swatchOf(*color) : QVariant();
        }
        return role == Qt::DecorationRole && row.isDerived && column == 1
                   ? themedIcon("exclamation-triangle", warningColor())
                   : QVariant();
    }

private:
    struct Row {
        std::array<std::string, 5> cells;
        bool isDerived = false;
        std::array<std::optional<Color>, 2> colors;
    };

    void addRows(const Collection& collection, const EntryChange& change)
    {
        const std::string id = collection.info().shownId(change.id);
        const std::string& title = collection.info().title;
        if (change.fields.empty()) {
            m_rows.push_back({{id, humanized(nameOf(change.kind)), "", change.summary, title}});
        }
        for (const FieldChange& field : change.fields) {
            m_rows.push_back(
                {{id, field.path, asItsColumnShows(collection.fields(), field.path, field.before),
                  asItsColumnShows(collection.fields(), field.path, field.after), title},
                 field.isDerived,
                 {swatchIn(collection, field.path, field.before),
                  swatchIn(collection, field.path, field.after)}});
            skipToDifference(m_rows.back().cells[firstValueColumn],
                             m_rows.back().cells[firstValueColumn + 1]);
        }
    }

    std::vector<Row> m_rows;
};

ChangePreview::ChangePreview(Document& document, const QString& title, QWidget* parent)
    : QDialog(parent),
      m_document(document),
      m_summary(paragraphLabel({})),
      m_table(new QTableView),
      m_changes(new ChangesModel(this))
{
    QDialogButtonBox* buttons = setUpDialog(*this, title, {720, 480}, QDialogButtonBox::Cancel);
    m_summary->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_table->setModel(m_changes);
    styleReport(*m_table, tr("Changes"));
    m_table->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    m_table->horizontalHeader()->moveSection(ChangesModel::collectionColumn, 0);
    m_table->hideColumn(ChangesModel::collectionColumn);
    m_apply = buttons->addButton(tr("Apply"), QDialogButtonBox::AcceptRole);
    m_apply->setEnabled(false);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    m_layout = makeColumn({m_summary, {m_table, 1}, buttons}, this);
    m_apply->setDefault(true);
}

void ChangePreview::addControls(QWidget* controls, int stretch)
{
    m_layout->insertWidget(m_layout->indexOf(m_summary), controls, stretch);
}

void ChangePreview::prompt(const QString& text)
{
    m_trying.cancel();
    showOutcome(Outcome());
    m_summary->setText(text);
}

void ChangePreview::preview(Document::Operation operation)
{
    m_operation = std::move(operation);
    m_apply->setEnabled(false);
    m_summary->setText(tr("Working…"));
    m_trying.start([operation = m_operation,
                    snapshot = m_document.snapshot()](Job& job) { return operation(*snapshot, job); },
                   [this](const Result<Outcome>& outcome) { showOutcome(outcome); });
}

void ChangePreview::showOutcome(const Result<Outcome>& outcome)
{
    const std::vector<EntryChange> none;
    const std::vector<EntryChange>& changes = outcome ? outcome->changes : none;
    m_changes->setChanges(changes, m_document.workspace().references());
    m_table->setColumnHidden(
        ChangesModel::collectionColumn,
        std::ranges::adjacent_find(changes, std::not_equal_to(), &EntryChange::collection) == changes.end());
    m_table->setColumnHidden(ChangesModel::firstValueColumn, m_changes->onlyAdds());
    m_apply->setEnabled(outcome && !outcome->edit.empty());
    if (!outcome) {
        m_summary->setText(tr("Nothing can be applied. %1").arg(toQt(outcome.error())));
    } else if (outcome->edit.empty()) {
        m_summary->setText(tr("Nothing would change."));
    } else {
        const auto derived = m_changes->derivedCount();
        m_summary->setText(
            tr("%1, as one undo step.").arg(toQt(outcome->edit.label)) +
            (derived > 0 ? u' ' + tr("Values that change as a consequence are marked: %L1.").arg(derived)
                         : QString()));
    }
    // More would push the table out of the dialog, so they are left to the tooltip.
    constexpr qsizetype mostNotes = 6;
    const QStringList notes = outcome ? toQt(outcome->notes) : QStringList();
    QStringList lines(m_summary->text());
    for (const QString& note : notes.mid(0, mostNotes)) {
        lines.append(tr("Note: %1.").arg(note));
    }
    if (notes.size() > mostNotes) {
        lines.append(tr("Point here for all %L1 notes.").arg(notes.size()));
    }
    m_summary->setText(lines.join(u'\n'));
    m_summary->setToolTip(notes.size() > mostNotes ? plainToolTip(notes.join(u'\n')) : QString());
}

} // namespace reliquary
