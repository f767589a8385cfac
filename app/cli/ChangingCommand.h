#pragma once

#include "app/cli/Arguments.h"
#include "core/operations/Outcome.h"

namespace reliquary::cli {

/// Saves first, so that nothing is reported that did not happen.
void saveAndReport(Workspace& workspace, const Outcome& outcome, const Saving& saving, bool asJson);

/// Opens a collection, runs one operation, saves, and reports.
class ChangingCommand : public Command {
public:
    ExitStatus run() final;

protected:
    explicit ChangingCommand(Opening opening = {}) : m_opening(std::move(opening)) {}

    Parameters sharedParameters();
    const Opening& opening() const { return m_opening; }
    /// Whether COLLECTION may be `all`. The context then has none.
    virtual bool takesAllCollections() const { return false; }
    virtual std::string_view activity() const { return "Editing"; }
    /// Writes no file.
    virtual Result<Outcome> change(const Context& context, Job& job) = 0;

private:
    Opening m_opening;
    Saving m_saving;
};

} // namespace reliquary::cli
