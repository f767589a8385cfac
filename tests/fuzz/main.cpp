#include "core/storage/Output.h"
#include "tests/fuzz/Target.h"

#include <QCoreApplication>

#include <cstdio>

using TestOneInput = int (*)(const std::uint8_t* data, std::size_t size);

/// libFuzzer's entry for programs with a main of their own. No installed header declares it.
extern "C" int runLibFuzzer(int* count, char*** arguments, TestOneInput test) __asm__("LLVMFuzzerRunDriver");

namespace reliquary::fuzz {
namespace {

const Target* chosen = nullptr;

int testOneInput(const std::uint8_t* data, std::size_t size)
{
    chosen->run({data, size});
    return 0;
}

void writeSeeds(const Targets& targets, const Path& folder)
{
    const Originals originals;
    for (const Target& target : targets) {
        for (int number = 0; const Bytes& seed : target.seeds(originals)) {
            writeFile(folder / target.name / fmt::format("seed-{}", number++), seed);
        }
    }
}

int run(int count, char** arguments)
{
    const Targets targets = allTargets();
    const std::string_view command = count > 1 ? arguments[1] : "";
    if (command == "list") {
        for (const Target& target : targets) {
            fmt::print("{}\n", target.name);
        }
        return 0;
    }
    if (command == "seed" && count == 3) {
        writeSeeds(targets, arguments[2]);
        return 0;
    }
    const auto named = std::ranges::find(targets, command, &Target::name);
    if (named == targets.end()) {
        fmt::print(stderr, "Usage: reliquary-fuzz list | seed DIR | TARGET [libFuzzer's arguments]\n");
        return 2;
    }
    chosen = &*named;
    chosen->prepare();
    arguments[1] = arguments[0];
    --count;
    ++arguments;
    return runLibFuzzer(&count, &arguments, testOneInput);
}

} // namespace
} // namespace reliquary::fuzz

int main(int count, char** arguments)
{
    const QCoreApplication application(count, arguments);
    return reliquary::fuzz::run(count, arguments);
}
