#include "widgets/views/ClashView.h"

#include "core/bytes/Lists.h"
#include "core/bytes/Text.h"
#include "widgets/support/Controls.h"
#include "widgets/support/Convert.h"
#include "widgets/support/Layouts.h"
#include "widgets/views/EntryViews.h"

#include <QHeaderView>

#include <set>

namespace reliquary {

/// A row for each clash, with a checkable cell for each of its claims.
class ClashModel : public QAbstractTableModel {
public:
    enum Column { EntryColumn, FieldColumn, OriginalColumn, FirstClaim };

    using QAbstractTableModel::QAbstractTableModel;

    const std::vector<EntryClash>& clashes() const { return m_clashes; }
    const std::set<std::size_t>& decided() const { return m_decided; }

    void setClashes(std::vector<EntryClash> clashes)
    {
        beginResetModel();
        m_clashes = std::move(clashes);
        m_decided.clear();
        m_mostClaims = 2;
        for (const EntryClash& each : m_clashes) {
            m_mostClaims = std::max(m_mostClaims, each.clash.claims.size());
        }
        endResetModel();
    }

    void chooseAllOf(const std::string& source)
    {
        for (std::size_t row = 0; row < m_clashes.size(); ++row) {
            Clash& clash = m_clashes[row].clash;
            if (const auto claim =
                    indexWhere(clash.claims, [&](const Claim& each) { return each.source == source; })) {
                clash.chosen = *claim;
                m_decided.insert(row);
            }
        }
        Q_EMIT dataChanged(index(0, FirstClaim), index(rowCount() - 1, columnCount() - 1));
    }

    void choose(const QModelIndex& cell)
    {
        if (claimAt(cell) != nullptr) {
            m_clashes[cell.row()].clash.chosen = cell.column() - FirstClaim;
            m_decided.insert(cell.row());
            Q_EMIT dataChanged(cell.siblingAtColumn(FirstClaim), cell.siblingAtColumn(columnCount() - 1));
        }
    }

    int rowCount(const QModelIndex& parent = {}) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(m_clashes.size());
    }

    int columnCount(const QModelIndex& parent = {}) const override
    {
        return parent.isValid() ? 0 : FirstClaim + static_cast<int>(m_mostClaims);
    }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override
    {
        const QStringList titles{ClashView::tr("Entry"), ClashView::tr("Field"), ClashView::tr("Originally"),
                                 ClashView::tr("Either")};
        return role == Qt::DisplayRole && orientation == Qt::Horizontal
                   ? titles.value(section, ClashView::tr("Or"))
                   : QVariant();
    }

    Qt::ItemFlags flags(const QModelIndex& cell) const override
    {
        return QAbstractTableModel::flags(cell).setFlag(Qt::ItemIsUserCheckable, claimAt(cell) != nullptr);
    }

    QVariant data(const QModelIndex& cell, int role) const override
    {
        constexpr qsizetype longestShown = 600;
        if (role == Qt::CheckStateRole && claimAt(cell) != nullptr) {
            const Clash& clash = m_clashes[cell.row()].clash;
            return claimAt(cell) == &clash.claims[clash.chosen] ? Qt::Checked : Qt::Unchecked;
        }
        if (!cell.isValid() || (role != Qt::DisplayRole && role != Qt::ToolTipRole)) {
            return {};
        }
        const QString text = textAt(cell, role == Qt::ToolTipRole).left(longestShown);
        return role == Qt::DisplayRole ? text.simplified() : plainToolTip(text);
    }

    bool setData(const QModelIndex& cell, const QVariant& /*value*/, int role) override
    {
        if (role == Qt::CheckStateRole) {
            choose(cell);
        }
        return role == Qt::CheckStateRole;
    }

private:
    const Claim* claimAt(const QModelIndex& cell) const
    {
        if (cell.column() < FirstClaim) {
            return nullptr;
        }
        const std::vector<Claim>& claims = m_clashes[cell.row()].clash.claims;
        const std::size_t place = cell.column() - FirstClaim;
        return place < claims.size() ? &claims[place] : nullptr;
    }

    QString textAt(const QModelIndex& cell, bool isForToolTip) const
    {
        const auto orNone = [](const std::string& value) {
            return value.empty() ? ClashView::tr("None") : toQt(value);
        };
        const EntryClash& entry = m_clashes[cell.row()];
        switch (cell.column()) {
        case EntryColumn:
            // A number or a cell says nothing without its collection.
            return toQt(isForToolTip || entry.id.starts_with("0x") ||
                                entry.id.find_first_not_of("0123456789,") == std::string::npos
                            ? humanized(asIdentifier(entry.collection)) + ": " + entry.id
                            : entry.id);
        case FieldColumn:
            return toQt(entry.clash.field);
        case OriginalColumn:
            return entry.clash.original ? orNone(*entry.clash.original) : ClashView::tr("Not known");
        default:
            break;
        }
        const Claim* claim = claimAt(cell);
        return claim == nullptr ? QString()
                                : (isForToolTip ? QStringLiteral("%2\n%1") : QStringLiteral("%1 · %2"))
                                      .arg(orNone(claim->value), toQt(claim->source));
    }

    std::vector<EntryClash> m_clashes;
    std::set<std::size_t> m_decided;
    std::size_t m_mostClaims = 2;
};

ClashView::ClashView(QWidget* parent)
    : QWidget(parent),
      m_model(new ClashModel(this)),
      m_table(new QTableView),
      m_count(plainLabel()),
      m_takeAll(makeComboBox(tr("Settle all")))
{

    m_table->setModel(m_model);
    styleReport(*m_table, tr("Clashes"));
    m_table->setSelectionMode(QAbstractItemView::SingleSelection);
    m_table->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    const std::array widths{30, 20, 14};
    for (int column = 0; column < ClashModel::FirstClaim; ++column) {
        m_table->horizontalHeader()->setSectionResizeMode(column, QHeaderView::Interactive);
        m_table->setColumnWidth(column, widths.at(column) * fontMetrics().averageCharWidth());
    }
    m_takeAll->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    makeColumn({makeRow({{m_count, 1}, m_takeAll}), {m_table, 1}}, this)->setContentsMargins({});

    connect(m_table, &QTableView::clicked, m_model, &ClashModel::choose);
    connect(m_model, &QAbstractItemModel::dataChanged, this, &ClashView::choicesChanged);
    connect(m_takeAll, &QComboBox::activated, this, [this](int index) {
        if (index > 0) {
            m_model->chooseAllOf(m_takeAll->itemText(index).toStdString());
            m_takeAll->setCurrentIndex(0);
        }
    });
}

void ClashView::setClashes(std::vector<EntryClash> clashes)
{
    std::set<std::string> sources;
    for (const EntryClash& each : clashes) {
        for (const Claim& claim : each.clash.claims) {
            sources.insert(claim.source);
        }
    }
    m_takeAll->clear();
    m_takeAll->addItem(tr("Settle all in favor of…"));
    m_takeAll->addItems(toQt(std::vector(sources.begin(), sources.end())));
    m_count->setText(tr("Clashes: %L1. Click the value that should count.").arg(clashes.size()));
    const bool knowsOriginals =
        std::ranges::any_of(clashes, [](const EntryClash& each) { return each.clash.original.has_value(); });
    m_model->setClashes(std::move(clashes));
    m_table->setColumnHidden(ClashModel::OriginalColumn, !knowsOriginals);
}

std::vector<ClashChoice> ClashView::choices() const
{
    return mapped(m_model->decided(), [this](std::size_t row) {
        const EntryClash& entry = m_model->clashes()[row];
        return ClashChoice{entry.collection, entry.id, entry.clash.field,
                           entry.clash.claims[entry.clash.chosen].source};
    });
}

} // namespace reliquary
