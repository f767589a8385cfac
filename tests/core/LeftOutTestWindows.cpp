#include <gtest/gtest.h>

namespace {

TEST(LeftOutOnWindows, PropertyTests)
{
    GTEST_SKIP() << "they need RapidCheck, which is not built for Windows";
}

TEST(LeftOutOnWindows, FaultsInEachSystemCall)
{
    GTEST_SKIP() << "they need LD_PRELOAD; SavingProcess kills saves at random moments here too";
}

} // namespace
