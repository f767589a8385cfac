#pragma once

#include "app/cli/Command.h"

#include <string_view>

namespace reliquary::cli {

/// A row of the table of commands.
struct KnownCommand {
    std::string_view heading;
    std::unique_ptr<Command> command;
    Syntax syntax;
    /// Those of all the syntax's groups, and --json.
    Parameters parameters;

    const Parameter* find(std::string_view name) const;
};

/// In the order of the help.
std::vector<KnownCommand> knownCommands();
const KnownCommand* findCommand(const std::vector<KnownCommand>& commands, std::string_view name);

using CommandMaker = std::unique_ptr<Command> (*)();

template <class SomeCommand>
std::unique_ptr<Command> makeCommand()
{
    return std::make_unique<SomeCommand>();
}

extern const CommandMaker sampleCommand;
extern const CommandMaker listCommand;
extern const CommandMaker showCommand;
extern const CommandMaker exportCommand;
extern const CommandMaker renderCommand;
extern const CommandMaker checkCommand;
extern const CommandMaker diffCommand;
extern const CommandMaker backupsCommand;
extern const CommandMaker restoreCommand;
extern const CommandMaker freeCommand;
extern const CommandMaker convertCommand;
extern const CommandMaker compactCommand;
extern const CommandMaker packageCommand;
extern const CommandMaker packCommand;
extern const CommandMaker applyCommand;
extern const CommandMaker setCommand;
extern const CommandMaker paintCommand;
extern const CommandMaker areaCommand;
extern const CommandMaker newMapCommand;
extern const CommandMaker importCommand;
extern const CommandMaker addCommand;
extern const CommandMaker newItemsCommand;
extern const CommandMaker removeCommand;
extern const CommandMaker usesCommand;
extern const CommandMaker renameCommand;
extern const CommandMaker replaceCommand;
extern const CommandMaker tagCommand;
extern const CommandMaker addToCommand;
extern const CommandMaker distributeCommand;
extern const CommandMaker computeCommand;
extern const CommandMaker moveCommand;
extern const CommandMaker trackCommand;
extern const CommandMaker conflictsCommand;
extern const CommandMaker mergeCommand;
extern const CommandMaker recipeCommand;
extern const CommandMaker rebuildCommand;
extern const CommandMaker cleanCommand;
extern const CommandMaker activateCommand;

} // namespace reliquary::cli
