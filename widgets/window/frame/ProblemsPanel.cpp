#include "widgets/window/frame/ProblemsPanel.h"

#include "core/bytes/Lists.h"
#include "core/bytes/Text.h"
#include "core/operations/query/Fixing.h"
#include "widgets/editors/ChangePreview.h"
#include "widgets/support/Controls.h"
#include "widgets/support/Convert.h"
#include "widgets/support/Layouts.h"

#include <QHeaderView>
#include <QToolButton>
#include <QTreeView>

namespace reliquary {
namespace {

QToolButton* captionedButton(QAction* action)
{
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setAutoRaise(true);
    return button;
}

/// In the order of the choices of what is shown.
const std::array<ProblemFilter, 4> problemFilters{
    {{}, {.mildest = Severity::Warning}, {.mildest = Severity::Error}, {.needsFix = true}}};

} // namespace

ProblemsPanel::ProblemsPanel(QAction* check, QWidget* parent)
    : QWidget(parent),
      m_model(new ProblemModel(this)),
      m_tree(new QTreeView),
      m_summary(mutedLabel()),
      m_words(searchBox(tr("Filter problems"))),
      m_shown(makeComboBox(tr("Problems shown"),
                           {tr("All"), tr("No advice"), tr("Errors only"), tr("With a fix")})),
      // In the order of ProblemGrouping.
      m_grouping(makeComboBox(tr("Grouping"),
                              {tr("By kind"), tr("By collection"), tr("By severity"), tr("Ungrouped")})),
      m_fix(
          makeAction(this, "bandaid", tr("Fix"), Qt::ALT | Qt::Key_Return, this, &ProblemsPanel::fixSelected))
{
    setUpTree();
    m_fix->setEnabled(false);
    m_summary->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_words->setMaximumWidth(32 * fontMetrics().averageCharWidth());
    QBoxLayout* bar = makeRow(
        {captionedButton(check), captionedButton(m_fix), {m_summary, 1}, m_words, m_shown, m_grouping});
    bar->setContentsMargins(4, 0, 4, 2);
    bar->setSpacing(8);
    makeFlushColumn({bar, m_tree}, this);

    connect(m_words, &QLineEdit::textChanged, this, &ProblemsPanel::regroup);
    connect(m_shown, &QComboBox::currentIndexChanged, this, &ProblemsPanel::regroup);
    connect(m_grouping, &QComboBox::currentIndexChanged, this, &ProblemsPanel::regroup);
}

void ProblemsPanel::setUpTree()
{
    m_tree->setAccessibleName(tr("Problems"));
    m_tree->setModel(m_model);
    setFocusProxy(m_tree);
    m_tree->setFrameShape(QFrame::NoFrame);
    m_tree->setUniformRowHeights(true);
    m_tree->setAllColumnsShowFocus(true);
    m_tree->setExpandsOnDoubleClick(false);
    m_tree->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_tree->setContextMenuPolicy(Qt::ActionsContextMenu);
    m_tree->addAction(m_fix);
    QHeaderView& header = *m_tree->header();
    header.setStretchLastSection(false);
    header.setDefaultSectionSize(38 * fontMetrics().averageCharWidth());
    header.setSectionResizeMode(ProblemModel::What, QHeaderView::Stretch);

    const auto keyOf = [this](const QModelIndex& group) {
        return m_model->listing().groups.at(group.row()).key;
    };
    connect(m_tree, &QTreeView::expanded, this,
            [this, keyOf](const QModelIndex& group) { m_opened.insert(keyOf(group)); });
    connect(m_tree, &QTreeView::collapsed, this,
            [this, keyOf](const QModelIndex& group) { m_opened.erase(keyOf(group)); });
    connect(m_tree, &QTreeView::activated, this, &ProblemsPanel::goTo);
    connect(m_tree->selectionModel(), &QItemSelectionModel::selectionChanged, this, &ProblemsPanel::offerFix);
}

void ProblemsPanel::setDocument(Document* document)
{
    if (document != nullptr && m_document == document) {
        return;
    }
    if (m_document) {
        m_document->disconnect(this);
    }
    m_document = document;
    m_isChecked = false;
    if (document != nullptr) {
        connect(document, &Document::problemsChanged, this, [this] {
            m_isChecked = true;
            regroup();
        });
    }
    // At once, so that no fix for one game can be applied to another.
    showListing({});
    regroup();
}

void ProblemsPanel::regroup()
{
    if (!m_document) {
        m_regrouping.cancel();
        return;
    }
    ProblemModel::Listing listing{m_document->sharedProblems(),
                                  static_cast<ProblemGrouping>(m_grouping->currentIndex())};
    for (const auto& collection : m_document->workspace().collections()) {
        listing.collections[collection->info().name] = collection->info();
    }
    ProblemFilter filter = problemFilters.at(m_shown->currentIndex());
    filter.words = m_words->text().toStdString();
    const auto work = [listing, filter](Job& job) {
        ProblemModel::Listing grouped = listing;
        grouped.groups = groupProblems(*listing.problems, filter, listing.grouping, job);
        return grouped;
    };
    m_regrouping.start(work, [this](Result<ProblemModel::Listing> grouped) {
        showListing(grouped ? std::move(*grouped) : ProblemModel::Listing());
    });
}

void ProblemsPanel::showListing(ProblemModel::Listing listing)
{
    constexpr std::size_t fewEnoughToOpen = 6;
    const std::size_t total = listing.problems ? listing.problems->size() : 0;
    std::size_t shown = 0;
    for (const ProblemGroup& group : listing.groups) {
        shown += group.members.size();
    }
    m_tree->setRootIsDecorated(shown > listing.groups.size());
    m_model->setListing(std::move(listing));
    const std::vector<ProblemGroup>& groups = m_model->listing().groups;
    const QSignalBlocker notTheUsersChoice(m_tree);
    for (int row = 0; row < std::ssize(groups); ++row) {
        if (groups[row].members.size() > 1 &&
            (shown <= fewEnoughToOpen || m_opened.contains(groups[row].key))) {
            m_tree->expand(m_model->index(row, 0));
        }
    }
    m_tree->setColumnHidden(ProblemModel::Remedy, std::ranges::all_of(groups, [](const ProblemGroup& group) {
                                return group.fixable == 0;
                            }));
    offerFix();
    const QString none =
        m_isChecked ? tr("The check found no problems.") : tr("None are known until you check.");
    m_summary->setText(
        total == 0 || !m_document ? none
        : shown == total
            ? tr("%1 in %2").arg(toQt(counted(total, "problem", "problems")), m_document->title())
            : tr("%L1 of %L2 in %3").arg(shown).arg(total).arg(m_document->title()));
}

void ProblemsPanel::goTo(const QModelIndex& index)
{
    const std::span<const std::size_t> members = m_model->membersOf(index);
    const Problem& problem = m_model->problemAt(members.front());
    if (members.size() > 1) {
        const QModelIndex group = index.siblingAtColumn(0);
        m_tree->setExpanded(group, !m_tree->isExpanded(group));
    } else if (m_document && !problem.collection.empty()) {
        Q_EMIT destinationChosen(m_document, {toQt(problem.collection), toQt(problem.id)});
    }
}

ProblemsPanel::Fixable ProblemsPanel::selectedWithFixes() const
{
    std::vector<std::size_t> positions;
    bool isOneKind = true;
    // Not selectedRows, which takes seconds for a hundred thousand.
    for (const QItemSelectionRange& range : m_tree->selectionModel()->selection()) {
        for (int row = range.top(); row <= range.bottom(); ++row) {
            const std::span<const std::size_t> members =
                m_model->membersOf(m_model->index(row, 0, range.parent()));
            isOneKind =
                isOneKind && (members.size() == 1 || m_model->listing().grouping == ProblemGrouping::Kind);
            positions.insert(positions.end(), members.begin(), members.end());
        }
    }
    std::ranges::sort(positions);
    positions.erase(std::ranges::unique(positions).begin(), positions.end());
    isOneKind = isOneKind && std::ranges::all_of(positions, [&](std::size_t position) {
                    return m_model->problemAt(position).code == m_model->problemAt(positions.front()).code;
                });
    Fixable fixable;
    for (const std::size_t position : positions) {
        if (const Problem& problem = m_model->problemAt(position);
            fixDiscardsContent(problem) && !isOneKind) {
            ++fixable.withheld;
        } else if (problem.fix) {
            fixable.positions.push_back(position);
        }
    }
    return fixable;
}

void ProblemsPanel::offerFix()
{
    const auto [fixable, withheld] = selectedWithFixes();
    const std::optional<Fix> sole =
        fixable.size() == 1 && withheld == 0 ? m_model->problemAt(fixable.front()).fix : std::nullopt;
    m_fix->setEnabled(!fixable.empty());
    m_fix->setText(sole ? withoutMnemonics(toQt(sole->label))
                   : withheld > 0
                       ? tr("Fix %L1 of %L2 Problems…").arg(fixable.size()).arg(fixable.size() + withheld)
                   : fixable.empty() ? tr("Fix")
                                     : tr("Fix %L1 Problems…").arg(fixable.size()));
    m_fix->setToolTip(withheld > 0 ? tr("Fixes that discard content are left out. To apply them, select one "
                                        "problem, or one kind by itself.")
                                   : QString());
}

void ProblemsPanel::fixSelected()
{
    const Fixable fixable = selectedWithFixes();
    Problems chosen =
        mapped(fixable.positions, [this](std::size_t position) { return m_model->problemAt(position); });
    if (!m_document || chosen.empty()) {
        return;
    }
    const std::size_t count = chosen.size();
    const Document::Operation fixing = m_document->fixing(std::move(chosen));
    if (count == 1 && fixable.withheld == 0) {
        m_document->fix(fixing);
        return;
    }
    auto* preview = new ChangePreview(*m_document, tr("Fix %L1 Problems").arg(count), this);
    connect(m_document, &Document::closing, preview, &QDialog::reject);
    connect(preview, &QDialog::accepted, m_document,
            [document = m_document, fixing] { document->fix(fixing); });
    preview->preview(fixing);
    preview->open();
}

} // namespace reliquary
