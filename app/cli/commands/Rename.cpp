#include "app/cli/ChangingCommand.h"
#include "app/cli/commands/Commands.h"
#include "core/operations/references/Renaming.h"
#include "core/operations/references/Replacing.h"

namespace reliquary::cli {
namespace {

class RenameCommand final : public ChangingCommand {
public:
    Syntax syntax() override
    {
        return {"rename",
                "Change an entry's id, and all that refers to it",
                "demo/morrowind armor warden_cuirass sentinel_cuirass --text",
                {sharedParameters(),
                 {required({"ID", &m_id, "The entry", ValueKind::Entry}),
                  required({"NEW", &m_newId, "Its new id"}),
                  {"--text", &m_includesText, "Also in scripts and dialogue"}}}};
    }

private:
    Result<Outcome> change(const Context& context, Job& job) override
    {
        return renameEntry(context.snapshot(), context.collection(), context.keyOf(m_id), m_newId,
                           m_includesText, job);
    }

    std::string m_id;
    std::string m_newId;
    bool m_includesText = false;
};

class ReplaceCommand final : public ChangingCommand {
public:
    Syntax syntax() override
    {
        return {"replace",
                "Replace text in the fields of a collection, or of `all`",
                "demo/morrowind armor Warden Sentinel --field name",
                {sharedParameters(),
                 {required({"TEXT", &m_replacement.text, "What to find"}),
                  required({"NEW", &m_replacement.with, "What to put there, which may be empty"}),
                  {"--field", &m_replacement.field,
                   "Only in this one. Ids, references and file names change only in the field named",
                   ValueKind::Field},
                  {"--ignore-case", &m_replacement.ignoresCase, "Find it in any letter case"},
                  {"--word", &m_replacement.isWholeWord, "Only as a whole word"}},
                 m_selection.parameters("The entries; none means all")}};
    }

private:
    bool takesAllCollections() const override { return true; }

    Result<Outcome> change(const Context& context, Job& job) override
    {
        if (!opening().collection.empty()) {
            return replaceInEntries(context.snapshot(), context.collection(), m_selection.keysIn(context),
                                    m_replacement, job);
        }
        if (!m_selection.empty()) {
            failAs(ErrorKind::Usage, "ids and --where need one collection, not all");
        }
        return replaceEverywhere(context.snapshot(), *context.workspace().collections().at(0), m_replacement,
                                 job);
    }

    TextReplacement m_replacement;
    Selection m_selection;
};

} // namespace

const CommandMaker renameCommand = makeCommand<RenameCommand>;
const CommandMaker replaceCommand = makeCommand<ReplaceCommand>;

} // namespace reliquary::cli
