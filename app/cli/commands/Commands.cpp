#include "app/cli/commands/Commands.h"

#include <algorithm>
#include <iterator>

namespace reliquary::cli {

std::vector<KnownCommand> knownCommands()
{
    const std::vector<std::pair<std::string_view, std::vector<CommandMaker>>> groups{
        {"Commands that read",
         {listCommand, showCommand, usesCommand, freeCommand, checkCommand, diffCommand, conflictsCommand,
          recipeCommand, backupsCommand}},
        {"Commands that write new files",
         {sampleCommand, exportCommand, renderCommand, packageCommand, packCommand, convertCommand,
          compactCommand, newMapCommand}},
        {"Commands that change the game, with a backup",
         {setCommand,   importCommand,     addCommand,    removeCommand,   renameCommand,  replaceCommand,
          tagCommand,   paintCommand,      areaCommand,   newItemsCommand, computeCommand, moveCommand,
          addToCommand, distributeCommand, mergeCommand,  rebuildCommand,  cleanCommand,   activateCommand,
          trackCommand, applyCommand,      restoreCommand}}};
    std::vector<KnownCommand> commands;
    for (const auto& [heading, makers] : groups) {
        for (const CommandMaker make : makers) {
            KnownCommand& known = commands.emplace_back();
            known.heading = heading;
            known.command = make();
            known.syntax = known.command->syntax();
            for (const Parameters& group : known.syntax.parameters) {
                std::ranges::copy(group, std::back_inserter(known.parameters));
            }
            known.parameters.push_back(known.command->jsonParameter());
        }
    }
    return commands;
}

const KnownCommand* findCommand(const std::vector<KnownCommand>& commands, std::string_view name)
{
    const auto found =
        std::ranges::find_if(commands, [&](const KnownCommand& each) { return each.syntax.name == name; });
    return found == commands.end() ? nullptr : &*found;
}

const Parameter* KnownCommand::find(std::string_view name) const
{
    const auto found = std::ranges::find(parameters, name, &Parameter::name);
    return found == parameters.end() ? nullptr : &*found;
}

} // namespace reliquary::cli
