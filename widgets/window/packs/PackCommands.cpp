#include "widgets/window/packs/PackCommands.h"

#include "core/operations/packs/MakePack.h"
#include "core/operations/packs/Originals.h"
#include "core/operations/packs/PackFiles.h"
#include "widgets/support/Convert.h"
#include "widgets/support/Messages.h"
#include "widgets/support/Settings.h"
#include "widgets/window/packs/ApplyPackDialog.h"

#include <QFileDialog>
#include <QPointer>

namespace reliquary {
namespace {

/// Empty if the user cancels.
Path choosePackTarget(QWidget* parent)
{
    const QString zip = Document::tr("Change pack (*.rqpack)");
    const QPointer dialog =
        new QFileDialog(parent, Document::tr("Save a Change Pack"), Settings().exchangeFolder());
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setNameFilters({zip, Document::tr("Folder for version control (manifest.json)")});
    dialog->setDefaultSuffix(QStringLiteral("rqpack"));
    dialog->selectFile(Document::tr("changes"));
    QObject::connect(dialog, &QFileDialog::filterSelected, dialog, [&](const QString& filter) {
        dialog->setDefaultSuffix(filter == zip ? QStringLiteral("rqpack") : QString());
    });
    const bool isChosen = dialog->exec() == QDialog::Accepted;
    if (!dialog) {
        return {};
    }
    dialog->deleteLater();
    if (!isChosen) {
        return {};
    }
    Settings().setExchangeFolder(dialog->directory().path());
    return toPath(dialog->selectedFiles().value(0));
}

void tellWhatIsLeftOut(QWidget* parent, const QString& report, const std::vector<std::string>& leftOut)
{
    constexpr qsizetype mostShown = 5;
    const QStringList lines = toQt(leftOut);
    QMessageBox* box =
        makeMessageBox(parent, QMessageBox::Warning,
                       Document::tr("%1\n\nLeft out:\n%2").arg(report, lines.mid(0, mostShown).join(u'\n')),
                       QMessageBox::Ok);
    box->setDetailedText(lines.size() > mostShown ? lines.join(u'\n') : QString());
    box->open();
}

} // namespace

void savePack(Document& document, const PackMaker& make, QWidget* parent)
{
    const QPointer open(&document);
    const QPointer owner(parent);
    const Path target = choosePackTarget(parent);
    if (target.empty() || !open) {
        return;
    }
    struct Written {
        std::string amount;
        std::vector<std::string> leftOut;
    };
    const auto written = std::make_shared<Written>();
    const auto work = [make, target, written](const Workspace& workspace, Job& job) {
        const ChangePack pack = take(make(workspace, job));
        take(writePack(pack, target, job));
        *written = {pack.describe(), pack.leftOut};
    };
    document.runInTurn(
        Document::tr("Packing"), work, [open, owner, target, written](const Result<void>& done) {
            const QString report =
                Document::tr("Packed %1 into %2.").arg(toQt(written->amount), pathToQt(target));
            if (!done) {
                showFailure(owner, Document::tr("No change pack was written."), done.error());
            } else if (!written->leftOut.empty()) {
                tellWhatIsLeftOut(owner, report, written->leftOut);
            } else if (open) {
                Q_EMIT open->reported(report);
            }
        });
}

void packUnsavedEdits(Document& document, QWidget* parent)
{
    if (!document.isModified()) {
        makeMessageBox(parent, QMessageBox::Information,
                       Document::tr("There are no unsaved edits to pack. For those that are saved, choose "
                                    "Pack All Since the First Original."),
                       QMessageBox::Ok)
            ->open();
        return;
    }
    savePack(
        document,
        [](const Workspace& workspace, Job& job) {
            return makePack(workspace, Side::onDisk(workspace), job);
        },
        parent);
}

void packSinceFirstOriginal(Document& document, QWidget* parent)
{
    const auto make = [options = document.options()](const Workspace& workspace, Job& job) {
        return guarded([&] { return makePack(workspace, firstOriginalOf(workspace, options, job), job); });
    };
    savePack(document, make, parent);
}

void choosePackToApply(Document& document, QWidget* parent)
{
    const QPointer open(&document);
    const QString file =
        QFileDialog::getOpenFileName(parent, Document::tr("Apply a Change Pack"), Settings().exchangeFolder(),
                                     Document::tr("Change packs (*.rqpack *.zip manifest.json)"));
    if (!file.isEmpty() && open) {
        (new ApplyPackDialog(document, toPath(file), parent))->open();
    }
}

} // namespace reliquary
