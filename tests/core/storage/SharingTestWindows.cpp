#include "core/operations/files/Restore.h"
#include "core/storage/WindowsCalls.h"
#include "tests/core/support/SaveCases.h"

namespace reliquary::test {
namespace {

/// The game holds the index, which a save replaces after the data.
class HeldByTheGame : public testing::Test {
protected:
    HeldByTheGame()
    {
        importing.setUp(folder);
        before = stateOf(folder.path());
    }

    OwnedHandle hold(DWORD access, DWORD sharing) const
    {
        const HANDLE handle = CreateFileW(index.c_str(), access, sharing, nullptr, OPEN_EXISTING, 0, nullptr);
        EXPECT_NE(handle, INVALID_HANDLE_VALUE);
        return {handle, CloseHandle};
    }

    Opened openAndEdit() const
    {
        Opened gumps = importing.open(folder);
        importing.edit(gumps, folder);
        return gumps;
    }

    const SaveCase& importing = saveCase("IndexAndData");
    Scratch folder;
    const Path index = folder / "GumpIdx.MUL";
    FolderState before;
};

TEST_F(HeldByTheGame, ASaveIsRefusedWholeUntilTheGameLetsGo)
{
    Opened gumps = openAndEdit();
    for (const DWORD access : {GENERIC_READ, GENERIC_READ | GENERIC_WRITE}) {
        for (const DWORD sharing : {FILE_SHARE_READ, FILE_SHARE_READ | FILE_SHARE_WRITE}) {
            const OwnedHandle game = hold(access, sharing);
            EXPECT_THAT(failureOf([&] { gumps.save(); }),
                        HasSubstr("GumpIdx.MUL: cannot be replaced: it is open in another program"));
            EXPECT_EQ(stateOf(folder.path()), before);
            EXPECT_FALSE(std::filesystem::exists(stateFolderOf(folder.path())));
        }
    }
    EXPECT_EQ(gumps.save().size(), 2U);
    EXPECT_EQ(importing.open(folder).picture("1").size(), (Size{2, 2}));
}

TEST_F(HeldByTheGame, AGameThatSharesDeletingGoesOnReadingTheOldFile)
{
    const Bytes old = bytesOf(index);
    OwnedHandle game = hold(GENERIC_READ, shareAll);
    openAndEdit().save();
    EXPECT_NE(bytesOf(index), old);
    Bytes seen(old.size());
    DWORD count = 0;
    EXPECT_TRUE(ReadFile(game.get(), seen.data(), static_cast<DWORD>(seen.size()), &count, nullptr));
    EXPECT_EQ(seen, old);
    game.reset();
    take(restore(take(listRestorePoints({folder.path()})).at(0)));
    EXPECT_EQ(stateOf(folder.path()), before);
}

TEST_F(HeldByTheGame, AFileThatIsNotSharedAtAllIsNamedOnOpening)
{
    const OwnedHandle game = hold(GENERIC_READ, 0);
    EXPECT_THAT(failureOf([&] { importing.open(folder); }),
                HasSubstr("GumpIdx.MUL: cannot be opened: it is open in another program"));
}

TEST_F(HeldByTheGame, AGameThatStartsDuringTheSaveHasItTakenBack)
{
    OwnedHandle game(nullptr, CloseHandle);
    const auto start = [&](SaveStep step, const Path& file) {
        if (step == SaveStep::Rename && file.filename() == index.filename()) {
            game = hold(GENERIC_READ, FILE_SHARE_READ);
        }
    };
    EXPECT_THAT(failureOf([&] { take(openAndEdit().workspace().save({.beforeStep = start})); }),
                HasSubstr("GumpIdx.MUL: cannot be replaced: it is open in another program"));
    game.reset();
    for (const auto& [name, content] : before) {
        EXPECT_EQ(stateOf(folder.path()).at(name), content) << name;
    }
    // That clears away the link which could not be removed while the game held its file.
    openAndEdit().save();
    take(restore(take(listRestorePoints({folder.path()})).at(0)));
    EXPECT_EQ(stateOf(folder.path()), before);
}

TEST_F(HeldByTheGame, AnExportLeavesASheetThatIsOpenElsewhere)
{
    const OwnedHandle other = hold(GENERIC_READ | GENERIC_WRITE, FILE_SHARE_READ);
    EXPECT_THAT(failureOf([&] { writeFile(index, asBytes("new")); }),
                HasSubstr("it is open in another program"));
    EXPECT_EQ(stateOf(folder.path()), before);
}

} // namespace
} // namespace reliquary::test
