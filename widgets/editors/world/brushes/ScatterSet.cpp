#include "widgets/editors/world/brushes/ScatterSet.h"

#include "core/render/Drawing.h"
#include "widgets/support/Background.h"
#include "widgets/support/Controls.h"
#include "widgets/support/Convert.h"
#include "widgets/support/Layouts.h"
#include "widgets/support/Settings.h"

#include <QCheckBox>
#include <QHeaderView>
#include <QTreeWidget>

namespace reliquary {
namespace {

constexpr int scatterIconSide = 24;
constexpr int scatterWeightColumn = 1;

} // namespace

ScatterSet::ScatterSet(Document& document, std::shared_ptr<const WorldCollection> world,
                       const BuildPalette& materials)
    : m_document(document),
      m_world(std::move(world)),
      m_materials(materials),
      m_list(makeColumnList(tr("Scattered items"), {tr("Scattered item"), tr("Weight")})),
      m_density(makeSpinBox(tr("Density"), 1, 100, 10)),
      m_avoids(new QCheckBox(tr("Keep off water and roads")))
{
    m_list->setIconSize({scatterIconSide, scatterIconSide});
    m_list->setFixedHeight(3 * scatterIconSide + 12);
    m_list->header()->setSectionResizeMode(QHeaderView::Stretch);
    m_density->setSuffix(tr("% of cells"));

    QPushButton* adding = makeButton(tr("Add"), tr("Add the palette's item to the set"));
    QPushButton* removing = makeButton(tr("Remove"), tr("Remove the chosen item from the set"));
    QBoxLayout* column = makeColumn({m_list, makeRow({adding, removing, {m_density, 1}}), m_avoids}, this);
    column->setContentsMargins(4, 0, 4, 2);
    column->setSpacing(2);

    const QVariantMap stored = Settings().scatterSet(document.catalog().path);
    m_density->setValue(stored.value(QStringLiteral("density"), m_density->value()).toInt());
    m_avoids->setChecked(stored.value(QStringLiteral("avoids"), true).toBool());
    for (const QVariantList rows = stored.value(QStringLiteral("items")).toList();
         const QVariant& row : rows) {
        add({row.toList().value(0).toInt(), row.toList().value(1).toInt()});
    }
    connect(m_density, &QSpinBox::valueChanged, this, &ScatterSet::remember);
    connect(m_avoids, &QCheckBox::toggled, this, &ScatterSet::remember);
    connect(adding, &QPushButton::clicked, this, [this] {
        add({m_materials.chosen(Shelf::Objects)});
        remember();
    });
    connect(removing, &QPushButton::clicked, this, [this] {
        delete m_list->currentItem();
        remember();
    });
}

Scatter ScatterSet::scatter() const
{
    return {m_list->topLevelItemCount() > 0 ? items() : WeightedIds{{m_materials.chosen(Shelf::Objects)}},
            m_density->value() / 100.0, m_avoids->isChecked()};
}

WeightedIds ScatterSet::items() const
{
    WeightedIds all;
    for (int index = 0; index < m_list->topLevelItemCount(); ++index) {
        QTreeWidgetItem* row = m_list->topLevelItem(index);
        all.push_back({row->data(0, Qt::UserRole).toInt(),
                       static_cast<QSpinBox*>(m_list->itemWidget(row, scatterWeightColumn))->value()});
    }
    return all;
}

void ScatterSet::add(WeightedId item)
{
    const QString id = toQt(fmt::format("0x{:04X}", item.id));
    if (const auto present = m_list->findItems(id, Qt::MatchExactly); !present.isEmpty()) {
        m_list->setCurrentItem(present.front());
        return;
    }
    auto* row = new QTreeWidgetItem(m_list, {id});
    row->setData(0, Qt::UserRole, item.id);
    QSpinBox* weight = makeSpinBox(tr("Weight of %1").arg(id), 1, 999, item.weight);
    m_list->setItemWidget(row, scatterWeightColumn, weight);
    m_list->setCurrentItem(row);
    connect(weight, &QSpinBox::valueChanged, this, &ScatterSet::remember);

    const auto draw = [world = m_world, snapshot = m_document.snapshot(), item] {
        return shrunkToFit(toQImage(drawScene(world->sceneOf(*snapshot, {{.item = item.id}}))),
                           scatterIconSide);
    };
    runInBackground(
        this, draw,
        [this, id](const Result<QImage>& picture) {
            if (QTreeWidgetItem* shown = m_list->findItems(id, Qt::MatchExactly).value(0)) {
                shown->setIcon(0, QPixmap::fromImage(picture.value_or(QImage())));
            }
        },
        Lane::Drawing);
}

void ScatterSet::remember() const
{
    QVariantList rows;
    for (const WeightedId item : items()) {
        rows.append(QVariant(QVariantList{item.id, item.weight}));
    }
    Settings().setScatterSet(m_document.catalog().path, {{QStringLiteral("version"), 1},
                                                         {QStringLiteral("density"), m_density->value()},
                                                         {QStringLiteral("avoids"), m_avoids->isChecked()},
                                                         {QStringLiteral("items"), rows}});
}

} // namespace reliquary
