#include "widgets/editors/grid/LegendPanel.h"

#include "widgets/support/Controls.h"
#include "widgets/support/Convert.h"
#include "widgets/support/Layouts.h"
#include "widgets/support/Theme.h"

#include <QFormLayout>
#include <QHeaderView>
#include <QTreeWidget>

namespace reliquary {
namespace {

enum LegendColumn : int { LegendName, LegendValue, LegendCount };

} // namespace

QString valueName(const Legend& legend, int value)
{
    const LegendEntry* entry = legend.find(value);
    return entry != nullptr ? toQt(entry->name) : LegendPanel::tr("Unknown");
}

LegendPanel::LegendPanel(const Legend& legend, QWidget* parent)
    : QWidget(parent),
      m_legend(legend),
      m_list(makeColumnList(tr("Legend"), {tr("Paint with"), tr("Value"), tr("Cells")})),
      m_name(headingLabel()),
      m_remark(mutedLabel())
{
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->header()->setStretchLastSection(false);
    // Columns that fit their contents would measure every row again for each count that is set.
    m_list->header()->setSectionResizeMode(QHeaderView::Fixed);
    m_list->setColumnWidth(LegendValue, m_list->header()->sectionSizeHint(LegendValue));
    m_list->setColumnWidth(LegendCount,
                           fontMetrics().horizontalAdvance(QStringLiteral("%L1").arg(8'888'888)));
    m_list->setUniformRowHeights(true);
    m_list->header()->setSectionResizeMode(LegendName, QHeaderView::Stretch);
    m_list->headerItem()->setTextAlignment(LegendCount, Qt::AlignRight | Qt::AlignVCenter);
    for (const LegendEntry& entry : legend.entries) {
        auto* item = new QTreeWidgetItem(m_list, {toQt(entry.name), QString::number(entry.value)});
        item->setIcon(LegendName, swatchOf(entry.color));
        item->setTextAlignment(LegendCount, Qt::AlignRight | Qt::AlignVCenter);
        if (const int position = m_list->topLevelItemCount(); position <= 10 && !legend.isScale) {
            item->setToolTip(LegendName,
                             plainToolTip(tr("%1 (%2)").arg(item->text(LegendName)).arg(position % 10)));
        }
    }

    auto* details = new QFormLayout;
    details->setContentsMargins(10, 8, 10, 8);
    details->setVerticalSpacing(2);
    details->setHorizontalSpacing(10);
    details->addRow(m_name);
    for (const std::string& title : legend.detailTitles) {
        m_details.append(paragraphLabel({}));
        details->addRow(mutedLabel(toQt(title)), m_details.back());
    }
    m_remark->setWordWrap(true);
    details->addRow(m_remark);

    makeFlushColumn({{m_list, 1}, details}, this);
    setMinimumWidth(260);

    connect(m_list, &QTreeWidget::currentItemChanged, this, &LegendPanel::showDetails);
    // The first is usually the background, with which a first stroke would show nothing.
    const int last = m_list->topLevelItemCount() - 1;
    m_list->setCurrentItem(m_list->topLevelItem(legend.isScale ? last / 12 : std::min(1, last)));
}

const LegendEntry& LegendPanel::chosen() const
{
    return m_legend.entries.at(std::max(0, m_list->currentIndex().row()));
}

void LegendPanel::choose(int value)
{
    if (const LegendEntry* entry = m_legend.find(value)) {
        m_list->setCurrentItem(m_list->topLevelItem(static_cast<int>(entry - m_legend.entries.data())));
    }
}

void LegendPanel::setCounts(const ValueCounts& counts)
{
    for (int row = 0; row < m_list->topLevelItemCount(); ++row) {
        m_list->topLevelItem(row)->setText(LegendCount,
                                           QStringLiteral("%L1").arg(counts[m_legend.entries[row].value]));
    }
}

void LegendPanel::showDetails()
{
    const LegendEntry& entry = chosen();
    m_name->setText(toQt(entry.name));
    for (qsizetype index = 0; index < m_details.size(); ++index) {
        m_details[index]->setText(toQt(entry.details.at(index)));
    }
    m_remark->setText(toQt(entry.remark));
    m_remark->setHidden(entry.remark.empty());
    Q_EMIT chosenChanged();
}

} // namespace reliquary
