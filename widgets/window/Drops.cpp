#include "widgets/window/Drops.h"

#include "core/operations/packs/PackJson.h"
#include "core/operations/transfer/Import.h"
#include "widgets/editors/Editor.h"
#include "widgets/support/Convert.h"
#include "widgets/support/Messages.h"
#include "widgets/window/Session.h"
#include "widgets/window/packs/ApplyPackDialog.h"

#include <QApplication>
#include <QMimeData>
#include <QPointer>
#include <QTemporaryDir>
#include <QUrl>

namespace reliquary {
namespace {

void offerPack(const Path& pack, Editor* editor)
{
    if (editor == nullptr) {
        makeMessageBox(
            QApplication::activeWindow(), QMessageBox::Information,
            Editor::tr("Open the game that this change pack is for, and then drop the pack on it."),
            QMessageBox::Ok)
            ->open();
        return;
    }
    (new ApplyPackDialog(editor->document(), pack, editor->window()))->open();
}

} // namespace

bool acceptsDrop(const QMimeData& dropped, const Editor* editor)
{
    return (dropped.hasImage() && editor != nullptr) ||
           std::ranges::any_of(dropped.urls(), &QUrl::isLocalFile);
}

void takeDrop(const QMimeData& dropped, Editor* editor, Session& session)
{
    std::vector<Path> paths;
    for (const QUrl& url : dropped.urls()) {
        if (url.isLocalFile()) {
            paths.push_back(toPath(url.toLocalFile()));
        }
    }
    if (paths.size() == 1 &&
        (extensionOf(paths.front()) == ".rqpack" || fileNameOf(paths.front()) == PackManifest::fileName)) {
        offerPack(paths.front(), editor);
        return;
    }
    struct Sorted {
        std::vector<Path> toImport;
        std::vector<Path> toOpen;
    };
    const auto sort = [paths, picture = dropped.imageData().value<QImage>(),
                       collection = editor != nullptr ? editor->sharedCollection() : nullptr] {
        Sorted sorted;
        for (const Path& path : paths) {
            (collection && isExchangeFile(*collection, path) ? sorted.toImport : sorted.toOpen)
                .push_back(path);
        }
        // A picture dragged out of another program has no file, and imports go by files.
        if (paths.empty() && !picture.isNull()) {
            static const QTemporaryDir folder;
            if (const QString file = folder.filePath(QStringLiteral("Dropped picture.png"));
                picture.save(file)) {
                sorted.toImport.push_back(toPath(file));
            }
        }
        return sorted;
    };
    runInBackground(&session, sort, [&session, target = QPointer(editor)](const Result<Sorted>& result) {
        const Sorted sorted = result.value_or(Sorted());
        for (const Path& path : sorted.toOpen) {
            session.open({path, {}});
        }
        if (target && !sorted.toImport.empty()) {
            target->importFiles(sorted.toImport);
        }
    });
}

} // namespace reliquary
