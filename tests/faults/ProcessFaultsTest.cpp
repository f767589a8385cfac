#include "tests/core/support/SaveTrial.h"

#include <linux/capability.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/xattr.h>
#include <unistd.h>

#include <set>

namespace reliquary::test {
namespace {

namespace fs = std::filesystem;
using testing::AnyOf;

Running::Preparation withFault(const std::string& fault)
{
    return [fault](QProcess& process) {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert(QStringLiteral("LD_PRELOAD"), QStringLiteral(RELIQUARY_FAULT_SHIM));
        environment.insert(QStringLiteral("RELIQUARY_FAULT"), QString::fromStdString(fault));
        process.setProcessEnvironment(environment);
    };
}

Running::Preparation inChild(const std::function<void()>& change)
{
    return [change](QProcess& process) { process.setChildProcessModifier(change); };
}

class SaveFaults : public SaveCaseTest {
protected:
    /// Spoils each call of the save in turn. Returns the messages of all the runs.
    static std::string forEachCall(const Trial& trial, char kind,
                                   const std::function<void(int, const std::string&, const Scratch&)>& verify)
    {
        std::string messages;
        for (int call = 1;; ++call) {
            const Scratch folder = trial.copy();
            Running saving(GetParam().command(), folder.path(), withFault(fmt::format("{}{}", kind, call)));
            const int status = saving.status();
            if (saving.errors.find("fault in") == std::string::npos) {
                return messages;
            }
            SCOPED_TRACE(fmt::format("call {}: {}", call, saving.errors));
            verify(status, saving.errors, folder);
            messages += saving.errors;
        }
    }
};

TEST_P(SaveFaults, AFailedCallLeavesTheOldFilesAndNamesTheCause)
{
    const Trial trial(GetParam());
    const std::string messages =
        forEachCall(trial, 'f', [&](int status, const std::string& errors, const Scratch& folder) {
            EXPECT_THAT(status, AnyOf(0, 1));
            EXPECT_EQ(trial.stateAfterOpening(folder), status == 0 ? trial.after : trial.before);
            if (status != 0) {
                EXPECT_THAT(errors, HasSubstr("No space left on device"));
            }
        });
    EXPECT_THAT(messages, AllOf(HasSubstr("cannot be created"), HasSubstr("cannot be written:"),
                                HasSubstr("cannot be written to the disk"), HasSubstr("cannot be replaced")));
}

TEST_P(SaveFaults, ADiskThatStaysBrokenLeavesAllOrNothing)
{
    const Trial trial(GetParam());
    forEachCall(trial, 'b', [&](int status, const std::string& /*errors*/, const Scratch& folder) {
        EXPECT_THAT(status, AnyOf(0, 1));
        EXPECT_THAT(trial.stateAfterOpening(folder),
                    AnyOf(trial.after, status == 0 ? trial.after : trial.before));
    });
}

TEST_P(SaveFaults, AKillAtAnyCallLeavesAllOrNothing)
{
    const Trial trial(GetParam());
    std::set<FolderState> seen;
    forEachCall(trial, 'k', [&](int status, const std::string& /*errors*/, const Scratch& folder) {
        EXPECT_EQ(status, -1);
        // The game does no recovery, so an index must never be newer than its data.
        const FolderState left = stateOf(folder.path());
        for (const auto& [index, data] :
             {std::pair("GumpIdx.MUL", "gumpart.mul"), std::pair("staidx0.mul", "statics0.mul")}) {
            if (left.contains(index) && left.at(index) != trial.before.at(index)) {
                EXPECT_EQ(left.at(data), trial.after.at(data));
            }
        }
        const FolderState state = trial.stateAfterOpening(folder);
        EXPECT_THAT(state, AnyOf(trial.before, trial.after));
        seen.insert(state);
    });
    EXPECT_EQ(seen.size(), 2U);
}

TEST_P(SaveFaults, ShortWritesAreContinued)
{
    const Trial trial(GetParam());
    const Scratch folder = trial.copy();
    EXPECT_EQ(Running(GetParam().command(), folder.path(), withFault("s0")).status(), 0);
    EXPECT_EQ(stateOf(folder.path()), trial.after);
}

TEST_P(SaveFaults, AFileSizeLimitIsAnError)
{
    const Trial trial(GetParam());
    const Scratch folder = trial.copy();
    Running saving(GetParam().command(), folder.path(), inChild([] {
                       const rlimit eightBytes{8, 8};
                       setrlimit(RLIMIT_FSIZE, &eightBytes);
                   }));
    EXPECT_EQ(saving.status(), 1);
    EXPECT_THAT(saving.errors, HasSubstr("cannot be written: File too large"));
    EXPECT_EQ(stateOf(folder.path()), trial.before);
}

INSTANTIATE_TEST_SUITE_P(EachContainer, SaveFaults, testing::ValuesIn(saveCases()),
                         testing::PrintToStringParamName());

TEST(SavingProcess, IsRefusedByAReadOnlyFolder)
{
    const SaveCase& saving = saveCase("IndexAndData");
    const Trial trial(saving);
    const Scratch folder = trial.copy();
    fs::permissions(folder.path(), fs::perms::owner_read | fs::perms::owner_exec);
    Running refused(saving.command(), folder.path(),
                    inChild([] { prctl(PR_CAPBSET_DROP, CAP_DAC_OVERRIDE); }));
    const int status = refused.status();
    fs::permissions(folder.path(), fs::perms::owner_all);
    if (status == 0 && geteuid() == 0) {
        GTEST_SKIP() << "root cannot give up its rights here";
    }
    EXPECT_EQ(status, 1);
    EXPECT_THAT(refused.errors, HasSubstr("cannot be saved into: Permission denied"));
    EXPECT_EQ(stateOf(folder.path()), trial.before);
}

TEST(SavingProcess, KeepsTheOwnerOrSaysThatItCannot)
{
    const SaveCase& saving = saveCase("Plugin");
    const auto ownerOf = [](const Path& file) {
        struct stat status{};
        EXPECT_EQ(stat(file.c_str(), &status), 0) << file;
        return fmt::format("{}:{}", status.st_uid, status.st_gid);
    };
    for (const bool mayGiveAway : {true, false}) {
        const Scratch folder;
        saving.setUp(folder);
        const Path plugin = folder / "Armory.esp";
        if (chown(plugin.c_str(), 1234, 2345) != 0 || chown(folder.path().c_str(), 1234, 2345) != 0) {
            GTEST_SKIP() << "only root can set this up";
        }
        Running saved(saving.command(), folder.path(), inChild([mayGiveAway] {
                          if (!mayGiveAway) {
                              prctl(PR_CAPBSET_DROP, CAP_CHOWN);
                          }
                      }));
        EXPECT_EQ(saved.status(), 0);
        EXPECT_NE(ownerOf(plugin) == "1234:2345", saved.errors.find("another owner") != std::string::npos);
        if (mayGiveAway) {
            for (const Path& file : {plugin, stateFolderOf(folder.path()), backupFolderOf(folder.path())}) {
                EXPECT_EQ(ownerOf(file), "1234:2345") << file;
            }
        }
    }
}

TEST(SavingProcess, KeepsExtendedAttributes)
{
    const SaveCase& saving = saveCase("Plugin");
    const Scratch folder;
    saving.setUp(folder);
    const Path plugin = folder / "Armory.esp";
    if (setxattr(plugin.c_str(), "user.origin", "mine", 4, 0) != 0) {
        GTEST_SKIP() << "no extended attributes here";
    }
    EXPECT_EQ(Running(saving.command(), folder.path()).status(), 0);
    std::string value(4, ' ');
    EXPECT_EQ(getxattr(plugin.c_str(), "user.origin", value.data(), value.size()), 4);
    EXPECT_EQ(value, "mine");
}

} // namespace
} // namespace reliquary::test
