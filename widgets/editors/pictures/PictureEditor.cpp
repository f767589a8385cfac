#include "widgets/editors/pictures/PictureEditor.h"

#include "core/exchange/pictures/PictureFiles.h"
#include "widgets/editors/FileChoices.h"
#include "widgets/editors/pictures/FreeSlotsDialog.h"
#include "widgets/editors/pictures/PictureControls.h"
#include "widgets/editors/pictures/PictureImportDialog.h"
#include "widgets/editors/pictures/pixels/PixelTools.h"
#include "widgets/support/Controls.h"
#include "widgets/support/Convert.h"
#include "widgets/support/Layouts.h"
#include "widgets/views/RowsEditor.h"

#include <QAbstractItemView>
#include <QClipboard>
#include <QFormLayout>
#include <QGuiApplication>
#include <QToolBar>

namespace reliquary {
namespace {

struct LoadedPicture {
    Image picture;
    QImage shown;
    Record record;
    /// A font starts with its space.
    bool isBlank = false;
    ViewSettings forced;
};

} // namespace

PictureEditor::PictureEditor(Document& document, const std::shared_ptr<const PictureCollection>& pictures)
    : ListEditor(document, pictures, ListStyle::Thumbnails),
      m_pictures(pictures),
      m_canvas(new PictureCanvas),
      m_controls(new PictureControls(*pictures))
{
    addPictureActions();
    QLayout* picture = pictures->canReplace() ? addPixelTools() : makeFlushColumn({m_canvas});
    if (pictures->info().range.count > 1) {
        addLikenessSearch();
    }
    addHuePicker();
    if (const auto* lighting = pictures->as<Lighting>()) {
        addLightTools(*lighting);
    }
    connect(m_canvas, &CanvasView::hovered, this, &PictureEditor::describePixel);
    connect(m_controls, &PictureControls::viewChanged, this, &PictureEditor::showSelection);
    connect(m_controls, &PictureControls::fieldEdited, this, [this](std::size_t field, int value) {
        if (m_shownKey) {
            changeRecords({*m_shownKey}, {"Set", [field, value](Record& record) { record[field] = value; }});
        }
    });

    QWidget* detail = makePane(makeFlushColumn({{picture, 1}, m_controls}));
    m_controls->setHidden(m_controls->form().rowCount() == 0);
    setDetail(detail, pictures->info().range.count == 1 ? 1 : 5, 4);
}

void PictureEditor::addPictureActions()
{
    addEntrySeparator();
    list().addAction(makeAction(this, "clipboard", tr("Copy Picture"), QKeySequence::Copy, this,
                                [this] { QGuiApplication::clipboard()->setImage(toQImage(m_picture)); }));
    if (m_pictures->canReplace()) {
        list().addAction(
            makeAction(this, "clipboard-plus", tr("Paste Picture"), QKeySequence::Paste, this, [this] {
                const QImage pasted = QGuiApplication::clipboard()->image();
                pasted.isNull()
                    ? showRefusal(tr("The clipboard holds no picture."))
                    : replaceWith([pasted](const Image& /*present*/) { return fromQImage(pasted); });
            }));
        showCaption(toolBar(),
                    addEntryAction("arrow-repeat", tr("Replace from File…"), Qt::CTRL | Qt::Key_R,
                                   [this] { chooseReplacement(); }),
                    tr("Replace"));
    }
    if (m_pictures->info().canAdd) {
        showCaption(
            toolBar(),
            addEntryAction("plus-lg", tr("Add from File…"), Qt::Key_Insert, [this] { chooseAddition(); }),
            tr("Add"));
        addEntryAction("plus-square-dotted", tr("Free Slots…"), Qt::CTRL | Qt::SHIFT | Qt::Key_F,
                       [this] { findFreeSlots(); });
    }
}

void PictureEditor::addLightTools(const Lighting& lighting)
{
    auto* tools = m_lightTools = new LightTools(m_pictures, *m_canvas, m_controls->form());
    connect(tools, &LightTools::sketched, this, &PictureEditor::showSketch);
    connect(tools, &LightTools::finished, this, &PictureEditor::replaceWith);
    connect(m_canvas, &CanvasView::picked, tools, [this, tools, &lighting](QPointF position) {
        if (const Point pixel = pixelAt(position); m_picture.size().contains(pixel)) {
            tools->setStrength(lighting.strengthOf(m_picture.at(pixel.x, pixel.y)));
        }
    });
}

void PictureEditor::showSketch(const Retouch& sketch)
{
    const ListedEntry* entry = currentEntry();
    if (entry == nullptr) {
        m_loading.cancel();
        m_picture = {};
        if (isEditingPixels()) {
            m_pixels->letGo();
            m_pixels->setPicture({});
        }
        m_shownKey.reset();
        m_canvas->showMessage(tr("Select a picture to see it here."));
        m_controls->showRecord({});
        setProperties({});
        return;
    }
    const auto work = [snapshot = document().snapshot(), pictures = m_pictures, key = entry->key, sketch,
                       view = m_controls->view(), settings = m_controls->settings(),
                       hasFields = m_controls->hasFields(), isEditing = isEditingPixels()](Job& job) {
        Image picture = take(pictures->picture(*snapshot, key));
        const Image sketched = sketch ? sketch(picture) : picture;
        const Image drawn = view.draw({*snapshot, key, settings, &sketched}, job).image;
        const QImage shown = toQImage(isEditing && drawn.size() != picture.size() ? picture : drawn);
        const bool isBlank =
            !isEditing && view.find(textParameter) != nullptr && settings.text.empty() &&
            std::ranges::all_of(picture.pixels(), [](Color pixel) { return alphaOf(pixel) == 0; });
        return LoadedPicture{std::move(picture), shown,
                             hasFields ? take(pictures->record(*snapshot, key)) : Record(), isBlank,
                             view.forced ? view.forced(*snapshot, key) : ViewSettings()};
    };
    if (!sketch) {
        m_loading.cancel();
    }
    m_loading.follow(work, [this, key = entry->key, identity = identityOf(*entry),
                            snapshot = document().snapshot()](Result<LoadedPicture> loaded) {
        if (putsOffShowing(key, *snapshot)) {
            return;
        }
        m_shownKey = key;
        m_picture = loaded ? std::move(loaded->picture) : Image();
        loaded ? m_canvas->showImage(loaded->shown) : m_canvas->showMessage(toQt(loaded.error()));
        if (loaded && loaded->isBlank) {
            m_canvas->showMessage(tr("This glyph is blank. Choose another, or type a sample below."));
        }
        if (isEditingPixels()) {
            m_pixels->setPicture(m_picture);
        }
        m_controls->showForced(loaded ? loaded->forced : ViewSettings());
        m_controls->showRecord(loaded ? loaded->record : Record());
        setProperties(
            identity +
            Properties{{tr("Size"), loaded ? tr("%1 × %2").arg(m_picture.width()).arg(m_picture.height())
                                           : tr("Damaged")}});
    });
}

void PictureEditor::replaceWith(const Retouch& retouch)
{
    if (const ListedEntry* entry = currentEntry()) {
        perform([pictures = m_pictures, key = entry->key, retouch](const Snapshot& snapshot, Job& /*job*/) {
            return replacePicture(snapshot, *pictures, key,
                                  retouch(pictures->picture(snapshot, key).value_or(Image())));
        });
    }
}

void PictureEditor::importFiles(const std::vector<Path>& files)
{
    const bool isOneNameless =
        files.size() == 1 && isPictureExtension(extensionOf(files.front())) && !namesAnEntry(files.front());
    previewImport({.sources = files, .id = isOneNameless ? currentId().toStdString() : ""});
}

void PictureEditor::previewImport(ImportRequest request)
{
    auto* preview = new PictureImportDialog(document(), m_pictures, std::move(request), this);
    connect(preview, &QDialog::accepted, this, [this, preview] {
        perform(preview->operation(), [this](const Result<Outcome>& outcome) {
            if (outcome && !outcome->changes.empty()) {
                select({outcome->changes.front().key});
            }
        });
    });
    preview->open();
}

void PictureEditor::chooseReplacement()
{
    if (currentEntry() == nullptr) {
        showRefusal(tr("Select the picture to replace first."));
    } else if (const auto file = choosePicture(this, tr("Replace with Picture"))) {
        previewImport({.sources = {*file}, .id = currentId().toStdString()});
    }
}

void PictureEditor::chooseAddition()
{
    const auto file = choosePicture(this, tr("Add Picture"));
    if (!file) {
        return;
    }
    runInBackground(
        this,
        [snapshot = document().snapshot(), pictures = m_pictures] { return pictures->slot(*snapshot, ""); },
        [this, source = *file](const Result<Key>& free) {
            free ? previewImport({.sources = {source}, .id = fmt::format("0x{:04X}", *free)})
                 : showRefusal(toQt(free.error()));
        });
}

void PictureEditor::findFreeSlots()
{
    auto* dialog = new FreeSlotsDialog(document().snapshot(), m_pictures, this);
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        const Key first = dialog->selectedRun().first;
        if (const std::vector<Path> files = chooseImportFiles(this, *m_pictures); !files.empty()) {
            previewImport({.sources = files, .firstKey = first});
        }
    });
    dialog->open();
}

void PictureEditor::describePixel(QPointF position)
{
    const Point pixel = pixelAt(position);
    if (!m_picture.size().contains(pixel) || !m_controls->settings().text.empty()) {
        Q_EMIT positionChanged({});
        return;
    }
    const Color color = m_picture.at(pixel.x, pixel.y);
    QString value = alphaOf(color) == 0 ? tr("clear") : toQt(formatColor(color));
    if (const auto* lighting = m_pictures->as<Lighting>()) {
        value = tr("strength %1").arg(lighting->strengthOf(color));
    }
    Q_EMIT positionChanged(tr("%1, %2   %3").arg(pixel.x).arg(pixel.y).arg(value));
}

} // namespace reliquary
