#include "core/sample/Sample.h"

#include "app/cli/Printing.h"
#include "app/cli/commands/Commands.h"
#include "app/cli/terminal/Progress.h"

namespace reliquary::cli {
namespace {

class SampleCommand final : public Command {
public:
    Syntax syntax() override
    {
        return {"sample",
                "Write the sample: a folder for each game",
                "demo",
                {{required({"DIR", &m_folder, "Where to write it", ValueKind::Path})}}};
    }

    ExitStatus run() override
    {
        printWritten(writingWithProgress("Writing the sample",
                                         [&](Job& /*job*/) { return writeSample(pathFromUtf8(m_folder)); }),
                     wantsJson());
        return ExitStatus::Done;
    }

private:
    std::string m_folder;
};

} // namespace

const CommandMaker sampleCommand = makeCommand<SampleCommand>;

} // namespace reliquary::cli
