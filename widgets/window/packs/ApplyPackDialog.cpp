#include "widgets/window/packs/ApplyPackDialog.h"

#include "core/operations/packs/Originals.h"
#include "core/operations/packs/PackFiles.h"
#include "widgets/support/Controls.h"
#include "widgets/support/Convert.h"
#include "widgets/support/Layouts.h"
#include "widgets/views/ClashView.h"
#include "widgets/views/EntryViews.h"
#include "widgets/window/dialogs/DifferenceView.h"

#include <QCheckBox>
#include <QHeaderView>
#include <QPlainTextEdit>

namespace reliquary {

struct ApplyPackDialog::Tried {
    AppliedPack applied;
    Side before;
    Side after;
    Differences differences;
    std::vector<std::string> titles;
};

ApplyPackDialog::ApplyPackDialog(Document& document, const Path& file, QWidget* parent)
    : QDialog(parent),
      m_document(document),
      m_name(fileNameOf(extensionOf(file) == ".json" ? file.parent_path() : file)),
      m_model(new DifferenceModel(this)),
      m_table(new QTableView),
      m_view(new DifferenceView(tr("Here"), tr("With the pack"))),
      m_clashes(new ClashView),
      m_summary(paragraphLabel(tr("Summary"), tr("Reading the pack…"))),
      m_notes(new QPlainTextEdit),
      m_moves(new QCheckBox(tr("&Move new entries to free ids where theirs are taken")))
{
    layOut();
    connect(&document, &Document::closing, this, &QDialog::reject);
    connect(m_table->selectionModel(), &QItemSelectionModel::currentChanged, this,
            &ApplyPackDialog::followSelection);
    connect(m_moves, &QCheckBox::toggled, this, [this] { tryPack(true); });
    connect(m_clashes, &ClashView::choicesChanged, this, [this] { tryPack(false); });
    connect(m_apply, &QPushButton::clicked, this, &ApplyPackDialog::apply);
    m_working.start([file, workspace = document.workspace()](
                        Job& job) { return readPack(file, workspace.catalog(), job); },
                    [this](Result<ChangePack> pack) {
                        if (!pack) {
                            m_summary->setText(tr("The pack was refused. %1").arg(toQt(pack.error())));
                            return;
                        }
                        m_pack = std::make_shared<const ChangePack>(std::move(*pack));
                        m_moves->setEnabled(true);
                        tryPack(true);
                    });
}

void ApplyPackDialog::layOut()
{
    m_table->setModel(m_model);
    styleReport(*m_table, tr("Differences"));
    m_table->setSelectionBehavior(QAbstractItemView::SelectRows);
    m_table->setSelectionMode(QAbstractItemView::SingleSelection);
    m_table->horizontalHeader()->setStretchLastSection(true);
    m_notes->setReadOnly(true);
    m_notes->setTabChangesFocus(true);
    m_notes->setAccessibleName(tr("Notes"));
    m_moves->setAccessibleName(tr("Move to free ids"));
    m_moves->setToolTip(tr("What names them in the pack follows"));
    m_moves->setChecked(true);
    m_moves->setEnabled(false);

    QDialogButtonBox* buttons = setUpDialog(*this, tr("Apply %1 to %2").arg(toQt(m_name), m_document.title()),
                                            {1050, 760}, QDialogButtonBox::Cancel);
    m_apply = buttons->addButton(tr("&Apply"), QDialogButtonBox::AcceptRole);
    m_apply->setToolTip(tr("As one undo step"));
    m_apply->setEnabled(false);

    QSplitter* splitter = makeSplitter(Qt::Vertical, {m_clashes, m_table, m_view}, {1600, 2000, 2600});
    splitter->setChildrenCollapsible(false);
    makeColumn({m_summary, m_notes, {splitter, 1}, makeRow({{m_moves, 1}, buttons})}, this);
    m_clashes->hide();
    m_notes->hide();
    m_table->setFocus();
}

PackChoices ApplyPackDialog::choices() const
{
    // With the pack's side taken, the comparison shows both sides of a clash. The notes tell what is left
    // out.
    return {.prefersPack = true,
            .choices = m_clashes->choices(),
            .movesTakenIds = m_moves->isChecked(),
            .allowsPart = true};
}

void ApplyPackDialog::tryPack(bool listsClashes)
{
    if (listsClashes) {
        m_clashes->setClashes({});
    }
    m_apply->setEnabled(false);
    m_summary->setText(tr("Trying the pack…"));
    const auto work = [workspace = m_document.workspace(), pack = m_pack, name = m_name,
                       chosen = choices()](Job& job) {
        Tried tried{take(applyPack(*workspace.snapshot(), *pack, name, chosen, job)), Side::of(workspace)};
        Workspace changed = workspace;
        changed.apply(tried.applied.outcome.edit);
        tried.after = Side::of(changed);
        tried.differences = compareEdited(tried.before, tried.after, job);
        // A comparison does not list names and tags.
        for (const EntryChange& change : tried.applied.outcome.changes) {
            if (change.fields.size() == 1 && change.fields.front().path == namingField) {
                tried.differences.push_back({.collection = change.collection,
                                             .id = change.id,
                                             .before = change.key,
                                             .after = change.key,
                                             .fields = change.fields});
            }
        }
        for (EntryClash& clash : tried.applied.clashes) {
            clash.id = tried.before.find(clash.collection)->info().shownId(clash.id);
        }
        for (const Difference& difference : tried.differences) {
            tried.titles.push_back(titleOf(tried.before, tried.after, difference));
        }
        return tried;
    };
    m_working.start(work, [this, listsClashes](Result<Tried> tried) {
        if (!tried) {
            m_summary->setText(tr("The pack cannot be applied. %1").arg(toQt(tried.error())));
            return;
        }
        if (listsClashes) {
            m_clashes->setVisible(!tried->applied.clashes.empty());
            m_clashes->setClashes(tried->applied.clashes);
        }
        display(std::move(*tried));
    });
}

void ApplyPackDialog::display(Tried tried)
{
    const Outcome& outcome = tried.applied.outcome;
    m_before = std::move(tried.before);
    m_after = std::move(tried.after);
    m_model->setDifferences(std::move(tried.differences), std::move(tried.titles));
    for (int column = 0; column < DifferenceModel::DescriptionColumn; ++column) {
        m_table->resizeColumnToContents(column);
        m_table->setColumnWidth(column, m_table->columnWidth(column) + fontMetrics().height());
    }
    m_table->setCurrentIndex(m_model->index(0, 0));
    followSelection();
    m_notes->setPlainText(toQt(outcome.notes).join(u'\n'));
    constexpr int mostNoteLines = 4;
    m_notes->setFixedHeight((std::min(static_cast<int>(outcome.notes.size()), mostNoteLines) + 1) *
                            fontMetrics().lineSpacing());
    m_notes->setVisible(!outcome.notes.empty());
    m_apply->setEnabled(!outcome.edit.empty());

    const auto countOf = [this](ChangeKind kind) {
        return std::ranges::count(m_model->differences(), kind, &Difference::kind);
    };
    m_summary->setText(outcome.edit.empty() ? tr("The pack changes nothing here.")
                                            : tr("With the pack: %L1 added, %L2 removed, %L3 changed.")
                                                  .arg(countOf(ChangeKind::Added))
                                                  .arg(countOf(ChangeKind::Removed))
                                                  .arg(countOf(ChangeKind::Changed)));
}

void ApplyPackDialog::followSelection()
{
    const QModelIndex current = m_table->currentIndex();
    current.isValid() ? m_view->display(m_before, m_after, m_model->differences().at(current.row()))
                      : m_view->clear();
}

void ApplyPackDialog::apply()
{
    m_apply->setEnabled(false);
    const auto operation = [pack = m_pack, name = m_name, chosen = choices()](const Snapshot& snapshot,
                                                                              Job& job) {
        return guarded([&] { return take(applyPack(snapshot, *pack, name, chosen, job)).outcome; });
    };
    m_document.perform(operation, this, [this](const Result<Outcome>& outcome) {
        if (!outcome) {
            m_summary->setText(tr("Nothing was changed. %1").arg(toQt(outcome.error())));
            return;
        }
        Q_EMIT m_document.reported(tr("Applied %1. Save to keep it.").arg(toQt(m_name)));
        accept();
    });
}

} // namespace reliquary
