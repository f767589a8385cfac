#include "widgets/editors/world/upkeep/LandImportDialog.h"

#include "core/operations/world/pictures/LandPictures.h"
#include "core/operations/world/terrain/BrushFiles.h"
#include "core/operations/world/terrain/TerrainLearning.h"
#include "widgets/editors/FileChoices.h"
#include "widgets/support/Controls.h"
#include "widgets/support/Convert.h"
#include "widgets/support/Layouts.h"

#include <QCheckBox>
#include <QFormLayout>

namespace reliquary {

LandImportDialog::LandImportDialog(Document& document, std::shared_ptr<const WorldCollection> world,
                                   Path file, LandPicture kind, Point corner, QWidget* parent)
    : ChangePreview(document, tr("Import %1").arg(pathToQt(file.filename())), parent),
      m_world(std::move(world)),
      m_teachers{m_world},
      m_file(std::move(file)),
      m_kind(makeComboBox(tr("It shows"), {tr("Heights"), tr("Terrain")})),
      m_x(makeSpinBox(tr("First column"), 0, m_world->size().width - 1, corner.x)),
      m_y(makeSpinBox(tr("First row"), 0, m_world->size().height - 1, corner.y)),
      m_carries(new QCheckBox(tr("&Carry the statics with the land"))),
      m_rules(makeComboBox(tr("Transitions")))
{
    for (const auto& collection : document.workspace().collections()) {
        if (auto other = std::dynamic_pointer_cast<const WorldCollection>(collection);
            other && other != m_world) {
            m_teachers.push_back(std::move(other));
        }
    }
    for (const auto& teacher : m_teachers) {
        m_rules->addItem(tr("Learned from %1").arg(toQt(teacher->info().title)));
    }
    m_rules->addItem(tr("From a Brush File…"));
    m_kind->setCurrentIndex(static_cast<int>(kind));
    m_carries->setChecked(true);
    m_x->setPrefix(tr("x "));
    m_y->setPrefix(tr("y "));

    auto* form = new QFormLayout;
    form->addRow(tr("It &shows"), m_kind);
    form->addRow(tr("Top left cell"), makeRow({m_x, m_y}));
    form->addRow(tr("&Transitions"), m_rules);
    form->addRow(QString(), m_carries);
    addControls(makePane(form));
    m_kind->setFocus();
    connect(m_kind, &QComboBox::currentIndexChanged, this, &LandImportDialog::refresh);
    connect(m_x, &QSpinBox::valueChanged, this, &LandImportDialog::refresh);
    connect(m_y, &QSpinBox::valueChanged, this, &LandImportDialog::refresh);
    connect(m_carries, &QCheckBox::toggled, this, &LandImportDialog::refresh);
    connect(m_rules, &QComboBox::activated, this, &LandImportDialog::chooseRules);
    refresh();
}

void LandImportDialog::chooseRules(int row)
{
    m_brushes.clear();
    if (row == std::ssize(m_teachers)) {
        m_brushes = chooseBrushFile(this).value_or(Path());
        m_rules->setCurrentIndex(m_brushes.empty() ? 0 : row);
    }
    refresh();
}

void LandImportDialog::refresh()
{
    const bool isTerrain = m_kind->currentIndex() == static_cast<int>(LandPicture::Terrain);
    m_rules->setEnabled(isTerrain);
    m_carries->setEnabled(!isTerrain);
    const auto teacher = m_brushes.empty() ? m_teachers.at(m_rules->currentIndex()) : nullptr;
    preview([world = m_world, file = m_file, corner = Point{m_x->value(), m_y->value()}, isTerrain, teacher,
             brushes = m_brushes, carrying = m_carries->isChecked() ? Carrying::Objects : Carrying::Nothing](
                const Snapshot& snapshot, Job& job) {
        return guarded([&] {
            return isTerrain ? importTerrain(snapshot, *world,
                                             teacher ? learnTerrain(snapshot, *teacher, job)
                                                     : readBrushFile(brushes),
                                             file, corner, job)
                             : importHeights(snapshot, *world, file, corner, carrying, job);
        });
    });
}

} // namespace reliquary
