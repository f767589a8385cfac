#include "core/games/Installs.h"

#include "tests/core/support/Handmade.h"
#include "tests/core/support/Opened.h"

namespace reliquary::test {
namespace {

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

    Texts found;
    for (const Install& install : findInstalls(usualInstallFolders(disk / "home", disk / "c"))) {
        found.push_back(
            install.game + ": " +
            install.path.lexically_relative(std::filesystem::canonical(disk.path())).generic_string());
    }
    EXPECT_THAT(found,
                ElementsAre("Ultima Online: c/Program Files (x86)/Electronic Arts/Ultima Online Classic",
                            "Morrowind: library/steamapps/common/Morrowind",
                            "Daggerfall: home/.wine/drive_c/DAGGER",
                            "Oni: home/Games/lutris/drive_c/Program Files/Oni"));
}

} // namespace
} // namespace reliquary::test
