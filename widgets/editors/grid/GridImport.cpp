#include "widgets/editors/grid/GridImport.h"

#include "core/bytes/Text.h"
#include "core/exchange/pictures/PictureFiles.h"
#include "core/operations/records/Editing.h"
#include "widgets/support/Controls.h"
#include "widgets/support/Convert.h"
#include "widgets/support/Layouts.h"
#include "widgets/support/Theme.h"
#include "widgets/views/EntryViews.h"

#include <QCheckBox>
#include <QHeaderView>
#include <QTableWidget>
#include <QWheelEvent>

namespace reliquary {
namespace {

/// A smoothed or lossy picture has thousands, which nobody maps one by one.
constexpr std::size_t mostListed = 100;
constexpr int rowsInView = 11;

enum Column : int { ColorColumn, CountColumn, CellsColumn, ValueColumn, ColumnCount };

/// Lets the wheel scroll the table, rather than give a value to whichever color passes under the cursor.
class ValueChoice : public QComboBox {
protected:
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }
};

} // namespace

GridImport::GridImport(Document& document, std::shared_ptr<const GridCollection> grid, Image picture,
                       const std::vector<StrayColor>& strays, QWidget* parent)
    : ChangePreview(document, tr("Import"), parent),
      m_grid(std::move(grid)),
      m_picture(std::make_shared<const Image>(std::move(picture))),
      m_leavesRest(new QCheckBox(tr("Leave the cells of colors without a value as they are")))
{
    QString heading = tr("Colors that are not in the legend: %L1.").arg(strays.size());
    if (strays.size() > mostListed) {
        heading += u' ' + tr("These are the %L1 commonest.").arg(mostListed);
    }
    m_leavesRest->setAccessibleName(tr("Leave the rest"));
    QWidget* table = makeTable(std::span(strays).first(std::min(strays.size(), mostListed)));
    addControls(makePane(makeColumn({plainLabel(heading), table, m_leavesRest})));
    connect(m_leavesRest, &QCheckBox::toggled, this, &GridImport::tryChoices);
    tryChoices();
}

QWidget* GridImport::makeTable(std::span<const StrayColor> strays)
{
    auto* table = new QTableWidget(static_cast<int>(strays.size()), ColumnCount);
    styleReport(*table, tr("Stray colors"));
    table->setSelectionMode(QAbstractItemView::NoSelection);
    table->setHorizontalHeaderLabels({tr("Color"), tr("Pixels"), tr("At"), tr("Import as")});
    table->setMinimumHeight(table->verticalHeader()->defaultSectionSize() *
                            (std::min(table->rowCount(), rowsInView) + 2));
    table->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    table->horizontalHeader()->setSectionResizeMode(ColorColumn, QHeaderView::ResizeToContents);
    table->horizontalHeader()->setSectionResizeMode(CountColumn, QHeaderView::ResizeToContents);

    QList<QIcon> swatches;
    for (const LegendEntry& entry : m_grid->legend().entries) {
        swatches.append(swatchOf(entry.color));
    }
    for (int row = 0; row < table->rowCount(); ++row) {
        const StrayColor& stray = strays[row];
        const QString name = toQt(formatColor(stray.color));
        table->setItem(row, ColorColumn, new QTableWidgetItem(swatchOf(stray.color), name));
        table->setItem(row, CountColumn, new QTableWidgetItem(QStringLiteral("%L1").arg(stray.count)));
        table->setItem(row, CellsColumn, new QTableWidgetItem(toQt(describeCells(stray))));
        auto* choice = m_choices[stray.color] = new ValueChoice;
        choice->setAccessibleName(name);
        choice->addItem(tr("No value"));
        for (const LegendEntry& entry : m_grid->legend().entries) {
            choice->addItem(swatches[choice->count() - 1], toQt(entry.name), entry.value);
        }
        table->setCellWidget(row, ValueColumn, choice);
        connect(choice, &QComboBox::currentIndexChanged, this, &GridImport::tryChoices);
    }
    return table;
}

void GridImport::tryChoices()
{
    ColorMap chosen;
    for (const auto& [color, choice] : m_choices) {
        if (choice->currentIndex() > 0) {
            chosen[color] = static_cast<std::uint8_t>(choice->currentData().toInt());
        }
    }
    preview([grid = m_grid, picture = m_picture, chosen,
             leavesRest = m_leavesRest->isChecked()](const Snapshot& snapshot, Job& /*job*/) {
        return guarded([&] {
            const GridReading reading = gridFromPicture(*picture, take(grid->grid(snapshot)),
                                                        grid->spareColumns(), grid->legend(), chosen);
            if (!reading.strays.empty() && !leavesRest) {
                fail("{} no value yet.", counted(reading.strays.size(), "color has", "colors have"));
            }
            return importGridReading(snapshot, *grid, reading);
        });
    });
}

} // namespace reliquary
