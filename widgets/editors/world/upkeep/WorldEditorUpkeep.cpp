// What the world editor does to a map as a whole: filtering, marking problems, pictures, and new maps.
#include "core/bytes/Text.h"
#include "core/operations/world/pictures/LandPictures.h"
#include "core/operations/world/terrain/TerrainLearning.h"
#include "widgets/canvas/CanvasView.h"
#include "widgets/editors/FileChoices.h"
#include "widgets/editors/world/WorldEditor.h"
#include "widgets/editors/world/WorldTools.h"
#include "widgets/editors/world/upkeep/LandImportDialog.h"
#include "widgets/editors/world/upkeep/NewWorldDialog.h"
#include "widgets/editors/world/upkeep/ProblemMarks.h"
#include "widgets/support/Controls.h"
#include "widgets/support/Convert.h"
#include "widgets/support/Theme.h"

#include <QMenu>
#include <QToolBar>

namespace reliquary {

void WorldEditor::addMapMenu()
{
    QMenu& menu = addMenuButton(toolBar(), nullptr, tr("Map"),
                                tr("Heights and terrain as pictures, problem marks, and new maps"));
    const auto add = [&](const char* icon, const QString& text, auto slot) {
        QAction* action = makeAction(this, icon, text, {}, this, slot);
        menu.addAction(action);
        return action;
    };
    add("box-arrow-up", tr("Export Heights…"), [this] { exportLand(LandPicture::Heights); });
    add("box-arrow-up", tr("Export Terrain…"), [this] { exportLand(LandPicture::Terrain); });
    add("image", tr("Import Heights or Terrain…"), &WorldEditor::importEntries);
    menu.addSeparator();
    QAction* marking = add("exclamation-triangle", tr("Mark Problems"),
                           [this](bool isOn) { m_problemMarks->setVisible(isOn); });
    marking->setCheckable(true);
    marking->setChecked(true);
    menu.addSeparator();
    add("plus-square", tr("New Blank Map…"), [this] {
        auto* dialog = new NewWorldDialog(document(), m_tools->materials().chosen(Shelf::Ground), this);
        connect(dialog, &QDialog::accepted, this, [this] { Q_EMIT optionsRequested(document().options()); });
        dialog->open();
    });
}

QWidget* WorldEditor::makeFilterBox()
{
    QLineEdit* box = makeLineEdit(tr("Filter statics"), tr("Filter statics: z>=10 wall -0x0080"));
    box->setToolTip(tr("Draws and selects only the statics of these heights, flags or ids.\nA minus sign "
                       "hides a flag, an id or a range such as 0x0CCA-0x0CD0."));
    box->addAction(themedIcon("funnel"), QLineEdit::LeadingPosition);
    box->setClearButtonEnabled(true);
    // A half-typed term changes nothing, and is complained of only when the typing ends.
    const auto apply = [this, box, flags = m_world->objectFlags()](bool isFinished) {
        const auto filter = guarded([&] { return parseObjectFilter(box->text().toStdString(), flags); });
        if (filter || isFinished) {
            showRefusal(filter ? QString() : toQt(filter.error()));
        }
        if (filter && std::exchange(m_options.filter, *filter) != *filter) {
            applyOptions();
        }
    };
    connect(box, &QLineEdit::textChanged, this, [apply] { apply(false); });
    connect(box, &QLineEdit::editingFinished, this, [apply] { apply(true); });
    return box;
}

void WorldEditor::exportLand(LandPicture kind)
{
    const QString ending =
        kind == LandPicture::Heights ? QStringLiteral("-heights") : QStringLiteral("-terrain");
    const auto file = chooseTarget(this, toQt(collection().info().name) + ending, {"png"});
    if (!file) {
        return;
    }
    const Rect cells = m_tools->selection().empty() ? Rect::of(m_world->size()) : m_tools->selection();
    runExport(*file, [world = m_world, kind, cells, target = *file](const Snapshot& snapshot, Job& job) {
        take(kind == LandPicture::Heights
                 ? exportHeights(snapshot, *world, cells, target, job)
                 : exportTerrain(snapshot, *world, learnTerrain(snapshot, *world, job), cells, target, job));
    });
}

void WorldEditor::importEntries()
{
    if (const auto file = choosePicture(this, tr("Import Heights or Terrain"))) {
        importFiles({*file});
    }
}

void WorldEditor::importFiles(const std::vector<Path>& files)
{
    if (files.size() != 1) {
        showRefusal(tr("A map takes one picture at a time."));
        return;
    }
    const bool isTerrain = foldCase(fileNameOf(files.front())).find("terrain") != std::string::npos;
    performIfAccepted(new LandImportDialog(document(), m_world, files.front(),
                                           isTerrain ? LandPicture::Terrain : LandPicture::Heights,
                                           m_tools->selection().origin(), this));
}

} // namespace reliquary
