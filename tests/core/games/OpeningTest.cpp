#include "tests/core/support/Handmade.h"
#include "tests/core/support/SaveCases.h"

namespace reliquary::test {
namespace {

TEST(Opening, CountsEachPluginOfALoadOrder)
{
    const Scratch folder;
    for (const char* name : {"A.esp", "B.esp", "C.esp"}) {
        folder.write(name, armoryPlugin());
    }
    Job job;
    take(openWorkspace(folder.path(), {}, job));
    EXPECT_EQ(job.total(), 3U);
    EXPECT_EQ(job.done(), 3U);
}

TEST(Opening, StopsAtTheFirstStepOnceCancelledInEveryGame)
{
    for (const char* name : {"Table", "Plugin", "Pak", "OniFile"}) {
        SCOPED_TRACE(name);
        const Scratch folder;
        saveCase(name).setUp(folder);
        Job job;
        job.cancel();
        EXPECT_THAT(failureOf([&] { take(openWorkspace(folder.path(), {}, job)); }), HasSubstr("canceled"));
        EXPECT_EQ(job.done(), 1U);
    }
}

} // namespace
} // namespace reliquary::test
