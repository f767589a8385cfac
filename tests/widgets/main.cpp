#include "tests/support/Files.h"
#include "widgets/support/Background.h"
#include "widgets/support/Theme.h"

#include <QApplication>
#include <QSettings>

int main(int argc, char** argv)
{
    testing::InitGoogleTest(&argc, argv);
    qputenv("QT_QPA_PLATFORM", "offscreen");
    // The offscreen platform complains of every window.
    static const QtMessageHandler print =
        qInstallMessageHandler([](QtMsgType type, const QMessageLogContext& context, const QString& text) {
            if (!text.startsWith(u"This plugin does not support")) {
                print(type, context, text);
            }
        });
    const QTemporaryDir settings;
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, settings.path());
    const QApplication application(argc, argv);
    reliquary::applyTheme(reliquary::Theme::Light);
    const int status = RUN_ALL_TESTS();
    reliquary::waitForWorkers();
    return status;
}
