#include "app/cli/Arguments.h"
#include "app/cli/Printing.h"
#include "app/cli/commands/Commands.h"
#include "app/cli/terminal/Progress.h"
#include "core/bytes/Lists.h"
#include "core/exchange/tables/RecordJson.h"
#include "core/games/Registry.h"

namespace reliquary::cli {
namespace {

class ActivateCommand final : public Command {
public:
    Syntax syntax() override
    {
        return {"activate",
                "Add a plugin to openmw.cfg or Morrowind.ini, once",
                R"(~/.config/openmw/openmw.cfg "Reliquary Patch.esp")",
                {{required({"CONFIG", &m_config, "openmw.cfg or Morrowind.ini, or the folder of one",
                            ValueKind::Path}),
                  required(
                      {"PLUGIN", &m_plugin, "A file, or the name of one in a data folder", ValueKind::Path})},
                 m_saving.parameters()}};
    }

    ExitStatus run() override
    {
        Activation activation = take(activationOf(pathFromUtf8(m_config), pathFromUtf8(m_plugin)));
        const auto files =
            mapped(activation.writes, [](const FileWrite& write) { return toUtf8(write.target.path); });
        if (!m_saving.isDryRun && !files.empty()) {
            writingWithProgress("Saving",
                                [&](Job& job) { saveFiles(activation.writes, m_saving.optionsFor(job)); });
        }
        printNotes(activation.notes);
        if (wantsJson()) {
            Json report{{"added", activation.lines}, {"notes", activation.notes}, {"saved", Json::array()}};
            report[m_saving.isDryRun ? "would_save" : "saved"] = files;
            print(formatJson(report));
        } else if (files.empty()) {
            print("nothing changed: it is active already\n");
        } else {
            printTable(mapped(activation.lines, [](const std::string& line) {
                return std::vector<std::string>{"added", line};
            }));
            printSaved(files, m_saving.isDryRun);
        }
        return ExitStatus::Done;
    }

private:
    std::string m_config;
    std::string m_plugin;
    Saving m_saving;
};

} // namespace

const CommandMaker activateCommand = makeCommand<ActivateCommand>;

} // namespace reliquary::cli
