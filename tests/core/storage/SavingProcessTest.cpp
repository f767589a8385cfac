#include "core/storage/saving/FolderLock.h"
#include "tests/core/support/Handmade.h"
#include "tests/core/support/SaveTrial.h"

#include <QElapsedTimer>
#include <QRandomGenerator>
#include <QThread>

namespace reliquary::test {
namespace {

TEST(SavingProcess, KilledAtRandomMomentsLeavesAllOrNothing)
{
    const SaveCase& saving = saveCase("ThreeFiles");
    const Trial trial(saving, [](const Scratch& folder) {
        std::filesystem::resize_file(folder / "statics0.mul", 4'000'000);
    });
    QRandomGenerator random(1);
    // Most of a run is its start, so the moments are counted from signs of the save's three phases.
    for (const char* sign : {".reliquary", ".reliquary/backups", ".reliquary/intent.json"}) {
        const Scratch timed = trial.copy();
        Running undisturbed(saving.command(), timed.path());
        undisturbed.waitUntilThereIs(timed / sign);
        QElapsedTimer clock;
        clock.start();
        undisturbed.status();
        const qint64 microseconds = clock.nsecsElapsed() / 1000 + 1;

        for (int round = 0; round < 10; ++round) {
            const Scratch folder = trial.copy();
            Running victim(saving.command(), folder.path());
            victim.waitUntilThereIs(folder / sign);
            QThread::usleep(random.bounded(microseconds) * round / 10);
            victim.kill();
            victim.status();
            EXPECT_THAT(trial.stateAfterOpening(folder), testing::AnyOf(trial.before, trial.after)) << sign;
        }
    }
}

TEST(SavingProcess, NeverInterleavesWithAnother)
{
    const Scratch folder;
    writeUltima(folder);
    constexpr int rivals = 6;
    std::vector<std::unique_ptr<Running>> running;
    {
        // They all start before any may save.
        const FolderLock gate(folder.path());
        for (int x = 0; x < rivals; ++x) {
            running.push_back(std::make_unique<Running>(
                Texts{"set", ".", "map0", fmt::format("{},0", x), "land=77", "statics.0.item=78"},
                folder.path()));
        }
    }
    std::vector<int> statuses;
    std::ranges::transform(running, std::back_inserter(statuses), &Running::status);
    EXPECT_THAT(statuses, testing::Contains(0));
    const Opened map(folder.path(), "map0");
    for (int x = 0; x < rivals; ++x) {
        const std::string cell = fmt::format("{},0", x);
        EXPECT_EQ(map.value(cell, "land").integer() == 77, statuses[x] == 0);
        EXPECT_EQ(map.value(cell, "statics").rows().size(), statuses[x] == 0 ? 1U : 0U);
        EXPECT_THAT(running[x]->errors, statuses[x] == 0 ? HasSubstr("") : HasSubstr("has changed on disk"));
    }
}

} // namespace
} // namespace reliquary::test
