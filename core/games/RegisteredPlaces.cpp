#include "core/games/RegisteredPlaces.h"

#include "core/bytes/Text.h"
#include "core/games/Game.h"
#include "core/games/Registry.h"
#include "core/storage/Platform.h"

#include <QRegularExpression>
#include <QSettings>

namespace reliquary {
namespace {

/// Where each installed program has a key, with its name and its folder.
struct ProgramList {
    const char* key;
    const char* name;
    const char* folder;
};

constexpr std::array programLists{
    ProgramList{"Microsoft/Windows/CurrentVersion/Uninstall", "DisplayName", "InstallLocation"},
    ProgramList{"GOG.com/Games", "gameName", "path"}};

/// Installers write it with or without quotes and a last backslash, and some name the program in it.
std::optional<Path> registeredFolder(const QVariant& value)
{
    static const QRegularExpression extras(QStringLiteral(R"("|[/\\][^/\\]*\.exe"?$|[/\\]+"?$)"),
                                           QRegularExpression::CaseInsensitiveOption);
    const Path folder = value.toString().trimmed().remove(extras).toStdU16String();
    return folder.is_absolute() ? std::optional(folder) : std::nullopt;
}

bool namesGame(const QString& program, const Game& game)
{
    const QString title = QRegularExpression::escape(QString::fromUtf8(game.title));
    return program.contains(QRegularExpression(QStringLiteral(R"(\b%1\b)").arg(title),
                                               QRegularExpression::CaseInsensitiveOption));
}

} // namespace

void RegisteredPlaces::addFrom(QSettings& software)
{
    const auto add = [this](const Game& game, const QVariant& value) {
        if (const std::optional<Path> folder = registeredFolder(value)) {
            games.push_back({std::string(game.title), *folder});
        }
    };
    for (const Game& game : knownGames()) {
        for (const std::string_view name : wordsOf(game.registryValues, "|")) {
            add(game, software.value(QString::fromUtf8(name)));
        }
    }
    for (const ProgramList& list : programLists) {
        software.beginGroup(list.key);
        for (const QString& program : software.childGroups()) {
            software.beginGroup(program);
            const QString name = software.value(list.name).toString();
            for (const Game& game : knownGames()) {
                if (namesGame(name, game)) {
                    add(game, software.value(list.folder));
                }
            }
            software.endGroup();
        }
        software.endGroup();
    }
    for (const char* name : {"Valve/Steam/InstallPath", "Valve/Steam/SteamPath"}) {
        if (const std::optional<Path> folder = registeredFolder(software.value(name))) {
            steams.push_back(*folder);
        }
    }
}

RegisteredPlaces registeredPlaces()
{
    RegisteredPlaces places;
    if (isWindows()) {
        for (const char* key : {R"(HKEY_LOCAL_MACHINE\Software\WOW6432Node)",
                                R"(HKEY_LOCAL_MACHINE\Software)", R"(HKEY_CURRENT_USER\Software)"}) {
            QSettings software(QString::fromUtf8(key), QSettings::NativeFormat);
            places.addFrom(software);
        }
    }
    return places;
}

} // namespace reliquary
