#pragma once

#include "app/cli/Arguments.h"

// Refusals are thrown as Failure, and mistakes in the arguments as UsageError.
namespace reliquary::cli {

ExitStatus runSample(const Arguments& arguments);
ExitStatus runList(const Arguments& arguments);
ExitStatus runShow(const Arguments& arguments);
ExitStatus runExport(const Arguments& arguments);
ExitStatus runRender(const Arguments& arguments);
ExitStatus runCheck(const Arguments& arguments);
ExitStatus runFree(const Arguments& arguments);

ExitStatus runSet(const Arguments& arguments);
ExitStatus runPaint(const Arguments& arguments);
ExitStatus runImport(const Arguments& arguments);
ExitStatus runAdd(const Arguments& arguments);
ExitStatus runRemove(const Arguments& arguments);
ExitStatus runCompute(const Arguments& arguments);
ExitStatus runTrack(const Arguments& arguments);
ExitStatus runMove(const Arguments& arguments);
/// `convert`, or without a format `compact`.
ExitStatus runRepack(const Arguments& arguments);

ExitStatus runDiff(const Arguments& arguments);
ExitStatus runBackups(const Arguments& arguments);
ExitStatus runRestore(const Arguments& arguments);

} // namespace reliquary::cli
