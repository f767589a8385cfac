#include "widgets/window/patching/PatchCommands.h"

#include "core/bytes/Lists.h"
#include "core/games/Registry.h"
#include "core/operations/patches/Patches.h"
#include "widgets/support/Convert.h"
#include "widgets/support/Messages.h"
#include "widgets/support/Typing.h"
#include "widgets/window/MainWindow.h"
#include "widgets/window/Trail.h"
#include "widgets/window/patching/ConflictsDialog.h"
#include "widgets/window/saving/SaveRemarks.h"
#include "widgets/window/saving/Saver.h"

#include <QFileDialog>
#include <QPointer>

namespace reliquary {

PatchCommands::PatchCommands(MainWindow& window) : QObject(&window), m_window(window) {}

void PatchCommands::showConflicts(Document& document)
{
    commitTyping();
    auto* dialog = new ConflictsDialog(document, &m_window);
    connect(dialog, &ConflictsDialog::destinationChosen, &m_window.trail(), &Trail::followIn);
    connect(dialog, &ConflictsDialog::mergeRequested, &document,
            [this, &document] { rebuild(document, RebuildDialog::Aim::Merge); });
    dialog->show();
}

bool PatchCommands::requirePlugin(const std::optional<Path>& plugin)
{
    if (!plugin) {
        makeMessageBox(
            &m_window, QMessageBox::Information,
            tr("This needs a patch. Open the game's folder or its list of plugins, and choose a patch under "
               "Changes go into."),
            QMessageBox::Ok)
            ->open();
    }
    return plugin.has_value();
}

void PatchCommands::rebuild(Document& document, RebuildDialog::Aim aim)
{
    commitTyping();
    if (!requirePlugin(document.catalog().patch)) {
        return;
    }
    document.afterPendingWork([this, &document, aim] {
        document.catalog().patching->canMovePatchLast()
            ? offerToMoveLast(document, aim)
            : performIfAccepted(document, new RebuildDialog(document, aim, &m_window));
    });
}

void PatchCommands::offerToMoveLast(Document& document, RebuildDialog::Aim aim)
{
    QMessageBox* box =
        makeMessageBox(&m_window, QMessageBox::Question,
                       tr("Other plugins load after %1, and can undo its changes. Move it to the end of the "
                          "load order first?")
                           .arg(pathToQt(document.catalog().patch.value_or(Path()).filename())),
                       QMessageBox::Cancel);
    box->setDefaultButton(addChoice(
        *box, tr("&Move It to the End"), QMessageBox::AcceptRole, &document, [this, &document, aim] {
            // The connection goes with the document, whose successor is the one to rebuild.
            connect(
                &m_window.session(), &Session::replaced, &document,
                [this, &document, aim](const Document* old, Document* successor) {
                    if (old == &document && !successor->catalog().patching->canMovePatchLast()) {
                        rebuild(*successor, aim);
                    }
                },
                Qt::SingleShotConnection);
            OpenOptions options = document.options();
            options.purpose = PatchPurpose::Rebuilding;
            m_window.session().reopen(document, options);
        }));
    addChoice(*box, tr("&Leave It There"), QMessageBox::ActionRole, &document, [this, &document, aim] {
        performIfAccepted(document, new RebuildDialog(document, aim, &m_window));
    });
    box->open();
}

void PatchCommands::clean(Document& document)
{
    commitTyping();
    const std::optional<Path> plugin = document.catalog().patching->plugin();
    if (!requirePlugin(plugin)) {
        return;
    }
    document.afterPendingWork([this, &document, name = pathToQt(plugin.value_or(Path()).filename())] {
        auto* preview = new ChangePreview(document, tr("Clean %1").arg(name), &m_window);
        preview->resize(preview->size().expandedTo({960, 0}));
        preview->preview([patching = document.catalog().patching](const Snapshot& snapshot, Job& job) {
            return cleanPlugin(snapshot, *patching, job);
        });
        performIfAccepted(document, preview);
    });
}

void PatchCommands::performIfAccepted(Document& document, ChangePreview* preview)
{
    connect(&document, &Document::closing, preview, &QDialog::reject);
    connect(preview, &QDialog::accepted, &document, [this, &document, preview] {
        document.perform(preview->operation(), this, [this](const Result<Outcome>& outcome) {
            if (outcome) {
                Q_EMIT m_window.session().reported(tr("Done: %1").arg(toQt(outcome->edit.label)));
            } else {
                showFailure(&m_window, tr("Nothing was changed."), outcome.error());
            }
        });
    });
    preview->open();
}

void PatchCommands::activate(Document& document)
{
    commitTyping();
    const std::optional<Path> plugin = document.catalog().patching->plugin();
    if (!requirePlugin(plugin)) {
        return;
    }
    const QPointer open(&document);
    Path config = document.catalog().patching->config().value_or(Path());
    if (config.empty()) {
        config = toPath(QFileDialog::getOpenFileName(&m_window, tr("The Game's List of Plugins"),
                                                     pathToQt(document.catalog().path.parent_path()),
                                                     tr("Configurations (*.cfg *.ini)")));
    }
    if (config.empty() || !open) {
        return;
    }
    const auto plan = [this, config, file = plugin.value_or(Path())](bool isSaved) {
        if (isSaved) {
            planActivation(config, file);
        }
    };
    document.afterPendingWork([this, &document, plan] {
        if (!document.isModified()) {
            plan(true);
            return;
        }
        QMessageBox* box = makeMessageBox(
            &m_window, QMessageBox::Question,
            tr("The game needs your edits on the disk. Save %1 first?").arg(document.changedFiles()),
            QMessageBox::Cancel);
        box->setDefaultButton(
            addChoice(*box, tr("&Save"), QMessageBox::AcceptRole, &document,
                      [this, &document, plan] { m_window.session().saver().save(document, plan); }));
        box->open();
    });
}

void PatchCommands::planActivation(const Path& config, const Path& plugin)
{
    runInBackground(
        this, [config, plugin] { return activationOf(config, plugin); },
        [this, plugin](const Result<Activation>& activation) {
            activation ? confirmActivation(plugin, *activation)
                       : showFailure(&m_window, tr("Nothing was activated."), activation.error());
        });
}

void PatchCommands::reloadReadersOf(const Path& config)
{
    for (Document* document : m_window.session().documents()) {
        if (!document->isModified() &&
            std::ranges::count(document->workspace().files(), config, &KnownFile::path) > 0) {
            m_window.session().reloadUnedited(*document);
        }
    }
}

void PatchCommands::confirmActivation(const Path& plugin, const Activation& activation)
{
    const QString name = pathToQt(plugin.filename());
    QString notes;
    for (const std::string& note : activation.notes) {
        notes += QStringLiteral("\n\n") + tr("Note: %1.").arg(toQt(note));
    }
    if (activation.writes.empty()) {
        makeMessageBox(&m_window, QMessageBox::Information, tr("%1 is active already.").arg(name) + notes,
                       QMessageBox::Ok)
            ->open();
        return;
    }
    const QString lines =
        tr("%1 gains these lines, and a backup is kept:\n\n%2")
            .arg(pathToQt(activation.writes.back().target.path), toQt(activation.lines).join(u'\n'));
    QMessageBox* box =
        makeMessageBox(&m_window, QMessageBox::Question,
                       tr("Activate %1?").arg(name) +
                           (activation.lines.empty() ? QString() : QStringLiteral("\n\n") + lines) + notes,
                       QMessageBox::Cancel);
    box->setDefaultButton(addChoice(
        *box, tr("&Activate"), QMessageBox::AcceptRole, this, [this, name, planned = activation.writes] {
            const SaveRemarks remarks;
            const auto work = [planned, options = remarks.collectedFrom(Settings().saveOptions())] {
                std::vector<FileWrite> writes = planned;
                saveFiles(writes, options);
            };
            runInBackground(
                this, work,
                [this, name, remarks, config = planned.back().target.path](const Result<void>& saved) {
                    if (saved) {
                        reloadReadersOf(config);
                        Q_EMIT m_window.session().reported(tr("Activated %1").arg(name));
                        remarks.show(&m_window, this, [] {});
                    } else {
                        showFailure(&m_window, tr("Nothing was activated."), saved.error());
                    }
                });
        }));
    box->open();
}

} // namespace reliquary
