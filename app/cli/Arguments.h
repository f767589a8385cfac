#pragma once

#include "app/cli/Command.h"
#include "core/assets/fields/FieldText.h"
#include "core/containers/Job.h"
#include "core/workspace/Workspace.h"

// Arguments that several commands share. Mistakes in them are thrown as Failure.
namespace reliquary::cli {

/// A usage error if the option was given and does not apply. `purpose` completes "--option is for ...".
void requireApplies(std::string_view option, bool isGiven, bool applies, std::string_view purpose);

/// Reads numbers between separators. `form` is for the error, such as "X,Y".
std::vector<int> parseNumbers(std::string_view text, std::string_view separators, std::size_t count,
                              std::string_view form);
Rect parseRect(std::string_view text);
std::vector<Assignment> parseAssignments(std::span<const std::string> texts);

Parameter pathParameter(std::string& path);

/// An open workspace, and the collection that the command names, if it names one.
class Context {
public:
    Context(Workspace workspace, std::string collectionName);

    Workspace& workspace() { return m_workspace; }
    const Workspace& workspace() const { return m_workspace; }
    const Snapshot& snapshot() const { return *m_snapshot; }
    const Collection& collection() const;
    Key keyOf(std::string_view id) const;

    /// The problems met on opening that concern the named collection, or all of them if none is named.
    std::vector<Problem> problems() const;

private:
    Workspace m_workspace;
    SharedSnapshot m_snapshot;
    std::string m_collectionName;
};

/// What to open, and how.
struct Opening {
    std::string path;
    std::string collection;
    std::string patch;
    std::string encoding;
    std::string mapSize;
    bool isInPlace = false;
    /// The command reads a text file, for which any game may need --encoding.
    bool readsText = false;
    /// The command has a use of its own for --size, wherever the collection is no map.
    bool takesOtherSizes = false;
    PatchPurpose purpose = PatchPurpose::Editing;

    Parameters parameters(bool needsCollection = true);
    /// For a command that takes no collection.
    Parameters wholeGameParameters();
    Parameter inPlaceParameter();
    OpenOptions options() const;
    /// Prints the problems met on opening.
    Context open() const;
    Context openQuietly() const;
};

/// Entries by their ids, or by a condition.
struct Selection {
    std::vector<std::string> ids;
    std::string condition;

    Parameter conditionParameter();
    Parameters parameters(std::string helpForIds);
    bool empty() const { return ids.empty() && condition.empty(); }
    /// All keys if the selection is empty.
    std::vector<Key> keysIn(const Context& context) const;
    /// The same, with progress of its own.
    std::vector<Key> searchIn(const Context& context) const;
};

struct Saving {
    bool isDryRun = false;
    std::optional<int> backupLimitMiB;

    Parameters parameters();
    SaveOptions optionsFor(Job& job) const;
};

} // namespace reliquary::cli
