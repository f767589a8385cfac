#include "widgets/editors/FileChoices.h"

#include "core/bytes/Lists.h"
#include "core/bytes/Text.h"
#include "core/exchange/pictures/PictureFiles.h"
#include "core/games/Registry.h"
#include "core/operations/grids/LayerFiles.h"
#include "core/operations/transfer/Formats.h"
#include "widgets/support/Convert.h"
#include "widgets/support/Settings.h"

#include <QCoreApplication>
#include <QFileDialog>
#include <QMessageBox>
#include <QStandardPaths>

namespace reliquary {
namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(FileChoices)
};

QString filterFor(const QString& title, const auto& endings)
{
    QStringList patterns;
    for (const std::string_view ending : endings) {
        patterns.append(u'*' + toQt(ending));
    }
    return QStringLiteral("%1 (%2)").arg(title, patterns.join(u' '));
}

std::vector<Path> ask(QFileDialog& dialog)
{
    std::vector<Path> files;
    if (dialog.exec() == QDialog::Accepted) {
        std::ranges::transform(dialog.selectedFiles(), std::back_inserter(files), toPath);
        Settings().setExchangeFolder(dialog.directory().path());
    }
    return files;
}

std::optional<Path> askForOne(QFileDialog& dialog)
{
    const std::vector<Path> files = ask(dialog);
    return files.empty() ? std::nullopt : std::optional(files.front());
}

/// The name of a format, and how its files end.
using TargetForm = std::pair<std::string, std::string>;

/// With the form that was chosen.
std::optional<std::pair<Path, TargetForm>> chooseTargetAndForm(QWidget* parent, const QString& name,
                                                               const std::vector<TargetForm>& forms)
{
    QStringList filters;
    for (const auto& [format, ending] : forms) {
        filters.append(QStringLiteral("%1 (*.%2)")
                           .arg(format == ending ? toQt(format).toUpper() : toQt(format), toQt(ending)));
    }
    QFileDialog dialog(parent, Text::tr("Export"), Settings().exchangeFolder());
    const auto chosen = [&] {
        return forms.at(std::max<qsizetype>(filters.indexOf(dialog.selectedNameFilter()), 0));
    };
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters(filters);
    dialog.setDefaultSuffix(toQt(forms.front().second));
    dialog.selectFile(name + u'.' + dialog.defaultSuffix());
    QObject::connect(&dialog, &QFileDialog::filterSelected, &dialog,
                     [&] { dialog.setDefaultSuffix(toQt(chosen().second)); });
    const auto target = askForOne(dialog);
    return target ? std::optional(std::pair(*target, chosen())) : std::nullopt;
}

} // namespace

std::optional<Path> chooseTarget(QWidget* parent, const QString& name,
                                 const std::vector<std::string>& formats)
{
    const auto chosen = chooseTargetAndForm(
        parent, name, mapped(formats, [](const std::string& format) { return TargetForm(format, format); }));
    return chosen ? std::optional(chosen->first) : std::nullopt;
}

std::optional<Path> chooseGameFolder(QWidget* parent, const QString& title)
{
    const QString folder =
        QFileDialog::getExistingDirectory(parent, title, Settings().recentPlaces().value(0));
    return folder.isEmpty() ? std::nullopt : std::optional(toPath(folder));
}

std::vector<Path> chooseGameFiles(QWidget* parent, const QString& title)
{
    QStringList patterns;
    QStringList filters;
    for (const Game& game : knownGames()) {
        patterns.append(toQt(game.filePatterns));
        filters.append(QStringLiteral("%1 (%2)").arg(toQt(game.title), patterns.back()));
    }
    filters.prepend(Text::tr("Game files (%1)").arg(patterns.join(u' ')));
    filters.append(Text::tr("All files (*)"));
    std::vector<Path> files;
    std::ranges::transform(QFileDialog::getOpenFileNames(parent, title, Settings().recentPlaces().value(0),
                                                         filters.join(QStringLiteral(";;"))),
                           std::back_inserter(files), toPath);
    return files;
}

std::optional<Path> chooseNewName(QWidget* parent, const QString& title, const Path& file)
{
    QFileDialog dialog(parent, title, pathToQt(file));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(pathToQt(file.extension()));
    return dialog.exec() == QDialog::Accepted ? std::optional(toPath(dialog.selectedFiles().constFirst()))
                                              : std::nullopt;
}

std::vector<Path> chooseImportFiles(QWidget* parent, const Collection& collection)
{
    const std::vector<ExchangeFormat> formats = formatsOf(collection);
    QStringList filters;
    for (const ExchangeFormat& format : formats) {
        if (!format.endings.empty()) {
            filters.append(filterFor(toQt(format.title), formatEndings({format})));
        }
    }
    if (filters.size() > 1) {
        filters.prepend(filterFor(Text::tr("All forms"), formatEndings(formats)));
    }
    QFileDialog dialog(parent, Text::tr("Import"), Settings().exchangeFolder());
    dialog.setFileMode(QFileDialog::ExistingFiles);
    dialog.setNameFilters(filters << Text::tr("All files (*)"));
    return ask(dialog);
}

std::optional<Path> choosePicture(QWidget* parent, const QString& title)
{
    QFileDialog dialog(parent, title, Settings().exchangeFolder(),
                       filterFor(Text::tr("Pictures"), pictureExtensions));
    dialog.setFileMode(QFileDialog::ExistingFile);
    return askForOne(dialog);
}

std::optional<Path> chooseBrushFile(QWidget* parent)
{
    QFileDialog dialog(parent, Text::tr("Open Terrain Brushes"), Settings().exchangeFolder(),
                       filterFor(Text::tr("CentrED brushes"), std::array{".json", ".xml"}));
    dialog.setFileMode(QFileDialog::ExistingFile);
    return askForOne(dialog);
}

std::vector<Path> chooseLayerFiles(QWidget* parent)
{
    std::vector endings(pictureExtensions.begin(), pictureExtensions.end());
    endings.push_back(pathGridExtension);
    QFileDialog dialog(parent, Text::tr("Add Layer"), Settings().exchangeFolder(),
                       filterFor(Text::tr("Pictures, roads and rivers"), endings));
    dialog.setFileMode(QFileDialog::ExistingFiles);
    return ask(dialog);
}

std::optional<ExportRequest> chooseExport(QWidget* parent, const Snapshot& snapshot,
                                          const Collection& collection, std::vector<Key> keys,
                                          const std::string& format)
{
    const ExchangeFormat usual = exportFormatFor(collection, {.isFolder = true, .format = format});
    const bool isFolder =
        usual.laysOutFolder || (keys.size() != 1 && (usual.writeEntry || usual.writeParts != nullptr));
    std::optional<Path> target;
    if (isFolder) {
        target = chooseFolder(parent, Text::tr("Export into Folder"));
    } else {
        std::vector<TargetForm> forms;
        for (const ExchangeFormat& each : format.empty() ? formatsOf(collection) : std::vector{usual}) {
            if (!each.name.empty() && !each.laysOutFolder) {
                appendOnce(forms, TargetForm(each.name, each.ending()));
            }
        }
        const Path name =
            pathFromUtf8(keys.size() == 1 ? exportNameOf(snapshot, collection, keys.front(), usual.name)
                                          : collection.info().name);
        const std::string own = extensionOf(name);
        const bool isRaw = usual.fitsAnyEnding && own.size() > 1;
        const auto chosen = chooseTargetAndForm(
            parent, pathToQt(format.find('.') == std::string::npos ? name.stem() : name.stem().stem()),
            isRaw ? std::vector{TargetForm(own.substr(1), own.substr(1))} : forms);
        // Otherwise the ending that was typed decides.
        if (chosen && chosen->second.first != chosen->second.second) {
            return ExportRequest{std::move(keys), chosen->first, false, chosen->second.first};
        }
        target = chosen ? std::optional(chosen->first) : std::nullopt;
    }
    return target ? std::optional(ExportRequest{std::move(keys), *target, isFolder, format}) : std::nullopt;
}

bool acceptLosses(QWidget* parent, const std::vector<std::string>& losses)
{
    QMessageBox question(QMessageBox::Warning, Text::tr("Export"),
                         Text::tr("This form cannot hold everything. Export anyway?"),
                         QMessageBox::Yes | QMessageBox::Cancel, parent);
    question.setInformativeText(toQt(losses.front()));
    question.setDetailedText(losses.size() > 1 ? toQt(join(losses, "\n")) : QString());
    return question.exec() == QMessageBox::Yes;
}

std::optional<Path> choosePaintProgram(QWidget* parent)
{
    QString start = pathToQt(Settings().paintProgram());
    for (const char* usual : {"aseprite", "krita", "gimp", "pinta", "kolourpaint", "mspaint"}) {
        start = start.isEmpty() ? QStandardPaths::findExecutable(toQt(usual)) : start;
    }
    const QString program =
        QFileDialog::getOpenFileName(parent, Text::tr("Choose Your Paint Program"), start);
    return program.isEmpty() ? std::nullopt : std::optional(toPath(program));
}

std::optional<Path> chooseFolder(QWidget* parent, const QString& title)
{
    QFileDialog dialog(parent, title, Settings().exchangeFolder());
    dialog.setFileMode(QFileDialog::Directory);
    return askForOne(dialog);
}

} // namespace reliquary
