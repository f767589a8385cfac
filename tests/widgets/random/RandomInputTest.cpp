#include "core/games/Registry.h"
#include "core/sample/Sample.h"
#include "tests/widgets/WindowFixture.h"
#include "tests/widgets/random/RandomUser.h"
#include "widgets/support/Theme.h"

#include <iostream>
#include <map>

namespace reliquary::test {
namespace {

int settingOr(const char* name, int usual)
{
    return qEnvironmentVariableIsSet(name) ? qEnvironmentVariableIntValue(name) : usual;
}

/// The data file of an index keeps what earlier saves have appended, which the restored index leaves unused.
bool isOnlyAppendedTo(const Path& file, const Workspace& workspace)
{
    const auto isIndex = [](const Path& each) { return fileNameOf(each).find("idx") != std::string::npos; };
    const SharedSnapshot snapshot = workspace.snapshot();
    for (std::size_t index = 0; index < snapshot->containerCount(); ++index) {
        const std::vector<KnownFile> files = snapshot->base(ContainerId{index}).files();
        if (std::ranges::any_of(files, isIndex, &KnownFile::path) &&
            std::ranges::count(files, file, &KnownFile::path) > 0) {
            return !isIndex(file) && extensionOf(file) == ".mul";
        }
    }
    return false;
}

class RandomInput : public WindowFixture, public testing::WithParamInterface<const char*> {
protected:
    void TearDown() override
    {
        WindowFixture::TearDown();
        applyTheme(Theme::Light);
    }

    /// A new window on new files, so that a round can be replayed by itself.
    Path startAfresh()
    {
        SetUp();
        const Path original = scratch() / GetParam();
        Path game = m_round.emplace() / GetParam();
        std::filesystem::copy(std::filesystem::exists(original) ? original : sample(GetParam()), game,
                              std::filesystem::copy_options::recursive);
        m_opened.clear();
        QObject::connect(&window().session(), &Session::added, &window(), [this](Document* document) {
            Opened& opened = m_opened.emplace_back(Opened{document});
            for (const KnownFile& file : document->workspace().files()) {
                if (file.stamp) {
                    opened.files[file.path] = bytesOf(file.path);
                }
            }
        });
        return game;
    }

    /// Closing or reloading ends a history, so each workspace goes back to the bytes that it was opened with.
    void checkByUndoing()
    {
        for (const Opened& opened : std::vector(m_opened)) {
            Document* document = opened.document;
            // A restored backup, or another workspace on the same files, rightly keeps it from saving.
            if (!window().session().documents().contains(document) ||
                !changedOnDisk(document->workspace().files()).empty()) {
                continue;
            }
            const Workspace workspace = document->workspace();
            const int edits = document->history().index();
            editsUndone += edits;
            for (int left = edits; left > 0; --left) {
                document->undo();
            }
            document->save({}, [](const Result<std::vector<Path>>& written) {
                EXPECT_TRUE(written) << written.error().message();
            });
            settle();
            for (const auto& [file, bytes] : opened.files) {
                Bytes now = bytesOf(file);
                if (isOnlyAppendedTo(file, workspace)) {
                    now.resize(std::min(now.size(), bytes.size()));
                }
                EXPECT_TRUE(now == bytes) << file << " is not as it was";
            }
            if (opened.document) {
                document->history().setIndex(edits);
            }
        }
    }

    int editsUndone = 0;

private:
    struct Opened {
        QPointer<Document> document;
        std::map<Path, Bytes> files;
    };

    std::optional<Scratch> m_round;
    std::vector<Opened> m_opened;
};

TEST_P(RandomInput, CrashesNothingAndIsUndoneToTheOriginalBytes)
{
    const int seed = settingOr("RELIQUARY_RANDOM_SEED", 1);
    const int steps = settingOr("RELIQUARY_RANDOM_STEPS", 40);
    const std::string only = qEnvironmentVariable("RELIQUARY_RANDOM_COLLECTION").toStdString();
    std::vector<std::string> names;
    const Workspace listed = take(openWorkspace(sample(GetParam()), {}));
    for (const auto& collection : listed.collections()) {
        if (only.empty() || only == collection->info().name) {
            names.push_back(collection->info().name);
        }
    }
    for (const std::string& name : names) {
        // Printed at once, since a crash would lose a trace.
        const std::string round = fmt::format("seed {}, {} steps, {}", seed, steps, name);
        std::cerr << round << '\n';
        SCOPED_TRACE(round);
        const Path game = startAfresh();
        open<Editor>(game, name.c_str());
        std::seed_seq seeds(round.begin(), round.end());
        RandomUser user(window(), FileAnswers(game.parent_path(), game), seeds, !only.empty());
        // Often, or most histories would have ended unchecked.
        constexpr int stepsBetweenChecks = 50;
        for (int left = steps; left > 0; left -= stepsBetweenChecks) {
            user.run({game, {{toQt(name), {}}}}, std::min(left, stepsBetweenChecks));
            checkByUndoing();
        }
    }
    std::cerr << editsUndone << " edits were undone\n";
}

INSTANTIATE_TEST_SUITE_P(Sample, RandomInput, testing::Values("uo", "morrowind", "daggerfall", "oni"),
                         [](const auto& each) { return std::string(each.param); });

} // namespace
} // namespace reliquary::test
