#include "widgets/editors/references/AddToDialog.h"

#include "core/operations/query/Finder.h"
#include "core/operations/references/Distributing.h"
#include "widgets/models/ReportModel.h"
#include "widgets/support/Controls.h"
#include "widgets/support/Convert.h"
#include "widgets/support/Layouts.h"
#include "widgets/views/EntryViews.h"

#include <QGuiApplication>
#include <QHeaderView>

#include <set>

namespace reliquary {

/// The entries that can hold the items. Ticks outlast a change of the filter.
class HolderChoices : public ReportModel {
public:
    struct Filter {
        /// Empty for all.
        std::string collection;
        bool isForMerchants = false;
        std::string words;
    };

    explicit HolderChoices(QObject* parent)
        : ReportModel({AddToDialog::tr("ID"), AddToDialog::tr("Name"), AddToDialog::tr("Kind"),
                       AddToDialog::tr("Rows")},
                      parent)
    {
    }

    void setChoices(std::vector<HolderChoice> choices)
    {
        m_all = std::move(choices);
        setFilter(m_filter);
    }

    void setFilter(Filter filter)
    {
        beginResetModel();
        m_filter = std::move(filter);
        m_shown.clear();
        for (const HolderChoice& each : m_all) {
            if ((m_filter.collection.empty() || each.entry.collection == m_filter.collection) &&
                (!m_filter.isForMerchants || !each.services.empty()) &&
                (m_filter.words.empty() ||
                 containsEveryWord(each.id + ' ' + each.label + ' ' + each.services, m_filter.words))) {
                m_shown.push_back(&each);
            }
        }
        endResetModel();
    }

    std::vector<HoldingEntry> ticked() const { return {m_ticked.begin(), m_ticked.end()}; }

    void toggle(int row)
    {
        if (const HoldingEntry& entry = m_shown.at(row)->entry; m_ticked.erase(entry) == 0) {
            m_ticked.insert(entry);
        }
        Q_EMIT dataChanged(index(row, 0), index(row, 0), {Qt::CheckStateRole});
    }

private:
    std::size_t size() const override { return m_shown.size(); }

    QVariant cell(int row, int column, int role) const override
    {
        const HolderChoice& choice = *m_shown.at(row);
        if (role == Qt::CheckStateRole && column == 0) {
            return m_ticked.contains(choice.entry) ? Qt::Checked : Qt::Unchecked;
        }
        if (role != Qt::DisplayRole && role != Qt::ToolTipRole) {
            return {};
        }
        const std::array cells{toQt(choice.id), toQt(choice.label),
                               choice.services.empty()
                                   ? toQt(choice.title)
                                   : AddToDialog::tr("Merchant: %1").arg(toQt(choice.services)),
                               QString::number(choice.rowCount)};
        return role == Qt::DisplayRole ? cells.at(column) : plainToolTip(cells.at(column));
    }

    std::vector<HolderChoice> m_all;
    std::vector<const HolderChoice*> m_shown;
    std::set<HoldingEntry> m_ticked;
    Filter m_filter;
};

AddToDialog::AddToDialog(Document& document, const std::shared_ptr<const Collection>& items,
                         std::vector<Key> keys, QWidget* parent)
    : ChangePreview(document, tr("Add To"), parent),
      m_items(items),
      m_keys(std::move(keys)),
      m_choices(new HolderChoices(this))
{
    resizeWithinScreen(*this, {820, 680});
    QLineEdit* search = searchBox(tr("Search by id, name or trade"));
    QComboBox* kind = makeComboBox(tr("Kind"), {tr("Everything")});
    QBoxLayout* bar = makeRow({{search, 1}, kind});
    constexpr int merchantsRole = Qt::UserRole + 1;
    bool hasMerchants = false;
    for (const Holder& holder : holdersOf(*items)) {
        kind->addItem(toQt(holder.collection->info().title), toQt(holder.collection->info().name));
        hasMerchants = hasMerchants || holder.services();
        if (const Field* amount = holder.amount(); amount != nullptr && !m_amounts.contains(amount->name)) {
            constexpr double widest = 99'999;
            QSpinBox* box = makeSpinBox(
                toQt(amount->label), static_cast<int>(std::max(amount->minimum, -widest)),
                static_cast<int>(std::min(amount->maximum, widest)), amount->defaultValue().asInt());
            box->setToolTip(toQt(holder.collection->fields()[holder.list].hint));
            connect(box, &QSpinBox::valueChanged, this, &AddToDialog::tryIt);
            bar->addWidget(plainLabel(toQt(amount->label)));
            bar->addWidget(m_amounts[amount->name] = box);
        }
    }
    if (hasMerchants) {
        kind->insertItem(1, tr("Merchants"));
        kind->setItemData(1, true, merchantsRole);
    }

    auto* table = new QTableView;
    table->setModel(m_choices);
    styleReport(*table, tr("Lists"));
    table->setSelectionBehavior(QAbstractItemView::SelectRows);
    table->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    table->horizontalHeader()->setStretchLastSection(false);
    table->horizontalHeader()->setSectionResizeMode(m_choices->columnCount() - 1, QHeaderView::Fixed);
    table->setColumnWidth(m_choices->columnCount() - 1, 8 * fontMetrics().averageCharWidth());
    addControls(makePane(makeColumn({bar, table})), 1);

    const auto filter = [this, search, kind] {
        m_choices->setFilter({kind->currentData().toString().toStdString(),
                              kind->currentData(merchantsRole).toBool(), search->text().toStdString()});
    };
    const auto toggleSelected = [this, table] {
        // Tab makes the first row current without selecting it.
        if (!table->selectionModel()->hasSelection()) {
            table->selectRow(table->currentIndex().row());
        }
        for (const int row : selectedRowsOf(*table)) {
            m_choices->toggle(row);
        }
        tryIt();
    };
    connect(search, &QLineEdit::textChanged, this, filter);
    connect(kind, &QComboBox::currentIndexChanged, this, filter);
    connect(table, &QTableView::clicked, this, [this](const QModelIndex& index) {
        // With Shift or Ctrl a click only selects, for Space to tick.
        if (QGuiApplication::keyboardModifiers() == Qt::NoModifier) {
            m_choices->toggle(index.row());
            tryIt();
        }
    });
    makeAction(table, nullptr, tr("Tick"), Qt::Key_Space, this, toggleSelected);
    makeAction(search, nullptr, tr("Go to the Matches"), Qt::Key_Down, table, [table] { table->setFocus(); });

    m_loading.start(
        [snapshot = document.snapshot(), items](Job& job) { return holderChoices(*snapshot, *items, job); },
        [this](Result<std::vector<HolderChoice>> choices) {
            choices ? m_choices->setChoices(std::move(*choices)) : prompt(toQt(choices.error()));
        });
    tryIt();
    search->setFocus();
}

void AddToDialog::tryIt()
{
    Stocking stocking{m_keys, m_choices->ticked()};
    if (stocking.holders.empty()) {
        prompt(tr("Tick where the selection should go."));
        return;
    }
    for (const auto& [name, box] : m_amounts) {
        stocking.amounts[name] = box->value();
    }
    preview([items = m_items, stocking](const Snapshot& snapshot, Job& job) {
        return addToHolders(snapshot, *items, stocking, job);
    });
}

} // namespace reliquary
