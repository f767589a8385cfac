#include "tests/widgets/random/FileAnswers.h"

#include "widgets/editors/media/SoundView.h"
#include "widgets/support/Convert.h"
#include "widgets/support/Settings.h"
#include "widgets/window/dialogs/RepackDialog.h"
#include "widgets/window/start/StartPage.h"

#include <QAction>
#include <QApplication>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QTextBrowser>

#include <gtest/gtest.h>

namespace reliquary::test {
namespace {

std::vector<Path> filesUnder(const Path& folder)
{
    std::vector<Path> files;
    std::error_code vanished;
    for (std::filesystem::recursive_directory_iterator each(folder, vanished), end; !vanished && each != end;
         each.increment(vanished)) {
        if (each->is_regular_file(vanished)) {
            files.push_back(each->path());
        }
    }
    std::ranges::sort(files);
    return files;
}

} // namespace

FileAnswers::FileAnswers(const Path& root, Path game) : m_exchange(root / "exchange"), m_game(std::move(game))
{
    std::filesystem::create_directories(m_exchange);
    Settings().setExchangeFolder(pathToQt(m_exchange));
}

void FileAnswers::confine(QWidget& window) const
{
    window.findChild<StartPage*>()->setEnabled(false);
    for (QAction* action : window.actions()) {
        if (action->objectName() == u"sample") {
            action->setEnabled(false);
        }
    }
    for (QWidget* widget : QApplication::allWidgets()) {
        if (auto* label = qobject_cast<QLabel*>(widget)) {
            label->setOpenExternalLinks(false);
        } else if (auto* page = qobject_cast<QTextBrowser*>(widget)) {
            page->setOpenExternalLinks(false);
        } else if (const auto* sound = qobject_cast<SoundView*>(widget)) {
            sound->playAction()->blockSignals(true);
        }
    }
    for (const RepackDialog* dialog : window.findChildren<RepackDialog*>(Qt::FindDirectChildrenOnly)) {
        auto* input = dialog->findChild<QLineEdit*>(QString(), Qt::FindDirectChildrenOnly);
        input->setReadOnly(true);
        input->setText(pathToQt(m_exchange / "repacked"));
    }
}

Path FileAnswers::choiceFor(const QFileDialog& dialog, std::mt19937& random)
{
    const Path fresh = m_exchange / std::to_string(++m_namesMade);
    if (dialog.fileMode() == QFileDialog::Directory) {
        std::filesystem::create_directory(fresh);
        return random() % 4 == 0 ? m_game : fresh;
    }
    if (dialog.acceptMode() == QFileDialog::AcceptSave) {
        return Path(fresh).replace_extension(toPath(dialog.defaultSuffix()));
    }
    const std::vector<Path> exported = filesUnder(m_exchange);
    const std::vector<Path> files = exported.empty() || random() % 4 == 0 ? filesUnder(m_game) : exported;
    return files.at(random() % files.size());
}

void FileAnswers::answer(QFileDialog& dialog, std::mt19937& random)
{
    const Path choice = choiceFor(dialog, random);
    auto* name = dialog.findChild<QLineEdit*>(QStringLiteral("fileNameEdit"));
    ASSERT_NE(name, nullptr) << "this is not Qt's own dialog";
    dialog.setDirectory(pathToQt(choice.parent_path()));
    name->setCompleter(nullptr);
    name->setText(pathToQt(choice.filename()));
    if (random() % 5 != 0 && dialog.selectedFiles() == QStringList{pathToQt(choice)}) {
        static_cast<QDialog&>(dialog).accept();
    } else {
        dialog.reject();
    }
}

} // namespace reliquary::test
