#include "core/operations/files/Repack.h"

#include "app/cli/Arguments.h"
#include "app/cli/Printing.h"
#include "app/cli/commands/Commands.h"
#include "app/cli/terminal/Progress.h"
#include "core/bytes/Lists.h"
#include "core/exchange/tables/RecordJson.h"

namespace reliquary::cli {
namespace {

/// Without a format, the archive keeps its own.
class RepackingCommand : public Command {
public:
    ExitStatus run() final
    {
        const Context context = m_opening.open();
        const RepackReport report = writingWithProgress("Repacking", [&](Job& job) {
            return repackInto(context.snapshot(), context.collection(), m_format, pathFromUtf8(m_folder),
                              job);
        });
        printNotes(report.remarks);
        wantsJson()
            ? print(formatJson({{"written", mapped(report.files, toUtf8)}, {"notes", report.remarks}}))
            : printWritten(report.files, false);
        return ExitStatus::Done;
    }

protected:
    Parameters sharedParameters() { return m_opening.parameters(); }
    Parameter formatParameter()
    {
        return required({"--format", &m_format, "Ultima Online: mul or uop", ValueKind::ArchiveForm});
    }
    Parameter folderParameter()
    {
        return required({"--to", &m_folder, "A folder that lacks the archive's files", ValueKind::Path});
    }

private:
    Opening m_opening;
    std::string m_format;
    std::string m_folder;
};

class ConvertCommand final : public RepackingCommand {
public:
    Syntax syntax() override
    {
        return {"convert",
                "Write a collection's archive in another form",
                "demo/uo gumps --format uop --to packed",
                {sharedParameters(), {formatParameter(), folderParameter()}}};
    }
};

class CompactCommand final : public RepackingCommand {
public:
    Syntax syntax() override
    {
        return {"compact",
                "Write a collection's archive without its unused bytes",
                "demo/uo gumps --to compact",
                {sharedParameters(), {folderParameter()}}};
    }
};

} // namespace

const CommandMaker convertCommand = makeCommand<ConvertCommand>;
const CommandMaker compactCommand = makeCommand<CompactCommand>;

} // namespace reliquary::cli
