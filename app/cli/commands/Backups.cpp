#include "app/cli/Arguments.h"
#include "app/cli/Printing.h"
#include "app/cli/commands/Commands.h"
#include "app/cli/terminal/Progress.h"
#include "core/bytes/Lists.h"
#include "core/bytes/Text.h"
#include "core/exchange/tables/RecordJson.h"
#include "core/games/Registry.h"
#include "core/operations/files/Restore.h"

namespace reliquary::cli {
namespace {

std::vector<RestorePoint> restorePointsAt(const std::string& path)
{
    std::vector<RestorePoint> points = showingProgress(
        "Opening", [&](Job& /*job*/) { return listRestorePoints(saveFoldersOf(pathFromUtf8(path))); });
    // The file may be the very one that is missing.
    if (points.empty() && !std::filesystem::exists(pathFromUtf8(path))) {
        throw Failure({.file = path, .cause = "there is no such file or folder"});
    }
    return points;
}

class BackupsCommand final : public Command {
public:
    Syntax syntax() override
    {
        return {
            "backups", "List the versions that saves have replaced", "demo/uo", {{pathParameter(m_path)}}};
    }

    ExitStatus run() override
    {
        Json array = Json::array();
        TextTable table{{"NUMBER", "REPLACED (UTC)", "BYTES", "FILES", "FOLDER"}};
        for (const RestorePoint& point : restorePointsAt(m_path)) {
            array.push_back({{"number", point.number},
                             {"folder", toUtf8(point.folder)},
                             {"saved_at", point.savedAt},
                             {"size", point.size},
                             {"files", point.files},
                             {"restores", point.restoredFiles()}});
            table.push_back({std::to_string(point.number), point.savedAt, std::to_string(point.size),
                             join(point.files, ", "), toUtf8(point.folder)});
        }
        wantsJson() ? print(formatJson(array))
                    : printTable(array.empty() ? TextTable{{"No backups."}} : table);
        return ExitStatus::Done;
    }

private:
    std::string m_path;
};

class RestoreCommand final : public Command {
public:
    Syntax syntax() override
    {
        return {"restore",
                "Put files back as they were before a save",
                "demo/uo 1",
                {{pathParameter(m_path), required({"NUMBER", &m_number, "As `backups PATH` lists it"})},
                 m_saving.parameters()}};
    }

    ExitStatus run() override
    {
        std::vector<RestorePoint> points = restorePointsAt(m_path);
        const auto isInNamedFolder = [&](const RestorePoint& point) {
            std::error_code missing;
            return std::filesystem::equivalent(point.folder, followLinks(pathFromUtf8(m_path)), missing);
        };
        if (std::ranges::any_of(points, isInNamedFolder)) {
            std::erase_if(points, std::not_fn(isInNamedFolder));
        }
        const auto point = std::ranges::find(points, parseInteger(m_number), &RestorePoint::number);
        if (point == points.end()) {
            fail("{} has no backup {}; the command `backups` lists them", m_path, m_number);
        }
        if (std::ranges::count(points, point->number, &RestorePoint::number) > 1) {
            fail("several folders have a backup {}; name the folder, as `backups` lists it", m_number);
        }
        std::vector<std::string> saved;
        if (m_saving.isDryRun) {
            showingProgress("Checking", [&](Job& /*job*/) { return verify(*point); });
        } else {
            saved =
                mapped(writingWithProgress(
                           "Restoring", [&](Job& job) { return restore(*point, m_saving.optionsFor(job)); }),
                       toUtf8);
        }
        print(wantsJson() ? formatJson({{"restores", point->restoredFiles()}, {"saved", saved}})
                          : fmt::format("{} {}\n", m_saving.isDryRun ? "dry run: would restore" : "restored",
                                        join(point->restoredFiles(), ", ")));
        return ExitStatus::Done;
    }

private:
    std::string m_path;
    std::string m_number;
    Saving m_saving;
};

} // namespace

const CommandMaker backupsCommand = makeCommand<BackupsCommand>;
const CommandMaker restoreCommand = makeCommand<RestoreCommand>;

} // namespace reliquary::cli
