#include "core/operations/pictures/HueSamples.h"
#include "widgets/editors/FileChoices.h"
#include "widgets/editors/pictures/PictureControls.h"
#include "widgets/editors/pictures/PictureEditor.h"
#include "widgets/editors/pictures/finding/LookalikesDialog.h"
#include "widgets/editors/pictures/outside/OutsideEdits.h"
#include "widgets/editors/pictures/pixels/PixelTools.h"
#include "widgets/support/Controls.h"
#include "widgets/support/Convert.h"
#include "widgets/support/Layouts.h"
#include "widgets/support/NoticeBar.h"
#include "widgets/support/Settings.h"
#include "widgets/views/Gallery.h"

#include <QMenu>
#include <QPointer>
#include <QToolButton>

// What the picture editor offers beyond showing and importing: painting, here or outside, and finding by eye.
namespace reliquary {

QLayout* PictureEditor::addPixelTools()
{
    m_pixels = new PixelTools(m_pictures, *m_canvas);
    connect(m_pixels, &PixelTools::retouched, this, &PictureEditor::retouchShown);
    connect(m_pixels, &PixelTools::refused, this, &PictureEditor::showRefusal);
    connect(m_pixels, &PixelTools::gestureEnded, this, [this] {
        if (std::exchange(m_isReloadDue, false)) {
            showSelection();
        }
    });
    addEntrySeparator();
    QAction* editing = makeAction(this, "pencil", tr("Edit Pixels"), Qt::Key_F4);
    editing->setCheckable(true);
    connect(editing, &QAction::toggled, this, &PictureEditor::setEditingPixels);
    toolBar().addAction(editing);
    list().addAction(editing);
    showCaption(toolBar(), editing);

    QBoxLayout* row = makeRow({m_pixels, {m_canvas, 1}});
    row->setSpacing(0);
    return makeFlushColumn({addOutsideEditing(), m_pixels->options(), {row, 1}});
}

void PictureEditor::setEditingPixels(bool isEditing)
{
    if (m_lightTools != nullptr) {
        m_lightTools->offerBrush(!isEditing);
    }
    m_pixels->setOn(isEditing);
    favorDetail(isEditing);
    if (isEditing) {
        m_canvas->setFocus();
    }
    showSelection();
}

void PictureEditor::retouchShown(const char* verb, const Retouch& retouch)
{
    if (!m_shownKey) {
        return;
    }
    perform(
        [pictures = m_pictures, key = *m_shownKey, verb, retouch](const Snapshot& snapshot, Job& /*job*/) {
            return retouchPicture(snapshot, *pictures, key, verb, retouch);
        },
        [this](const Result<Outcome>& outcome) {
            // Takes a stroke that was refused or rounded away off the canvas.
            if (!outcome || outcome->edit.empty()) {
                showSelection();
            }
        });
}

bool PictureEditor::putsOffShowing(Key key, const Snapshot& snapshot)
{
    if (!isEditingPixels()) {
        return false;
    }
    if (key != m_shownKey) {
        m_isReloadDue = false;
        m_pixels->letGo();
        return false;
    }
    if (m_pixels->isInGesture()) {
        m_isReloadDue = true;
        return true;
    }
    if (!document().isBusy() && snapshot.revision() == document().snapshot()->revision()) {
        return false;
    }
    document().afterPendingWork([editor = QPointer(this)] {
        if (editor) {
            editor->showSelection();
        }
    });
    return true;
}

bool PictureEditor::isEditingPixels() const
{
    return m_pixels != nullptr && m_pixels->isOn();
}

QWidget* PictureEditor::addOutsideEditing()
{
    OutsideEdits* outside = &OutsideEdits::of(document(), m_pictures);
    const auto chooseProgram = [this] {
        const std::optional<Path> program = choosePaintProgram(this);
        if (program) {
            Settings().setPaintProgram(*program);
        }
        return program.has_value();
    };
    QAction* edit = addEntryAction(
        "box-arrow-up-right", tr("Edit Outside"), Qt::SHIFT | Qt::Key_F4, [this, outside, chooseProgram] {
            if (const auto key = m_shownKey; key && (!Settings().paintProgram().empty() || chooseProgram())) {
                outside->edit(*key, Settings().paintProgram());
            }
        });
    addAction(edit);
    auto* button = qobject_cast<QToolButton*>(toolBar().widgetForAction(edit));
    auto* menu = new QMenu(button);
    menu->addAction(makeAction(this, nullptr, tr("Choose Paint Program…"), {}, this, chooseProgram));
    menu->addAction(makeAction(this, nullptr, tr("Watch a Folder…"), {}, this, [this, outside] {
        if (const auto folder = chooseFolder(this, tr("Watch a Folder"))) {
            outside->watchFolder(*folder);
        }
    }));
    QAction* stop = makeAction(this, nullptr, tr("Stop Watching"), {}, outside, &OutsideEdits::stop);
    menu->addAction(stop);
    button->setMenu(menu);
    button->setPopupMode(QToolButton::MenuButtonPopup);

    auto* notice = new NoticeBar(NoticeBar::Tone::Information);
    const auto showWatches = [outside, notice, stop] {
        notice->setText(outside->summary());
        stop->setEnabled(!outside->summary().isEmpty());
    };
    // It must have a parent before it shows.
    notice->setParent(this);
    showWatches();
    connect(outside, &OutsideEdits::watchesChanged, this, showWatches);
    connect(outside, &OutsideEdits::refused, this, &PictureEditor::showRefusal);
    return notice;
}

void PictureEditor::addLikenessSearch()
{
    const auto index = std::make_shared<LikenessIndex>(m_pictures);
    QAction* search =
        addEntryAction("images", tr("Find Similar Pictures…"), Qt::SHIFT | Qt::Key_F7, [this, index] {
            if (const ListedEntry* entry = currentEntry()) {
                auto* dialog = new LookalikesDialog(document(), m_pictures, index, entry->key, this);
                connect(dialog, &QDialog::accepted, this, [this, dialog] { select(dialog->selectedKeys()); });
                dialog->open();
            }
        });
    addAction(search);
}

void PictureEditor::addHuePicker()
{
    const auto hues = document().catalog().references->collection("hues");
    QSpinBox* number = m_controls->numberOf(hueParameter);
    if (!hues || number == nullptr) {
        return;
    }
    auto* button = new QToolButton;
    button->setDefaultAction(makeAction(this, "palette", tr("Pick a Hue…"), {}, this, [this, hues, number] {
        if (m_shownKey) {
            chooseByEye(this, tr("Pick a Hue"), document(),
                        std::make_shared<HueSamples>(hues, m_pictures, *m_shownKey, m_controls->settings()),
                        QString::number(number->value()),
                        [number](const QString& id) { number->setValue(id.toInt()); });
        }
    }));
    m_controls->addBeside(hueParameter, button);
}

} // namespace reliquary
