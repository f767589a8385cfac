#include "tests/fuzz/Target.h"

namespace reliquary::fuzz {
namespace {

// A parser that refuses all its seeds is fuzzed no further than its first check.
TEST(FuzzTargets, EveryParserAcceptsOneOfItsSeedsAndNoSeedIsAFinding)
{
    const Originals originals;
    for (const Target& target : allTargets()) {
        std::vector<int> accepted(target.parsers.size());
        for (const Bytes& seed : target.seeds(originals)) {
            EXPECT_NO_THROW(accepted[seed.front()] += target.run(seed) ? 1 : 0) << target.name;
        }
        for (std::size_t parser = 0; parser < accepted.size(); ++parser) {
            EXPECT_GT(accepted[parser], 0) << target.name << ", parser " << parser;
        }
    }
}

TEST(FuzzTargets, ARefusalInTheLibrarysWordsIsAFinding)
{
    const Target leaky{"leaky",
                       {{[](ByteView input) { take(guarded([&] { return copyOf(input).at(9); })); }}}};
    EXPECT_TRUE(leaky.run(Bytes(11)));
    EXPECT_THROW(leaky.run(Bytes(2)), std::logic_error);
}

} // namespace
} // namespace reliquary::fuzz
