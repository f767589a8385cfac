#include "core/games/Installs.h"

#include "core/games/RegisteredPlaces.h"
#include "core/storage/Platform.h"
#include "core/storage/PlatformPaths.h"
#include "tests/core/support/Handmade.h"
#include "tests/core/support/Opened.h"

#include <QDir>
#include <QScopeGuard>
#include <QSettings>
#include <QUuid>

namespace reliquary::test {
namespace {

Texts installsBelow(const Scratch& disk, const std::vector<Install>& installs)
{
    const Path top = followLinks(disk.path());
    Texts found;
    for (const Install& install : installs) {
        found.push_back(install.game + ": " + toUtf8(install.path.lexically_relative(top)));
    }
    return found;
}

QString asInstallersSpell(const Path& path)
{
    return QDir::toNativeSeparators(QString::fromStdString(toUtf8(path)));
}

TEST(Installs, AreFoundInTheirUsualPlacesInAnyCase)
{
    const Scratch disk;
    disk.write("c/Program Files (x86)/Electronic Arts/Ultima Online Classic/hues.mul", {});
    disk.write("home/.steam/steam/steamapps/libraryfolders.vdf",
               asBytes(fmt::format("\"1\"\n{{\n\t\"path\"\t\t\"{}\"\n}}\n", toUtf8(disk / "library"))));
    disk.write("library/steamapps/common/Morrowind/Data Files/Morrowind.esm", {});
    disk.write("home/.wine/drive_c/DAGGER/arena2/CLIMATE.PAK", {});
    disk.write("home/Games/lutris/drive_c/Program Files/Oni/GameDataFolder/level0_Final.dat", {});
    disk.write("c/Games/Morrowind/readme.txt", {});

    EXPECT_THAT(installsBelow(disk, findInstalls(usualInstallFolders(disk / "home", disk / "c"))),
                ElementsAre("Ultima Online: c/Program Files (x86)/Electronic Arts/Ultima Online Classic",
                            "Morrowind: library/steamapps/common/Morrowind",
                            "Daggerfall: home/.wine/drive_c/DAGGER",
                            "Oni: home/Games/lutris/drive_c/Program Files/Oni"));
}

TEST(Installs, AreFoundInEitherFormOfSteamsList)
{
    const Scratch disk;
    const auto escaped = [&](std::string_view name) {
        return QString::fromStdString(toUtf8(disk / name))
            .replace(u'/', QStringLiteral(R"(\\)"))
            .toStdString();
    };
    disk.write(
        "elsewhere/steamapps/libraryfolders.vdf",
        asBytes(fmt::format("\"LibraryFolders\"\r\n{{\r\n\t\"1\"\t\t\"{}\"\r\n\t\"2\"\r\n\t{{\r\n"
                            "\t\t\"path\"\t\t\"{}\"\r\n\t\t\"22320\"\t\t\"1073741824\"\r\n\t}}\r\n}}\r\n",
                            escaped("old"), escaped("für alle"))));
    disk.write("old/steamapps/common/Morrowind/Data Files/Morrowind.esm", {});
    disk.write("für alle/steamapps/common/Daggerfall/DF/DAGGER/ARENA2/CLIMATE.PAK", {});

    const std::vector<Path> folders = usualInstallFolders(disk / "home", disk / "c", {disk / "elsewhere"});
    EXPECT_THAT(installsBelow(disk, findInstalls(folders)),
                ElementsAre("Morrowind: old/steamapps/common/Morrowind",
                            "Daggerfall: für alle/steamapps/common/Daggerfall/DF/DAGGER"));
}

TEST(Installs, AreFoundWhereTheRegistryPoints)
{
    const Scratch disk;
    disk.write("Ультима/hues.mul", {});
    disk.write("tes3/Data Files/Morrowind.esm", {});
    disk.write("tes2/ARENA2/CLIMATE.PAK", {});
    disk.write("sonic/level0_Final.dat", {});
    disk.write("tool/readme.txt", {});

    // Windows has a key of the real registry for it, and other systems a file.
    const QString key = isWindows() ? QStringLiteral(R"(HKEY_CURRENT_USER\Software\Reliquary test )") +
                                          QUuid::createUuid().toString()
                                    : asInstallersSpell(disk / "registry.ini");
    QSettings software(key, QSettings::NativeFormat);
    const auto cleanUp = qScopeGuard([&] { software.clear(); });
    const auto addProgram = [&](const char* program, const char* name, const QString& folder) {
        software.beginGroup(QStringLiteral("Microsoft/Windows/CurrentVersion/Uninstall/") +
                            QString::fromUtf8(program));
        software.setValue("DisplayName", QString::fromUtf8(name));
        software.setValue("InstallLocation", folder);
        software.endGroup();
    };
    software.setValue("Origin Worlds Online/Ultima Online/1.0/ExePath",
                      asInstallersSpell(disk / "Ультима/Client.EXE"));
    software.setValue("Electronic Arts/EA Games/Ultima Online Classic/InstallDir",
                      asInstallersSpell(disk / "gone"));
    software.setValue("Bethesda Softworks/Morrowind/Installed Path", asInstallersSpell(disk / "tes3/"));
    addProgram("Steam App 22320", "The Elder Scrolls III: Morrowind", asInstallersSpell(disk / "tes3"));
    addProgram("Sonic", "Sonic", asInstallersSpell(disk / "sonic"));
    addProgram("Tool", "Morrowind Tool", asInstallersSpell(disk / "tool"));
    addProgram("Oni", "Oni", {});
    software.setValue("GOG.com/Games/1/gameName", QStringLiteral("The Elder Scrolls II: DAGGERFALL"));
    software.setValue("GOG.com/Games/1/path",
                      QStringLiteral("\"%1\"").arg(asInstallersSpell(disk / "tes2/")));
    software.setValue("Valve/Steam/SteamPath", asInstallersSpell(disk / "steam"));

    RegisteredPlaces places;
    places.addFrom(software);

    EXPECT_THAT(places.steams, ElementsAre(disk / "steam"));
    EXPECT_THAT(installsBelow(disk, findInstalls({}, places.games)),
                ElementsAre("Ultima Online: Ультима", "Morrowind: tes3", "Daggerfall: tes2"));
}

} // namespace
} // namespace reliquary::test
