#include "core/storage/Spill.h"

#include "tests/core/support/Handmade.h"
#include "tests/core/support/Opened.h"

namespace reliquary::test {
namespace {

constexpr std::size_t spilledMiB = std::size_t{1} << 20U;

/// While it is held, whatever else is spilled goes to a file.
Blob fillMemoryForSpills()
{
    return spilled(Bytes(16 * spilledMiB));
}

TEST(Spill, KeepsTheFirstBytesInMemoryAndTheRestInFiles)
{
    const Blob little = Bytes(1000, 7);
    EXPECT_EQ(spilled(little).view().data(), little.view().data());

    const Blob filling = fillMemoryForSpills();
    std::vector<Blob> kept;
    // More than one file takes.
    for (std::uint8_t number = 0; number < 9; ++number) {
        const Blob bytes = Bytes(8 * spilledMiB, number);
        kept.push_back(spilled(bytes));
        EXPECT_NE(kept.back().view().data(), bytes.view().data());
    }
    for (std::uint8_t number = 0; number < 9; ++number) {
        EXPECT_TRUE(kept[number] == Blob(Bytes(8 * spilledMiB, number)));
    }
}

TEST(Spill, ALargeEditIsSavedAndUndoneLikeAnyOther)
{
    const Scratch folder;
    const auto payloadOf = [](Key key) { return Entry{Bytes(600, static_cast<std::uint8_t>(key))}; };
    std::map<Key, Entry> entries;
    for (const Key key : keysBelow(100)) {
        entries[key] = payloadOf(key);
    }
    writePair(folder, "gumpidx.mul", "gumpart.mul", entries);
    const Bytes index = bytesOf(folder / "gumpidx.mul");
    Opened gumps(folder.path(), "gumps");
    const ContainerId pair = gumps.collection().info().range.container;

    const Blob filling = fillMemoryForSpills();
    Draft draft(gumps.snapshot());
    for (const Key key : keysBelow(100)) {
        draft.put({pair, key}, payloadOf(key + 100));
    }
    const Entry last = payloadOf(200);
    draft.put({pair, 100}, last);
    const Edit edit = draft.finish("Import");
    EXPECT_NE(edit.changes.back().after.value_or(last).bytes.view().data(), last.bytes.view().data());

    gumps.workspace().apply(edit);
    gumps.save();
    for (const Opened saved(folder.path(), "gumps"); const Key key : keysBelow(101)) {
        EXPECT_EQ(saved.snapshot().read({pair, key}), payloadOf(key + 100));
    }
    gumps.undo(edit);
    EXPECT_EQ(gumps.snapshot().read({pair, 99}), payloadOf(99));
    gumps.save();
    EXPECT_EQ(bytesOf(folder / "gumpidx.mul"), index);
}

} // namespace
} // namespace reliquary::test
