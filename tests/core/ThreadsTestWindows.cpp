#include "core/storage/WindowsCalls.h"

#include <QRegularExpression>
#include <QThread>

#include <gtest/gtest.h>

#include <atomic>
#include <vector>

namespace reliquary::test {
namespace {

std::atomic<int> accessViolations = 0;

/// Wine swallows a fault in an ending thread, and the program then hangs at its exit.
LONG WINAPI countAccessViolation(EXCEPTION_POINTERS* exception)
{
    accessViolations += exception->ExceptionRecord->ExceptionCode == EXCEPTION_ACCESS_VIOLATION ? 1 : 0;
    return EXCEPTION_CONTINUE_SEARCH;
}

TEST(WindowsThreads, EndCleanlyAfterMatchingARegularExpression)
{
    void* const handler = AddVectoredExceptionHandler(1, countAccessViolation);
    const QRegularExpression pattern(QStringLiteral("^(a+)b$"));
    for (int round = 0; round < 20; ++round) {
        // Only a small hole in the heap is overwritten when it is freed again.
        std::vector<std::vector<char>> blocks;
        const std::unique_ptr<QThread> thread(QThread::create([&] {
            for (std::size_t index = 0; index < 200; ++index) {
                blocks.emplace_back(8 + index * 7 % 40);
            }
            for (std::size_t index = 0; index < blocks.size(); index += 2) {
                blocks[index] = std::vector<char>();
            }
            EXPECT_TRUE(pattern.match(QStringLiteral("aab")).hasMatch());
        }));
        thread->start();
        thread->wait();
    }
    RemoveVectoredExceptionHandler(handler);
    EXPECT_EQ(accessViolations, 0);
}

} // namespace
} // namespace reliquary::test
