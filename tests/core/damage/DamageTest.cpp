#include "tests/core/damage/DamageTest.h"

#include "core/bytes/Text.h"

namespace reliquary::test {
namespace {

// The sanitizers reserve terabytes at the start, and only Linux counts mapped memory towards this limit.
#if defined(__linux__) && !defined(__SANITIZE_ADDRESS__) && !defined(__SANITIZE_THREAD__)
constexpr bool canCapMemory = true;
#else
constexpr bool canCapMemory = false;
#endif

} // namespace

Finished DamageTest::run(std::string_view line) const
{
    const std::vector<std::string_view> words = split(line, ' ');
    Texts arguments(words.begin(), words.end());
    if (!canCapMemory) {
        return runProgram(pathFromUtf8(RELIQUARY_CLI), arguments, folder.path());
    }
    // The limit on data, since that on address space also counts what each thread only reserves.
    arguments.insert(arguments.begin(), {"-c", R"(ulimit -d 1048576 && exec "$0" "$@")", RELIQUARY_CLI});
    return runProgram("/bin/sh", arguments, folder.path());
}

std::string DamageTest::said(std::string_view line, int status) const
{
    const Finished finished = run(line);
    std::string printed = finished.output + finished.errors;
    EXPECT_EQ(finished.status, status) << line << ": " << printed;
    EXPECT_THAT(printed, testing::Not(HasSubstr("not enough memory"))) << line;
    return printed;
}

} // namespace reliquary::test
