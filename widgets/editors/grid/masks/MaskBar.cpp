#include "widgets/editors/grid/masks/MaskBar.h"

#include "widgets/editors/grid/masks/AreaMask.h"
#include "widgets/editors/grid/masks/TerrainButton.h"
#include "widgets/support/Controls.h"
#include "widgets/support/Convert.h"
#include "widgets/support/Theme.h"

#include <QAbstractItemView>
#include <QCheckBox>
#include <QStyle>

namespace reliquary {
namespace {

std::optional<std::uint8_t> chosenIn(const QComboBox* choice)
{
    return choice != nullptr && choice->currentIndex() > 0
               ? std::optional(static_cast<std::uint8_t>(choice->currentData().toInt()))
               : std::nullopt;
}

} // namespace

MaskBar::MaskBar(const GridCollection& grid, AreaMask& area, QWidget* parent) : QToolBar(parent), m_area(area)
{
    setAccessibleName(tr("Masks"));
    if (!grid.legend().isScale) {
        m_over = addChoice(tr("Paint over"), tr("Anything"), grid.legend());
        addSeparator();
    }
    const auto* context = grid.as<GridContext>();
    if (context == nullptr) {
        return;
    }
    if (const GridCollection* regions = context->regions(); regions != nullptr && regions != &grid) {
        m_inside = addChoice(tr("Stay inside"), tr("Any region"), regions->legend());
        addSeparator();
    }
    auto* terrain = new TerrainButton(context->topography() != nullptr);
    addWidget(terrain);
    connect(terrain, &TerrainButton::limitsChanged, &area,
            [&area, terrain] { area.setLimits(terrain->limits()); });
    m_context = context;
    if (const LegendEntry* sea = grid.legend().find(context->seaValue())) {
        m_sparesSea = new QCheckBox(tr("Leave the %1 alone").arg(toQt(sea->name).toLower()));
        m_sparesSea->setAccessibleName(m_sparesSea->text());
        m_sparesSea->setToolTip(plainToolTip(toQt(sea->remark)));
        addWidget(m_sparesSea);
        connect(m_sparesSea, &QCheckBox::toggled, this, &MaskBar::maskChanged);
    }
}

QComboBox* MaskBar::addChoice(const QString& caption, const QString& anyText, const Legend& legend)
{
    constexpr int lettersShown = 9;
    std::vector<LegendEntry> entries = legend.entries;
    std::ranges::sort(entries, {}, &LegendEntry::name);
    QComboBox* choice = makeComboBox(caption, {anyText});
    choice->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    choice->setMinimumContentsLength(lettersShown);
    for (const LegendEntry& entry : entries) {
        choice->addItem(swatchOf(entry.color), toQt(entry.name), entry.value);
    }
    // The box is narrow, so that all the masks fit a small window. Its list is not.
    choice->view()->setMinimumWidth(choice->view()->sizeHintForColumn(0) +
                                    choice->style()->pixelMetric(QStyle::PM_ScrollBarExtent) * 2);
    addWidget(mutedLabel(caption + u' '));
    addWidget(choice);
    connect(choice, &QComboBox::currentIndexChanged, this, &MaskBar::maskChanged);
    return choice;
}

void MaskBar::setRegions(std::shared_ptr<const Grid> regions)
{
    m_regions = std::move(regions);
    Q_EMIT maskChanged();
}

CellSurface::Mask MaskBar::chosenMask() const
{
    const bool sparesSea = m_sparesSea != nullptr && m_sparesSea->isChecked();
    return [sparesSea, context = m_context, over = chosenIn(m_over), inside = chosenIn(m_inside),
            regions = m_regions, &area = m_area](Point cell, int value) {
        return (!sparesSea || !context->isSea(value)) && (!over || std::cmp_equal(value, *over)) &&
               (!inside || (regions && regions->at(cell) == *inside)) && area.allows(cell);
    };
}

} // namespace reliquary
