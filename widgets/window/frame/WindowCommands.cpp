#include "widgets/window/frame/WindowCommands.h"

#include "core/games/Registry.h"
#include "widgets/editors/FileChoices.h"
#include "widgets/support/Typing.h"
#include "widgets/window/MainWindow.h"
#include "widgets/window/Trail.h"
#include "widgets/window/dialogs/BackupsDialog.h"
#include "widgets/window/dialogs/CompareDialog.h"
#include "widgets/window/dialogs/ManualDialog.h"
#include "widgets/window/saving/Saver.h"

#include <QApplication>
#include <QInputDialog>
#include <QMenu>
#include <QMessageBox>

namespace reliquary {

void showComparison(MainWindow& window, Document& document, const std::optional<Path>& other)
{
    commitTyping();
    auto* dialog = new CompareDialog(document, other, &window);
    QObject::connect(dialog, &CompareDialog::destinationChosen, &window.trail(), &Trail::followIn);
    QObject::connect(dialog, &CompareDialog::saveRequested, &window,
                     [&window](Document* chosen) { window.session().saver().save(*chosen); });
    dialog->show();
}

void showManual(MainWindow& window)
{
    auto* manual = window.findChild<ManualDialog*>();
    if (manual == nullptr) {
        manual = new ManualDialog(&window);
    }
    manual->show();
    manual->activateWindow();
}

void showBackups(MainWindow& window)
{
    std::function<std::vector<Path>()> findFolders;
    if (const Document* document = window.currentDocument()) {
        findFolders = [workspace = document->workspace()] { return workspace.folders(); };
    } else if (const std::optional<Path> folder =
                   chooseGameFolder(&window, MainWindow::tr("Backups of Folder"))) {
        // The files may be too damaged to open.
        findFolders = [folder = *folder] { return saveFoldersOf(folder); };
    } else {
        return;
    }
    auto* dialog = new BackupsDialog(findFolders, &window);
    QObject::connect(dialog, &BackupsDialog::restored, &window.session(), &Session::reported);
    if (Document* document = window.currentDocument()) {
        // An edited one is asked about, as after any other program's change.
        QObject::connect(dialog, &BackupsDialog::restored, document, [&window, document] {
            if (!document->isModified()) {
                window.session().reloadUnedited(*document);
            }
        });
    }
    dialog->open();
}

void fillCodePages(MainWindow& window, QMenu& menu)
{
    menu.clear();
    Document* document = window.currentDocument();
    for (const auto& choice : {std::pair(CodePage::Win1252, MainWindow::tr("Western (1252)")),
                               std::pair(CodePage::Win1250, MainWindow::tr("Central European (1250)")),
                               std::pair(CodePage::Win1251, MainWindow::tr("Cyrillic (1251)"))}) {
        QAction* action = menu.addAction(choice.second, document, [&window, document, page = choice.first] {
            OpenOptions options = document->options();
            options.encoding = page;
            window.session().reopen(*document, options);
        });
        action->setCheckable(true);
        action->setChecked(document->catalog().encoding == choice.first);
    }
}

void askForBackupLimit(MainWindow& window)
{
    Settings settings;
    settings.setBackupLimitMiB(QInputDialog::getInt(
        &window, MainWindow::tr("Backup Limit"),
        MainWindow::tr("MiB of backups to keep in each folder.\nEach file's first and latest "
                       "backups are always kept."),
        settings.backupLimitMiB(), 0));
}

void showAbout(MainWindow& window)
{
    QMessageBox::about(
        &window, MainWindow::tr("About Reliquary"),
        MainWindow::tr(
            "<h3>Reliquary %1</h3><p>A viewer and editor for classic games' data, under the MIT "
            "license.</p>"
            "<p>The icons are Bootstrap Icons, © The Bootstrap Authors, under the MIT license.</p>")
            .arg(QApplication::applicationVersion()));
}

} // namespace reliquary
