#include "widgets/window/dialogs/CompareDialog.h"

#include "core/operations/compare/CopyAcross.h"
#include "core/operations/packs/MakePack.h"
#include "core/operations/packs/Originals.h"
#include "core/workspace/UnsavedEdits.h"
#include "widgets/support/Controls.h"
#include "widgets/support/Convert.h"
#include "widgets/support/Layouts.h"
#include "widgets/views/EntryViews.h"
#include "widgets/window/dialogs/DifferenceView.h"
#include "widgets/window/packs/PackCommands.h"

#include <QHeaderView>
#include <QSortFilterProxyModel>
#include <QTimer>

namespace reliquary {

struct CompareDialog::Compared {
    Side before;
    Side after;
    Differences differences;
    std::vector<std::string> titles;
};

CompareDialog::CompareDialog(Document& document, std::optional<Path> other, QWidget* parent)
    : QDialog(parent),
      m_document(document),
      m_other(std::move(other)),
      m_model(new DifferenceModel(this)),
      m_filter(new QSortFilterProxyModel(this)),
      m_table(new QTableView),
      m_view(m_other ? new DifferenceView(tr("Here: %1").arg(document.title()),
                                          tr("There: %1").arg(pathToQt(m_other->filename())))
                     : new DifferenceView(tr("On disk"), tr("With your edits"))),
      m_summary(paragraphLabel(tr("Summary")))
{
    layOut();

    connect(&document, &Document::changed, this, &CompareDialog::refresh);
    connect(&document, &Document::closing, this, &QDialog::reject);
    connect(this, &QDialog::finished, this, [this] {
        m_document.disconnect(this);
        cancelIfAlive(m_comparing);
    });
    connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &CompareDialog::followSelection);
    connect(m_table, &QTableView::activated, this, [this](const QModelIndex& index) {
        const Difference& chosen = m_model->differences().at(m_filter->mapToSource(index).row());
        const bool isHere = (m_other ? chosen.before : chosen.after).has_value();
        Q_EMIT destinationChosen(&m_document,
                                 {toQt(chosen.collection), isHere ? toQt(chosen.id) : QString()});
    });
    refresh();
}

void CompareDialog::layOut()
{
    m_filter->setSourceModel(m_model);
    m_filter->setFilterKeyColumn(-1);
    m_filter->setFilterCaseSensitivity(Qt::CaseInsensitive);
    m_table->setModel(m_filter);
    styleReport(*m_table, tr("Differences"));
    m_table->setSelectionBehavior(QAbstractItemView::SelectRows);
    m_table->horizontalHeader()->setStretchLastSection(true);

    QLineEdit* search = searchBox(tr("Filter the differences"));
    auto* pause = new QTimer(this);
    pause->setSingleShot(true);
    pause->setInterval(std::chrono::milliseconds(200));
    connect(search, &QLineEdit::textChanged, pause, qOverload<>(&QTimer::start));
    connect(pause, &QTimer::timeout, this, [this, search] {
        m_filter->setFilterFixedString(search->text());
        selectRow(0);
    });

    const QString title = m_other ? tr("Compare %1 with %2").arg(m_document.title(), pathToQt(*m_other))
                                  : tr("Unsaved Changes to %1").arg(m_document.title());
    QDialogButtonBox* buttons = setUpDialog(*this, title, {1000, 700}, QDialogButtonBox::Close);
    m_take = buttons->addButton(m_other ? tr("C&opy Selected to Here") : tr("&Take Back Selected"),
                                QDialogButtonBox::ActionRole);
    m_take->setToolTip(tr("As one undo step"));
    connect(m_take, &QPushButton::clicked, this, &CompareDialog::takeSelection);
    m_pack = buttons->addButton(tr("&Pack Selected…"), QDialogButtonBox::ActionRole);
    m_pack->setToolTip(m_other ? tr("Save a change pack that turns what is there into what is here")
                               : tr("Save these edits as a change pack"));
    connect(m_pack, &QPushButton::clicked, this, &CompareDialog::packSelection);
    if (!m_other) {
        // Not the standard button, which the box would make the default: Return would then save.
        QPushButton* save = buttons->addButton(tr("&Save"), QDialogButtonBox::ActionRole);
        save->setEnabled(m_document.isModified());
        connect(&m_document, &Document::changed, save,
                [this, save] { save->setEnabled(m_document.isModified()); });
        connect(save, &QPushButton::clicked, this, [this] {
            Q_EMIT saveRequested(&m_document);
            accept();
        });
    }
    for (QPushButton* button : buttons->findChildren<QPushButton*>()) {
        // Return goes to the entry.
        button->setAutoDefault(false);
    }

    QSplitter* splitter = makeSplitter(Qt::Vertical, {m_table, m_view}, {2000, 3000});
    splitter->setChildrenCollapsible(false);
    makeColumn({makeRow({{m_summary, 2}, {search, 1}}), {splitter, 1}, buttons}, this);
    m_table->setFocus();
}

void CompareDialog::refresh()
{
    cancelIfAlive(m_comparing);
    const std::shared_ptr<Job> job = m_document.startJob(tr("Comparing"));
    m_comparing = job;
    m_take->setEnabled(false);
    m_pack->setEnabled(false);
    m_summary->setText(tr("Comparing…"));
    const auto work = [workspace = m_document.workspace(), options = m_document.options(), other = m_other,
                       opened = m_after, job] {
        Compared compared{other ? Side::of(workspace) : Side::onDisk(workspace), Side::of(workspace)};
        if (other) {
            compared.after = opened.snapshot ? opened : openBeside(workspace, *other, options, *job);
        }
        compared.differences = other ? take(compare(compared.before, compared.after, {}, *job))
                                     : compareEdited(compared.before, compared.after, *job);
        for (const Difference& difference : compared.differences) {
            compared.titles.push_back(titleOf(compared.before, compared.after, difference));
        }
        return compared;
    };
    runInBackground(this, work, [this, job](Result<Compared> compared) {
        if (job != m_comparing.lock()) {
            return;
        }
        m_comparing.reset();
        compared ? display(std::move(*compared))
                 : m_summary->setText(tr("Nothing was compared: %1").arg(toQt(compared.error())));
    });
}

void CompareDialog::display(Compared compared)
{
    const int row = std::max(m_table->currentIndex().row(), 0);
    m_before = std::move(compared.before);
    m_after = std::move(compared.after);
    m_model->setDifferences(std::move(compared.differences), std::move(compared.titles));
    for (int column = 0; column < DifferenceModel::DescriptionColumn; ++column) {
        constexpr int breathingRoom = 24;
        m_table->resizeColumnToContents(column);
        m_table->setColumnWidth(column, m_table->columnWidth(column) + breathingRoom);
    }
    const auto countOf = [this](ChangeKind kind) {
        return std::ranges::count(m_model->differences(), kind, &Difference::kind);
    };
    const QString counts = tr("%L1 added, %L2 removed, %L3 changed.")
                               .arg(countOf(ChangeKind::Added))
                               .arg(countOf(ChangeKind::Removed))
                               .arg(countOf(ChangeKind::Changed));
    if (m_other) {
        m_summary->setText(m_model->rowCount() > 0 ? tr("There, against here: %1").arg(counts)
                                                   : tr("No differences."));
    } else if (m_model->rowCount() > 0) {
        m_summary->setText(tr("Save will write: %1").arg(counts));
    } else {
        m_summary->setText(m_after.snapshot->isModified()
                               ? tr("Save will change only names, tags or how entries are stored.")
                               : tr("There is nothing to save."));
    }
    selectRow(row);
}

void CompareDialog::selectRow(int row)
{
    m_table->setCurrentIndex(m_filter->index(std::min(row, m_filter->rowCount() - 1), 0));
    // The view heeds the modifier keys of the shortcut that opened us.
    m_table->selectionModel()->select(m_table->currentIndex(),
                                      QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
    m_table->scrollTo(m_table->currentIndex());
    followSelection();
}

Differences CompareDialog::selection() const
{
    Differences chosen;
    for (const int row : selectedRowsOf(*m_table)) {
        chosen.push_back(m_model->differences().at(m_filter->mapToSource(m_filter->index(row, 0)).row()));
    }
    return chosen;
}

void CompareDialog::followSelection()
{
    const QModelIndex current = m_filter->mapToSource(m_table->currentIndex());
    m_take->setEnabled(m_comparing.expired() && m_table->selectionModel()->hasSelection());
    m_pack->setEnabled(m_take->isEnabled());
    current.isValid() ? m_view->display(m_before, m_after, m_model->differences().at(current.row()))
                      : m_view->clear();
}

void CompareDialog::packSelection()
{
    const auto make = [chosen = m_other ? turnedAround(selection()) : selection(),
                       original = m_other ? m_after : m_before,
                       here = m_other ? m_before : m_after](const Workspace& workspace, Job& job) {
        return makePack(workspace.catalog().game, original, here, chosen, job);
    };
    savePack(m_document, make, this);
}

void CompareDialog::takeSelection()
{
    const Differences chosen = selection();
    const bool revertsAll = !m_other && chosen.size() == m_model->differences().size();
    const Taker taker = m_other ? Taker::Before : Taker::After;
    const auto operation = [chosen, revertsAll, taker, before = m_before,
                            after = m_after](const Snapshot& snapshot, Job& job) -> Result<Outcome> {
        if (revertsAll && snapshot.revision() == after.snapshot->revision()) {
            return Outcome{revertingAll(snapshot), {}};
        }
        const Side target{std::make_shared<Snapshot>(snapshot), before.collections};
        return copyAcross(target, taker == Taker::Before ? after : before, chosen, taker, job);
    };
    m_document.perform(operation, this, [this](const Result<Outcome>& outcome) {
        if (!outcome) {
            m_summary->setText(tr("Nothing was changed. %1").arg(toQt(outcome.error())));
        }
    });
}

} // namespace reliquary
