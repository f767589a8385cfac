#include "core/games/Registry.h"
#include "core/storage/Platform.h"
#include "widgets/support/Convert.h"
#include "widgets/window/MainWindow.h"
#include "widgets/window/Recovery.h"

#include <QApplication>
#include <QCommandLineParser>

namespace reliquary {
namespace {

int run(int argc, char** argv)
{
    // Before Qt looks for a display, which a packager's script does not have.
    if (argc == 2 && std::string_view(argv[1]) == "--version") {
        fmt::print("reliquary {}\n", RELIQUARY_VERSION);
        return 0;
    }
    prepareProcess();
    QApplication application(argc, argv);
    QApplication::setApplicationName(QStringLiteral("reliquary"));
    QApplication::setApplicationDisplayName(QStringLiteral("Reliquary"));
    QApplication::setApplicationVersion(QStringLiteral(RELIQUARY_VERSION));
    QApplication::setDesktopFileName(QStringLiteral("org.reliquary.Reliquary"));

    const QCommandLineOption open(QStringLiteral("open"),
                                  MainWindow::tr("Show a collection, and an entry or cell in it."),
                                  QStringLiteral("COLLECTION[:ID]"));
    const QCommandLineOption sample(QStringLiteral("sample"), MainWindow::tr("Open the sample."));
    QCommandLineParser parser;
    parser.setApplicationDescription(
        MainWindow::tr("View and edit the data of %1.").arg(toQt(knownGameTitles())));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addOptions({open, sample});
    parser.addPositionalArgument(QStringLiteral("PATH"),
                                 MainWindow::tr("A game folder, or any one file of the game."),
                                 QStringLiteral("[PATH...]"));
    parser.process(application);

    std::vector<Destination> tabs;
    std::ranges::transform(parser.values(open), std::back_inserter(tabs), Destination::parse);

    applyTheme(Settings().theme());
    MainWindow window;
    window.show();
    for (const QString& path : parser.positionalArguments()) {
        window.session().open({toPath(path), tabs});
    }
    if (parser.isSet(sample)) {
        window.session().openSample(tabs);
    } else if (parser.positionalArguments().isEmpty()) {
        window.restorePlaces();
    }
    window.recovery().offerAbandoned();
    const int status = QApplication::exec();
    window.session().cancelJobs();
    waitForWorkers();
    return status;
}

} // namespace
} // namespace reliquary

int main(int argc, char** argv)
{
    const auto status = reliquary::guarded([&] { return reliquary::run(argc, argv); });
    if (!status) {
        qCritical("%s", status.error().message().c_str());
    }
    return status.value_or(1);
}
