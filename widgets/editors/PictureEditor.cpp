#include "widgets/editors/PictureEditor.h"

#include "core/exchange/PictureFiles.h"
#include "core/operations/Import.h"
#include "core/workspace/Capabilities.h"
#include "widgets/dialogs/FileChoices.h"
#include "widgets/support/Convert.h"
#include "widgets/support/Theme.h"

#include <QAbstractItemView>
#include <QClipboard>
#include <QComboBox>
#include <QGuiApplication>
#include <QInputDialog>
#include <QToolBar>

namespace reliquary {

PictureEditor::PictureEditor(Document& document, const std::shared_ptr<const PictureCollection>& pictures)
    : ListEditor(document, pictures, ListStyle::Thumbnails), m_pictures(pictures), m_canvas(new PictureCanvas)
{
    QAction* copy = makeAction(this, "clipboard", tr("Copy Picture"), QKeySequence::Copy);
    connect(copy, &QAction::triggered, this,
            [this] { QGuiApplication::clipboard()->setImage(toQImage(m_picture)); });
    list().addAction(copy);
    if (pictures->info().canAdd) {
        QAction* paste = makeAction(this, "clipboard-plus", tr("Paste Picture"), QKeySequence::Paste);
        connect(paste, &QAction::triggered, this, [this] {
            const QImage pasted = QGuiApplication::clipboard()->image();
            pasted.isNull() ? showRefusal(tr("The clipboard holds no picture."))
                            : replaceWith([pasted] { return fromQImage(pasted); });
        });
        list().addAction(paste);
        toolBar().addSeparator();
        addEntryAction("arrow-repeat", tr("Replace from File…"), Qt::CTRL | Qt::Key_R,
                       [this] { chooseReplacement(); });
        addEntryAction("plus-lg", tr("Add from File…"), Qt::Key_Insert, [this] { chooseAddition(); });
    }
    if (const auto* previews = pictures->as<Previews>()) {
        auto* choice = new QComboBox;
        choice->setAccessibleName(tr("Preview"));
        for (const std::string& name : previews->previewNames()) {
            choice->addItem(toQt(name));
        }
        toolBar().addSeparator();
        toolBar().addWidget(choice);
        connect(choice, &QComboBox::currentIndexChanged, this, [this](int which) {
            m_preview = which;
            showSelection();
        });
    }
    m_canvas->setCheckered(true);
    connect(m_canvas, &CanvasView::hovered, this, &PictureEditor::describePixel);
    setDetail(m_canvas, 5, 4);
}

void PictureEditor::showSelection()
{
    const ListedEntry* entry = currentEntry();
    if (entry == nullptr) {
        m_loading.cancel();
        m_picture = {};
        m_canvas->showMessage(tr("Select a picture to see it here."));
        setProperties({});
        return;
    }
    const auto work = [snapshot = document().snapshot(), pictures = m_pictures, key = entry->key,
                       which = m_preview](Job& /*job*/) {
        Image picture = take(pictures->picture(*snapshot, key));
        const auto* previews = pictures->as<Previews>();
        const QImage shown =
            previews != nullptr ? toQImage(previews->preview(picture, which)) : toQImage(picture);
        return std::pair(std::move(picture), shown);
    };
    m_loading.start(work, [this, identity = identityOf(*entry)](Result<std::pair<Image, QImage>> loaded) {
        m_picture = loaded ? std::move(loaded->first) : Image();
        loaded ? m_canvas->showImage(loaded->second) : m_canvas->showMessage(toQt(loaded.error()));
        setProperties(
            identity +
            Properties{{tr("Size"), loaded ? tr("%1 × %2").arg(m_picture.width()).arg(m_picture.height())
                                           : tr("Damaged")}});
    });
}

void PictureEditor::replaceWith(const std::function<Image()>& load)
{
    if (const ListedEntry* entry = currentEntry()) {
        perform([pictures = m_pictures, key = entry->key, load](const Snapshot& snapshot, Job& /*job*/) {
            return replacePicture(snapshot, *pictures, key, load());
        });
    }
}

void PictureEditor::replaceFrom(const Path& file)
{
    replaceWith([file] { return readPictureFile(file); });
}

void PictureEditor::chooseReplacement()
{
    if (const auto file = choosePicture(this, tr("Replace with Picture"))) {
        replaceFrom(*file);
    }
}

void PictureEditor::chooseAddition()
{
    const auto file = choosePicture(this, tr("Add Picture"));
    if (!file) {
        return;
    }
    const Key free = m_pictures->slot(*document().snapshot(), "").value_or(0);
    const QString id = QInputDialog::getText(this, tr("Add Picture"),
                                             tr("ID, decimal or 0x hexadecimal. This is the first free one:"),
                                             QLineEdit::Normal, toQt(fmt::format("0x{:04X}", free)));
    if (!id.isEmpty()) {
        runImport({.sources = {*file}, .id = id.toStdString()});
    }
}

void PictureEditor::describePixel(QPointF position)
{
    const Point pixel = pixelAt(position);
    if (!m_picture.size().contains(pixel)) {
        Q_EMIT positionChanged({});
        return;
    }
    const Color color = m_picture.at(pixel.x, pixel.y);
    Q_EMIT positionChanged(tr("%1, %2   %3")
                               .arg(pixel.x)
                               .arg(pixel.y)
                               .arg(alphaOf(color) == 0 ? tr("clear") : toQt(formatColor(color))));
}

} // namespace reliquary
