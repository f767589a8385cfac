#pragma once

#include "tests/core/support/Opened.h"
#include "tests/support/Files.h"

namespace reliquary::test {

/// One edit of one kind of container, for the command line and for a workspace alike.
struct SaveCase {
    std::string name;
    std::function<void(const Scratch&)> write;
    /// Within the folder. Empty for the folder itself.
    std::string path;
    std::string collection;
    std::string id;
    /// None imports a picture instead.
    std::vector<Assignment> assignments;
    std::string patch;
    bool needsCorpus = false;

    /// Writes the game's files, and the picture.
    void setUp(const Scratch& folder) const;
    Texts command() const;
    OpenOptions options(const Scratch& folder) const;
    Opened open(const Scratch& folder) const;
    Edit edit(Opened& opened, const Scratch& folder) const;

    friend std::ostream& operator<<(std::ostream& stream, const SaveCase& shown)
    {
        return stream << shown.name;
    }
};

/// Skips the cases that need the corpus where there is none.
class SaveCaseTest : public testing::TestWithParam<SaveCase> {
protected:
    void SetUp() override
    {
        if (GetParam().needsCorpus) {
            REQUIRE_CORPUS();
        }
    }
};

const std::vector<SaveCase>& saveCases();
const SaveCase& saveCase(std::string_view name);

/// By relative path: every file but the listed backups and their manifest. So any litter shows.
using FolderState = std::map<std::string, std::size_t>;
FolderState stateOf(const Path& folder);

} // namespace reliquary::test
