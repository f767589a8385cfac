#include "widgets/editors/FileEditor.h"

#include "core/exchange/PictureFiles.h"
#include "widgets/support/Convert.h"
#include "widgets/views/HexView.h"

#include <QSplitter>

namespace reliquary {
namespace {

struct LoadedFile {
    Blob bytes;
    /// Empty for a file that is not named as a picture.
    std::optional<Result<QImage>> picture;
};

} // namespace

FileEditor::FileEditor(Document& document, const std::shared_ptr<const FileCollection>& files)
    : ListEditor(document, files, ListStyle::Table),
      m_files(files),
      m_canvas(new PictureCanvas),
      m_bytes(new HexView)
{
    m_canvas->setCheckered(true);
    auto* detail = new QSplitter(Qt::Vertical);
    detail->addWidget(m_canvas);
    detail->addWidget(m_bytes);
    detail->setSizes({3000, 2000});
    setDetail(detail, 1, 1);
}

void FileEditor::showSelection()
{
    const ListedEntry* entry = currentEntry();
    setProperties(entry != nullptr ? identityOf(*entry) : Properties());
    if (entry == nullptr) {
        m_loading.cancel();
        m_bytes->setBytes({});
        m_canvas->show();
        m_canvas->showMessage(tr("Select a file to see it here."));
        return;
    }
    const auto work = [snapshot = document().snapshot(), files = m_files, key = entry->key](Job& /*job*/) {
        LoadedFile loaded{take(files->content(*snapshot, key)), {}};
        if (const std::string extension = extensionOf(pathFromUtf8(files->pathOf(*snapshot, key)));
            isPictureExtension(extension)) {
            loaded.picture = guarded([&] { return toQImage(decodePictureFile(loaded.bytes, extension)); });
        }
        return loaded;
    };
    m_loading.start(work, [this](const Result<LoadedFile>& loaded) {
        m_bytes->setBytes(loaded ? loaded->bytes : Blob());
        const std::optional<Result<QImage>> picture =
            loaded ? loaded->picture : Result<QImage>(tl::unexpected(loaded.error()));
        m_canvas->setVisible(picture.has_value());
        if (picture) {
            *picture ? m_canvas->showImage(**picture) : m_canvas->showMessage(toQt(picture->error()));
        }
    });
}

} // namespace reliquary
