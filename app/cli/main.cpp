#include "app/cli/Commands.h"
#include "app/cli/Context.h"
#include "app/cli/Printing.h"
#include "core/games/Registry.h"
#include "core/storage/Platform.h"

#include <QCoreApplication>

#include <CLI/CLI.hpp>

namespace reliquary::cli {
namespace {

class CommandLine {
public:
    CommandLine()
    {
        m_app.set_version_flag("--version", "reliquary-cli " RELIQUARY_VERSION);
        m_app.require_subcommand(1);
        m_app.footer("PATH is a game folder or any one file of the game. Start with:\n"
                     "  reliquary-cli sample demo\n  reliquary-cli list demo/uo");
        declareReadingCommands();
        declareChangingCommands();
        declareTrackCommand();
        declareArchiveCommands();
        declareHistoryCommands();
    }

    int run(const QStringList& words)
    {
        // CLI11 takes them last first.
        std::vector<std::string> reversed;
        std::transform(words.rbegin(), words.rend() - 1, std::back_inserter(reversed),
                       [](const QString& word) { return word.toStdString(); });
        try {
            m_app.parse(reversed);
            return static_cast<int>(m_commands.at(m_app.get_subcommands().front())(m_arguments));
        } catch (const CLI::ParseError& error) {
            return m_app.exit(error) == 0 ? 0 : static_cast<int>(ExitStatus::WrongUsage);
        } catch (const UsageError& error) {
            printMessage(std::string("error: ") + error.what());
            return static_cast<int>(ExitStatus::WrongUsage);
        }
    }

private:
    using Command = ExitStatus (*)(const Arguments&);

    CLI::App& command(const std::string& name, Command action, const std::string& summary,
                      const std::string& example)
    {
        CLI::App& command = *m_app.add_subcommand(name, summary);
        command.footer("Example:\n  reliquary-cli " + name + ' ' + example);
        command.add_flag("--json", m_arguments.json, "Print one JSON document");
        m_commands[&command] = action;
        return command;
    }

    CLI::App& onPath(CLI::App& command)
    {
        command.add_option("PATH", m_arguments.path, "A game folder, or any one file of the game")
            ->required();
        return command;
    }

    CLI::App& onWorkspace(CLI::App& command, bool needsCollection = true)
    {
        return inCollection(onPath(command), needsCollection);
    }

    CLI::App& inCollection(CLI::App& command, bool needsCollection)
    {
        command.add_option("COLLECTION", m_arguments.collection, "As `list PATH` names it")
            ->required(needsCollection);
        command.add_option("--patch", m_arguments.patch,
                           "Morrowind: the plugin that takes the changes as overrides");
        command
            .add_option("--encoding", m_arguments.encoding,
                        "The code page of Morrowind's text and of imported text")
            ->check(CLI::IsMember({"win1250", "win1251", "win1252"}, CLI::ignore_case));
        command.add_option("--size", m_arguments.mapSize,
                           "Ultima Online: the map's WIDTHxHEIGHT, if it was guessed wrongly");
        return command;
    }

    CLI::App& selecting(CLI::App& command)
    {
        command
            .add_option("--where", m_arguments.where,
                        "Instead of ids: a condition such as \"type = cuirass and weight > 20\"")
            ->check([](const std::string& text) { return text.empty() ? "the condition is empty" : ""; });
        return command;
    }

    CLI::App& changing(CLI::App& command) { return onWorkspace(saving(command)); }

    CLI::App& saving(CLI::App& command)
    {
        command.add_flag("--dry-run", m_arguments.dryRun, "Print the changes and save nothing");
        command.add_option("--backup-limit", m_arguments.backupLimitMiB,
                           "MiB of older backups to keep in the folder (1024)");
        return command;
    }

    void declareReadingCommands()
    {
        command("sample", runSample, "Write the sample: a folder for each game", "demo")
            .add_option("DIR", m_arguments.path, "Where to write it")
            ->required();
        selecting(onWorkspace(
            command("list", runList, "List the collections, or one collection's entries", "demo/uo gumps"),
            false));
        selecting(
            onWorkspace(command("show", runShow, "Print decoded values", "demo/uo map0 120,130 --json")))
            .add_option("ID", m_arguments.ids, "Decimal or 0x hex, a record's id, or X,Y; none means all");

        CLI::App& exporting = onWorkspace(command("export", runExport, "Write entries as PNG, JSON or CSV",
                                                  "demo/morrowind armor --to armor.csv"));
        selecting(exporting).add_option("ID", m_arguments.ids, "None means all");
        exporting.add_option("--changed-from", m_arguments.changedFrom,
                             "For a grid as CSV or JSON: only the cells that differ from this PATH's");
        exporting.add_option("--to", m_arguments.target, "A file, or a folder (existing, or ending in /)")
            ->required();
        exporting.add_option("--format", m_arguments.format, "Instead of the file's extension");

        CLI::App& rendering =
            onWorkspace(command("render", runRender, "Draw what the window shows",
                                "demo/uo map0 --view iso --rect 100,100,40,40 --to village.png"));
        rendering.add_option("ID", m_arguments.id, "Not needed for a map or a grid");
        rendering.add_option("--to", m_arguments.target, "A PNG file")->required();
        rendering.add_option("--view", m_arguments.view, "For a map; radar is one pixel a cell")
            ->check(CLI::IsMember({"radar", "height", "iso"}));
        rendering.add_option("--rect", m_arguments.rect, "X,Y,W,H in cells");
        rendering.add_flag("--show-hidden", m_arguments.showHidden, "Draw a multi's hidden parts too");
        rendering.add_option("--hue", m_arguments.hue, "Show a picture in this hue")
            ->check(CLI::NonNegativeNumber);
        rendering.add_flag("--only-greys", m_arguments.onlyGreys, "With --hue: a partial hue");
        rendering.add_option("--text", m_arguments.sampleText, "Set this line in the glyph's font");
        rendering.add_option("--darkness", m_arguments.darkness, "Show a light or iso map in this darkness")
            ->check(CLI::Range(0, 31));

        onWorkspace(
            command("check", runCheck, "Decode and re-encode everything, and list the problems", "demo/uo"),
            false);
    }

    void declareChangingCommands()
    {
        selecting(changing(command("set", runSet, "Change fields of entries; a number may be a formula",
                                   "demo/morrowind armor --where \"weight_class = medium\" "
                                   "\"armor_rating=armor_rating * 1.15\"")))
            .add_option("ID FIELD=VALUE", m_arguments.assignments,
                        "The entry, then the changes; a list's cell is like parts.0.slot")
            ->required();

        CLI::App& painting = changing(command("paint", runPaint, "Fill a rectangle of a grid or a map",
                                              "demo/daggerfall climate --rect 400,100,20,10 --value swamp"));
        painting.add_option("--rect", m_arguments.rect, "X,Y,W,H in cells")->required();
        painting
            .add_option("--value", m_arguments.value,
                        "A climate or region, by number or name, or a land tile")
            ->required();

        CLI::App& importing = changing(
            command("import", runImport, "Read what export writes", "demo/uo gumps scroll.png --id 0x7D0"));
        importing.add_option("SOURCE", m_arguments.source, "A file, or a folder of them")->required();
        importing.add_option("--id", m_arguments.id, "The entry for one file, instead of the id in its name");
        importing.add_option("--key-color", m_arguments.keyColor,
                             "Pixels of this color become clear, such as #FF00FF");
        importing.add_option("--bare", m_arguments.bareNumbers, "How to read file names such as 0100")
            ->check(CLI::IsMember({"decimal", "hex"}));
        importing
            .add_option("--color", m_arguments.colorValues,
                        "For a grid: COLOR=VALUE reads one more color; may be repeated")
            ->allow_extra_args(false);

        CLI::App& adding = changing(command("add", runAdd, "Add an entry, blank or as a copy",
                                            "demo/morrowind armor my_helm name=Helm armor_rating=12"));
        adding.add_option("ID", m_arguments.id, "The new entry's id")->required();
        adding.add_option("FIELD=VALUE", m_arguments.assignments, "Fields to set");
        adding.add_option("--from", m_arguments.source, "The entry to copy");

        selecting(changing(command("compute", runCompute, "Work out radar colors from the art",
                                   "demo/uo radar-colors 0x4002")))
            .add_option("ID", m_arguments.ids, "None means all");

        CLI::App& moving = changing(
            command("move", runMove, "Give a skill group another place", "demo/uo skill-groups 3 --to 1"));
        moving.add_option("ID", m_arguments.id, "The group")->required();
        moving.add_option("--to", m_arguments.target, "Its new id; those between move by one")->required();

        CLI::App& removing =
            selecting(changing(command("remove", runRemove, "Remove entries", "demo/uo lights 1 2")));
        removing.add_option("ID", m_arguments.ids, "The entries");
        removing.add_flag("--override", m_arguments.onlyOverride,
                          "Morrowind: drop only the patch's override, never mark a record deleted");
    }

    void declareTrackCommand()
    {
        CLI::App& track = changing(command("track", runTrack, "Reshape, repair or create a position track",
                                           "demo/oni animations sample_lunge scale --by 1.2"));
        track.add_option("ID", m_arguments.id, "The animation")->required();
        track.add_option("ACTION", m_arguments.action, "What to do")
            ->required()
            ->check(CLI::IsMember(
                {"scale", "offset", "mirror", "smooth", "repair-track", "repair-motion", "create"}));
        track.add_option("--by", m_arguments.amounts, "A factor to scale by, or X,Y,Z to offset by")
            ->delimiter(',');
        track.add_option("--frames", m_arguments.frames, "FIRST,LAST; all frames if left out")
            ->delimiter(',')
            ->expected(2);
        track.add_flag("--track-only", m_arguments.trackOnly, "Leave the velocities and heights alone");
    }

    void declareArchiveCommands()
    {
        onWorkspace(
            command("free", runFree, "List the runs of ids that have no picture", "demo/uo gumps --run 40"))
            .add_option("--run", m_arguments.shortestRun, "Only runs of at least this many")
            ->check(CLI::PositiveNumber);

        CLI::App& converting =
            onWorkspace(command("convert", runRepack, "Write a collection's archive in another form",
                                "demo/uo gumps --format uop --to packed"));
        converting.add_option("--format", m_arguments.format, "Ultima Online: mul or uop")->required();
        CLI::App& compacting =
            onWorkspace(command("compact", runRepack, "Write a collection's archive without its unused bytes",
                                "demo/uo gumps --to compact"));
        for (CLI::App* repacking : {&converting, &compacting}) {
            repacking->add_option("--to", m_arguments.target, "A folder that lacks the archive's files")
                ->required();
        }
    }

    void declareHistoryCommands()
    {
        CLI::App& comparing = onPath(command("diff", runDiff, "List what OTHER adds, removes and changes",
                                             "Mod.esp Mod-1.1.esp armor"));
        comparing.add_option("OTHER", m_arguments.source, "Another folder or file of the same game")
            ->required();
        inCollection(comparing, false);

        onPath(command("backups", runBackups, "List the versions that saves have replaced", "demo/uo"));
        saving(
            onPath(command("restore", runRestore, "Put files back as they were before a save", "demo/uo 1")))
            .add_option("NUMBER", m_arguments.id, "As `backups PATH` lists it")
            ->required();
    }

    CLI::App m_app{fmt::format("View and edit the data of {}.", knownGameTitles()), "reliquary-cli"};
    Arguments m_arguments;
    std::map<const CLI::App*, Command> m_commands;
};

} // namespace
} // namespace reliquary::cli

int main(int argc, char** argv)
{
    using namespace reliquary;
    QCoreApplication application(argc, argv);
    prepareProcess();
    const Result<int> status = guarded([] { return cli::CommandLine().run(QCoreApplication::arguments()); });
    if (!status) {
        cli::printMessage("error: " + status.error().message());
    }
    return status.value_or(static_cast<int>(cli::ExitStatus::Failed));
}
